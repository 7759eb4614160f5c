import json
from fractions import Fraction

import pytest

from fatum_tui import fate


@pytest.fixture
def roll(fatum):
    def call(*words):
        status, printed = fatum("roll", *words, "--json")
        assert status == 0, printed
        return json.loads(printed)

    return call


@pytest.mark.parametrize(
    ("typed", "lowest", "highest"),
    [
        ([], -4, 4),
        (["3"], -1, 7),
        (["4dF", "-1"], -5, 3),
        (["4DF−1"], -5, 3),
        (["4df", "+2"], -2, 6),
        (["2d6+1"], 3, 13),
        (["2d6", "+", "1"], 3, 13),
        (["2d6", "-1d4"], -2, 11),
        (["d20 minus 2"], -1, 18),
        (["d%"], 1, 100),
        (["4d6kh3"], 3, 18),
        (["d2!"], 1, 42),
        (["2d2", "exploding", "keep", "lowest", "1", "plus", "1"], 2, 43),
    ],
)
def test_dice_are_read_as_people_type_them(roll, typed, lowest, highest):
    totals = [int(total) for total in roll(*typed, "--odds")["totals"]]
    assert (totals[0], totals[-1]) == (lowest, highest)
    assert roll(*typed)["total"] in totals


def test_a_fate_roll_names_its_rung_and_agrees_with_python(roll):
    rolled = fate.roll(2, seed=5)
    assert roll("4dF+2", "--seed", 5) == {"total": rolled.total, "rolls": list(rolled.rolls), "rung": rolled.result}
    assert roll("2d6")["rung"] is None


def test_ties_are_told_apart_and_fate_has_four_bands(roll):
    odds = roll("4dF", "vs", "4dF", "--odds")
    assert [Fraction(chance) * 6561 for chance in odds["outcomes"].values()] == [2727, 1107, 2727]
    assert {band: Fraction(chance) * 6561 for band, chance in odds["bands"].items()} == {
        "below": 2727,
        "tie": 1107,
        "success": 1016 + 784,
        "style": 504 + 266 + 112 + 36 + 8 + 1,
    }
    assert roll("d6", "--against", "d6", "--odds") == {
        "outcomes": {"lose": "5/12", "tie": "1/6", "win": "5/12"},
        "bands": None,
    }


def test_an_opposed_roll_has_its_margin_and_band(roll):
    total = roll("4dF+9", "--seed", 1)["total"]
    bands = [roll("4dF+9", "vs", total - margin, "--seed", 1)["band"] for margin in (-1, 0, 1, 2, 3)]
    assert bands == ["below", "tie", "success", "success", "style"]


@pytest.mark.parametrize("odds", [[], ["--odds"]])
def test_by_ear_there_are_words_for_signs(fatum, odds):
    _, printed = fatum("roll", "4dF-1", *odds, "--screen-reader")
    assert "4dF minus 1" in printed
    assert printed.isascii() and not set(printed) & set("-+%/[")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (["2d6+x"], "such as 2d6+1"),
        (["4dF+1.5"], "whole numbers"),
        (["2", "d6"], "not a roll"),
        (["20"], "write d20"),
        (["101d6"], "from 1 to 100"),
        (["d0"], "from 1 to 1,000"),
        (["2d6kh3"], "from 1 to 2"),
        (["d6+" + "9" * 5000], "modifier"),
        (["d6", "vs"], "two sides"),
        (["100d1000", "--odds"], "too many ways"),
    ],
)
def test_a_bad_roll_is_a_wrong_call(fatum, typed, words):
    status, printed = fatum("roll", *typed)
    assert status == 2 and words in printed
