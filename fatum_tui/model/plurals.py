"""A language's plural rule for whole numbers, as plain data. `text.plurals` makes one from CLDR."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

Choice = TypeVar("Choice")

FORMS = ("zero", "one", "two", "few", "many", "other")


class PluralRelation(NamedTuple):
    """Whether a count, or with a `modulus` its remainder, lies in one of some inclusive ranges."""

    ranges: tuple[tuple[int, int], ...]
    modulus: int | None = None
    negated: bool = False

    def holds(self, count: int) -> bool:
        number = count if self.modulus is None else count % self.modulus
        return any(low <= number <= high for low, high in self.ranges) != self.negated


class PluralRule(NamedTuple):
    """A count takes the form of the first case whose relations all hold, or else `other`."""

    cases: tuple[tuple[str, tuple[PluralRelation, ...]], ...]

    def form(self, count: int) -> str:
        for form, relations in self.cases:
            if all(relation.holds(abs(count)) for relation in relations):
                return form
        return "other"

    def choose(self, count: int, choices: Iterable[tuple[str, Choice]]) -> Choice:
        """Pick the choice for a count's form, or else the one for `other`."""
        by_form = dict(choices)
        form = self.form(count)
        return by_form[form if form in by_form else "other"]


ENGLISH = PluralRule((("one", (PluralRelation(((1, 1),)),)),))


class PluralNames(NamedTuple):
    """A number's name in each plural form."""

    rule: PluralRule
    names: tuple[tuple[str, str], ...]
