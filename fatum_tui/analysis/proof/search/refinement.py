"""Counterexample-guided abstraction refinement: work back from some states until a run is met or nothing is left.

Most variables may be left out, which gives an upper bound. If that meets no run, none gets there. If it meets one,
that run is led on through the sets, and where it sticks shows which variables to track next.
"""

from bisect import bisect_left
from collections import Counter
from heapq import heappop, heappush
from itertools import count

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, reads_of
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.boxes import nearest
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch

_MOST_STARTS, _TRIES_PER_LOCATION = 12, 6


class Refinement:
    """Works back from a question, at first with only the `tracked` variables. What it refutes, the walker keeps."""

    def __init__(self, walker: Walker, question: Question, tracked: int) -> None:
        self._walker, self.question = walker, walker.watch(question)
        self._search = BackwardSearch(walker.space, question.possible, True, walker.space.variables.of_state & ~tracked)
        self.is_over = False

    def work(self) -> None:
        """Go on from where the work last ran out of steps."""
        walker, question = self._walker, self.question
        while question.is_open and (met := self._met()):
            search = self._search
            if search.history[met[0].location][-1][0]:
                search.finish_scene(met[0].location)
            pursuit = _Pursuit(walker, search)
            furthest = pursuit.follow(walker.rng.sample(met, min(len(met), _MOST_STARTS)), question)
            if not (search.hidden and question.is_open):
                break
            needed = pursuit.obstacles(furthest) & search.hidden or search.hidden
            self._search = BackwardSearch(walker.space, question.possible, True, search.hidden & ~needed)
        self.is_over = True

    def _met(self) -> list[Visit]:
        """Search until some known states are met, and return those. If none is, no run reaches any of the sets."""
        met, search = list[Visit](), self._search

        def stops(location: int) -> bool:
            met.extend(self._walker.within(location, search.sets[location]))
            return bool(met)

        if not any(map(stops, list(search.sets))):
            search.run(stops)
        if not met:
            self._walker.unreachable.append(search.sets)
            self.question.rule_out(search.sets, search.diagrams)
        return met


class _Pursuit:
    """Leads a run through the sets of a backward search, towards those that it found first."""

    def __init__(self, walker: Walker, search: BackwardSearch) -> None:
        self._walker, self._search, self._space = walker, search, walker.space
        self._diagrams, self._patience = search.diagrams, walker.space.tuning.stall_limit

    def _rank(self, visit: Visit) -> int:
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
        waiting = sorted((self._rank(visit), walker.danger(visit), next(order), visit) for visit in starts)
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
                    heappush(waiting, (self._rank(after), walker.danger(after), next(order), after))
        walker.record(best[3], keep=True)
        walker.best[best[3].location].append(best[3])
        return best[3]

    def obstacles(self, visit: Visit) -> int:
        """Return the hidden variables that keep a state from an edge that the search thought it could take."""
        space, diagrams, hidden = self._space, self._diagrams, self._search.hidden
        rank = self._rank(visit)
        for edge in space.edges[visit.location]:
            target = self._earlier(edge, rank)
            if diagrams.given(space.preimage(edge, target, True, hidden), visit.state) == EMPTY:
                continue
            guard, landing = space.guard(visit.location, edge.command), space.landing(edge, target)
            failing = [each for each in (guard, landing) if diagrams.given(each, visit.state) == EMPTY]
            tested = 0
            for each in failing[:1] or (guard, landing):
                tested |= self._blamed(visit, each)
            if tested & hidden:
                return tested
        return reads_of(space.graph.overloaded) if visit.location in space.weighing else 0

    def _blamed(self, visit: Visit, diagram: StateSet) -> int:
        """Return the fewest hidden variables that keep a state out of a set or, failing that, all that it is asked."""
        hidden = self._search.hidden
        _, changes = nearest(self._space, diagram, visit.state, lambda each: hidden >> each.slot & 1 or None)
        return as_set(each.slot for each in changes) if changes else self._diagrams.tested(diagram, visit.state)
