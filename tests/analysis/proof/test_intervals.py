import operator
from itertools import product

import pytest

from fatum_tui.analysis.proof.abstract.intervals import delta, interval_max, interval_min, interval_of, of_slot

INTERVALS = [(-3, -1), (-2, 2), (0, 0), (0, 3), (1, 4), (5, 6)]
SUMS = {
    "add": lambda a, b, **_: a + b,
    "subtract": lambda a, b, **_: a - b,
    "multiply": lambda a, b, **_: a * b,
    "divide": lambda a, b, **_: (a - b) // 2,
    "cancel": lambda a, b, **_: (a + 2) - a + b,
    "wound": lambda a, b, high, low: low(high(a - high(b, 0), 0), 4),
    "heal": lambda a, b, high, low: low(a + 2, high(a, b)),
}


class Answering:
    def __init__(self, answers):
        self.answers = iter(answers)

    def choose_branch(self, hints):
        return next(self.answers)


def numbers_in(low_high):
    return range(low_high[0], low_high[1] + 1)


@pytest.mark.parametrize("work", SUMS.values(), ids=SUMS)
def test_arithmetic_on_intervals_covers_every_result_and_every_change(work):
    for one, other in product(INTERVALS, repeat=2):
        a, b = of_slot(None, 0, *one), of_slot(None, 1, *other)
        result = work(a, b, high=interval_max, low=interval_min)
        for x, y in product(numbers_in(one), numbers_in(other)):
            real = work(x, y, high=max, low=min)
            assert real in numbers_in(interval_of(result))
            assert real - x in numbers_in(delta(result, a))


@pytest.mark.parametrize("compare", [operator.ge, operator.gt, operator.le, operator.lt, operator.eq])
def test_some_way_through_a_comparison_keeps_each_pair_of_numbers_with_its_answer(compare):
    for one, other in product(INTERVALS, repeat=2):
        kept = set()
        for answers in product([True, False], repeat=2):
            oracle = Answering(answers)
            a, b = of_slot(oracle, 0, *one), of_slot(oracle, 1, *other)
            answer = compare(a + 1, b)
            kept |= {(x, y, answer) for x, y in product(numbers_in(interval_of(a)), numbers_in(interval_of(b)))}
        assert kept >= {(x, y, compare(x + 1, y)) for x, y in product(numbers_in(one), numbers_in(other))}


def test_a_wound_is_known_to_lower_a_health_that_is_unknown():
    health = of_slot(None, 0, 1, 30)
    assert delta(interval_min(interval_max(health - 2, 0), 30), health) == (-2, -1)
