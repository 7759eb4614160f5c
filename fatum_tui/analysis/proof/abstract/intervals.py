"""The interval domain: values known only by their bounds, which the engine computes with as with integers.

A comparison that could go either way asks a `BranchOracle`, and narrows the operands to fit the answer.
"""

from __future__ import annotations

from typing import Protocol, TypeAlias

Interval: TypeAlias = tuple[int, int]
# What would decide a comparison: knowing whether a slot is at least some cut or, with `EXACTLY`, knowing its number.
SplitHint: TypeAlias = tuple[int, int]
EXACTLY = 2**62
_NO_HINTS: frozenset[SplitHint] = frozenset()


class BranchOracle(Protocol):
    """Decides the comparisons that intervals leave open."""

    def choose_branch(self, hints: frozenset[SplitHint]) -> bool:
        """Answer a comparison that could go either way. Each answer is followed in a replay of its own."""


class IntervalVariable:
    """An unknown integer between `low` and `high`, which narrow as comparisons are answered.

    A slot's input variable has `slot` and is its own `base`. A variable computed from one has that as its base, and
    lies between `least` and `most` above it. This difference bound is how an action is known to lower a number that
    is itself unknown. `hints` say which inputs to split in order to know it better.
    """

    __slots__ = ("base", "high", "hints", "least", "low", "most", "oracle", "slot")

    def __init__(self, oracle: BranchOracle, low: int, high: int, hints: frozenset[SplitHint] = _NO_HINTS) -> None:
        self.oracle, self.low, self.high, self.hints = oracle, low, high, hints
        self.slot: int | None = None
        self.base: IntervalVariable | None = None
        self.least = self.most = 0


class IntervalValue:
    """An interval variable plus a constant `offset`, with the arithmetic and comparisons of an integer."""

    __slots__ = ("offset", "variable")

    def __init__(self, variable: IntervalVariable, offset: int = 0) -> None:
        self.variable, self.offset = variable, offset

    def __add__(self, other: Value) -> Value:
        if isinstance(other, int):
            return IntervalValue(self.variable, self.offset + other) if other else self
        if self.variable.base is None and other.variable.base is not None:
            return other + self
        return moved(self, interval_of(other), None, self.variable.oracle, other.variable.hints)

    __radd__ = __add__

    def __neg__(self) -> Value:
        low, high = interval_of(self)
        return from_interval(self.variable.oracle, -high, -low, self.variable.hints)

    def __sub__(self, other: Value) -> Value:
        if isinstance(other, IntervalValue) and other.variable is self.variable:
            return self.offset - other.offset
        return self + -other

    def __rsub__(self, other: int) -> Value:
        return -self + other

    def __mul__(self, other: Value) -> Value:
        if isinstance(other, int) and other == 1:
            return self
        corners = [one * two for one in interval_of(self) for two in interval_of(other)]
        return from_interval(self.variable.oracle, min(corners), max(corners), self.variable.hints | hints_of(other))

    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> Value:
        low, high = interval_of(self)
        return from_interval(self.variable.oracle, low // divisor, high // divisor, self.variable.hints)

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
        variable, cut_here = self.variable, cut - self.offset
        if variable.low >= cut_here:
            return True
        if variable.high < cut_here:
            return False
        if variable.oracle.choose_branch(hints_of(self, cut)):
            variable.low = cut_here
            return True
        variable.high = cut_here - 1
        return False

    def _at_least_unknown(self, other: IntervalValue) -> bool:
        if other.variable is self.variable:
            return self.offset >= other.offset
        (low, high), (other_low, other_high) = interval_of(self), interval_of(other)
        if low >= other_high or high < other_low:
            return low >= other_high
        answer = self.variable.oracle.choose_branch(self.variable.hints | other.variable.hints)
        if answer:
            narrow(self, other_low, high)
            narrow(other, other_low, high)
        else:
            narrow(self, low, other_high - 1)
            narrow(other, low + 1, other_high)
        return answer


Value: TypeAlias = int | IntervalValue


def interval_of(value: Value) -> Interval:
    """Return the lowest and highest that a value may be."""
    if isinstance(value, int):
        return value, value
    return value.variable.low + value.offset, value.variable.high + value.offset


def hints_of(value: Value, cut: int = EXACTLY) -> frozenset[SplitHint]:
    """Return the splits that would decide whether `value` is at least `cut`."""
    if isinstance(value, int):
        return _NO_HINTS
    if value.variable.slot is None or cut == EXACTLY:
        return value.variable.hints
    return frozenset([(value.variable.slot, cut - value.offset)])


def from_interval(oracle: BranchOracle, low: int, high: int, hints: frozenset[SplitHint] = _NO_HINTS) -> Value:
    """Return a new value between `low` and `high`: a plain integer if they are equal."""
    return low if low == high else IntervalValue(IntervalVariable(oracle, low, high, hints))


def of_slot(oracle: BranchOracle, slot: int, low: int, high: int) -> Value:
    """Return the input variable for a slot that lies between `low` and `high`."""
    if low == high:
        return low
    variable = IntervalVariable(oracle, low, high, frozenset([(slot, EXACTLY)]))
    variable.slot, variable.base = slot, variable
    return IntervalValue(variable)


def narrow(value: Value, low: int, high: int) -> None:
    """Intersect a value's interval with another, in place, unless that would leave it empty."""
    if isinstance(value, IntervalValue):
        variable = value.variable
        low, high = max(variable.low, low - value.offset), min(variable.high, high - value.offset)
        if low <= high:
            variable.low, variable.high = low, high


def moved(
    value: Value, by: Interval, within: Interval | None, oracle: BranchOracle, hints: frozenset[SplitHint]
) -> Value:
    """Return `value` plus something in `by`, keeping its difference bound. `within` is the sum's interval, if known."""
    low, high = interval_of(value)
    result = from_interval(oracle, *(within or (low + by[0], high + by[1])), hints | hints_of(value))
    if isinstance(result, IntervalValue) and isinstance(value, IntervalValue):
        variable, old = result.variable, value.variable
        variable.base, variable.least, variable.most = (
            old.base,
            old.least + value.offset + by[0],
            old.most + value.offset + by[1],
        )
    return result


def delta(value: Value, base: Value) -> Interval:
    """Return the bounds of `value - base`, where `base` is a slot's input variable."""
    (low, high), (base_low, base_high) = interval_of(value), interval_of(base)
    least, most = low - base_high, high - base_low
    if isinstance(value, IntervalValue) and isinstance(base, IntervalValue) and value.variable.base is base.variable:
        return max(least, value.variable.least + value.offset), min(most, value.variable.most + value.offset)
    return least, most


def interval_max(one: Value, other: Value) -> Value:
    """Return the greater of two values, without forking."""
    if isinstance(one, int) and isinstance(other, int):
        return one if one >= other else other
    return _extreme(one, other, 1)


def interval_min(one: Value, other: Value) -> Value:
    """Return the lesser of two values, without forking."""
    if isinstance(one, int) and isinstance(other, int):
        return one if one <= other else other
    return _extreme(one, other, -1)


def _extreme(one: Value, other: Value, sign: int) -> Value:
    """Return the maximum if `sign` is 1 and the minimum if it is -1, keeping a difference bound."""
    (low, high), (other_low, other_high) = interval_of(one), interval_of(other)
    if low >= other_high:
        return one if sign > 0 else other
    if high <= other_low:
        return other if sign > 0 else one
    better = max if sign > 0 else min
    leading = one if isinstance(one, IntervalValue) else other
    assert isinstance(leading, IntervalValue)
    hints = hints_of(one) | hints_of(other)
    result = from_interval(leading.variable.oracle, better(low, other_low), better(high, other_high), hints)
    base = leading.variable.base
    if base is not None and isinstance(result, IntervalValue):
        (least, most), (other_least, other_most) = delta(one, IntervalValue(base)), delta(other, IntervalValue(base))
        variable = result.variable
        variable.base, variable.least, variable.most = base, better(least, other_least), better(most, other_most)
    return result
