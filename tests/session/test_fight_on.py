"""Fighting on repeats the last action, and stops when there is something to decide."""

from dataclasses import replace

import pytest

from fatum_tui import PlayError
from fatum_tui.session import Library
from fatum_tui.session.fight_on import action_to_repeat, fight_on
from tests.line_mode.hearing import write_adventure


def melee(health=90, rat=10, bite="lose: blood", more="", strike="", labels=""):
    return f"""
resources: {{blood: {{name: Blood, max: {health}}}}}
statuses: {{sick: {{name: Sick, visible: true}}}}
scenes:
  start:
    combat:
      enemies: [{{name: Rat, health: {rat}}}, {{name: Mouse, health: 4, turn: here}}]
      health: blood
      labels: {{{labels}}}
      actions:
        - {{id: strike, label: "Strike ({{round}})", {strike} effects: [lose: {{foe.health: 2}}]}}
        - {{label: Shout, free: true}}
        {more}
      enemy_turn: {{effects: [{bite}]}}
      victory: won
      defeat: lost
endings: {{won: {{title: Won}}, lost: {{failure: true}}}}
"""


@pytest.fixture
def opened(tmp_path):
    sessions = []

    def open(*played, **how):
        if sessions:
            sessions[-1].close()
        sessions.append(session := Library().open(write_adventure(tmp_path, melee(**how)), seed=1))
        session.begin()
        for id in played:
            session.play(next(choice for choice in session.view.actions if choice.id == id))
        return session

    yield open
    sessions[-1].close()


@pytest.mark.parametrize(
    ("how", "rounds", "reason"),
    [
        ({}, 4, "Stopped: Rat is down."),
        ({"labels": "down: Gone"}, 4, "Rat: Gone."),
        ({"health": 6}, 3, "Stopped: you are down to Blood 2 of 6."),
        ({"more": "- {label: Pounce, when: {above: {round: 3}}}"}, 2, "Stopped for a new action: Pounce."),
        ({"strike": "when: {below: {round: 4}},"}, 2, "Stopped: that action is no longer on offer."),
        ({"bite": "{if: {equals: {round: 3}}, then: [gain: sick]}"}, 2, "Stopped for a change on your sheet: Sick."),
        (
            {"bite": "{if: {equals: {round: 4}}, then: [lose: {blood: 99}]}"},
            2,
            "Stopped: another round of that would be fatal.",
        ),
        ({"bite": "gain: {foe.health: 2}"}, 20, "Stopped after 20 rounds, the most at one time."),
    ],
)
def test_it_stops_when_something_matters(opened, how, rounds, reason):
    bout = fight_on(opened("strike", **how), None)
    assert ([each.number for each in bout.rounds], bout.reason) == (list(range(2, 2 + rounds)), reason)


def test_it_follows_the_target_to_the_end_of_the_fight(opened):
    session = opened("strike")
    assert fight_on(session, 2).reason == "Stopped: Mouse is down."
    assert fight_on(session, None).reason == "The fight is over."
    assert session.view.ending.id == "won"
    with pytest.raises(PlayError, match="no fight"):
        fight_on(session, None)


def test_a_free_action_is_never_repeated(opened):
    with pytest.raises(PlayError, match="Play one round first"):
        fight_on(opened("Shout"), None)
    assert len(fight_on(opened("strike", "Shout"), None).rounds) == 4


def test_every_round_is_a_saved_turn_and_the_action_outlasts_quitting(opened):
    opened("strike")
    fight_on(opened(), None)
    assert [turn.label for turn in opened().history()][1:] == [f"Strike ({n})" for n in range(1, 6)]


def test_a_run_from_the_first_release_repeats_by_the_label(opened):
    view = opened("Bite", more="- {label: Bite}").view
    assert action_to_repeat(replace(view, last_attack=""), None).id == "Bite"
