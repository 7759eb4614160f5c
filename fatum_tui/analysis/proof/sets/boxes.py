"""Boxes, which bound a few numbers, and the changes that would put a state in a set."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from math import inf
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.program.expressions import Interval
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import StateSpace

Box: TypeAlias = dict[int, Interval]
# A change that no edge on the way makes costs so many times as much.
_HOPELESS_FACTOR = 100


class Adjustment(NamedTuple):
    """A number that `rises` to a value, or falls to it."""

    slot: int
    value: int
    rises: bool

    def is_met(self, state: tuple[int, ...]) -> bool:
        return state[self.slot] >= self.value if self.rises else state[self.slot] <= self.value


_PricedChanges: TypeAlias = tuple[float, tuple[Adjustment, ...] | None]


def nearest(
    space: StateSpace, diagram: StateSet, state: tuple[int, ...], cost_of: Callable[[Adjustment], float | None]
) -> _PricedChanges:
    """Return the cheapest changes that would put a state in a set, after their cost. None forbids a change."""
    diagrams = space.diagrams
    known: dict[StateSet, _PricedChanges] = {EMPTY: (inf, None)}

    def cheapest(each: StateSet) -> _PricedChanges:
        slot, cuts, children = diagrams.variable[each], diagrams.cuts[each], diagrams.children[each]
        if each in known or slot >= len(state):
            return known.get(each, (0, ()))
        own = bisect_right(cuts, state[slot])
        best = cheapest(children[own])
        for cell in (*range(own - 1, -1, -1), *range(own + 1, len(children))) if best[0] else ():
            if children[cell] != EMPTY:
                change = Adjustment(slot, cuts[cell - 1] if cell > own else cuts[cell] - 1, cell > own)
                if (cost := cost_of(change)) is not None and cost < best[0]:
                    more, rest = cheapest(children[cell])
                    if rest is not None and cost + more < best[0]:
                        best = cost + more, (change, *rest)
        return known.setdefault(each, best)

    found = cheapest(diagram)
    space.budget.spend(2 + len(known) / 2)
    return found


def box_near(
    space: StateSpace, location: int, diagram: StateSet, states: Sequence[tuple[int, ...]], weights: Mapping[int, float]
) -> tuple[int, Box]:
    """Return the position of the state that is nearest to a set, and a wide box within the set near that state."""

    def cost_of(state: tuple[int, ...], change: Adjustment) -> float:
        factor = 1 if space.last_chance(change.slot, change.rises, location) < inf else _HOPELESS_FACTOR
        return factor * weights[change.slot] * abs(change.value - state[change.slot])

    found = [nearest(space, diagram, each, partial(cost_of, each)) for each in states]
    position = min(range(len(states)), key=lambda each: found[each][0])
    state, changes = list(states[position]), found[position][1]
    for slot, value, _ in changes or ():
        state[slot] = value
    return position, _box_around(space, location, diagram, state)


def _box_around(space: StateSpace, location: int, diagram: StateSet, state: list[int]) -> Box:
    """Take a state's cells in a diagram, and drop each bound that the set does not need."""
    diagrams, bounds, box = space.diagrams, space.bounds_at[location], {}
    each = diagram
    while each > FULL:
        slot = diagrams.variable[each]
        cells = diagrams.cells(each, (min(bounds[slot][0], state[slot]), max(bounds[slot][1], state[slot])))
        box[slot], each = next(cell for cell in cells if cell[0][1] >= state[slot])

    def covers(each: StateSet, within: Box, seen: set[StateSet]) -> bool:
        if each <= FULL or each in seen:
            return each != EMPTY
        seen.add(each)
        space.budget.spend(0.3)
        slot = diagrams.variable[each]
        return all(covers(child, within, seen) for _, child in diagrams.cells(each, within.get(slot, bounds[slot])))

    for slot in list(box):
        for side in (0, 1):
            wider = (bounds[slot][0], box[slot][1]) if side else (box[slot][0], bounds[slot][1])
            if wider != box[slot] and covers(diagram, box | {slot: wider}, set()):
                box[slot] = wider
    return {slot: each for slot, each in box.items() if each != bounds[slot]}


def outside(box: Box, state: Sequence[int]) -> list[int]:
    """Return the slots that keep a state out of a box."""
    return [slot for slot, (low, high) in box.items() if not low <= state[slot] <= high]


def states_in(space: StateSpace, location: int, box: Box) -> StateSet:
    cells = [space.diagrams.node(slot, (low, high + 1), (EMPTY, FULL, EMPTY)) for slot, (low, high) in box.items()]
    return space.restricted(location, reduce(space.diagrams.both, cells, FULL))
