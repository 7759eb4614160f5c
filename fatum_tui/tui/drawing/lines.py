"""Typesetting: text is cut into lines of pieces, and each piece names its inks from the stylesheet."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size

from fatum_tui.engine.results import Paragraph


class Segment(NamedTuple):
    """`ink` is any number of the stylesheet's inks, parted by spaces."""

    text: str
    ink: str = ""


Line: TypeAlias = Sequence[Segment]

BLANK: Line = ()

# Chinese and Japanese have no spaces: a line may break at any character, but not inside its brackets and stops.
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_OPENING, _CLOSING = "「『（【〈《", "、。，．！？：；」』）】〉》ー…"
_TOKEN = re.compile(f"\n| +|([{_OPENING}]*[{_UNSPACED}][{_CLOSING}]*)|[^ \n{_UNSPACED}]+")


def width_of(line: Line) -> int:
    return sum(cell_len(piece.text) for piece in line)


def plain(line: Line) -> str:
    return "".join(piece.text for piece in line)


def space(cells: int) -> Segment:
    return Segment(" " * cells)


def inked(line: Line, ink: str) -> Line:
    """The same line with one more ink on top."""
    return [Segment(piece.text, f"{piece.ink} {ink}") for piece in line]


def clipped(line: Line, width: int) -> Line:
    """At most `width` cells, ending in an ellipsis if anything was cut."""
    if width_of(line) <= width:
        return line
    kept: list[Segment] = []
    for piece in line if width > 0 else ():
        room = width - 1 - width_of(kept)
        if cell_len(piece.text) > room:
            return [*kept, Segment(set_cell_size(piece.text, room).rstrip() + "…", piece.ink)]
        kept.append(piece)
    return kept


def padded(line: Line, width: int) -> Line:
    """Exactly `width` cells."""
    line = clipped(line, width)
    return [*line, space(width - width_of(line))]


def centred(lines: Iterable[Line], width: int) -> list[Line]:
    return [[space((width - width_of(line)) // 2), *line] for line in lines]


def spread(left: Line, right: Line, width: int) -> Line:
    """One line with `right` against its right edge. `left` is cut short if it has to be."""
    right = clipped(right, width * 2 // 3)
    return [*padded(left, width - width_of(right) - 1), space(1), *right] if right else clipped(left, width)


def joined(parts: Iterable[Line], between: Segment) -> Line:
    return [piece for part in parts if part for piece in (between, *part)][1:]


def wrapped(text: Line | str, width: int, ink: str = "") -> list[Line]:
    """Break at spaces and newlines. A word longer than the line is cut."""
    width = max(width, 2)
    lines: list[list[Segment]] = [[]]
    used = 0
    for gap, word, size in _words([Segment(text, ink)] if isinstance(text, str) else text, width):
        if word is None or (used and used + len(gap.text) + size > width):
            lines.append([])
            used = 0
        elif gap.text and used + len(gap.text) + size <= width:
            _extend(lines[-1], gap)
            used += len(gap.text)
        for piece in word or ():
            _extend(lines[-1], piece)
        used += size
    return [*lines] if any(lines) else []


def _extend(line: list[Segment], piece: Segment) -> None:
    if line and line[-1].ink == piece.ink:
        line[-1] = Segment(line[-1].text + piece.text, piece.ink)
    else:
        line.append(piece)


def _words(text: Line, width: int) -> list[tuple[Segment, list[Segment] | None, int]]:
    """Each word with the gap before it and its width. A word may change ink midway, and None is a line break."""
    words: list[tuple[Segment, list[Segment] | None, int]] = []
    gap = no_gap = Segment("")
    runs_on = False
    for piece in text:
        for found in _TOKEN.finditer(piece.text):
            token = found[0]
            if token == "\n":
                words.append((no_gap, None, 0))
                gap, runs_on = no_gap, False
            elif token[0] == " ":
                gap, runs_on = Segment(gap.text + token, piece.ink), False
            else:
                size = cell_len(token)
                if runs_on and not found[1] and words[-1][2] + size <= width:
                    before, word, so_far = words[-1]
                    words[-1] = (before, [*(word or ()), Segment(token, piece.ink)], so_far + size)
                elif size <= width:
                    words.append((gap, [Segment(token, piece.ink)], size))
                else:
                    for part in chop_cells(token, width):
                        words.append((gap, [Segment(part, piece.ink)], cell_len(part)))
                        gap = no_gap
                gap, runs_on = no_gap, not found[1]
    return words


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
        return [*lines[:-1], [*lines[-1], Segment(f" {leader * (gap - 2)} ", "rule"), *right]]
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
        [Segment(span.text, "bold " * span.bold + "italic" * span.italic) for span in paragraph.spans], width
    )


def heading(text: str, width: int, aside: Line = BLANK) -> Line:
    """A label with a hairline after it, and `aside` at the far end."""
    right = [space(1), *clipped(aside, max(width // 2, width - cell_len(text) - 4))] if aside else []
    left = [*clipped([Segment(text, "heading")], width - width_of(right) - 3), space(1)] if text else []
    return [*left, Segment("─" * (width - width_of(left) - width_of(right)), "rule"), *right]


def ornament(width: int) -> list[Line]:
    return centred([[Segment("──────  ", "rule"), Segment("◆", "trim"), Segment("  ──────", "rule")]], width)


def meter(value: int, maximum: int, cells: int, ink: str = "meter", lost: int = 0) -> Line:
    """A bar that is empty only at nothing and full only at the maximum. `lost` was there a moment ago."""

    def filled(amount: int) -> int:
        if amount <= 0 or amount >= maximum:
            return cells if amount > 0 else 0
        return min(max(round(cells * amount / maximum), 1), cells - 1)

    now, before = filled(value), filled(value + lost)
    return [
        Segment("■" * now, ink),
        Segment("□" * (before - now), "meter-low"),
        Segment("·" * (cells - before), "meter-empty"),
    ]
