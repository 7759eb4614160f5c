"""`fatum playtest`: play with the author's tools."""

import argparse
import os
import sys
from contextlib import closing

from fatum_tui.authoring.file_watcher import wait_until_valid
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.cli.common import open_adventure, say, seed
from fatum_tui.cli.library import require_terminal_for_full_screen
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, UsageError
from fatum_tui.storage.catalogue import find_adventure
from fatum_tui.storage.settings import SettingsFile, wants_screen_reader
from fatum_tui.streams import is_terminal
from fatum_tui.text.grammar import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("walkthrough", metavar="WALKTHROUGH", nargs="?", help="a walkthrough to step through")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the dice (default: any seed)")
    parser.add_argument("--scene", metavar="ID", help="begin by jumping to this scene")


def run(arguments: argparse.Namespace) -> int:
    if arguments.walkthrough is not None and (arguments.seed is not None or arguments.scene is not None):
        raise UsageError("a walkthrough has its own seed and start. Leave out --seed and --scene.")
    require_terminal_for_full_screen(arguments.screen_reader)
    settings = SettingsFile()
    playtest = Playtest(_load_when_valid(arguments.adventure), arguments.seed, settings)
    if arguments.walkthrough is not None:
        playtest.notices.append(playtest.open(arguments.walkthrough))
    if arguments.scene is not None:
        try:
            playtest.notices.append(playtest.jump(arguments.scene))
        except PlayError as error:
            raise UsageError(str(error)) from None
    screen_reader = wants_screen_reader(arguments.screen_reader, settings.current)
    if screen_reader is None:
        from fatum_tui.line_mode.app import ask_screen_reader

        screen_reader = ask_screen_reader()
        settings.change(screen_reader=screen_reader)
    playtest.screen_reader = screen_reader
    with closing(playtest.proof):
        # What a script is told must not depend on timing, so it gets a proof only by asking for one.
        if is_terminal(sys.stdin):
            playtest.proof.start()
        return _run_front_end(playtest)


def _run_front_end(playtest: Playtest) -> int:
    if playtest.screen_reader:
        from fatum_tui.line_mode.app import playtest as run_line_mode

        return run_line_mode(playtest)
    from fatum_tui.tui.playtest import run as run_full_screen

    return run_full_screen(playtest)


def _load_when_valid(name: str) -> Adventure:
    """Load the adventure, waiting for the author to fix any errors. Without a terminal, errors end the command."""
    if not all(map(is_terminal, (sys.stdin, sys.stdout))):
        return open_adventure(name)
    waited = False

    def show(error: AdventureError) -> None:
        nonlocal waited
        say(f"\n{error}" if waited else str(error))
        say(f"{counted(len(error.problems), 'error')}. Fix and save, and the play-test starts. Ctrl-C leaves.")
        waited = True

    adventure = wait_until_valid(name if os.path.exists(name) else str(find_adventure(name)), show)
    if waited:
        say("The errors are fixed.")
        if sys.platform != "win32":
            import termios

            # Keys that were pressed during the wait are not moves.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return adventure
