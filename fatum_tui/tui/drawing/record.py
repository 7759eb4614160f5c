"""Endings: the one just reached, and those in the player's record."""

from collections.abc import Iterable

from fatum_tui.engine.view import End, Entry
from fatum_tui.narration import phrases
from fatum_tui.tui.drawing.lettering import banner
from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, centred, joined, ornament, prose, space, spaced, wrapped

_MOST_MARKS = 12


def tally(found: int, endings: int) -> Line:
    """Such as "◆◆◇ 2 of 3 endings"."""
    endings = max(endings, found)
    marks = [Piece("◆" * found, "trim"), Piece("◇" * (endings - found), "quiet")] if endings <= _MOST_MARKS else []
    count = Piece(f"{found} of {phrases.counted(endings, 'ending')}", "quiet")
    return joined([marks, [count]], space(1)) if endings else BLANK


def kept(entries: Iterable[Entry], ink: str = "") -> Line:
    return joined(([Piece(phrases.entry(entry), ink)] for entry in entries), Piece(", ", "quiet"))


def ending(end: End, width: int, grand: bool) -> list[Line]:
    closing = [Piece(phrases.ending_kind(end), "bad bold" if end.failure else "heading")]
    keepsakes = [Piece("You keep: ", "quiet"), *kept(end.kept, "accent")] if end.kept else BLANK
    return spaced(
        [
            banner(end.title, width, 6 if grand else 0) + ornament(width),
            prose(end.text, width),
            centred([closing, *wrapped(keepsakes, width)], width),
        ]
    )
