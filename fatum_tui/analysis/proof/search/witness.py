"""Search for witnesses: explore the adventure, find a real run to a goal, and shorten one."""

from collections.abc import Callable, Container, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.search.guided import GuidedSearch
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode


class SearchOutcome(NamedTuple):
    """The state that was looked for or, failing that, the abstract node nearest to it that was really reached."""

    found: SearchNode | None
    nearest: int | None


class WitnessSearch:
    """Runs guided searches, which share one archive of states."""

    def __init__(self, novelty: NoveltyFilter) -> None:
        self._novelty, self._results, self._budget = novelty, novelty.results, novelty.invariants.budget
        self._tuning = novelty.tuning
        self._locations = novelty.invariants.cfg.locations
        self.initial_states = novelty.initial_states()
        self._max_states = self._tuning.search_bytes // novelty.successors.bytes_per_state

    def explore(self, coarsest_graph: AbstractGraph) -> None:
        """Play widely, in sweeps from the start to the end, for as long as new scenes and actions turn up."""
        depth = {coarsest_graph.at[location][0]: steps for location, steps in coarsest_graph.invariants.depth.items()}
        sweep = self._tuning.tries_per_sweep
        deepest = max(depth.values()) + 3 * sweep

        def priority(steps: int, penalty: int) -> int:
            return penalty // sweep * deepest + steps + 3 * (penalty % sweep)

        search = GuidedSearch(self._novelty, coarsest_graph, depth, priority=priority)
        list(search.start_from(self.initial_states))
        met = 0
        for _ in search.expand(self._tuning.exploration_stall_limit + len(depth) // 2, self._max_states):
            met_before, met = met, len(self._results.reached) + len(self._results.offered)
            if met > met_before:
                search.stalled = 0

    def find_witness(
        self,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        stall_limit: int,
        wanted: Callable[[SearchNode], bool] = lambda _: True,
        starts: Sequence[SearchNode] = (),
    ) -> SearchOutcome:
        """Search for a `wanted` state in a node at distance 0, from `starts` or else from any archived state."""

        def attempt(guide: Mapping[int, int], to_fill: Container[int]) -> SearchOutcome:
            search = GuidedSearch(self._novelty, graph, guide, to_fill)
            first = starts or self._nearest_known(graph, guide, search) + self.initial_states
            for candidates in (search.start_from(first), search.expand(stall_limit, self._max_states)):
                for candidate, node in candidates:
                    if guide[node] == 0 and wanted(candidate):
                        self._novelty.record(candidate)
                        return SearchOutcome(candidate, node)
            return SearchOutcome(None, search.nearest)

        outcome = attempt(distance, ())
        if outcome.found is None:
            guide, to_fill = self._milestone_distances(graph, distance)
            if max(guide.values(), default=0) > len(self._locations):
                return outcome._replace(found=attempt(guide, to_fill).found)
        return outcome

    def shorten(
        self,
        found: SearchNode,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        wanted: Callable[[SearchNode], bool] = lambda _: True,
    ) -> SearchNode:
        """Return a shorter witness if a search from the start soon finds one, and otherwise `found`.

        A witness may have come by way of earlier searches, and an author would rather read a direct run.
        """
        steps = self._tuning.shorten_steps + self._tuning.shorten_steps_per_action * len(found.trace.run())
        with self._budget.allowing(min(self._budget.left * self._tuning.shorten_share, steps)):
            direct = self.find_witness(
                graph, distance, self._tuning.shorten_stall_limit, wanted, self.initial_states
            ).found
            if direct is not None and len(direct.trace.run()) < len(found.trace.run()):
                return direct
        return found

    def _milestone_distances(
        self, graph: AbstractGraph, distance: Mapping[int, int]
    ) -> tuple[dict[int, int], set[int]]:
        """Return distances in which a change to a stable tracked slot outweighs any number of other steps.

        A state that has done what is needed then comes before one that is merely further on. Also return the nodes
        from which the inventory has still to be overfilled.
        """
        stable = [position for position, slot in enumerate(graph.slots) if slot not in self._novelty.volatile]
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
            valuation, overloaded = graph.valuations[node], self._locations[graph.locations[node]].overloaded
            for tail in graph.backward[node]:
                if tail in distance and tail not in guide:
                    fills_here = overloaded and not self._locations[graph.locations[tail]].overloaded
                    milestone = fills_here or any(0 <= valuation[at] != graph.valuations[tail][at] for at in stable)
                    length = 1 + len(self._locations) if milestone else 1
                    heappush(queue, (cost + length, fills or fills_here, tail))
        return guide, to_fill

    def _nearest_known(self, graph: AbstractGraph, guide: Mapping[int, int], search: GuidedSearch) -> list[SearchNode]:
        """Return the archived states that are nearest to the goal."""
        known: list[tuple[int, int, SearchNode]] = []
        for location in dict.fromkeys(map(graph.locations.__getitem__, guide)):
            candidates = self._novelty.kept.get(location, ())
            self._budget.spend(len(candidates) / 8)
            for candidate in candidates:
                node = graph.node_of(location, candidate.trace.state.numbers)
                if node is not None and node in guide:
                    known.append((search.estimate(candidate, node), len(known), candidate))
        return [candidate for _, _, candidate in sorted(known)[: self._tuning.max_start_states]]
