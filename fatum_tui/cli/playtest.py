"""`fatum playtest`: play with the author's tools."""

import argparse

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.cli.common import open_adventure, seed
from fatum_tui.model.problems import PlayError, UsageError
from fatum_tui.storage.settings import SettingsFile, wants_screen_reader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("walkthrough", metavar="WALKTHROUGH", nargs="?", help="a walkthrough to step through")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the dice (default: any seed)")
    parser.add_argument("--scene", metavar="ID", help="begin by jumping to this scene")


def run(arguments: argparse.Namespace) -> int:
    if arguments.walkthrough is not None and (arguments.seed is not None or arguments.scene is not None):
        raise UsageError("a walkthrough has its own seed and start. Leave out --seed and --scene.")
    settings = SettingsFile()
    playtest = Playtest(open_adventure(arguments.adventure), arguments.seed, settings)
    if arguments.walkthrough is not None:
        playtest.notices.append(playtest.open(arguments.walkthrough))
    if arguments.scene is not None:
        try:
            playtest.notices.append(playtest.jump(arguments.scene))
        except PlayError as fault:
            raise UsageError(str(fault)) from None
    by_ear = wants_screen_reader(arguments.screen_reader, settings.current)
    if by_ear is None:
        from fatum_tui.plain.app import ask_screen_reader

        by_ear = ask_screen_reader()
        settings.change(screen_reader=by_ear)
    playtest.by_ear = by_ear
    if by_ear:
        from fatum_tui.plain.app import playtest as play_by_ear

        return play_by_ear(playtest)
    from fatum_tui.tui.playtest import run as play_on_screen

    return play_on_screen(playtest)
