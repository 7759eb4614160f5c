"""Draws an ending, the run's summary, and the count of endings found."""

from collections.abc import Iterable

from fatum_tui.engine.view import EndingView, SheetEntry
from fatum_tui.session.journey.summary import RunSummary
from fatum_tui.text import journey, messages
from fatum_tui.text.joining import comma
from fatum_tui.text.visual import story as labels
from fatum_tui.tui.drawing.big_font import banner
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    centred,
    filled,
    joined,
    ornament,
    prose,
    space,
    spaced,
    wrapped,
)


def tally(found: int, endings: int) -> Line:
    """Draw how many endings have been found, such as "◆◆◇ 2 of 3 endings"."""
    if not (found or endings):
        return BLANK
    count, marks = TextSegment(labels.endings_found(found, endings), "quiet"), labels.ending_marks(found, endings)
    return [TextSegment(marks[0], "trim"), TextSegment(marks[1], "quiet"), space(1), count] if marks else [count]


def summary(run: RunSummary, width: int) -> list[Line]:
    """Draw a run's figures, to stand between its ending and the count of endings found."""
    counts = (journey.turns_played(run.turns), journey.scenes_seen(run.scenes_seen, run.scenes))
    figures = joined(([TextSegment(count)] for count in counts), TextSegment(" · ", "quiet"))
    luck = journey.luck(run.luck.passed, run.luck.tests, run.luck.expected)
    return centred([*wrapped(figures, width), *wrapped(luck, width, "quiet")], width)


def kept(entries: Iterable[SheetEntry], style: str = "") -> Line:
    """List what a character kept at an ending."""
    return joined(([TextSegment(messages.entry(entry), style)] for entry in entries), TextSegment(comma(), "quiet"))


def ending(end: EndingView, width: int, large_title: bool) -> list[Line]:
    """Draw an ending's title, text and closing lines."""
    closing = [TextSegment(messages.ending_kind(end), "bad bold" if end.failure else "heading")]
    kept_line = filled(labels.you_keep(), "quiet", things=kept(end.kept, "accent")) if end.kept else BLANK
    return spaced(
        [
            banner(end.title, width, 6 if large_title else 0) + ornament(width),
            prose(end.text, width),
            centred([closing, *wrapped(kept_line, width)], width),
        ]
    )
