"""Show that runs get out of a whole region because they can always make progress: lose health, or use up a day."""

from collections.abc import Iterator

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, bounds_of, directions, members, reads_of
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.induction import Induction
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


def measures(space: StateSpace, region: list[int]) -> list[tuple[int, bool]]:
    """Return the numbers that can end a run in a region, each with whether it must fall. The widest come first."""
    scenes, bounds = space.adventure.scenes, space.bounds_at[region[0]]
    found = {(combat.health, True) for at in region if (combat := scenes[space.locations[at].scene].combat)}
    for condition in {space.graph.invariant(at) for at in region}:
        raising, lowering = directions(condition, {})
        found |= {(slot, bool(raising >> slot & 1)) for slot in members(raising ^ lowering)}
    moving = [(slot, falls) for slot, falls in sorted(found) if (slot, not falls) in space.movers]
    wide = [each for each in moving if bounds[each[0]][1] - bounds[each[0]][0] > space.tuning.least_measure]
    return sorted(wide, key=lambda each: bounds[each[0]][0] - bounds[each[0]][1])


def leaving_region(space: StateSpace, region: list[int], known: Sets, hidden: int, measure: tuple[int, bool]) -> Sets:
    """Return states that come to a location whose `known` set is full, whatever some `hidden` numbers are."""
    ranking = _used_up(space, region, *measure)
    goal, tracked = {at: FULL for at in known if known[at] == FULL}, as_set([measure[0], *ranking])
    induction = Induction(space, goal, hidden & ~tracked, region, dict([measure]), higher=ranking)
    return induction.run(space.tuning.first_set_size)


def _used_up(space: StateSpace, region: list[int], slot: int, falls: bool) -> dict[int, bool]:
    """Return small counters that move whenever a run is made to lose ground, as when it is raised from the dead."""
    inside, found = set(region), dict[int, bool]()
    helping = {(edge.source, id(edge.choice)) for edge in space.movers[slot, not falls]}
    for edge in space.movers.get((slot, falls), ()):
        is_forced = edge.choice is None or (edge.source, id(edge.choice)) in helping
        if is_forced and edge.source in inside and edge.head in inside:
            # The counter that is most seldom put back rules out the fewest other edges.
            for counter in sorted(_counters(space, edge), key=lambda each: len(space.movers.get(each, ())))[:1]:
                found.setdefault(*counter)
    return found


def _counters(space: StateSpace, edge: FlowEdge) -> Iterator[tuple[int, bool]]:
    """Yield the small, lasting numbers that an edge seems sure to move, each with whether it falls."""
    variables, command = space.variables, edge.command
    others = variables.volatile | reads_of(space.graph.overloaded) | as_set(variables.frames)
    for slot in members(command.writes & ~others):
        least, most = space.bounds_at[edge.source][slot]
        low, high = bounds_of(space.localised(edge.source, variables.change(slot, command.updates[slot])))
        is_tested = reads_of(command.guard) >> slot & 1 and low < high and 0 in (low, high)
        if most - least <= space.tuning.wide_range and (low > 0 or high < 0 or is_tested):
            yield slot, low < 0
