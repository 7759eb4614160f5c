import random

import pytest

from fatum_tui.loading import load
from fatum_tui.model.errors import PlayError
from fatum_tui.session import Library, Session
from fatum_tui.storage import slots
from fatum_tui.storage.format import action_counts, save
from tests.random_adventures import as_source, random_adventure
from tests.session.playing import (
    at_the_bank,
    do,
    kept_aside,
    move_at_random,
    reopened,
    said,
    save_file,
    to_the_end,
    write_bridge,
)
from tests.support import BUNDLED, HEADER


def play_beside_a_session_that_never_saves(path, seed, moves):
    reader, twin = random.Random(seed), random.Random(seed)
    session, unsaved = Library().open(path, seed=seed), Session(load(path), seed)
    session.begin()
    unsaved.begin()
    for _ in range(moves):
        session = reopened(session)
        assert session.take_notices() == []
        assert session.view == unsaved.view
        ours, theirs = session.playthrough, unsaved.playthrough
        assert (ours.state, ours.taken, ours.visited) == (theirs.state, theirs.taken, theirs.visited)
        assert session.history(3) == unsaved.history(3)
        if not (move_at_random(session, reader) and move_at_random(unsaved, twin)):
            break
    assert session.history() == unsaved.history()


@pytest.mark.parametrize("seed", range(60))
def test_saving_and_loading_change_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(action_counts, "_MOST_RECENT", 3)
    path = tmp_path / "random.yaml"
    path.write_text(as_source(random_adventure(seed, bounded=seed % 2 == 0)), encoding="utf-8")
    play_beside_a_session_that_never_saves(path, seed, 25)


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_saving_and_loading_change_nothing_in_a_bundled_adventure(path):
    play_beside_a_session_that_never_saves(path, 5, 60)


def test_reloading_does_not_reroll(bridge):
    session = do(at_the_bank(bridge), "Skim a stone")
    shown = session.view
    assert shown.result.events[0].total is not None
    assert reopened(session).view == shown


def test_a_long_run_resumes_and_goes_on_without_reading_its_old_moves(bridge):
    session = do(at_the_bank(bridge), *["Skim a stone"] * 300)
    shown = session.view
    session.close()
    stored = slots.read_save(save_file())
    unreadable = tuple(chunk._replace(data=b"unreadable") for chunk in stored.run.journal.compressed)
    assert len(unreadable) == 2
    run = stored.run._replace(journal=stored.run.journal._replace(compressed=unreadable))
    save_file().write_bytes(stored._replace(run=run).encode())

    session = Library().open(bridge)
    assert (session.view, session.take_notices()) == (shown, [])
    do(session, "Skim a stone")
    after = slots.read_save(save_file()).run
    assert (after.turns, after.journal.compressed) == (run.turns + 1, unreadable)


def test_a_long_run_keeps_every_move_and_the_latest_turns(bridge):
    session = reopened(do(at_the_bank(bridge), *["Skim a stone"] * 500))
    numbers = [turn.number for turn in session.history()]
    assert save.TURNS_KEPT <= len(numbers) < 250
    assert numbers == list(range(503 - len(numbers), 503))
    assert [turn.number for turn in session.history(2)] == [501, 502]
    assert session.history(0) == []
    moves = list(slots.read_save(save_file()).run.moves())
    assert len(moves) == 503
    assert (moves[-1].action, moves[-1].owner, moves[-1].place) == ("Skim a stone", "scene:bank", "bank")
    assert all(len(move.dice) >= 11 for move in moves[3:])


def test_history_repeats_no_text_that_did_not_change(bridge):
    arrival, stay = do(at_the_bank(bridge), "Ask why").history(2)
    assert (arrival.label, arrival.title, len(arrival.text)) == ("Walk down", "The bank", 1)
    assert (stay.label, stay.title, stay.text) == ("Ask why", "The bank", ())


def test_a_new_session_shows_the_title_card_and_saves_nothing(bridge, fatum_home):
    session = Library().open(bridge)
    assert not session.in_progress
    assert session.title_card[:2] == ("The Toll Bridge", "A bridge, a toll and two geese.")
    assert (session.title_card.found, session.title_card.endings) == ((), 2)
    assert not list(fatum_home.rglob("*.fatum-save"))
    with pytest.raises(PlayError, match="not begun"):
        session.bookmark()


def test_an_ending_reopens_until_the_player_leaves_it(bridge):
    session = to_the_end(at_the_bank(bridge))
    shown = session.view
    session = reopened(session)
    assert session.view == shown
    session.leave_ending()
    assert not session.in_progress
    session = reopened(session)
    assert not session.in_progress
    session.begin()
    assert session.view.form
    assert len(kept_aside()) == 1


def test_the_record_outlives_runs_and_is_shared_by_slots(bridge):
    other = at_the_bank(bridge, slot="other")
    session = to_the_end(at_the_bank(bridge, "Zoë"))
    other.advance(other.playthrough.given({}, at="routed"))
    found = reopened(session, new=True).title_card.found
    assert [(ending.title, ending.character, ending.failure) for ending in found] == [
        ("Across", "Zoë", False),
        ("Routed", "Ada", True),
    ]
    assert [entry.name for entry in found[0].kept] == ["Grey feather", "Wind", "Nerve"]


def test_an_ending_that_was_saved_but_not_recorded_is_recorded_on_opening(bridge, fatum_home):
    session = to_the_end(at_the_bank(bridge))
    for path in fatum_home.rglob("record.*"):
        path.unlink()
    assert [ending.id for ending in reopened(session).title_card.found] == ["across"]


def test_slots_are_separate_runs(bridge):
    first, second = at_the_bank(bridge, "Ada"), at_the_bank(bridge, "Bea", slot="Second Try")
    assert reopened(first).view.sheet.name == "Ada"
    assert reopened(second, slot="second  try").view.sheet.name == "Bea"


def test_new_sets_the_run_aside(bridge):
    session = reopened(at_the_bank(bridge), new=True)
    assert not session.in_progress
    assert "set aside" in said(session)
    assert not reopened(session).in_progress
    assert [slots.read_save(path).place for path in kept_aside()] == ["The bank"]


def test_starting_over_sets_the_run_aside_and_drops_its_bookmark(bridge):
    session = at_the_bank(bridge)
    session.bookmark()
    session.start_over()
    assert "set aside" in said(session)
    session = reopened(session)
    assert session.view.form
    assert session.bookmarked is None
    assert [turn.number for turn in session.history()] == [0]
    assert [slots.read_save(path).bookmark.place for path in kept_aside()] == ["The bank"]


def test_a_seed_does_not_change_a_run_in_progress(bridge):
    session = reopened(at_the_bank(bridge), seed=12)
    assert session.playthrough.seed == 11
    assert "keeps its own dice" in said(session)
    session.start_over()
    assert session.playthrough.seed == 12


@pytest.mark.parametrize("before", [0, 124, 125, 126])
def test_a_bookmark_gets_out_of_a_fight_and_is_no_reroll(bridge, before):
    session = do(at_the_bank(bridge), *["Skim a stone"] * before)
    session.bookmark()
    marked, history = session.view, session.history()
    first_try = do(session, *["Skim a stone"] * 130, "Cross", "Shoo").view
    session = reopened(session)
    assert session.bookmarked == "The bank"
    session.return_to_bookmark()
    session = reopened(session)
    assert (session.view, session.history()) == (marked, history)
    assert len(list(slots.read_save(save_file()).run.moves())) == 3 + before
    assert do(session, *["Skim a stone"] * 130, "Cross", "Shoo").view == first_try
    session.return_to_bookmark()
    assert session.view == marked


def test_a_refused_move_changes_nothing(bridge):
    session = at_the_bank(bridge)
    asked = next(choice for choice in session.view.actions if choice.id == "Ask why")
    session.play(asked)
    before = save_file().read_bytes()
    with pytest.raises(PlayError):
        session.play(asked)
    with pytest.raises(PlayError):
        session.return_to_bookmark()
    assert save_file().read_bytes() == before


def test_a_dead_end_blames_the_adventure_and_goes_on_once_it_is_mended(tmp_path):
    broken = ("goto: road}", "goto: pit}\n  pit: {title: The pit}")
    session = do(at_the_bank(write_bridge(tmp_path, broken)), "Go back up")
    assert session.view.stuck
    assert 'The adventure is at fault: its scene "pit"' in session.stuck_message
    assert "save is kept" in session.stuck_message
    write_bridge(tmp_path, broken, ("The pit}", "The pit, actions: {label: Climb, goto: road}}"))
    assert do(reopened(session), "Climb").view.title == "The road"


@pytest.mark.parametrize("name", ["[/b]{x}", "../../evil", "名前\u200d :skull: \\"])
def test_a_name_stays_as_typed_and_is_never_a_path(bridge, fatum_home, name):
    session = reopened(to_the_end(at_the_bank(bridge, name)))
    assert session.view.sheet.name == session.title_card.found[0].character == name
    assert not any(entry.in_progress for entry in Library().entries())
    assert save_file().name == "run-main.fatum-save"


def test_a_total_past_64_bits_is_saved(tmp_path):
    path = tmp_path / "vast.yaml"
    chain = ", ".join(f"p{n}: {{highest: [[{', '.join([f'p{n - 1}'] * 10)}], 0]}}" for n in range(1, 12))
    test = f"{{parts: {{p0: 1000000000, {chain}}}, roll: [1d2, p11]}}"
    path.write_text(f"{HEADER}scenes: {{start: {{actions: {{label: Go, test: {test}, then: here}}}}}}")
    session = Library().open(path)
    session.begin()
    shown = do(session, "Go").view
    assert shown.result.events[0].total.value > 2**64
    assert reopened(session).view == shown


def test_a_screen_too_vast_to_keep_does_not_cost_the_run(tmp_path):
    session = do(at_the_bank(write_bridge(tmp_path, ('"Geese," says the baker.', "Honk " * 250_000))), "Ask why")
    session = reopened(session)
    assert (session.view.result.action, session.view.result.events) == ("Ask why", ())
    assert "Ask why" not in [choice.id for choice in session.view.actions]
