"""Draws what a run begins with: each rolled number under its own dice, and then the rest."""

from collections.abc import Sequence

from fatum_tui.engine.results import Change, Result, Start, handfuls
from fatum_tui.text import opening
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual.dice import tiles_of
from fatum_tui.tui.drawing import dice, results
from fatum_tui.tui.drawing.dice_animation import DiceAnimation, frame
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, centred, clipped, heading, padded, width_of

_SMALL_DICE_ROWS = 6


def gains_lines(gains: Sequence[Change | Start], width: int, tiles: bool) -> list[Line]:
    """Draw the gains under their heading. With `tiles`, the dice lie where they fell if there is room."""
    if not gains:
        return []
    lines = [heading(opening.opening_heading(), width)]
    rolled = [gain for gain in gains if gain.working]
    if tiles and (column := _column_width(rolled, width)):
        lines += [BLANK, *_in_columns([_fallen(gain, column) for gain in rolled], column)]
        gains = [gain for gain in gains if not gain.working]
    return lines + results.result_lines(Result(events=tuple(gains)), width)


def rolling(gains: Sequence[Change | Start], progress: float, width: int, seed: int) -> list[Line]:
    """Draw one frame of the rolled gains, each in its column. Give no lines if there are none, or no room."""
    rolled = [gain for gain in gains if gain.working]
    column = _column_width(rolled, width)
    if not column:
        return []
    animations = [DiceAnimation("", gain.name, handfuls(gain.working), []) for gain in rolled]
    frames = [frame(each, progress, column, _SMALL_DICE_ROWS, seed + place) for place, each in enumerate(animations)]
    return _in_columns(frames, column)


def _column_width(rolled: Sequence[Change | Start], width: int) -> int:
    """Divide the width among the rolled numbers, or give 0 if the dice of one would not fit."""
    column = width // len(rolled) if rolled else 0
    return column if all(_tiles(gain, column - 1) for gain in rolled) else 0


def _tiles(gain: Change | Start, width: int) -> list[Line]:
    return dice.row_of(tiles_of(handfuls(gain.working)), [], False, width)


def _fallen(gain: Change | Start, width: int) -> list[Line]:
    figure = SIGNS.number(gain.value) if isinstance(gain, Start) else SIGNS.change(gain.amount)
    figure = gain.shown_as or figure
    name = [TextSegment(f"{gain.counted_name or gain.name} "), TextSegment(figure, "bold")]
    formula = [TextSegment(SIGNS.formula(gain.working), "quiet")] if gain.working else []
    name = name if width_of(name) < width else [*clipped(name[:1], width - len(figure) - 1), name[1]]
    return centred([*_tiles(gain, width), name, clipped(formula, width - 1)], width)


def _in_columns(blocks: Sequence[Sequence[Line]], column: int) -> list[Line]:
    return dice.side_by_side([[padded(line, column) for line in block] for block in blocks])
