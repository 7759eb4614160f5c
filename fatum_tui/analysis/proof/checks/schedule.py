"""Run every check of one adventure, and share the budget among them: the verdict first, and cheap questions first."""

from itertools import product

from fatum_tui.analysis.proof.checks.dead_ends import DeadEndCheck
from fatum_tui.analysis.proof.checks.doom import DoomCheck
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.checks.places import PlaceCheck
from fatum_tui.analysis.proof.checks.subspaces import SubspaceSearch
from fatum_tui.analysis.proof.checks.traps import TrapCheck
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.solver import Solver
from fatum_tui.analysis.proof.search.successors import Successors, TraceNode
from fatum_tui.analysis.proof.search.walks import Walker
from fatum_tui.analysis.proof.sets.space import StateSpace


class Checks:
    """The checks of one state space. What they establish goes into `results` as they go."""

    def __init__(self, space: StateSpace, successors: Successors, results: ProofResults) -> None:
        self._space, self._successors, self._results = space, successors, results
        self._budget, self._tuning = budget, tuning = space.budget, space.tuning
        self._walker = Walker(space, results)
        self._doom: DoomCheck | None = None
        budget.task = "Working back from the endings"
        self._hope = Outlook(space, [ending.id for ending in space.adventure.endings.values() if not ending.failure])
        steps = tuning.first_hope_steps + tuning.first_hope_steps_per_location * len(space.edges)
        self._grow_hope(min(steps, budget.left / 4), tuning.first_hope_size)
        if not self._hope.finished and max(map(len, space.regions)) >= tuning.min_region_for_implications:
            self._follow_wins()
            self._grow_hope(min(3 * steps, budget.left / 4), tuning.max_hope_size)

    def _grow_hope(self, steps: float, largest: int) -> None:
        self._hope = self._hope.grow_and_reorder(steps, largest)
        if self._hope.space is not self._space:
            self._space, self._walker = self._hope.space, self._walker.moved_to(self._hope.space)

    def _follow_wins(self) -> None:
        """Plan runs to the good endings, and add the hopeful states that these show."""
        budget, share, planner = self._budget, self._tuning.retrace_share, Planner(self._walker)
        wins = [self._walker.question_about(ending) for ending in self._hope.endings]
        with budget.allowing(budget.left * share):
            for question in wins:
                with budget.allowing(budget.left * self._tuning.planning_share):
                    planner.plan(question, 2)
        runs = [[edge for edge, _ in each.witness.steps()] for each in wins if each.witness]
        self._hope.retrace(runs, budget.left * share / 3)

    def run(self, overtime: int) -> None:
        """Seek errors and then warnings. The verdict may take `overtime` steps beyond the budget, if it needs them."""
        budget, results = self._budget, self._results
        results.unreachable.update(place for place in results.places_undecided() if place not in self._space.at_place)
        budget.task = "Seeking dead ends and traps"
        steps = budget.left * self._tuning.verdict_share
        with budget.beyond(steps + overtime):
            self._seek_errors(budget.spent + steps)
        budget.task = "Seeking warnings"
        with budget.beyond(max(budget.left, overtime * (1 - self._tuning.verdict_share))):
            self._seek_warnings()

    def explain_doom(self) -> None:
        """Find the cause of each doomed run."""
        (self._doom or DoomCheck(self._walker, self._results, self._hope)).explain()

    def _seek_errors(self, end: float) -> None:
        """Seek dead ends and traps. Once one is found the verdict is known, and the rest must be done by the `end`."""
        space, results, budget, tuning = self._space, self._results, self._budget, self._tuning
        dead_ends = DeadEndCheck(self._walker, results)
        traps = [
            TrapCheck(self._walker, self._successors, results, each, self._hope.surely)
            for each in (() if space.adventure.endless else space.regions)
        ]
        try:
            steps = tuning.exploring_steps_per_location * len(space.edges)
            with budget.allowing(budget.left * tuning.exploration_share):
                self._walker.explore(self._hope.surely, min(steps, tuning.max_exploring_steps + 4 * len(space.edges)))
            for effort, work in product(range(tuning.max_effort + 1), [dead_ends.work, *(each.work for each in traps)]):
                is_flawed = results.witnesses["dead-end"] or results.witnesses["trap"]
                if is_flawed and budget.spent > end:
                    break
                with budget.allowing(end - budget.spent if is_flawed else budget.left):
                    work(effort)
        finally:
            suspects = {space.locations[location].scene for check in traps for location in check.suspects}
            results.proved_free["trap"] |= space.adventure.scenes.keys() - suspects - results.witnesses["trap"].keys()

    def _seek_warnings(self) -> None:
        budget, tuning, walker = self._budget, self._tuning, self._walker
        places = PlaceCheck(walker, self._results)
        with budget.allowing(budget.left * tuning.places_share):
            places.work(0)
        if self._results.scenes_undecided("doomed") and not self._hope.finished:
            if self._results.every_run_can_end():
                self._hope.include_unavoidable()
            self._grow_hope(budget.left * tuning.hope_share, tuning.max_hope_size)
            if not self._hope.finished:
                self._hope.give_up(budget.left * tuning.upper_share)
        hope, places = self._hope, places if walker is self._walker else PlaceCheck(self._walker, self._results)
        self._doom = doom = DoomCheck(self._walker, self._results, hope)
        subspaces = SubspaceSearch(self._walker, self._results, hope)
        for effort in range(tuning.max_effort + 1):
            if not hope.finished:
                # Doom cannot all be settled now, but places can.
                places.work(effort + 2)
                with budget.allowing(budget.left / 2):
                    subspaces.work(effort)
            with budget.allowing(budget.left / (1 if hope.finished else 2)):
                doom.work(effort)
            places.work(effort + 1)


def trace_to(space: StateSpace, ending: str) -> TraceNode | None:
    """Return a run that reaches an ending, or None if there is none or none is found."""
    walker, tuning = Walker(space, ProofResults(space.adventure)), space.tuning
    question, planner, hope = walker.question_about(ending), Planner(walker), Outlook(space, [ending])
    hope.grow(space.budget.left / 3, tuning.first_hope_size)
    for effort in range(tuning.max_effort + 1):
        if question.is_open and walker.is_in(hope.maybe, walker.start):
            walker.explore(hope.surely, 4 * len(space.edges) * 2**effort)
            with space.budget.allowing(space.budget.left / 4):
                planner.plan(question, 2)
            Solver(walker, question).work(effort)
    return None if question.witness is None else walker.trace(walker.shortened(question.witness, lambda _: True))
