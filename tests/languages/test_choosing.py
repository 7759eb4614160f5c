"""Which language is used, and what does not change with it."""

import plistlib
import subprocess
import sys

import pytest

from fatum_tui.session import Library
from fatum_tui.storage import system_language
from fatum_tui.text import menus
from fatum_tui.text.translation import best_language
from tests.languages.pseudo import pseudo
from tests.line_mode.hearing import hear
from tests.tui.player import playing

CREATE = ["1", "", "1", "0"]


def test_play_is_in_the_books_language_and_the_library_in_the_systems(book):
    listed, opened, back, _ = hear(None, "1", "library")
    assert "library: 1 adventure" in listed and pseudo("Begin") in opened and "library: 1 adventure" in back


def test_an_english_book_is_in_english_on_a_russian_system(book, russian_system):
    book.write_text(book.read_text(encoding="utf-8").replace("language: ru\n", ""), encoding="utf-8")
    listed, opened, _ = hear(None, "1")
    assert pseudo("library") in listed and "Begin" in opened


def test_the_setting_overrides_both_and_is_remembered(book, russian_system):
    *_, changed, helped, _ = hear(book, *CREATE, "language en", "help")
    assert "Language: English." in changed and "look, or l: the scene again." in helped
    listed, restored, _ = hear(None, "language auto")
    assert "In progress" in listed and pseudo("In progress") in restored


async def test_the_full_screen_changes_language_at_once(book):
    async with playing(book, size=(100, 40), begun=False) as player:
        await player.click(pseudo("Settings"))
        await player.click(pseudo("Language"))
        await player.click("English")
        assert "Dice animation" in player.text
        await player.press("escape")
        assert "Begin" in player.text and Library().settings.language == "en"


def test_translated_and_english_commands_do_the_same(book):
    hear(book, *CREATE)
    for english in ("status", "s", "fight on", "map all", "forecast off", "settings verbosity brief", "undo to 99"):
        assert hear(book, english)[1] == hear(book, pseudo(english))[1] != hear(book, "ъъ")[1]


def test_the_dice_and_the_engines_view_do_not_change_with_the_language(book):
    def played(language):
        library = Library()
        library.change_settings(language=language)
        session = library.open(book, slot=language, seed=5)
        session.begin()
        session.create("", ["keeper"])
        for _ in range(2):
            session.play(session.view.actions[2 if session.view.fight is None else 0])
        session.close()
        return session.playthrough.view, session.view

    (english, english_shown), (russian, russian_shown) = played("en"), played("ru")
    assert (english.result, english.actions, english.fight) == (russian.result, russian.actions, russian.fight)
    assert [view.fight.enemies[0].name for view in (english_shown, russian_shown)] == ["Enemy 1", pseudo("Enemy 1")]


def test_a_label_that_the_author_wrote_is_not_translated_in_a_restored_history(book):
    book.write_text(book.read_text(encoding="utf-8").replace("Уйти", "Buy Масло"), encoding="utf-8")
    hear(book, *CREATE, "торговать", "1", "buy масло")
    session = Library().open(book)
    assert [turn.label for turn in session.history(2)] == [pseudo("Buy Верёвка"), "Buy Масло"]
    session.close()


def test_an_authors_tools_stay_in_english(book, russian_system, fatum):
    fatum("saves")
    assert fatum("map", book)[0] == 0 and menus.quit() == "Quit"


@pytest.mark.parametrize(
    ("wanted", "found"),
    [(["ru-RU"], "ru"), (["ru_UA.UTF-8@x"], "ru"), (["pl", "RU"], "ru"), (["en_GB", "ru"], "en"), (["../ru"], "en")],
)
def test_a_tag_finds_the_nearest_catalogue(book, wanted, found):
    assert best_language(*wanted) == found


def test_the_environment_is_read_as_gettext_reads_it(russian_system, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "uk:de")
    assert system_language.system_languages() == ["uk", "de", "ru_RU.UTF-8"]
    monkeypatch.setenv("LC_ALL", "C")
    assert system_language.system_languages() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not find its home by HOME")
def test_macos_gives_its_preferred_languages(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert system_language._macos_languages() == []
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "en-JP"]}, fmt=plistlib.FMT_BINARY))
    assert system_language._macos_languages() == ["ja-JP", "en-JP"]


def test_english_reads_no_catalogue_and_another_language_imports_no_babel(pseudo_folder):
    script = f"""
import sys
from fatum_tui.session import Library
from fatum_tui.text import menus, translation
translation.FOLDER = {str(pseudo_folder)!r}
Library()
assert "fatum_tui.text.catalogue" not in sys.modules
translation.use_language("ru")
assert menus.quit() != "Quit" and "babel" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
