"""The check for scenes and endings that no run reaches, and for actions that no run is offered."""

from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.journeys import Traveller
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.reachability import decide
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.space import Sets


class PlaceCheck:
    """Asks a question about each place and action that no run has come to yet."""

    def __init__(self, walker: Walker, results: ProofResults, hope: Sets) -> None:
        self._walker, self._space, self._results, self._hope = walker, walker.space, results, hope
        self._traveller, self._planner = Traveller(walker, hope), Planner(walker)
        self._places = {
            place: walker.watch(Question(dict.fromkeys(self._space.at_place.get(place, ()), FULL)))
            for place in results.places_undecided()
        }
        self._actions: dict[tuple[str, str], Question] = {}

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        try:
            self._seek(effort)
            self._plan(effort)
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
        space, tuning = self._space, self._space.tuning
        tried: set[Question] = set()
        while fresh := [each for each in self._open() if each not in tried]:
            tried.update(fresh)
            # The earliest come first, since later ones start from their runs.
            for question in sorted(fresh, key=lambda each: -max(map(space.region_of.__getitem__, each.possible))):
                with space.budget.allowing(
                    tuning.question_steps + tuning.question_steps_per_location * len(space.edges)
                ):
                    for _ in range(tuning.journeys):
                        if question.is_open and question.certain:
                            self._traveller.travel(question)
                decide(self._walker, question, effort, self._hope)

    def _plan(self, effort: int) -> None:
        budget, tuning, region_of = self._space.budget, self._space.tuning, self._space.region_of
        tries, failures_left, questions = 2 + effort, tuning.plan_failures, self._open()
        # A plan costs more than a first look at a question, but may answer many.
        worthwhile = effort > 1 or len(questions) > failures_left
        with budget.allowing(budget.left * tuning.planning_share):
            # Those furthest on come first, since their runs answer others.
            for question in sorted(questions, key=lambda each: min(map(region_of.__getitem__, each.possible))):
                if worthwhile and question.is_open and question.certain and failures_left > 0:
                    with budget.allowing(tuning.plan_steps_per_location * len(region_of) * tries):
                        self._planner.plan(question, tries)
                    failures_left += -1 if question.is_open else 1
        self._open()
