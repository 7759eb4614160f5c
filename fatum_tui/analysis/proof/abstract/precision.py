"""Which numbers a projection follows, and how closely."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, Interval, SplitHint
from fatum_tui.analysis.proof.abstract.invariants import IntervalAnalysis
from fatum_tui.model.terms import BILLION

# For each slot, where its numbers are cut into bands: a cut is the lowest number of the band above it.
Precision: TypeAlias = Mapping[int, frozenset[int]]

_FEW_NUMBERS = 8
_FEW_SCENES = 6
_SMALL_RANGE = 64
_MOST_BANDS = 1_500


class Refiner:
    def __init__(self, survey: IntervalAnalysis) -> None:
        self._survey = survey
        self._cuts: dict[int, set[int]] = defaultdict(set)
        doubts = set(survey.atlas.summariser.doubts)
        feeds: dict[int, set[SplitHint]] = defaultdict(set)
        changed_in: dict[int, set[str]] = defaultdict(set)
        for place, summaries in survey.summaries.items():
            for summary in summaries:
                for slot, feeding in summary.feeds.items():
                    if not survey.atlas.places[place].laden:
                        changed_in[slot].add(survey.atlas.places[place].scene)
                    feeds[slot].update(doubt for doubt in feeding if doubt[0] != slot)
        while doubts:
            slot, cut = doubts.pop()
            self._cuts[slot].add(cut)
            doubts |= feeds.pop(slot, set())
        often = max(_FEW_SCENES, len(survey.adventure.scenes) // 12)
        # Numbers that change all the time, such as health, multiply a projection and are seldom what matters.
        self.restless = {slot for slot, scenes in changed_in.items() if len(scenes) > often}

    def matters(self, slot: int) -> bool:
        """Whether anything has been seen to turn on it."""
        return slot in self._cuts

    def window(self, slot: int) -> Interval:
        """The numbers of a slot that are worth telling apart. All beyond them are much alike."""
        low, high = self._survey.spans[slot]
        if high - low <= _SMALL_RANGE:
            return low, high
        cuts = self._cuts.get(slot, set())
        marks = [0, *(cut for cut in cuts if abs(cut) < BILLION // 2)]
        margin = _SMALL_RANGE // 2 if EXACTLY in cuts else 1
        return max(low, min(marks) - margin), min(high, max(marks) + margin)

    def refined(self, precision: Precision, doubts: Iterable[SplitHint], most_slots: int = 3) -> Precision | None:
        """Settle the first doubts that are still open, or give None if there are none."""
        added: dict[int, frozenset[int]] = {}
        for slot, cut in doubts:
            if slot < len(self._survey.spans) and (slot in added or len(added) < most_slots):
                known = added.get(slot) or precision.get(slot, frozenset())
                cuts = self._settling(slot, cut)
                if not cuts <= known:
                    added[slot] = known | cuts
        return {**precision, **added} if added else None

    def steady(self, doubts: Iterable[SplitHint]) -> list[SplitHint]:
        return [doubt for doubt in doubts if doubt[0] not in self.restless]

    def lean(self, precision: Precision) -> Precision:
        return {slot: cuts for slot, cuts in precision.items() if slot not in self.restless}

    def _settling(self, slot: int, cut: int) -> frozenset[int]:
        low, high = self._survey.spans[slot]
        if cut == EXACTLY or high - low <= _FEW_NUMBERS:
            low, high = self.window(slot)
            return frozenset(range(low + 1, min(high, low + _MOST_BANDS) + 1))
        if low >= 0 and cut <= _FEW_NUMBERS:
            return frozenset(range(low + 1, cut + 1))
        return frozenset([cut])


def combined(one: Precision, other: Precision) -> Precision:
    return {slot: one.get(slot, frozenset()) | other.get(slot, frozenset()) for slot in (*one, *other)}
