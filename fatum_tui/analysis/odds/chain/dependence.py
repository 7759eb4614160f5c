"""Interval analysis of whether a rule still depends on a counter once the counter is far enough out.

A test of 1d6 against `tries + 3` always fails from 4 tries on, so it cannot tell 4 from 400.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.model import terms
from fatum_tui.model.access import AccessIndex, action_access, node_access
from fatum_tui.model.paths import Action, TestWithPaths
from fatum_tui.model.terms import BILLION, MOST_DICE, MOST_SIDES, Condition, Formula

# The least and the most that a number can be, or need ever be taken to be.
ValueRange: TypeAlias = tuple[int, int]
# A whole formula, condition or test, whose result is all that the other rules see of it.
RuleExpression: TypeAlias = Formula | Condition | TestWithPaths
# Beyond any formula's value: each term is within a billion, and the loader limits their number.
_UNBOUNDED = BILLION**3


class _Variation(NamedTuple):
    """The range of a result, with 0 and 1 for false and true, and whether the counter can make a difference to it."""

    low: int
    high: int
    depends: bool


def _variation(low: int, high: int, *inputs: _Variation) -> _Variation:
    return _Variation(low, high, low != high and any(each.depends for each in inputs))


def _negated(value: _Variation) -> _Variation:
    return _Variation(-value.high, -value.low, value.depends)


def _sum(values: Sequence[_Variation]) -> _Variation:
    if len(values) == 1:
        return values[0]
    return _variation(sum(each.low for each in values), sum(each.high for each in values), *values)


def _product(left: _Variation, right: _Variation) -> _Variation:
    corners = [one * other for one in (left.low, left.high) for other in (right.low, right.high)]
    return _variation(min(corners), max(corners), left, right)


def _clamped(value: _Variation, low: int, high: int) -> _Variation:
    return _variation(min(max(value.low, low), high), min(max(value.high, low), high), value)


def _highest(values: Sequence[_Variation]) -> _Variation:
    """Bound a maximum. A value that can never pass another's least has no say in it."""
    leader = max(values, key=lambda each: each.low)
    rivals = [each for each in values if each.high > leader.low]
    return _variation(leader.low, max(each.high for each in values), leader, *rivals)


def _lowest(values: Sequence[_Variation]) -> _Variation:
    return _negated(_highest([_negated(each) for each in values]))


def _one_of(values: Sequence[_Variation], chosen_by: _Variation) -> _Variation:
    if len(values) == 1:
        return values[0]
    return _variation(min(each.low for each in values), max(each.high for each in values), chosen_by, *values)


class _IntervalEvaluator:
    """Bounds results, with each number anywhere in its range, and the `counter` anywhere in its `span`."""

    def __init__(
        self, ranges: Sequence[ValueRange], access: AccessIndex, counter: int = -1, span: ValueRange = (0, 0)
    ) -> None:
        self._ranges, self._access, self._counter, self._span = ranges, access, counter, span
        self._variables: dict[str, _Variation] = {}
        self._known: dict[int, _Variation] = {}

    def depends(self, expression: RuleExpression) -> bool:
        if type(expression) is TestWithPaths:
            return self._test_depends(expression)
        return self.bounds(expression).depends

    def _test_depends(self, use: TestWithPaths) -> bool:
        test, variables = use.test, self._variables
        for name, formula in (*test.parts, ("total", test.roll), ("difficulty", test.difficulty or 0)):
            variables[name] = self.bounds(formula)
            self._known.clear()
        variables["margin"] = _sum([variables["total"], _negated(variables["difficulty"])])
        afterwards = (use.paths, test.effects, *(outcome.effects for outcome in test.outcomes))
        for read in (read for part in afterwards for read in self._access.inputs(part)):
            if isinstance(read, terms.TestVariable | terms.AggregateOfPart) and self.bounds(read).depends:
                return True
        for outcome in test.outcomes:
            holds = self.bounds(1 if outcome.when is None else outcome.when)
            if holds.depends or holds.low:
                return holds.depends
        # The odds of a plain roll are those of its totals.
        return variables["total"].depends

    def bounds(self, term: object) -> _Variation:
        if isinstance(term, int):
            return _Variation(term, term, False)
        # A declared formula may be used many times over in one expression.
        if id(term) not in self._known:
            self._known[id(term)] = self._evaluate(term)
        return self._known[id(term)]

    def _each(self, parts: Iterable[object]) -> list[_Variation]:
        return [self.bounds(part) for part in parts]

    def _evaluate(self, term: object) -> _Variation:
        if type(term) is terms.Read:
            if term.slot == self._counter:
                return _Variation(*self._span, True)
            return _Variation(*self._ranges[term.slot], False)
        if type(term) is terms.TestVariable and term.name in self._variables:
            return self._variables[term.name]
        if type(term) is terms.AggregateOfPart and term.part in self._variables:
            return _variation(-_UNBOUNDED, _UNBOUNDED, self._variables[term.part])
        if type(term) is terms.Named:
            return self.bounds(term.formula)
        if type(term) is terms.Dice:
            return self._dice(term)
        if type(term) is terms.Sum:
            return _sum(self._each(term.terms))
        if type(term) is terms.Minus:
            return _negated(self.bounds(term.term))
        if type(term) is terms.Times:
            product = self.bounds(1)
            for factor in self._each(term.terms):
                product = _clamped(_product(product, factor), -BILLION, BILLION)
            return product
        if type(term) is terms.Divide:
            value = self.bounds(term.term)
            ends = value.low // term.by, value.high // term.by
            return _variation(min(ends), max(ends), value)
        if type(term) is terms.Highest:
            return _highest(self._each(term.terms))
        if type(term) is terms.Lowest:
            return _lowest(self._each(term.terms))
        if type(term) is terms.FormulaIf:
            when = self.bounds(term.when)
            return _one_of(self._each((term.otherwise, term.then)[when.low : when.high + 1]), when)
        if type(term) is terms.LookUp:
            key = self.bounds(term.key)
            first, last = (sum(at <= end for at, _ in term.table[1:]) for end in (key.low, key.high))
            return _one_of(self._each(entry for _, entry in term.table[first : last + 1]), key)
        return self._condition(term)

    def _condition(self, term: object) -> _Variation:
        if type(term) is terms.Compare:
            return self._compare(term)
        if type(term) is terms.AllOf:
            return _lowest(self._each((1, *term.conditions)))
        if type(term) is terms.AnyOf:
            return _highest(self._each((0, *term.conditions)))
        if type(term) is terms.Not:
            return _sum([self.bounds(1), _negated(self.bounds(term.condition))])
        # Of any other term nothing is known but what it reads.
        depends = terms.Read(self._counter) in self._access.inputs(term)
        return (
            _Variation(0, 1, depends) if isinstance(term, Condition) else _Variation(-_UNBOUNDED, _UNBOUNDED, depends)
        )

    def _compare(self, term: terms.Compare) -> _Variation:
        difference = _sum([self.bounds(term.left), _negated(self.bounds(term.right))])
        low, high, _ = difference
        always, ever = {
            "at_least": (low >= 0, high >= 0),
            "above": (low > 0, high > 0),
            "at_most": (high <= 0, low <= 0),
            "below": (high < 0, low < 0),
            "equals": (low == high == 0, low <= 0 <= high),
        }[term.how]
        return _variation(int(always), int(ever), difference)

    def _dice(self, dice: terms.Dice) -> _Variation:
        count = _clamped(self.bounds(dice.dice), 0, MOST_DICE)
        sides = _clamped(self.bounds(dice.sides), 1, MOST_SIDES)
        low, high = (min(dice.faces), max(dice.faces)) if dice.faces else (1, sides.high)
        if dice.aggregate.kind in ("count_at_least", "count_at_most"):
            low, high = 0, 1
        if dice.explode or dice.aggregate != terms.SUM:
            low, high = min(low, 0) * (1 + dice.explode), max(high, 0) * (1 + dice.explode)
        total = _product(count, _Variation(low, high, False))
        # Another aggregate of the same dice may differ even where this one cannot.
        return total._replace(depends=count.depends or sides.depends)


class CounterDependence:
    """Finds how far out a counter must be before some expressions can no longer tell its values apart."""

    def __init__(self, scenario: Scenario) -> None:
        self._access = AccessIndex(scenario.adventure)
        self._ranges = _value_ranges(scenario, self._access)

    def highest_needed(self, slot: int, expressions: Iterable[RuleExpression]) -> int:
        """Return a value from which upwards all are alike, or a billion if there is none."""
        low, high = self._ranges[slot]
        found = self._alike_from(slot, expressions, low, high)
        return BILLION if found == high else found

    def lowest_needed(self, slot: int, expressions: Iterable[RuleExpression]) -> int:
        """Return a value from which downwards all are alike, or minus a billion if there is none."""
        low, high = self._ranges[slot]
        found = self._alike_from(slot, expressions, high, low)
        return -BILLION if found == low else found

    def _alike_from(self, slot: int, expressions: Iterable[RuleExpression], near: int, far: int) -> int:
        """Bisect for the value closest to `near` from which no expression depends on the counter, as far as `far`."""

        def depends(expression: RuleExpression, start: int) -> bool:
            span = min(start, far), max(start, far)
            return _IntervalEvaluator(self._ranges, self._access, slot, span).depends(expression)

        for expression in expressions:
            if not depends(expression, near):
                continue
            alike = far - 1 if near < far else far + 1
            if depends(expression, alike):
                return far
            while abs(alike - near) > 1:
                middle = (near + alike) // 2
                near, alike = (middle, alike) if depends(expression, middle) else (near, middle)
            near = alike
        return near


def _value_ranges(scenario: Scenario, access: AccessIndex) -> list[ValueRange]:
    """Bound each number in play: one that is never gained, say, is never above the most that it is set to."""
    numbers = scenario.adventure.numbers
    # Every number is 0 until it is first set.
    declared = [(min(number.low, 0), max(number.high, 0)) for number in numbers]
    for slot in scenario.adventure.capped:
        # A maximum that is a formula can take a value anywhere, with no change of its own.
        declared[slot] = -_UNBOUNDED, _UNBOUNDED
    evaluator = _IntervalEvaluator(declared, access)
    started = {slot for slot, _ in scenario.adventure.starts}
    reached = [[] if number.slot in started else [0, min(max(0, number.low), number.high)] for number in numbers]
    for verb, target, amount in _every_change(scenario):
        if type(target) is terms.Read:
            number = numbers[target.slot]
            if verb == "set" and amount is not None:
                reached[number.slot] += _clamped(evaluator.bounds(amount), number.low, number.high)[:2]
            elif verb == "set":
                reached[number.slot] += declared[number.slot]
            else:
                reached[number.slot].append(number.high if verb == "gain" else number.low)
    ranges = []
    for number, (low, high) in zip(numbers, declared, strict=True):
        if number.kind in ("value", "item") and number.max_formula is None:
            low, high = min(reached[number.slot]), max(reached[number.slot])
        elif number.max_slot is not None:
            high = max(reached[number.max_slot])
        ranges.append((low, high))
    return ranges


def _every_change(scenario: Scenario) -> Iterator[tuple[terms.Verb, terms.Target, Formula | None]]:
    """Yield each change that a run can make, with its amount where that is known."""
    adventure = scenario.adventure
    yield from (("set", terms.Read(slot), formula) for slot, formula in adventure.starts)
    yield from (("set", target, number) for target, number in scenario.numbers)
    seen: dict[int, object] = {}
    waiting: list[object] = [adventure]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Mapping):
            waiting += node.values()
        elif type(node) is terms.NumberChange:
            yield node.verb, node.target, node.amount
        elif isinstance(node, tuple) and id(node) not in seen:
            seen[id(node)] = node
            access = action_access(node) if type(node) is Action else node_access(node, adventure.numbers)
            yield from ((verb, target, None) for verb, target in access.changes)
            waiting += node
