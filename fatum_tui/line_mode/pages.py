"""Lists a book's pages, and reads one out."""

from fatum_tui.engine.view import PageView
from fatum_tui.line_mode.prompt import BadInput, Command, Prompter, named, whole_number
from fatum_tui.session import Session
from fatum_tui.text import pages as words
from fatum_tui.text.messages import sentence
from fatum_tui.text.prose import Prose
from fatum_tui.text.scenes import numbered


def page_commands(prompter: Prompter, session: Session) -> list[Command]:
    """Give the `pages` command, if the adventure has any. A play-test may gain some at any save."""

    def say_page(rest: str) -> None:
        pages = session.view.pages if session.has_view else ()
        if not pages:
            raise BadInput(words.none_now())
        meant = _meant(pages, rest)
        if len(meant) == 1:
            prompter.say(sentence(meant[0].title), *map(Prose, meant[0].text))
        else:
            prompter.say(*numbered(page.title for page in pages), words.how_to_choose())

    command = Command.of(words.command(), say_page)
    return [command if session.adventure.pages else command._replace(job="")]


def _meant(pages: tuple[PageView, ...], typed: str) -> list[PageView]:
    if not typed:
        return list(pages)
    if (number := whole_number(typed)) is not None:
        return [page for position, page in enumerate(pages, 1) if position == number]
    titles = named(typed, [page.title for page in pages])
    return [page for page in pages if page.title in titles]
