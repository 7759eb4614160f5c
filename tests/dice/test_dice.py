from fractions import Fraction

import pytest

from fatum_tui.dice import die_faces, joint_classify, p_at_least, pmf

f = die_faces([-1, 0, 1])
FATE = f + f + f + f
D6 = die_faces(range(1, 7))


def opposed(left, right):
    return joint_classify(left, right, ["lose", "tie", "win"], lambda a, b: ["tie", "win", "lose"][(a > b) - (a < b)])


def test_a_die_added_to_itself_is_rolled_twice():
    assert list(pmf(FATE).items()) == [
        (total, Fraction(weight, 81)) for total, weight in enumerate([1, 4, 10, 16, 19, 16, 10, 4, 1], -4)
    ]
    assert pmf(D6 - D6)[0] == Fraction(1, 6)


def test_whole_numbers_go_on_either_side():
    assert 2 + D6 == D6 + 2 == die_faces(range(3, 9))
    assert 7 - D6 == D6
    assert D6 - 7 == -D6
    assert sum([f] * 4) == FATE


def test_opposed_fate_dice_have_the_published_odds():
    assert pmf(opposed(FATE, FATE)) == {
        "lose": Fraction(2727, 6561),
        "tie": Fraction(1107, 6561),
        "win": Fraction(2727, 6561),
    }


def test_opposed_six_sided_dice_have_the_published_odds():
    assert pmf(opposed(D6, D6)) == {"lose": Fraction(15, 36), "tie": Fraction(6, 36), "win": Fraction(15, 36)}


def test_at_least_follows_the_scale_and_keeps_labels_that_cannot_happen():
    assert p_at_least(opposed(D6, 6)) == {"lose": 1, "tie": Fraction(1, 6), "win": 0}
    assert p_at_least(FATE)[3] == Fraction(5, 81)


def test_a_repeated_face_is_likelier():
    assert pmf(die_faces([0, 1, 0])) == {0: Fraction(2, 3), 1: Fraction(1, 3)}
    assert {die_faces([1, 2]), die_faces([2, 1, 1, 2])} == {die_faces([1, 2])}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: die_faces([]), ValueError, "at least one face"),
        (lambda: die_faces(6), TypeError, "range"),
        (lambda: die_faces([1.5]), TypeError, "whole number"),
        (lambda: D6 + 0.5, TypeError, "unsupported"),
        (lambda: pmf([1, 2]), TypeError, "die_faces"),
        (lambda: joint_classify(D6, D6, ["a"], lambda a, b: "b"), ValueError, "not in the scale"),
        (lambda: joint_classify(D6, D6, ["a", "a"], lambda a, b: "a"), ValueError, "twice"),
    ],
)
def test_a_wrong_call_says_what_to_write(call, error, words):
    with pytest.raises(error, match=words):
        call()
