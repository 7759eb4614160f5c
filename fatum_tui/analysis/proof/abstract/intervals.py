"""Numbers known only by their range. The engine computes with them as with integers, and a comparison forks."""

from __future__ import annotations

from typing import Protocol, TypeAlias

Interval: TypeAlias = tuple[int, int]
# What would settle a comparison: knowing whether a slot is at least some cut or, with `EXACTLY`, knowing its number.
SplitHint: TypeAlias = tuple[int, int]
EXACTLY = 2**62
_NO_DOUBTS: frozenset[SplitHint] = frozenset()


class BranchOracle(Protocol):
    def either(self, doubts: frozenset[SplitHint]) -> bool:
        """Answer a comparison that could go either way. Each answer is followed in a replay of its own."""


class IntervalVariable:
    """One unknown number. It narrows as comparisons are answered.

    A slot's own range has `slot` and is its own `base`. One that was worked out from a slot's has that as its base,
    and lies between `least` and `most` above it: this is how a move is known to lower a number that is itself unknown.
    """

    __slots__ = ("base", "doubts", "high", "judge", "least", "low", "most", "slot")

    def __init__(self, judge: BranchOracle, low: int, high: int, doubts: frozenset[SplitHint] = _NO_DOUBTS) -> None:
        self.judge, self.low, self.high, self.doubts = judge, low, high, doubts
        self.slot: int | None = None
        self.base: IntervalVariable | None = None
        self.least = self.most = 0


class IntervalValue:
    """A range's number, plus `shift`."""

    __slots__ = ("range", "shift")

    def __init__(self, range: IntervalVariable, shift: int = 0) -> None:
        self.range, self.shift = range, shift

    def __add__(self, other: Value) -> Value:
        if isinstance(other, int):
            return IntervalValue(self.range, self.shift + other) if other else self
        if self.range.base is None and other.range.base is not None:
            return other + self
        return moved(self, span(other), None, self.range.judge, other.range.doubts)

    __radd__ = __add__

    def __neg__(self) -> Value:
        low, high = span(self)
        return ranging(self.range.judge, -high, -low, self.range.doubts)

    def __sub__(self, other: Value) -> Value:
        if isinstance(other, IntervalValue) and other.range is self.range:
            return self.shift - other.shift
        return self + -other

    def __rsub__(self, other: int) -> Value:
        return -self + other

    def __mul__(self, other: Value) -> Value:
        if isinstance(other, int) and other == 1:
            return self
        corners = [one * two for one in span(self) for two in span(other)]
        return ranging(self.range.judge, min(corners), max(corners), self.range.doubts | doubts_of(other))

    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> Value:
        low, high = span(self)
        return ranging(self.range.judge, low // divisor, high // divisor, self.range.doubts)

    def __ge__(self, other: Value) -> bool:
        return self._at_least(other) if isinstance(other, int) else self._at_least_unknown(other)

    def __gt__(self, other: Value) -> bool:
        return self >= other + 1

    def __le__(self, other: Value) -> bool:
        return not self >= other + 1

    def __lt__(self, other: Value) -> bool:
        return not self >= other

    def __eq__(self, other: object) -> bool:
        assert isinstance(other, (int, IntervalValue))
        return self >= other and self <= other

    def __bool__(self) -> bool:
        raise TypeError("an unknown number must be compared")

    def _at_least(self, cut: int) -> bool:
        own, cut_here = self.range, cut - self.shift
        if own.low >= cut_here:
            return True
        if own.high < cut_here:
            return False
        if own.judge.either(doubts_of(self, cut)):
            own.low = cut_here
            return True
        own.high = cut_here - 1
        return False

    def _at_least_unknown(self, other: IntervalValue) -> bool:
        if other.range is self.range:
            return self.shift >= other.shift
        (low, high), (other_low, other_high) = span(self), span(other)
        if low >= other_high or high < other_low:
            return low >= other_high
        answer = self.range.judge.either(self.range.doubts | other.range.doubts)
        if answer:
            narrow(self, other_low, high)
            narrow(other, other_low, high)
        else:
            narrow(self, low, other_high - 1)
            narrow(other, low + 1, other_high)
        return answer


Value: TypeAlias = int | IntervalValue


def span(value: Value) -> Interval:
    if isinstance(value, int):
        return value, value
    return value.range.low + value.shift, value.range.high + value.shift


def doubts_of(value: Value, cut: int = EXACTLY) -> frozenset[SplitHint]:
    """What would settle whether `value` is at least `cut`."""
    if isinstance(value, int):
        return _NO_DOUBTS
    if value.range.slot is None or cut == EXACTLY:
        return value.range.doubts
    return frozenset([(value.range.slot, cut - value.shift)])


def ranging(judge: BranchOracle, low: int, high: int, doubts: frozenset[SplitHint] = _NO_DOUBTS) -> Value:
    return low if low == high else IntervalValue(IntervalVariable(judge, low, high, doubts))


def of_slot(judge: BranchOracle, slot: int, low: int, high: int) -> Value:
    if low == high:
        return low
    own = IntervalVariable(judge, low, high, frozenset([(slot, EXACTLY)]))
    own.slot, own.base = slot, own
    return IntervalValue(own)


def narrow(value: Value, low: int, high: int) -> None:
    if isinstance(value, IntervalValue):
        own = value.range
        low, high = max(own.low, low - value.shift), min(own.high, high - value.shift)
        if low <= high:
            own.low, own.high = low, high


def moved(
    value: Value, by: Interval, within: Interval | None, judge: BranchOracle, doubts: frozenset[SplitHint]
) -> Value:
    """`value` plus something in `by`, which is known to come to something `within`."""
    low, high = span(value)
    result = ranging(judge, *(within or (low + by[0], high + by[1])), doubts | doubts_of(value))
    if isinstance(result, IntervalValue) and isinstance(value, IntervalValue):
        own, old = result.range, value.range
        own.base, own.least, own.most = old.base, old.least + value.shift + by[0], old.most + value.shift + by[1]
    return result


def rise(value: Value, base: Value) -> Interval:
    """How far `value` may lie above `base`, a slot's own number."""
    (low, high), (base_low, base_high) = span(value), span(base)
    least, most = low - base_high, high - base_low
    if isinstance(value, IntervalValue) and isinstance(base, IntervalValue) and value.range.base is base.range:
        return max(least, value.range.least + value.shift), min(most, value.range.most + value.shift)
    return least, most


def interval_max(one: Value, other: Value) -> Value:
    if isinstance(one, int) and isinstance(other, int):
        return one if one >= other else other
    return _extreme(one, other, 1)


def interval_min(one: Value, other: Value) -> Value:
    if isinstance(one, int) and isinstance(other, int):
        return one if one <= other else other
    return _extreme(one, other, -1)


def _extreme(one: Value, other: Value, sign: int) -> Value:
    (low, high), (other_low, other_high) = span(one), span(other)
    if low >= other_high:
        return one if sign > 0 else other
    if high <= other_low:
        return other if sign > 0 else one
    better = max if sign > 0 else min
    leading = one if isinstance(one, IntervalValue) else other
    assert isinstance(leading, IntervalValue)
    doubts = doubts_of(one) | doubts_of(other)
    result = ranging(leading.range.judge, better(low, other_low), better(high, other_high), doubts)
    base = leading.range.base
    if base is not None and isinstance(result, IntervalValue):
        (least, most), (other_least, other_most) = rise(one, IntervalValue(base)), rise(other, IntervalValue(base))
        own = result.range
        own.base, own.least, own.most = base, better(least, other_least), better(most, other_most)
    return result
