"""Stand one variable in for a sum of several numbers, such as a skill with all its bonuses."""

from collections.abc import Callable, Container, Sequence
from functools import cache

from fatum_tui.analysis.proof.program.edges import FlowEdge, GuardedCommand
from fatum_tui.analysis.proof.program.expressions import Expression, Expressions, Value, reads_of
from fatum_tui.analysis.proof.program.variables import Variables


class SumAbstraction:
    """Rewrites each sum that reads at least the `fewest` of some `steady` numbers as what `stand_in` returns for it."""

    def __init__(self, make: Expressions, steady: int, fewest: int, stand_in: Callable[[Value], Value]) -> None:
        self._make, self._steady, self._fewest, self._stand_in = make, steady, fewest, cache(stand_in)
        self._rewritten: dict[Expression, Value] = {}

    def parts(self, command: GuardedCommand) -> tuple[Value, dict[int, Value]]:
        """Return a command's guard and updates, rewritten."""
        return self._value(command.guard), {slot: self._value(new) for slot, new in command.updates.items()}

    def _value(self, value: Value) -> Value:
        if isinstance(value, int) or (value.reads & self._steady).bit_count() < self._fewest:
            return value
        if value not in self._rewritten:
            self._rewritten[value] = self._expression(value)
        return self._rewritten[value]

    def _expression(self, value: Expression) -> Value:
        make = self._make
        terms = list(zip(value.parts, value.data[1], strict=True)) if value.kind == "sum" else []
        steady = [(part, factor) for part, factor in terms if not reads_of(part) & ~self._steady]
        sign = 1 if steady and steady[0][1] > 0 else -1
        total = make.total([(part, sign * factor) for part, factor in steady])
        if len(steady) < 2 or reads_of(total).bit_count() < self._fewest:
            return make.with_parts(value, tuple(map(self._value, value.parts)))
        others = [(self._value(part), factor) for part, factor in terms if reads_of(part) & ~self._steady]
        return make.total([*others, (self._stand_in(total), sign)], value.data[0])


class FightSums:
    """Has a fight's rolls read each long sum from a variable of the state, so that its sets need only that one."""

    def __init__(
        self, variables: Variables, fewest: int, command: Callable[[Value, dict[int, Value]], GuardedCommand]
    ) -> None:
        self._variables, self._command, self._spare = variables, command, list(variables.sums)
        self._sums = SumAbstraction(variables.make, variables.of_state & ~variables.volatile, fewest, self._variable)

    def _variable(self, total: Value) -> Value:
        return self._variables.hold_sum(self._spare.pop(0), total) if self._spare else total

    def rewrite(self, edges: Sequence[FlowEdge], in_fight: Container[int]) -> None:
        """Change the edges that roll `in_fight`, and have those that lead there keep the variables up to date."""
        for edge in edges:
            if edge.rolls and edge.source in in_fight:
                edge.command = self._command(*self._sums.parts(edge.command))
        # These edges would not set a variable that came into use later.
        self._spare = []
        for edge in edges:
            if edge.head in in_fight:
                updates = edge.command.updates
                changed = edge.command.writes if edge.source in in_fight else self._variables.of_state
                edge.command = self._command(edge.command.guard, updates | self._sums_after(updates, changed))

    def _sums_after(self, updates: dict[int, Value], changed: int) -> dict[int, Value]:
        variables = self._variables
        known = {old: new for slot, new in updates.items() if isinstance(old := variables.inputs[slot], Expression)}
        stale = {slot: total for slot, total in variables.sums.items() if reads_of(total) & changed}
        return {slot: variables.make.replaced(total, known) for slot, total in stale.items()}
