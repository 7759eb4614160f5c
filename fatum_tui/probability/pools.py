"""Compute large dice pools with icepool, which is slow to import: import this module late."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import icepool  # type: ignore[import-untyped]

from fatum_tui.model.terms import DiceAggregate
from fatum_tui.probability.dice_source import aggregate_value
from fatum_tui.probability.weights import AggregateValues, TooManyResults
from fatum_tui.runtime import recursion_limit

_MOST_STEPS = 1_000_000
_MOST_TOTALS = 1000
_MOST_SUBPOOLS = 250_000


def pool_weights(
    die: Mapping[int, int], dice: int, readings: Sequence[DiceAggregate], share: int
) -> Mapping[AggregateValues, int]:
    """Return the joint weights of several aggregates of one pool, in one part in `share` of the most work allowed."""
    if len(die) > _MOST_TOTALS or len(die) * dice * dice > _MOST_SUBPOOLS // share:
        raise TooManyResults
    # icepool goes one call deeper for each total that a die can show.
    with recursion_limit(extra=len(die)):
        results = _AggregateEvaluator(dice, readings, _MOST_STEPS // share).evaluate(icepool.Die(die).pool(dice))
    return {state[1:]: weight for state, weight in results.items()}


class _AggregateEvaluator(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Folds over a pool's dice in sorted order. The state is the number of dice seen, then each aggregate so far."""

    def __init__(self, dice: int, readings: Sequence[DiceAggregate], most_steps: int) -> None:
        self._dice, self._readings, self._steps_left = dice, readings, most_steps

    def initial_state(self, *_: Any, **__: Any) -> Hashable:
        return (0,) * (1 + len(self._readings))

    def next_state(self, state: AggregateValues, order: int, total: int, count: int, /) -> Hashable:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TooManyResults
        if count == 0:
            return state
        seen = state[0]
        lower = seen if order > 0 else self._dice - seen - count
        skipped = {"keep_lowest": lower, "keep_highest": self._dice - lower - count}
        values = [seen + count]
        for value, reading in zip(state[1:], self._readings, strict=True):
            if reading.kind in skipped:
                values.append(value + total * min(count, max(reading.n - skipped[reading.kind], 0)))
            else:
                values.append(value + count * aggregate_value((total,), reading))
        return tuple(values)
