"""Lists a book's pages, and reads one out."""

from collections.abc import Sequence

from fatum_tui.engine.view import PageView
from fatum_tui.line_mode.by_words import matching_labels
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, named, whole_number
from fatum_tui.session import Session
from fatum_tui.text import pages as words
from fatum_tui.text.messages import sentence
from fatum_tui.text.prose import Prose
from fatum_tui.text.scenes import numbered


def page_commands(prompter: Prompter, session: Session) -> list[Command]:
    """Give the `pages` command, if the adventure has any. A play-test may gain some at any save."""

    def listed() -> tuple[PageView, ...]:
        return session.view.pages if session.has_view else ()

    def read_or_offer(meant: Sequence[PageView]) -> None:
        if len(meant) == 1:
            prompter.say(sentence(meant[0].title), *map(Prose, meant[0].text))
        else:
            lines = zip(listed(), numbered(page.title for page in listed()), strict=True)
            prompter.say(*(line for page, line in lines if not meant or page in meant), words.how_to_choose())

    def say_page(rest: str) -> None:
        if not listed():
            raise BadInput(words.none_now())
        read_or_offer(_meant(listed(), rest))

    def say_page_by_title(line: str) -> bool:
        if meant := matching_labels(line, listed(), lambda page: page.title):
            read_or_offer(meant)
        return bool(meant)

    command = Command.of(words.command(), say_page)._replace(fallback=say_page_by_title)
    return [command if session.adventure.pages else command._replace(job="")]


def pages_called(session: Session, names: Sequence[str]) -> list[str]:
    """Point to the listed pages that have one of a command's names in their title, since that word cannot open them."""
    pages = session.view.pages if session.has_view else ()
    return [
        words.also_a_page(page.title, number)
        for number, page in enumerate(pages, 1)
        if any(matching_labels(name, [page], lambda page: page.title) for name in names)
    ]


def _meant(pages: tuple[PageView, ...], typed: str) -> list[PageView]:
    if not typed:
        return list(pages)
    if (number := whole_number(typed)) is not None:
        return [page for position, page in enumerate(pages, 1) if position == number]
    titles = named(typed, [page.title for page in pages])
    return [page for page in pages if page.title in titles]
