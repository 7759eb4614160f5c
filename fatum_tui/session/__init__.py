"""Holds the state and control that the front ends share: the library, a run, its saves, its menus and its target.

A front end is entered as `run(library, start)`. `start` is a `Session` that is already open, or None for the library.

    session = start or library.open(entry.path)    # FatumError: show its text, and stay in the library
    while session.run_question: ask it, and call the answer
    unless session.has_view: show session.lost or session.title_card, and offer menus.start_menu(session)
    show session.take_notices() and session.view, then session.create(...) or session.play(choice), and again
    at an ending or a dead end: offer menus.ways_on(session, ...)
    session.close()
"""

from fatum_tui.session.library import Library
from fatum_tui.session.library_entries import LibraryEntry
from fatum_tui.session.session import FoundEnding, LostScene, Session, TitleCard, Turn

__all__ = ["FoundEnding", "Library", "LibraryEntry", "LostScene", "Session", "TitleCard", "Turn"]
