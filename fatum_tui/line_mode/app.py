"""Runs the line mode's loops: playing, play-testing, and the first run's question."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING

from fatum_tui.line_mode.console import Console, Quit
from fatum_tui.line_mode.library import LibraryMenu
from fatum_tui.line_mode.prompt import Prompter, yes_or_no
from fatum_tui.session import Library, Session, menus
from fatum_tui.session.menus import MenuCommand
from fatum_tui.text import commands, notices, prompts
from fatum_tui.text.figures import use_compact_figures

if TYPE_CHECKING:
    from fatum_tui.authoring.playtest import Playtest


def run(library: Library, start: Session | None = None, console: Console | None = None) -> int:
    """Play `start`, or open the library, until the player leaves. It fails if moves were lost unasked."""
    prompter = Prompter(console or Console())
    with closing(LibraryMenu(prompter, library)) as menu:
        with suppress(Quit, KeyboardInterrupt):
            if start:
                menu.play(start)
            else:
                menu.show()
            while True:
                prompter.handle_line(prompter.console.ask())
                prompter.say(*(menu.session or library).take_notices())
        use_compact_figures(False)
        if menu.switched:
            return 0
        unsaved = menu.session is not None and menus.leaving_confirmation(menu.session, MenuCommand.QUIT) is not None
        prompter.say(_farewell(menu.session))
        prompter.console.flush()
    return 1 if unsaved and not menu.gave_up_saving else 0


def _farewell(session: Session | None) -> str:
    if session is None or not session.in_progress:
        return prompts.goodbye()
    return notices.run_saved() if session.saved else notices.run_not_saved()


def playtest(playtest: "Playtest", console: Console | None = None) -> int:
    """Play with the author's tools, until the author leaves."""
    from fatum_tui.line_mode.playtest import LinePlaytest

    prompter = Prompter(console or Console())
    player = LinePlaytest(prompter, playtest)
    prompter.console.meanwhile = player.while_waiting
    with suppress(Quit, KeyboardInterrupt):
        player.open()
        while True:
            line = prompter.console.ask()
            asked = prompter.question
            player.reload()
            player.line_entered()
            prompter.handle_line(line, asked)
            prompter.say(*playtest.take_notices())
            player.say_proof_news()
    use_compact_figures(False)
    prompter.say(prompts.playtest_over())
    prompter.console.flush()
    return 0


def ask_screen_reader(console: Console | None = None) -> bool:
    """Ask whether a screen reader is in use. Enter alone is no answer: it may be pressed to hear the question again."""
    console = console or Console()
    console.say(prompts.welcome())
    with suppress(Quit, KeyboardInterrupt):
        while True:
            answer = console.ask(prompts.screen_reader_prompt()).casefold()
            if (uses_one := yes_or_no(answer)) is not None:
                return uses_one
            if answer in commands.quit().words:
                break
    console.say(prompts.goodbye())
    console.flush()
    raise SystemExit(0)
