"""What all the questions about one adventure share."""

from collections.abc import Iterable, Mapping
from math import inf

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, TooLarge
from fatum_tui.analysis.proof.abstract.interpreter import Summariser
from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.analysis.proof.abstract.locations import BEGINNING, ControlFlowGraph
from fatum_tui.analysis.proof.abstract.precision import Precision, Refiner
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.analysis.proof.search.witness import WitnessSearch

_MOST_WEIGHT = 60_000


class ProofContext:
    """`player` tries every die. `ruled_out` has the places that the survey allows but that are proved out of reach."""

    def __init__(self, player: Successors, ledger: ProofResults, budget: Budget) -> None:
        self.adventure = adventure = player.adventure
        self.player, self.ledger, self.budget = player, ledger, budget
        self.atlas = ControlFlowGraph(Summariser(adventure, player.access, budget))
        self.places = self.atlas.places
        self.survey = IntervalAnalysis(self.atlas)
        self.refiner = Refiner(self.survey)
        self.scout = NoveltyFilter(
            self.survey, self.refiner, Successors(adventure, player.access, budget, sampling=True), ledger
        )
        self.ruled_out: set[int] = set()
        self.in_scene: dict[str, list[int]] = {scene: [] for scene in adventure.scenes}
        for place in list(self.survey.depth)[1:]:
            self.in_scene[self.places[place].scene].append(place)
        self.plain = AbstractGraph(self.survey, {}, self.survey.depth, inf)
        self.plain.from_anywhere_in(self.survey.depth)
        self._projections: list[AbstractGraph] = []
        self.hunter = WitnessSearch(self.scout)

    def leading_to(self, places: Iterable[int]) -> dict[int, int]:
        possible = [place for place in places if place not in self.ruled_out]
        self.budget.spend(len(self.places) / 100)
        return distances(possible, self.survey.backward, lambda place: place not in self.ruled_out)

    def project(
        self, precision: Precision, within: Mapping[int, int], effort: int | None, origin: SearchNode | None = None
    ) -> AbstractGraph:
        """From `origin` or the beginning of a run, which is node 0.

        Raises `TooLarge` if it takes too long for that `effort`. With none, only the budget can stop it.
        """
        if not precision and origin is None:
            return self.plain
        most_weight = _MOST_WEIGHT + 4 * len(self.places)
        graph = None if origin else self._recent(precision, within, unfinished=effort is not None)
        graph = graph or AbstractGraph(self.survey, precision, within, most_weight)
        if origin is None:
            self._projections = [graph, *(other for other in self._projections if other is not graph)]
        try:
            with self.budget.allowing(inf if effort is None else (4_000 + 12 * len(self.places)) * 3**effort):
                if origin is None:
                    graph.from_numbers(BEGINNING, [0] * len(self.survey.spans))
                else:
                    graph.from_numbers(origin.place, origin.visit.state.numbers)
                return graph
        finally:
            while sum(kept.weight for kept in self._projections[1:]) > _MOST_WEIGHT // 3:
                self._projections.pop()
        raise TooLarge(for_good=False)

    def _recent(self, precision: Precision, within: Mapping[int, int], unfinished: bool) -> AbstractGraph | None:
        """Like questions need like projections, and one that was cut short can go on."""
        for graph in self._projections:
            if (
                (unfinished or graph.finished)
                and graph.precision == precision
                and all(map(graph.within.__contains__, within))
            ):
                return graph
        return None
