"""Run a piece of the engine down each of its branches, on expressions in place of numbers.

A comparison that could go either way forks, and each branch is a replay. Branches can be merged again, so that their
cases add up rather than multiply.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.expressions import Expression, Value
from fatum_tui.analysis.proof.program.variables import Variables
from fatum_tui.probability.dice_source import DiceSpec

T = TypeVar("T")


class Symbol:
    """An expression with the arithmetic and comparisons of an integer."""

    __slots__ = ("expression", "step")

    def __init__(self, step: Replayer, expression: Expression) -> None:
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


class Replayer(ABC):
    """Keeps what one branch has `written`, rolled and been answered. `knows_scene` says if it asked where it is."""

    def __init__(self, variables: Variables, budget: Budget) -> None:
        self.variables, self.make, self._budget = variables, variables.make, budget
        self.knows_scene = False
        self.written: dict[int, Value] = {}
        self._rolls: tuple[Throw, ...] = ()
        self._dice_used = 0
        self._facts: dict[Value, bool] = {}
        self._answers: dict[Value, bool] = {}
        self._planned: list[bool] = []
        # What the replays of one piece of work have merged, by the count of merges and the answers until then.
        self._merges: dict[tuple[int, ...], _Merge] = {}
        self._merge_count = 0

    @abstractmethod
    def current(self, slot: int) -> Value:
        """Return a variable's value on this branch."""

    def as_number(self, value: Value) -> int:
        return value if isinstance(value, int) else cast(int, Symbol(self, value))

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
