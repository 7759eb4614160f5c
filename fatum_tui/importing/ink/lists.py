"""ink's lists as sets of flags: for each item that a list may hold, the condition under which it does."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fatum_tui.importing.expressions import all_of, any_of, binary, negated, sum_of, ternary
from fatum_tui.importing.ink.syntax import InkUnsupported
from fatum_tui.importing.story import Body, Expr, If, Selection, Show
from fatum_tui.model.errors import Source

_MOST_ORDERED = 200


class ListItem(NamedTuple):
    """Items sort as ink prints them. `code` is the item's position in its list, from 1."""

    value: int
    origin: str
    name: str
    code: int


@dataclass(frozen=True)
class ListValue:
    """`members` is in the items' order. `origins` are the lists that they come from, which an empty value remembers.

    A value that is `single` never has two items. `code`, if given, is that of its item, or 0 for none.
    """

    members: Mapping[ListItem, Expr]
    origins: frozenset[str]
    single: bool = False
    code: Expr | None = None

    def has(self, item: ListItem) -> Expr:
        return self.members.get(item, False)


def list_of(members: Iterable[tuple[ListItem, Expr]], origins: Iterable[str] = (), single: bool = False) -> ListValue:
    possible = dict(sorted(((item, when) for item, when in members if when is not False), key=lambda pair: pair[0]))
    return ListValue(possible, frozenset([*origins, *(item.origin for item in possible)]), single or len(possible) < 2)


def _ordered(value: ListValue) -> list[tuple[ListItem, Expr]]:
    """Give the members, for work that sets each against all the others."""
    if len(value.members) > _MOST_ORDERED:
        raise InkUnsupported(f"a use of the order of a list that may hold more than {_MOST_ORDERED} items")
    return list(value.members.items())


def code_of(value: ListValue) -> Expr:
    if value.code is not None:
        return value.code
    return sum_of(ternary(when, item.code, 0) for item, when in value.members.items())


def is_filled(value: ListValue) -> Expr:
    return any_of(value.members.values()) if value.code is None else binary("!=", value.code, 0)


def count(value: ListValue) -> Expr:
    return ternary(is_filled(value), 1, 0) if value.single else sum_of(value.members.values())


def extreme(value: ListValue, highest: bool) -> ListValue:
    """Give the first or the last item, as a list."""
    if value.single:
        return value
    pairs = _ordered(value)[:: -1 if highest else 1]
    first = (
        (item, all_of([when, *(negated(earlier) for _, earlier in pairs[:at])]))
        for at, (item, when) in enumerate(pairs)
    )
    return list_of(first, value.origins, single=True)


def number(value: ListValue, highest: bool = True) -> Expr:
    """Give the value of the last or the first item, or 0."""
    if value.code is not None and all(item.value == item.code for item in value.members):
        return value.code
    return sum_of(ternary(when, item.value, 0) for item, when in extreme(value, highest).members.items())


def combined(operator: str, left: ListValue, right: ListValue) -> ListValue:
    """Give the union, `+`, the difference, `-`, or the intersection, `^`."""
    if operator == "+":
        items = {*left.members, *right.members}
        return list_of(
            ((item, any_of([left.has(item), right.has(item)])) for item in items), left.origins | right.origins
        )
    kept = []
    for item, when in left.members.items():
        other = right.has(item) if operator == "^" else False if right.has(item) == when else negated(right.has(item))
        kept.append((item, all_of([when, other])))
    return list_of(kept, left.origins, left.single or (operator == "^" and right.single))


def compared(operator: str, left: ListValue, right: ListValue) -> Expr:
    if operator in ("!=", "!?"):
        return negated(compared("==" if operator == "!=" else "?", left, right))
    if operator == "?":
        contained = (any_of([negated(when), left.has(item)]) for item, when in right.members.items())
        return all_of([True if right.code is not None and _is_an_item(right) else is_filled(right), *contained])
    if operator == "==":
        if left.code is not None and right.code is not None and len(left.origins | right.origins) == 1:
            return binary("==", left.code, right.code)
        return all_of(_same(left.has(item), right.has(item)) for item in sorted({*left.members, *right.members}))
    if operator in ("<", "<="):
        left, right = right, left
    if operator in ("<", ">"):
        beyond = binary(">", number(left, highest=False), number(right))
    else:
        beyond = all_of(binary(">=", number(left, end), number(right, end)) for end in (False, True))
    filled = [True if _is_an_item(side) else is_filled(side) for side in (left, right)]
    return all_of([filled[0], any_of([negated(filled[1]), beyond])])


def _is_an_item(value: ListValue) -> bool:
    return list(value.members.values()) == [True]


def _same(first: Expr, second: Expr) -> Expr:
    for one, other in ((first, second), (second, first)):
        if isinstance(one, bool):
            return other if one else negated(other)
    return binary("==", first, second)


def shifted(value: ListValue, by: Expr, items: Iterable[ListItem]) -> ListValue:
    """Move each item along its own list. `items` has all that those lists declare."""
    if isinstance(by, int):
        before = {(held.origin, held.value + by): when for held, when in value.members.items()}
        return list_of(
            ((item, before.get((item.origin, item.value), False)) for item in items), value.origins, value.single
        )
    moved = (
        (
            item,
            any_of(
                all_of([when, binary("==", by, item.value - held.value)])
                for held, when in _ordered(value)
                if held.origin == item.origin
            ),
        )
        for item in items
    )
    return list_of(moved, value.origins, value.single)


def at_position(value: ListValue, position: Expr) -> ListValue:
    """Give the item that has so many before it."""
    pairs = _ordered(value)
    chosen = (
        (item, all_of([when, binary("==", position, sum_of(earlier for _, earlier in pairs[:at]))]))
        for at, (item, when) in enumerate(pairs)
    )
    return list_of(chosen, value.origins, single=True)


def printed(value: ListValue, style: Show, source: Source) -> Body:
    """Give the names of the items, with commas between."""

    def words(text: str) -> Body:
        return (Show(text, style.italic, style.bold),)

    if value.code is not None and len(value.members) > 1:
        items = sorted(value.members, key=lambda item: item.code)
        entries, keys = ((), *(words(item.name) for item in items)), (0, *(item.code for item in items))
        return (Selection("look_up", value.code, entries, f"{items[0].origin}-name", keys),)
    pairs, out = _ordered(value), []
    for at, (item, when) in enumerate(pairs):
        after_another = False if value.single else any_of(earlier for _, earlier in pairs[:at])
        comma = () if after_another is False else (If(after_another, words(", "), (), source),)
        out.append(If(when, (*comma, *words(item.name)), (), source))
    return tuple(out)
