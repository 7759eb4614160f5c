"""`fatum play`: open one adventure, and resume its run."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from fatum_tui.cli.common import seed
from fatum_tui.cli.library import require_terminal_for_full_screen, run_front_ends
from fatum_tui.session.library import Library
from fatum_tui.storage.settings import use_player_language
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError
from fatum_tui.text.joining import sentences
from fatum_tui.text.saves import try_another_slot


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id or title of one in the library")
    parser.add_argument("--seed", type=seed, metavar="N", help="fix the dice of a new run")
    parser.add_argument("--new", action="store_true", help="set the run in progress aside, and start another")
    parser.add_argument("--no-undo", action="store_true", help="give a new run no going back: no undo and no bookmark")
    parser.add_argument("--slot", default=DEFAULT_SLOT, metavar="NAME", help="keep a separate run under this name")


def run(arguments: Namespace) -> int:
    use_player_language()
    require_terminal_for_full_screen(arguments.screen_reader)
    library = Library()
    try:
        session = library.open(arguments.adventure, arguments.slot, arguments.seed, arguments.new)
    except SaveError as error:
        raise SaveError(sentences([str(error), try_another_slot()])) from None
    if arguments.no_undo:
        session.ask_for_no_undo()
    with closing(session):
        return run_front_ends(library, session, arguments.screen_reader)
