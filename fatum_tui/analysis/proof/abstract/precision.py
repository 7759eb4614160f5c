"""The precision of an abstract graph: which slots it tracks, and where their values are cut into partition cells."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, Interval, SplitHint
from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.model.terms import BILLION

# For each slot, where its numbers are cut into partition cells: a cut is the lowest number of the cell above it.
Precision: TypeAlias = Mapping[int, frozenset[int]]


class Refiner:
    """Turns split hints into finer precisions."""

    def __init__(self, invariants: IntervalAnalysis) -> None:
        self._invariants, self._tuning = invariants, invariants.tuning
        self._cuts: dict[int, set[int]] = defaultdict(set)
        hints = set(invariants.cfg.summariser.hints)
        depends_on: dict[int, set[SplitHint]] = defaultdict(set)
        changed_in: dict[int, set[str]] = defaultdict(set)
        for location, summaries in invariants.summaries.items():
            for summary in summaries:
                for slot, sources in summary.depends_on.items():
                    if not invariants.cfg.locations[location].overloaded:
                        changed_in[slot].add(invariants.cfg.locations[location].scene)
                    depends_on[slot].update(hint for hint in sources if hint[0] != slot)
        while hints:
            slot, cut = hints.pop()
            self._cuts[slot].add(cut)
            hints |= depends_on.pop(slot, set())
        often = max(
            self._tuning.volatile_scenes, len(invariants.adventure.scenes) // self._tuning.volatile_one_scene_in
        )
        # Numbers that change all the time, such as health, multiply an abstract graph and are seldom what matters.
        self.volatile = {slot for slot, scenes in changed_in.items() if len(scenes) > often}

    def matters(self, slot: int) -> bool:
        """Return whether any comparison has been seen to depend on a slot, directly or not."""
        return slot in self._cuts

    def window(self, slot: int) -> Interval:
        """Return the interval of a slot's values that are worth telling apart. All beyond it are much alike."""
        low, high = self._invariants.intervals[slot]
        if high - low <= self._tuning.small_interval_width:
            return low, high
        cuts = self._cuts.get(slot, set())
        points = [0, *(cut for cut in cuts if abs(cut) < BILLION // 2)]
        margin = self._tuning.small_interval_width // 2 if EXACTLY in cuts else 1
        return max(low, min(points) - margin), min(high, max(points) + margin)

    def refined(self, precision: Precision, hints: Iterable[SplitHint], max_slots: int = 3) -> Precision | None:
        """Return `precision` with the cuts for the first hints that it leaves open, or None if there are none."""
        added: dict[int, frozenset[int]] = {}
        for slot, cut in hints:
            if slot < len(self._invariants.intervals) and (slot in added or len(added) < max_slots):
                known = added.get(slot) or precision.get(slot, frozenset())
                cuts = self._cuts_deciding(slot, cut)
                if not cuts <= known:
                    added[slot] = known | cuts
        return {**precision, **added} if added else None

    def stable(self, hints: Iterable[SplitHint]) -> list[SplitHint]:
        """Return the hints that are not about volatile slots."""
        return [hint for hint in hints if hint[0] not in self.volatile]

    def without_volatile(self, precision: Precision) -> Precision:
        """Return `precision` without its volatile slots."""
        return {slot: cuts for slot, cuts in precision.items() if slot not in self.volatile}

    def _cuts_deciding(self, slot: int, cut: int) -> frozenset[int]:
        """Return the cuts to add for one hint."""
        low, high = self._invariants.intervals[slot]
        if cut == EXACTLY or high - low <= self._tuning.exact_partition_width:
            low, high = self.window(slot)
            return frozenset(range(low + 1, min(high, low + self._tuning.max_cells) + 1))
        if low >= 0 and cut <= self._tuning.exact_partition_width:
            return frozenset(range(low + 1, cut + 1))
        return frozenset([cut])


def combined(one: Precision, other: Precision) -> Precision:
    """Return the precision that has the cuts of both."""
    return {slot: one.get(slot, frozenset()) | other.get(slot, frozenset()) for slot in (*one, *other)}
