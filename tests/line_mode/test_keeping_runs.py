"""The questions that keep a run from being lost or hidden, by ear and in a script."""

import shutil
from contextlib import ExitStack

import pytest

from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library
from tests.line_mode.hearing import Ear, Keyboard, Person, turns_of
from tests.session.playing import counted_to, full_disk, moved_and_retitled, number


def played(path, keyboard):
    library, ear = Library(), Ear()
    status = app.run(library, path and library.open(path), Console(keyboard, ear))
    return status, turns_of(ear)


def test_a_run_that_has_lost_its_book_is_offered_and_enter_only_repeats_that(tmp_path):
    _, (asked, again, resumed, _) = played(moved_and_retitled(tmp_path), Person(["", "2"]))
    assert asked.startswith("New.") and asked.endswith(again)
    assert "\n1. Begin\n2. Go on with the run of Old, from " in asked
    assert "Count 2." in resumed


@pytest.mark.parametrize("begin", ["1", ""])
def test_a_script_begins_with_the_same_line_as_ever(tmp_path, begin):
    assert "Count 1." in played(moved_and_retitled(tmp_path), Keyboard([begin, "1"]))[1][2]


@pytest.mark.parametrize(("keyboard", "hears", "total"), [(Person, "1. Keep to", 1), (Keyboard, "Another run", 2)])
def test_with_a_run_in_progress_a_person_is_asked_and_a_script_is_told(tmp_path, keyboard, hears, total):
    first, second = tmp_path / "a.yaml", tmp_path / "b.yaml"
    counted_to(1, first)
    shutil.copy(first, second)
    counted_to(5, second)
    second.unlink()
    assert hears in played(first, keyboard(["1"]))[1][0]
    assert number(Library().open(first), "n") == total


@pytest.fixture
def book(tmp_path):
    counted_to(1, tmp_path / "a.yaml")
    return tmp_path / "a.yaml"


@pytest.mark.parametrize("leaving", [["q"], [], [KeyboardInterrupt()]], ids=["quit", "end of input", "Ctrl-C"])
def test_leaving_once_the_disk_works_again_saves_and_says_so(book, leaving):
    with ExitStack() as disk:
        disk.enter_context(full_disk())
        status, turns = played(book, Person(["1", lambda: disk.close() or "look", *leaving]))
    assert (status, turns[-1], number(Library().open(book), "n")) == (0, "Your run is saved.", 2)


def test_quitting_a_run_that_cannot_be_saved_asks_first(book):
    with full_disk():
        status, (_, _, asked, stayed, _, farewell) = played(book, Person(["1", "q", "no", "q", "yes"]))
    assert "your latest moves are lost. Quit all the same?" in asked
    assert (status, stayed, farewell) == (0, "Nothing has changed.", "This run could not be saved.")


@pytest.mark.parametrize("leaving", [["q"], []], ids=str)
def test_moves_lost_without_an_answer_are_a_failure(book, leaving):
    with full_disk():
        status, turns = played(book, Keyboard(["1", *leaving]))
    assert (status, turns[-1]) == (1, "This run could not be saved.")


@pytest.mark.parametrize(("keyboard", "hears"), [(Person, "library all the same?"), (Keyboard, "saved.\nFatum TUI")])
def test_going_to_the_library_unsaved_asks_a_person_and_tells_a_script(book, keyboard, hears):
    with full_disk():
        assert hears in played(book, keyboard(["1", "library"]))[1][2]
