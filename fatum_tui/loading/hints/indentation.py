"""Find which line is indented wrongly, and where it belongs. Lines and columns count from 0.

The parser often fails below the mistake. So each line that could be to blame is tried at other columns, and of the
moves that fix the outline, the one that looks most like the rest of the file is suggested.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fatum_tui.loading import keys
from fatum_tui.text.grammar import counted

_ENTRY = re.compile(r"( *+)((?:-(?: ++|$))*+)(?:([\w.-]++):(?: ++|$))?+(?:&\S++ *+)?+(.*)")
_INNER_KEYS = {key for allowed in (*keys.ENTRIES.values(), keys.ACTION, keys.EFFECT, keys.CONDITION) for key in allowed}
_TOP_KEYS = keys.ADVENTURE.keys() - _INNER_KEYS
_LINES_ABOVE = 1000
_LINES_BELOW = 100
_MOST_BLOCKS = 8
_FURTHEST_MOVE = 8


class _SourceLine(NamedTuple):
    """A line of the file's outline. `dashes` is their width, and it `opens` a block if it has no value."""

    row: int
    indent: int
    dashes: int
    key: str | None
    opens: bool

    @property
    def level(self) -> tuple[int, bool]:
        return self.indent, self.dashes > 0

    @property
    def pattern(self) -> tuple[object, ...]:
        """Give what the line is compared by: its level, and its key unless that is an id."""
        return *self.level, self.key if self.key in _INNER_KEYS or self.key in _TOP_KEYS else self.opens


def explain_indentation(lines: list[str], row: int) -> tuple[int, int, str] | None:
    """Give the place and message for a line that the parser refused, or None if moving no one line fixes it."""
    outline = list(_outline(lines, range(max(row - _LINES_ABOVE, 0), min(row + _LINES_BELOW, len(lines)))))
    at = next((at for at, line in enumerate(outline) if line.row == row), 0)
    if not at:
        return None
    if re.fullmatch(r" *+[\w.-]++ *+", lines[row - 1]):
        return row, outline[at].indent, "the line above this one has no colon. End it with one."
    moves = list(_moves(outline, at))
    if not moves:
        return None
    _, line, column = max(moves)
    return line.row, line.indent, f"this line {move_advice(line.indent, column)}"


def move_advice(indent: int, wanted: int) -> str:
    """Say how to move a line, in words that follow "this line"."""
    problem, way = ("indented too far", "left") if wanted < indent else ("not indented far enough", "right")
    return f"is {problem}. Move it {counted(abs(wanted - indent), 'space')} {way}, to column {wanted + 1}."


def indentation_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_entry(line: str) -> bool:
    """Whether a line, taken alone, starts with a key or a dash."""
    found = _ENTRY.match(line)
    return found is not None and bool(found[2] or found[3])


def starts_entry(lines: list[str], row: int) -> bool:
    """Whether a line starts with a key or a dash, and is not within a text or brackets."""
    return any(line.row == row for line in _outline(lines, range(max(row - _LINES_ABOVE, 0), row + 1)))


def _outline(lines: list[str], rows: range) -> Iterator[_SourceLine]:
    """Yield the lines that start with a key or a dash, other than those within a text or brackets."""
    within = None
    for row in rows:
        found = _ENTRY.match(lines[row])
        if found and (found[2] or found[3]) and (within is None or found.end(1) <= within):
            value = found[4]
            yield _SourceLine(row, found.end(1), len(found[2]), found[3], value[:1] in ("", "#"))
            goes_on = value.startswith(("|", ">")) or (value.startswith(("{", "[")) and value[-1] in ",{[")
            within = found.end(2 if found[3] else 1) if goes_on else None


def _moves(outline: list[_SourceLine], at: int) -> Iterator[tuple[tuple[int, ...], _SourceLine, int]]:
    """Yield a score, a line and a column for each move that gets the outline past the line `at`."""
    patterns = Counter(line.pattern for line in outline)
    heads = _still_open(outline, at)[:_MOST_BLOCKS]
    # The first line of a block sets its column, so it is the second that seems wrong.
    for suspect in sorted({*heads, *(head + 1 for head in heads)}):
        line = outline[suspect]
        above = [outline[outer] for outer in reversed(_still_open(outline, suspect))]
        for column in range(max(line.indent - _FURTHEST_MOVE, 0), line.indent + _FURTHEST_MOVE + 1):
            moved = line._replace(indent=column)
            reach = suspect - len(above) + _count_valid([*above, moved, *outline[suspect + 1 :]])
            if reach > at and column != line.indent:
                key_fits_column = line.key in keys.ADVENTURE if column == 0 else line.key not in _TOP_KEYS
                usual = min(patterns[moved.pattern], 3) - min(patterns[line.pattern] - 1, 3)
                distance = abs(column - line.indent)
                yield (reach, key_fits_column, usual, column % 2 == 0, -distance, suspect), line, column


def _still_open(outline: list[_SourceLine], end: int) -> list[int]:
    """Find the last line of each block that is still open before `end`, innermost first."""
    found: list[int] = []
    for at in reversed(range(end)):
        if not found or outline[at].level < outline[found[-1]].level:
            found.append(at)
    return found


def _count_valid(outline: list[_SourceLine]) -> int:
    """Count the lines before the first that YAML would refuse."""
    levels = [outline[0].level]
    for at, line in enumerate(outline):
        last = outline[at - 1]
        if at and last.opens and line.level > (last.indent + (last.dashes if last.key else 0), not last.key):
            levels.append(line.level)
        while levels and levels[-1] > line.level:
            levels.pop()
        if not levels or levels[-1] != line.level:
            return at
        if line.dashes and line.key:
            levels.append((line.indent + line.dashes, False))
    return len(outline)
