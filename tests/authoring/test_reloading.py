import shutil

import pytest

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from fatum_tui.model.errors import PlayError
from tests.authoring.cellar import number, play, reloaded


def in_the_den(desk):
    playtest = desk.playtest(seed=2)
    play(playtest, "Search")
    while playtest.place == "hall":
        play(playtest, "Climb down")
    play(playtest, "Go on", "Grab", "Grab")
    return playtest


def test_nothing_happens_until_an_adventure_changes(desk):
    playtest = desk.playtest()
    assert reloaded(playtest) == ""
    desk.edit("Dust", "Dust")
    play(playtest, "Search")
    playtest.write()
    assert reloaded(playtest) == ""


def test_an_edit_shows_in_the_scene_and_in_the_last_result(desk):
    playtest = desk.playtest()
    play(playtest, "Search")
    desk.edit("Dust", "Snow")
    desk.edit("a coin.", "a ring.")
    assert reloaded(playtest) == "Reloaded."
    assert str(playtest.view.text[0]) == "Snow lies on the stairs."
    assert str(playtest.view.result.events[0].text[0]) == "You find a ring."


def test_a_new_sequence_knows_the_visits_so_far(desk):
    playtest = desk.playtest()
    playtest.advance(playtest.playthrough.given({}, "hall"))
    desk.edit("Dust lies", "Dust {lies}")
    desk.edit("start: hall", "start: hall\nphrases: {lies: {sequence: [lies, still lies, always lies]}}")
    assert reloaded(playtest) == "Reloaded."
    assert str(playtest.view.text[0]) == "Dust still lies on the stairs."


def test_a_fight_goes_on_where_it_stood(desk):
    playtest = in_the_den(desk)
    desk.edit("values:", "values:\n  newcomer: {start: 4}")
    playtest.refresh()
    assert (playtest.view.fight.round, number(playtest, "Rat health"), number(playtest, "newcomer")) == (3, 28, 4)


def test_rewording_a_label_or_renaming_a_scene_loses_nothing(desk):
    playtest = in_the_den(desk)
    numbers = playtest.numbers()
    desk.edit("Climb down", "Clamber down")
    desk.edit("  den:", "  lair:")
    desk.edit("goto: den", "goto: lair")
    assert reloaded(playtest) == "Reloaded. The run now stands at lair instead of den."
    assert playtest.numbers() == numbers


def test_the_place_is_kept_when_the_way_to_it_no_longer_works(desk):
    playtest = in_the_den(desk)
    steps = playtest.steps
    desk.edit("difficulty: 5}", "difficulty: 50}")
    assert "jumps over that to keep your place" in reloaded(playtest)
    assert (playtest.place, playtest.steps, number(playtest, "coin")) == ("den", steps, 1)
    desk.edit("difficulty: 50}", "difficulty: 5}")
    assert reloaded(playtest) == "Reloaded."


def test_when_the_scene_is_removed_the_run_stands_before_it(desk):
    playtest = in_the_den(desk)
    file = desk.folder / "rooms" / "cellar.yaml"
    file.write_text(file.read_text().partition("  den:")[0].replace("- {label: Go on, goto: den}", ""))
    assert "stands at cellar instead of den" in reloaded(playtest)


def test_a_class_that_is_added_or_removed_does_not_lose_the_place(desk):
    playtest = in_the_den(desk)
    desk.edit("items:", "classes: {cook: , maid: }\nitems:")
    playtest.refresh()
    assert (playtest.place, playtest.view.sheet.class_name) == ("den", "cook")
    playtest.start_over()
    playtest.create("Ada", ["maid"])
    playtest.jump("cellar")
    desk.edit(", maid: ", "")
    playtest.refresh()
    assert (playtest.place, playtest.view.sheet.name, playtest.view.sheet.class_name) == ("cellar", "Ada", "cook")


def test_a_broken_file_shows_its_errors_while_the_last_good_version_plays_on(desk):
    playtest = desk.playtest()
    desk.edit("goto: den", "goto: denn")
    assert reloaded(playtest) == "1 error in the files. The last good version plays on."
    assert 'Did you mean "den"?' in str(playtest.errors[0])
    playtest.jump("cellar")
    play(playtest, "Go on")
    desk.edit("goto: denn", "goto: den")
    assert reloaded(playtest) == "Reloaded: the errors are fixed."
    assert (playtest.errors, playtest.place) == ((), "den")


def test_a_file_that_is_added_or_deleted_is_noticed(desk):
    playtest = desk.playtest()
    attic = desk.folder / "rooms" / "attic.yaml"
    attic.write_text("scenes: {attic: {actions: [{label: Leave, goto: out}]}}")
    playtest.refresh()
    assert "attic" in playtest.places()
    attic.unlink()
    playtest.refresh()
    assert "attic" not in playtest.places()


def test_an_editor_that_saves_by_renaming_is_followed(desk):
    playtest = desk.playtest()
    main, backup = desk.folder / "adventure.yaml", desk.folder / "adventure.yaml~"
    main.rename(backup)
    playtest.refresh()
    assert playtest.errors
    main.write_text(backup.read_text().replace("The hall", "The porch"))
    playtest.refresh()
    assert (playtest.errors, playtest.view.title) == ((), "The porch")


def test_a_file_caught_half_saved_is_no_error(desk, monkeypatch):
    playtest, main = desk.playtest(), desk.folder / "adventure.yaml"
    whole = main.read_text().replace("The hall", "The porch")
    main.write_text("")
    monkeypatch.setattr("time.sleep", lambda _: main.write_text(whole))
    assert reloaded(playtest) == "Reloaded."
    assert playtest.view.title == "The porch"


def test_play_goes_on_when_the_working_folder_is_deleted(desk, monkeypatch):
    monkeypatch.chdir(desk.folder)
    playtest = Playtest(load("."), seed=1)
    shutil.rmtree(desk.folder)
    assert "The last good version plays on" in reloaded(playtest)
    play(playtest, "Search")
    assert playtest.where().startswith("Scene hall")
    with pytest.raises(PlayError, match="cannot be written"):
        playtest.write()
