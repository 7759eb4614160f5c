"""Runs that the first release saved in the bundled books go on in them as they are now."""

import json
import shutil

import pytest

from fatum_tui.session import Library, undo
from fatum_tui.storage import locations
from tests.support import ROOT

SAVES = ROOT / "saves" / "bundled"
RUNS = json.loads((SAVES / "runs.json").read_bytes())
each_save = pytest.mark.parametrize(("book", "name"), [(book, name) for book in RUNS for name in ("scene", "fight")])


def opened(book, name):
    file = locations.saves_folder() / RUNS[book]["file"]
    file.parent.mkdir(parents=True)
    shutil.copy(SAVES / f"{book}.{name}.fatum-save", file)
    return Library().open(book)


def standing(session):
    numbers = [entry.value for entry in session.view.sheet.entries if entry.value is not None]
    return [session.playthrough.state.place, numbers]


@each_save
def test_a_run_goes_on_to_its_ending_with_the_dice_that_the_release_rolled(book, name):
    session, turns, saved_at = opened(book, name), RUNS[book]["turns"], RUNS[book]["saved_at"][name]
    assert (session.turn, standing(session)) == (saved_at, turns[saved_at][3:])
    if name == "fight":
        assert session.view.fight.round > 1
    for action, target, dice, *after in turns[saved_at + 1 :]:
        session.play(next(each for each in session.view.actions if (each.id, each.target) == (action, target)))
        assert (list(session.playthrough.move.dice), standing(session)) == (dice, after)
    assert session.view.ending


@each_save
def test_a_run_can_be_undone_to_its_opening_and_redone(book, name):
    session = opened(book, name)
    saved = session.playthrough.state
    for turn in reversed(RUNS[book]["turns"][: session.turn]):
        undo.undo(session)
        assert standing(session) == turn[3:]
    undo.redo(session, 1000)
    assert session.playthrough.state == saved


def test_the_journal_of_an_old_run_has_what_it_had_already_seen():
    journal = " ".join(map(str, opened("sixty-years-down", "fight").view.pages[-1].text))
    assert "I had one sister" in journal
    assert "HALKA, TAVI, MIRREN" in journal
