"""The ways into the screen-reader front end."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING

from fatum_tui.line_mode.console import Console, Quit
from fatum_tui.line_mode.library import LibraryMenu
from fatum_tui.line_mode.prompt import NO, YES, Prompter
from fatum_tui.session import Library, Session

if TYPE_CHECKING:
    from fatum_tui.authoring.playtest import Playtest


def run(library: Library, start: Session | None = None, console: Console | None = None) -> int:
    """Play `start`, or open the library, until the player leaves."""
    dialogue = Prompter(console or Console())
    with closing(LibraryMenu(dialogue, library)) as shelf:
        with suppress(Quit, KeyboardInterrupt):
            if start:
                shelf.play(start)
            else:
                shelf.show()
            while True:
                dialogue.hear(dialogue.console.ask())
                dialogue.say(*(shelf.game or library).take_notices())
        if not shelf.switched:
            dialogue.say(_farewell(shelf.game))
            dialogue.console.flush()
    return 0


def _farewell(game: Session | None) -> str:
    if game is None or not game.in_progress:
        return "Goodbye."
    return "Your run is saved." if game.saved else "This run could not be saved."


def playtest(playtest: "Playtest", console: Console | None = None) -> int:
    """Play with the author's tools, until the author leaves."""
    from fatum_tui.line_mode.playtest import LinePlaytest

    dialogue = Prompter(console or Console())
    tester = LinePlaytest(dialogue, playtest)
    dialogue.console.meanwhile = tester.reload
    with suppress(Quit, KeyboardInterrupt):
        tester.open()
        while True:
            line = dialogue.console.ask()
            asked = dialogue.question
            tester.reload()
            dialogue.hear(line, asked)
            dialogue.say(*playtest.take_notices())
    dialogue.say("The play-test is over.")
    dialogue.console.flush()
    return 0


def ask_screen_reader(console: Console | None = None) -> bool:
    """The first run's one question. Enter alone is no answer: a listener may press it to hear the question again."""
    console = console or Console()
    console.say("Welcome to Fatum TUI.")
    with suppress(Quit, KeyboardInterrupt):
        while True:
            answer = console.ask("Do you use a screen reader? Type yes or no: ").casefold()
            if answer in YES + NO:
                return answer in YES
            if answer in ("quit", "q"):
                break
    console.say("Goodbye.")
    console.flush()
    raise SystemExit(0)
