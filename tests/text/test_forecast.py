from fractions import Fraction

import pytest

from fatum_tui.text import forecast
from tests.engine.test_forecast import choice


@pytest.mark.parametrize(
    ("chance", "seen", "heard"),
    [
        ("7/12", "58%", "58 percent"),
        ("0", "0%", "0 percent"),
        ("1", "100%", "100 percent"),
        ("1/216", "<1%", "under 1 percent"),
        ("215/216", ">99%", "over 99 percent"),
        ("99/100", "99%", "99 percent"),
    ],
)
def test_only_what_is_certain_reads_as_0_or_100(chance, seen, heard):
    assert (forecast.percent(Fraction(chance)), forecast.spoken_percent(Fraction(chance))) == (seen, heard)


@pytest.mark.parametrize(
    ("test", "seen", "heard"),
    [
        ("roll: [2d6, wits], difficulty: 8", "need 7+", "Wits, need 7 or more, 58 percent."),
        ("roll: [4dF, wits], difficulty: 0", "need −1+", "Wits, need minus 1 or more, 81 percent."),
        ("roll: 1d6, difficulty: poise, succeeds: at_most", "need 2 or less", "Poise, need 2 or less, 33 percent."),
        ("roll: 1d6, difficulty: [1d6, wits], succeeds: above", "beat 1d6 + 1", "Wits, beat 1d6 plus 1, 28 percent."),
        ("roll: 1d6, difficulty: 1d6, succeeds: at_least", "match 1d6", "Match 1d6, 58 percent."),
        ("roll: 1d6, difficulty: 1d6, succeeds: below", "stay under 1d6", "Stay under 1d6, 42 percent."),
        ("roll: 1d6, outcomes: {a: {when: {equals: {total: 1}}}, b: {}}", "", "2 outcomes."),
    ],
)
def test_what_is_needed_is_put_in_words(test, seen, heard):
    tested = choice(f"test: {{{test}}}, then: won")
    assert (forecast.need(tested.forecast), forecast.spoken(tested)) == (seen, heard)
