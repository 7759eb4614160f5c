"""The check for scenes and endings that no run reaches, and for actions that no run is offered."""

from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.solver import Solver
from fatum_tui.analysis.proof.search.walks import Question, Walker


class PlaceCheck:
    """Asks a question about each place and action that no run has come to yet."""

    def __init__(self, walker: Walker, results: ProofResults) -> None:
        self._walker, self._space, self._results = walker, walker.space, results
        self._planner = Planner(walker)
        self._places = {place: walker.question_about(place) for place in results.places_undecided()}
        self._solvers: dict[Question, Solver] = {}
        self._actions: dict[tuple[str, str], Question] = {}

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        try:
            self._seek(effort)
        finally:
            self._record()

    def _record(self) -> None:
        results = self._results
        results.reached.update(place for place, each in self._places.items() if each.witness)
        results.unreachable.update(place for place, each in self._places.items() if each.refuted)
        results.offered.update(action for action, each in self._actions.items() if each.witness)
        results.never_offered.update(action for action, each in self._actions.items() if each.refuted)

    def _open(self) -> list[Question]:
        """Return the open questions. A scene that is reached has actions to ask about."""
        space = self._space
        self._record()
        for scene, action in self._results.actions_undecided():
            if (scene, action) not in self._actions:
                places = space.at_place[scene]
                bounds = [{at: space.offering(at, upper, action) for at in places} for upper in (True, False)]
                self._actions[scene, action] = self._walker.watch(Question(*bounds))
        return [each for each in (*self._places.values(), *self._actions.values()) if each.is_open]

    def _seek(self, effort: int) -> None:
        space = self._space
        tried: set[Question] = set()
        while fresh := [each for each in self._open() if each not in tried]:
            tried.update(fresh)
            # The earliest come first, since later ones start from their runs.
            for question in sorted(fresh, key=lambda each: -max(map(space.region_of.__getitem__, each.possible))):
                self._planner.work(question, effort)
                if question not in self._solvers:
                    self._solvers[question] = Solver(self._walker, question)
                self._solvers[question].work(effort)
