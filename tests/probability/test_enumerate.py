from collections import Counter
from fractions import Fraction

from fatum_tui.model.terms import SUM
from fatum_tui.probability.dice_source import DiceSpec, ScriptedDice
from fatum_tui.probability.enumerate import every_branch


def roll_that_many(chance):
    """Roll 1d2, and then that many d3."""
    [count] = chance.roll(DiceSpec(1, 2, None, 0, (SUM,))).values
    return chance.roll(DiceSpec(count, 3, None, 0, (SUM,))).values[0]


def test_later_dice_may_depend_on_earlier_ones():
    odds = Counter()
    for branch in every_branch():
        odds[roll_that_many(branch)] += branch.chance
    assert odds == {total: Fraction(weight, 18) for total, weight in {1: 3, 2: 4, 3: 5, 4: 3, 5: 2, 6: 1}.items()}


def test_a_branch_gives_the_faces_that_repeat_it():
    for branch in every_branch():
        total = roll_that_many(branch)
        assert roll_that_many(ScriptedDice(branch.faces())) == total


def test_a_fork_without_chance_takes_every_way_and_keeps_its_weight():
    ways = [(branch.fork(2), branch.fork(1), branch.fork(2), branch.chance) for branch in every_branch()]
    assert ways == [(0, 0, 0, 1), (0, 0, 1, 1), (1, 0, 0, 1), (1, 0, 1, 1)]
