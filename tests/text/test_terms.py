import pytest

from fatum_tui.text.terms import LONGEST_PHRASE, TermFormatter
from tests.support import sample

NUMBERS = """
values: {wit: {}, luck: {}}
resources: {breath: {max: 5}}
items: {lamp: {}, key: {}}
formulas: {edge: [wit, 1]}
endings: {end: {}}
"""


def action_with(keys):
    adventure = sample(NUMBERS + f"scenes: {{start: {{actions: [{{label: Go, {keys}}}]}}}}")
    return adventure, adventure.scenes["start"].actions[0]


@pytest.mark.parametrize(
    ("written", "phrase"),
    [
        ("{has: lamp}", "has lamp"),
        ("{lacks: [lamp, key]}", "lacks lamp and lacks key"),
        ("{has: wit}", "wit at least 1"),
        ("{below: {breath: breath.max}}", "breath below breath.max"),
        ("{not: {has: lamp}}", "lacks lamp"),
        ("{not: {above: {wit: edge}}}", "wit at most edge"),
        ("{not: {equals: {wit: -2}}}", "wit is not -2"),
        ("{not: {any: [has: lamp, visited: start]}}", "lacks lamp and not visited start"),
        ("[has: lamp, any: [has: key, at: start]]", "has lamp and (either has key or at start)"),
        ("{any: [has: lamp, {has: key, at: start}]}", "has lamp or (both has key and at start)"),
    ],
)
def test_conditions_read_as_they_were_written(written, phrase):
    adventure, action = action_with(f"when: {written}, goto: end")
    assert TermFormatter(adventure).condition(action.when) == phrase


@pytest.mark.parametrize(
    ("written", "seen", "heard"),
    [
        ("[2d6, wit, -1]", "2d6 + wit - 1", "2d6 plus wit minus 1"),
        ("[4dF, {minus: [wit, luck]}]", "4dF - (wit + luck)", "4dF minus (wit plus luck)"),
        ("{times: [-2, [wit, 1]]}", "-2 x (wit + 1)", "minus 2 times (wit plus 1)"),
        ("{dice: 2, sides: 20, keep_highest: 1}", "2d20 keep highest 1", None),
        ("{dice: wit, sides: 6, explode: 3, count_at_least: 5}", "wit d6 exploding count at least 5", None),
        ("{dice: 1, faces: [0, 0, 1]}", "1 dice with faces 0, 0, 1", None),
        ("{highest: [1d6, {divide: wit, by: 2}]}", "highest of 1d6 and (wit divided by 2)", None),
        ("{if: {has: lamp}, then: 1d8, else: 1d4}", "1d8 if has lamp, else 1d4", None),
        ("{look_up: 1d6, table: {1: 0, 4: 2}}", "table entry for 1d6", None),
    ],
)
def test_formulas_have_signs_for_the_eye_and_words_for_the_ear(written, seen, heard):
    adventure, action = action_with(f"test: {{roll: {written}}}, then: end")
    roll = action.path.then.test.roll
    assert TermFormatter(adventure).formula(roll) == seen
    assert TermFormatter(adventure, screen_reader=True).formula(roll) == (heard or seen)


def test_the_parts_of_a_test_are_written_out():
    adventure, action = action_with(
        "test: {parts: {rating: wit, extra: 0}, roll: [1d6, rating, extra], difficulty: 4}, then: end"
    )
    assert TermFormatter(adventure).test(action.path.then.test) == "1d6 + wit at least 4"


def test_costs_name_each_number():
    adventure, action = action_with("cost: {lamp: 1, breath: [wit, 1]}, goto: end")
    assert TermFormatter(adventure).cost(action.cost) == "1 lamp and (wit + 1) breath"


def test_what_a_label_fills_in_stays_in_braces():
    adventure = sample(NUMBERS + "scenes: {start: {actions: [{label: '*Pay* {wit}, {character}', goto: end}]}}")
    assert TermFormatter(adventure).text(adventure.scenes["start"].actions[0].label) == "Pay {wit}, {character}"


def test_a_huge_formula_is_cut_short():
    adventure, action = action_with(f"test: {{roll: [{', '.join(['wit'] * 5000)}]}}, then: end")
    phrase = TermFormatter(adventure).formula(action.path.then.test.roll)
    assert phrase.endswith("...") and len(phrase) <= LONGEST_PHRASE + 3
