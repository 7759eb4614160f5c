"""The dead-end check: can a run come to a state in which nothing is offered?"""

from fatum_tui.analysis.proof.program.expressions import members, reads_of
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.solver import Solver
from fatum_tui.analysis.proof.search.walks import Question, Walker


class DeadEndCheck:
    """Asks a question about each scene."""

    def __init__(self, walker: Walker, results: ProofResults) -> None:
        self._walker, self._results, space = walker, results, walker.space
        self._open: dict[str, Solver] = {}
        for scene in space.adventure.scenes:
            bounds = [{at: space.stuck(at, upper) for at in space.at_place.get(scene, ())} for upper in (True, False)]
            question = walker.watch(Question(*bounds))
            self._open[scene] = Solver(walker, question)
            supports = (reads_of(when) for at in question.possible for _, when in space.graph.offers.get(at, ()))
            results.tracked_slots["dead-end", scene] = [slot for support in supports for slot in members(support)]
            self._settle(scene)

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        for scene, solver in sorted(self._open.items(), key=lambda each: each[1].question.is_open):
            solver.work(effort)
            if effort > 1 and solver.question.is_open:
                Planner(self._walker).work(solver.question, effort)
            self._settle(scene)

    def _settle(self, scene: str) -> None:
        walker, question, witnesses = self._walker, self._open[scene].question, self._results.witnesses["dead-end"]
        if question.refuted:
            self._results.proved_free["dead-end"].add(scene)
        elif question.witness and scene not in witnesses:
            witnesses[scene] = walker.trace(question.witness)
            shorter = walker.shortened(question.witness, lambda each: walker.is_in(question.certain, each))
            witnesses[scene] = walker.trace(shorter)
        if not question.is_open:
            del self._open[scene]
