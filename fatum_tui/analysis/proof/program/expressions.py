"""Integer expressions over variables, each made once so that equal ones are the same object.

A condition is an expression too: it holds when it is 0 or more. So "and" is a minimum, and "or" a maximum.
A set of variables is an integer with a bit for each.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias

Kind: TypeAlias = Literal["variable", "sum", "min", "max", "if", "product", "quotient", "table"]
Interval: TypeAlias = tuple[int, int]
ALWAYS, NEVER = 0, -1


class Expression:
    """A node that lies between `low` and `high`, and `reads` some variables.

    `parts` are its operands. `data` is a variable's index, a sum's constant and coefficients, a quotient's divisor,
    or a table's entries.
    """

    __slots__ = ("data", "high", "kind", "low", "parts", "reads", "serial")

    def __init__(self, kind: Kind, parts: tuple[Value, ...], data: Any, bounds: Interval, serial: int) -> None:
        self.kind, self.parts, self.data, self.serial = kind, parts, data, serial
        self.low, self.high = bounds
        self.reads: int = 1 << data if kind == "variable" else 0
        for part in parts:
            if not isinstance(part, int):
                self.reads |= part.reads


Value: TypeAlias = int | Expression


def bounds_of(value: Value) -> Interval:
    return (value, value) if isinstance(value, int) else (value.low, value.high)


def reads_of(value: Value) -> int:
    return 0 if isinstance(value, int) else value.reads


def members(variables: int) -> Iterator[int]:
    """Yield the index of each variable in a set."""
    while variables:
        lowest = variables & -variables
        yield lowest.bit_length() - 1
        variables ^= lowest


def as_set(indices: Iterable[int]) -> int:
    return sum(1 << index for index in set(indices))


def combined_bounds(kind: Kind, data: Any, parts: Sequence[Interval]) -> Interval:
    """Return the bounds of an operation, from those of its operands."""
    if kind == "sum":
        low = high = data[0]
        for (least, most), factor in zip(parts, data[1], strict=True):
            low += factor * (least if factor > 0 else most)
            high += factor * (most if factor > 0 else least)
        return low, high
    if kind == "min":
        return min(parts[0][0], parts[1][0]), min(parts[0][1], parts[1][1])
    if kind == "max":
        return max(parts[0][0], parts[1][0]), max(parts[0][1], parts[1][1])
    if kind == "if":
        return min(parts[1][0], parts[2][0]), max(parts[1][1], parts[2][1])
    if kind == "product":
        corners = [one * other for one in parts[0] for other in parts[1]]
        return min(corners), max(corners)
    if kind == "quotient":
        return parts[0][0] // data, parts[0][1] // data
    return min(data), max(data)


def conjuncts(condition: Value) -> list[Value]:
    """Return the conditions that must all hold for this one to."""
    if isinstance(condition, int) or condition.kind != "min":
        return [condition]
    return [each for part in condition.parts for each in conjuncts(part)]


def directions(value: Value, known: dict[Expression, tuple[int, int]]) -> tuple[int, int]:
    """Return the sets of variables whose rising may raise an expression, and may lower it."""
    if isinstance(value, int):
        return 0, 0
    if value.kind == "variable":
        return value.reads, 0
    if value not in known:
        raising = lowering = 0
        for position, part in enumerate(value.parts):
            up, down = directions(part, known)
            unordered = value.kind == "table" and list(value.data) != sorted(value.data)
            if value.kind == "product" or unordered or (value.kind == "if" and position == 0):
                up = down = up | down
            elif value.kind == "sum" and value.data[1][position] < 0:
                up, down = down, up
            raising, lowering = raising | up, lowering | down
        known[value] = raising, lowering
    return known[value]


def evaluate(value: Value, state: Sequence[int], dice: Mapping[int, int], known: dict[Expression, int]) -> int:
    """Return an expression's value in a state. Variables past the state's are `dice`. `known` is a cache."""
    if isinstance(value, int):
        return value
    kind, data = value.kind, value.data
    if kind == "variable":
        return state[data] if data < len(state) else dice[data]
    if value in known:
        return known[value]
    first = evaluate(value.parts[0], state, dice, known)
    result: int
    if kind == "sum":
        result = data[0] + first * data[1][0]
        for position in range(1, len(value.parts)):
            result += data[1][position] * evaluate(value.parts[position], state, dice, known)
    elif kind == "if":
        result = evaluate(value.parts[1 if first >= 0 else 2], state, dice, known)
    elif kind == "quotient":
        result = first // data
    elif kind == "table":
        result = data[first]
    else:
        second = evaluate(value.parts[1], state, dice, known)
        result = first * second if kind == "product" else min(first, second) if kind == "min" else max(first, second)
    known[value] = result
    return result


class Expressions:
    """Makes expressions, simplified as far as their bounds allow."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, ...], Value] = {}
        self._differences: dict[tuple[Value, Value, int], Value] = {}
        self._changes: dict[tuple[Expression, Expression], Value] = {}

    def _make(self, kind: Kind, parts: tuple[Value, ...], data: Any = None) -> Value:
        key = (kind, parts, data)
        made = self._made.get(key)
        if made is None:
            bounds = combined_bounds(kind, data, list(map(bounds_of, parts)))
            made = bounds[0] if bounds[0] == bounds[1] else Expression(kind, parts, data, bounds, len(self._made))
            self._made[key] = made
        return made

    def variable(self, index: int, bounds: Interval) -> Value:
        if bounds[0] == bounds[1]:
            return bounds[0]
        key = (index, bounds)
        if key not in self._made:
            self._made[key] = Expression("variable", (), index, bounds, len(self._made))
        return self._made[key]

    def total(self, terms: Iterable[tuple[Value, int]], constant: int = 0) -> Value:
        """Return a constant plus each value times its factor."""
        factors: dict[Any, int] = {}
        for value, factor in terms:
            if isinstance(value, int):
                constant += factor * value
            elif value.kind == "sum":
                constant += factor * value.data[0]
                for part, inner in zip(value.parts, value.data[1], strict=True):
                    factors[part] = factors.get(part, 0) + factor * inner
            else:
                factors[value] = factors.get(value, 0) + factor
        parts: list[Expression] = [part for part, factor in factors.items() if factor]
        if not parts:
            return constant
        if len(parts) > 1:
            parts.sort(key=lambda part: part.serial)
        elif constant == 0 and factors[parts[0]] == 1:
            return parts[0]
        return self._make("sum", tuple(parts), (constant, tuple([factors[part] for part in parts])))

    def minus(self, one: Value, other: Value, constant: int = 0) -> Value:
        found = self._differences.get(key := (one, other, constant))
        if found is None:
            found = self._differences[key] = self.total(((one, 1), (other, -1)), constant)
        return found

    def product(self, one: Value, other: Value) -> Value:
        if isinstance(one, int):
            return self.total([(other, one)])
        return self.total([(one, other)]) if isinstance(other, int) else self._make("product", (one, other))

    def quotient(self, value: Value, divisor: int) -> Value:
        return value if divisor == 1 else self._make("quotient", (value,), divisor)

    def table(self, position: Value, entries: tuple[int, ...]) -> Value:
        if isinstance(position, int):
            return entries[position]
        if entries == tuple(range(entries[0], entries[0] + len(entries))):
            return self.total([(position, 1)], entries[0])
        return self._make("table", (position,), entries)

    def least(self, one: Value, other: Value) -> Value:
        (low, high), (other_low, other_high) = bounds_of(one), bounds_of(other)
        if high <= other_low or one is other:
            return one
        return other if other_high <= low else self._make("min", (one, other))

    def most(self, one: Value, other: Value) -> Value:
        (low, high), (other_low, other_high) = bounds_of(one), bounds_of(other)
        if low >= other_high or one is other:
            return one
        return other if other_low >= high else self._make("max", (one, other))

    def choose(self, condition: Value, then: Value, otherwise: Value) -> Value:
        low, high = bounds_of(condition)
        if low >= 0 or then == otherwise:
            return then
        return otherwise if high < 0 else self._make("if", (condition, then, otherwise))

    def negation(self, condition: Value) -> Value:
        return self.minus(-1, condition)

    def all_of(self, conditions: Iterable[Value]) -> Value:
        result: Value = ALWAYS
        for condition in conditions:
            low, high = bounds_of(condition)
            if high < 0:
                return NEVER
            if low < 0:
                result = condition if isinstance(result, int) else self.least(result, condition)
        return result

    def any_of(self, conditions: Iterable[Value]) -> Value:
        result: Value = NEVER
        for condition in conditions:
            low, high = bounds_of(condition)
            if low >= 0:
                return ALWAYS
            if high >= 0:
                result = condition if isinstance(result, int) else self.most(result, condition)
        return result

    def factored(self, conditions: Sequence[Value]) -> Value:
        """Return `any_of` some conditions, with what they all require taken out in front."""
        parts = [conjuncts(each) for each in conditions]
        shared = [part for part in parts[0] if all(part in each for each in parts)]
        rest = [self.all_of(part for part in each if part not in shared) for each in parts]
        return self.all_of([*shared, self.any_of(rest)])

    def rebuilt(self, value: Value, bounds: Callable[[int], Interval | None], known: dict[Expression, Value]) -> Value:
        """Return an expression with new `bounds` on some of its variables, and simplified by them."""
        if isinstance(value, int):
            return value
        if value not in known:
            if value.kind == "variable":
                narrower = bounds(value.data)
                known[value] = value if narrower is None else self.variable(value.data, narrower)
            else:
                parts = tuple([self.rebuilt(part, bounds, known) for part in value.parts])
                known[value] = value if parts == value.parts else self.with_parts(value, parts)
        return known[value]

    def replaced(self, value: Value, parts: dict[Expression, Value]) -> Value:
        """Return an expression with some of its `parts` replaced. They also serve as a cache."""
        return self.rebuilt(value, lambda _: None, parts)

    def with_parts(self, value: Expression, parts: tuple[Value, ...]) -> Value:
        match value.kind:
            case "sum":
                return self.total(zip(parts, value.data[1], strict=True), value.data[0])
            case "min":
                return self.least(*parts)
            case "max":
                return self.most(*parts)
            case "if":
                return self.choose(*parts)
            case "product":
                return self.product(*parts)
            case "quotient":
                return self.quotient(parts[0], value.data)
        return self.table(parts[0], value.data)

    def change(self, new: Value, old: Value) -> Value:
        """Return `new - old`, with `old` cancelled inside each minimum, maximum and choice, for tighter bounds."""
        if isinstance(new, int) or isinstance(old, int) or not new.reads & old.reads:
            return self.minus(new, old)
        if (new, old) not in self._changes:
            result = self.minus(new, old)
            if new.kind in ("min", "max"):
                result = self.with_parts(new, tuple([self.change(part, old) for part in new.parts]))
            elif new.kind == "if":
                result = self.choose(new.parts[0], self.change(new.parts[1], old), self.change(new.parts[2], old))
            elif new.kind == "sum":
                for part, factor in zip(new.parts, new.data[1], strict=True):
                    if factor == 1 and reads_of(part) & old.reads:
                        result = self.total([(self.change(part, old), 1), (new, 1), (part, -1)])
                        break
            self._changes[new, old] = result
        return self._changes[new, old]
