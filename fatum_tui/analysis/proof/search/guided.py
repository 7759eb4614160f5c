"""Looking for a real run, with a projection for a map.

The search prefers nodes near the goal, tires of those it has often tried, and at each one prefers a state that has
something which no state there had before: that is what finds the lever that the projection knows nothing of.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.search.novelty import NoveltyFilter, SearchNode
from fatum_tui.engine.state import State
from fatum_tui.model.terms import BILLION

# In an enemy's health: a quick win is not worth what it burns.
_WORTH = 3
# How a state stands among those met at its node.
_STRIKING, _POOREST, _NEW, _FAMILIAR = range(4)


class _Frontier(NamedTuple):
    """States wait their turn with others that are alike in these ways."""

    remoteness: int
    node: int
    standing: int


class GuidedSearch:
    """`distance` has the nodes worth entering, and `urgency` ranks a distance that was tried so many times.

    At the nodes in `to_fill`, the room left in the pack counts as distance too.
    """

    def __init__(
        self,
        scout: NoveltyFilter,
        graph: AbstractGraph,
        distance: Mapping[int, int],
        to_fill: Container[int] = (),
        urgency: Callable[[int, int], int] = int.__add__,
    ) -> None:
        self._scout, self._graph, self._distance, self._urgency = scout, graph, distance, urgency
        self._to_fill = to_fill
        self._followed = [(slot, *scout.windows[slot]) for slot in graph.slots if slot in scout.windows]
        self._seen: set[State] = set()
        self._facts: dict[tuple[int, ...], int] = {}
        self._all_facts = 0
        self._scores: dict[tuple[int, ...], tuple[int, int]] = {}
        self._waiting: dict[_Frontier, list[tuple[tuple[int, ...], SearchNode]]] = {}
        self._tries: Counter[_Frontier] = Counter()
        self._queue: list[tuple[int, _Frontier]] = []
        self._values: set[tuple[int, int]] = set()
        self.nearest: int | None = None
        self._least_remoteness = 0
        # How many states have been tried since the search last got anywhere.
        self.stalled = 0

    def remoteness(self, find: SearchNode, node: int) -> int:
        spare = max(self._scout.most_room - 1 - find.room, 0) if node in self._to_fill else 0
        return self._distance[node] + spare * len(self._scout.survey.depth)

    def start_from(self, finds: Iterable[SearchNode]) -> Iterator[tuple[SearchNode, int]]:
        """Gives each new state that is worth trying, with its node."""
        for find in finds:
            node = self._graph.node_of(find.place, find.visit.state.numbers)
            if node in self._distance and find.visit.state not in self._seen:
                assert node is not None
                self._seen.add(find.visit.state)
                self._add(find, node)
                yield find, node

    def go_on(self, patience: int, most_states: int) -> Iterator[tuple[SearchNode, int]]:
        while self._queue and self.stalled < patience and len(self._seen) < most_states:
            _, line = heappop(self._queue)
            waiting = self._waiting[line]
            _, find = heappop(waiting)
            self._tries[line] += 1
            if waiting:
                self._enqueue(line)
            self.stalled += 1
            yield from self.start_from(self._scout.after(find))

    def _add(self, find: SearchNode, node: int) -> None:
        state = find.visit.state
        numbers = state.numbers
        values = [(slot, min(max(numbers[slot], low), high)) for slot, low, high in self._followed]
        remoteness = self.remoteness(find, node)
        if self.nearest is None or remoteness < self._least_remoteness:
            self.nearest, self._least_remoteness, self.stalled = node, remoteness, 0
        if not self._values.issuperset(values):
            self._values.update(values)
            self.stalled = 0
        if state.ending is not None:
            return
        score = self._scout.player.fortune(state)[0] - _WORTH * find.wealth
        part = (node, remoteness, *[value for _, value in values])
        new = find.facts & ~self._facts.get(part, 0)
        best, worst = self._scores.get(part, (score + 1, score))
        self._scores[part] = (min(best, score), max(worst, score))
        self._facts[part] = self._facts.get(part, 0) | new
        if find.facts & self._scout.counting & ~self._all_facts:
            # A counter has got further than ever: keep at it.
            standing, score = _STRIKING, -BILLION
            self._tries[_Frontier(remoteness, node, standing)] = 0
        elif score < best or new & self._scout.striking:
            standing = _STRIKING
        elif score > worst:
            standing, score = _POOREST, -score
        else:
            standing = _NEW if new else _FAMILIAR
        self._all_facts |= find.facts
        line = _Frontier(remoteness, node, standing)
        waiting = self._waiting.setdefault(line, [])
        heappush(waiting, ((score, numbers.count(0), -len(self._seen)), find))
        if len(waiting) == 1:
            self._enqueue(line)

    def _enqueue(self, line: _Frontier) -> None:
        tries = self._tries[line]
        weariness = (tries // 4, 1 + tries // 3, 2 + tries, 6 + 2 * tries)[line.standing]
        heappush(self._queue, (self._urgency(line.remoteness, weariness), line))
