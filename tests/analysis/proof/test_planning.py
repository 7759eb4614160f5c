"""The planner on its own, with no walks before it."""

import json

import pytest

from benchmarks import gamebook, open_world, shapes
from benchmarks.proof import BOOKS
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.report import replay
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from fatum_tui.loading import load, load_text
from tests.support import sample


def planner_for(adventure):
    space = StateSpace(ControlFlowGraph(adventure, Budget(10**6), DEFAULT_TUNING))
    return Planner(Walker(space, ProofResults(adventure)))


def planned(planner, place, steps, tries=2):
    """Return the state in which a plan comes to a place, once the engine has replayed it, or None."""
    walker, space = planner.walker, planner.walker.space
    question = walker.watch(Question(dict.fromkeys(space.at_place[place], FULL)))
    with space.budget.allowing(steps):
        planner.plan(question, tries)
    return question.witness and replay(space.adventure, walker.trace(question.witness))[-1].state


def test_seven_clues_are_gathered_before_the_days_run_out():
    adventure = load_text(json.dumps(shapes.inquiry(170, 1)))
    state = planned(planner_for(adventure), "end_0", 30_000, tries=4)
    assert all(state.numbers[adventure.slots[f"clue_{n}"]] for n in range(7))


def test_a_loop_that_raises_a_needed_number_is_repeated():
    adventure = sample("""
        items: {gold: {currency: true}}
        scenes:
          start: {actions: [{label: Sail, cost: {gold: 2000}, goto: away}, {label: Work, goto: mill}]}
          mill: {actions: [{label: Grind, effects: [gain: gold], goto: start}]}
        endings: {away: {}}
    """)
    assert planned(planner_for(adventure), "away", 10_000).ending == "away"


def test_what_is_spent_on_the_way_is_earned_beforehand():
    adventure = sample("""
        items: {gold: {currency: true}}
        scenes:
          start: {actions: [{label: Work, effects: [gain: gold], goto: here}, {label: Go, goto: ferry}]}
          ferry: {actions: [{label: Pay, cost: {gold: 30}, goto: inn}]}
          inn: {actions: [{label: Pay, cost: {gold: 40}, goto: bed}]}
        endings: {bed: {}}
    """)
    assert planned(planner_for(adventure), "bed", 5_000).ending == "bed"


def test_goods_are_bought_in_one_town_and_sold_in_another_until_there_is_enough():
    assert planned(planner_for(load(BOOKS / "open-roads.yaml")), "rich", 200_000, tries=8).ending == "rich"


def test_five_bouts_and_a_champion_are_won_with_dice_too_many_to_reason_about():
    assert planned(planner_for(load(BOOKS / "tt-troll-arena.yaml")), "freed", 50_000, tries=4).ending == "freed"


@pytest.mark.parametrize("place", ["secret", "blessed_end"])
def test_a_character_is_chosen_and_errands_are_run_in_an_open_world(place):
    adventure = load_text(json.dumps(open_world.Book(130, 1, None).write()))
    assert planned(planner_for(adventure), place, 60_000, tries=4).place == place


def test_a_way_across_is_replayed_for_far_less_than_it_took_to_find():
    planner = planner_for(load_text(json.dumps(gamebook.Book(300, 1, None).write())))
    budget, spent = planner.walker.space.budget, []
    for _ in range(2):
        before, pool = budget.spent, planner.walker.pool
        for location in pool.keys() - {planner.walker.start.location}:
            del pool[location]
        assert planned(planner, "border", 50_000).place == "border"
        spent.append(budget.spent - before)
    assert spent[1] < spent[0] / 3
