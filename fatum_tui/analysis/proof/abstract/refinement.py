"""One question's view of the whole adventure, which grows sharper and dearer from round to round."""

from collections.abc import Mapping

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, TooLarge
from fatum_tui.analysis.proof.abstract.heuristics import RefinementHeuristics
from fatum_tui.analysis.proof.abstract.precision import Precision, combined
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode

_MOST_ROUNDS = 16
_MOST_EFFORT = 3
_MOST_IDLE_ROUNDS = 3


class RefinementLoop:
    def __init__(self, world: ProofContext, precision: Precision) -> None:
        self._world = world
        self.precision = precision
        self._affordable: Precision = {}
        self._too_dear: set[int] = set()
        self.rounds = self._effort = self._idle_rounds = 0

    @property
    def worn_out(self) -> bool:
        """Whether another round is unlikely to help."""
        return self.rounds >= _MOST_ROUNDS or self._idle_rounds >= _MOST_IDLE_ROUNDS

    @property
    def patience(self) -> int:
        """How long a search may get nowhere. It is all that is left when there is nothing more to follow."""
        return (60 + 40 * self.rounds) << min(self._idle_rounds + self._effort, 2)

    def project(self, within: Mapping[int, int], origin: SearchNode | None = None) -> AbstractGraph:
        """As sharp as was asked for or, if that takes too long for this round, as sharp as last time."""
        self.rounds += 1
        try:
            graph = self._world.project(self.precision, within, self._effort, origin)
        except TooLarge as refusal:
            self._effort += 1
            if refusal.for_good or self._effort > _MOST_EFFORT:
                self._back_off()
            return self._world.project(self._affordable, within, None, origin)
        self._affordable = self.precision
        return graph

    def blame(self, graph: AbstractGraph) -> RefinementHeuristics:
        return RefinementHeuristics(graph, self._world.refiner, self._too_dear)

    def _back_off(self) -> None:
        """Do without the dearest of the numbers last added, and try others."""
        added = [slot for slot, cuts in self.precision.items() if cuts != self._affordable.get(slot)]
        restless = self._world.refiner.restless
        self._too_dear.update(sorted(added, key=lambda slot: (slot in restless, len(self.precision[slot])))[-1:])
        self.precision, self._effort = self._affordable, 0
        self._idle_rounds += 1

    def follow(self, more: Precision | None) -> None:
        self.precision = combined(self.precision, more) if more else self.precision

    def adjust(self, graph: AbstractGraph, *closer: Precision | None) -> None:
        """End a round on `graph` with what it showed to be worth following."""
        if graph.precision == self.precision:
            for more in closer:
                self.follow(more)
            self._idle_rounds += self.precision == graph.precision
