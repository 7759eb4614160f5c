"""The exact odds of the test that an action rolls first."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.odds.first_test import first_tests
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.paths import Branch, Path, Test, TestWithPaths
from fatum_tui.text.terms import TermFormatter, clipped_list

_LONGEST_FRACTION = 10**6


class ActionOdds(NamedTuple):
    """`roll` is the test in words. `chances` is empty for a plain roll, and if there are too many results to count."""

    name: str
    roll: str
    hidden: bool
    outcomes: tuple[str, ...]
    chances: tuple[Fraction, ...]

    def brief(self) -> str:
        """Such as "success 58%, failure 42%"."""
        if not self.chances:
            return "too many results to count" if self.outcomes else "a plain roll"
        return clipped_list(f"{id} {percent(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=True))

    def __str__(self) -> str:
        told = [f"{id} {in_full(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=False)]
        heading = " ".join(filter(None, ("Hidden test" if self.hidden else "Test", self.name)))
        return f"{heading}, {self.roll}: {'; '.join(told) or self.brief()}."


def percent(chance: Fraction) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    return "over 99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}".replace(".0%", "%")


def in_full(chance: Fraction) -> str:
    exact = 1 < chance.denominator <= _LONGEST_FRACTION
    return f"{percent(chance)}, {chance.numerator} in {chance.denominator}" if exact else percent(chance)


def odds_of(run: Playthrough, offer: Offer, screen_reader: bool) -> list[ActionOdds]:
    """There is more than one only where dice decide which test comes first."""
    say = TermFormatter(run.adventure, screen_reader)

    def odds(test: Test, chances: Iterable[Fraction]) -> ActionOdds:
        ids = tuple(outcome.id for outcome in test.outcomes)
        return ActionOdds(test.name or test.id, say.test(test), test.display == "hidden", ids, tuple(chances))

    counted = first_tests(run.adventure, run.state, offer)
    if counted is None:
        return [odds(test, ()) for test in tests_on(offer.action.path)]
    return [odds(test, (found.get(n, Fraction()) for n in range(len(test.outcomes)))) for test, found in counted]


def tests_on(path: Path) -> list[Test]:
    """Each test that a path might roll first, whatever the numbers."""
    ways, seen, tests = [path.then], set(), []
    for way in ways:
        if id(way) in seen:
            continue
        seen.add(id(way))
        if isinstance(way, TestWithPaths):
            tests.append(way.test)
        elif isinstance(way, Branch):
            ways += [*(arm for _, arm in way.arms), way.otherwise]
        elif isinstance(way, Path):
            ways.append(way.then)
    return tests
