"""Plays every screen in a pseudo-language."""

import shutil
from pathlib import Path

import pytest

from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.text.translation import TYPED, language_name, languages, split_words, use_language
from tests.languages.pseudo import english_in, pseudo
from tests.line_mode.hearing import Ear, Keyboard, hear
from tests.tui.player import playing

REVIEW = ["help", "look", "actions", "last", "status", "items", "sheet", "describe", "describe 1", "enemies", "odds"]
REVIEW += [
    "history",
    "history all full",
    "history вода",
    "map",
    "map all",
    "endings",
    "settings",
    "target",
    "999",
    "ъъ",
]
CREATE = ["1", "", "back", "", "9", "1", "1 2 3", "1 2"]
SHOP = ["торговать", *REVIEW, pseudo("buy") + " верёвка", pseudo("buy") + " масло", pseudo("drop") + " верёвка"]
SHOP += [pseudo("sell") + " лампа", "items", pseudo("use") + " масло", "уйти"]
GOING_BACK = ["return", "bookmark", "лезть", "undo", "redo", "undo 2", "redo all", "undo to", "", "return", "ъ", "yes"]
SETTINGS = [
    "paging ъ",
    "forecast",
    "forecast",
    "brief",
    "лезть",
    "full",
    "лезть",
    "normal",
    "language",
    "restart",
    "no",
]
FIGHT = ["драться", *REVIEW, "1", "last", "fight on", "1", "1"]


def assert_no_english(screens):
    left = {word: screen for screen in screens for word in english_in(screen)}
    assert not left, f"{sorted(left)} in:\n" + "\n\n".join(dict.fromkeys(left.values()))


def assert_shown(screens, *english):
    assert [words for words in english if not any(pseudo(words) in screen for screen in screens)] == []


def test_no_english_is_heard_in_play(book):
    heard = hear(book, *CREATE, *REVIEW, *SHOP, *GOING_BACK, *SETTINGS, *FIGHT, "endings")
    assert_no_english(heard)
    assert_shown(heard, "Stranger", "Class", "Sold 1", "Dropped 1", "Took back", "Enemy 2", "Success", "The end")


def test_no_word_that_can_be_typed_is_answered_in_english(book, russian_system, template):
    hear(book, *CREATE, "лезть")
    words = [split_words(message.id)[0] for message in template if message.context == TYPED]
    assert len(words) > 30
    for word in words:
        assert_no_english(hear(book, pseudo(word), f"{pseudo(word)} 1", f"{pseudo(word)} ъ"))


def test_no_english_is_heard_in_a_restored_run_or_the_library(book, russian_system):
    hear(book, *CREATE, *SHOP, "лезть", "драться", "1")
    saves = ["saves 1", "1", "2", "library"]
    heard = hear(None, "help", "describe", "folder", "9", "open", "library", *saves, "1", *REVIEW, "restart", "yes")
    heard += hear(None, "saves 1", "2", "1", "library")
    assert_no_english(heard)
    assert_shown(heard, "In progress", "Buy Верёвка", "Enemy 1", "End of the transcript", "Set aside 1")


def test_no_english_is_left_in_the_saves_command(book, russian_system, fatum):
    hear(book, *CREATE, *SHOP, "драться", "1")
    commands = (
        [],
        ["export", book, "--as", "transcript"],
        ["restore", book],
        ["delete", book, "--all", "--yes"],
        [],
    )
    printed = [fatum("saves", *words)[1] for words in commands]
    assert_no_english(printed)
    assert_shown(printed, "saved today", "Buy Верёвка", "Deleted.", "There are no saved runs.")


def test_the_first_question_is_in_the_players_language_and_takes_their_yes(book):
    use_language("ru")
    ear = Ear()
    assert app.ask_screen_reader(Console(Keyboard([pseudo("yes")]), ear))
    assert_no_english(ear.writes)
    assert_shown(ear.writes, "screen reader")


async def test_no_english_is_seen_on_the_full_screen(book, russian_system):
    seen = []

    async def press(*keys):
        for key in keys:
            await player.press(key)
            seen.append(player.text)

    async def choose(label):
        await player.click(label)
        seen.append(player.text)

    async def open_each(*keys):
        for key in keys:
            await press(key, "escape")

    async with playing(size=(120, 50)) as player:
        seen.append(player.text)
        await open_each("o", "question_mark")
        await press("1", "1", "enter", "1")
        await choose(pseudo("Create the character"))
        await open_each("i", "a", "o", "h", "p", "v", "m", "question_mark")
        await choose("Лезть")
        await press("u", "y")
        await choose("Торговать")
        await press("1", "2")
        await choose(pseudo("Drop") + " Верёвка")
        await choose("Уйти")
        await press("m")
        await choose(pseudo("Start over"))
        await press("escape", "m")
        await choose(pseudo("Settings"))
        await choose(pseudo("Screen-reader mode"))
        await press("escape")
        await choose(pseudo("Language"))
        await press("escape", "escape", "v", "1")
        await choose(pseudo("Read the transcript"))
        await press("escape")
        while len(player.app.screen_stack) > 2:
            await press("escape")
        await choose("Драться")
        await press("1", "f")
        if len(player.app.screen_stack) > 2:
            await press("escape")
        while not player.app.session.view.ending:
            await press("1")
        await open_each("p", "h")
        await choose(pseudo("Back to the title card"))
    async with playing(size=(120, 50)) as player:
        seen.append(player.text)
    assert_no_english(seen)
    assert_shown(seen, "Open an adventure", "Character sheet", "Odds", "History", "The journey", "Slots", "Took back")
    assert_shown(seen, "You have", "Automatic", "Opponents", "Last round", "You fought on", "The end", "Endings found")


@pytest.mark.parametrize("language", languages()[1:])
def test_a_shipped_language_plays_by_the_english_commands(language, tmp_path):
    path = shutil.copy(Path(__file__).with_name("book.yaml"), tmp_path)
    heard = hear(path, f"language {language}", *CREATE, *REVIEW, "драться", "1", "last")
    assert language_name(language) != language and language_name(language) in heard[1]
    assert "Погреб" in heard[-4] and "Enemy" not in heard[-4] and not any("{" in turn for turn in heard)
