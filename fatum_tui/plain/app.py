"""The ways into the screen-reader front end."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING

from fatum_tui.game import Game, Library
from fatum_tui.plain.console import Console, Leaving
from fatum_tui.plain.dialogue import NO, YES, Dialogue
from fatum_tui.plain.shelf import Shelf

if TYPE_CHECKING:
    from fatum_tui.authoring.playtest import Playtest


def run(library: Library, start: Game | None = None, console: Console | None = None) -> int:
    """Play `start`, or open the library, until the player leaves."""
    dialogue = Dialogue(console or Console())
    with closing(Shelf(dialogue, library)) as shelf:
        with suppress(Leaving, KeyboardInterrupt):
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


def _farewell(game: Game | None) -> str:
    if game is None or not game.in_progress:
        return "Goodbye."
    return "Your run is saved." if game.saved else "This run could not be saved."


def playtest(playtest: "Playtest", console: Console | None = None) -> int:
    """Play with the author's tools, until the author leaves."""
    from fatum_tui.plain.tester import Tester

    dialogue = Dialogue(console or Console())
    tester = Tester(dialogue, playtest)
    dialogue.console.meanwhile = tester.reload
    with suppress(Leaving, KeyboardInterrupt):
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
    with suppress(Leaving, KeyboardInterrupt):
        while True:
            answer = console.ask("Do you use a screen reader? Type yes or no: ").casefold()
            if answer in YES + NO:
                return answer in YES
            if answer in ("quit", "q"):
                break
    console.say("Goodbye.")
    console.flush()
    raise SystemExit(0)
