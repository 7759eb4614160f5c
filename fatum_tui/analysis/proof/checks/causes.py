"""Find what dooms a run: the numbers that would let it end well if they were otherwise.

This only chooses the words of a message, and which findings are one.
"""

from collections import deque

from fatum_tui.analysis.proof.program.expressions import members, reads_of
from fatum_tui.analysis.proof.results import Cause
from fatum_tui.analysis.proof.search.runs import Runner, Visit
from fatum_tui.analysis.proof.sets.boxes import nearest
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, StateSet
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.engine.state import State

# The kinds of number that can be named, the likeliest to be the chief cause first.
_KINDS = ("resource", "item", "event", "status", "ability", "value", "class", "trait", "maximum", "visited")
# A number's new value.
_Repair = tuple[int, int]


def cause_of(runner: Runner, hope: Sets, state: State) -> Cause:
    """Return the cause of a doomed state. Where no change there would help, one further on is looked for."""
    with runner.space.budget.beyond(runner.space.tuning.cause_steps):
        return _search(runner, hope, state)
    return Cause(())


def _search(runner: Runner, hope: Sets, state: State) -> Cause:
    space = runner.space
    start = Visit(*space.place(state), None)
    queue, seen = deque([start]), {start[:2]}
    while queue and len(seen) < space.tuning.cause_states:
        visit = queue.popleft()
        if repairs := _repairs(space, space.without_sums(visit.location, hope.get(visit.location, EMPTY)), visit):
            slot, value = repairs[0]
            if space.adventure.numbers[slot].kind in ("resource", "maximum"):
                # It is worn down all along, and not missed in one place.
                return Cause(tuple(slot for slot, _ in repairs))
            given_in = _given_in(space, slot) if value > visit.state[slot] else ()
            return Cause(tuple(slot for slot, _ in repairs), given_in, _needed_in(space, hope, visit.location, slot))
        for option in runner.options(visit):
            if (after := runner.take(visit, *option)) and after[:2] not in seen:
                seen.add(after[:2])
                queue.append(after)
    return Cause(())


def _repairs(space: StateSpace, hope: StateSet, visit: Visit) -> list[_Repair]:
    """Return each single change that would put a state in a set or, failing any, the fewest that would together."""
    diagrams, numbers = space.diagrams, space.adventure.numbers
    slots = [slot for slot in members(diagrams.support[hope]) if slot < len(numbers) and numbers[slot].kind in _KINDS]
    slots.sort(key=lambda slot: _KINDS.index(numbers[slot].kind))

    def fewest(changeable: tuple[int, ...]) -> list[_Repair]:
        changes = nearest(space, hope, visit.state, lambda each: each.slot in changeable or None)[1]
        return [change[:2] for change in changes or ()]

    alone = [repair for slot in slots for repair in fewest((slot,))]
    return alone or sorted(fewest(tuple(slots)), key=lambda repair: slots.index(repair[0]))


def _given_in(space: StateSpace, slot: int) -> tuple[str, ...]:
    """Return the scenes that raise a number, even those that lie before a subspace."""
    scenes = {
        space.locations[location].scene or space.adventure.start
        for location, edges in enumerate(space.graph.edges)
        for edge in edges
        if slot in edge.command.updates and space.graph.change_of(slot, edge.command.updates[slot])[1] > 0
    }
    return tuple(scene for scene in space.adventure.scenes if scene in scenes)


def _needed_in(space: StateSpace, hope: Sets, start: int, slot: int) -> str | None:
    """Return the nearest scene with a way on that asks for a number, past which the run's hope no longer does."""
    support = space.diagrams.support
    found, seen = [start], {start}
    for location in found:
        for edge in space.edges[location]:
            onward = hope.get(edge.head, EMPTY)
            depends = support[onward] >> slot & 1
            if reads_of(edge.command.guard) >> slot & 1 and onward != EMPTY and not depends:
                return space.locations[location].scene
            if edge.head not in seen and (depends or space.diagrams.support[hope.get(location, EMPTY)] == 0):
                seen.add(edge.head)
                found.append(edge.head)
    return None
