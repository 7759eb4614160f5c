"""While the player stays, a number means one action."""

import pytest

from fatum_tui.session import Library
from fatum_tui.session.targeting import ActionList
from fatum_tui.session.undo import redo, undo
from tests.line_mode.hearing import write_adventure
from tests.random_adventures import load_random
from tests.support import random_run

TILL = """
items:
  salt: {name: Salt, currency: true}
  bread: {name: Bread}
  rope: {name: Rope}
  powder: {name: Powder}
shops:
  cart: {currency: salt, sells: {bread: {price: 1, stock: 1}, rope: 5}, buys: {powder: 1, rope: 5}}
scenes:
  start:
    enter_once: [gain: {salt: 5, powder: 1}]
    shop: cart
    actions: [{label: Walk on, goto: road}, {label: Loiter, goto: start}]
  road: {actions: [{label: Turn back, goto: start}, {label: Go home, goto: end}]}
endings: {end: {}}
"""
FIRST = {1: "Buy Bread", 2: "Buy Rope", 3: "Sell Powder", 4: "Walk on", 5: "Loiter"}
AFTER_BREAD = {3: "Sell Powder", 4: "Walk on", 5: "Loiter"}


@pytest.fixture
def till(tmp_path):
    return write_adventure(tmp_path, TILL)


@pytest.fixture
def session(till):
    session = Library().open(till, seed=1)
    session.begin()
    yield session
    session.close()


def listed(session, **how):
    return {number: choice.label for number, choice in ActionList.of(session.view, **how).numbered.items()}


def press(session, *numbers):
    for number in numbers:
        session.play(ActionList.of(session.view).numbered[number])


def test_an_action_that_goes_leaves_a_gap_and_gets_its_number_back(session):
    assert listed(session) == FIRST
    press(session, 1)
    assert listed(session) == AFTER_BREAD
    assert [ActionList.of(session.view).is_gone(number) for number in (0, 1, 3, 6)] == [False, True, False, False]
    press(session, 3)
    assert listed(session) == {2: "Buy Rope", 4: "Walk on", 5: "Loiter"}


def test_a_new_action_takes_a_number_not_yet_used(session):
    press(session, 2)
    assert listed(session) == AFTER_BREAD | {6: "Sell Rope"}


def test_numbers_last_until_the_player_has_been_elsewhere(session):
    press(session, 1, 5)
    assert listed(session) == AFTER_BREAD
    press(session, 4, 1)
    assert listed(session) == {1: "Sell Powder", 2: "Walk on", 3: "Loiter"}


def test_a_list_for_a_script_closes_up_in_the_order_declared(session):
    press(session, 2)
    assert listed(session, closed_up=True) == {1: "Sell Powder", 2: "Sell Rope", 3: "Walk on", 4: "Loiter"}


def test_numbers_are_kept_over_quitting_and_by_a_bookmark(session, till):
    press(session, 1)
    session.bookmark()
    press(session, 3, 2)
    session.close()
    again = Library().open(till)
    assert listed(again) == {4: "Walk on", 5: "Loiter", 6: "Sell Rope"}
    again.return_to_bookmark()
    assert listed(again) == AFTER_BREAD
    again.close()


def test_undo_and_redo_bring_back_the_numbers_of_that_turn(session):
    press(session, 1, 3, 2, 4)
    undo(session)
    assert listed(session) == {4: "Walk on", 5: "Loiter", 6: "Sell Rope"}
    undo(session, 2)
    assert listed(session) == AFTER_BREAD
    redo(session)
    assert listed(session) == {4: "Walk on", 5: "Loiter", 6: "Sell Rope"}


def test_no_number_changes_its_meaning_in_a_stay():
    gaps = 0
    for seed in range(80):
        meanings, place = {}, None
        for run in random_run(load_random(seed), seed, 20):
            if run.state.place != place or (run.result.arrived and run.view.fight):
                meanings, place = {}, run.state.place
            actions = ActionList.of(run.view)
            for number, choice in actions.numbered.items():
                assert meanings.setdefault(number, choice.id) == choice.id
            assert len(set(meanings.values())) == len(meanings)
            gaps += actions.highest > len(actions.choices)
    assert gaps
