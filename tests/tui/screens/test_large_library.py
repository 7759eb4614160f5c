from fatum_tui.session.library_entries import LibraryListing
from tests.session.playing import fill_the_library
from tests.tui.player import playing


async def test_the_list_comes_at_once_takes_keys_and_fills_in(monkeypatch):
    fill_the_library(monkeypatch, books=30)
    with monkeypatch.context() as stalled:
        stalled.setattr(LibraryListing, "fill_in", lambda self: None)
        async with playing() as player:
            await player.press("end", "up")
            assert ("Book 30" in player.highlighted, "30 left to read" in player.text) == (True, True)
            assert "About 30." not in player.text
            stalled.undo()
            await player.until(lambda: "About 30." in player.text)
            assert ("Book 30" in player.highlighted, "left to read" in player.text) == (True, False)
