"""Symbolic execution: the engine's own step, run on expressions in place of numbers.

The branches of a conditional formula, a conditional effect or a status's tick are merged again at once.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.expressions import ALWAYS, NEVER, Interval, Value, bounds_of
from fatum_tui.analysis.proof.program.replays import Replayer, Throw, as_value
from fatum_tui.analysis.proof.program.variables import CallStack, Variables
from fatum_tui.analysis.proof.search.successors import extremes, possible_results
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.effects import StatusChange
from fatum_tui.engine.evaluate import table_entry
from fatum_tui.engine.state import Numbers, State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.terms import SUM, Condition, Effects, Formula, Target, Verb
from fatum_tui.probability.dice_source import DiceResult, DiceSpec

_CONDITIONAL = (terms.FormulaIf, terms.EnemiesLeft)
_MARKS: tuple[StatusChange, ...] = ("new", "restarted", "lost")
_FIRST_SPARE = 10**9


def _varies(dice: terms.Dice) -> bool:
    return not (isinstance(dice.dice, int) and isinstance(dice.sides, int))


class _SymbolicNumbers:
    def __init__(self, step: SymbolicStep) -> None:
        self._step = step

    def __getitem__(self, slot: int) -> int:
        return self._step.as_number(self._step.current(slot))

    def __setitem__(self, slot: int, number: int) -> None:
        self._step.written[slot] = as_value(number)


class _SymbolicMarks:
    """`Step.status_changes`, kept in variables, so that a location need not remember it."""

    def __init__(self, step: SymbolicStep) -> None:
        self._numbers, self._slots = step.numbers, step.variables.marks

    def __contains__(self, status: int) -> bool:
        return self._numbers[self._slots[status]] >= 1

    def __setitem__(self, status: int, mark: StatusChange) -> None:
        self._numbers[self._slots[status]] = _MARKS.index(mark) + 1

    def get(self, status: int) -> StatusChange | None:
        number = self._numbers[self._slots[status]]
        return next((mark for code, mark in enumerate((None, *_MARKS)) if number <= code), None)

    def items(self) -> tuple[()]:
        return ()


class SymbolicStep(Replayer, Step):
    """A step on unknown numbers. It is its own dice source.

    `bounds` may narrow the variables that decide how many dice are rolled, and `wants_bounds` says if that would help.
    `knows_scene` says whether the rules have asked which scene this is, or changed it, and `knows_calls` whether
    they have asked which `calls` are open.
    `offered` gathers, over all replays, the conditions on which the action being played is on offer.
    """

    def __init__(
        self,
        variables: Variables,
        state: State,
        budget: Budget,
        tuning: Tuning,
        bounds: Sequence[Interval] | None,
        calls: CallStack | None,
    ) -> None:
        Replayer.__init__(self, variables, budget)
        Step.__init__(self, variables.adventure, state, self)
        self.numbers = cast(Numbers, _SymbolicNumbers(self))
        self._marks = _SymbolicMarks(self)
        self._tuning, self._bounds = tuning, bounds
        self._calls = variables.frame_values(calls)
        self.knows_scene = self.knows_calls = self.wants_bounds = self._losing = False
        self.offered: dict[Value, None] = {}

    @property
    def scene(self) -> str:
        self.knows_scene = True
        return self.place_now

    @scene.setter
    def scene(self, scene: str) -> None:
        self.place_now, self.knows_scene = scene, True

    def scene_has_fight(self) -> bool:
        """Answer without `knows_scene`: branches are shared only among scenes with the same fight, or none."""
        return self.adventure.scenes[self.place_now].combat is not None

    @property
    def status_changes(self) -> Any:
        return self._marks

    @status_changes.setter
    def status_changes(self, _: object) -> None:
        """Do nothing: the marks are in variables, which are cleared as an action ends."""

    def current(self, slot: int) -> Value:
        value = self.written.get(slot)
        if value is None and slot in self._calls:
            self.knows_calls, value = True, self._calls[slot]
        return self.variables.inputs[slot] if value is None else value

    def ending_conditions(self) -> list[Value]:
        """Return the condition of each ending that has one."""
        return [self._condition(each.when) for each in self.adventure.conditional_endings if each.when is not None]

    def _condition(self, condition: Condition) -> Value:
        if type(condition) is terms.AllOf:
            return self.make.all_of(map(self._condition, condition.conditions))
        if type(condition) is terms.AnyOf:
            return self.make.any_of(map(self._condition, condition.conditions))
        if type(condition) is terms.Not:
            return self.make.negation(self._condition(condition.condition))
        if type(condition) is terms.Compare and type(condition[0]) is terms.Read and type(condition[2]) is int:
            return self._comparison(condition, self.current(condition[0].slot))
        return self.condition_for(lambda: Step.holds(self, condition))

    def _comparison(self, condition: terms.Compare, number: Value) -> Value:
        """Return a stored number's comparison with an integer, which is what most conditions are."""
        made = self._anywhere((number, *condition[1:]), lambda: self.condition_for(lambda: Step.holds(self, condition)))
        fact, is_same = self._fact_for(made)
        return made if fact not in self._facts else ALWAYS if self._facts[fact] == is_same else NEVER

    def _anywhere(self, key: Hashable, work: Callable[[], Value]) -> Value:
        """Make a value that depends only on a `key`, once for every branch of every step."""
        self._budget.spend(0.2)
        if key not in self.variables.made:
            facts, self._facts = self._facts, {}
            self.variables.made[key], self._facts = work(), facts
        return self.variables.made[key]

    def holds(self, condition: Condition) -> bool:
        self._budget.spend(0.6)
        if type(condition) is terms.Compare:
            return super().holds(condition)
        return self.fork(self._remembered(lambda: self._condition(condition)))

    def value(self, formula: Formula) -> int:
        self._budget.spend(0.2)
        if type(formula) is terms.LookUp:
            # The key is worked out once, and not on each row's branch.
            key, table = self.value(formula.key), formula.table

            def entry() -> int:
                return self.value(table_entry(table, key))

            if all(isinstance(row[1], int) for row in table):
                return self.as_number(self._anywhere((as_value(key), table), lambda: self._merge(entry)))
            return self.as_number(self.merged(entry))
        if type(formula) in _CONDITIONAL or (type(formula) is terms.Dice and _varies(formula)):
            return self.as_number(self.merged(lambda: Step.value(self, formula)))
        return super().value(formula)

    def apply(self, effects: Effects) -> None:
        for effect in effects:
            if type(effect) in (terms.EffectsIf, terms.EachFoe):
                self.merged(lambda effect=effect: Step.apply(self, (effect,)))  # type: ignore[misc]
            else:
                super().apply((effect,))

    def change(self, verb: Verb, target: Target, amount: int) -> None:
        self._budget.spend(1)
        self._losing = verb == "lose"
        if type(target) is terms.Read and target.slot in self.variables.marks:
            self.merged(lambda: Step.change(self, verb, target, amount))
        else:
            super().change(verb, target, amount)
        self._losing = False

    def tick_status(self, slot: int) -> None:
        timer = self.adventure.numbers[slot].timer_slot

        def tick() -> None:
            Step.tick_status(self, slot)
            if timer is not None and self.numbers[slot] <= 0:
                # It is 0 already, but saying so lets the intervals see the status run out.
                self.numbers[timer] = 0

        self.merged(tick)

    def max(self, one: int, other: int, /) -> int:
        return self.as_number(self.make.most(as_value(one), as_value(other)))

    def min(self, one: int, other: int, /) -> int:
        return self.as_number(self.make.least(as_value(one), as_value(other)))

    def clamp(self, number: int, low: int, high: int) -> int:
        # A loss cannot meet the maximum, and asking would tie the two together in every set.
        return self.max(number, low) if self._losing else super().clamp(number, low, high)

    def new_die(self, bounds: Interval, chosen: bool = True) -> Value:
        self._dice_used += 1
        return self.variables.die(self._dice_used, bounds, chosen)

    def roll(self, spec: DiceSpec) -> DiceResult:
        dice, sides = as_value(spec.dice), as_value(spec.sides)
        counts, sizes = self._possible(dice), self._possible(sides)
        if 1 < len(counts) * len(sizes) <= self._tuning.max_dice_cases:
            return self._roll_by_cases(spec, counts, sizes)
        corners = [spec._replace(dice=n, sides=m) for n in {counts[0], counts[-1]} for m in {sizes[0], sizes[-1]}]
        self.wants_bounds |= len(corners) > 1
        ends = [values for corner in corners for values in extremes(corner)]
        spans = [(min(each), max(each)) for each in zip(*ends, strict=True)]
        listed = True
        if len(corners) == 1 and spec.aggregates == (SUM,) and not spec.explode and not spec.written_faces:
            values = [self.new_die(spans[0])]
        elif len(corners) == 1 and (results := possible_results(corners[0], self._tuning)):
            position = self.new_die((0, len(results) - 1))
            values = [self.make.table(position, column) for column in zip(*sorted(results), strict=True)]
        else:
            values, listed = [self.new_die(span, chosen=False) for span in spans], False
        self._rolls += (Throw(ALWAYS, spec, dice, sides, tuple(values), listed),)
        return DiceResult(tuple(map(self.as_number, values)))

    def _roll_by_cases(self, spec: DiceSpec, counts: range, sizes: range) -> DiceResult:
        """Roll each number of dice and sides on a branch of its own, and merge them. Spare slots carry the results."""
        spares = range(-_FIRST_SPARE, -_FIRST_SPARE + len(spec.aggregates))

        def roll() -> None:
            case = spec._replace(dice=self._split(spec.dice, counts), sides=self._split(spec.sides, sizes))
            self.written.update(zip(spares, map(as_value, self.roll(case).values), strict=True))

        self.written.update(dict.fromkeys(spares, 0))
        self.merged(roll)
        return DiceResult(tuple([self.as_number(self.written.pop(spare)) for spare in spares]))

    def _possible(self, value: Value) -> range:
        if (bounds := self._bounds) is not None:
            value = self.make.rebuilt(value, lambda index: bounds[index] if index < len(bounds) else None, {})
        low, high = bounds_of(value)
        return range(low, high + 1)

    def _split(self, number: int, possible: range) -> int:
        return next((each for each in possible[:-1] if number <= each), possible[-1])
