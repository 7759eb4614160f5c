"""Undo, bookmarks, the map, odds and reloading, among conversations, calls, interrupts, answers and a series."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from fatum_tui.model.series import Carry
from fatum_tui.session import Library, undo
from tests.session.playing import do, reopened

BOOK = Path(__file__).with_name("mixed.yaml").read_text(encoding="utf-8")
ADA = Carry("first", "Ada", (("nerve", 3),))


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK, encoding="utf-8")
    return tmp_path / "book.yaml"


def edit(book, mark):
    """Change the file, and nothing that a run can see."""
    book.write_text(BOOK + f"description: {'x' * (mark + 1)}\n", encoding="utf-8")


def moment(session):
    """All that is on screen, odds and numbers of actions included, and the state behind it."""
    view = session.view
    return replace(
        view, actions=tuple(replace(each, taken_before=False) for each in view.actions)
    ), session.playthrough.state


def play_and_go_back(session, draw, after_an_edit):
    """Yield the session after each random step, having checked that a turn which comes back is as it was."""
    line, marked = [moment(session)], None
    for step in range(60):
        act = draw.choice(["play"] * 6 + ["undo", "redo", "bookmark", "return", "edit"])
        if act == "play" and session.view.actions:
            session.play(draw.choice(session.view.actions), draw.choice(["River", "stone"]))
            if line[session.turn : session.turn + 1] != [moment(session)]:
                line[session.turn :] = [moment(session)]
        elif act in ("undo", "play") and session.turn:
            undo.undo(session, draw.randint(1, 3))
        elif act == "redo" and session.can_redo:
            undo.redo(session)
        elif act == "bookmark":
            session.bookmark()
            marked = line[: session.turn + 1]
        elif act == "return" and marked:
            session.return_to_bookmark()
            line = list(marked)
        elif act == "edit":
            session = after_an_edit(session, step)
        assert moment(session) == line[session.turn], (step, act)
        yield session


@pytest.mark.parametrize("seed", range(8))
def test_a_saved_run_comes_back_to_each_turn_as_it_was_and_maps_only_what_it_saw(book, seed):
    def after_an_edit(session, step):
        edit(book, step)
        return reopened(session)

    first = Library().open(book, seed=seed)
    first.begin(carry=ADA if seed % 4 else None)
    seen = {"inn"}
    for session in play_and_go_back(first, random.Random(seed), after_an_edit):
        seen.add(session.playthrough.state.place)
        places = session.journey_map().places
        assert set(places) == seen
        assert [id for id, place in places.items() if place.here] == [session.playthrough.state.place]
    session.close()


@pytest.mark.parametrize("seed", range(4))
def test_a_play_test_is_where_it_was_after_each_reload(book, seed):
    def after_an_edit(playtest, step):
        edit(book, step)
        assert (playtest.refresh() or playtest.refresh()).skipped_steps == ()
        return playtest

    playtest = Playtest(load(book), seed)
    playtest.carry("first nerve 3")
    for session in play_and_go_back(playtest, random.Random(seed), after_an_edit):
        assert session.playthrough.carry.book == "first"


@pytest.mark.parametrize(("carry", "percent"), [(None, 42), (ADA, 72)])
def test_an_answer_in_a_conversation_has_the_odds_of_the_character(book, carry, percent):
    session = Library().open(book, seed=1)
    session.begin(carry=carry)
    assert round(100 * do(session, "Talk").view.actions[0].forecast.chance) == percent


@pytest.mark.parametrize(
    ("old", "new", "played"),
    [
        ("label: Talk", "label: Chat", ["Chat", "Boast", "Drink"]),
        ("label: Boast", "label: Brag", ["Talk", "Brag", "Drink"]),
        ("label: Talk", "label: Talk\n        when: {has: pact}", ["Drink"]),
        ("label: Boast,", "label: Boast, when: {has: pact},", ["Talk", "Drink"]),
    ],
)
def test_a_reload_never_takes_an_action_for_an_answer_or_an_answer_for_an_action(book, old, new, played):
    playtest = do(Playtest(load(book), 1), "Talk", "Boast", "Drink")
    book.write_text(BOOK.replace(old, new), encoding="utf-8")
    assert playtest.refresh() or playtest.refresh()
    assert [turn.label for turn in playtest.history() if turn.label] == played
    assert playtest.view.actions[-1].id == "Sleep"
