"""Find the one line whose indentation caused an adventure's errors, by moving lines and loading it again.

A line that slips sideways often leaves good YAML with another meaning, so its errors show on other lines. A move is
suggested only once it has been seen to clear errors and to bring no new one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fatum_tui.loading.hints.indentation import indentation_of, is_entry, move_advice, starts_entry
from fatum_tui.loading.yaml.parsers import is_well_formed
from fatum_tui.model.errors import Problem, Source

# The search stops after loading this many characters. Parsing alone counts for a tenth.
_MOST_CHARACTERS = 600_000
_MOST_PLACES_IN_A_FILE = 6
_MOST_FILES = 4
_FURTHEST_BLOCK = 200

#: Loads the adventure with one file's text replaced, and gives its errors, or else its warnings.
Reload = Callable[[str, str], Sequence[Problem]]


class _LineMove(NamedTuple):
    """A line, and the indentation to try for it. Lines count from 0."""

    file: str
    row: int
    indent: int


def blame_slip(
    errors: Sequence[Problem], places: Sequence[Source], texts: dict[str, str], reload: Reload
) -> Sequence[Problem]:
    """Replace the errors that one misindented line near these places explains with an error on that line."""
    whole = sum(map(len, texts.values()))
    if whole > _MOST_CHARACTERS:
        return errors
    files = {place.file: texts[place.file].split("\n") for place in places if place.file in texts}
    characters_left = _MOST_CHARACTERS
    best: tuple[tuple[int, int], _LineMove, list[Problem]] | None = None
    for move in _moves(files, places):
        if characters_left < 0:
            break
        lines = files[move.file].copy()
        lines[move.row] = " " * move.indent + lines[move.row].lstrip(" ")
        text = "\n".join(lines)
        characters_left -= len(text) // 10
        if (is_entry(lines[move.row]) and not starts_entry(lines, move.row)) or not is_well_formed(text):
            continue
        characters_left -= whole
        problems = reload(move.file, text)
        left = [problem for problem in problems if problem.severity == "error"]
        if any(problem.source[:2] == (move.file, move.row + 1) for problem in problems):
            continue
        score = (len(left), len(problems))
        if set(left) < set(errors) and (best is None or score < best[0]):
            best = score, move, left
            if not problems:
                break
    if best is None:
        return errors
    _, move, left = best
    indent = indentation_of(files[move.file][move.row])
    slip = Problem(Source(move.file, move.row + 1, indent + 1), f"this line {move_advice(indent, move.indent)}")
    return sorted([slip, *left], key=lambda problem: problem.source)


def _moves(files: dict[str, list[str]], places: Sequence[Source]) -> list[_LineMove]:
    """List the moves to try. Those that leave the indentation most regular come first."""
    gains: dict[_LineMove, int] = {}
    for file, lines in islice(files.items(), _MOST_FILES):
        step = min({indentation_of(line) for line in lines if is_entry(line)} & {2, 3, 4}, default=2)
        rows = dict.fromkeys(min(place.line, len(lines)) - 1 for place in places if place.file == file)
        for row in (suspect for near in islice(rows, _MOST_PLACES_IN_A_FILE) for suspect in _suspects(lines, near)):
            indent = indentation_of(lines[row])
            before = _irregularity(lines, row, indent, step)
            for distance in (1, 3) if indent % 2 else (2, step):
                for to in (indent + distance, indent - distance):
                    if to >= 0:
                        gains[_LineMove(file, row, to)] = before - _irregularity(lines, row, to, step)
    return sorted(gains, key=lambda move: -gains[move])


def _irregularity(lines: list[str], row: int, indent: int, step: int) -> int:
    """Count the unusual changes of indentation into and out of a line, if it had this indentation."""
    above = next(_written(lines, row, -1), None)
    below = next(_written(lines, row, 1), None)
    moved = " " * indent + lines[row].lstrip(" ")
    pairs = [("top: level" if above is None else lines[above], moved), (moved, "" if below is None else lines[below])]
    count = int(above is None and indent > 0)
    for outer, inner in pairs:
        dash = 2 if outer.lstrip().startswith("- ") else 0
        change = indentation_of(inner) - indentation_of(outer)
        if outer.endswith((":", "|", ">")):
            count += change != dash + step
        else:
            count += change > dash
    return count


def _written(lines: list[str], row: int, way: int) -> Iterator[int]:
    """Yield the nearest rows above or below one, other than blank lines and comments."""
    for at in range(row + way, max(min(row + way * _FURTHEST_BLOCK, len(lines)), -1), way):
        if lines[at].strip() and not lines[at].lstrip().startswith("#"):
            yield at


def _suspects(lines: list[str], row: int) -> list[int]:
    """List a line, its neighbours, the lines that head the blocks round it, and the first and last of each block."""
    above, below = list(_written(lines, row, -1)), list(_written(lines, row, 1))
    suspects = [row, *above[:1], *below[:1]]
    indent = indentation_of(lines[row])
    for inner, at in zip([row, *above], above, strict=False):
        if indentation_of(lines[at]) < indent:
            suspects += [at, inner]
            indent = indentation_of(lines[at])
    after = next((n for n, at in enumerate(below) if indentation_of(lines[at]) <= indentation_of(lines[row])), 0)
    return [*suspects, *above[1:3], *above[-1:], *below[max(after - 1, 0) : after + 1]]
