import errno

import pytest

from fatum_tui.session import Library
from tests.tui.player import opened, playing, written
from tests.tui.samples import COUNTER, DICE, SHOP


async def test_the_menu_has_every_entry_and_closes_in_every_way(play):
    async with play(COUNTER, size=(60, 20)) as player:
        await player.press("escape")
        for entry in ("Resume", "History", "bookmark", "Dice animation", "Settings", "Start over", "Library", "Quit"):
            assert entry in player.words
        for where in ("Resume", "Esc Close", (0, 0)):
            await player.click(where)
            assert "Count is 0 and other is 0." in player.words
            await player.click("m Menu")
            assert "Resume" in player.words


async def test_the_history_opens_at_the_latest_turn_and_goes_back_to_the_first(play):
    async with play(COUNTER) as player:
        await player.press(*"1212", "3", "h")
        assert "› Walk on The yard Mud." in player.words
        assert "Count is 0" not in player.words
        await player.press("home")
        assert player.words.startswith("► The opening ─")
        assert "Go back to here The tally Count is 0 and other is 0. Turn 1 ─" in player.words


async def test_returning_to_a_bookmark_is_no_reroll(play):
    async with play(DICE) as player:
        await player.press("m", "4")
        assert "There is no bookmark yet." in player.lines[-1]
        await player.press("m", "3")
        assert "Bookmark set." in player.lines[-1]
        await player.press("4")
        rolled = player.words
        await player.press("1", "m", "4", "2")
        assert player.words.startswith("The table")
        assert "30/30" in player.text
        await player.press("4")
        assert player.words == rolled


async def test_replacing_a_bookmark_has_to_be_confirmed(play):
    async with play(COUNTER) as player:
        await player.press("m", "3", "1", "m", "3")
        assert "Replace your bookmark" in player.words
        await player.press("enter", "m", "4", "2")
        assert "Count is 0" in player.words
        await player.press("1", "m", "3", "2", "m", "4", "2")
        assert "Count is 1" in player.words


async def test_starting_over_has_to_be_confirmed(play):
    async with play(COUNTER) as player:
        await player.press("1", "m", "7", "enter")
        assert "Count is 1" in player.words
        await player.press("m", "7", "2")
        assert "Count is 0" in player.words


async def test_help_names_the_keys(play):
    async with play(COUNTER) as player:
        await player.press("question_mark")
        assert "c Show or fold the character sheet" in player.words
        await player.press("question_mark")
        assert "The tally" in player.words


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c"], ["m", "9"], ["h", "ctrl+q"]])
async def test_quitting_keeps_the_run(play, keys):
    async with play(COUNTER) as player:
        await player.press("1", *keys)
        await player.until(lambda: player.app.return_code == 0)
    async with play(COUNTER, begun=False) as player:
        assert "Count is 1" in player.words


async def test_a_full_disk_is_reported_play_goes_on_and_quitting_asks_first(play, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with play(COUNTER) as player:
        monkeypatch.setattr("os.fsync", full)
        await player.press("1")
        assert player.words.startswith("! ")
        assert "full" in player.words
        assert "Count is 1" in player.words
        await player.press("q")
        assert "This run could not be saved." in player.words


async def test_settings_hand_the_run_over_to_screen_reader_mode(play):
    async with play(COUNTER) as player:
        await player.press("1", "m", "6", "9", "1")
        await player.until(lambda: player.app.return_code == 0)
    screen_reader, game = player.app.library.take_switch()
    assert screen_reader is Library().settings.screen_reader is True
    assert str(game.view.text[0]).startswith("Count is 1")
    game.close()


async def test_the_title_card_lists_the_endings_found_with_what_was_kept(play):
    async with play(SHOP, begun=False) as player:
        assert "0 of 2 endings" in player.words
        await player.press("enter", "8")
        assert "The door shuts. The end You keep: Pearl" in player.words
        await player.click("Back to the title card")
        assert "Gone home Stranger kept Pearl" in player.words
        assert "Drowned" not in player.words
        await player.press("enter", *"666")
        assert "Drowned" in player.words
        assert "A bad end" in player.words
        assert "2 of 2 endings" in player.words


async def test_the_library_lists_runs_first_and_continues_them(play):
    async with play(COUNTER) as player:
        await player.press("3", "m", "8")
        assert player.words.index("Continue") < player.words.index("The yard") < player.words.index("The Last Light")
        await player.click("Sample")
        assert "Mud." in player.words


async def test_the_library_opens_a_title_card_and_takes_it_back():
    async with playing(size=(60, 20)) as player:
        await player.click("  The Last Light  ")
        assert player.highlighted == "► Begin"
        await player.press("escape", "a")
        assert "fatum play PATH" in player.words


async def test_a_broken_adventure_shows_its_errors_and_the_library_stays():
    folder = Library().adventures_folder
    folder.mkdir(parents=True, exist_ok=True)
    written(folder, "scenes:\n  start: {actions: [{label: Go, goto: nowhere}]}", "broken.yaml")
    async with playing(size=(120, 50)) as player:
        await player.click("broken")
        assert 'error: there is no scene or ending "nowhere"' in player.words
        await player.press("enter")
        assert "The Last Light" in player.words


@pytest.mark.parametrize(("key", "count"), [("1", 1), ("2", 0)])
async def test_a_run_whose_scene_is_gone_goes_back_or_starts_over(play, key, count):
    async with play(COUNTER) as player:
        await player.press("1", "3")
    async with play(COUNTER.replace("yard", "lawn")) as player:
        assert "the place where you stood is gone" in player.words
        await player.press(key)
        assert f"Count is {count}" in await player.read_everything()


async def test_a_run_that_is_open_elsewhere_is_refused_in_words(play):
    async with play(COUNTER) as first:
        await first.press("1")
        async with opened(Library(), None) as second:
            await second.press("1")
            assert "It cannot be opened" in second.text
            assert "another" in second.words
