"""Turn a story's names into ids that the format allows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable

from fatum_tui.importing.story import Body, If, Show
from fatum_tui.loading.sections.ids import DICE, RESERVED_NUMBERS, is_id
from fatum_tui.loading.yaml.values import INTEGER

_LONGEST_ID = 80
_LONGEST_HINT = 24


def spelt_as_id(name: str) -> str:
    """Keep a name's letters, digits and inner underscores, with a hyphen for whatever stands between them."""
    kept = "".join(letter if is_id(letter) else "-" for letter in re.sub("['’]", "", name[:_LONGEST_ID]))
    # An underscore beside a hyphen would be emphasis in a heading.
    return re.sub(r"[-_]*-[-_]*", "-", kept).strip("-_")


def first_words(body: Body) -> str:
    """Give the first few words of a body, in lower case, as part of a name."""
    for statement in body:
        if isinstance(statement, Show) and (words := spelt_as_id(statement.text.strip().lower())):
            return "-".join(words.split("-")[:3])[:_LONGEST_HINT]
        if isinstance(statement, If) and (words := first_words(statement.then)):
            return words
    return ""


class UniqueNames:
    """Gives out names that all differ. A name that is taken gets a number."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._tries: Counter[str] = Counter()

    def new(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            self._tries[wanted] += 1
            name = f"{wanted}-{self._tries[wanted] + 1}"
        self._taken.add(name)
        return name


class NumberIds:
    """The one set of ids of values, events, formulas and phrases."""

    def __init__(self) -> None:
        self._names = UniqueNames(RESERVED_NUMBERS)
        self._ids: dict[Hashable, str] = {}

    def id_for(self, key: Hashable, name: str) -> str:
        """Give the id of what `key` stands for, made from `name` the first time."""
        if key not in self._ids:
            spelt = spelt_as_id(name) or "value"
            self._ids[key] = self._names.new(
                f"value-{spelt}" if INTEGER.fullmatch(spelt) or DICE.fullmatch(spelt) else spelt
            )
        return self._ids[key]
