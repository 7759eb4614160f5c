"""Read and assign ink's variables, which may hold a number, a string, a place or a list."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sized
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from fatum_tui.importing.expressions import binary, is_constant
from fatum_tui.importing.ink import lists
from fatum_tui.importing.ink.lists import ListItem, ListValue
from fatum_tui.importing.ink.places import InkPlace
from fatum_tui.importing.ink.syntax import InkCall, InkFlow, InkStory, InkUnsupported
from fatum_tui.importing.story import Assign, Body, Expr, Statement, StoryVariable, Ternary, Var
from fatum_tui.importing.walk import variables_in
from fatum_tui.importing.writing.names import UniqueNames
from fatum_tui.model.errors import Source

#: Starts the string that stands for a place.
ARROW = "-> "


@dataclass(frozen=True)
class ComposedText:
    """A string that is put together in play. It can be printed, but not always stored."""

    body: Body


#: None is what a function gives when it returns nothing.
InkValue: TypeAlias = Expr | ListValue | ComposedText | None
Bindings: TypeAlias = tuple[tuple[str, str], ...]


@dataclass
class StoryFacts:
    """What one part of a story needs to know of the others. Each pass adds to it, until one adds nothing."""

    counted: set[InkPlace] = field(default_factory=set)
    timed: set[InkPlace] = field(default_factory=set)
    targeted: set[InkPlace] = field(default_factory=set)
    built_ins: set[str] = field(default_factory=set)
    #: By variable: the items that it may hold, their lists, and the places.
    items: defaultdict[str, set[ListItem]] = field(default_factory=lambda: defaultdict(set))
    origins: dict[str, set[str]] = field(default_factory=dict)
    places: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    #: The variables that may hold several items at once.
    plural: set[str] = field(default_factory=set)

    #: By flow, each set of arguments for which it is copied. A parameter has a place, or the name of a variable.
    copies: dict[InkFlow, dict[Bindings, None]] = field(default_factory=dict)
    #: The calls that cannot be written out.
    endless: set[InkCall] = field(default_factory=set)

    def size(self) -> int:
        tables: tuple[Mapping[Any, Sized], ...] = (self.items, self.origins, self.places, self.copies)
        sets: tuple[Sized, ...] = (self.counted, self.timed, self.targeted, self.built_ins, self.plural, self.origins)
        return sum(map(len, sets)) + sum(len(each) for table in tables for each in table.values())


class InkVariables:
    """A list that only ever has one item is kept as that item's code. Any other has a flag for each possible item."""

    def __init__(self, story: InkStory) -> None:
        self.facts = StoryFacts()
        #: Whether a variable that gains an item is taken to hold all of that list. Else `x++` needs a pass for each.
        self.widens = False
        self._unique = UniqueNames([*story.variables, *story.constants])
        self._names: dict[Hashable, str] = {}
        self.items = {
            origin: [ListItem(value, origin, name, code) for code, (name, value) in enumerate(items.items(), 1)]
            for origin, items in story.lists.items()
        }
        self._by_path: dict[tuple[str, ...], ListItem] = {}
        for item in (item for items in self.items.values() for item in items):
            self._by_path.setdefault((item.name,), item)
            self._by_path[item.origin, item.name] = item
        #: The constants of the reader's own that a pass has named.
        self.constants: dict[str, StoryVariable] = {}

    def name_for(self, key: Hashable, wanted: str) -> str:
        """Give the name of a variable of the reader's own, which is the same in each pass."""
        if key not in self._names:
            self._names[key] = self._unique.new(wanted)
        return self._names[key]

    def constant(self, key: Hashable, wanted: str, value: int) -> Var:
        name = self.name_for(key, wanted)
        self.constants[name] = StoryVariable(name, value)
        return Var(name)

    def item(self, path: tuple[str, ...]) -> ListItem | None:
        return self._by_path.get(path)

    def only(self, item: ListItem) -> ListValue:
        return ListValue({item: True}, frozenset([item.origin]), True, item.code)

    def _is_coded(self, name: str) -> bool:
        return name not in self.facts.plural and len(self.facts.origins[name]) == 1

    def _flag(self, name: str, item: ListItem) -> str:
        return self.name_for((name, item), f"{name}-{item.name}")

    def storage(self, name: str) -> list[str]:
        """Give the variables of the intermediate form that hold one of ink's."""
        if name not in self.facts.origins or self._is_coded(name):
            return [name]
        return [self._flag(name, item) for item in sorted(self.facts.items[name])]

    def read(self, name: str) -> Expr | ListValue:
        if name not in self.facts.origins:
            return Var(name)
        items, origins = sorted(self.facts.items[name]), frozenset(self.facts.origins[name])
        if self._is_coded(name):
            members = {item: binary("==", Var(name), self._code(item)) for item in items}
            return ListValue(members, origins, True, Var(name))
        return lists.list_of(
            ((item, Var(self._flag(name, item))) for item in items), origins, name not in self.facts.plural
        )

    def _code(self, item: ListItem) -> Var:
        return self.constant(item, item.name, item.code)

    def places_in(self, value: InkValue) -> list[str]:
        """Give the strings of the places that a value may be."""
        if isinstance(value, Ternary):
            return sorted({*self.places_in(value.then), *self.places_in(value.otherwise)})
        if isinstance(value, Var):
            return sorted(self.facts.places[value.name])
        return [value] if isinstance(value, str) and value.startswith(ARROW) else []

    def assign(self, name: str, value: Expr | ListValue, source: Source) -> list[Statement]:
        facts = self.facts
        if not isinstance(value, ListValue):
            if name not in facts.origins:
                facts.places[name].update(self.places_in(value))
                return [Assign(name, value, source)]
            if not is_constant(value) or value:
                raise InkUnsupported("a variable that is sometimes a list and sometimes not")
            value = lists.list_of([])
        facts.origins.setdefault(name, set()).update(value.origins)
        if self.widens and not facts.items[name].issuperset(value.members):
            facts.items[name].update(item for origin in value.origins for item in self.items[origin])
        facts.items[name].update(value.members)
        if not value.single:
            facts.plural.add(name)
        if self._is_coded(name):
            is_one_item = list(value.members.values()) == [True]
            return [
                Assign(name, self._code(next(iter(value.members))) if is_one_item else lists.code_of(value), source)
            ]
        changes = {self._flag(name, item): value.has(item) for item in sorted(facts.items[name])}
        return self.at_once({flag: when for flag, when in changes.items() if when != Var(flag)}, source)

    def at_once(self, changes: dict[str, Expr], source: Source) -> list[Statement]:
        """Assign several variables, each from what the others were before."""
        first: list[Statement] = []
        then: list[Statement] = []
        written: set[str] = set()
        for name, value in changes.items():
            if variables_in(value) & written:
                spare = self.name_for((name, "next"), f"{name}-next")
                first.append(Assign(spare, value, source))
                value = Var(spare)
            then.append(Assign(name, value, source))
            written.add(name)
        return first + then
