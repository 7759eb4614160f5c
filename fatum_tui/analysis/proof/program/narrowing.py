"""Interval arithmetic on expressions, both ways: from operands to results, and from a condition to its variables."""

from collections.abc import Sequence
from typing import TypeAlias

from fatum_tui.analysis.proof.program.expressions import Expression, Interval, Value, combined_bounds, reads_of

Bounds: TypeAlias = Sequence[Interval]
_MOST_NESTED_CHOICES = 2
# Past so many operations, nothing more is narrowed. The work would grow much faster than an expression does.
_MOST_OPERATIONS = 600


class Narrowing:
    """The bounds of expressions within some bounds on the state, narrowed by the conditions that are assumed.

    `operations` counts the work.
    """

    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._depth, self.operations = bounds, 0, 0
        self.assumed: dict[Expression, Interval] = {}
        self._known: dict[Expression, Interval] = {}

    def of(self, value: Value) -> Interval:
        if isinstance(value, int):
            return value, value
        found = self._known.get(value)
        if found is None:
            self.operations += 1
            if value.kind == "variable":
                found = self._bounds[value.data] if value.data < len(self._bounds) else (value.low, value.high)
            elif value.kind == "if":
                found = self._of_choice(value)
            else:
                found = combined_bounds(value.kind, value.data, list(map(self.of, value.parts)))
            if value in self.assumed:
                (low, high), (least, most) = found, self.assumed[value]
                # If they do not meet, no state gets here, and any bounds will do.
                found = (max(low, least), min(high, most)) if least <= high and low <= most else (least, most)
            self._known[value] = found
        return found

    def _of_choice(self, choice: Expression) -> Interval:
        condition, then, otherwise = choice.parts
        assert isinstance(condition, Expression)
        low, high = self.of(condition)
        if low >= 0 or high < 0:
            return self.of(then if low >= 0 else otherwise)
        found = []
        for branch, within in ((then, (0, high)), (otherwise, (low, -1))):
            is_costly = self._depth == _MOST_NESTED_CHOICES or self.operations > _MOST_OPERATIONS
            if is_costly or not reads_of(branch) & condition.reads:
                found.append(self.of(branch))
                continue
            outer = self.assumed, self._known, self._depth
            self.assumed, self._known, self._depth = dict(self.assumed), dict(self._known), self._depth + 1
            if self.assume(condition, *within):
                found.append(self.of(branch))
            self.assumed, self._known, self._depth = outer
        return (min(found)[0], max(high for _, high in found)) if found else self.of(then)

    def assume(self, value: Value, least: int, most: int) -> bool:
        """Narrow to the states in which a value lies between these. Returns false if there are surely none."""
        possible = self._narrow(value, least, most)
        self._known = {}
        return possible

    def _narrow(self, value: Value, least: int, most: int) -> bool:
        low, high = self.of(value)
        if least <= low and high <= most:
            return True
        least, most = max(low, least), min(high, most)
        if least > most or isinstance(value, int):
            return False
        self.assumed[value] = self._known[value] = least, most
        self.operations += 2
        if self.operations > _MOST_OPERATIONS:
            return True
        parts = [(part, *self.of(part)) for part in value.parts]
        wanted = []
        if value.kind == "sum":
            low, high = combined_bounds("sum", value.data, [part[1:] for part in parts])
            for (part, bottom, top), factor in zip(parts, value.data[1], strict=True):
                # How far the part may be from the end that makes the sum highest, and from the other.
                fall, rise = (high - least) // abs(factor), (most - low) // abs(factor)
                wanted.append((part, top - fall, bottom + rise) if factor > 0 else (part, top - rise, bottom + fall))
        elif value.kind == "min":
            for (part, _, top), (_, other, _) in zip(parts, parts[::-1], strict=True):
                wanted.append((part, least, most if other > most else top))
        elif value.kind == "max":
            for (part, bottom, _), (_, _, other) in zip(parts, parts[::-1], strict=True):
                wanted.append((part, least if other < least else bottom, most))
        elif value.kind == "quotient":
            wanted.append((value.parts[0], least * value.data, (most + 1) * value.data - 1))
        elif value.kind == "if":
            (condition, bottom, top), then, otherwise = parts
            if bottom >= 0 or otherwise[1] > most or otherwise[2] < least:
                wanted += [(condition, 0, top), (then[0], least, most)]
            elif top < 0 or then[1] > most or then[2] < least:
                wanted += [(condition, bottom, -1), (otherwise[0], least, most)]
        return all(self._narrow(*each) for each in wanted)
