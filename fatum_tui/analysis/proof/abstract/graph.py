"""The adventure as a graph of places and the bands that a few numbers lie in. Every run is a walk in it."""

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
from fatum_tui.analysis.proof.abstract.summaries import Intervals, Summary, SummaryCase

# The band of each slot that is followed, or `_UNUSED` where nothing will touch the slot again.
Cell: TypeAlias = tuple[int, ...]
_UNUSED = -1
_NOWHERE = -1


class TooLarge(Exception):
    """A projection took too many steps or, `for_good`, is too large to keep."""

    def __init__(self, for_good: bool = True) -> None:
        self.for_good = for_good


class Transition(NamedTuple):
    """One leaf of one move. `bands` has the position in a cell of each slot that it shifts, and where that may land."""

    move: int
    leaf: SummaryCase
    bands: tuple[tuple[int, range], ...]


class Plan(NamedTuple):
    """The moves of a place, for all cells that agree on the slots touched there.

    A move's leaves are numbered in `ways` from its entry in `firsts`.
    """

    spans: Intervals
    summaries: list[Summary]
    firsts: list[int]
    ways: list[Transition]


class AbstractGraph:
    """`heads` has, for each node and each way of its plan, the nodes that it may lead to.

    Nodes outside `within` are noted but not explored, and have no plan. `weight` is about the kilobytes that it takes.
    """

    def __init__(
        self, survey: IntervalAnalysis, precision: Precision, within: Container[int], most_weight: float
    ) -> None:
        self.survey, self.precision = survey, precision
        self.slots = sorted(precision)
        self._cuts = [sorted(precision[slot]) for slot in self.slots]
        self._positions = {slot: position for position, slot in enumerate(self.slots)}
        self.within, self._most_weight = within, most_weight
        self.weight = 0.0
        self.places: list[int] = []
        self.cells: list[Cell] = []
        self.plans: list[Plan | None] = []
        self.heads: list[list[tuple[int, ...]]] = []
        self.onward: list[tuple[int, ...]] = []
        self.at: dict[int, list[int]] = {}
        self._nodes: dict[tuple[int, Cell], int] = {}
        # Most ways lead to one node, and share its tuple.
        self._alone: list[tuple[int]] = []
        self._allowed: dict[int, list[Sequence[int]]] = {}
        self._touched: dict[int, list[int]] = {}
        self._plans: dict[tuple[int, Cell], Plan] = {}

    def from_numbers(self, place: int, numbers: Sequence[int]) -> int:
        """Explore from one state, and give its node."""
        node = self._node(place, self._cell(numbers))
        self._explore()
        return node

    def from_anywhere_in(self, places: Iterable[int]) -> None:
        for place in places:
            allowed = self._bands_allowed(place)
            if prod(map(len, allowed)) > self._most_weight:
                raise TooLarge
            for cell in product(*allowed):
                self._node(place, cell)
        self._explore()

    def node_of(self, place: int, numbers: Sequence[int]) -> int | None:
        cell = self._fitted(place, self._cell(numbers))
        return None if cell is None else self._nodes.get((place, cell))

    @property
    def finished(self) -> bool:
        return 0 < len(self.plans) == len(self.places)

    @cached_property
    def backward(self) -> list[list[int]]:
        return reversed_edges(self.onward)

    def ways(self, node: int) -> Iterator[tuple[Transition, tuple[int, ...]]]:
        plan = self.plans[node]
        return zip(plan.ways if plan else (), self.heads[node], strict=True)

    def _cell(self, numbers: Sequence[int]) -> Cell:
        return tuple(map(bisect_right, self._cuts, map(numbers.__getitem__, self.slots)))

    def _bands(self, position: int, low: int, high: int) -> range:
        cuts = self._cuts[position]
        return range(bisect_right(cuts, low), bisect_right(cuts, high) + 1)

    def _bands_allowed(self, place: int) -> list[Sequence[int]]:
        if place not in self._allowed:
            box, live = self.survey.boxes[place], self.survey.live[place]
            self._allowed[place] = [
                self._bands(position, *box[slot]) if live >> slot & 1 else (_UNUSED,)
                for position, slot in enumerate(self.slots)
            ]
        return self._allowed[place]

    def _fitted(self, place: int, cell: Cell) -> Cell | None:
        """None if the survey shows that no run is there."""
        if place not in self.survey.depth:
            return None
        fitted = []
        for band, allowed in zip(cell, self._bands_allowed(place), strict=True):
            if allowed[0] == _UNUSED:
                band = _UNUSED
            elif band not in allowed:
                return None
            fitted.append(band)
        return tuple(fitted)

    def _node(self, place: int, cell: Cell) -> int:
        node = self._nodes.get((place, cell))
        if node is None:
            fitted = self._fitted(place, cell)
            self.weight += 0.2
            if self.weight > self._most_weight:
                raise TooLarge
            node = _NOWHERE if fitted is None else self._nodes.setdefault((place, fitted), len(self.places))
            if node == len(self.places) and fitted is not None:
                self.weight += 0.6
                self.places.append(place)
                self.cells.append(fitted)
                self._alone.append((node,))
                self.at.setdefault(place, []).append(node)
            self._nodes[place, cell] = node
        return node

    def _explore(self) -> None:
        while len(self.plans) < len(self.places):
            place, cell = self.places[len(self.plans)], self.cells[len(self.plans)]
            plan = self._plan(place, cell) if place in self.within else None
            heads = [self._heads(place, cell, way) for way in plan.ways] if plan else []
            onward = tuple({head: None for some in heads for head in some})
            self.survey.budget.spend(0.15 + (len(heads) + len(onward)) / 30)
            self.weight += len(heads) / 50
            self.plans.append(plan)
            self.heads.append(heads)
            self.onward.append(onward)

    def _heads(self, place: int, cell: Cell, way: Transition) -> tuple[int, ...]:
        onward = way.leaf.result
        if onward not in self.survey.onward[place]:
            return ()
        if not way.bands:
            node = self._node(onward, cell)
            return () if node == _NOWHERE else self._alone[node]
        options: list[Sequence[int]] = [(band,) for band in cell]
        for position, bands in way.bands:
            options[position] = bands
        nodes = [node for shifted in product(*options) if (node := self._node(onward, shifted)) != _NOWHERE]
        return self._alone[nodes[0]] if len(nodes) == 1 else tuple(nodes)

    def _plan(self, place: int, cell: Cell) -> Plan:
        if place not in self._touched:
            touched = {slot for summary in self.survey.summaries[place] for slot in summary.before}
            self._touched[place] = [position for position, slot in enumerate(self.slots) if slot in touched]
        key = (place, tuple([cell[position] for position in self._touched[place]]))
        if key not in self._plans:
            self._plans[key] = self._make_plan(place, cell)
        return self._plans[key]

    def _make_plan(self, place: int, cell: Cell) -> Plan:
        box, summaries = self.survey.boxes[place], list(self.survey.summaries[place])
        known: dict[int, Interval] = {}
        for position in self._touched[place]:
            slot, cuts, band = self.slots[position], self._cuts[position], cell[position]
            low, high = box[slot]
            known[slot] = (
                max(low, cuts[band - 1]) if band else low,
                min(high, cuts[band] - 1) if band < len(cuts) else high,
            )

        def spans(slot: int) -> Interval:
            return known.get(slot) or box[slot]

        plan = Plan(spans, summaries, [], [])
        for move, summary in enumerate(summaries):
            if any(known[slot] != box[slot] for slot in known.keys() & summary.before):
                summary = summaries[move] = self.survey.atlas.summary(place, move, spans)
                self.weight += 1 + len(summary.leaves) / 2
            plan.firsts.append(len(plan.ways))
            plan.ways.extend([Transition(move, leaf, self._landing(leaf)) for leaf in summary.leaves])
        self.weight += 1
        self.survey.budget.spend(0.2 + len(plan.ways) / 20)
        return plan

    def _landing(self, leaf: SummaryCase) -> tuple[tuple[int, range], ...]:
        if not self._positions or leaf.result not in self.survey.depth or leaf.result == ABSENT:
            return ()
        landing = []
        for slot, low, high, least, most in leaf.shifts:
            if slot in self._positions and (least or most) and self.survey.live[leaf.result] >> slot & 1:
                landing.append((self._positions[slot], self._bands(self._positions[slot], low, high)))
        return tuple(landing)
