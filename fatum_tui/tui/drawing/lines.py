"""Lines of styled text, and the functions that wrap, clip, align and stack them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol, TypeAlias

from rich.cells import cell_len, set_cell_size

from fatum_tui.engine.results import Paragraph
from fatum_tui.text.direction import has_right_to_left
from fatum_tui.text.template import Template, split_template
from fatum_tui.text.wrap import wrap_tagged


class TextSegment(NamedTuple):
    """A run of text in one style. `style` is any number of the stylesheet's style names, with spaces between."""

    text: str
    style: str = ""


Line: TypeAlias = Sequence[TextSegment]

BLANK: Line = ()
_TURNOVER = 4
_LEAST_PICTURE_ROWS = 6

# By whether text is bold, and whether it is italic.
_EMPHASIS = {(False, False): "", (True, False): "bold", (False, True): "italic", (True, True): "bold italic"}


def width_of(line: Line) -> int:
    """Count the terminal cells that a line takes."""
    return sum(cell_len(segment.text) for segment in line)


def plain(line: Line) -> str:
    """Return a line's text without its styles."""
    return "".join(segment.text for segment in line)


def space(cells: int) -> TextSegment:
    return TextSegment(" " * cells)


def styled(line: Line, style: str) -> Line:
    """Lay one more style over a whole line."""
    return [TextSegment(segment.text, f"{segment.style} {style}") for segment in line]


def restyled_at(line: Line, letters: Container[int], style: str) -> Line:
    """Lay one more style over the letters at these indexes of the line's text."""
    parts, start = [], 0
    for text, own in line:
        for chosen, run in groupby(enumerate(text, start), key=lambda each: each[0] in letters):
            parts.append(TextSegment("".join(letter for _, letter in run), f"{own} {style}" if chosen else own))
        start += len(text)
    return parts


def optional(text: str, style: str = "") -> Line:
    """Make a line of some text, or a blank one if the text is empty."""
    return [TextSegment(text, style)] if text else BLANK


def filled(template: Template, style: str = "", /, **slots: Line) -> Line:
    """Fill a sentence's slots with styled text. The sentence's own words take `style`."""
    line: list[TextSegment] = []
    for words, slot in split_template(template):
        line += optional(words, style)
        if slot is not None:
            line += slots[slot]
    return line


def clipped(line: Line, width: int) -> Line:
    """Cut a line to at most `width` cells, ending in an ellipsis if anything was cut."""
    if width_of(line) <= width:
        return line
    if width <= 0:
        return BLANK
    kept: list[TextSegment] = []
    for segment in line:
        room = width - 1 - width_of(kept)
        if cell_len(segment.text) > room:
            return [*kept, TextSegment(set_cell_size(segment.text, room).rstrip() + "…", segment.style)]
        kept.append(segment)
    return kept


def padded(line: Line, width: int) -> Line:
    """Clip or pad a line to exactly `width` cells."""
    line = clipped(line, width)
    return [*line, space(width - width_of(line))]


def centred(lines: Iterable[Line], width: int) -> list[Line]:
    return [[space((width - width_of(line)) // 2), *line] for line in lines]


def left_right_clipped(left: Line, right: Line, width: int) -> Line:
    """Make one line with `right` against its right edge, clipping `left` if need be."""
    right = clipped(right, width * 2 // 3)
    return [*padded(left, width - width_of(right) - 1), space(1), *right] if right else clipped(left, width)


def joined(parts: Iterable[Line], between: TextSegment) -> Line:
    """Join the parts that are not blank into one line."""
    line: list[TextSegment] = []
    for part in parts:
        if line and part:
            line.append(between)
        line += part
    return line


def wrapped(text: Line | str, width: int, style: str = "") -> list[Line]:
    """Break text into lines at spaces and newlines. `style` is for a plain string."""
    segments = [(text, style)] if isinstance(text, str) else text
    return [[TextSegment(*part) for part in line] for line in wrap_tagged(segments, width)]


def indented(lines: Iterable[Line], cells: int) -> list[Line]:
    return [[space(cells), *line] for line in lines]


def hanging(lead: Line, lines: Sequence[Line]) -> list[Line]:
    """Put `lead` before the first line, and indent the others to match."""
    return [[*lead, *(lines[0] if lines else ())], *indented(lines[1:], width_of(lead))]


def left_right(left: Line, right: Line, width: int, leader: str = " ") -> list[Line]:
    """Wrap `left`, and put `right` against the edge: on its last line if there is room, or else below."""
    lines = wrapped(left, width) or [BLANK]
    if not right:
        return lines
    if has_right_to_left(plain(left) + plain(right)):
        # A terminal that reorders the row would mix the two ends. A bare figure has no direction, and just follows.
        if not any(map(str.isalpha, plain(right))):
            return wrapped([*left, space(2), *right], width)
        return [*lines, *indented(wrapped(right, width - _TURNOVER), _TURNOVER)]
    gap = width - width_of(lines[-1]) - width_of(right)
    if gap >= 2:
        return [*lines[:-1], [*lines[-1], TextSegment(f" {leader * (gap - 2)} ", "rule"), *right]]
    return [*lines, *([space(width - width_of(line)), *line] for line in wrapped(right, width))]


def flow_layout(parts: Iterable[Line], width: int, gap: int = 3) -> list[Line]:
    """Set short parts side by side, breaking inside one only if it is longer than a line."""
    lines: list[Line] = []
    for part in filter(None, parts):
        if lines and width_of(lines[-1]) + gap + width_of(part) <= width:
            lines[-1] = [*lines[-1], space(gap), *part]
        else:
            lines += [part] if width_of(part) <= width else wrapped(part, width)
    return lines


def spaced(blocks: Iterable[Sequence[Line]]) -> list[Line]:
    """Stack the blocks that are not empty, with a blank line between them."""
    lines: list[Line] = []
    for block in blocks:
        if lines and block:
            lines.append(BLANK)
        lines += block
    return lines


class PictureSource(Protocol):
    def lines(self, file: str, columns: int, rows: int) -> list[Line]:
        """Draw a picture within so many cells. Give no lines if it cannot be shown."""


_pictures: ContextVar[tuple[PictureSource | None, int]] = ContextVar("pictures", default=(None, 0))


@contextmanager
def pictures_from(source: PictureSource | None, page_height: int) -> Iterator[None]:
    """Have `prose` draw pictures for a page of that height. Elsewhere it gives their descriptions."""
    token = _pictures.set((source, page_height))
    try:
        yield
    finally:
        _pictures.reset(token)


def _picture(paragraph: Paragraph, width: int) -> list[Line]:
    source, page_height = _pictures.get()
    rows = page_height // 2
    lines = source.lines(paragraph.picture, width, rows) if source and rows >= _LEAST_PICTURE_ROWS else []
    return centred(lines, width) or wrapped(paragraph.alt, width, "quiet italic")


def prose(paragraphs: Iterable[Paragraph], width: int) -> list[Line]:
    """Wrap an author's paragraphs, with their emphasis."""
    return spaced(_picture(each, width) if each.picture else _paragraph(each, width) for each in paragraphs)


@lru_cache(maxsize=1024)
def _paragraph(paragraph: Paragraph, width: int) -> list[Line]:
    segments = [TextSegment(span.text, _EMPHASIS[span.bold, span.italic]) for span in paragraph.spans]
    if not paragraph.verse:
        return wrapped(segments, width)
    lines = _split_lines(segments)
    if not paragraph.alt:
        return [row for line in lines for row in _verse_line(line, width)]
    # What is cut off a drawing is made up for in words.
    is_cut = any(width_of(line) > width for line in lines)
    return [*(clipped(line, width) for line in lines), *wrapped(paragraph.alt if is_cut else "", width, "quiet italic")]


def _split_lines(segments: Line) -> list[Line]:
    lines: list[Line] = [BLANK]
    for text, style in segments:
        first, *rest = text.split("\n")
        lines[-1] = [*lines[-1], *optional(first, style)]
        lines += [optional(part, style) for part in rest]
    return lines


def _verse_line(line: Line, width: int) -> list[Line]:
    """Draw a line of verse. What does not fit is turned over, and indented further than the line."""
    if width_of(line) <= width:
        return [line]
    text = plain(line)
    turnover = min(len(text) - len(text.lstrip(" ")) + _TURNOVER, width // 2)
    first, *rest = wrapped(line, width - turnover) or [BLANK]
    return [first, *indented(rest, turnover)]


def heading(text: str, width: int, aside: Line = BLANK) -> Line:
    """Draw a label with a rule after it, and `aside` at the far end."""
    left = right = BLANK
    if aside:
        room = max(width // 2, width - cell_len(text) - 4)
        right = [space(1), *clipped(aside, room)]
    if text:
        room = width - width_of(right) - 3
        left = [*clipped([TextSegment(text, "heading")], room), space(1)]
    rule = "─" * (width - width_of(left) - width_of(right))
    return [*left, TextSegment(rule, "rule"), *right]


def ornament(width: int) -> list[Line]:
    """Draw the centred rule that goes under a title."""
    return centred(
        [[TextSegment("──────  ", "rule"), TextSegment("◆", "trim"), TextSegment("  ──────", "rule")]], width
    )


def meter(value: int, maximum: int, cells: int, style: str = "meter", lost: int = 0) -> Line:
    """Draw a bar that is empty only at zero and full only at the maximum. `lost` is what has just gone."""

    def cells_for(amount: int) -> int:
        if amount <= 0 or amount >= maximum:
            return cells if amount > 0 else 0
        return min(max(round(cells * amount / maximum), 1), cells - 1)

    now, before = cells_for(value), cells_for(value + lost)
    return [
        TextSegment("■" * now, style),
        TextSegment("□" * (before - now), "meter-low"),
        TextSegment("·" * (cells - before), "meter-empty"),
    ]
