import random
import shutil

import pytest

from fatum_tui.model.errors import PlayError
from fatum_tui.session import Library, undo
from fatum_tui.storage.format.record import Record
from fatum_tui.storage.format.save import Save
from tests.session.playing import SAMPLES, at_the_bank, do, reopened, said, save_file, to_the_end, write_bridge


def moment(session):
    run = session.playthrough
    return run.state, run.result, dict(run.taken), run.visited, run.stay, run.character


def wander(session, turns):
    chooser, seen = random.Random(3), {session.turn: moment(session)}
    for _ in range(turns):
        session.play(chooser.choice([each for each in session.view.actions if each.id != "Cross"]))
        seen[session.turn] = moment(session)
    return seen


def sample(bridge, name, folder=SAMPLES):
    at_the_bank(bridge).close()
    shutil.copy(folder / f"{name}.fatum-save", save_file())
    return Library().open(bridge)


def test_every_turn_comes_back_as_it_was_and_redo_outlives_quitting(bridge):
    session = at_the_bank(bridge)
    seen = wander(session, 290)
    shown = session.whole_history()
    assert [turn.number for turn in shown] == list(range(293))
    for count in (1, 1, 34, 1, 128, 100, 1, 24):
        undo.undo(session, count)
        assert moment(session) == seen[session.turn]
        session = reopened(session)
        assert moment(session) == seen[session.turn]
    undo.redo(session)
    assert session.turn == 26
    undo.redo(session, 1000)
    assert moment(session) == seen[292]
    assert session.whole_history() == shown


def test_the_same_move_rolls_the_same_dice_and_another_ends_redo(bridge):
    session = do(at_the_bank(bridge), "Skim a stone")
    rolled = moment(session)
    undo.undo(do(session, "Skim a stone"), 2)
    assert moment(do(session, "Skim a stone")) == rolled
    assert session.can_redo
    assert not do(session, "Ask why").can_redo


def test_a_bookmark_outlives_undoing_past_it(bridge):
    session = at_the_bank(bridge)
    seen = wander(session, 140)
    session.bookmark()
    undo.go_back_to(session, 2)
    session = reopened(do(session, "Cross"))
    session.return_to_bookmark()
    assert moment(session) == seen[142]
    undo.undo(session, 100)
    assert moment(session) == seen[42]


def test_an_ending_is_not_continued_but_can_be_undone_and_stays_found(bridge):
    to_the_end(at_the_bank(bridge)).close()
    assert not any(entry.in_progress for entry in Library().entries())
    session = Library().open(bridge)
    undo.undo(session)
    assert session.view.fight
    assert len(session.title_card.found) == 1


@pytest.mark.parametrize("name", ["scene", "fight", "ended"])
@pytest.mark.parametrize("edits", [(), [("Nobody crosses", "No one crosses")]])
def test_a_run_of_the_first_release_goes_back_to_its_opening(bridge, name, edits):
    sample(bridge, name).close()
    session = Library().open(write_bridge(bridge, *edits))
    state = session.playthrough.state
    while session.turn:
        undo.undo(session)
    assert session.view.form
    undo.redo(session, 1000)
    assert session.playthrough.state == state


def test_an_old_run_whose_rules_changed_goes_back_only_to_its_bookmark(bridge):
    sample(bridge, "fight").close()
    session = Library().open(write_bridge(bridge, ("penny: 2d4", "penny: [2d4, 5]")))
    undo.undo(do(session, "Shoo"), 1000)
    start, state = session.turn, session.playthrough.state
    assert f"The nearest is turn {start}." in said(session)
    with pytest.raises(PlayError, match="has changed"):
        undo.undo(session)
    session.return_to_bookmark()
    assert (session.turn, session.playthrough.state) == (start, state)


def test_undo_crosses_an_edit_but_not_into_a_fight_that_changed(bridge):
    session = do(at_the_bank(bridge), "Cross", "Shoo")
    write_bridge(bridge, ("guard: 3", "guard: 2"))
    session = reopened(session)
    with pytest.raises(PlayError, match="has changed"):
        undo.undo(session)
    undo.undo(session, 2)
    assert session.view.title == "The bank"
    assert "since you played this turn" in said(session)


@pytest.mark.parametrize("by_author", [False, True])
def test_a_run_with_no_going_back_refuses_and_marks_its_ending(bridge, by_author):
    write_bridge(bridge, ("start: road", f"start: road\nundo: {str(not by_author).lower()}"))
    session = Library().open(bridge, seed=11)
    session.begin(no_undo=not by_author)
    session.create("Ada", ["drover", "hums"])
    session = reopened(do(session, "Walk down"))
    for refused in (lambda: undo.undo(session), session.bookmark):
        with pytest.raises(PlayError, match="no going back"):
            refused()
    assert reopened(to_the_end(session)).title_card.found[0].no_undo


def test_the_frozen_samples_of_undo_open_whole(bridge):
    folder = SAMPLES.with_name("undo")
    session = sample(bridge, "undone", folder)
    undo.redo(session)
    assert (session.turn, session.view.title) == (5, "The bridge")
    undo.undo(session, 5)
    assert session.view.form
    assert Save.decode((folder / "no-going-back.fatum-save").read_bytes()).run.no_undo
    assert Record.decode((folder / "record.fatum-record").read_bytes()).found[0].no_undo


def test_undoing_a_once_action_brings_it_back_under_its_corrected_label(bridge):
    session = do(at_the_bank(bridge), "Ask why")
    write_bridge(bridge, ("Ask why", "Ask why."))
    session = reopened(session)
    undo.undo(session)
    assert "Ask why." in [choice.id for choice in session.view.actions]


def test_undo_tells_of_an_edit_once(bridge):
    session = do(at_the_bank(bridge), *["Skim a stone"] * 3)
    write_bridge(bridge, ("Nobody crosses", "No one crosses"))
    session = reopened(session)
    said(session)
    told = [undo.undo(session) and said(session) for _ in range(3)]
    assert told == ["The adventure has changed since you played this turn. Your run goes on.", "", ""]


def test_turns_that_were_worked_out_do_not_outlive_an_undo(bridge):
    session = do(at_the_bank(bridge), *["Skim a stone"] * 290)
    assert session.whole_history()[3].label == "Skim a stone"
    undo.go_back_to(session, 2)
    do(session, "Ask why", *["Skim a stone"] * 290)
    assert session.history()[0].number > 3
    assert session.whole_history()[3].label == "Ask why"
    assert session.whole_history() == reopened(session).whole_history()
