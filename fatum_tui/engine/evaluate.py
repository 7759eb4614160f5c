"""Evaluate formulas and conditions."""

import operator
from collections.abc import Callable, Mapping
from typing import TypeVar, assert_never

from fatum_tui.engine.state import Numbers, State, combat_under_way
from fatum_tui.model import terms
from fatum_tui.model.access import TestInput
from fatum_tui.model.adventure import Adventure, Enemy
from fatum_tui.model.terms import BILLION, HEALTH, MOST_DICE, MOST_SIDES, TARGETED, Condition, DiceAggregate, Formula
from fatum_tui.probability.dice_source import NO_DICE, DiceResult, DiceSource, DiceSpec, OutOfContext

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
    "equals": operator.eq,
}

_Entry = TypeVar("_Entry")


def table_entry(table: tuple[tuple[int, _Entry], ...], key: int) -> _Entry:
    """The entry with the largest key that is not above `key`, or else the lowest."""
    for threshold, entry in table[:0:-1]:
        if key >= threshold:
            return entry
    return table[0][1]


class Evaluator:
    """A working copy of a state, in which formulas and conditions can be worked out.

    Numbers are touched only by indexing `numbers`, by arithmetic and comparison, and through `max` and `min`,
    so analysis can watch what is read and stand ranges in for numbers.
    """

    max: Callable[[int, int], int] = staticmethod(max)
    min: Callable[[int, int], int] = staticmethod(min)
    # In a run, how many times each scene has been left. Analysis has only the state's counters, which rule alike.
    times_left: Mapping[str, int] | None = None

    def __init__(self, adventure: Adventure, state: State, dice_source: DiceSource = NO_DICE) -> None:
        self.adventure = adventure
        self.dice_source = dice_source
        self.scene = state.scene
        self.numbers: Numbers = list(state.numbers)
        self.created = state.created
        self.ending = state.ending
        self.combat = combat_under_way(adventure, state)
        # Enemies are known by position, from 0: the one that `foe` names, and the one that the action is aimed at.
        self.foe: int | None = None
        self.target: int | None = None
        # The variables of the test under way, and the aggregates of its parts' dice.
        self.test_variables: dict[str, int] = {}
        self.pools: dict[str, dict[DiceAggregate, int]] = {}

    def state(self) -> State:
        assert isinstance(self.numbers, list), "a step with other numbers must make its own state"
        return State(self.scene, tuple(self.numbers), self.created, self.ending)

    def clamp(self, number: int, low: int, high: int) -> int:
        return self.min(self.max(number, low), high)

    def value(self, formula: Formula) -> int:
        """Evaluate a formula, rolling any dice in it."""
        if type(formula) is terms.Read:
            return self.numbers[formula.slot]
        if isinstance(formula, int):
            return formula
        if type(formula) is terms.Sum:
            total = 0
            for term in formula.terms:
                total += self.value(term)
            return total
        if type(formula) is terms.TestVariable:
            return self.test_variables[formula.name]
        if type(formula) is terms.Dice:
            return self.roll_dice(formula, (formula.aggregate,)).values[0]
        if type(formula) is terms.Foe:
            if formula.key == TARGETED:
                return int(self.foe == self.target)
            return self.numbers[self.foe_slot(formula.key)]
        if type(formula) is terms.Named:
            return self.value(formula.formula)
        if type(formula) is terms.Minus:
            return -self.value(formula.term)
        if type(formula) is terms.FormulaIf:
            return self.value(formula.then if self.holds(formula.when) else formula.otherwise)
        if type(formula) is terms.Highest or type(formula) is terms.Lowest:
            better = self.max if type(formula) is terms.Highest else self.min
            best = self.value(formula.terms[0])
            for term in formula.terms[1:]:
                best = better(best, self.value(term))
            return best
        if type(formula) is terms.Times:
            product = 1
            for term in formula.terms:
                product = self.clamp(product * self.value(term), -BILLION, BILLION)
            return product
        if type(formula) is terms.Divide:
            return self.value(formula.term) // formula.by
        if type(formula) is terms.LookUp:
            return self.value(table_entry(formula.table, self.value(formula.key)))
        if type(formula) is terms.AggregateOfPart:
            return self.pools[formula.part][formula.aggregate]
        if type(formula) is terms.EnemiesLeft:
            return len(self.living_enemies())
        if type(formula) is terms.Visits:
            counted = self.numbers[formula.counter.slot]
            return counted if self.times_left is None else self.times_left.get(formula.scene, 0)
        assert_never(formula)

    def restore_test_input(self, read: TestInput, number: int) -> None:
        """Make `read` evaluate to `number`, as it did when a test was decided earlier."""
        if type(read) is terms.AggregateOfPart:
            self.pools.setdefault(read.part, {})[read.aggregate] = number
        elif type(read) is terms.TestVariable:
            self.test_variables[read.name] = number
        else:
            assert_never(read)

    def value_at_rest(self, formula: Formula) -> int | None:
        """A declared formula's value between actions; None if it needs dice, a foe or a test's variables."""
        try:
            return self.value(formula)
        except (OutOfContext, KeyError):
            return None

    def roll_dice(self, dice: terms.Dice, aggregates: tuple[DiceAggregate, ...]) -> DiceResult:
        count = self.clamp(self.value(dice.dice), 0, MOST_DICE)
        sides = len(dice.faces) if dice.faces else self.clamp(self.value(dice.sides), 1, MOST_SIDES)
        return self.dice_source.roll(DiceSpec(count, sides, dice.faces, dice.explode, aggregates))

    def holds(self, condition: Condition) -> bool:
        """Evaluate a condition."""
        if type(condition) is terms.Compare:
            left, how, right = condition
            # Most conditions set a stored number against an integer, and simulation tries millions.
            number = self.numbers[left.slot] if type(left) is terms.Read else self.value(left)
            return _COMPARISONS[how](number, right if type(right) is int else self.value(right))
        if type(condition) is terms.AllOf:
            return all(map(self.holds, condition.conditions))
        if type(condition) is terms.AnyOf:
            return any(map(self.holds, condition.conditions))
        if type(condition) is terms.Not:
            return not self.holds(condition.condition)
        if type(condition) is terms.Visited:
            return self.numbers[condition.slot] >= 1
        if type(condition) is terms.At:
            return self.scene in condition.scenes
        assert_never(condition)

    @property
    def enemies(self) -> tuple[Enemy, ...]:
        return self.combat.enemies if self.combat else ()

    def enemy_slot(self, position: int, key: str = HEALTH) -> int:
        return len(self.adventure.numbers) + self.enemies[position].offsets[key]

    def foe_slot(self, key: str) -> int:
        if self.foe is None:
            raise OutOfContext("there is no foe")
        return self.enemy_slot(self.foe, key)

    def slot_of(self, target: terms.Target) -> int:
        return target.slot if type(target) is terms.Read else self.foe_slot(target.key)

    def is_alive(self, position: int) -> bool:
        return self.numbers[self.enemy_slot(position)] >= 1

    def living_enemies(self) -> list[int]:
        return [position for position in range(len(self.enemies)) if self.is_alive(position)]

    def number(self, slot: int) -> int:
        """What a slot reads as: a value with a formula is always current."""
        formula = self.adventure.numbers[slot].formula
        return self.numbers[slot] if formula is None else self.value(formula)
