"""Settle whether a run reaches some states, by three methods that take turns and learn from each other."""

from collections import defaultdict
from math import inf

from fatum_tui.analysis.proof.program.expressions import as_set, members, reads_of
from fatum_tui.analysis.proof.search.guided import GuidedSearch
from fatum_tui.analysis.proof.search.refinement import Refinement
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.boxes import box_near, states_in
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


def _flags_in(space: StateSpace, sets: Sets) -> int:
    """Return the flags and small counters that some sets read, and any that one of those is given for."""
    steady, spans = space.variables.of_state & ~space.variables.volatile, space.diagrams.spans(*sets.values())
    found = as_set(slot for slot, (low, high) in spans.items() if high - low <= space.tuning.wide_range) & steady
    for slot in members(found):
        for edge in space.movers.get((slot, True), ()):
            found |= reads_of(edge.command.updates[slot]) & steady
    return found


class Solver:
    """Works on one watched question.

    Most are settled by working back a few steps. A guided search finds most other witnesses; it keeps within `hope`,
    if that is given. What it cannot reach shows a small part of the question, which is quick to settle by refinement.
    """

    def __init__(self, walker: Walker, question: Question, hope: Sets | None = None) -> None:
        self._walker, self._space, self.question = walker, walker.space, question
        self._guide, self._hope = GuidedSearch(walker, hope, question), hope
        self._whole: Refinement | None = None
        self._part: Refinement | None = None
        self._spent = {self._work_back: 0.0, self._search: 0.0, self._refine: 0.0}
        tuning = walker.space.tuning
        self._shares = dict(zip(self._spent, tuning.shares if hope is None else tuning.doom_shares, strict=True))
        self._lemmas_used = 0
        # The runs that answered parts of the question, so that none is asked twice.
        self._witnesses: dict[int, list[Visit]] = defaultdict(list)

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        budget, tuning = self._space.budget, self._space.tuning
        end = budget.spent + tuning.question_steps * tuning.effort_factor**effort
        end += tuning.question_steps_per_location * len(self._space.edges) * 2**effort
        while self.question.is_open and budget.spent < end and (goal := self._goal()):
            is_guided = self.question.certain and (effort or self._hope is not None)
            methods = [each for each in self._spent if is_guided or each != self._search]
            method, start = min(methods, key=lambda each: self._spent[each] / self._shares[each]), budget.spent
            with budget.allowing(inf if method == self._search else tuning.turn_steps + self._spent[method]):
                method(goal)
            self._spent[method] += max(budget.spent - start, tuning.turn_steps / 5)

    def _goal(self) -> Sets:
        """Return the states to work on: those that may be meant or, if a run reaches one, those that surely are."""
        walker, question = self._walker, self.question
        for unreachable in walker.unreachable[self._lemmas_used :]:
            question.rule_out(unreachable, self._space.diagrams)
            self._lemmas_used += 1
        is_exact = question.certain is question.possible
        is_met = not is_exact and any(any(walker.within(*each)) for each in question.possible.items())
        return question.certain if is_met else question.possible

    def _search(self, _: Sets) -> None:
        self._guide.run(self._space.tuning.pass_steps + self._spent[self._search] / 10)

    def _work_back(self, goal: Sets) -> None:
        if self._whole is None or self._whole.is_over:
            self._whole = Refinement(self._walker, Question(goal), self._space.variables.of_state)
        self._whole.work()

    def _refine(self, goal: Sets) -> None:
        if self._part is None and self._hope is None:
            flags = _flags_in(self._space, goal)
            self._part = Refinement(self._walker, Question(self._projected(goal, flags)), flags)
        if self._part is None or self._part.is_over:
            self._part = self._part_of(goal)
        self._part.work()
        if witness := self._part.question.witness:
            self._guide.nearest = witness
            self._witnesses[witness.location].append(witness)

    def _part_of(self, goal: Sets) -> Refinement:
        """Ask only about a few numbers, of all the states at one location or of one box among them."""
        walker, space, guide = self._walker, self._space, self._guide
        location = guide.goal if guide.goal in goal else walker.rng.choice(list(goal))
        known, guide.goal = self._known(location, FULL), None
        core = self._core(location, goal[location], known) if walker.rng.random() < 0.5 else EMPTY
        if core == EMPTY or space.diagrams.support[core].bit_count() > space.tuning.max_core_size:
            weights = {slot: 1 + walker.rng.random() for slot in space.diagrams.spans(goal[location])}
            guess = guide.nearest or walker.rng.choice(known or [walker.start])
            box = box_near(space, location, goal[location], [guess.state], weights)[1]
            core = self._core(location, states_in(space, location, box), known)
        tracked = space.diagrams.support[core]
        unmet = {at: each for at, each in self._projected(goal, tracked).items() if not self._known(at, each)}
        return Refinement(walker, Question({location: core} | unmet), tracked)

    def _known(self, location: int, diagram: StateSet) -> list[Visit]:
        own = [each for each in self._witnesses[location] if self._walker.is_in({location: diagram}, each)]
        return [*own, *self._walker.within(location, diagram)]

    def _projected(self, sets: Sets, kept: int) -> Sets:
        return {at: self._space.known(each, True, self._space.variables.of_state & ~kept) for at, each in sets.items()}

    def _core(self, location: int, diagram: StateSet, known: list[Visit]) -> StateSet:
        """Leave numbers out of a set for as long as no known state is in it. Flags are left out last."""
        space, diagrams, bounds = self._space, self._space.diagrams, self._space.bounds_at[location]

        def rank(slot: int) -> tuple[int, int, float]:
            return -(space.variables.volatile >> slot & 1), bounds[slot][0] - bounds[slot][1], self._walker.rng.random()

        for slot in sorted(members(diagrams.support[diagram]), key=rank):
            wider = diagrams.quantify(diagram, 1 << slot, diagrams.either)
            space.budget.spend(1 + len(known) / 12)
            if all(diagrams.given(wider, each.state) == EMPTY for each in known):
                diagram = wider
        return diagram
