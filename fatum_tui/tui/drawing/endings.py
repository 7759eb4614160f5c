"""Endings: the one just reached, and those in the player's record."""

from collections.abc import Iterable

from fatum_tui.engine.view import EndingView, SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.grammar import counted
from fatum_tui.tui.drawing.big_font import banner
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    centred,
    joined,
    ornament,
    prose,
    space,
    spaced,
    wrapped,
)

_MOST_MARKS = 12


def tally(found: int, endings: int) -> Line:
    """Such as "◆◆◇ 2 of 3 endings"."""
    endings = max(endings, found)
    marks = (
        [TextSegment("◆" * found, "trim"), TextSegment("◇" * (endings - found), "quiet")]
        if endings <= _MOST_MARKS
        else []
    )
    count = TextSegment(f"{found} of {counted(endings, 'ending')}", "quiet")
    return joined([marks, [count]], space(1)) if endings else BLANK


def kept(entries: Iterable[SheetEntry], style: str = "") -> Line:
    return joined(([TextSegment(messages.entry(entry), style)] for entry in entries), TextSegment(", ", "quiet"))


def ending(end: EndingView, width: int, grand: bool) -> list[Line]:
    closing = [TextSegment(messages.ending_kind(end), "bad bold" if end.failure else "heading")]
    keepsakes = [TextSegment("You keep: ", "quiet"), *kept(end.kept, "accent")] if end.kept else BLANK
    return spaced(
        [
            banner(end.title, width, 6 if grand else 0) + ornament(width),
            prose(end.text, width),
            centred([closing, *wrapped(keepsakes, width)], width),
        ]
    )
