"""Draws dice as tiles: pips on a six-sided die, plus, minus and blank on a Fate die, and numerals on the rest."""

from collections.abc import Sequence

from fatum_tui.engine.results import Handful
from fatum_tui.text.notation import SIGNS, is_fate
from fatum_tui.text.visual import rolls as labels
from fatum_tui.text.visual.dice import Tile, faces_of, has_pips
from fatum_tui.tui.drawing.big_font import big_text
from fatum_tui.tui.drawing.lines import Line, TextSegment, space, width_of

_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("  ●", "   ", "●  "),
    3: ("  ●", " ● ", "●  "),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
_FATE = {1: ("┃", "━━╋━━", "┃"), 0: ("", "", ""), -1: ("", "━━━━━", "")}
_LARGE_FACE = 7


def drawn(tile: Tile, large: bool, edge_on: bool = False) -> list[Line]:
    """Draw a tile, five lines high if `large` and else three. One that is `edge_on` is turning, and shows no face."""
    face = _large_face(tile) if large else _small_face(tile)
    cells, edge = len(face[0]), f"edge-{tile.kind}"
    margin = space(cells // 3 if edge_on else 0)
    if edge_on:
        cells -= 2 * len(margin.text)
        face = [" " * cells] * len(face)
    lines: list[Line] = [
        [TextSegment("▐", edge), TextSegment(row, f"die-{tile.kind}"), TextSegment("▌", edge)] for row in face
    ]
    if large or len(face) == 1:
        lines = [[TextSegment(f"▗{'▄' * cells}▖", edge)], *lines, [TextSegment(f"▝{'▀' * cells}▘", edge)]]
    return [[margin, *line, margin] for line in lines]


def _numeral_width(handful: Handful) -> int:
    # The same for every face, so that a tile's size does not give its face away.
    faces = faces_of(handful)
    return max(len(SIGNS.face(handful, face)) for face in (min(faces), max(faces)))


def _small_face(tile: Tile) -> list[str]:
    if has_pips(tile.handful):
        return [" ".join(row) for row in _PIPS[tile.face]]
    return [SIGNS.face(tile.handful, tile.face).center(_numeral_width(tile.handful) + 2)]


def _large_face(tile: Tile) -> list[str]:
    numeral, cells = SIGNS.face(tile.handful, tile.face), _numeral_width(tile.handful)
    if has_pips(tile.handful):
        rows: Sequence[str] = _small_face(tile)
    elif is_fate(tile.handful):
        rows = _FATE[tile.face]
    elif cells <= 2 and (big := big_text(numeral)):
        rows = big
    else:
        rows = ["", numeral, ""]
    return [row.center(max(cells + 2, _LARGE_FACE)) for row in rows]


def side_by_side(blocks: Sequence[Sequence[Line]]) -> list[Line]:
    """Join rectangular blocks of one height from left to right."""
    return [[segment for line in lines for segment in line] for lines in zip(*blocks, strict=True)]


def versus(height: int) -> list[Line]:
    """Draw the block that stands between opposing dice."""
    word = TextSegment(f" {labels.versus()} ", "quiet")
    lines: list[Line] = [[space(width_of([word]))]] * height
    lines[height // 2] = [word]
    return lines


def row_of(yours: Sequence[Tile], theirs: Sequence[Tile], large: bool, width: int) -> list[Line]:
    """Draw the tiles in a row. Give no lines if they do not fit."""
    if len(yours) + len(theirs) > width:
        return []
    blocks = [drawn(tile, large) for tile in (*yours, *theirs)]
    if yours and theirs:
        blocks.insert(len(yours), versus(len(blocks[0])))
    lines = side_by_side(blocks)
    return lines if lines and width_of(lines[0]) <= width else []
