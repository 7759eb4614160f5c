"""A run that is saved, undone or edited in the middle of a conversation or a call."""

import random

import pytest

from fatum_tui.session import Library
from tests.random_adventures import as_source, random_adventure
from tests.random_flow import FLOW_SEEDS
from tests.session.playing import do, move_at_random, reopened, said
from tests.support import HEADER

INN = """
scenes:
  start:
    actions:
      - {label: Hum, once: true, goto: here}
      - {label: Sleep, call: dream, then: {text: Morning., goto: yard}}
  yard: {actions: [{label: Nap, call: dream, then: end}]}
  dream: {actions: [{label: On, goto: shore}]}
  shore:
    actions:
      - {label: Hail, actions: [{label: Who, return: true}, {label: Why}, {label: How}]}
endings: {end: }
"""
ANSWERS = ["Who", "Why", "How"]
OTHER_TALK = ("      - {label: Hail", "      - {label: Wave, actions: [{label: Hi}]}\n      - {label: Hail")
OTHER_CALL = ("      - {label: Sleep", "      - {label: Doze, call: dream, then: end}\n      - {label: Sleep")


def talking_in_a_dream(tmp_path, *edits):
    path, source = tmp_path / "inn.yaml", HEADER + INN
    path.write_text(source, encoding="utf-8")
    session = Library().open(path, seed=1)
    session.begin()
    do(session, "Sleep", "On", "Hail")
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    path.write_text(source, encoding="utf-8")
    return reopened(session)


def offered(session):
    return [choice.id for choice in session.view.actions]


@pytest.mark.parametrize(
    "edits",
    [[], [OTHER_TALK, OTHER_CALL], [("Hail", "Shout")], [("Sleep", "Lie down")], [("scenes:", "scenes:\n  attic:")]],
)
def test_the_conversation_and_the_call_outlive_a_save_and_an_edit(tmp_path, edits):
    session = talking_in_a_dream(tmp_path, *edits)
    assert offered(session) == ANSWERS
    assert said(session) in ("", "The adventure has changed since you last played. Your run goes on.")
    assert do(session, "Who").playthrough.state.place == "yard"


def test_a_conversation_is_known_by_its_action_when_all_its_answers_are_new(tmp_path):
    assert offered(talking_in_a_dream(tmp_path, ("label: W", "label: Oh w"), ("How", "Eh"))) == [
        "Oh who",
        "Oh why",
        "Eh",
    ]


def test_a_conversation_that_is_gone_leaves_the_player_in_the_scene(tmp_path):
    gone = (INN.splitlines()[-2], "      - {label: Wake, return: true}")
    session = talking_in_a_dream(tmp_path, gone)
    assert "The conversation that you were in is gone" in said(session)
    assert do(session, "Wake").playthrough.state.place == "yard"


@pytest.mark.parametrize(
    ("edits", "place"),
    [
        ([("Sleep, call: dream, then: {text: Morning., goto: yard}", "Out, goto: yard")], "start"),
        ([("start: start", "start: porch"), ("  start:", "  porch:")], "yard"),
    ],
)
def test_a_call_that_is_gone_still_returns(tmp_path, edits, place):
    session = talking_in_a_dream(tmp_path, *edits)
    assert "What was to follow" in said(session)
    assert do(session, "Who").playthrough.state.place == place


def test_going_back_from_a_scene_that_is_gone_keeps_the_call(tmp_path):
    session = talking_in_a_dream(tmp_path, ("shore", "beach"))
    session.go_back()
    assert do(session, "On", "Hail", "Who").playthrough.state.place == "yard"


def standing(session):
    run = session.playthrough
    return run.state, run.visited, run.stay, dict(run.times_left)


@pytest.mark.parametrize("seed", FLOW_SEEDS[:12])
def test_every_turn_of_a_random_run_is_saved_and_can_be_undone(tmp_path, seed):
    (tmp_path / "book.yaml").write_text(as_source(random_adventure(seed)), encoding="utf-8")
    session, draw = Library().open(tmp_path / "book.yaml", seed=seed), random.Random(seed)
    session.begin()
    turns = [standing(session)]
    while len(turns) < 10 and move_at_random(session, draw):
        turns.append(standing(session))
        if not session.view.ending:
            session = reopened(session)
            assert standing(session) == turns[-1]
    for turn in reversed(range(len(turns) - 1)):
        session.rewind(turn)
        assert standing(session) == turns[turn]


def test_undoing_a_return_takes_back_each_scene_that_it_left(tmp_path):
    session = talking_in_a_dream(tmp_path)
    before = standing(session)
    session = reopened(do(session, "Who"))
    assert list(session.playthrough.visited - before[1]) == ["shore"]
    session.rewind(session.turn - 1)
    assert standing(session) == before and offered(session) == ANSWERS
