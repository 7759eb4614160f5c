import random

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load
from fatum_tui.model.errors import PlayError
from fatum_tui.session import Library, Session
from fatum_tui.storage import slots
from fatum_tui.storage.format import action_counts, envelope, paged_log, save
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


def play_beside_a_game_that_never_saves(path, seed, moves):
    reader, twin = random.Random(seed), random.Random(seed)
    game, unsaved = Library().open(path, seed=seed), Session(load(path), seed)
    game.begin()
    unsaved.begin()
    for _ in range(moves):
        game = reopened(game)
        assert game.take_notices() == []
        assert game.view == unsaved.view
        ours, theirs = game.playthrough, unsaved.playthrough
        assert (ours.state, ours.taken, ours.visited) == (theirs.state, theirs.taken, theirs.visited)
        assert game.history(3) == unsaved.history(3)
        if not (move_at_random(game, reader) and move_at_random(unsaved, twin)):
            break
    assert game.history() == unsaved.history()


@pytest.mark.parametrize("seed", range(60))
def test_saving_and_loading_change_nothing(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(action_counts, "_MOST_RECENT", 3)
    path = tmp_path / "random.yaml"
    path.write_text(as_source(random_adventure(seed, bounded=seed % 2 == 0)), encoding="utf-8")
    play_beside_a_game_that_never_saves(path, seed, 25)


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_saving_and_loading_change_nothing_in_a_bundled_adventure(path):
    play_beside_a_game_that_never_saves(path, 5, 60)


def test_reloading_does_not_reroll(bridge):
    game = do(at_the_bank(bridge), "Skim a stone")
    shown = game.view
    assert shown.result.events[0].total is not None
    assert reopened(game).view == shown


def test_resuming_a_long_run_replays_nothing_and_opens_no_old_page(bridge, monkeypatch):
    game = do(at_the_bank(bridge), *["Skim a stone"] * 300)
    shown = game.view
    monkeypatch.setattr(envelope, "inflate", None)
    with monkeypatch.context() as resuming:
        resuming.setattr(Playthrough, "_after", None)
        resuming.setattr(paged_log.PagedLog, "read", None)
        game = reopened(game)
        assert game.view == shown
    sealed = slots.read_save(save_file()).run.journal.sealed
    do(game, "Skim a stone")
    assert len(sealed) == 2
    assert slots.read_save(save_file()).run.journal.sealed == sealed


def test_a_long_run_keeps_every_move_and_the_latest_turns(bridge):
    game = reopened(do(at_the_bank(bridge), *["Skim a stone"] * 500))
    numbers = [turn.number for turn in game.history()]
    assert save.TURNS_KEPT <= len(numbers) < 250
    assert numbers == list(range(503 - len(numbers), 503))
    assert [turn.number for turn in game.history(2)] == [501, 502]
    assert game.history(0) == []
    moves = list(slots.read_save(save_file()).run.moves())
    assert len(moves) == 503
    assert (moves[-1].action, moves[-1].owner, moves[-1].place) == ("Skim a stone", "scene:bank", "bank")
    assert all(len(move.dice) >= 11 for move in moves[3:])


def test_history_repeats_no_text_that_did_not_change(bridge):
    arrival, stay = do(at_the_bank(bridge), "Ask why").history(2)
    assert (arrival.label, arrival.title, len(arrival.text)) == ("Walk down", "The bank", 1)
    assert (stay.label, stay.title, stay.text) == ("Ask why", "The bank", ())


def test_a_new_game_shows_the_title_card_and_saves_nothing(bridge, fatum_home):
    game = Library().open(bridge)
    assert not game.in_progress
    assert game.title_card[:2] == ("The Toll Bridge", "A bridge, a toll and two geese.")
    assert (game.title_card.found, game.title_card.endings) == ((), 2)
    assert not list(fatum_home.rglob("*.fatum-save"))
    with pytest.raises(PlayError, match="not begun"):
        game.bookmark()


def test_an_ending_reopens_until_the_player_leaves_it(bridge):
    game = to_the_end(at_the_bank(bridge))
    shown = game.view
    game = reopened(game)
    assert game.view == shown
    game.leave_ending()
    assert not game.in_progress
    game = reopened(game)
    assert not game.in_progress
    game.begin()
    assert game.view.form
    assert len(kept_aside()) == 1


def test_the_record_outlives_runs_and_is_shared_by_slots(bridge):
    other = at_the_bank(bridge, slot="other")
    game = to_the_end(at_the_bank(bridge, "Zoë"))
    other.advance(other.playthrough.given({}, at="routed"))
    found = reopened(game, new=True).title_card.found
    assert [(ending.title, ending.character, ending.failure) for ending in found] == [
        ("Across", "Zoë", False),
        ("Routed", "Ada", True),
    ]
    assert [entry.name for entry in found[0].kept] == ["Grey feather", "Wind", "Nerve"]


def test_an_ending_that_was_saved_but_not_recorded_is_recorded_on_opening(bridge, fatum_home):
    game = to_the_end(at_the_bank(bridge))
    for path in fatum_home.rglob("record.*"):
        path.unlink()
    assert [ending.id for ending in reopened(game).title_card.found] == ["across"]


def test_slots_are_separate_runs(bridge):
    first, second = at_the_bank(bridge, "Ada"), at_the_bank(bridge, "Bea", slot="Second Try")
    assert reopened(first).view.sheet.name == "Ada"
    assert reopened(second, slot="second  try").view.sheet.name == "Bea"


def test_new_sets_the_run_aside(bridge):
    game = reopened(at_the_bank(bridge), new=True)
    assert not game.in_progress
    assert "set aside" in said(game)
    assert not reopened(game).in_progress
    assert [slots.read_save(path).place for path in kept_aside()] == ["The bank"]


def test_starting_over_sets_the_run_aside_and_drops_its_bookmark(bridge):
    game = at_the_bank(bridge)
    game.bookmark()
    game.start_over()
    assert "set aside" in said(game)
    game = reopened(game)
    assert game.view.form
    assert game.bookmarked is None
    assert [turn.number for turn in game.history()] == [0]
    assert [slots.read_save(path).bookmark.place for path in kept_aside()] == ["The bank"]


def test_a_seed_does_not_change_a_run_in_progress(bridge):
    game = reopened(at_the_bank(bridge), seed=12)
    assert game.playthrough.seed == 11
    assert "keeps its own dice" in said(game)
    game.start_over()
    assert game.playthrough.seed == 12


@pytest.mark.parametrize("before", [0, 124, 125, 126])
def test_a_bookmark_gets_out_of_a_fight_and_is_no_reroll(bridge, before):
    game = do(at_the_bank(bridge), *["Skim a stone"] * before)
    game.bookmark()
    marked, history = game.view, game.history()
    first_try = do(game, *["Skim a stone"] * 130, "Cross", "Shoo").view
    game = reopened(game)
    assert game.bookmarked == "The bank"
    game.return_to_bookmark()
    game = reopened(game)
    assert (game.view, game.history()) == (marked, history)
    assert len(list(slots.read_save(save_file()).run.moves())) == 3 + before
    assert do(game, *["Skim a stone"] * 130, "Cross", "Shoo").view == first_try
    game.return_to_bookmark()
    assert game.view == marked


def test_a_refused_move_changes_nothing(bridge):
    game = at_the_bank(bridge)
    asked = next(choice for choice in game.view.actions if choice.id == "Ask why")
    game.play(asked)
    before = save_file().read_bytes()
    with pytest.raises(PlayError):
        game.play(asked)
    with pytest.raises(PlayError):
        game.return_to_bookmark()
    assert save_file().read_bytes() == before


def test_a_dead_end_blames_the_adventure_and_goes_on_once_it_is_mended(tmp_path):
    broken = ("goto: road}", "goto: pit}\n  pit: {title: The pit}")
    game = do(at_the_bank(write_bridge(tmp_path, broken)), "Go back up")
    assert game.view.stuck
    assert 'The adventure is at fault: its scene "pit"' in game.stuck_message
    assert "save is kept" in game.stuck_message
    write_bridge(tmp_path, broken, ("The pit}", "The pit, actions: {label: Climb, goto: road}}"))
    assert do(reopened(game), "Climb").view.title == "The road"


@pytest.mark.parametrize("name", ["[/b]{x}", "../../evil", "名前\u200d :skull: \\"])
def test_a_name_stays_as_typed_and_is_never_a_path(bridge, fatum_home, name):
    game = reopened(to_the_end(at_the_bank(bridge, name)))
    assert game.view.sheet.name == game.title_card.found[0].character == name
    assert Library().entries()[0].standing == f"{name}, at the ending Across"
    assert save_file().name == "run-main.fatum-save"


def test_a_total_past_64_bits_is_saved(tmp_path):
    path = tmp_path / "vast.yaml"
    chain = ", ".join(f"p{n}: {{highest: [[{', '.join([f'p{n - 1}'] * 10)}], 0]}}" for n in range(1, 12))
    test = f"{{parts: {{p0: 1000000000, {chain}}}, roll: [1d2, p11]}}"
    path.write_text(f"{HEADER}scenes: {{start: {{actions: {{label: Go, test: {test}, then: here}}}}}}")
    game = Library().open(path)
    game.begin()
    shown = do(game, "Go").view
    assert shown.result.events[0].total.value > 2**64
    assert reopened(game).view == shown


def test_a_screen_too_vast_to_keep_does_not_cost_the_run(tmp_path):
    game = do(at_the_bank(write_bridge(tmp_path, ('"Geese," says the baker.', "Honk " * 250_000))), "Ask why")
    game = reopened(game)
    assert (game.view.result.action, game.view.result.events) == ("Ask why", ())
    assert "Ask why" not in [choice.id for choice in game.view.actions]
