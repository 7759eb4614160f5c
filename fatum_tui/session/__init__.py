"""Play, save, then show: all that the two front ends share.

A front end is entered as `run(library, start)`. `start` is a `Session` that is already open, or None for the library.

    game = start or library.open(entry.path)       # FatumError: show its text, and stay in the library
    if game.lost: ask, then game.go_back() or game.start_over()
    elif not game.in_progress: show game.title_card, then game.begin()
    show game.take_notices() and game.view, then game.create(...) or game.play(choice), and again
    from an ending: game.leave_ending(), and the title card again
    game.close()
"""

from fatum_tui.session.library import Library, LibraryEntry
from fatum_tui.session.session import FoundEnding, LostScene, Session, TitleCard, Turn

__all__ = ["FoundEnding", "Library", "LibraryEntry", "LostScene", "Session", "TitleCard", "Turn"]
