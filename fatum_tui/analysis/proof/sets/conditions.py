"""Turn a comparison of an expression with a number into the diagram of the states and dice in which it holds."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import TypeAlias

from fatum_tui.analysis.proof.program.expressions import Expression, Value, bounds_of, evaluate, members
from fatum_tui.analysis.proof.program.variables import Variables
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, Diagrams, StateSet
from fatum_tui.analysis.proof.tuning import Tuning

# The cuts of a variable, and for each of its cells that of a function of it.
_Cells: TypeAlias = tuple[tuple[int, ...], Sequence[int]]


class Conditions:
    """Builds the diagrams of comparisons. One that would take too many cases becomes an unknown."""

    def __init__(self, variables: Variables, diagrams: Diagrams, tuning: Tuning) -> None:
        self._variables, self._make, self._diagrams, self._tuning = variables, variables.make, diagrams, tuning
        self._known: dict[tuple[Expression, int], StateSet] = {}
        self._cells: dict[tuple[Expression, tuple[int, ...]], _Cells | None] = {}
        self._splits: dict[Expression, list[tuple[Expression, int, Value | None]]] = {}

    def at_least(self, value: Value, cut: int = 0) -> StateSet:
        """Return where `value` is `cut` or more: by default, where it holds as a condition."""
        if isinstance(value, int):
            return FULL if value >= cut else EMPTY
        if value.low >= cut:
            return FULL
        if value.high < cut:
            return EMPTY
        found = self._known.get((value, cut))
        if found is None:
            found = self._known[value, cut] = self._build(value, cut)
        return found

    def by_cases(self, value: Value, cuts: Sequence[int], children: Sequence[StateSet]) -> StateSet:
        """Return the diagram that is each of `children` where `value` lies in its cell. Each cut must be possible."""
        diagrams = self._diagrams
        if isinstance(value, Expression) and value.reads.bit_count() == 1:
            variable, top = value.reads.bit_length() - 1, min(map(diagrams.level.__getitem__, children))
            if diagrams.level_of(variable) < top and (moved := self._moved(value, variable, tuple(cuts))):
                return diagrams.node(variable, moved[0], tuple(map(children.__getitem__, moved[1])))
        changes = [position for position in range(len(cuts)) if children[position] != children[position + 1]]
        tests = [self.at_least(value, cuts[position]) for position in changes]
        parts = [children[0], *(children[position + 1] for position in changes)]
        while tests:
            # Pairing neighbours keeps the diagrams on the way small.
            joined = [diagrams.choose(tests[at], parts[at + 1], parts[at]) for at in range(0, len(tests), 2)]
            parts, tests = joined + parts[2 * len(joined) :], tests[1::2]
        return parts[0]

    def _moved(self, value: Expression, variable: int, cuts: tuple[int, ...]) -> _Cells | None:
        """Move cuts on a function of one variable to that variable, if it takes no unknown."""
        if value.kind == "variable":
            return cuts, range(len(cuts) + 1)
        if (value, cuts) not in self._cells:
            diagrams, tests = self._diagrams, [self.at_least(value, cut) for cut in cuts]
            moved = tuple(sorted({cut for test in tests for cut in diagrams.cuts[test]}))
            self._cells[value, cuts] = None
            if moved and all(diagrams.support[test] in (0, value.reads) for test in tests):
                values = [evaluate(value, (), {variable: first}, {}) for first in (moved[0] - 1, *moved)]
                self._cells[value, cuts] = moved, [bisect_right(cuts, each) for each in values]
        return self._cells[value, cuts]

    def _build(self, value: Expression, cut: int) -> StateSet:
        diagrams, parts = self._diagrams, value.parts
        match value.kind:
            case "variable":
                return diagrams.at_least(value.data, cut)
            case "min":
                first = self.at_least(parts[0], cut)
                return first if first == EMPTY else diagrams.both(first, self.at_least(parts[1], cut))
            case "max":
                first = self.at_least(parts[0], cut)
                return first if first == FULL else diagrams.either(first, self.at_least(parts[1], cut))
            case "if":
                then, otherwise = self.at_least(parts[1], cut), self.at_least(parts[2], cut)
                return then if then == otherwise else diagrams.choose(self.at_least(parts[0]), then, otherwise)
            case "quotient":
                return self.at_least(parts[0], cut * value.data)
            case "table":
                children = [FULL if entry >= cut else EMPTY for entry in value.data]
                return self.by_cases(parts[0], range(1, len(children)), children)
            case "product":
                return self._product(value, cut)
        return self._sum(value, cut)

    def _product(self, value: Expression, cut: int) -> StateSet:
        one, other = sorted(value.parts, key=lambda part: bounds_of(part)[1] - bounds_of(part)[0])
        low, high = bounds_of(one)
        if high - low > self._tuning.max_cases:
            return self._unknown(value)
        children = [self.at_least(self._make.product(other, factor), cut) for factor in range(low, high + 1)]
        return self.by_cases(one, range(low + 1, high + 1), children)

    def _sum(self, value: Expression, cut: int) -> StateSet:
        constant, factors = value.data
        if len(factors) == 1:
            if factors[0] > 0:
                return self.at_least(value.parts[0], -((constant - cut) // factors[0]))
            return self._diagrams.complement(self.at_least(value.parts[0], (constant - cut) // -factors[0] + 1))
        if constant:
            return self.at_least(self._make.total([(value, 1)], -constant), cut - constant)
        if factors[0] < 0:
            return self._diagrams.complement(self.at_least(self._make.total([(value, -1)]), 1 - cut))
        splits = self._splits_of(value)
        for position, (term, factor, rest) in enumerate(splits):
            if rest is None:
                rest = self._make.total([(value, 1), (term, -factor)])
                splits[position] = term, factor, rest
            # Outside these values of the term, the rest cannot change the answer.
            ends = [(cut - end) // factor for end in bounds_of(rest)]
            low = min(max(term.low, min(ends) - 1), term.high)
            high = max(min(term.high, max(ends) + 1), term.low)
            if high - low <= self._tuning.max_cases:
                children = [self.at_least(rest, cut - factor * each) for each in range(low, high + 1)]
                return self.by_cases(term, range(low + 1, high + 1), children)
        for term, factor, rest in splits:
            if term.kind in ("min", "max", "if") and rest is not None:
                # Spread the sum over the term's operands, where like terms may cancel.
                one, other = (self._make.total([(part, factor), (rest, 1)]) for part in term.parts[-2:])
                if term.kind == "if":
                    return self.at_least(self._make.choose(term.parts[0], one, other), cut)
                extreme = self._make.least if (term.kind == "min") == (factor > 0) else self._make.most
                return self.at_least(extreme(one, other), cut)
        return self._for_small_numbers(value, cut)

    def _for_small_numbers(self, value: Expression, cut: int) -> StateSet:
        """Work out a sum of wide terms where one is near its lowest or at its highest. Between, it is partly known."""
        term, factor, rest = min(self._splits_of(value), key=lambda split: abs(split[0].low))
        if len(value.parts) > 2 or rest is None:
            return self._unknown(value)
        numbers = [*range(term.low, min(term.low + self._tuning.small_numbers + 1, term.high)), term.high]
        children = [self.at_least(rest, cut - factor * each) for each in numbers]
        # The last but one stands for all up to the last, where the answer lies between those two.
        children[-2] = self._diagrams.choose(self._unknown(value), *children[-2:][:: -1 if factor > 0 else 1])
        return self.by_cases(term, numbers[1:], children)

    def _splits_of(self, value: Expression) -> list[tuple[Expression, int, Value | None]]:
        """Return a sum's terms and factors, the one whose variables are nearest the top first."""
        if value not in self._splits:
            terms = [(part, factor) for part, factor in zip(value.parts, value.data[1], strict=True)]
            self._splits[value] = [(part, factor, None) for part, factor in terms if isinstance(part, Expression)]
            self._splits[value].sort(key=lambda split: min(map(self._diagrams.level_of, members(split[0].reads))))
        return self._splits[value]

    def _unknown(self, value: Expression) -> StateSet:
        return self._diagrams.at_least(self._variables.unknown(value.reads), 1)
