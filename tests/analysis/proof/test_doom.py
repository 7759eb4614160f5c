"""Doom in fights and by dwindling numbers, held to brute force."""

from dataclasses import replace

import pytest

from benchmarks.proof import BOOKS
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.edges import Location
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.prove import analyse, prove
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.guided import GuidedSearch
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from fatum_tui.loading import load
from tests.analysis.proof.oracle import ROUGH, Truth, compare
from tests.support import sample

# The toll after the fight kills whoever has too little left. TURN is what the enemy does each round.
FIGHT_AND_TOLL = """
    resources: {health: {max: 7}}
    events: [fought]
    scenes:
      start: {actions: [{label: Fight, goto: pit}, {label: Climb, effects: [lose: {health: 2}], goto: pit}]}
      pit:
        combat:
          health: health
          enemies: [{name: Ogre, health: 5}]
          actions:
            - label: Strike
              effects: [remember: fought]
              test: {roll: 1d2, difficulty: 2}
              success: {effects: [lose: {foe.health: 1d2}]}
          enemy_turn: TURN
          victory: gate
          defeat: dead
          defeat_when: {above: {round: 5}}
      gate: {actions: [{label: Pay, effects: [{if: {has: fought}, then: [lose: {health: 3}]}], goto: road}]}
      road: {actions: [{label: On, goto: home}]}
    endings: {home: {}, dead: {when: {lacks: health}, failure: true}}
"""
TURNS = {
    "may miss": "{test: {roll: 1d2, difficulty: 2}, success: {effects: [lose: {health: 1d2}]}}",
    "always hurts": "{effects: [lose: health]}",
    "hurts in the end": "{effects: [{if: {above: {round: 2}}, then: [lose: health]}]}",
    "heals": "{effects: [gain: foe.health, lose: {health: [1d2, -1]}]}",
}


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("tuning", [DEFAULT_TUNING, ROUGH], ids=["exact", "rough"])
def test_doom_in_a_fight_agrees_with_trying_every_state(turn, tuning):
    adventure = sample(FIGHT_AND_TOLL.replace("TURN", TURNS[turn]))
    truth = Truth(adventure, most_steps=8_000)
    assert truth.complete and truth.states["doomed"]
    result = compare(adventure, truth, tuning=tuning)
    if tuning is DEFAULT_TUNING:
        assert result.undecided == {} and "doomed" in {each.problem.code for each in result.findings}


def test_the_bounds_see_a_timed_status_run_out():
    adventure = sample("""
        values: {sweat: {}}
        statuses: {fever: {lasts: {scenes: 2}, each: [gain: sweat]}}
        scenes:
          start: {actions: [{label: Wade, effects: [gain: fever], goto: one}, {label: Row, goto: one}]}
          one: {actions: [{label: On, goto: two}]}
          two: {actions: [{label: On, goto: three}]}
          three: {actions: [{label: On, goto: home}]}
        endings: {home: {}}
    """)
    space = StateSpace(ControlFlowGraph(adventure, Budget(10_000), DEFAULT_TUNING))
    bounds = [space.bounds_at[space.graph.index_of[Location(scene)]] for scene in ("two", "three")]
    assert [each[adventure.slots["fever"]] for each in bounds] == [(0, 1), (0, 0)]


def test_doom_by_a_clock_is_shown_where_not_all_hope_can_be_worked_out():
    result = prove(load(BOOKS / "ff-space-hulk.yaml"), 400_000)
    assert any(each.problem.code == "doomed" and "Hours used" in each.problem.message for each in result.findings)


def test_a_witness_in_one_scene_may_settle_others_before_they_are_asked_about():
    result = prove(load(BOOKS / "fate-sky-heist.yaml"))
    assert (result.verdict, result.undecided) == ("sound", {})


def test_doom_is_found_in_what_follows_from_one_state_where_hope_is_given_up():
    adventure = sample(FIGHT_AND_TOLL.replace("TURN", TURNS["always hurts"]))
    results = analyse(adventure, Budget(200_000), exhaustively=False, tuning=replace(ROUGH, upper_share=0))
    Truth(adventure, most_steps=8_000).verify(results)
    assert "pit" in results.witnesses["doomed"] and results.causes["pit"].slots


def test_losses_that_come_once_each_are_added_up_to_rule_doom_out():
    result = prove(load(BOOKS / "coc-salt-house.yaml"), 400_000)
    assert (result.verdict, result.undecided) == ("sound", {})


def search_for(adventure, id, at_most):
    walker = Walker(StateSpace(ControlFlowGraph(adventure, Budget(10**6), DEFAULT_TUNING)), ProofResults(adventure))
    wanted = walker.space.diagrams.complement(walker.space.diagrams.at_least(adventure.slots[id], at_most + 1))
    question = walker.watch(Question(dict.fromkeys(walker.space.at_place["start"], wanted)))
    return question, GuidedSearch(walker, None, question)


# Only the worst roll in the crypt, on all six nights, takes 36 points.
SIX_NIGHTS = """
    values: {nights: {start: 6}}
    resources: {nerve: {max: 40}}
    scenes:
      start:
        actions:
          - {label: Attic, cost: nights, effects: [lose: {nerve: 2}], goto: here}
          - {label: Crypt, cost: nights, goto: crypt}
      crypt: {actions: [{label: Look, effects: [lose: {nerve: 1d6}], goto: start}]}
"""


def test_a_guided_search_makes_the_most_of_each_night():
    question, search = search_for(adventure := sample(SIX_NIGHTS), "nerve", 4)
    for _ in range(30):
        search.run(5_000)
    assert question.witness.state[adventure.slots["nerve"]] == 4


def test_a_guided_search_for_what_cannot_be_may_go_on_for_ever():
    question, search = search_for(sample(SIX_NIGHTS), "nights", -1)
    for _ in range(1_200):
        search.run(50)
    assert question.is_open
