"""Settle whether a run reaches some states, by working back from them until a known state is met or nothing is left.

At first most variables are left out, which gives an upper bound. If that meets no run, none gets there. If it meets
one, that run is led on through the sets, and where it sticks shows which variables to track next. This is
counterexample-guided abstraction refinement.
"""

from bisect import bisect_left
from collections import Counter

from fatum_tui.analysis.proof.program.expressions import as_set, members, reads_of
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.climbing import climb
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets


def decide(walker: Walker, question: Question, effort: int, hope: Sets | None) -> None:
    """Work on a watched question for as long as the level of `effort` allows."""
    if not question.is_open:
        return
    space, tuning = walker.space, walker.space.tuning
    everything = space.variables.of_state
    steps = tuning.question_steps * tuning.effort_factor**effort
    for each in question.possible.values():
        narrow = [slot for slot, (low, high) in space.diagrams.spans(each).items() if high - low <= tuning.wide_range]
        question.tracked |= as_set(narrow) & everything & ~space.variables.volatile
    if not effort:
        # Where a flag is given only to those who have another, that one will be needed too.
        for slot in members(question.tracked):
            for edge in space.movers.get((slot, True), ()):
                question.tracked |= reads_of(edge.command.updates[slot]) & everything & ~space.variables.volatile
    # Most questions are settled a few steps back, where there is no need to leave anything out.
    with space.budget.allowing(steps / 10):
        _attempt(walker, question, everything, upper=True)
    if question.is_open and question.certain and effort and hope is not None:
        with space.budget.allowing(steps):
            while question.is_open:
                climb(walker, question, hope)
    with space.budget.allowing(steps / 2 + tuning.question_steps_per_location * len(space.edges) * 2**effort):
        while question.is_open:
            needed = _attempt(walker, question, question.tracked, upper=True) & ~question.tracked
            if question.is_open and question.tracked == everything:
                _attempt(walker, question, everything, upper=False)
                return
            question.tracked |= needed or everything


def _attempt(walker: Walker, question: Question, tracked: int, upper: bool) -> int:
    """Search back with only some variables. Returns those that a run was found to stick on, if that settles nothing."""
    space = walker.space
    doubtful = question.certain is not question.possible and any(
        any(walker.within(location, each)) for location, each in question.possible.items()
    )
    goal = question.certain if doubtful or not upper else question.possible
    hidden = space.variables.of_state & ~tracked
    # A search that ran out of steps goes on from where it was.
    key = (hidden, upper, goal is question.possible)
    search = question.searches.get(key)
    if search is None:
        coarse = {location: space.known(each, upper, hidden) for location, each in goal.items()}
        search = question.searches[key] = BackwardSearch(space, coarse, upper, hidden)
    met: list[Visit] = []

    def stops(location: int) -> bool:
        met.extend(walker.within(location, search.sets[location]))
        return bool(met)

    if not any(map(stops, list(search.sets))):
        search.run(stops)
    if met and search.history[met[0].location][-1][0]:
        search.finish_scene(met[0].location)
    del question.searches[key]
    if not met:
        question.refuted = upper and goal is question.possible
        return 0
    pursuit = _Pursuit(walker, search)
    starts = sorted(walker.rng.sample(met, min(len(met), 12)), key=pursuit.rank)[:2]
    furthest = min((pursuit.follow(visit, question) for visit in starts), key=pursuit.rank)
    if pursuit.rank(furthest) == 0:
        return space.diagrams.tested(goal[furthest.location], furthest.state)
    return pursuit.obstacles(furthest) if question.is_open else 0


class _Pursuit:
    """Leads a run through the sets of a backward search, towards those that it found first."""

    def __init__(self, walker: Walker, search: BackwardSearch) -> None:
        self._walker, self._search, self._space = walker, search, walker.space
        self._diagrams = search.diagrams

    def rank(self, visit: Visit) -> int:
        """Return the time at which the search took in a state. The goal's is 0."""
        history = self._search.history[visit.location]
        return history[bisect_left(history, FULL, key=lambda each: self._diagrams.given(each[1], visit.state))][0]

    def _earlier(self, edge: FlowEdge, time: int) -> StateSet:
        history = self._search.history.get(edge.head, [])
        position = bisect_left(history, time, key=lambda each: each[0])
        return history[position - 1][1] if position else EMPTY

    def follow(self, visit: Visit, question: Question) -> Visit:
        """Lead a run on until it answers the question or makes no more headway, and return the furthest it got."""
        walker = self._walker
        furthest, best, stalled = visit, (self.rank(visit), self._walker.danger(visit)), 0
        taken: Counter[FlowEdge] = Counter()
        while question.is_open and best[0] > 0 and stalled < self._space.tuning.stall_limit:
            options, rank = walker.options(visit), self.rank(visit)
            targets = [self._earlier(edge, rank) for edge, _ in options]
            onward = self._successors(visit, options, targets)
            if onward:
                visit = min(onward, key=lambda after: (self.rank(after), self._walker.danger(after)))
            else:
                onward = self._successors(
                    visit, options, [self._search.sets.get(edge.head, EMPTY) for edge, _ in options]
                )
                if not onward:
                    break
                danger = self._walker.danger(visit)
                visit = min(
                    onward,
                    key=lambda after: (
                        taken[after.trail[0]] + walker.rng.random() + 5 * (self._walker.danger(after) - danger)  # type: ignore[index]
                    ),
                )
                taken[visit.trail[0]] += 1  # type: ignore[index]
            walker.record(visit)
            stalled += 1
            if (score := (self.rank(visit), self._walker.danger(visit))) < best:
                furthest, best, stalled = visit, score, 0
        walker.record(furthest, keep=True)
        return furthest

    def _successors(
        self, visit: Visit, options: list[tuple[FlowEdge, StateSet]], targets: list[StateSet]
    ) -> list[Visit]:
        tries = [(*option, target) for option, target in zip(options, targets, strict=True) if target != EMPTY]
        return [after for each in tries if (after := self._walker.take(visit, *each))]

    def obstacles(self, visit: Visit) -> int:
        """Return the hidden variables that keep a state from an edge that the search thought it could take."""
        space, diagrams, hidden = self._space, self._diagrams, self._search.hidden
        rank = self.rank(visit)
        for edge in space.edges[visit.location]:
            target = self._earlier(edge, rank)
            if diagrams.given(space.preimage(edge, target, True, hidden), visit.state) == EMPTY:
                continue
            guard, landing = space.guard(visit.location, edge.command), space.landing(edge, target)
            failing = [each for each in (guard, landing) if diagrams.given(each, visit.state) == EMPTY]
            tested = 0
            for each in failing[:1] or (guard, landing):
                tested |= diagrams.tested(each, visit.state)
            if tested & hidden:
                return tested
        return reads_of(space.graph.overloaded) if visit.location in space.weighing else 0
