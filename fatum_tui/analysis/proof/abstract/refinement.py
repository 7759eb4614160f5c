"""The counterexample-guided abstraction refinement (CEGAR) loop for one query."""

from collections.abc import Mapping

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, GraphTooLarge
from fatum_tui.analysis.proof.abstract.heuristics import RefinementHeuristics
from fatum_tui.analysis.proof.abstract.precision import Precision, combined
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode


class RefinementLoop:
    """The precision that a query has reached, and the effort that it may spend on its next graph."""

    def __init__(self, context: ProofContext, precision: Precision) -> None:
        self._context, self._tuning = context, context.tuning
        self.precision = precision
        self._affordable: Precision = {}
        self._too_expensive: set[int] = set()
        self.rounds = self._effort = self._idle_rounds = 0

    @property
    def exhausted(self) -> bool:
        """Whether another round is unlikely to help."""
        return self.rounds >= self._tuning.max_rounds or self._idle_rounds >= self._tuning.max_idle_rounds

    @property
    def stall_limit(self) -> int:
        """How many states a search may try without progress. It grows when there is nothing left to refine."""
        doublings = min(self._idle_rounds + self._effort, 2)
        return (self._tuning.stall_limit + self._tuning.stall_limit_per_round * self.rounds) << doublings

    def build_graph(self, within: Mapping[int, int], origin: SearchNode | None = None) -> AbstractGraph:
        """Begin a round: return the graph at the precision asked for or, if that costs too much, at the last one."""
        self.rounds += 1
        try:
            graph = self._context.build_graph(self.precision, within, self._effort, origin)
        except GraphTooLarge as error:
            self._effort += 1
            if error.permanent or self._effort > self._tuning.max_effort:
                self._back_off()
            return self._context.build_graph(self._affordable, within, None, origin)
        self._affordable = self.precision
        return graph

    def heuristics(self, graph: AbstractGraph) -> RefinementHeuristics:
        """Return the heuristics that suggest how to refine `graph`."""
        return RefinementHeuristics(graph, self._context.refiner, self._too_expensive)

    def _back_off(self) -> None:
        """Go back to the last affordable precision, and ban the most expensive slot added since."""
        added = [slot for slot, cuts in self.precision.items() if cuts != self._affordable.get(slot)]
        volatile = self._context.refiner.volatile
        self._too_expensive.update(sorted(added, key=lambda slot: (slot in volatile, len(self.precision[slot])))[-1:])
        self.precision, self._effort = self._affordable, 0
        self._idle_rounds += 1

    def track(self, more: Precision | None) -> None:
        """Add to the precision."""
        self.precision = combined(self.precision, more) if more else self.precision

    def refine(self, graph: AbstractGraph, *finer: Precision | None) -> None:
        """End a round on `graph`, adding the precisions that it showed to be worth trying."""
        if graph.precision == self.precision:
            for more in finer:
                self.track(more)
            if self.precision == graph.precision:
                self._idle_rounds += 1
