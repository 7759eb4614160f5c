"""Symbolic execution: the engine's own step, run on expressions in place of numbers.

A comparison that could go either way forks, and each branch is a replay. The branches of a conditional formula, a
conditional effect or a status's tick are merged again at once, so that their cases add up rather than multiply.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.expressions import ALWAYS, NEVER, Expression, Interval, Value, bounds_of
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

T = TypeVar("T")
_CONDITIONAL = (terms.FormulaIf, terms.EnemiesLeft)
_MARKS: tuple[StatusChange, ...] = ("new", "restarted", "lost")
_FIRST_SPARE = 10**9


class Symbol:
    """An expression with the arithmetic and comparisons of an integer."""

    __slots__ = ("expression", "step")

    def __init__(self, step: SymbolicStep, expression: Expression) -> None:
        self.step, self.expression = step, expression

    def __add__(self, other: int) -> int:
        if type(other) is int and other == 0:
            return cast(int, self)
        return self.step.as_number(self.step.make.total(((self.expression, 1), (as_value(other), 1))))

    __radd__ = __add__

    def __sub__(self, other: int) -> int:
        return self.step.as_number(self.step.make.minus(self.expression, as_value(other)))

    def __rsub__(self, other: int) -> int:
        return self.step.as_number(self.step.make.minus(other, self.expression))

    def __neg__(self) -> int:
        return self.__rsub__(0)

    def __mul__(self, other: int) -> int:
        return self.step.as_number(self.step.make.product(self.expression, as_value(other)))

    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> int:
        return self.step.as_number(self.step.make.quotient(self.expression, divisor))

    def __ge__(self, other: int) -> bool:
        return self.step.fork(self.step.make.minus(self.expression, as_value(other)))

    def __gt__(self, other: int) -> bool:
        return self.step.fork(self.step.make.minus(self.expression, as_value(other), -1))

    def __le__(self, other: int) -> bool:
        return not self > other

    def __lt__(self, other: int) -> bool:
        return not self >= other

    def __eq__(self, other: Any) -> bool:
        make, value = self.step.make, as_value(other)
        return self.step.fork(make.all_of([make.minus(self.expression, value), make.minus(value, self.expression)]))

    def __bool__(self) -> bool:
        raise TypeError("an unknown number must be compared")


def as_value(number: Any) -> Value:
    return number.expression if type(number) is Symbol else int(number)


def _varies(dice: terms.Dice) -> bool:
    return not (isinstance(dice.dice, int) and isinstance(dice.sides, int))


class Throw(NamedTuple):
    """A throw that is made `when` a condition holds. If it is not `listed`, its values are only known by bounds."""

    when: Value
    spec: DiceSpec
    dice: Value
    sides: Value
    values: tuple[Value, ...]
    listed: bool = True


class Replay(NamedTuple, Generic[T]):
    """One branch of a piece of the engine: the answers at its forks, and what it returned, wrote and rolled."""

    answers: dict[Value, bool]
    result: T
    written: dict[int, Value]
    rolls: tuple[Throw, ...]
    dice_used: int


# A merged value, and after it what is written and rolled, the dice used, and whether the scene is known.
_Merge: TypeAlias = tuple[Value, dict[int, Value], tuple[Throw, ...], int, bool]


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


class SymbolicStep(Step):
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
        self.variables, self.make = variables, variables.make
        super().__init__(variables.adventure, state, self)
        self.numbers = cast(Numbers, _SymbolicNumbers(self))
        self._marks = _SymbolicMarks(self)
        self._budget, self._tuning, self._bounds = budget, tuning, bounds
        self._calls = variables.frame_values(calls)
        self.knows_scene = self.knows_calls = self.wants_bounds = self._losing = False
        self.written: dict[int, Value] = {}
        self.offered: dict[Value, None] = {}
        self._rolls: tuple[Throw, ...] = ()
        self._dice_used = 0
        self._facts: dict[Value, bool] = {}
        self._answers: dict[Value, bool] = {}
        self._planned: list[bool] = []
        # What the replays of one piece of work have merged, by the count of merges and the answers until then.
        self._merges: dict[tuple[int, ...], _Merge] = {}
        self._merge_count = 0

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

    def as_number(self, value: Value) -> int:
        return value if isinstance(value, int) else cast(int, Symbol(self, value))

    def current(self, slot: int) -> Value:
        value = self.written.get(slot)
        if value is None and slot in self._calls:
            self.knows_calls, value = True, self._calls[slot]
        return self.variables.inputs[slot] if value is None else value

    def fork(self, condition: Value) -> bool:
        """Say whether a condition holds on this branch."""
        if isinstance(condition, int):
            return condition >= 0
        if condition.low >= 0 or condition.high < 0:
            return condition.low >= 0
        fact, is_same = self._fact_for(condition)
        if fact not in self._facts:
            depth = len(self._answers)
            self._facts[fact] = self._answers[fact] = depth >= len(self._planned) or self._planned[depth]
        return self._facts[fact] == is_same

    def _fact_for(self, condition: Value) -> tuple[Value, bool]:
        """Return the one that stands for a condition and for its negation, and whether that is the condition."""
        is_negative = isinstance(condition, Expression) and condition.kind == "sum" and condition.data[1][0] < 0
        return (self.make.negation(condition), False) if is_negative else (condition, True)

    def rule_out(self, condition: Value) -> None:
        """Take it as known that a condition does not hold."""
        if isinstance(condition, Expression):
            fact, is_same = self._fact_for(condition)
            self._facts[fact] = not is_same

    def ending_conditions(self) -> list[Value]:
        """Return the condition of each ending that has one."""
        return [self._condition(each.when) for each in self.adventure.conditional_endings if each.when is not None]

    def replays(self, work: Callable[[], T]) -> Iterator[Replay[T]]:
        """Run `work` down each of its branches. Afterwards the numbers are as they were before."""
        before = self.written, self._rolls, self._dice_used, self._facts, self._answers, self._planned
        planned: list[bool] = []
        outer, self._merges = (self._merges, self._merge_count), {}
        while True:
            self._budget.spend(2.5)
            self._merge_count = 0
            self.written, self._rolls, self._dice_used = dict(before[0]), (), before[2]
            self._facts, self._answers, self._planned = dict(before[3]), {}, planned
            result = work()
            planned = list(self._answers.values())
            yield Replay(self._answers, result, self.written, self._rolls, self._dice_used)
            while planned and not planned[-1]:
                planned.pop()
            if not planned:
                break
            planned[-1] = False
        self.written, self._rolls, self._dice_used, self._facts, self._answers, self._planned = before
        self._merges, self._merge_count = outer

    def _remembered(self, merge: Callable[[], Value]) -> Value:
        """Make a merge, unless an earlier replay made it after the same answers."""
        self._merge_count += 1
        if (key := (self._merge_count, *self._answers.values())) not in self._merges:
            self._merges[key] = merge(), self.written, self._rolls, self._dice_used, self.knows_scene
        value, written, self._rolls, self._dice_used, self.knows_scene = self._merges[key]
        self.written = dict(written)
        self._budget.spend(0.2)
        return value

    def guard_so_far(self) -> Value:
        return self.guard_of(self._answers)

    def guard_of(self, answers: dict[Value, bool]) -> Value:
        make = self.make
        return make.all_of([each if answer else make.negation(each) for each, answer in answers.items()])

    def merged(self, work: Callable[[], object]) -> Value:
        """Run `work` down each of its branches, and go on from all of them at once. Returns its number, if any."""
        return self._remembered(lambda: self._merge(work))

    def _merge(self, work: Callable[[], object]) -> Value:
        replays = list(self.replays(work))
        for slot in dict.fromkeys([slot for replay in replays for slot in replay.written]):
            old = self.current(slot)
            self.written[slot] = self._chosen(replays, [replay.written.get(slot, old) for replay in replays])
        for replay in replays:
            self._dice_used = max(self._dice_used, replay.dice_used)
            for roll in replay.rolls:
                self._rolls += (roll._replace(when=self.make.all_of([self.guard_of(replay.answers), roll.when])),)
        return self._chosen(replays, [0 if replay.result is None else as_value(replay.result) for replay in replays])

    def _chosen(self, replays: list[Replay[T]], values: list[Value], depth: int = 0) -> Value:
        """Return the value of whichever replay is taken. They agree on their first `depth` answers."""
        if values.count(values[0]) == len(values):
            return values[0]
        condition = list(replays[0].answers)[depth]
        split = sum(replay.answers[condition] for replay in replays)
        then = self._chosen(replays[:split], values[:split], depth + 1)
        return self.make.choose(condition, then, self._chosen(replays[split:], values[split:], depth + 1))

    def condition_for(self, work: Callable[[], bool]) -> Value:
        """Return the condition under which `work`, which changes nothing, returns true."""
        return self.make.any_of([self.guard_of(replay.answers) for replay in self.replays(work) if replay.result])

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
