"""Hold the analyses and searches that all the checks of one adventure share."""

from collections.abc import Iterable, Mapping
from math import inf

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, GraphTooLarge
from fatum_tui.analysis.proof.abstract.interpreter import Summariser
from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.analysis.proof.abstract.locations import ENTRY, ControlFlowGraph
from fatum_tui.analysis.proof.abstract.precision import Precision, Refiner
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.analysis.proof.search.witness import WitnessSearch


class ProofContext:
    """The control-flow graph, the interval invariants, the abstract graphs and the witness search.

    `successors` tries every die. `coarsest_graph` tracks no number, and so has one node for each location.
    `ruled_out` has the locations that the invariants allow but that are proved unreachable.
    """

    def __init__(self, successors: Successors, results: ProofResults, budget: Budget) -> None:
        self.adventure = adventure = successors.adventure
        self.successors, self.results, self.budget = successors, results, budget
        self.tuning = tuning = successors.tuning
        self.cfg = ControlFlowGraph(Summariser(adventure, successors.access, budget, tuning))
        self.locations = self.cfg.locations
        self.invariants = IntervalAnalysis(self.cfg)
        self.refiner = Refiner(self.invariants)
        self.novelty = NoveltyFilter(
            self.invariants,
            self.refiner,
            Successors(adventure, successors.access, budget, tuning, sampling=True),
            results,
        )
        self.ruled_out: set[int] = set()
        self.in_scene: dict[str, list[int]] = {scene: [] for scene in adventure.scenes}
        for location in list(self.invariants.depth)[1:]:
            self.in_scene[self.locations[location].scene].append(location)
        self.coarsest_graph = AbstractGraph(self.invariants, {}, self.invariants.depth, inf)
        self.coarsest_graph.from_anywhere_in(self.invariants.depth)
        self._cached_graphs: list[AbstractGraph] = []
        self.witness_search = WitnessSearch(self.novelty)

    def leading_to(self, locations: Iterable[int]) -> dict[int, int]:
        """Return the locations from which one of `locations` may be reached, with their distances."""
        possible = [location for location in locations if location not in self.ruled_out]
        self.budget.spend(len(self.locations) / 100)
        return distances(possible, self.invariants.backward, lambda location: location not in self.ruled_out)

    def build_graph(
        self, precision: Precision, within: Mapping[int, int], effort: int | None, origin: SearchNode | None = None
    ) -> AbstractGraph:
        """Return the abstract graph at `precision`, explored from `origin` or the entry, which is node 0.

        Raises `GraphTooLarge` if it takes too long for that `effort`. With no `effort`, only the budget can stop it.
        """
        if not precision and origin is None:
            return self.coarsest_graph
        tuning = self.tuning
        max_weight = tuning.max_graph_weight + tuning.graph_weight_per_location * len(self.locations)
        steps = tuning.graph_steps + tuning.graph_steps_per_location * len(self.locations)
        graph = None if origin else self._cached_graph(precision, within, unfinished=effort is not None)
        graph = graph or AbstractGraph(self.invariants, precision, within, max_weight)
        if origin is None:
            self._cached_graphs = [graph, *(other for other in self._cached_graphs if other is not graph)]
        try:
            with self.budget.allowing(inf if effort is None else steps * tuning.graph_steps_factor**effort):
                if origin is None:
                    graph.from_numbers(ENTRY, [0] * len(self.invariants.intervals))
                else:
                    graph.from_numbers(origin.location, origin.trace.state.numbers)
                return graph
        finally:
            while sum(kept.weight for kept in self._cached_graphs[1:]) > tuning.cached_graph_weight:
                self._cached_graphs.pop()
        raise GraphTooLarge(permanent=False)

    def _cached_graph(self, precision: Precision, within: Mapping[int, int], unfinished: bool) -> AbstractGraph | None:
        """Return a cached graph that has this precision and covers `within`. One that was cut short can go on."""
        for graph in self._cached_graphs:
            if (
                (unfinished or graph.finished)
                and graph.precision == precision
                and all(map(graph.within.__contains__, within))
            ):
                return graph
        return None
