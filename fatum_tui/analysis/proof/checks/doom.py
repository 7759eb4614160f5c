"""The doom check: can one move take a run that could end well to a choice from which it can only fail?"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from math import inf

from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.proof.checks.causes import cause_of
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.solver import Solver
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Sets

_MOST_TRIES = 20


class DoomCheck:
    """Asks, for each scene, whether a run reaches a hopeful state from which one move is doomed in that scene.

    Unless the walker's space is the `whole` one, it only finds witnesses.
    """

    def __init__(self, walker: Walker, results: ProofResults, hope: Outlook, whole: bool = True) -> None:
        self._walker, self._results, self._hope = walker, results, hope
        self._space = space = walker.space
        self._whole = whole
        self._free = results.proved_free["doomed"] if whole else set()
        self._choosing: dict[str, list[int]] = defaultdict(list)
        for location in space.edges:
            if space.locations[location].chooses and hope.surely.get(location) != FULL:
                self._choosing[space.locations[location].scene].append(location)
        undecided = results.scenes_undecided("doomed")
        self._free.update(scene for scene in undecided if scene not in self._choosing)
        # The earliest come first, since a run that is nearly doomed there will mostly do for those that follow.
        scenes = [scene for scene in undecided if scene in self._choosing]
        self._open = dict.fromkeys(sorted(scenes, key=lambda scene: -space.region_of[self._choosing[scene][0]]))
        self._questions: dict[str, Solver] = {}
        self._fallen: dict[str, Visit] = {}

    @cached_property
    def _failing(self) -> Outlook | None:
        """Bounds on the states that can reach a failure, or None if every run is known to be able to end."""
        space = self._space
        if self._results.every_run_can_end():
            return None
        failing = Outlook(space, [ending.id for ending in space.adventure.endings.values() if ending.failure])
        failing.grow(space.budget.left * space.tuning.failure_share, space.tuning.max_hope_size)
        return failing

    @cached_property
    def _zone_of(self) -> dict[int, int]:
        """A number for each location, which it shares with those that the player can walk to and back for nothing."""
        space = self._space
        free = {at: [edge.head for edge in edges if space.is_free(edge)] for at, edges in space.edges.items()}
        free |= {at: [] for at in space.weighing}
        return {at: number for number, zone in enumerate(components(free, free, free)) for at in zone}

    def _can_be_undone(self, edge: FlowEdge) -> bool:
        """Whether an edge is a whole move that changes nothing, and the player can always walk back."""
        is_whole = self._space.locations[edge.head].pause is None
        return is_whole and not edge.command.writes and self._zone_of[edge.source] == self._zone_of[edge.head]

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        budget, tuning = self._space.budget, self._space.tuning
        steps = tuning.question_steps * tuning.effort_factor**effort
        for scene in self._each_open():
            if scene not in self._questions:
                is_exact = self._failing is None and self._hope.surely is self._hope.maybe
                with budget.allowing(3 * steps):
                    self._ask(scene, is_exact)
        for scene in (scene for scene in self._each_open() if scene in self._questions):
            self._questions[scene].work(effort)

    def _each_open(self) -> Iterator[str]:
        """Yield the open scenes, and settle after each those that the work on it has answered."""
        for scene in list(self._open):
            if scene in self._open and scene not in self._results.witnesses["doomed"]:
                yield scene
            self._settle()

    def _settle(self) -> None:
        for scene, solver in list(self._questions.items()):
            if not (question := solver.question).is_open:
                del self._questions[scene], self._open[scene]
                if question.witness is None:
                    self._free.add(scene)
                elif scene not in self._results.witnesses["doomed"]:
                    self._fall(scene, question.witness)

    def _ask(self, scene: str, is_exact: bool) -> None:
        possible = certain = self._brink(self._on_the_way(scene, upper=True), upper=True)
        if possible and not is_exact:
            certain = self._brink(self._on_the_way(scene, upper=False), upper=False)
        question = self._walker.watch(Question(possible, certain))
        self._questions[scene] = Solver(self._walker, question, self._hope.surely)

    def _doomed_in(self, scene: str, upper: bool) -> Sets:
        return {at: lost for at in self._choosing[scene] if (lost := self._lost(at, upper)) != EMPTY}

    def _lost(self, location: int, upper: bool) -> StateSet:
        """Bound the doomed states of a location."""
        space, diagrams = self._space, self._space.diagrams
        hope = self._hope.surely if upper else self._hope.maybe
        lost = diagrams.without(diagrams.complement(hope.get(location, EMPTY)), space.stuck(location, not upper))
        if self._failing is None:
            return lost
        return diagrams.both(lost, (self._failing.maybe if upper else self._failing.surely).get(location, EMPTY))

    def _is_doomed(self, visit: Visit) -> bool:
        at = visit.location
        return self._space.locations[at].chooses and self._walker.is_in({at: self._lost(at, upper=False)}, visit)

    def _on_the_way(self, scene: str, upper: bool) -> Sets:
        """Bound the doomed states of a scene, and the states in the middle of a move that can come to them."""
        space, sets = self._space, self._doomed_in(scene, upper)
        waiting = dict.fromkeys(sets)
        while waiting:
            del waiting[head := next(iter(waiting))]
            for source in dict.fromkeys([edge.source for edge in space.into[head]]):
                if space.locations[source].pause is not None:
                    new = space.moving(space.edges[source], sets, upper)
                    if new != sets.get(source, EMPTY):
                        sets[source], waiting[source] = new, None
        return sets

    def _brink(self, on_the_way: Sets, upper: bool) -> Sets:
        """Bound the hopeful states from which a move can set out that way."""
        space = self._space
        hope = self._hope.maybe if upper else self._hope.surely
        found: Sets = {}
        for source in dict.fromkeys([edge.source for head in on_the_way for edge in space.into[head]]):
            if source != ENTRY and space.locations[source].pause is None and source in hope:
                edges = [edge for edge in space.edges[source] if not self._can_be_undone(edge)]
                found[source] = space.moving(edges, on_the_way, upper, hope[source])
                if found[source] != EMPTY:
                    real = space.known(space.condition(source, space.graph.invariant(source)), upper=True)
                    found[source] = space.diagrams.both(found[source], real)
        return {source: each for source, each in found.items() if each != EMPTY}

    def _fall(self, scene: str, visit: Visit) -> None:
        """Make the move that dooms a witness of a scene's question."""
        walker, sets = self._walker, self._on_the_way(scene, upper=False)
        for _ in range(_MOST_TRIES):
            at: Visit | None = visit
            while at is not None:
                options = [each for each in walker.options(at) if each[0].head in sets and self._space.is_move(each[0])]
                tries = [walker.take(at, edge, dice, sets[edge.head]) for edge, dice in options]
                at = next(filter(None, tries), None)
                if at is not None and self._space.locations[at.location].chooses:
                    self._fallen[scene], self._results.witnesses["doomed"][scene] = at, walker.trace(at)
                    walker.best[visit.location].append(visit)
                    return

    def explain(self) -> None:
        """Find the cause of each doomed run that has none, and shorten the first of each cause, which is reported.

        It has steps of its own, so that no finding goes without.
        """
        results, witnesses = self._results, self._results.witnesses["doomed"]
        # The budget may have run out just after a question was answered.
        with self._space.budget.beyond(self._space.tuning.cause_steps):
            self._settle()
        explained = {cause.slots[:1] for cause in results.causes.values() if cause.slots}
        scenes = [
            scene for scene in witnesses if scene not in results.causes and (self._whole or scene in self._fallen)
        ]
        for scene in sorted(scenes, key=lambda each: len(witnesses[each].run())):
            cause = cause_of(self._walker, self._hope.surely, witnesses[scene].state)
            if scene in self._fallen and not results.exhaustive and cause.slots[:1] not in explained:
                with self._space.budget.beyond(inf):
                    witnesses[scene] = self._walker.trace(self._shortened(self._fallen[scene]))
                cause = cause_of(self._walker, self._hope.surely, witnesses[scene].state)
                explained.update(filter(None, [cause.slots[:1]]))
            results.causes[scene] = cause

    def _shortened(self, fallen: Visit) -> Visit:
        """Return a shorter run that is doomed by the same last move."""
        walker, locations, steps = self._walker, self._space.locations, fallen.steps(since=self._walker.start)
        start = max(n for n, (edge, _) in enumerate(steps) if locations[edge.source].pause is None)
        last_move, found = steps[start:], [fallen]

        def will_do(visit: Visit) -> bool:
            end = walker.replayed(visit, last_move)
            if end and self._is_doomed(end) and walker.is_in(self._hope.surely, visit):
                found.append(end)
            return found[-1] is end

        walker.shortened(walker.along(steps[:start])[-1], will_do)
        return found[-1]
