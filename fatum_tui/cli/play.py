"""`fatum play`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from fatum_tui.cli.common import seed
from fatum_tui.cli.library import enter, refuse_a_missing_screen
from fatum_tui.session.library import Library
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id or title of one in the library")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the dice of a new run")
    parser.add_argument("--new", action="store_true", help="set the run in progress aside, and start another")
    parser.add_argument("--slot", default=DEFAULT_SLOT, metavar="NAME", help="keep a separate run under this name")


def run(arguments: Namespace) -> int:
    refuse_a_missing_screen(arguments.screen_reader)
    library = Library()
    try:
        game = library.open(arguments.adventure, arguments.slot, arguments.seed, arguments.new)
    except SaveError as fault:
        raise SaveError(f"{fault} To play a separate run, add --slot NAME.") from None
    with closing(game):
        return enter(library, game, arguments.screen_reader)
