"""The engine's step, on a packed state and down one branch. A test is rolled once for each set of numbers it reads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeAlias, TypeGuard, TypeVar, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.enumerate import DiceEnumerator, every_branch
from fatum_tui.analysis.core.read_cache import ReadSetCache
from fatum_tui.analysis.odds.chain.state_bits import LazyNumbers
from fatum_tui.engine.dice_source import DiceSpec
from fatum_tui.engine.effects import Verb
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.model.terms import Condition, DiceAggregate, Effects, Formula, Target
from fatum_tui.probability import Distribution, from_weights, total_of

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
# One way for a test to fall: its figures, its parts' rereadings by (part, reading), and under None its outcome.
TestResult: TypeAlias = dict[str | tuple[str, DiceAggregate] | None, int]
# For each test and the place where it is rolled, its distribution by the numbers that it reads.
TestCaches: TypeAlias = defaultdict[Hashable, ReadSetCache["TestDistribution"]]
REPLAY_STEPS = 20


class Headroom(NamedTuple):
    """A resource's `maximum` is kept no more than `room` above it."""

    maximum: int
    room: int


class TooLittleRoom(Exception):
    """A gain has met a maximum that may have been lowered."""


def merged(ways: Iterable[tuple[K, int, int]]) -> Distribution[K]:
    """Add up the chances of equal results, each given as a result, a weight and what that is out of."""
    weights: dict[tuple[K, int], int] = defaultdict(int)
    for result, weight, out_of in ways:
        weights[result, out_of] += weight
    common = lcm(*{out_of for _, out_of in weights})
    total: dict[K, int] = defaultdict(int)
    for (result, out_of), weight in weights.items():
        total[result] += weight * (common // out_of)
    return from_weights(total)


class OnDemand(dict[K, V]):
    def __init__(self, find: Callable[[K], V]) -> None:
        self._find = find

    def __missing__(self, key: K) -> V:
        found = self[key] = self._find(key)
        return found


class SumDiceStep(Step):
    """Forks once on the total of a sum's fixed dice terms, and not once for each."""

    dice_source: DiceEnumerator

    def value(self, formula: Formula) -> int:
        if type(formula) is terms.Sum and len(formula.terms) > 2:
            fixed = tuple([term for term in formula.terms if _is_fixed_dice(term)])
            if len(fixed) > 2:
                rest = terms.Sum(tuple([term for term in formula.terms if not _is_fixed_dice(term)]))
                return self.dice_source.draw(_totals(fixed)) + super().value(rest)
        return super().value(formula)


def _is_fixed_dice(term: Formula) -> TypeGuard[terms.Dice]:
    return type(term) is terms.Dice and type(term.dice) is int and type(term.sides) is int


@lru_cache(maxsize=256)
def _totals(fixed: tuple[terms.Dice, ...]) -> Distribution[int]:
    throws = [DiceSpec(cast(int, d.dice), cast(int, d.sides), d.faces, d.explode, (d.reading,)) for d in fixed]
    return total_of([(1, throw) for throw in throws])


class TestDistribution:
    """The ways in which a test may still have fallen, given what has been asked about it so far."""

    def __init__(self, ways: list[tuple[TestResult, int]]) -> None:
        self._ways = ways
        self.splits = OnDemand(self._split)

    def _split(self, asked: str | tuple[str, DiceAggregate] | None) -> Distribution[tuple[int, TestDistribution]]:
        groups: dict[int, list[tuple[TestResult, int]]] = defaultdict(list)
        for way in self._ways:
            groups[way[0][asked]].append(way)
        return from_weights(
            {(answer, TestDistribution(ways)): sum(weight for _, weight in ways) for answer, ways in groups.items()}
        )


def _every_fall(test: Test, step: PackedStep, numbers: dict[int, int]) -> TestDistribution:
    roller = SumDiceStep(step.adventure, State(step.scene, ()))
    roller.numbers = cast(list[int], numbers)
    roller.combat, roller.foe, roller.target = step.combat, step.foe, step.target
    ways = []
    for branch in every_branch():
        step.budget.spend(REPLAY_STEPS)
        roller.dice_source = branch
        fall: TestResult = {None: roller.decide(test)}
        fall.update(roller.figures.items())
        fall.update(((part, reading), n) for part, pool in roller.pools.items() for reading, n in pool.items())
        ways.append((fall, branch.weight, branch.out_of))
    common = lcm(*{out_of for _, _, out_of in ways})
    return TestDistribution([(fall, weight * (common // out_of)) for fall, weight, out_of in ways])


class PackedStep(SumDiceStep):
    """It forks on a test's outcome alone, and on a figure only if something later reads it."""

    headrooms: Mapping[int, Headroom] = {}

    def __init__(
        self,
        adventure: Adventure,
        state: State,
        numbers: LazyNumbers,
        branch: DiceEnumerator,
        tests: TestCaches,
        budget: Budget,
    ) -> None:
        super().__init__(adventure, state, branch)
        self.unpacking, self.numbers = numbers, cast(list[int], numbers)
        self.budget, self._tests = budget, tests
        self._falls = TestDistribution([])

    def decide(self, test: Test) -> int:
        place = (id(test), self.scene, self.combat is None, self.foe, self.foe == self.target)
        cache, value_of = self._tests[place], self.numbers.__getitem__
        falls = cache.get(value_of)
        if falls is None:
            numbers: dict[int, int] = OnDemand(value_of)
            falls = _every_fall(test, self, numbers)
            cache.put(value_of, numbers, falls)
        self._falls = falls
        self.figures = OnDemand(self._ask)
        self.pools = OnDemand(lambda part: OnDemand(lambda reading: self._ask((part, reading))))
        return self._ask(None)

    def _ask(self, asked: str | tuple[str, DiceAggregate] | None) -> int:
        answer, self._falls = self.dice_source.draw(self._falls.splits[asked])
        return answer

    def apply(self, effects: Effects) -> None:
        self.budget.spend(len(effects))
        super().apply(effects)

    def change(self, verb: Verb, target: Target, amount: int) -> None:
        if verb != "gain" or type(target) is not terms.Read or target.slot not in self.headrooms:
            super().change(verb, target, amount)
            return
        wanted = self.numbers[target.slot] + amount
        super().change(verb, target, amount)
        if self.numbers[target.slot] < wanted:
            raise TooLittleRoom

    def is_alive(self, position: int) -> bool:
        return self.unpacking.is_positive(self.enemy_slot(position))

    def holds(self, condition: Condition) -> bool:
        if type(condition) is terms.Compare and type(condition.left) is terms.Read and type(condition.right) is int:
            if condition[1:] == ("at_least", 1):
                return self.unpacking.is_positive(condition.left.slot)
            if condition[1:] == ("at_most", 0):
                return not self.unpacking.is_positive(condition.left.slot)
        return super().holds(condition)
