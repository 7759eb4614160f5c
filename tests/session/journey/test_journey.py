import random
import shutil
from itertools import count

import pytest

from fatum_tui.session import Library, undo
from fatum_tui.session.journey.route import Route
from fatum_tui.storage import locations
from fatum_tui.storage.format.journey import Discoveries, StoredJourney
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.save import JournalEntry, Save, journal_with
from tests.session.journey.moor import marked, new_run, places, ways, write_moor
from tests.session.playing import SAMPLES, at_the_bank, do, full_disk, move_at_random, reopened, save_file
from tests.support import ROOT

LAST_LIGHT_AS_RELEASED = "030a7522ee631f5b8a2104cd19e1c630"


@pytest.fixture
def moor(tmp_path):
    return write_moor(tmp_path)


def journey_files():
    return list(locations.saves_folder().glob("*/journey.fatum-journey*"))


def as_the_first_release_left_it():
    """It kept no journey file, counted no luck, and stored no way back from a move."""
    for path in journey_files():
        path.unlink()
    for path in locations.saves_folder().glob("*/run-*.fatum-save*"):
        if path.suffix != ".lock":
            save = Save.decode(path.read_bytes())
            journal = PagedLog()
            for move in save.run.moves():
                journal = journal_with(journal, JournalEntry(move))
            path.write_bytes(save._replace(run=save.run._replace(luck=None, journal=journal)).encode())


def test_only_the_choices_of_earlier_runs_are_marked(moor):
    session = reopened(new_run(moor, "Left", "Back"))
    assert marked(session) == []
    session.start_over()
    assert marked(session) == ["Left"]
    session = reopened(do(session, "Right"))
    # "Back" was taken in the bog, not here.
    assert marked(session) == []
    assert marked(do(session, "Back")) == ["Left"]


def test_a_finished_run_and_another_slot_count_as_earlier(moor):
    new_run(moor, "Whistle", slot="sam").close()
    session = new_run(moor, "Right", "Go home")
    session.leave_ending()
    session = reopened(session)
    session.begin()
    assert marked(session) == ["Right", "Whistle"]


def test_the_map_has_this_run_and_earlier_ones(moor):
    new_run(moor, "Left", "Sink").close()
    session = new_run(moor, "Whistle", "Right")
    assert places(session) == {"The gate": True, "The tor": True, "The bog": False, "Sunk": False}
    assert ways(session, "start") == {
        "Left": ("before", "The bog"),
        "Right": ("this run", "The tor"),
        "Whistle": ("this run", ""),
        "Toss": ("never", ""),
    }
    assert ways(session, "bog") == {"Back": ("never", ""), "Sink": ("before", "Sunk")}
    assert [id for id, place in session.journey_map().places.items() if place.here] == ["tor"]
    assert "SECRET" not in repr(session.journey_map()) and "Home" not in repr(session.journey_map())


@pytest.mark.parametrize("book", ["last-light", "sixty-years-down", "the-colonel"])
def test_the_map_has_every_title_shown_and_no_word_that_was_not(book):
    player, titles, labels = random.Random(4), {}, {"Onward"}
    session = Library().open(ROOT / "adventures" / book, seed=4)
    for _ in range(3):
        session.start_over()
        for turn in count():
            view = session.view
            titles[session.playthrough.state.place] = view.ending.title if view.ending else view.title
            labels.update(choice.label for choice in view.actions)
            if turn == 40 or not move_at_random(session, player):
                break
    live = session.journey_map()
    assert {id: place.title for id, place in live.places.items()} == titles
    assert {way.label for place in live.places.values() for way in place.ways} <= labels
    assert len(live.roots) == 1
    for most in (1, 2, 5, 9):
        near = session.journey_map(most)
        assert len(near.places) == most and near.left_out == len(titles) - most
        assert sum(place.here for place in near.places.values()) == 1
    session = reopened(session)
    assert session.journey_map() == live


def test_runs_of_the_first_release_give_the_same_map_marks_and_luck(moor):
    new_run(moor, "Left", "Sink").close()
    session = new_run(moor, "Toss", "Toss", "Toss", "Right", "Back")
    expected = session.journey_map(), marked(session), session.run_summary()
    session.close()
    as_the_first_release_left_it()
    session = Library().open(moor)
    assert (session.journey_map(), marked(session), session.run_summary()) == expected
    assert do(session, "Toss").run_summary().luck.tests == 4


def test_a_released_save_opens_with_its_map_and_summary(bridge):
    at_the_bank(bridge).close()
    for path in journey_files():
        path.unlink()
    shutil.copy(SAMPLES / "ended.fatum-save", save_file())
    session = Library().open(bridge)
    assert list(session.journey_map().places.values())[-1].title == session.view.ending.title
    assert session.run_summary().scenes_seen == len(session.journey_map().places) - 1


def test_an_old_run_in_an_edited_book_is_not_credited_with_what_the_edit_added(moor, tmp_path):
    new_run(moor, "Toss", "Left", "Back", "Right").close()
    as_the_first_release_left_it()
    write_moor(tmp_path, ("else: The bog", "else: SECRET fen"), ("{label: Sink", "{label: SECRET swim"))
    session = Library().open(moor)
    assert list(places(session)) == ["The gate", "The bog", "The tor"]
    assert ways(session, "bog") == {"Back": ("this run", "The gate")}
    assert session.run_summary().luck.tests == 1


def test_old_luck_is_not_counted_by_odds_that_an_edit_has_changed(moor, tmp_path):
    new_run(moor, "Toss").close()
    as_the_first_release_left_it()
    write_moor(tmp_path, ("difficulty: 2", "difficulty: 3"))
    assert Library().open(moor).run_summary().luck.tests == 0


def test_the_map_outlasts_an_edit_but_drops_what_it_removed(moor, tmp_path):
    new_run(moor, "Left").close()
    write_moor(tmp_path, ("{label: Sink", "{label: SECRET swim"))
    assert ways(new_run(moor), "bog") == {"Back": ("never", "")}


def test_the_summary_counts_turns_scenes_and_luck(moor):
    session, passed = new_run(moor), 0
    for _ in range(8):
        passed += do(session, "Toss").view.result.events[0].succeeded
    turns, seen, scenes, luck = reopened(do(session, "Right", "Go home")).run_summary()
    assert (turns, seen, scenes) == (10, 2, 4)
    assert (luck.tests, luck.passed, luck.expected) == (8, passed, 6) and 0 < passed < 8


def test_the_figures_and_the_route_follow_a_return_to_the_bookmark(moor):
    session = new_run(moor, "Toss")
    session.bookmark()
    before = session.run_summary()
    assert places(do(session, "Toss", "Left"))["The bog"]
    session.return_to_bookmark()
    assert session.run_summary() == before
    assert places(session) == {"The gate": True, "The bog": False}


def test_a_route_that_has_followed_a_long_run_back_and_forth_equals_a_fresh_one(moor):
    session, route, runs = new_run(moor), Route(), []
    for action in ["Whistle"] * 126 + ["Left", "Back", "Right", "Dig"]:
        runs.append(do(session, action).journey.latest_save.run)
    for turn in (3, 4, 129, 127, 126, 128, 0):
        route.follow(runs[turn])
        fresh = Route()
        fresh.follow(runs[turn])
        assert vars(route) == vars(fresh)
        assert ("bog" in route.arrivals) == (turn >= 126)


def test_a_turn_syncs_only_its_save(moor, monkeypatch):
    session, written = new_run(moor), []
    session.journey_map()
    monkeypatch.setattr("fatum_tui.storage.backed_up_file.write_whole", lambda path, *_, **__: written.append(path))
    do(session, "Toss", "Left").journey_map(most=5)
    assert written == [save_file()] * 2


def test_a_damaged_journey_file_is_rebuilt_from_the_saves(moor):
    new_run(moor, "Left").close()
    for path in journey_files():
        path.write_bytes(b"damaged")
    assert places(new_run(moor)) == {"The gate": True, "The bog": False}


def test_a_full_disk_loses_nothing_from_the_map(moor):
    session = new_run(moor, "Left")
    with full_disk():
        session.close()
    assert journey_files() == []
    assert ways(Library().open(moor), "start")["Right"] == ("never", "")


def test_the_journey_file_reads_back_the_same_with_its_text_cleaned():
    found = Discoveries({"a": "\x1b[2JGate", "b": None, "c": ""}, {"a": {"go": "Go"}}, {("a", "go"): ("b", "c")})
    stored = StoredJourney(found.pack(), frozenset({5}), frozenset({("scene:a", "go")}))
    assert StoredJourney.decode(stored.encode()) == stored
    found.titles["a"] = "[2JGate"
    assert Discoveries.unpack(stored.discoveries) == found


def test_a_first_release_run_of_a_bundled_book_keeps_its_untried_ways_through_an_edit(tmp_path):
    book = shutil.copytree(ROOT / "adventures" / "last-light", tmp_path / "book")
    session = new_run(book)
    while session.view.title != "The harbour":
        move_at_random(session, random.Random(1))
    harbour, offered = session.playthrough.state.place, [choice.label for choice in session.view.actions]
    session.play(session.view.actions[0])
    session.close()
    as_the_first_release_left_it()
    save = Save.decode(save_file().read_bytes())
    save_file().write_bytes(save._replace(run=save.run._replace(fingerprint=LAST_LIGHT_AS_RELEASED)).encode())
    for file in book.rglob("scenes/*.yaml"):
        file.write_text(file.read_text("utf-8").replace("Go down to the slip", "SECRET slip"), "utf-8")
    session = Library().open(book)
    session.bookmark()
    session = reopened(session)
    session.start_over()
    untried = {label for label, (taken, _) in ways(reopened(session), harbour).items() if taken == "never"}
    assert "Call on the inspector (the Tide rises)" in untried and untried <= set(offered)


@pytest.mark.parametrize("by_the_first_release", [False, True])
def test_the_figures_and_the_route_follow_undo_and_redo(moor, by_the_first_release):
    session, figures = new_run(moor), []
    for action in ("Toss", "Toss", "Left", "Back", "Toss", "Right", "Go home"):
        figures.append(session.run_summary())
        do(session, action)
    at_the_end = session.run_summary(), session.journey_map()
    session.close()
    if by_the_first_release:
        as_the_first_release_left_it()
    session = Library().open(moor)
    session.journey_map()
    for expected in reversed(figures[1:]):
        undo.undo(session)
        assert session.run_summary() == expected
    assert places(session) == {"The gate": True, "The bog": False, "The tor": False, "Home again": False}
    assert marked(session) == []
    undo.redo(session, 6)
    assert (session.run_summary(), session.journey_map()) == at_the_end
