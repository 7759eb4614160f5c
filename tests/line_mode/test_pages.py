"""Pages and pictures by ear."""

from tests.line_mode.hearing import hear, write_adventure
from tests.picture_books import JOURNAL, illustrated


def test_pages_are_announced_listed_and_read_without_a_turn(tmp_path):
    lines = ("pages", "1", "pages", "1", "pages", "pages 2", "pages jour", "pages 9", "history")
    card, too_soon, _, only, greeted, listed, by_number, by_word, unknown, history, _ = hear(
        write_adventure(tmp_path, JOURNAL), *lines
    )
    assert "type pages" in card
    assert too_soon == "There are no pages to open now."
    assert only == "How to play.\nYou hold 0 of them."
    assert greeted.startswith("New page: Journal.")
    assert listed == unknown
    assert listed.startswith("1. How to play\n2. Journal\nType pages and then a number")
    assert by_number == by_word == "Journal.\nHer name is Ida."
    assert "New page: Journal." in history


def test_a_picture_is_heard_as_its_description_also_after_resuming(tmp_path):
    book = illustrated(tmp_path)
    card, opening, waited, _ = hear(book, "1", "1")
    assert "Cover: A flag on a pole." in card
    assert "Before.\nRed above blue.\nAfter." in opening
    assert waited.startswith("It flaps.")
    assert "It flaps." in hear(book)[0]
