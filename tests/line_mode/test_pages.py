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


SHELF = """
pages:
  rules: {title: How to play, text: Roll high.}
  chart: {title: Ida's map, text: North is up.}
  who: {title: "Journal: who?", text: Not Ida.}
  where: {title: "Journal: the lane", text: South.}
  later: {title: Secrets, when: {visited: start}, text: Hush.}
scenes:
  start: {title: The quay, actions: [{label: Play a tune, goto: end}, {label: Wait, goto: here}]}
endings: {end: {title: Applause}}
"""


def test_a_word_of_a_title_opens_the_page_unless_it_names_an_action(tmp_path):
    lines = ("lane", "journal", "pages journal", "secrets", "to", "play", "lane")
    _, _, one, several, by_command, unlisted, too_short, action, after_the_end, _ = hear(
        write_adventure(tmp_path, SHELF), "1", *lines
    )
    assert one == after_the_end == "Journal: the lane.\nSouth."
    assert several == by_command
    assert several.startswith("3. Journal: who?\n4. Journal: the lane\nType pages and then a number")
    assert unlisted == too_short == "Type 1 or 2, or help."
    assert "Applause" in action


def test_the_map_mentions_a_page_that_is_called_a_map(tmp_path):
    _, _, said, page, _ = hear(write_adventure(tmp_path, SHELF), "1", "map", "pages 2")
    assert said.startswith("There is also a page, Ida's map: type pages 2.\n") and "The quay" in said
    assert said.count("also a page") == 1
    assert page == "Ida's map.\nNorth is up."


def test_a_picture_is_heard_as_its_description_also_after_resuming(tmp_path):
    book = illustrated(tmp_path)
    card, opening, waited, _ = hear(book, "1", "1")
    assert "Cover: A flag on a pole." in card
    assert "Before.\nRed above blue.\nAfter." in opening
    assert waited.startswith("It flaps.")
    assert "It flaps." in hear(book)[0]
