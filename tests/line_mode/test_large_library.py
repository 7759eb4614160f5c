from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library
from tests.line_mode.hearing import Ear, Person, hear, turns_of
from tests.session.playing import fill_the_library
from tests.support import LISTED_FIRST

LAST = len(LISTED_FIRST) + 12


def test_the_titles_are_said_at_once_and_the_rest_is_read_in_silence(monkeypatch):
    fill_the_library(monkeypatch)

    def wait():
        for _ in range(12):
            console.meanwhile()
        return ""

    ear = Ear()
    console = Console(Person([f"describe {LAST}", wait]), ear)
    app.run(Library(), None, console)
    first, described, again, _ = turns_of(ear)
    assert "11 new adventures are still being read" in first and first.endswith(
        f"{LAST}. Book 12.\n{LAST + 1}. The Low Light."
    )
    assert described == "Book 12. About 12."
    assert "still being read" not in again and again.endswith(f"{LAST}. Book 12.\n{LAST + 1}. The Low Light.")


def test_a_script_hears_the_whole_list(monkeypatch):
    fill_the_library(monkeypatch)
    assert "still being read" not in hear(None)[0]
