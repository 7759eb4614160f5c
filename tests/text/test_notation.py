import pytest

from fatum_tui.engine.results import Amount, Handful, Operation, RolledDie
from fatum_tui.text.notation import SIGNS, WORDS


def dice(*faces, sides=6, **more):
    return Handful(value=sum(faces), dice=tuple(RolledDie(rolls=(face,)) for face in faces), sides=sides, **more)


def operation(kind, value, *terms):
    return Operation(value=value, kind=kind, terms=terms)


COURAGE = Amount(value=3, name="Courage")
FATE = dice(1, -1, 0, 1, sides=3, faces=(-1, 0, 1))
BEST_OF_TWO = Handful(
    value=17, dice=(RolledDie(rolls=(17,)), RolledDie(rolls=(4,), counts=False)), sides=20, reading="keep_highest", n=1
)
EXPLODED = Handful(value=9, dice=(RolledDie(rolls=(6, 2)), RolledDie(rolls=(1,))), sides=6, explodes=True)
PLUS_ONE = operation("sum", 5, dice(4), Amount(value=1))

CASES = [
    (operation("sum", 7, dice(4), COURAGE), "1d6 plus Courage 3, rolled 4", "1d6 + Courage", "[4] + 3 = 7"),
    (operation("sum", 6, dice(4, 3), Amount(value=-1)), "2d6 minus 1, rolled 4 and 3", "2d6 − 1", "[4][3] − 1 = 6"),
    (
        operation("sum", 1, dice(4), operation("minus", -3, COURAGE)),
        "1d6 minus Courage 3, rolled 4",
        "1d6 − Courage",
        "[4] − 3 = 1",
    ),
    (
        operation("sum", -1, dice(1), Amount(value=-2, name="Luck")),
        "1d6 plus Luck at minus 2, rolled 1",
        "1d6 + Luck",
        "[1] − 2 = −1",
    ),
    (FATE, "4dF, rolled plus, minus, blank, plus", "4dF", "[+][−][ ][+] = 1"),
    (dice(4), "1d6, rolled 4", "1d6", "[4]"),
    (dice(), "0d6", "0d6", "0"),
    (BEST_OF_TWO, "2d20 keep highest 1, rolled 17 and 4", "2d20 keep highest 1", "[17](4) = 17"),
    (EXPLODED, "2d6 exploding, rolled 6 then 2 and 1", "2d6 exploding", "[6+2][1] = 9"),
    (dice(1, sides=3, faces=(0, 0, 1)), "1 die marked 0, 0, 1, rolled 1", "1 die marked 0, 0, 1", "[1]"),
    (
        operation("times", 10, PLUS_ONE, Amount(value=2)),
        "bracket 1d6 plus 1 close bracket times 2, rolled 4",
        "(1d6 + 1) × 2",
        "([4] + 1) × 2 = 10",
    ),
    (operation("divide", 2, dice(5), Amount(value=2)), "1d6 divided by 2, rolled 5", "1d6 ÷ 2", "[5] ÷ 2 = 2"),
    (
        operation("highest", 5, dice(5), dice(2, sides=8)),
        "highest of 1d6 and 1d8, rolled 5, then 2",
        "highest of 1d6 and 1d8",
        "highest of [5] and [2] = 5",
    ),
]


@pytest.mark.parametrize(("working", "spoken", "formula", "worked"), CASES)
def test_a_working_is_written_in_words_and_in_signs(working, spoken, formula, worked):
    assert WORDS.rolled(working) == spoken
    assert SIGNS.formula(working) == formula
    assert SIGNS.worked(working) == worked


def test_a_change_always_has_its_sign():
    assert [SIGNS.change(2), SIGNS.change(-2)] == ["+2", "−2"]


@pytest.mark.parametrize("reading", ["keep_highest", "keep_lowest"])
def test_keeping_every_die_is_not_mentioned(reading):
    both = dice(4, 3, reading=reading, n=2)
    assert WORDS.formula(both) == SIGNS.formula(both) == "2d6"
