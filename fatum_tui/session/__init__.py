"""Play, save, then show: all that the two front ends share.

A front end is entered as `run(library, start)`. `start` is a `Session` that is already open, or None for the library.

    session = start or library.open(entry.path)       # FatumError: show its text, and stay in the library
    if session.lost: ask, then session.go_back() or session.start_over()
    elif not session.in_progress: show session.title_card, then session.begin()
    show session.take_notices() and session.view, then session.create(...) or session.play(choice), and again
    from an ending: session.leave_ending(), and the title card again
    session.close()
"""

from fatum_tui.session.library import Library, LibraryEntry
from fatum_tui.session.session import FoundEnding, LostScene, Session, TitleCard, Turn

__all__ = ["FoundEnding", "Library", "LibraryEntry", "LostScene", "Session", "TitleCard", "Turn"]
