"""Show that runs get out of a whole region because they can always make progress: lose health, or use up a day."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import (
    Value,
    as_set,
    bounds_of,
    conjuncts,
    directions,
    members,
    reads_of,
)
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.induction import Induction
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


class Measure(NamedTuple):
    """A number that `falls` or rises with progress, and whether each of some others `beside` it falls."""

    slot: int
    falls: bool
    beside: dict[int, bool]


def measures(space: StateSpace, region: list[int]) -> list[Measure]:
    """Return some ways to measure progress through a region, the likeliest first.

    Each has one wide number: one that ends a run, or that a way out asks for, or a clock. Small counters that end a
    run go with each.
    """
    scenes, inside, bounds = space.adventure.scenes, set(region), space.bounds_at[region[0]]
    fights = [combat for at in region if (combat := scenes[space.locations[at].scene].combat)]
    endings = dict.fromkeys(space.graph.make.negation(space.graph.invariant(at)) for at in region)
    fatal = [(combat.health, True) for combat in fights] + [each for when in endings for each in _ways(when)]
    edges = [edge for at in region if at not in space.weighing for edge in space.edges[at]]
    tested = reduce(or_, [reads_of(edge.command.guard) for edge in edges], 0)
    exits = dict.fromkeys(part for edge in edges if edge.head not in inside for part in conjuncts(edge.command.guard))
    asked = [each for part in exits if reads_of(part).bit_count() == 1 for each in _ways(part)]
    moves = Counter((slot, not rises) for (slot, rises), its in space.movers.items() for e in its if e.source in inside)
    clocks = [(slot, falls) for slot, falls in moves if not moves[slot, not falls]]

    def width(way: tuple[int, bool]) -> int:
        is_own = way[0] < len(space.adventure.numbers) and tested >> way[0] & 1 and moves[way]
        return bounds[way[0]][1] - bounds[way[0]][0] if is_own else 0

    least = space.tuning.least_measure
    small = dict(each for each in fatal if 1 < width(each) <= least)
    wide = [[each for each in ways if width(each) > least] for ways in (fatal + clocks, asked)]
    likeliest = [*sorted(wide[0], key=moves.__getitem__, reverse=True), *sorted(wide[1], key=width)]
    return [Measure(*each, small) for each in dict.fromkeys(likeliest)]


def _ways(condition: Value) -> list[tuple[int, bool]]:
    """Return the variables that help a condition by moving one way, each with whether it must fall."""
    raising, lowering = directions(condition, {})
    return [(slot, bool(lowering >> slot & 1)) for slot in members(raising ^ lowering)]


def leaving_region(space: StateSpace, region: list[int], known: Sets, hidden: int, measure: Measure) -> Sets:
    """Return states that come to a location whose `known` set is full, whatever some `hidden` numbers are."""
    falls, higher = measure.beside | {measure.slot: measure.falls}, _used_up(space, region, measure.slot, measure.falls)
    goal = {at: FULL for at in known if known[at] == FULL}
    induction = Induction(space, goal, hidden & ~as_set([*falls, *higher]), region, falls, higher=higher)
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
