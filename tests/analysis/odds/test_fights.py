"""The short cuts that make a fight quick change none of its odds."""

from fractions import Fraction

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds import fights
from fatum_tui.analysis.odds.chain.headroom import headrooms
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS
from tests.analysis.odds.brute_force import BruteForce, evenly, the_best
from tests.support import sample

FIGHT = """
resources: {hp: {name: Health, max: [1d6, 2]}}
statuses: {reeling: {lasts: {rounds: 1}}}
endings: {won: {title: Won, text: x}, lost: {title: Lost, text: x}}
scenes:
  start:
    combat:
      health: hp
      enemies: [{name: Dog, health: 2}]
      actions:
        - label: Strike
          effects: [lose: reeling]
          test: {roll: 1d3, difficulty: 3}
          success: {effects: [lose: foe.health]}
          failure: {effects: [lose: {hp: 2}, gain: reeling]}
        - OTHER
      victory: won
      defeat: lost
"""
SHRUG = "{label: Shrug, free: true, when: {has: reeling}, effects: [lose: reeling, gain: hp]}"
DRINK = "{label: Drink, when: {at_least: {round: 3}}, effects: [gain: hp]}"
PASSING = "{label: Rally, once: true, effects: [gain: {hp: 2}, lose: {hp: 2}]}"
WATCHED = "{label: Shrug, when: {below: {hp: [hp.max, -3]}}, effects: [gain: hp]}"
WAIT = "{label: Wait, test: {roll: 1d6, difficulty: 6}, success: {effects: [lose: hp]}}"
TAUNT = "{label: Taunt, free: true, test: {roll: 1d6, difficulty: 6}, success: {effects: [lose: hp]}}"


def model_for(action):
    scenario = Scenario(sample(FIGHT.replace("OTHER", action)), scene="start")
    return TransitionModel(scenario, Budget(DEFAULT_STEPS), one_scene=True)


def odds(action):
    return fights.fight_odds(model_for(action), Budget(DEFAULT_STEPS))


@pytest.mark.parametrize("action", [SHRUG, DRINK, PASSING, WATCHED])
def test_lowering_a_rolled_maximum_changes_no_odds(action, monkeypatch):
    assert bool(headrooms(model_for(action))) == (action != WATCHED)
    lowered = odds(action)
    monkeypatch.setattr(fights, "headrooms", lambda model: {})
    plain = odds(action)
    assert lowered.method.exact
    assert (lowered.results, lowered.health, lowered.best) == (plain.results, plain.health, plain.best)


@pytest.mark.parametrize("action", [SHRUG, PASSING, TAUNT])
def test_a_fight_agrees_with_brute_force(action):
    found, brute = odds(action), BruteForce(model_for(action).scenario._replace(scene=None), replays=20_000)
    assert brute.chance("won", evenly) == pytest.approx([found.results["win"]] * 2)
    assert brute.chance("won", the_best) == pytest.approx([found.best[1]] * 2)


@pytest.mark.parametrize("action", [SHRUG, DRINK, WAIT, TAUNT])
def test_the_rounds_agree_with_simulation(action):
    solved = odds(action).rounds
    played = fights.simulated_fight(model_for(action).scenario, Budget(300_000))
    assert sum(solved.values()) == pytest.approx(1, abs=1e-5)
    assert played.method.error < 0.03
    for length in solved.keys() | played.rounds.keys():
        assert abs(solved.get(length, 0) - played.rounds.get(length, 0)) <= 2 * played.method.error


def test_a_free_action_takes_no_round():
    # Two hits, or two wounds with 3 Health, or with 4 if the first was not shrugged off.
    second = Fraction(1, 9) + Fraction(4, 9) * (Fraction(1, 6) + Fraction(1, 6) / 2)
    found = odds(SHRUG).rounds
    assert 1 not in found
    assert found[2] == pytest.approx(second)
