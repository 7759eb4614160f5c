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
    prompter = Prompter(console or Console())
    with closing(LibraryMenu(prompter, library)) as shelf:
        with suppress(Quit, KeyboardInterrupt):
            if start:
                shelf.play(start)
            else:
                shelf.show()
            while True:
                prompter.handle_line(prompter.console.ask())
                prompter.say(*(shelf.session or library).take_notices())
        if not shelf.switched:
            prompter.say(_farewell(shelf.session))
            prompter.console.flush()
    return 0


def _farewell(session: Session | None) -> str:
    if session is None or not session.in_progress:
        return "Goodbye."
    return "Your run is saved." if session.saved else "This run could not be saved."


def playtest(playtest: "Playtest", console: Console | None = None) -> int:
    """Play with the author's tools, until the author leaves."""
    from fatum_tui.line_mode.playtest import LinePlaytest

    prompter = Prompter(console or Console())
    tester = LinePlaytest(prompter, playtest)
    prompter.console.meanwhile = tester.reload
    with suppress(Quit, KeyboardInterrupt):
        tester.open()
        while True:
            line = prompter.console.ask()
            asked = prompter.question
            tester.reload()
            prompter.handle_line(line, asked)
            prompter.say(*playtest.take_notices())
    prompter.say("The play-test is over.")
    prompter.console.flush()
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
