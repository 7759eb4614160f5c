"""All that a piece of the engine can do to numbers that are known only by their ranges."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.trees import Fork, Tree, substitute
from fatum_tui.analysis.proof.unknowns import Interval, SplitHint
from fatum_tui.engine.effects import StatusChange

Intervals: TypeAlias = Callable[[int], Interval]
# A slot, its range afterwards, and the least and most that it has risen by. One that only narrowed has risen by 0.
SlotChange: TypeAlias = tuple[int, int, int, int, int]


class SummaryCase(NamedTuple):
    result: int
    shifts: tuple[SlotChange, ...]
    marks: tuple[tuple[int, StatusChange], ...] = ()


class Summary:
    """`before` has the range of each slot that was touched.

    `feeds` has each slot that may change, with what would make its new number more certain.
    """

    def __init__(self, before: dict[int, Interval], feeds: dict[int, set[SplitHint]], rolls: bool) -> None:
        self.before, self.feeds, self.rolls = before, feeds, rolls
        self.leaves: list[SummaryCase] = []
        self.tree: Tree = 0
        self.turns: tuple[Fork, ...] = ()

    @cached_property
    def doubts(self) -> frozenset[SplitHint]:
        """What would settle the forks."""
        return frozenset().union(*[doubts for doubts, _ in self.turns])

    def deciding(self, aspect: Callable[[int], Hashable]) -> list[SplitHint]:
        """What would settle those forks that make a difference to some aspect of the leaves."""
        found: set[SplitHint] = set()
        for doubts, ways in self.turns:
            if len({frozenset(map(aspect, leaves)) for leaves in ways}) > 1:
                found |= doubts
        return sorted(found)

    def may_give(self, result: int) -> bool:
        return any(leaf.result == result for leaf in self.leaves)

    @cached_property
    def blurred(self) -> "Summary":
        """Leaves that differ only in their numbers are made one, with wider ranges."""
        groups: dict[Hashable, list[SummaryCase]] = {}
        for leaf in self.leaves:
            groups.setdefault((leaf.result, leaf.marks), []).append(leaf)
        if len(groups) == len(self.leaves):
            return self
        positions = {key: position for position, key in enumerate(groups)}
        feeds = {slot: doubts | self.doubts for slot, doubts in self.feeds.items()}
        blurred = Summary(self.before, feeds, self.rolls)
        blurred.tree = substitute(self.tree, [positions[leaf.result, leaf.marks] for leaf in self.leaves])
        blurred.leaves = [group[0]._replace(shifts=self._hull(group)) for group in groups.values()]
        blurred.doubts = self.doubts
        return blurred

    def _hull(self, leaves: Iterable[SummaryCase]) -> tuple[SlotChange, ...]:
        by_slot = [{shift[0]: shift for shift in leaf.shifts} for leaf in leaves]
        hull = []
        for slot in sorted(set().union(*by_slot)):
            unchanged = (slot, *self.before[slot], 0, 0)
            _, lows, highs, leasts, mosts = zip(*[shifts.get(slot, unchanged) for shifts in by_slot], strict=True)
            hull.append((slot, min(lows), max(highs), min(leasts), max(mosts)))
        return tuple(hull)


class SummaryCache:
    """The summaries of one piece of the engine, by the ranges of the slots that it has been seen to touch."""

    def __init__(self) -> None:
        self._slots: tuple[int, ...] = ()
        self._summaries: dict[tuple[Interval, ...], Summary] = {}

    def find(self, spans: Intervals) -> Summary | None:
        return self._summaries.get(tuple(map(spans, self._slots)))

    def keep(self, summary: Summary, spans: Intervals) -> None:
        if not summary.before.keys() <= set(self._slots):
            self._slots = tuple(sorted({*self._slots, *summary.before}))
            self._summaries.clear()
        self._summaries[tuple(map(spans, self._slots))] = summary
