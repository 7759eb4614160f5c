"""The engine's step on a packed state, with short cuts that keep the number of dice branches small."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeAlias, TypeGuard, cast

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.lazy_dict import LazyDict
from fatum_tui.analysis.core.read_cache import ReadSetCache
from fatum_tui.analysis.odds.chain.memory import MemoryCount
from fatum_tui.analysis.odds.chain.state_bits import LazyNumbers
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.model.terms import Condition, DiceAggregate, Effects, Formula, Target, Verb
from fatum_tui.probability import Distribution, from_weights, total_of
from fatum_tui.probability.dice_source import DiceSpec
from fatum_tui.probability.enumerate import DiceEnumerator, every_branch

# Something that a rolled test can be asked: a variable by name, an aggregate of a part, or with None its outcome.
TestQuery: TypeAlias = str | tuple[str, DiceAggregate] | None
# One result of a test: the answer to every query.
TestResult: TypeAlias = dict[TestQuery, int]
# For each test and the place where it is rolled, its distribution by the numbers that it reads.
TestCaches: TypeAlias = defaultdict[Hashable, ReadSetCache["TestDistribution"]]
# What one replay of the engine costs a budget.
REPLAY_STEPS = 20
# What is kept of each result of a test, beside what any replay leaves.
_RESULT_BYTES = 250


class Headroom(NamedTuple):
    """How far a resource's maximum, in the slot `maximum`, is kept above the resource: by `room` at most."""

    maximum: int
    room: int


class HeadroomExceeded(Exception):
    """A gain was capped by a maximum that may have been lowered, so the odds could be wrong."""


class SumDiceStep(Step):
    """A step that forks once on the total of a sum's fixed dice terms, and not once for each term."""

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
    throws = [DiceSpec(cast(int, d.dice), cast(int, d.sides), d.faces, d.explode, (d.aggregate,)) for d in fixed]
    return total_of([(1, throw) for throw in throws])


class TestDistribution:
    """The distribution of a test's results, conditioned on the answers given so far."""

    __slots__ = ("_by_query", "_results")

    def __init__(self, results: list[tuple[TestResult, int]]) -> None:
        self._results = results
        self._by_query: dict[TestQuery, Distribution[tuple[int, TestDistribution]]] = {}

    def by_query(self, query: TestQuery) -> Distribution[tuple[int, TestDistribution]]:
        """Return the distribution of a query's answer, and with each answer the results that remain."""
        if query not in self._by_query:
            self._by_query[query] = self._split(query)
        return self._by_query[query]

    def _split(self, query: TestQuery) -> Distribution[tuple[int, TestDistribution]]:
        groups: dict[int, list[tuple[TestResult, int]]] = defaultdict(list)
        for result, weight in self._results:
            groups[result[query]].append((result, weight))
        return from_weights(
            {
                (answer, TestDistribution(results)): sum(weight for _, weight in results)
                for answer, results in groups.items()
            }
        )


def _enumerate_test(test: Test, step: PackedStep, numbers: dict[int, int]) -> TestDistribution:
    """Roll a test down every branch of its dice, reading the step's numbers through `numbers`."""
    roller = SumDiceStep(step.adventure, State(step.scene, ()))
    roller.numbers = numbers
    roller.combat, roller.foe, roller.target = step.combat, step.foe, step.target
    results = []
    for branch in every_branch():
        step.budget.spend(REPLAY_STEPS)
        step.memory.add(_RESULT_BYTES)
        roller.dice_source = branch
        result: TestResult = {None: roller.decide(test)}
        result.update(roller.test_variables.items())
        result.update(((part, reading), n) for part, pool in roller.pools.items() for reading, n in pool.items())
        results.append((result, branch.weight, branch.out_of))
    common = lcm(*{out_of for _, _, out_of in results})
    return TestDistribution([(result, weight * (common // out_of)) for result, weight, out_of in results])


class _TestOnBranch:
    """A test on one branch of the dice, with the results that its answers so far leave possible.

    It is apart from the step so that the two form no cycle, which would never be freed while the collector is paused.
    """

    def __init__(self, possible: TestDistribution, dice_source: DiceEnumerator) -> None:
        self._possible, self._dice_source = possible, dice_source

    def ask(self, query: TestQuery) -> int:
        answer, self._possible = self._dice_source.draw(self._possible.by_query(query))
        return answer


class PackedStep(SumDiceStep):
    """A step on a packed state, down one branch of the dice.

    A test is enumerated once for each set of numbers that it reads. The step forks on its outcome alone, and on one of
    its variables only if something later reads that.
    """

    headrooms: Mapping[int, Headroom] = {}

    def __init__(
        self,
        adventure: Adventure,
        state: State,
        numbers: LazyNumbers,
        branch: DiceEnumerator,
        test_caches: TestCaches,
        budget: Budget,
        memory: MemoryCount,
    ) -> None:
        super().__init__(adventure, state, branch)
        self.lazy_numbers, self.numbers = numbers, numbers
        self.budget, self.memory, self._test_caches = budget, memory, test_caches

    def decide(self, test: Test) -> int:
        place = (id(test), self.scene, self.combat is None, self.foe, self.foe == self.target)
        cache, value_of = self._test_caches[place], self.numbers.__getitem__
        possible = cache.get(value_of)
        if possible is None:
            numbers: dict[int, int] = LazyDict(value_of)
            possible = _enumerate_test(test, self, numbers)
            cache.put(value_of, numbers, possible)
        ask = _TestOnBranch(possible, self.dice_source).ask
        self.test_variables = LazyDict(ask)
        self.pools = LazyDict(lambda part: LazyDict(lambda reading: ask((part, reading))))
        return ask(None)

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
            raise HeadroomExceeded

    def is_alive(self, position: int) -> bool:
        return self.lazy_numbers.is_positive(self.enemy_slot(position))

    def holds(self, condition: Condition) -> bool:
        if type(condition) is terms.Compare and type(condition.left) is terms.Read and type(condition.right) is int:
            # These two need only the sign bit, so all positive values share one cache entry.
            if condition[1:] == ("at_least", 1):
                return self.lazy_numbers.is_positive(condition.left.slot)
            if condition[1:] == ("at_most", 0):
                return not self.lazy_numbers.is_positive(condition.left.slot)
        return super().holds(condition)
