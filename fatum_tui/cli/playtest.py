"""`fatum playtest`: play with the author's tools."""

import argparse
import os
import sys

from fatum_tui.authoring.file_watcher import wait_until_valid
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.cli.common import open_adventure, say, seed
from fatum_tui.cli.library import refuse_a_missing_screen
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, UsageError
from fatum_tui.storage.catalogue import find_adventure
from fatum_tui.storage.settings import SettingsFile, wants_screen_reader
from fatum_tui.text.grammar import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("walkthrough", metavar="WALKTHROUGH", nargs="?", help="a walkthrough to step through")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the dice (default: any seed)")
    parser.add_argument("--scene", metavar="ID", help="begin by jumping to this scene")


def run(arguments: argparse.Namespace) -> int:
    if arguments.walkthrough is not None and (arguments.seed is not None or arguments.scene is not None):
        raise UsageError("a walkthrough has its own seed and start. Leave out --seed and --scene.")
    refuse_a_missing_screen(arguments.screen_reader)
    settings = SettingsFile()
    playtest = Playtest(_first_good_version(arguments.adventure), arguments.seed, settings)
    if arguments.walkthrough is not None:
        playtest.notices.append(playtest.open(arguments.walkthrough))
    if arguments.scene is not None:
        try:
            playtest.notices.append(playtest.jump(arguments.scene))
        except PlayError as fault:
            raise UsageError(str(fault)) from None
    screen_reader = wants_screen_reader(arguments.screen_reader, settings.current)
    if screen_reader is None:
        from fatum_tui.line_mode.app import ask_screen_reader

        screen_reader = ask_screen_reader()
        settings.change(screen_reader=screen_reader)
    playtest.screen_reader = screen_reader
    if screen_reader:
        from fatum_tui.line_mode.app import playtest as play_by_ear

        return play_by_ear(playtest)
    from fatum_tui.tui.playtest import run as play_on_screen

    return play_on_screen(playtest)


def _first_good_version(name: str) -> Adventure:
    """With nobody at a terminal to mend them, errors end the command."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return open_adventure(name)
    waited = False

    def show(fault: AdventureError) -> None:
        nonlocal waited
        say(f"\n{fault}" if waited else str(fault))
        say(f"{counted(len(fault.problems), 'error')}. Mend and save, and the play-test starts. Ctrl-C leaves.")
        waited = True

    adventure = wait_until_valid(name if os.path.exists(name) else str(find_adventure(name)), show)
    if waited:
        say("The errors are mended.")
        if sys.platform != "win32":
            import termios

            # Keys that were pressed during the wait are not moves.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return adventure
