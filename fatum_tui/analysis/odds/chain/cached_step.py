"""A stage down every branch of its dice. Each stretch between two forks is remembered by the bits that it read.

So a blow is played once for each health of the enemy and a wound once for each of the reader's, not for each pair.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import gcd
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.enumerate import ForkReached, PrefixChooser
from fatum_tui.analysis.core.read_cache import PackedReadSetCache
from fatum_tui.analysis.odds.chain.packed_step import merged
from fatum_tui.engine.actions import Offer

# What a reader picks: an offer, or a character's slots. None where it is not the reader's turn.
ForkChoice: TypeAlias = Offer | tuple[int, ...] | None
# The bits of a state that are kept, and those that are set.
StateDelta: TypeAlias = tuple[int, int]


class ChainMove:
    """A choice and the weight of each of its ways. It is shared by all the states where those are the same."""

    __slots__ = ("choice", "out_of", "weights")

    def __init__(self, choice: ForkChoice, weights: tuple[int, ...], out_of: int) -> None:
        self.choice, self.weights, self.out_of = choice, weights, out_of


class StageTransition(NamedTuple):
    move: ChainMove
    ways: tuple[StateDelta, ...]


class _Fork:
    __slots__ = ("stretches",)

    def __init__(self, stretches: list[_Segment]) -> None:
        self.stretches = stretches


class _Segment(PackedReadSetCache["_Fork | StateDelta"]):
    """What follows a trail, which has the chance `weight / out_of`."""

    __slots__ = ("out_of", "weight")

    def __init__(self, work: Callable[[int], tuple[_Fork | StateDelta, int]], weight: int, out_of: int) -> None:
        super().__init__(work)
        self.weight, self.out_of = weight, out_of


class Branches:
    """`play` replays the stage from a state along a trail. It gives where that led, and the bits that it read."""

    def __init__(
        self,
        choice: ForkChoice,
        play: Callable[[int, PrefixChooser], tuple[StateDelta | ForkReached, int]],
        budget: Callable[[], Budget],
    ) -> None:
        self._choice, self._play, self._budget = choice, play, budget
        self._first = self._stretch((), 1, 1)
        self._moves: dict[tuple[int, ...], ChainMove] = {}
        self._unmerged: dict[tuple[_Segment, ...], ChainMove] = {}

    def played(self, state: int) -> tuple[StageTransition, int]:
        stretches, last, ways, read = [self._first], [], [], 0
        for stretch in stretches:
            found = stretch.entries.get(state & stretch.bits_read) or stretch.lookup(state)
            read |= stretch.bits_read
            if isinstance(found, _Fork):
                stretches += found.stretches
            else:
                last.append(stretch)
                ways.append(found)
        self._budget().spend(2 + len(stretches) // 2)
        move = self._unmerged.get(key := tuple(last))
        if move is None:
            each = merged([(at, stretch.weight, stretch.out_of) for at, stretch in enumerate(last)])
            move = self._unmerged[key] = self._move(each.weights)
        if len(set(ways)) == len(ways):
            return StageTransition(move, tuple(ways)), read
        weights = dict.fromkeys(ways, 0)
        for way, weight in zip(ways, move.weights, strict=True):
            weights[way] += weight
        return StageTransition(self._move(tuple(weights.values())), tuple(weights)), read

    def _move(self, weights: tuple[int, ...]) -> ChainMove:
        if weights not in self._moves:
            common = gcd(*weights)
            self._moves[weights] = ChainMove(
                self._choice, tuple([n // common for n in weights]), sum(weights) // common
            )
        return self._moves[weights]

    def _stretch(self, taken: tuple[int, ...], weight: int, out_of: int) -> _Segment:
        return _Segment(partial(self._follow, taken, weight, out_of), weight, out_of)

    def _follow(self, taken: tuple[int, ...], weight: int, out_of: int, state: int) -> tuple[_Fork | StateDelta, int]:
        found, read = self._play(state, PrefixChooser(taken))
        if not isinstance(found, ForkReached):
            return found, read
        self._budget().spend(4 * len(found.weights))
        onward = enumerate(found.weights)
        return _Fork([self._stretch((*taken, at), weight * its, out_of * found.out_of) for at, its in onward]), read
