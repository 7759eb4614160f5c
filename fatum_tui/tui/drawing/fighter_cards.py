"""Draws a fight at large, for a wide window: a framed card for each fighter, with its health in big figures."""

from fatum_tui.engine.results import Round
from fatum_tui.engine.view import FightView
from fatum_tui.tui.drawing.big_font import big_text
from fatum_tui.tui.drawing.fight import FighterRow, bar_style, fighter_rows, intent_lines
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    clipped,
    flow_layout,
    joined,
    meter,
    padded,
    space,
    width_of,
)

# The frame and the space inside it, on both sides together.
_FRAME_COLUMNS = 6
_MOST_CELLS_A_POINT = 10
_LONGEST_BIG_NUMBER = 3


def cards(fight: FightView, report: Round | None, target: int | None, width: int) -> list[list[Line]]:
    """Draw the card of each opponent, and last the character's. All bars are on one scale where they fit."""
    rows = fighter_rows(fight, report, target)
    most = max(1, *(row.health[1] for row in rows if row.health))
    digits = len(str(most))
    figure_width = len(big_text("0" * digits)[0]) + 3 if digits <= _LONGEST_BIG_NUMBER else 0
    room = width - _FRAME_COLUMNS - figure_width
    cells_a_point = min(max(room // most, 1), _MOST_CELLS_A_POINT)
    drawn = []
    for position, row in enumerate(rows, 1):
        inside = [joined([row.state, row.mark], space(3)), _bar(row, cells_a_point, room)]
        inside += flow_layout(row.stats, room) or [BLANK]
        if row.health and figure_width:
            style = bar_style(row, *row.health) if row.health[0] else "quiet"
            figures = [*big_text(str(row.health[0])), *[""] * len(inside)]
            inside = [
                [TextSegment(figure.ljust(figure_width), style), *line]
                for figure, line in zip(figures, inside, strict=False)
            ]
        inside += intent_lines(row, width - _FRAME_COLUMNS)
        drawn.append(_framed(row.name, inside, width, "trim" if position == target else "rule"))
    return drawn


def _bar(row: FighterRow, cells_a_point: int, room: int) -> Line:
    if row.health is None:
        return BLANK
    value, maximum = row.health
    return meter(value, maximum, min(maximum * cells_a_point, room), bar_style(row, value, maximum), row.lost)


def _framed(name: Line, inside: list[Line], width: int, style: str) -> list[Line]:
    name = clipped([segment for segment in name if segment.text.strip()], width - _FRAME_COLUMNS)
    top = [TextSegment("╭─ ", style), *name, TextSegment(f" {'─' * (width - width_of(name) - 5)}╮", style)]
    left, right = TextSegment("│  ", style), TextSegment("  │", style)
    sides: list[Line] = [[left, *padded(line, width - _FRAME_COLUMNS), right] for line in (BLANK, *inside, BLANK)]
    return [top, *sides, [TextSegment(f"╰{'─' * (width - 2)}╯", style)]]
