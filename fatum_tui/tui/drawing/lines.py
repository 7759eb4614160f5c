"""Typesetting: text is cut into lines of pieces, and each piece names its inks from the stylesheet."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size

from fatum_tui.engine.results import Paragraph
from fatum_tui.text.wrap import wrap_tagged


class TextSegment(NamedTuple):
    """`style` is any number of the stylesheet's inks, parted by spaces."""

    text: str
    style: str = ""


Line: TypeAlias = Sequence[TextSegment]

BLANK: Line = ()


def width_of(line: Line) -> int:
    return sum(cell_len(segment.text) for segment in line)


def plain(line: Line) -> str:
    return "".join(segment.text for segment in line)


def space(cells: int) -> TextSegment:
    return TextSegment(" " * cells)


def styled(line: Line, style: str) -> Line:
    """The same line with one more ink on top."""
    return [TextSegment(segment.text, f"{segment.style} {style}") for segment in line]


def clipped(line: Line, width: int) -> Line:
    """At most `width` cells, ending in an ellipsis if anything was cut."""
    if width_of(line) <= width:
        return line
    kept: list[TextSegment] = []
    for segment in line if width > 0 else ():
        room = width - 1 - width_of(kept)
        if cell_len(segment.text) > room:
            return [*kept, TextSegment(set_cell_size(segment.text, room).rstrip() + "…", segment.style)]
        kept.append(segment)
    return kept


def padded(line: Line, width: int) -> Line:
    """Exactly `width` cells."""
    line = clipped(line, width)
    return [*line, space(width - width_of(line))]


def centred(lines: Iterable[Line], width: int) -> list[Line]:
    return [[space((width - width_of(line)) // 2), *line] for line in lines]


def left_right_clipped(left: Line, right: Line, width: int) -> Line:
    """One line with `right` against its right edge. `left` is cut short if it has to be."""
    right = clipped(right, width * 2 // 3)
    return [*padded(left, width - width_of(right) - 1), space(1), *right] if right else clipped(left, width)


def joined(parts: Iterable[Line], between: TextSegment) -> Line:
    return [segment for part in parts if part for segment in (between, *part)][1:]


def wrapped(text: Line | str, width: int, style: str = "") -> list[Line]:
    """Break at spaces and newlines. A word longer than the line is cut."""
    segments = [(text, style)] if isinstance(text, str) else text
    return [[TextSegment(*part) for part in line] for line in wrap_tagged(segments, width)]


def indented(lines: Iterable[Line], cells: int) -> list[Line]:
    return [[space(cells), *line] for line in lines]


def hanging(lead: Line, lines: Sequence[Line]) -> list[Line]:
    """`lead` before the first line, and as much space before the others."""
    return [[*lead, *(lines[0] if lines else ())], *indented(lines[1:], width_of(lead))]


def left_right(left: Line, right: Line, width: int, leader: str = " ") -> list[Line]:
    """`left` wrapped, and `right` against the edge: on its last line if there is room, or else below."""
    lines = wrapped(left, width) or [BLANK]
    if not right:
        return lines
    gap = width - width_of(lines[-1]) - width_of(right)
    if gap >= 2:
        return [*lines[:-1], [*lines[-1], TextSegment(f" {leader * (gap - 2)} ", "rule"), *right]]
    return [*lines, *([space(width - width_of(line)), *line] for line in wrapped(right, width))]


def flow_layout(parts: Iterable[Line], width: int, gap: int = 3) -> list[Line]:
    """Short things side by side. A line breaks inside one only if it is longer than a line."""
    lines: list[Line] = []
    for part in filter(None, parts):
        if lines and width_of(lines[-1]) + gap + width_of(part) <= width:
            lines[-1] = [*lines[-1], space(gap), *part]
        else:
            lines += [part] if width_of(part) <= width else wrapped(part, width)
    return lines


def spaced(blocks: Iterable[Sequence[Line]]) -> list[Line]:
    """Blocks with a blank line between them."""
    return [line for block in blocks if block for line in (BLANK, *block)][1:]


def prose(paragraphs: Iterable[Paragraph], width: int) -> list[Line]:
    return spaced(_paragraph(paragraph, width) for paragraph in paragraphs)


@lru_cache(maxsize=1024)
def _paragraph(paragraph: Paragraph, width: int) -> list[Line]:
    return wrapped(
        [TextSegment(span.text, "bold " * span.bold + "italic" * span.italic) for span in paragraph.spans], width
    )


def heading(text: str, width: int, aside: Line = BLANK) -> Line:
    """A label with a hairline after it, and `aside` at the far end."""
    right = [space(1), *clipped(aside, max(width // 2, width - cell_len(text) - 4))] if aside else []
    left = [*clipped([TextSegment(text, "heading")], width - width_of(right) - 3), space(1)] if text else []
    return [*left, TextSegment("─" * (width - width_of(left) - width_of(right)), "rule"), *right]


def ornament(width: int) -> list[Line]:
    return centred(
        [[TextSegment("──────  ", "rule"), TextSegment("◆", "trim"), TextSegment("  ──────", "rule")]], width
    )


def meter(value: int, maximum: int, cells: int, style: str = "meter", lost: int = 0) -> Line:
    """A bar that is empty only at nothing and full only at the maximum. `lost` was there a moment ago."""

    def filled(amount: int) -> int:
        if amount <= 0 or amount >= maximum:
            return cells if amount > 0 else 0
        return min(max(round(cells * amount / maximum), 1), cells - 1)

    now, before = filled(value), filled(value + lost)
    return [
        TextSegment("■" * now, style),
        TextSegment("□" * (before - now), "meter-low"),
        TextSegment("·" * (cells - before), "meter-empty"),
    ]
