"""Split a command by the amounts that its dice come to, so that no update depends on dice any more.

A blow that takes `2d6 + strength` becomes a case for each damage. A set then has only to be shifted.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from fatum_tui.analysis.proof.program.expressions import Expression, Expressions, Value, bounds_of, reads_of

Updates: TypeAlias = dict[int, Value]


def split(
    make: Expressions, guard: Value, updates: Updates, dice: int, is_possible: Callable[[Value], bool]
) -> Iterator[tuple[Value, Updates]]:
    """Yield the guard and the updates of each case that `is_possible`."""
    slot = next((slot for slot, new in updates.items() if reads_of(new) & dice), None)
    if slot is None:
        yield guard, updates
        return
    for old, new, condition in _cases(make, updates[slot], 1 << slot, dice):
        known = {old: new}
        narrower = make.all_of([make.rebuilt(guard, lambda _: None, known), condition])
        if is_possible(narrower):
            rewritten = {slot: make.rebuilt(value, lambda _: None, known) for slot, value in updates.items()}
            yield from split(make, narrower, rewritten, dice, is_possible)


def _cases(make: Expressions, value: Value, own: int, dice: int) -> Iterator[tuple[Expression, Value, Value]]:
    """Yield a part of an update that turns on dice, each thing that it may come to, and the condition for that."""
    assert isinstance(value, Expression)
    rolled = [part for part in value.parts if reads_of(part) & dice]
    mixed = [part for part in rolled if reads_of(part) & own]
    if value.kind == "if" and value.parts[0] in rolled:
        yield value, value.parts[1], value.parts[0]
        yield value, value.parts[2], make.negation(value.parts[0])
    elif value.kind == "if" or (value.reads & own and (mixed or value.kind != "sum")):
        yield from _cases(make, (mixed or rolled)[0], own, dice)
    else:
        terms = zip(value.parts, value.data[1], strict=True) if value.reads & own else ()
        kept = make.total([(part, factor) for part, factor in terms if reads_of(part) & own])
        amount = make.minus(value, kept)
        if isinstance(amount, Expression) and amount.kind == "sum" and amount.parts == tuple(rolled[:1]):
            # The same amount may be added elsewhere.
            yield from _cases(make, rolled[0], own, dice)
            return
        low, high = bounds_of(amount)
        for each in range(low, high + 1):
            condition = make.all_of([make.minus(amount, each), make.minus(each, amount)])
            yield value, make.total([(kept, 1)], each), condition
