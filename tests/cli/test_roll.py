import json
from fractions import Fraction

import pytest

from fatum_tui import fate
from fatum_tui.cli.main import main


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
        (["2d6*2"], 4, 24),
        (["2", "x", "d6", "-", "d4×10"], -38, 2),
        (["(2d6+6)*5"], 40, 90),
        (["10-(d4-1) times 2"], 4, 10),
        (["3W6+1"], 4, 19),
        (["2К6"], 2, 12),
        (["d6", "d4"], 2, 10),
        (["2d2", "exploding", "keep", "lowest", "1", "plus", "1"], 2, 43),
    ],
)
def test_dice_are_read_as_people_type_them(roll, typed, lowest, highest):
    totals = [int(total) for total in roll(*typed, "--odds")["totals"]]
    assert (totals[0], totals[-1]) == (lowest, highest)
    assert roll(*typed)["total"] in totals


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("4d6kh3", ["4d6L", "4d6l1", "4d6H3", "4d6-L", "4d6 -L", "4d6dl", "4d6d1", "4d6 drop the lowest", "4k6k3"]),
        ("4d6kl3", ["4d6-H", "4d6dh1", "4d6 drop highest 1"]),
        ("2d20kh1+5", ["2d20H+5", "2d20-L+5", "d20adv+5", "1d20 with advantage + 5"]),
        ("2d20kl1", ["2d20L", "2d20-H", "d20 dis", "2d20 disadvantage"]),
        ("d6!", ["d6!!"]),
    ],
)
def test_other_rollers_notation_rolls_the_same_dice(capsys, plain, others):
    def printed(typed):
        assert main(["roll", *typed.split(), "--seed", "3"]) == 0
        return capsys.readouterr().out

    assert [printed(typed) for typed in others] == [printed(plain)] * len(others)


def test_a_product_shows_its_working(fatum):
    _, printed = fatum("roll", "2d6*2+1", "--seed", 4, "--screen-reader")
    assert printed == "2d6 times 2 plus 1: rolled 5 and 3. Total 17.\n"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("d66", "shows 1 to 66. To roll tens and units, type d6x10+d6."),
        ("4d6L", "drops the lowest 1. To keep instead, roll 4d6kl1."),
        ("2d20H", "keeps the highest 1. To drop instead, roll 2d20dh1."),
    ],
)
def test_notation_with_two_meanings_gets_a_note_apart_from_the_result(capsys, typed, words):
    assert main(["roll", typed, "--json"]) == 0
    printed = capsys.readouterr()
    assert "total" in json.loads(printed.out)
    assert words in printed.err


def test_tens_and_units_are_36_equal_chances(roll):
    assert roll("d6x10+d6", "--odds")["totals"] == {tens + units: "1/36" for tens in "123456" for units in "123456"}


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
        (["d6*d6"], "not by other dice"),
        (["2d6*"], "not a roll"),
        (["(d6"], "not a roll"),
        (["d6)"], "not a roll"),
        (["()"], "not a roll"),
        (["d6/2"], "not a roll"),
        (["(" * 5000], "at most 5 deep"),
        (["d6" + "*1000" * 5000], "a product is at most"),
        (["4d6dl4"], "dropped is from 1 to 3"),
        (["d6d4"], "the only die"),
        (["3d20adv"], "3d20kh1"),
        (["d6", "vs"], "two sides"),
        (["100d1000", "--odds"], "too many ways"),
    ],
)
def test_a_bad_roll_is_a_wrong_call(fatum, typed, words):
    status, printed = fatum("roll", *typed)
    assert status == 2 and words in printed
