"""Split a command by the amounts that its dice come to, so that no case depends on dice any more.

A blow that takes `2d6 + strength` becomes a case for each damage. A set then has only to be shifted.
"""

from collections.abc import Iterator
from functools import reduce
from typing import TypeAlias

from fatum_tui.analysis.proof.program.edges import GuardedCommand
from fatum_tui.analysis.proof.program.expressions import ALWAYS, Expression, Value, bounds_of, conjuncts, reads_of
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.sets.conditions import Conditions
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, Diagrams, StateSet

# The states in which some dice give each case, and its updates.
Cases: TypeAlias = list[tuple[StateSet, GuardedCommand]]


class CaseSplitter:
    def __init__(self, graph: ControlFlowGraph, conditions: Conditions, diagrams: Diagrams) -> None:
        self._graph, self._make, self._conditions, self._diagrams = graph, graph.make, conditions, diagrams
        self._known: dict[tuple[object, ...], Cases | None] = {}

    def cases(self, guard: Value, updates: dict[int, Value]) -> Cases | None:
        """Return a command's cases, or None if they are too many or turn on an unknown."""
        key, graph, diagrams = (guard, *updates.items()), self._graph, self._diagrams
        if key not in self._known:
            found: dict[GuardedCommand, StateSet] = {}
            for tries, (states, new) in enumerate(self._split(guard, updates)):
                graph.budget.spend(3)
                if tries > graph.tuning.max_cases or diagrams.support[states] & graph.variables.rolled_unknowns:
                    return self._known.setdefault(key, None)
                if states != EMPTY:
                    command = graph.command(ALWAYS, new)
                    found[command] = diagrams.either(found.get(command, EMPTY), states)
            self._known[key] = [(states, command) for command, states in found.items()]
        return self._known[key]

    def _split(self, guard: Value, updates: dict[int, Value]) -> Iterator[tuple[StateSet, dict[int, Value]]]:
        make, states = self._make, self._with_some_dice(guard)
        slot = next((slot for slot, new in updates.items() if reads_of(new) & self._graph.variables.dice), None)
        if slot is None or states == EMPTY:
            yield states, updates
            return
        for old, new, condition in self._outcomes(updates[slot], 1 << slot):
            known = {old: new}
            narrower = make.all_of([make.replaced(guard, known), condition])
            settled = {at: make.replaced(each, known) for at, each in updates.items()}
            self._graph.budget.spend(len(known) / 8)
            yield from self._split(narrower, settled)

    def _outcomes(self, value: Value, own: int) -> Iterator[tuple[Expression, Value, Value]]:
        """Yield a part of an update that turns on dice, each thing that it may come to, and the condition for that."""
        assert isinstance(value, Expression)
        make, rolled = self._make, [part for part in value.parts if reads_of(part) & self._graph.variables.dice]
        mixed = [part for part in rolled if reads_of(part) & own]
        terms = zip(value.parts, value.data[1], strict=True) if value.kind == "sum" else ()
        kept = make.total([(part, factor) for part, factor in terms if reads_of(part) & own])
        amount = make.minus(value, kept)
        if value.kind == "if" and value.parts[0] in rolled:
            yield value, value.parts[1], value.parts[0]
            yield value, value.parts[2], make.negation(value.parts[0])
        elif (value.kind == "if" and value.reads & own) or mixed or reads_of(amount) & own:
            yield from self._outcomes((mixed or rolled)[0], own)
        elif isinstance(amount, Expression) and amount.kind == "sum" and amount.parts == tuple(rolled[:1]):
            # The same amount may be added elsewhere.
            yield from self._outcomes(rolled[0], own)
        else:
            # A table skips most numbers up to its highest.
            is_table, at_least = isinstance(amount, Expression) and amount.kind == "if", self._conditions.at_least
            for each in range(bounds_of(amount)[0], bounds_of(amount)[1] + 1):
                if not is_table or at_least(amount, each) != at_least(amount, each + 1):
                    condition = make.all_of([make.minus(amount, each), make.minus(each, amount)])
                    yield value, make.total([(kept, 1)], each), condition

    def _with_some_dice(self, condition: Value) -> StateSet:
        """Return the states in which some dice meet a condition. Parts that share no dice are taken one by one."""
        diagrams, dice = self._diagrams, self._graph.variables.dice
        groups: list[StateSet] = []
        for part in map(self._conditions.at_least, conjuncts(condition)):
            linked = [each for each in groups if diagrams.support[each] & diagrams.support[part] & dice]
            groups = [*(each for each in groups if each not in linked), reduce(diagrams.both, linked, part)]
        return reduce(diagrams.both, [diagrams.quantify(each, dice, diagrams.either) for each in groups])
