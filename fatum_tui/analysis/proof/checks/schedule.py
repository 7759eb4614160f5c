"""Ask every question of one adventure, and share the budget among them: the verdict first, and cheap ones first."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from operator import attrgetter

from fatum_tui.analysis.proof.checks.causes import cause_of
from fatum_tui.analysis.proof.checks.doom import DoomCheck
from fatum_tui.analysis.proof.checks.outlook import outlook, retraced
from fatum_tui.analysis.proof.checks.places import PlaceCheck
from fatum_tui.analysis.proof.checks.traps import TrapCheck, coarse_views
from fatum_tui.analysis.proof.program.expressions import members, reads_of
from fatum_tui.analysis.proof.program.graph import ENTRY
from fatum_tui.analysis.proof.results import Cause, ProofResults
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.reachability import decide
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.successors import Successors, TraceNode
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


class Checks:
    """The checks of one state space. What they establish goes into `results` as they go."""

    def __init__(self, space: StateSpace, successors: Successors, results: ProofResults) -> None:
        self._space, self._successors, self._results = space, successors, results
        self._budget, self._tuning = space.budget, space.tuning
        self._walker = Walker(space, results)
        # Each open question, with what to do once it is settled.
        self._open: dict[Question, Callable[[Question], None]] = {}
        self._doom: DoomCheck | None = None
        # For each scene in which doom is open, an upper bound on where it may begin, and later the exact question.
        self._brinks: dict[str, Sets] = {}
        self._doom_questions: dict[str, Question] = {}
        self._asked_exactly: set[str] = set()
        self._budget.task = "Working back from the endings"
        self._good = {ending.id for ending in space.adventure.endings.values() if not ending.failure}
        steps: float = self._tuning.first_hope_steps + self._tuning.first_hope_steps_per_location * len(space.edges)
        open_world = max(map(len, space.regions)) >= self._tuning.min_region_for_implications
        steps = min(steps * (1 if open_world else 4), self._budget.left * self._tuning.hope_share)
        self._hope = outlook(space, self._good, steps, final=False)
        if open_world and not self._hope.finished:
            self._hope = outlook(space, self._good, min(3 * steps, self._budget.left / 4), self._along_wins(), False)

    def _along_wins(self) -> Sets:
        """Plan runs to the good endings, and return the hopeful states that these show, with those already known."""
        space, share = self._space, self._tuning.retrace_share
        endings = [[at for at in space.edges if space.locations[at].ending == each] for each in sorted(self._good)]
        wins = [self._walker.watch(Question(dict.fromkeys(each, FULL))) for each in endings]
        with self._budget.allowing(self._budget.left * share):
            for question in filter(attrgetter("is_open"), wins):
                with self._budget.allowing(self._budget.left * self._tuning.planning_share):
                    Planner(self._walker).plan(question, 2)
        runs = [[edge for edge, _ in each.witness.steps()] for each in wins if each.witness]
        known = retraced(space, self._good, runs, self._budget.left * share / 3)
        return {at: space.diagrams.either(self._hope.surely.get(at, EMPTY), known.get(at, EMPTY)) for at in space.edges}

    def run(self) -> None:
        budget, tuning, results = self._budget, self._tuning, self._results
        results.unreachable.update(place for place in results.places_undecided() if place not in self._space.at_place)
        with budget.allowing(budget.left * tuning.verdict_share, "Seeking dead ends and traps"):
            self._seek_errors()
        with budget.allowing(budget.left, "Seeking warnings"):
            places = PlaceCheck(self._walker, results)
            with budget.allowing(budget.left * tuning.places_share):
                places.work(0)
            if not self._hope.finished:
                self._hope = outlook(self._space, self._good, budget.left * tuning.hope_share, self._hope.surely)
            self._start_on_doom()
            for effort in range(tuning.max_effort + 1):
                self._seek_doom(effort)
                self._work(effort, self._open)
                places.work(effort + 1)

    def explain_doom(self) -> None:
        """Find the cause of each doomed run, and shorten the first of each cause, which is the one reported.

        It has steps of its own, so that no finding goes without.
        """
        results, witnesses, doom = self._results, self._results.witnesses["doomed"], self._doom
        explained: set[tuple[int, ...]] = set()
        for scene in sorted(witnesses, key=lambda scene: len(witnesses[scene].run())):
            chief = self._find_cause(scene)
            if doom and not results.exhaustive and scene in doom.fallen and chief not in explained:
                with self._budget.beyond(inf):
                    witnesses[scene] = self._walker.trace(doom.shortened(scene))
                explained.update(filter(None, [self._find_cause(scene)]))

    def _find_cause(self, scene: str) -> tuple[int, ...]:
        """Record the cause of doom in a scene, and return its chief slot, if it has one."""
        causes, state = self._results.causes, self._results.witnesses["doomed"][scene].state
        causes[scene] = Cause(())
        with self._budget.beyond(self._tuning.cause_steps):
            causes[scene] = cause_of(self._walker, self._hope.surely, state)
        return causes[scene].slots[:1]

    def _seek_errors(self) -> None:
        space, results = self._space, self._results
        for scene in space.adventure.scenes:
            bounds = [{at: space.stuck(at, upper) for at in space.at_place.get(scene, ())} for upper in (True, False)]
            question = Question(*bounds)
            supports = (reads_of(when) for at in question.possible for _, when in space.graph.offers.get(at, ()))
            results.tracked_slots["dead-end", scene] = [slot for support in supports for slot in members(support)]
            self._ask(question, partial(self._settle_dead_end, scene))
        coarse = coarse_views(space.adventure)
        traps = [
            TrapCheck(self._walker, self._successors, results, each, self._hope.surely, coarse)
            for each in (() if space.adventure.endless else space.regions)
        ]
        try:
            self._explore()
            for effort in range(self._tuning.max_effort + 1):
                self._work(effort, self._open)
                for check in traps:
                    check.work(effort)
        finally:
            suspects = {space.locations[location].scene for check in traps for location in check.suspects}
            results.proved_free["trap"].update(
                space.adventure.scenes.keys() - suspects - results.witnesses["trap"].keys()
            )

    def _start_on_doom(self) -> None:
        space, results = self._space, self._results
        failing = None
        if any(results.witnesses[flaw] or results.scenes_undecided(flaw) for flaw in ("dead-end", "trap")):
            failures = {ending.id for ending in space.adventure.endings.values() if ending.failure}
            failing = outlook(space, failures, self._budget.left * self._tuning.failure_share)
        self._doom = DoomCheck(self._walker, self._hope, failing)
        with self._budget.allowing(self._budget.left / 2):
            for scene in results.scenes_undecided("doomed"):
                with self._budget.allowing(self._budget.left / 4):
                    if brink := self._doom.rough_brink(scene):
                        self._brinks[scene] = brink
                    else:
                        results.proved_free["doomed"].add(scene)

    def _seek_doom(self, effort: int) -> None:
        """Make passes towards the brinks for as long as they find doom, and then ask exactly about the rest."""
        budget, doom, tuning = self._budget, self._doom, self._tuning
        assert doom is not None
        steps = tuning.question_steps * tuning.effort_factor**effort
        with budget.allowing(budget.left * tuning.descent_share):
            last_found = budget.spent
            while self._brinks and budget.spent < last_found + min(steps * len(self._brinks), tuning.descent_patience):
                known = len(doom.fallen)
                with budget.allowing(tuning.descent_steps_per_location * len(self._space.edges)):
                    doom.descend(self._brinks)
                self._record_doom(doom)
                last_found = budget.spent if len(doom.fallen) > known else last_found
        self._record_doom(doom)
        for scene in list(self._brinks):
            # Settling one scene may settle others.
            if scene not in self._brinks or scene in self._asked_exactly:
                continue
            question = None if effort else Question(self._brinks[scene], {})
            with budget.allowing(steps):
                question = doom.question(scene)
                self._asked_exactly.add(scene)
            if question is not None:
                self._open.pop(self._doom_questions.get(scene, question), None)
                self._doom_questions[scene] = question
                self._ask(question, partial(self._settle_doom, doom, scene))

    def _record_doom(self, doom: DoomCheck) -> None:
        for scene in [scene for scene in doom.fallen if scene in self._brinks]:
            self._results.witnesses["doomed"][scene] = self._walker.trace(doom.fallen[scene])
            del self._brinks[scene]
            self._open.pop(self._doom_questions.get(scene, Question({})), None)

    def _ask(self, question: Question, settle: Callable[[Question], None]) -> None:
        if self._walker.watch(question).is_open:
            self._open[question] = settle
        else:
            settle(question)

    def _explore(self) -> None:
        steps = self._tuning.exploring_steps_per_location * len(self._space.edges)
        with self._budget.allowing(self._budget.left * self._tuning.exploration_share):
            self._walker.explore(
                self._hope.surely, min(steps, self._tuning.max_exploring_steps + 4 * len(self._space.edges))
            )
        self._settle([question for question in self._open if not question.is_open])

    def _work(self, effort: int, questions: Iterable[Question]) -> None:
        of_doom = set(self._doom_questions.values())
        for question in list(questions):
            # Doom has its own beam search, in place of hill climbing.
            decide(self._walker, question, effort, None if question in of_doom else self._hope.surely)
            self._settle([question] if not question.is_open and question in self._open else [])

    def _settle(self, questions: Iterable[Question]) -> None:
        for question in questions:
            self._open.pop(question)(question)

    def _shortened(self, question: Question) -> Visit:
        assert question.witness is not None
        given, certain = self._space.diagrams.given, question.certain
        return self._walker.shortened(question.witness, lambda each: given(certain[each.location], each.state) == FULL)

    def _settle_dead_end(self, scene: str, question: Question) -> None:
        if question.refuted:
            self._results.proved_free["dead-end"].add(scene)
        elif scene not in self._results.witnesses["dead-end"]:
            self._results.witnesses["dead-end"][scene] = self._walker.trace(self._shortened(question))

    def _settle_doom(self, doom: DoomCheck, scene: str, question: Question) -> None:
        if question.refuted:
            self._results.proved_free["doomed"].add(scene)
            del self._brinks[scene]
        elif question.witness is not None:
            doom.fall(scene, question.witness)
            self._record_doom(doom)
            # A run that has come so near to doom in one scene will mostly do for those that follow.
            with self._budget.allowing(self._tuning.descent_patience / 4):
                for _ in range(self._tuning.passes_from_witness if self._brinks else 0):
                    doom.descend(self._brinks, question.witness)
            self._record_doom(doom)


def trace_to(space: StateSpace, ending: str) -> TraceNode | None:
    """Return a run that reaches an ending, or None if there is none or none is found."""
    walker = Walker(space, ProofResults(space.adventure))
    question = walker.watch(Question({at: FULL for at in space.edges if space.locations[at].ending == ending}))
    hope = outlook(space, {ending}, space.budget.left * space.tuning.hope_share)
    for effort in range(space.tuning.max_effort + 1):
        if question.is_open and ENTRY in hope.maybe:
            walker.explore(hope.surely, 4 * len(space.edges) * 2**effort)
            decide(walker, question, effort, hope.surely)
    return None if question.witness is None else walker.trace(walker.shortened(question.witness, lambda _: True))
