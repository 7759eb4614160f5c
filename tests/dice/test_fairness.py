"""Chi-squared tests of both sources of dice. The seeds are fixed, so they always give the same verdict."""

from collections import Counter
from itertools import product
from math import sqrt

import pytest

from fatum_tui.analysis.simulation.random_play import QuickDice
from fatum_tui.model.terms import SUM
from fatum_tui.probability.dice_source import DiceSpec, SeededDice

D6 = range(1, 7)
SAMPLES = range(7200)


def is_even(samples, cells):
    counts, expected = Counter(samples), len(samples) / len(cells)
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    freedom = len(cells) - 1
    return chi_squared < freedom + 4 * sqrt(2 * freedom)


def test_the_measure_catches_a_loaded_die():
    dice = SeededDice(1, "", "roll", 0)
    assert not is_even([dice.face([*D6, *D6, *D6, *D6, 6]) for _ in SAMPLES], D6)


@pytest.mark.parametrize("sides", [2, 3, 6, 20, 100])
def test_every_face_of_the_stream_is_as_likely(sides):
    dice, faces = SeededDice(7, "scene:landing", "Climb", 0), range(1, sides + 1)
    assert is_even([dice.face(faces) for _ in SAMPLES], faces)


def first(seed=7, action="Climb", taken=0):
    return SeededDice(seed, "scene:landing", action, taken).face(D6)


def one_after_another(n):
    dice = SeededDice(n, "scene:landing", "Climb", 0)
    return dice.face(D6), dice.face(D6)


@pytest.mark.parametrize(
    "pair",
    [
        one_after_another,
        lambda n: (first(seed=2 * n), first(seed=2 * n + 1)),
        lambda n: (first(taken=2 * n), first(taken=2 * n + 1)),
        lambda n: (first(seed=n), first(seed=n, action="Climb (2)")),
    ],
    ids=["dice", "seeds", "takings", "actions"],
)
def test_neighbouring_dice_of_the_stream_are_independent(pair):
    assert is_even([pair(n) for n in SAMPLES], list(product(D6, D6)))


def test_the_dice_of_a_simulation_are_fair_and_independent():
    dice, spec = QuickDice(), DiceSpec(1, 6, None, 0, (SUM,))
    dice.source.seed(1)
    assert is_even([(dice.roll(spec).values[0], dice.face(D6)) for _ in SAMPLES], list(product(D6, D6)))
