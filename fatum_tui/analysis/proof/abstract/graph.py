"""The abstract state graph, whose nodes are a location and a partition cell for each tracked slot.

It over-approximates the adventure: every real run is a path in it.
"""

from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.graphs import reversed_edges
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.intervals import Interval
from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.analysis.proof.abstract.precision import Precision
from fatum_tui.analysis.proof.abstract.summaries import Intervals, StepSummary, SummaryCase

# The partition cell of each tracked slot, or `_DEAD` where nothing will touch the slot again.
Valuation: TypeAlias = tuple[int, ...]
_DEAD = -1
_NO_NODE = -1


class GraphTooLarge(Exception):
    """An abstract graph took too many steps or, if `permanent`, is too large to keep."""

    def __init__(self, permanent: bool = True) -> None:
        self.permanent = permanent


class Transition(NamedTuple):
    """One case of one edge.

    `cells` has, for each tracked slot that it changes, the slot's position in a valuation and the cells that it may
    end in.
    """

    edge: int
    case: SummaryCase
    cells: tuple[tuple[int, range], ...]


class Expansion(NamedTuple):
    """The outgoing transitions of a location, shared by all valuations that agree on the slots touched there.

    An edge's cases are listed in `transitions` from its entry in `offsets`.
    """

    intervals: Intervals
    summaries: list[StepSummary]
    offsets: list[int]
    transitions: list[Transition]


class AbstractGraph:
    """The abstract states that are reachable at one precision, numbered as they are found.

    `heads` has, for each node and each of its transitions, the nodes that it may lead to, and `at` has the nodes of
    each location. Nodes outside `within` are noted but not explored, and have no expansion. `weight` is about the
    kilobytes that the graph takes.
    """

    def __init__(
        self, invariants: IntervalAnalysis, precision: Precision, within: Container[int], max_weight: float
    ) -> None:
        self.invariants, self.precision = invariants, precision
        self.slots = sorted(precision)
        self._cuts = [sorted(precision[slot]) for slot in self.slots]
        self._positions = {slot: position for position, slot in enumerate(self.slots)}
        self.within, self._max_weight = within, max_weight
        self.weight = 0.0
        self.locations: list[int] = []
        self.valuations: list[Valuation] = []
        self.expansions: list[Expansion | None] = []
        self.heads: list[list[tuple[int, ...]]] = []
        self.onward: list[tuple[int, ...]] = []
        self.at: dict[int, list[int]] = {}
        self._nodes: dict[tuple[int, Valuation], int] = {}
        # Most transitions lead to one node, and share its tuple.
        self._singletons: list[tuple[int]] = []
        self._allowed: dict[int, list[Sequence[int]]] = {}
        self._touched: dict[int, list[int]] = {}
        self._expansions: dict[tuple[int, Valuation], Expansion] = {}

    def from_numbers(self, location: int, numbers: Sequence[int]) -> int:
        """Explore from one concrete state, and return its node."""
        node = self._node(location, self._valuation(numbers))
        self._explore()
        return node

    def from_anywhere_in(self, locations: Iterable[int]) -> None:
        """Explore from every valuation that the invariants allow at these locations."""
        for location in locations:
            allowed = self._cells_allowed(location)
            if prod(map(len, allowed)) > self._max_weight:
                raise GraphTooLarge
            for valuation in product(*allowed):
                self._node(location, valuation)
        self._explore()

    def node_of(self, location: int, numbers: Sequence[int]) -> int | None:
        """Return the node of a concrete state, or None if the graph has none."""
        valuation = self._normalized(location, self._valuation(numbers))
        return None if valuation is None else self._nodes.get((location, valuation))

    @property
    def finished(self) -> bool:
        return 0 < len(self.expansions) == len(self.locations)

    @cached_property
    def backward(self) -> list[list[int]]:
        return reversed_edges(self.onward)

    def transitions(self, node: int) -> Iterator[tuple[Transition, tuple[int, ...]]]:
        """Yield each transition of a node, with the nodes that it may lead to."""
        expansion = self.expansions[node]
        return zip(expansion.transitions if expansion else (), self.heads[node], strict=True)

    def _valuation(self, numbers: Sequence[int]) -> Valuation:
        return tuple(map(bisect_right, self._cuts, map(numbers.__getitem__, self.slots)))

    def _cells(self, position: int, low: int, high: int) -> range:
        cuts = self._cuts[position]
        return range(bisect_right(cuts, low), bisect_right(cuts, high) + 1)

    def _cells_allowed(self, location: int) -> list[Sequence[int]]:
        if location not in self._allowed:
            bounds, live = self.invariants.bounds_at[location], self.invariants.live[location]
            self._allowed[location] = [
                self._cells(position, *bounds[slot]) if live & (1 << slot) else (_DEAD,)
                for position, slot in enumerate(self.slots)
            ]
        return self._allowed[location]

    def _normalized(self, location: int, valuation: Valuation) -> Valuation | None:
        """Return a valuation with its dead slots blanked, or None if the invariants rule it out."""
        if location not in self.invariants.depth:
            return None
        normalized = []
        for cell, allowed in zip(valuation, self._cells_allowed(location), strict=True):
            if allowed[0] == _DEAD:
                cell = _DEAD
            elif cell not in allowed:
                return None
            normalized.append(cell)
        return tuple(normalized)

    def _node(self, location: int, valuation: Valuation) -> int:
        """Return the node for a location and a valuation, adding it if it is new; or `_NO_NODE`."""
        node = self._nodes.get((location, valuation))
        if node is None:
            normalized = self._normalized(location, valuation)
            self.weight += 0.2
            if self.weight > self._max_weight:
                raise GraphTooLarge
            if normalized is None:
                node = _NO_NODE
            else:
                node = self._nodes.setdefault((location, normalized), len(self.locations))
                if node == len(self.locations):
                    self.weight += 0.6
                    self.locations.append(location)
                    self.valuations.append(normalized)
                    self._singletons.append((node,))
                    self.at.setdefault(location, []).append(node)
            self._nodes[location, valuation] = node
        return node

    def _explore(self) -> None:
        while len(self.expansions) < len(self.locations):
            location, valuation = self.locations[len(self.expansions)], self.valuations[len(self.expansions)]
            expansion = self._expansion(location, valuation) if location in self.within else None
            transitions = expansion.transitions if expansion else []
            heads = [self._heads(location, valuation, transition) for transition in transitions]
            onward = tuple({head: None for targets in heads for head in targets})
            self.invariants.budget.spend(0.15 + (len(heads) + len(onward)) / 30)
            self.weight += len(heads) / 50
            self.expansions.append(expansion)
            self.heads.append(heads)
            self.onward.append(onward)

    def _heads(self, location: int, valuation: Valuation, transition: Transition) -> tuple[int, ...]:
        onward = transition.case.result
        if onward not in self.invariants.onward[location]:
            return ()
        if not transition.cells:
            node = self._node(onward, valuation)
            return () if node == _NO_NODE else self._singletons[node]
        options: list[Sequence[int]] = [(cell,) for cell in valuation]
        for position, cells in transition.cells:
            options[position] = cells
        nodes = [node for shifted in product(*options) if (node := self._node(onward, shifted)) != _NO_NODE]
        return self._singletons[nodes[0]] if len(nodes) == 1 else tuple(nodes)

    def _expansion(self, location: int, valuation: Valuation) -> Expansion:
        if location not in self._touched:
            touched = {slot for summary in self.invariants.summaries[location] for slot in summary.before}
            self._touched[location] = [position for position, slot in enumerate(self.slots) if slot in touched]
        key = (location, tuple([valuation[position] for position in self._touched[location]]))
        if key not in self._expansions:
            self._expansions[key] = self._expand(location, valuation)
        return self._expansions[key]

    def _expand(self, location: int, valuation: Valuation) -> Expansion:
        """Summarise a location's edges with the tracked slots narrowed to their cells."""
        bounds, summaries = self.invariants.bounds_at[location], list(self.invariants.summaries[location])
        known: dict[int, Interval] = {}
        for position in self._touched[location]:
            slot, cuts, cell = self.slots[position], self._cuts[position], valuation[position]
            low, high = bounds[slot]
            known[slot] = (
                max(low, cuts[cell - 1]) if cell else low,
                min(high, cuts[cell] - 1) if cell < len(cuts) else high,
            )

        def intervals(slot: int) -> Interval:
            return known.get(slot) or bounds[slot]

        expansion = Expansion(intervals, summaries, [], [])
        for edge, summary in enumerate(summaries):
            if any(known[slot] != bounds[slot] for slot in known.keys() & summary.before):
                summary = summaries[edge] = self.invariants.cfg.summary(location, edge, intervals)
                self.weight += 1 + len(summary.cases) / 2
            expansion.offsets.append(len(expansion.transitions))
            expansion.transitions.extend([Transition(edge, case, self._target_cells(case)) for case in summary.cases])
        self.weight += 1
        self.invariants.budget.spend(0.2 + len(expansion.transitions) / 20)
        return expansion

    def _target_cells(self, case: SummaryCase) -> tuple[tuple[int, range], ...]:
        if not self._positions or case.result not in self.invariants.depth or case.result == ABSENT:
            return ()
        targets = []
        for slot, low, high, least, most in case.changes:
            if slot in self._positions and (least or most) and self.invariants.live[case.result] & (1 << slot):
                targets.append((self._positions[slot], self._cells(self._positions[slot], low, high)))
        return tuple(targets)
