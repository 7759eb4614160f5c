"""Books written apart from the proof, and what their authors are told."""

import pytest

from benchmarks.proof import BOOKS
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.prove import analyse, prove, run_to
from fatum_tui.analysis.proof.report import report
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from fatum_tui.loading import load
from tests.support import sample

TWO_WAYS_PAST_THE_KEY = """
    items: {key: {name: Tin key}}
    scenes:
      start: {actions: [{label: Search, goto: shed}, {label: Left, goto: bridge}, {label: Right, goto: ford}]}
      shed: {enter_once: [gain: key], actions: [{label: Back, goto: start}]}
      bridge: {actions: [{label: On, goto: vault}]}
      ford: {actions: [{label: On, goto: vault}]}
      vault: {actions: [{label: Unlock, cost: key, goto: rich}, {label: Give up, goto: poor}]}
    endings: {rich: {}, poor: {failure: true}, king: {}}
"""


def test_a_fight_with_healing_luck_and_every_third_round_is_settled():
    result = prove(load(BOOKS / "boss-fight.yaml"), 50_000)
    assert (result.verdict, result.findings, result.undecided) == ("sound", [], {})


def test_doomed_runs_with_one_cause_are_one_finding_that_names_it():
    [message] = [each.problem.message for each in prove(sample(TWO_WAYS_PAST_THE_KEY)).findings if each.walkthrough]
    assert 'can be in "bridge" with no Tin key' in message
    assert 'The cause is Tin key, which is to be had in "shed" and is needed in "vault".' in message
    assert 'It also dooms runs in "ford".' in message


def test_a_run_to_an_ending_takes_what_it_needs():
    adventure = sample(TWO_WAYS_PAST_THE_KEY)
    places = [step.state.place for step in run_to(adventure, "rich")]
    assert places[-1] == "rich" and "shed" in places
    assert run_to(adventure, "king") is None


def test_a_book_that_needs_three_keys_can_be_won():
    assert run_to(load(BOOKS / "ff-warlock-mine.yaml"), "won")[-1].state.ending == "won"


def test_money_earned_a_little_at_a_time_across_scenes_is_a_way_out():
    adventure = sample("""
        items: {gold: {currency: true}}
        scenes:
          start: {actions: [{label: Sail, cost: {gold: 900000}, goto: away}, {label: Work, goto: mill}]}
          mill: {actions: [{label: Grind, effects: [gain: gold], goto: start}]}
        endings: {away: {}}
    """)
    assert prove(adventure, 50_000).verdict == "sound"


def test_stamina_without_a_limit_is_worn_away_in_a_scene_that_can_be_left_and_come_back_to():
    adventure = sample("""
        resources: {stamina: {max: 9}}
        scenes:
          start:
            actions:
              - {label: Train, effects: [gain: stamina.max, gain: stamina], goto: here}
              - label: Toil
                test: {roll: 1d6, difficulty: 4}
                success: here
                failure: {effects: [lose: stamina], goto: here}
              - {label: Walk, goto: beach}
          beach: {actions: [{label: Back, goto: start}]}
        endings: {dead: {failure: true, when: {lacks: stamina}}}
    """)
    assert prove(adventure, 30_000).verdict == "sound"


@pytest.mark.parametrize(
    "book",
    ["drama-court-season", "dq-quest", "grail-tower"],
    ids=["many large numbers", "equipment and venom", "a call from every scene, and interrupts"],
)
def test_a_book_that_is_hard_to_prove_gets_its_verdict_with_overtime(book):
    results = analyse(load(BOOKS / f"{book}.yaml"), Budget(300_000), exhaustively=False, overtime=500_000)
    assert report(results, 0).verdict == "sound"


def test_a_fight_that_cannot_last_for_ever_and_is_no_loss_to_lose_dooms_nobody():
    assert prove(load(BOOKS / "dq-quest.yaml")).undecided == {}


@pytest.mark.parametrize("book", ["court-rivals", "lw-desert"], ids=["another order of variables", "a results table"])
def test_nothing_is_left_open_in_a_book_with_many_cases(book):
    result = prove(load(BOOKS / f"{book}.yaml"))
    assert (result.verdict, result.undecided) == ("sound", {})


def test_who_can_end_well_is_worked_out_despite_two_limits_on_the_pack_and_a_table_that_reads_it():
    adventure = load(BOOKS / "lw-glacier.yaml")
    space = StateSpace(ControlFlowGraph(adventure, Budget(200_000), DEFAULT_TUNING))
    hope = Outlook(space, [ending.id for ending in adventure.endings.values() if not ending.failure])
    assert hope.grow_and_reorder(space.budget.left, DEFAULT_TUNING.max_hope_size).finished


def test_a_trap_that_only_long_training_leads_into_is_found():
    adventure = sample("""
        values: {skill: {max: 30}, rank: {max: 12}, xp: {}}
        resources: {stamina: {max: 9}}
        items: {gold: {currency: true}}
        scenes:
          start: {actions: [{label: Hunt, goto: wolf}, {label: On, goto: guild}]}
          wolf:
            combat:
              enemies: [{name: Wolf, health: 6}]
              health: stamina
              actions: [{label: Hit, effects: [lose: {foe.health: 1d3}]}]
              enemy_turn: {test: {roll: 2d6, difficulty: [5, rank]}, success: {effects: [lose: stamina]}}
              victory: {effects: [gain: {gold: 15, xp: 1}], goto: start}
              defeat: dead
          guild:
            actions:
              - {label: Rise, when: {at_least: {xp: 3}}, effects: [lose: {xp: 3}, gain: rank], goto: here}
              - {label: On, goto: yard}
          yard:
            actions:
              - {label: Train, cost: {gold: 100}, effects: [gain: skill], goto: start}
              - {label: Fall, when: {below: {skill: 25}}, goto: dead}
              - {label: On, goto: start}
        endings: {dead: {failure: true}}
    """)
    assert [each.problem.code for each in prove(adventure, 150_000).findings] == ["trap"]


def test_a_budget_that_is_given_has_no_overtime():
    assert prove(load(BOOKS / "dq-quest.yaml"), 70_000).verdict == "unproven"


def test_an_ending_behind_a_sum_of_many_statistics_is_found_by_trying():
    results = analyse(load(BOOKS / "drama-succession.yaml"), Budget(150_000), exhaustively=False)
    assert {"uneasy", "discarded"} <= results.reached


def test_a_book_that_is_known_to_be_flawed_takes_no_overtime():
    budget = Budget(700_000)
    results = analyse(load(BOOKS / "ga-labyrinth.yaml"), budget, exhaustively=False, overtime=700_000)
    assert report(results, 0).verdict == "flawed" and results.scenes_undecided("trap") and budget.spent < 800_000
