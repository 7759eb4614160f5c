import pytest

from fatum_tui.model.errors import FatumError
from fatum_tui.session import Library
from fatum_tui.session.saved_runs import SaveCommand, SavedRuns
from tests.session.journey.moor import marked, new_run, places, write_moor
from tests.session.playing import do, full_disk, kept_aside, said


@pytest.fixture
def session(tmp_path):
    """At the tor, with a run in the bog set aside, and another in the slot sam."""
    moor = write_moor(tmp_path)
    new_run(moor, "Whistle", slot="sam").close()
    new_run(moor, "Left").close()
    return new_run(moor, "Right")


@pytest.fixture
def runs(session):
    return SavedRuns(Library(), session)


def test_slots_come_first_and_the_open_run_cannot_be_deleted(runs):
    main, sam, aside = runs.runs()
    assert [each.label for each in (main, sam, aside)] == ["Slot main", "Slot sam", "Set aside 1"]
    assert SaveCommand.DELETE not in main.commands and SaveCommand.DELETE in sam.commands
    assert SaveCommand.RESTORE in aside.commands and SaveCommand.OPEN not in aside.commands


def test_opening_another_slot_frees_this_one(runs, session):
    assert runs.open(runs.runs()[1].run).view.result.action == "Whistle"
    assert Library().open(session.adventure.path).view.title == "The tor"


def test_a_slot_that_is_open_elsewhere_is_refused_and_play_goes_on(runs, session):
    elsewhere = Library().open(session.adventure.path, "sam")
    with pytest.raises(FatumError, match="another window"):
        runs.open(runs.runs()[1].run)
    assert do(session, "Back").saved
    elsewhere.close()


def test_a_new_slot_needs_a_new_and_safe_name(runs):
    for name, reason in (("SAM", "already"), ("../up", "cannot name a slot")):
        with pytest.raises(FatumError, match=reason):
            runs.new_slot(name)
    opened = runs.new_slot("Kim")
    assert (opened.slot, opened.in_progress) == ("kim", False)


def test_restoring_swaps_the_two_runs(runs):
    restored = runs.restore(runs.runs()[2].run)
    assert restored.view.title == "The bog" and "is set aside" in said(restored)
    assert "The tor" in SavedRuns(Library(), restored).runs()[2].progress
    assert marked(do(restored, "Back")) == ["Right", "Whistle"]


def test_a_deleted_run_is_gone_but_stays_on_the_map(runs, session):
    aside = runs.runs()[2]
    assert "for good" in runs.confirmation(SaveCommand.DELETE, aside).question
    runs.delete(aside.run)
    assert kept_aside() == []
    session.close()
    again = new_run(session.adventure.path)
    assert "Left" in marked(again) and "The bog" in places(again)


def test_a_damaged_run_can_only_be_deleted(runs):
    kept_aside()[0].write_bytes(b"damaged")
    damaged = runs.runs()[2]
    assert "is damaged" in damaged.progress and list(damaged.commands) == [SaveCommand.DELETE]
    runs.delete(damaged.run)
    assert kept_aside() == []


def test_leaving_an_unsaved_run_is_asked_about_and_its_transcript_is_whole(runs, session):
    with full_disk():
        do(session, "Dig")
        main, sam, _ = runs.runs()
        assert "could not be saved" in runs.confirmation(SaveCommand.OPEN, sam).question
        assert "Turn 2: Dig." in runs.transcript(main.run)
    assert runs.confirmation(SaveCommand.OPEN, sam) is None


def test_a_transcript_never_overwrites_a_file(runs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run, first = runs.runs()[2].run, runs.transcript_file()
    runs.write_transcript(run, "")
    assert "Turn 1: Left." in (tmp_path / first).read_text(encoding="utf-8")
    assert runs.transcript_file() != first
    for typed, reason in ((first, "is there already"), ("no/such.txt", "no folder"), ("x" * 300, "cannot be written")):
        with pytest.raises(FatumError, match=reason):
            runs.write_transcript(run, typed)
