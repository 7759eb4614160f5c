"""What is said of a book's pages and its cover."""

from fatum_tui.engine.results import PageNews
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.translation import _, typed


def title() -> str:
    # Translators: the pages of a book that can be opened at any time, such as its rules or a journal.
    return _("Pages")


def news(page: PageNews) -> str:
    if page.appeared:
        return _("New page: {title}", title=page.title)
    return _("Page updated: {title}", title=page.title)


def none_now() -> str:
    return _("There are no pages to open now.")


def key_help() -> str:
    return _("The book's pages, such as rules or a journal")


def command() -> CommandWords:
    return CommandWords.of(typed("pages"), _("the book's rules, journal or other pages. It takes no turn"))


def hint() -> str:
    return _("This adventure has pages that you can hear at any time in play: type pages.")


def how_to_choose() -> str:
    return _("Type pages and then a number, or a word from a title.")


def also_a_page(title: str, number: int) -> str:
    return _("There is also a page, {title}: type pages {number}.", title=title, number=number)


def cover(alt: str) -> str:
    """Describe the picture on the title card."""
    return _("Cover: {description}", description=alt)
