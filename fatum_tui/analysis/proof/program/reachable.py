"""The part of the control-flow graph that the intervals allow, and what can be read from it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import inf

from fatum_tui.analysis.core.graphs import components, reversed_edges
from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge, Location
from fatum_tui.analysis.proof.program.expressions import (
    ALWAYS,
    Expression,
    Interval,
    Value,
    bounds_of,
    evaluate,
    reads_of,
)
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.intervals import IntervalAnalysis
from fatum_tui.analysis.proof.program.narrowing import Bounds
from fatum_tui.engine.actions import ActionRules, Offer
from fatum_tui.engine.state import State

# Stands for a location in `bounds_at`: its bounds cover all those at which the inventory is weighed.
WEIGHING = -1


def _is_within(number: int, bounds: Interval) -> bool:
    return bounds[0] <= number <= bounds[1]


class ReachableGraph:
    """The locations that runs may reach from a `state` at `start`, their `edges`, and the edges `into` each.

    `at_place` has the locations of each scene and ending that lie between two moves.
    `regions` are the strongly connected components, each after all that it leads to.
    """

    def __init__(self, graph: ControlFlowGraph, start: int, state: Sequence[int]) -> None:
        self.graph, self.variables, self.locations = graph, graph.variables, graph.locations
        self.adventure, self.budget, self.tuning = graph.adventure, graph.budget, graph.tuning
        self.start = start
        intervals = IntervalAnalysis(graph, start, state)
        self.bounds_at: dict[int, Bounds] = dict(intervals.bounds_at)
        self.edges = intervals.edges
        self.into: dict[int, list[FlowEdge]] = {location: [] for location in self.edges}
        heads: list[list[int]] = [[] for _ in graph.locations]
        self.in_scene: dict[str, list[int]] = {}
        self.at_place: dict[str, list[int]] = {}
        for location, edges in self.edges.items():
            self.in_scene.setdefault(self.locations[location].scene, []).append(location)
            scene, _, ending, pause, *_ = self.locations[location]
            for place in filter(None, (scene, ending)) if pause is None else ():
                self.at_place.setdefault(place, []).append(location)
            heads[location] = list(dict.fromkeys([edge.head for edge in edges]))
            for edge in edges:
                self.into[edge.head].append(edge)
        self.sources = reversed_edges(heads)
        self.regions = list(components([start], heads, self.edges))
        self.region_of = {location: number for number, region in enumerate(self.regions) for location in region}
        self.weighing = {location for location in self.edges if graph.weighs(location)}
        columns = map(set, zip(*(self.bounds_at[location] for location in self.weighing), strict=True))
        self.bounds_at[WEIGHING] = tuple((min(seen)[0], max(high for _, high in seen)) for seen in columns)
        self._moving_regions: dict[tuple[int, bool], list[int]] = {}
        self._local: dict[int, dict[Expression, Value]] = {}
        self._capped: dict[Bounds, int] = {}
        self._simplest_first: dict[int, list[tuple[FlowEdge, bool]]] = {}
        self._branching: dict[int, list[tuple[Value, list[FlowEdge]]]] = {}

    @cached_property
    def movers(self) -> dict[tuple[int, bool], list[FlowEdge]]:
        """The edges other than drops that may move each slot, by whether it rises. The latest regions come first."""
        found: dict[tuple[int, bool], list[FlowEdge]] = {}
        for edge in (edge for at in self.region_of if at not in self.weighing for edge in self.edges[at]):
            for slot, new in edge.command.updates.items():
                for rises in self.graph.ways_of(slot, new):
                    found.setdefault((slot, rises), []).append(edge)
        return found

    def last_chance(self, slot: int, rises: bool, goal: int) -> float:
        """Return the last region on the way to a location in which a number may move one way, or infinity."""
        if not rises and self.weighing and reads_of(self.graph.overloaded) >> slot & 1:
            return 0
        if (slot, rises) not in self._moving_regions:
            self._moving_regions[slot, rises] = sorted(
                {self.region_of[edge.head] for edge in self.movers.get((slot, rises), ())}
            )
        return next((number for number in self._moving_regions[slot, rises] if number >= self.region_of[goal]), inf)

    def place(self, state: State) -> tuple[int, tuple[int, ...]]:
        """Return the location of a real state between two moves, and the values of its variables."""
        values = state.numbers + (0,) * len(self.variables.marks)
        sums = [evaluate(total, values, {}, {}) for total in self.variables.sums.values()]
        plain = Location(state.scene, laden=ActionRules(self.adventure, state).overloaded(), calls=None)
        places = [at for at in self.in_scene[state.scene] if self.locations[at]._replace(calls=None) == plain]
        return max(places, key=lambda at: all(map(_is_within, values, self.bounds_at[at]))), (*values, *sums)

    def branching_actions(self, location: int) -> list[tuple[Value, list[FlowEdge]]]:
        """Return the condition for each action at a location that has several edges, and those. It takes one."""
        if location not in self._branching:
            edges: dict[int, list[FlowEdge]] = defaultdict(list)
            for edge in () if location in self.weighing else self.edges[location]:
                edges[id(edge.choice) if isinstance(edge.choice, Offer) else 0].append(edge)
            offers = [(id(offer), when) for offer, when in self.graph.offers.get(location, ())] or [(0, ALWAYS)]
            self._branching[location] = [(when, edges[key]) for key, when in offers if len(edges[key]) > 1]
        return self._branching[location]

    def simplest_first(self, location: int) -> list[tuple[FlowEdge, bool]]:
        """Return a location's edges, each with whether it is simple. One with many dice comes after its extremes."""
        if location not in self._simplest_first:
            cases = {edge: self.graph.extreme_cases(edge) or self._table_ends(edge) for edge in self.edges[location]}
            simple = [(case, True) for edge in cases for case in cases[edge] or [edge]]
            self._simplest_first[location] = simple + [(edge, False) for edge in cases if cases[edge]]
        return self._simplest_first[location]

    def _table_ends(self, edge: FlowEdge) -> list[FlowEdge]:
        """Return the lowest and the highest roll of an edge whose one die picks among amounts that read much."""
        die, amounts = edge.command.reads & self.variables.dice, map(reads_of, edge.command.updates.values())
        if die.bit_count() != 1 or self.makes_character(edge.source):
            return []
        is_table = any(each & die and each.bit_count() > self.tuning.many_reads for each in amounts)
        return [self.graph.with_dice(edge, die, high) for high in (0, die) if is_table]

    def localised(self, location: int, value: Value) -> Value:
        """Return an expression simplified by a location's bounds."""
        bounds, known = self.bounds_at[location], self._local.setdefault(location, {})
        if isinstance(value, int) or value in known:
            return value if isinstance(value, int) else known[value]
        before = len(known)
        value = self.graph.make.rebuilt(value, lambda index: bounds[index] if index < len(bounds) else None, known)
        self.budget.spend((len(known) - before) / 2)
        return value

    def capped(self, most: dict[int, int]) -> int:
        """Return a stand-in for a location, like `WEIGHING`, at which some numbers are at `most` so much."""
        ranges = enumerate(self.bounds_at[WEIGHING])
        bounds = tuple([(low, max(low, min(high, most.get(slot, high)))) for slot, (low, high) in ranges])
        location = self._capped.setdefault(bounds, WEIGHING - 1 - len(self._capped))
        self.bounds_at[location] = bounds
        return location

    def makes_character(self, location: int) -> bool:
        """Whether the starting numbers are rolled at a location, or the character is chosen."""
        return location == ENTRY or not self.locations[location].created

    def is_in_fight(self, location: int) -> bool:
        scene = self.adventure.scenes.get(self.locations[location].scene)
        return scene is not None and scene.combat is not None

    def is_free(self, edge: FlowEdge) -> bool:
        """Whether an edge asks nothing and changes nothing."""
        command = edge.command
        return not command.writes and bounds_of(self.localised(edge.source, command.guard))[0] >= 0

    def is_move(self, edge: FlowEdge) -> bool:
        """Whether an edge does anything. The one that finds the inventory within its limit does not."""
        return edge.choice is not None or edge.source not in self.weighing
