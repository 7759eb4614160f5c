"""The odds before a roll are exact, and tell nothing of what is hidden."""

import random
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import pytest

from fatum_tui import Run, load
from fatum_tui.analysis.odds.first_tests import first_tests
from fatum_tui.engine import forecast as forecast_module
from fatum_tui.engine.forecast import Forecaster
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.state import combat_under_way
from fatum_tui.engine.step import Step
from fatum_tui.model.terms import ROUND_SLOT
from fatum_tui.probability.enumerate import every_branch
from fatum_tui.text.forecast import rolled
from tests.random_adventures import load_random
from tests.support import BUNDLED, ROOT, random_run, sample

BOOK = """
values:
  wits: {{name: Wits, start: 1, visible: true}}
  doom: {{start: 1}}
  poise: {{name: Poise, formula: [wits, doom], visible: true}}
resources: {{health: {{name: Health, max: 2}}}}
statuses: {{poison: {{visible: true, lasts: {{scenes: 3}}, each: [lose: {{health: 2}}]}}}}
scenes:
  start:
    actions: [{{label: Try, {action}}}]
  on: {{actions: [{{label: End, goto: won}}]}}
  pit: {{enter: [lose: {{health: 2}}], actions: [{{label: End, goto: won}}]}}
endings:
  won: {{}}
  trap: {{failure: true}}
  dead: {{when: {{lacks: health}}, failure: true}}
{more}
"""
WITS = "test: {roll: [2d6, wits], difficulty: 8}"


def begun(action, more=""):
    return Playthrough.begin(sample(BOOK.format(action=action, more=more)), 1)


def choice(action, more=""):
    return begun(action, more).view.actions[0]


def roll(test, before=""):
    return choice(f"{before}test: {{{test}}}, then: won").forecast


@pytest.mark.parametrize(
    ("test", "uses", "need", "succeeds", "chance"),
    [
        ("roll: [2d6, wits], difficulty: 8", ("Wits",), 7, "at_least", "7/12"),
        ("roll: [2d6, wits], difficulty: 8, succeeds: above", ("Wits",), 8, "at_least", "5/12"),
        ("roll: 1d6, difficulty: poise, succeeds: at_most", ("Poise",), 2, "at_most", "1/3"),
        ("roll: 1d6, difficulty: 3, succeeds: below", (), 2, "at_most", "1/3"),
        ("roll: [1d6, 1d4, -1], difficulty: 9", (), 10, "at_least", "1/24"),
        ("parts: {p: 3d6}, roll: {of: p, keep_highest: 2}, difficulty: 12", (), 12, "at_least", "2/27"),
        ("roll: {dice: 1, sides: 6, explode: 2}, difficulty: 13", (), 13, "at_least", "1/36"),
        ("roll: {times: [1d6, 2]}, difficulty: 7", (), None, "at_least", "1/2"),
        ("roll: 1d6, difficulty: 7", (), None, "at_least", "0"),
        ("roll: 1d6, difficulty: 1", (), None, "at_least", "1"),
        ("roll: [1d6, wits], difficulty: [1d6, 1], succeeds: above", ("Wits",), 1, "at_least", "5/12"),
    ],
)
def test_a_forecast_has_what_is_rolled_what_is_needed_and_the_chance(test, uses, need, succeeds, chance):
    found = roll(test)
    assert (found.uses, found.need, found.succeeds, found.chance) == (uses, need, succeeds, Fraction(chance))


def test_named_outcomes_pass_if_they_meet_the_difficulty():
    outcomes = "fine: {when: {at_least: {margin: 2}}}, ok: {when: {at_least: {margin: 0}}}, bad: {}"
    found = roll(f"roll: 1d6, difficulty: 4, outcomes: {{{outcomes}}}")
    assert (found.need, found.chance) == (4, Fraction(1, 2))
    assert [(each.name, each.chance * 6, each.passes) for each in found.outcomes] == [
        ("fine", 1, True),
        ("ok", 2, True),
        ("bad", 3, False),
    ]


def test_a_table_has_outcomes_and_no_chance_of_passing():
    found = roll("roll: 1d6, outcomes: {wolves: {when: {at_least: {total: 5}}}, quiet: {}}")
    assert (found.chance, found.need) == (None, None)
    assert [each.chance * 3 for each in found.outcomes] == [1, 2]


@pytest.mark.parametrize(
    ("before", "chance"),
    [
        ("effects: [gain: wits], ", "13/18"),
        ("cost: wits, ", "5/12"),
        ("effects: [gain: doom, {if: {has: doom}, then: [gain: health]}, lose: {health: 1d2}], ", "7/12"),
    ],
)
def test_costs_and_effects_before_the_test_count(before, chance):
    assert roll("roll: [2d6, wits], difficulty: 8", before).chance == Fraction(chance)


@pytest.mark.parametrize(
    "action",
    [
        "test: {roll: [2d6, doom], difficulty: 8}, then: won",
        "test: {roll: 2d6, difficulty: {if: {has: doom}, then: 8, else: 9}}, then: won",
        "effects: [gain: wits], test: {roll: [2d6, poise], difficulty: 8}, then: won",
        "test: {roll: 2d6, difficulty: 8, display: result}, then: won",
        "test: {roll: 2d6, difficulty: 8, display: hidden}, then: won",
        "test: {roll: 2d6, difficulty: 8, forecast: false}, then: won",
        "test: {roll: 2d6}, then: won",
        f"test: {{roll: 1d6, difficulty: 1, display: hidden}}, then: {{{WITS}, then: won}}",
        f"branch: [{{when: {{has: doom}}, {WITS}, then: won}}, {{goto: won}}]",
        f"effects: [{{if: {{has: doom}}, then: [gain: wits]}}], {WITS}, then: won",
        f"effects: [gain: {{wits: 1d6}}], {WITS}, then: won",
        "test: {roll: 100d1000, difficulty: 8}, then: won",
        "test: {roll: {dice: 100, sides: 100, keep_highest: 50}, difficulty: 8}, then: won",
        "test: {roll: [1d1000, 1d1000], difficulty: 8}, then: won",
    ],
)
def test_there_is_no_forecast_of_what_is_hidden_or_too_large(action):
    assert choice(action).forecast is None


def test_a_book_can_turn_off_odds_and_marks():
    action = f"cost: {{health: 2}}, {WITS}, then: on"
    assert choice(action).forecast and choice(action).fatal
    off = choice(action, "forecast: false")
    assert (off.forecast, off.fatal) == (None, False)


@pytest.mark.parametrize(
    ("action", "fatal"),
    [
        (f"{WITS}, then: {{effects: [lose: {{health: [1d4, 1]}}], goto: on}}", True),
        ("cost: {health: 2}, goto: here", True),
        (f"{WITS}, success: on, failure: {{effects: [lose: {{health: 2}}], goto: on}}", False),
        ("effects: [lose: {health: [doom, 1]}], goto: on", False),
        ("test: {roll: 1d6, difficulty: 3, display: hidden}, then: {effects: [lose: {health: 2}], goto: on}", False),
        ("test: {roll: 1d6, difficulty: 3, forecast: false}, then: {effects: [lose: {health: 2}], goto: on}", False),
        ("cost: {health: 2}, goto: won", False),
        ("goto: trap", False),
        ("goto: pit", False),
    ],
)
def test_a_choice_is_fatal_if_a_visible_resource_is_sure_to_run_out(action, fatal):
    assert choice(action).fatal is fatal


def test_a_visible_status_that_will_take_the_last_health_is_fatal():
    assert begun("goto: on").given({"poison": 1}).view.actions[0].fatal


@pytest.mark.parametrize(("breath", "fatal"), [(2, True), (3, False)])
def test_nine_paces_is_fatal_with_two_breath(breath, fatal):
    run = Playthrough.begin(load(ROOT / "adventures" / "last-light"), 1).create("Ada", ["keeper", "harbour_child"])
    push, *others = run.given({"breath": breath}, "last_hour").view.actions
    assert (push.fatal, push.forecast.uses) == (fatal, ("Strength",))
    assert not any(other.fatal for other in others)


def test_the_python_view_has_the_forecast():
    run = Run.begin(sample(BOOK.format(action=f"{WITS}, then: won", more="")))
    assert [(each.name, each.chance * 12) for each in run.view.actions[0].forecast.outcomes] == [
        ("Success", 7),
        ("Failure", 5),
    ]


def test_the_bundled_books_need_no_icepool():
    code = (
        "import sys; from fatum_tui import load; from fatum_tui.engine.playthrough import Playthrough as P;"
        "run = P.begin(load('adventures/last-light'), 1).create('', ['keeper', 'harbour_child']);"
        "assert run.given({'watch': 1, 'good_ear': 1}, 'second_hour').view.actions[0].forecast.need == 8;"
        "assert 'icepool' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@pytest.fixture(scope="module")
def runs():
    made_up = [run for seed in range(150) for run in random_run(load_random(seed), seed, 12)]
    return made_up + [run for book in map(load, BUNDLED) for seed in range(2) for run in random_run(book, seed, 60)]


def odds_in(run, state):
    """Work out afresh the odds of each of the run's offers in a state, which need not offer them all."""
    forecast_module._caches.clear()
    forecaster = Forecaster(run.adventure, state)
    return [(forecaster.forecast(offer), forecaster.is_fatal(offer)) for offer in run.offers]


def with_other_secrets(run, chooser):
    """The same state with other hidden numbers, and other hidden figures for its enemies."""
    adventure, numbers = run.adventure, list(run.state.numbers)
    for number in adventure.numbers:
        if not number.visible and number.slot != ROUND_SLOT and number.formula is None and chooser.random() < 0.6:
            numbers[number.slot] = chooser.randint(max(number.low, -3), min(number.high, 3))
    combat = combat_under_way(adventure, run.state)
    for enemy in combat.enemies if combat else ():
        for key, offset in enemy.offsets.items():
            slot = len(adventure.numbers) + offset
            if key.startswith("health"):
                numbers[slot] *= 1 if combat.enemies_show == "exact" else 3
            elif key not in dict(combat.show_stats):
                numbers[slot] = chooser.randint(0, 4)
    return replace(run, state=run.state._replace(numbers=tuple(numbers)))


def test_states_that_differ_only_in_what_is_hidden_have_the_same_forecasts(runs):
    chooser, compared = random.Random(1), []
    for run in runs:
        other = with_other_secrets(run, chooser)
        if other.state != run.state and (other.view.sheet, other.view.fight) == (run.view.sheet, run.view.fight):
            odds = [(each.forecast, each.fatal) for each in run.view.actions]
            assert odds_in(run, other.state) == odds
            compared += odds
    assert sum(forecast is not None for forecast, _ in compared) > 100
    assert any(fatal for _, fatal in compared)


def test_forecasts_agree_with_the_rules_on_the_whole_state(runs):
    checked = 0
    for run in runs:
        for offer, each in zip(run.offers, run.view.actions, strict=True):
            if each.forecast:
                [(test, chances)] = first_tests(run.adventure, run.state, offer)
                expected = [chances.get(position, 0) for position in range(len(test.outcomes))]
                assert [outcome.chance for outcome in each.forecast.outcomes] == expected
                checked += 1
            for branch in every_branch() if each.fatal else ():
                step = Step(run.adventure, run.state, branch)
                step.finish(step.act(offer))
                assert run.adventure.endings[step.ending].failure
    assert checked > 100


@pytest.mark.parametrize(
    ("total", "name"),
    [("[2d6, {highest: [wits, health]}, wits]", "Climb"), ("[2d6, wits, {highest: [wits, health]}]", "Wits")],
)
def test_the_short_odds_name_the_test_rather_than_a_bonus(total, name):
    assert rolled(roll(f"name: Climb, roll: {total}, difficulty: 9")) == name
