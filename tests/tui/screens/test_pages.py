"""Opening a book's pages on the full screen."""

from tests.picture_books import JOURNAL
from tests.tui.samples import COUNTER, CREATION


async def test_the_only_page_opens_at_once_and_takes_no_turn(play):
    async with play(JOURNAL) as player:
        assert "a Pages" in player.lines[-1]
        before = player.app.session.playthrough
        await player.press("a")
        assert "You hold 0 of them." in player.words
        await player.press("escape")
        assert "Greet" in player.words
        assert player.app.session.playthrough is before


async def test_a_new_page_is_announced_and_the_list_opens_on_it(play):
    async with play(JOURNAL) as player:
        await player.press("1")
        assert "New page: Journal a" in player.words
        await player.press("a")
        assert "Journal" in player.highlighted
        await player.press("enter")
        assert "Her name is Ida." in player.words


async def test_undo_takes_back_what_a_page_gained(play):
    async with play(JOURNAL) as player:
        await player.press("1", "u", "a")
        assert "Journal" not in player.words


async def test_pages_open_from_the_creation_form(play):
    async with play(f"pages: {{rules: {{text: Roll high.}}}}\n{CREATION}") as player:
        await player.press("f3")
        assert "Roll high." in player.words


async def test_a_book_without_pages_says_so(play):
    async with play(COUNTER) as player:
        assert "Pages" not in player.text
        await player.press("a")
        assert "There are no pages" in player.text
