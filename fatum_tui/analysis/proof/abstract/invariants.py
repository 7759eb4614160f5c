"""Interval analysis: for each location, bounds on every number that hold in all runs."""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from itertools import compress, count
from operator import ne
from typing import TypeAlias

from fatum_tui.analysis.core.graphs import distances, reversed_edges
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, Interval
from fatum_tui.analysis.proof.abstract.locations import ENTRY, ControlFlowGraph
from fatum_tui.analysis.proof.abstract.summaries import StepSummary
from fatum_tui.model.terms import BILLION

Bounds: TypeAlias = tuple[Interval, ...]


class IntervalAnalysis:
    """Computes the invariants as a fixpoint, with widening to thresholds, and the live slots.

    `bounds_at` has every location that a run may reach, and `summaries` its edges under those bounds. `intervals` has
    each slot's bounds over all locations. `live` has, for each location, a bit for each slot that may still be
    touched from there on. `onward` and `backward` are the adjacency lists, and `depth` the distance from the entry.
    """

    def __init__(self, cfg: ControlFlowGraph) -> None:
        self.cfg = cfg
        self.adventure = adventure = cfg.adventure
        self.tuning = cfg.summariser.tuning
        self.budget = cfg.summariser.budget
        self.bounds_at: dict[int, Bounds] = {ENTRY: ((0, 0),) * (len(adventure.numbers) + adventure.enemy_slots)}
        self.summaries: dict[int, list[StepSummary]] = {}
        self._growth: Counter[tuple[int, int]] = Counter()
        self._fixpoint()
        self.onward: list[list[int]] = [[] for _ in cfg.locations]
        for location, summaries in self.summaries.items():
            self.onward[location] = sorted({case.result for summary in summaries for case in summary.cases} - {ABSENT})
        self.backward = reversed_edges(self.onward)
        self.depth = distances([ENTRY], self.onward)
        self.intervals: list[Interval] = []
        for column in zip(*self.bounds_at.values(), strict=True):
            seen = set(column)
            self.intervals.append((min(seen)[0], max(high for _, high in seen)))
        self.live = self._liveness()

    def _fixpoint(self) -> None:
        """Propagate the bounds until they are stable.

        It works in sweeps: what comes back along a loop waits for the next, so that changes travel together.
        """
        waiting = {ENTRY}
        while waiting:
            sweep = sorted(waiting)
            while sweep:
                location = heappop(sweep)
                waiting.remove(location)
                for onward, bounds in self._post(location).items():
                    if self._join(onward, bounds, loops=onward <= location) and onward not in waiting:
                        waiting.add(onward)
                        if onward > location:
                            heappush(sweep, onward)

    def _post(self, location: int) -> dict[int, Bounds]:
        """Return the bounds with which each successor of a location is entered from it."""
        bounds = self.bounds_at[location]
        edges = range(len(self.cfg.edges(location)))
        summaries = self.summaries[location] = [self.cfg.summary(location, edge, bounds.__getitem__) for edge in edges]
        case_counts: Counter[int] = Counter()
        changes: dict[int, dict[int, list[Interval]]] = defaultdict(lambda: defaultdict(list))
        for summary in summaries:
            for case in summary.cases:
                case_counts[case.result] += 1
                for slot, low, high, _, _ in case.changes:
                    changes[case.result][slot].append((low, high))
        del case_counts[ABSENT]
        self.budget.spend(len(case_counts) * (0.2 + len(bounds) / 800) + case_counts.total() / 20)
        arrivals = dict.fromkeys(case_counts, bounds)
        for onward, by_slot in changes.items():
            changed = list(bounds)
            for slot, intervals in by_slot.items():
                if len(intervals) < case_counts[onward]:
                    # Some case leaves the slot as it was.
                    intervals.append(bounds[slot])
                changed[slot] = (min(intervals)[0], max(high for _, high in intervals))
            arrivals[onward] = tuple(changed)
        return arrivals

    def _join(self, location: int, bounds: Bounds, loops: bool) -> bool:
        """Join `bounds` into a location's, widening if they came round a loop. Return whether they grew."""
        old = self.bounds_at.get(location)
        if old is None:
            self.bounds_at[location] = bounds
            return True
        if self.cfg.locations[location].ending is not None:
            return False
        merged = list(old)
        grew = False
        for slot in compress(count(), map(ne, old, bounds)):
            (low, high), (new_low, new_high) = old[slot], bounds[slot]
            if new_low >= low and new_high <= high:
                continue
            grew = True
            if loops:
                self._growth[location, slot] += 1
            if loops and self._growth[location, slot] > self.tuning.widen_after:
                limits_after = self.tuning.widen_to_limits_factor * self.tuning.widen_after
                thresholds = self._thresholds(slot, bounds, limits_only=self._growth[location, slot] > limits_after)
                new_low = max(threshold for threshold in thresholds if threshold <= new_low) if new_low < low else low
                new_high = (
                    min(threshold for threshold in thresholds if threshold >= new_high) if new_high > high else high
                )
            merged[slot] = (min(low, new_low), max(high, new_high))
        if grew:
            self.bounds_at[location] = tuple(merged)
        return grew

    def _thresholds(self, slot: int, bounds: Bounds, limits_only: bool) -> set[int]:
        """Return the values to which a slot's bounds may be widened."""
        thresholds = {-EXACTLY, -BILLION, 0, 1, BILLION, EXACTLY}
        if slot < len(self.adventure.numbers):
            number = self.adventure.numbers[slot]
            thresholds |= {number.low, number.high}
            if not limits_only and number.max_slot is not None:
                thresholds.add(bounds[number.max_slot][1])
        if not limits_only:
            cuts = [cut for hinted, cut in self.cfg.summariser.hints if hinted == slot and cut != EXACTLY]
            thresholds.update(cuts, [cut - 1 for cut in cuts])
        return thresholds

    def _liveness(self) -> list[int]:
        """Return each location's live slots as a bit set, by backward data flow."""
        live = [0] * len(self.onward)
        for location, summaries in self.summaries.items():
            live[location] = sum(1 << slot for slot in {slot for summary in summaries for slot in summary.before})
        stack = list(self.summaries)
        while stack:
            location = stack.pop()
            for earlier in self.backward[location]:
                if live[location] & ~live[earlier]:
                    live[earlier] |= live[location]
                    stack.append(earlier)
        return live
