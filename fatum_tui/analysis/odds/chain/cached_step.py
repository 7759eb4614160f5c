"""Enumerate a stage's dice outcomes, caching each segment between two rolls by the state bits that it reads.

So a blow is played once for each health of the enemy, and a wound once for each of the player's, not for each pair.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import gcd
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.read_cache import PackedReadSetCache
from fatum_tui.analysis.odds.chain.memory import MemoryCount
from fatum_tui.engine.actions import Offer
from fatum_tui.probability.enumerate import ForkReached, PrefixChooser, merge_branches

# What a player picks: an offer, or a character's slots. None where the engine goes on without a choice.
PlayerChoice: TypeAlias = Offer | tuple[int, ...] | None
# A change to a packed state: a mask of the bits that are kept, and the bits that are set.
StateDelta: TypeAlias = tuple[int, int]
_SEGMENT_BYTES, _TRANSITION_BYTES, _LEAF_BYTES = 450, 250, 16


class ChainMove:
    """A choice with the weight of each of its outcomes. All the states where those are the same share one."""

    __slots__ = ("choice", "out_of", "weights")

    def __init__(self, choice: PlayerChoice, weights: tuple[int, ...], out_of: int) -> None:
        self.choice, self.weights, self.out_of = choice, weights, out_of


class StageTransition(NamedTuple):
    """A move, with the change of state for each of its weights."""

    move: ChainMove
    deltas: tuple[StateDelta, ...]


class _DiceFork:
    """The end of a segment that met a roll, with the segment that follows each result."""

    __slots__ = ("segments",)

    def __init__(self, segments: list[_Segment]) -> None:
        self.segments = segments


class _Segment(PackedReadSetCache["_DiceFork | StateDelta"]):
    """A cache of what follows one prefix of dice results, whose probability is `weight / out_of`."""

    __slots__ = ("out_of", "weight")

    def __init__(self, compute: Callable[[int], tuple[_DiceFork | StateDelta, int]], weight: int, out_of: int) -> None:
        super().__init__(compute)
        self.weight, self.out_of = weight, out_of


class StageEnumerator:
    """Enumerates the outcomes of one stage, from any state.

    `replay` plays the stage from a state with a prefix of dice results. It returns where that led, and the bits read.
    `budget` returns the budget in force, which changes while the caches live on.
    """

    def __init__(
        self,
        choice: PlayerChoice,
        replay: Callable[[int, PrefixChooser], tuple[StateDelta | ForkReached, int]],
        budget: Callable[[], Budget],
        memory: MemoryCount,
    ) -> None:
        self._choice, self._replay, self._budget, self._memory = choice, replay, budget, memory
        self._root = self._segment((), 1, 1)
        self._moves_by_weights: dict[tuple[int, ...], ChainMove] = {}
        self._moves_by_leaves: dict[tuple[_Segment, ...], ChainMove] = {}

    def transition(self, state: int) -> tuple[StageTransition, int]:
        """Return the stage's distinct outcomes from a state, and the bits that they depend on."""
        segments, leaves, deltas, bits_read = [self._root], [], [], 0
        for segment in segments:
            end = segment.entries.get(state & segment.bits_read) or segment.lookup(state)
            bits_read |= segment.bits_read
            if isinstance(end, _DiceFork):
                segments += end.segments
            else:
                leaves.append(segment)
                deltas.append(end)
        self._budget().spend(2 + len(segments) // 2)
        key = tuple(leaves)
        move = self._moves_by_leaves.get(key)
        if move is None:
            self._memory.add(_TRANSITION_BYTES + _LEAF_BYTES * len(leaves))
            by_leaf = merge_branches([(position, leaf.weight, leaf.out_of) for position, leaf in enumerate(leaves)])
            move = self._moves_by_leaves[key] = self._move(by_leaf.weights)
        distinct = len(set(deltas))
        self._memory.add(_TRANSITION_BYTES + 8 * distinct)
        if distinct == len(deltas):
            return StageTransition(move, tuple(deltas)), bits_read
        weights = dict.fromkeys(deltas, 0)
        for delta, weight in zip(deltas, move.weights, strict=True):
            weights[delta] += weight
        return StageTransition(self._move(tuple(weights.values())), tuple(weights)), bits_read

    def _move(self, weights: tuple[int, ...]) -> ChainMove:
        if weights not in self._moves_by_weights:
            common = gcd(*weights)
            reduced = tuple([weight // common for weight in weights])
            self._moves_by_weights[weights] = ChainMove(self._choice, reduced, sum(reduced))
        return self._moves_by_weights[weights]

    def _segment(self, prefix: tuple[int, ...], weight: int, out_of: int) -> _Segment:
        return _Segment(partial(self._play_segment, prefix, weight, out_of), weight, out_of)

    def _play_segment(
        self, prefix: tuple[int, ...], weight: int, out_of: int, state: int
    ) -> tuple[_DiceFork | StateDelta, int]:
        end, bits_read = self._replay(state, PrefixChooser(prefix))
        if not isinstance(end, ForkReached):
            return end, bits_read
        self._budget().spend(4 * len(end.weights))
        self._memory.add(_SEGMENT_BYTES * len(end.weights))
        segments = [
            self._segment((*prefix, position), weight * result_weight, out_of * end.out_of)
            for position, result_weight in enumerate(end.weights)
        ]
        return _DiceFork(segments), bits_read
