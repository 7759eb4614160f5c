"""Best-first search for a real run, guided by distances in an abstract graph and by novelty.

It prefers nodes near the goal, and penalises those that it has often tried. At each node it prefers a state with a
fact that no state there had before: that is what finds the lever that the abstract graph does not track.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode
from fatum_tui.engine.state import State
from fatum_tui.model.terms import BILLION

# The novelty classes: how a state compares with those already met at its node.
_PROMISING, _POOREST, _NEW, _FAMILIAR = range(4)


class _Bucket(NamedTuple):
    """The key of a queue of states that are alike in estimated distance, abstract node and novelty."""

    estimate: int
    node: int
    novelty_class: int


class GuidedSearch:
    """One search. `nearest` is the abstract node closest to the goal that a real state has reached.

    `distance` has the nodes worth entering, and `priority` ranks a distance together with the penalty for earlier
    tries. At the nodes in `to_fill`, the room left in the inventory counts as distance too.
    """

    def __init__(
        self,
        novelty: NoveltyFilter,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        to_fill: Container[int] = (),
        priority: Callable[[int, int], int] = int.__add__,
    ) -> None:
        self._novelty, self._graph, self._distance, self._priority = novelty, graph, distance, priority
        self._to_fill = to_fill
        self._tracked = [(slot, *novelty.windows[slot]) for slot in graph.slots if slot in novelty.windows]
        self._seen: set[State] = set()
        self._facts: dict[tuple[int, ...], int] = {}
        self._all_facts = 0
        self._scores: dict[tuple[int, ...], tuple[int, int]] = {}
        self._waiting: dict[_Bucket, list[tuple[tuple[int, ...], SearchNode]]] = {}
        self._tries: Counter[_Bucket] = Counter()
        self._queue: list[tuple[int, _Bucket]] = []
        self._values: set[tuple[int, int]] = set()
        self.nearest: int | None = None
        self._best_estimate = 0
        # How many states have been tried since the search last got anywhere.
        self.stalled = 0

    def estimate(self, candidate: SearchNode, node: int) -> int:
        """Return the estimated distance from a state to the goal."""
        spare = max(self._novelty.max_room - 1 - candidate.room, 0) if node in self._to_fill else 0
        return self._distance[node] + spare * len(self._novelty.invariants.depth)

    def start_from(self, candidates: Iterable[SearchNode]) -> Iterator[tuple[SearchNode, int]]:
        """Queue each state that is new and worth trying, and yield it with its abstract node."""
        for candidate in candidates:
            node = self._graph.node_of(candidate.location, candidate.trace.state.numbers)
            if node in self._distance and candidate.trace.state not in self._seen:
                assert node is not None
                self._seen.add(candidate.trace.state)
                self._add(candidate, node)
                yield candidate, node

    def expand(self, stall_limit: int, max_states: int) -> Iterator[tuple[SearchNode, int]]:
        """Expand queued states and yield their new successors, until the search stalls or has too many states."""
        while self._queue and self.stalled < stall_limit and len(self._seen) < max_states:
            _, bucket = heappop(self._queue)
            waiting = self._waiting[bucket]
            _, candidate = heappop(waiting)
            self._tries[bucket] += 1
            if waiting:
                self._enqueue(bucket)
            self.stalled += 1
            yield from self.start_from(self._novelty.after(candidate))

    def _add(self, candidate: SearchNode, node: int) -> None:
        """Classify a state by its novelty, and queue it."""
        state = candidate.trace.state
        numbers = state.numbers
        values = [(slot, min(max(numbers[slot], low), high)) for slot, low, high in self._tracked]
        estimate = self.estimate(candidate, node)
        if self.nearest is None or estimate < self._best_estimate:
            self.nearest, self._best_estimate, self.stalled = node, estimate, 0
        if not self._values.issuperset(values):
            self._values.update(values)
            self.stalled = 0
        if state.ending is not None:
            return
        score = self._novelty.successors.combat_score(state)[0] - self._novelty.tuning.wealth_weight * candidate.wealth
        part = (node, estimate, *[value for _, value in values])
        new = candidate.facts & ~self._facts.get(part, 0)
        best, worst = self._scores.get(part, (score + 1, score))
        self._scores[part] = (min(best, score), max(worst, score))
        self._facts[part] = self._facts.get(part, 0) | new
        if candidate.facts & self._novelty.counter_facts & ~self._all_facts:
            # A counter has got further than ever: keep at it.
            novelty_class, score = _PROMISING, -BILLION
            self._tries[_Bucket(estimate, node, novelty_class)] = 0
        elif score < best or new & self._novelty.flag_facts:
            novelty_class = _PROMISING
        elif score > worst:
            novelty_class, score = _POOREST, -score
        else:
            novelty_class = _NEW if new else _FAMILIAR
        self._all_facts |= candidate.facts
        bucket = _Bucket(estimate, node, novelty_class)
        waiting = self._waiting.setdefault(bucket, [])
        heappush(waiting, ((score, numbers.count(0), -len(self._seen)), candidate))
        if len(waiting) == 1:
            self._enqueue(bucket)

    def _enqueue(self, bucket: _Bucket) -> None:
        tries = self._tries[bucket]
        penalty = (tries // 4, 1 + tries // 3, 2 + tries, 6 + 2 * tries)[bucket.novelty_class]
        heappush(self._queue, (self._priority(bucket.estimate, penalty), bucket))
