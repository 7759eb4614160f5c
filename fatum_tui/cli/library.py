"""Bare `fatum`: open the library in the front end that suits the player."""

from argparse import Namespace

from fatum_tui.model.errors import UsageError
from fatum_tui.runtime import freeze_heap, gc_paused
from fatum_tui.session import Library, Session
from fatum_tui.storage.settings import has_terminal, use_player_language, wants_screen_reader
from fatum_tui.text.notices import needs_terminal


def run(arguments: Namespace) -> int:
    use_player_language()
    require_terminal_for_full_screen(arguments.screen_reader)
    return run_front_ends(Library(), None, arguments.screen_reader)


def require_terminal_for_full_screen(flag: bool | None) -> None:
    """Refuse `--no-screen-reader` without a terminal. In a pipe the full screen would run with no way to quit it."""
    if flag is False and not has_terminal():
        raise UsageError(needs_terminal())


def run_front_ends(library: Library, session: Session | None, flag: bool | None) -> int:
    """Run a front end, and then the other for as long as the player switches."""
    screen_reader = wants_screen_reader(flag, library.settings)
    if screen_reader is None:
        from fatum_tui.line_mode.app import ask_screen_reader

        # The question is about the player, so it is not in the language of a book.
        library.use_language()
        screen_reader = ask_screen_reader()
        library.change_settings(screen_reader=screen_reader)
    while True:
        (session or library).use_language()
        status = _run_front_end(screen_reader, library, session)
        switch = library.take_switch()
        if switch is None:
            return status
        screen_reader, session = switch


def _run_front_end(screen_reader: bool, library: Library, session: Session | None) -> int:
    # Only the chosen one is imported: Textual takes longer to load than all the rest.
    if screen_reader:
        from fatum_tui.line_mode import app as line_mode

        return line_mode.run(library, session)
    # Textual and the adventure stay for good, and each collection that walked them would be felt.
    with gc_paused():
        from fatum_tui.tui import app as tui

        freeze_heap()
    return tui.run(library, session)
