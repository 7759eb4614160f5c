"""Settle whether a run reaches some states, by working back from them until a known state is met or nothing is left.

At first most variables are left out, which gives an upper bound. If that meets no run, none gets there. If it meets
one, that run is led on through the sets, and where it sticks shows which variables to track next. This is
counterexample-guided abstraction refinement.
"""

from bisect import bisect_left
from collections import Counter
from heapq import heappop, heappush
from itertools import count

from fatum_tui.analysis.proof.program.expressions import as_set, members, reads_of
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.guided import GuidedSearch
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import StateSpace

_TRIES_PER_LOCATION = 6


def decide(walker: Walker, question: Question, effort: int, guide: GuidedSearch | None = None) -> None:
    """Work on a watched question for as long as the level of `effort` allows. A `guide` has the first try."""
    space, budget, tuning = walker.space, walker.space.budget, walker.space.tuning
    everything = space.variables.of_state
    steps = tuning.question_steps * tuning.effort_factor**effort
    end = budget.spent + steps * tuning.guided_share
    while guide and question.is_open and question.certain and budget.spent < end:
        guide.run(max(steps, tuning.pass_steps))
    if not question.is_open:
        return
    if guide is None:
        question.tracked |= _flags_in(space, question)
    elif not question.tracked:
        question.tracked = as_set(slot for slot, _ in guide.missed.most_common(1))
    # Most questions are settled a few steps back, where there is no need to leave anything out.
    with budget.allowing(steps / 10):
        _attempt(walker, question, everything, upper=True)
    with budget.allowing(steps / 2 + tuning.question_steps_per_location * len(space.edges) * 2**effort):
        while question.is_open:
            needed = _attempt(walker, question, question.tracked, upper=True) & ~question.tracked
            if question.is_open and question.tracked == everything:
                _attempt(walker, question, everything, upper=False)
                return
            question.tracked |= needed or everything


def _flags_in(space: StateSpace, question: Question) -> int:
    """Return the flags and small counters that a question reads, and any that one of those is given for."""
    steady, spans = (
        space.variables.of_state & ~space.variables.volatile,
        space.diagrams.spans(*question.possible.values()),
    )
    found = as_set(slot for slot, (low, high) in spans.items() if high - low <= space.tuning.wide_range) & steady
    for slot in members(found):
        for edge in space.movers.get((slot, True), ()):
            found |= reads_of(edge.command.updates[slot]) & steady
    return found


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
    furthest = pursuit.follow(walker.rng.sample(met, min(len(met), 12)), question)
    if not question.is_open:
        return 0
    return pursuit.obstacles(furthest) if pursuit.rank(furthest) else pursuit.blamed(furthest, goal[furthest.location])


class _Pursuit:
    """Leads a run through the sets of a backward search, towards those that it found first."""

    def __init__(self, walker: Walker, search: BackwardSearch) -> None:
        self._walker, self._search, self._space = walker, search, walker.space
        self._diagrams, self._patience = search.diagrams, walker.space.tuning.stall_limit

    def rank(self, visit: Visit) -> int:
        """Return the time at which the search took in a state. The goal's is 0."""
        history = self._search.history[visit.location]
        return history[bisect_left(history, FULL, key=lambda each: self._diagrams.given(each[1], visit.state))][0]

    def _earlier(self, edge: FlowEdge, time: int) -> StateSet:
        history = self._search.history.get(edge.head, [])
        position = bisect_left(history, time, key=lambda each: each[0])
        return history[position - 1][1] if position else EMPTY

    def follow(self, starts: list[Visit], question: Question) -> Visit:
        """Lead runs on, best first, until one answers the question or they make no headway. Returns the furthest."""
        walker, sets, order = self._walker, self._search.sets, count(0, -1)
        waiting = sorted((self.rank(visit), walker.danger(visit), next(order), visit) for visit in starts)
        best, patience = waiting[0], self._patience
        seen: set[tuple[int, object]] = set()
        tries: Counter[int] = Counter()
        while waiting and patience and question.is_open and best[0] > 0:
            rank, _, _, visit = entry = heappop(waiting)
            if entry[:2] < best[:2]:
                best, patience = entry, self._patience
                tries.clear()
            tries[visit.location] += 1
            if tries[visit.location] > _TRIES_PER_LOCATION:
                continue
            patience -= 1
            for edge, dice in walker.options(visit):
                targets = dict.fromkeys((self._earlier(edge, rank), sets.get(edge.head, EMPTY)))
                after = next(filter(None, (walker.take(visit, edge, dice, each) for each in targets if each)), None)
                if after and after[:2] not in seen:
                    seen.add(after[:2])
                    walker.record(after)
                    heappush(waiting, (self.rank(after), walker.danger(after), next(order), after))
        walker.record(best[3], keep=True)
        walker.best[best[3].location].append(best[3])
        return best[3]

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
                tested |= self.blamed(visit, each)
            if tested & hidden:
                return tested
        return reads_of(space.graph.overloaded) if visit.location in space.weighing else 0

    def blamed(self, visit: Visit, diagram: StateSet) -> int:
        """Return the fewest hidden variables that keep a state out of a set or, failing that, all that it is asked."""
        hidden = self._search.hidden
        _, changes = self._space.nearest(
            visit.location, diagram, visit.state, lambda each: hidden >> each.slot & 1 or None
        )
        return as_set(each.slot for each in changes) if changes else self._diagrams.tested(diagram, visit.state)
