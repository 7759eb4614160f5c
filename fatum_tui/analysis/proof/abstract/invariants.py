"""For each place, a range for every number that no run ever leaves."""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from itertools import compress, count
from operator import ne
from typing import TypeAlias

from fatum_tui.analysis.core.graphs import distances, reversed_edges
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, Interval
from fatum_tui.analysis.proof.abstract.locations import BEGINNING, ControlFlowGraph
from fatum_tui.analysis.proof.abstract.summaries import Summary
from fatum_tui.model.terms import BILLION

Bounds: TypeAlias = tuple[Interval, ...]

# A range that a loop has stretched so often is widened at once to the next number that matters.
_WIDEN_AFTER = 2


class IntervalAnalysis:
    """`boxes` has every place that a run may reach, and `summaries` its moves, under those ranges.

    `live` has, for each place, a bit for each slot that may still be touched from there on.
    """

    def __init__(self, atlas: ControlFlowGraph) -> None:
        self.atlas = atlas
        self.adventure = adventure = atlas.adventure
        self.budget = atlas.summariser.budget
        self.boxes: dict[int, Bounds] = {BEGINNING: ((0, 0),) * (len(adventure.numbers) + adventure.enemy_slots)}
        self.summaries: dict[int, list[Summary]] = {}
        self._stretched: Counter[tuple[int, int]] = Counter()
        self._spread()
        self.onward: list[list[int]] = [[] for _ in atlas.places]
        for place, summaries in self.summaries.items():
            self.onward[place] = sorted({leaf.result for summary in summaries for leaf in summary.leaves} - {ABSENT})
        self.backward = reversed_edges(self.onward)
        self.depth = distances([BEGINNING], self.onward)
        self.spans: list[Interval] = []
        for column in zip(*self.boxes.values(), strict=True):
            seen = set(column)
            self.spans.append((min(seen)[0], max(high for _, high in seen)))
        self.live = self._liveness()

    def _spread(self) -> None:
        """In sweeps: what comes back round a loop waits for the next, so that all the news travels together."""
        waiting = {BEGINNING}
        while waiting:
            sweep = sorted(waiting)
            while sweep:
                place = heappop(sweep)
                waiting.remove(place)
                for onward, box in self._arrivals(place).items():
                    if self._merge(onward, box, loops=onward <= place) and onward not in waiting:
                        waiting.add(onward)
                        if onward > place:
                            heappush(sweep, onward)

    def _arrivals(self, place: int) -> dict[int, Bounds]:
        box = self.boxes[place]
        moves = range(len(self.atlas.moves(place)))
        summaries = self.summaries[place] = [self.atlas.summary(place, move, box.__getitem__) for move in moves]
        ways: Counter[int] = Counter()
        changes: dict[int, dict[int, list[Interval]]] = defaultdict(lambda: defaultdict(list))
        for summary in summaries:
            for leaf in summary.leaves:
                ways[leaf.result] += 1
                for slot, low, high, _, _ in leaf.shifts:
                    changes[leaf.result][slot].append((low, high))
        del ways[ABSENT]
        self.budget.spend(len(ways) * (0.2 + len(box) / 800) + ways.total() / 20)
        arrivals = dict.fromkeys(ways, box)
        for onward, by_slot in changes.items():
            changed = list(box)
            for slot, spans in by_slot.items():
                spans += [box[slot]] * (len(spans) < ways[onward])
                changed[slot] = (min(spans)[0], max(high for _, high in spans))
            arrivals[onward] = tuple(changed)
        return arrivals

    def _merge(self, place: int, box: Bounds, loops: bool) -> bool:
        """Whether the place's ranges grew."""
        old = self.boxes.get(place)
        if old is None:
            self.boxes[place] = box
            return True
        if self.atlas.places[place].ending is not None:
            return False
        merged = list(old)
        grew = False
        for slot in compress(count(), map(ne, old, box)):
            (low, high), (new_low, new_high) = old[slot], box[slot]
            if new_low >= low and new_high <= high:
                continue
            grew = True
            self._stretched[place, slot] += loops
            if loops and self._stretched[place, slot] > _WIDEN_AFTER:
                stops = self._stops(slot, box, fewest=self._stretched[place, slot] > 6 * _WIDEN_AFTER)
                new_low = max(stop for stop in stops if stop <= new_low) if new_low < low else low
                new_high = min(stop for stop in stops if stop >= new_high) if new_high > high else high
            merged[slot] = (min(low, new_low), max(high, new_high))
        if grew:
            self.boxes[place] = tuple(merged)
        return grew

    def _stops(self, slot: int, box: Bounds, fewest: bool) -> set[int]:
        stops = {-EXACTLY, -BILLION, 0, 1, BILLION, EXACTLY}
        if slot < len(self.adventure.numbers):
            number = self.adventure.numbers[slot]
            stops |= {number.low, number.high}
            if not fewest and number.max_slot is not None:
                stops.add(box[number.max_slot][1])
        if not fewest:
            cuts = [cut for doubted, cut in self.atlas.summariser.doubts if doubted == slot and cut != EXACTLY]
            stops.update(cuts, [cut - 1 for cut in cuts])
        return stops

    def _liveness(self) -> list[int]:
        live = [0] * len(self.onward)
        for place, summaries in self.summaries.items():
            live[place] = sum(1 << slot for slot in {slot for summary in summaries for slot in summary.before})
        stack = list(self.summaries)
        while stack:
            place = stack.pop()
            for earlier in self.backward[place]:
                if live[place] & ~live[earlier]:
                    live[earlier] |= live[place]
                    stack.append(earlier)
        return live
