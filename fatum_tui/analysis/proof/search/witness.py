"""The ways of using a search: to roam, to hunt for a goal, and to get there more directly."""

from collections.abc import Callable, Container, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.search.guided import GuidedSearch
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode

_SEARCH_BYTES = 40_000_000
_MOST_STARTS = 150
_SWEEP = 4
_STRAIGHT_PATIENCE = 200


class SearchGoal(NamedTuple):
    """A state that was looked for or else, if there is one, the node nearest to the goal that was really reached."""

    found: SearchNode | None
    nearest: int | None


class WitnessSearch:
    def __init__(self, scout: NoveltyFilter) -> None:
        self._scout, self._ledger, self._budget = scout, scout.ledger, scout.survey.budget
        self._places = scout.survey.atlas.places
        self.beginnings = scout.beginnings()
        self._most_states = _SEARCH_BYTES // scout.player.bytes_per_state

    def roam(self, plain: AbstractGraph) -> None:
        """Play widely, in sweeps from the start to the end, for as long as new scenes and actions turn up."""
        depth = {plain.at[place][0]: steps for place, steps in plain.survey.depth.items()}
        deepest = max(depth.values()) + 3 * _SWEEP

        def urgency(steps: int, weariness: int) -> int:
            return weariness // _SWEEP * deepest + steps + 3 * (weariness % _SWEEP)

        search = GuidedSearch(self._scout, plain, depth, urgency=urgency)
        list(search.start_from(self.beginnings))
        met = 0
        for _ in search.go_on(200 + len(depth) // 2, self._most_states):
            if met < (met := len(self._ledger.reached) + len(self._ledger.offered)):
                search.stalled = 0

    def hunt(
        self,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        patience: int,
        wanted: Callable[[SearchNode], bool] = lambda _: True,
        starts: Sequence[SearchNode] = (),
    ) -> SearchGoal:
        """Look for a state that is `wanted`, in a node at distance 0: from `starts`, or from any state known."""

        def follow(guide: Mapping[int, int], to_fill: Container[int]) -> SearchGoal:
            search = GuidedSearch(self._scout, graph, guide, to_fill)
            first = starts or self._nearest_known(graph, guide, search) + self.beginnings
            for finds in (search.start_from(first), search.go_on(patience, self._most_states)):
                for find, node in finds:
                    if guide[node] == 0 and wanted(find):
                        self._scout.note(find)
                        return SearchGoal(find, node)
            return SearchGoal(None, search.nearest)

        hunt = follow(distance, ())
        if hunt.found is None:
            guide, to_fill = self._by_deeds(graph, distance)
            if max(guide.values(), default=0) > len(self._places):
                return hunt._replace(found=follow(guide, to_fill).found)
        return hunt

    def straighter(
        self,
        found: SearchNode,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        wanted: Callable[[SearchNode], bool] = lambda _: True,
    ) -> SearchNode:
        """A find may have come by way of earlier searches. An author would rather read a run that goes straight."""
        with self._budget.allowing(min(self._budget.left / 4, 3_000 + 100 * len(found.visit.run()))):
            direct = self.hunt(graph, distance, _STRAIGHT_PATIENCE, wanted, self.beginnings).found
            if direct is not None and len(direct.visit.run()) < len(found.visit.run()):
                return direct
        return found

    def _by_deeds(self, graph: AbstractGraph, distance: Mapping[int, int]) -> tuple[dict[int, int], set[int]]:
        """Distances by which a state that has done what is needed comes before any that is merely further on.

        With them, the nodes from which the pack has still to be overfilled.
        """
        steady = [position for position, slot in enumerate(graph.slots) if slot not in self._scout.restless]
        self._budget.spend(len(distance) / 8)
        guide: dict[int, int] = {}
        to_fill = set()
        queue = [(0, False, node) for node, steps in distance.items() if steps == 0]
        heapify(queue)
        while queue:
            cost, fills, node = heappop(queue)
            if node in guide:
                continue
            guide[node] = cost
            if fills:
                to_fill.add(node)
            cell, laden = graph.cells[node], self._places[graph.places[node]].laden
            for tail in graph.backward[node]:
                if tail in distance and tail not in guide:
                    fills_here = laden and not self._places[graph.places[tail]].laden
                    deed = fills_here or any(0 <= cell[at] != graph.cells[tail][at] for at in steady)
                    heappush(queue, (cost + 1 + deed * len(self._places), fills or fills_here, tail))
        return guide, to_fill

    def _nearest_known(self, graph: AbstractGraph, guide: Mapping[int, int], search: GuidedSearch) -> list[SearchNode]:
        known: list[tuple[int, int, SearchNode]] = []
        for place in dict.fromkeys(map(graph.places.__getitem__, guide)):
            finds = self._scout.kept.get(place, ())
            self._budget.spend(len(finds) / 8)
            for find in finds:
                node = graph.node_of(place, find.visit.state.numbers)
                if node is not None and node in guide:
                    known.append((search.remoteness(find, node), len(known), find))
        return [find for _, _, find in sorted(known)[:_MOST_STARTS]]
