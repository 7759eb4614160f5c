"""The table of a fight: a line for each opponent, and one for the character."""

from collections.abc import Sequence
from typing import NamedTuple

from fatum_tui.engine.results import Mark, Round
from fatum_tui.engine.view import Fight, Opponent
from fatum_tui.narration import phrases
from fatum_tui.narration.notation import SIGNS
from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, flowed, indented, joined, meter, padded, space, width_of
from fatum_tui.tui.drawing.sheet import meter_ink

_GAP = 2
_LONGEST_METER, _SHORTEST_METER = 20, 5
_LEAST_NAME = 12
# Kept free in every round, so that the table does not shift when the marks come.
_MARK_COLUMN = len(phrases.MISSED)


class _Row(NamedTuple):
    name: Line
    health: tuple[int, int] | None
    state: Line
    mark: Line
    lost: int = 0
    stats: Sequence[Line] = ()


def table(fight: Fight, report: Round | None, target: int | None, width: int) -> tuple[list[list[Line]], list[Line]]:
    """The lines of each opponent, and the character's. Stats go under a name if they do not fit beside it."""
    marks = {mark.position: mark for mark in report.marks} if report else {}
    rows = [_opponent(enemy, marks.get(enemy.position), enemy.position == target) for enemy in fight.enemies]
    rows.append(_you(fight, report.your_mark if report else 0))

    figures = max(width_of(row.state) for row in rows if row.health)
    worded = max((width_of(row.state) for row in rows if not row.health), default=0)
    mark = max(_MARK_COLUMN, *(width_of(row.mark) for row in rows))
    room = width - figures - mark - 2 * _GAP - 1
    least = max(_SHORTEST_METER, worded - figures - 1)
    name = min(max(width_of(row.name) for row in rows), max(room - least, _LEAST_NAME))
    stats = max(width_of(joined(row.stats, space(_GAP))) for row in rows)
    stats_beside = stats > 0 and room - name - stats - _GAP >= least
    cells = min(room - name - (stats + _GAP) * stats_beside, _LONGEST_METER)
    # Where they fit, all bars have one scale, so that the stronger fighter has the longer bar.
    most = max(1, *(row.health[1] for row in rows if row.health))
    scale = min(cells // most, 2)
    cells = most * scale if scale > 0 else max(cells, 0)

    drawn: list[list[Line]] = []
    for row in rows:
        middle = padded(row.state, figures if row.health else worded)
        if row.health and cells > 1:
            ink = meter_ink(*row.health) if row is rows[-1] else "meter-foe"
            bar = meter(*row.health, row.health[1] * scale or cells, ink, row.lost)
            middle = [*padded(bar, cells), space(1), *padded(row.state, figures)]
        line = [*padded(row.name, name), space(_GAP), *middle, space(_GAP)]
        line += padded(row.mark, mark)
        if stats_beside:
            drawn.append([[*line, space(width - width_of(line) - stats), *joined(row.stats, space(_GAP))]])
        else:
            drawn.append([line, *indented(flowed(row.stats, width - 4, _GAP), 4)])
    return drawn[:-1], drawn[-1]


def _opponent(enemy: Opponent, mark: Mark | None, aimed_at: bool) -> _Row:
    ink = "quiet strike" if enemy.down else "bold" if aimed_at else ""
    name = [Piece("► " if aimed_at else "  ", "trim"), Piece(enemy.name, ink)]
    health = None if enemy.health is None or enemy.maximum is None else (enemy.health, enemy.maximum)
    state: Line = BLANK
    if condition := phrases.condition(enemy):
        state = [Piece(condition, "quiet" if enemy.down else "bad" if enemy.condition == "bad shape" else "")]
    elif health:
        state = _out_of(*health)
    marked = [Piece(SIGNS.change(mark.amount), "accent bold")] if mark and mark.amount else []
    missed = [Piece(phrases.MISSED, "quiet italic")] if mark and mark.missed else []
    stats = [[Piece(f"{stat} ", "quiet"), Piece(SIGNS.number(value))] for stat, value in enemy.stats]
    stats *= not enemy.down
    return _Row(name, health, state, joined([missed, marked], space(1)), max(-mark.amount, 0) if mark else 0, stats)


def _you(fight: Fight, mark: int) -> _Row:
    health = (fight.you.value or 0, fight.you.maximum or 0)
    marked = [Piece(SIGNS.change(mark), "bad bold" if mark < 0 else "good bold")] if mark else []
    name = [Piece("You", "heading"), Piece(f" · {fight.you.name}", "quiet")]
    return _Row(name, health, _out_of(*health), marked, max(-mark, 0))


def _out_of(value: int, maximum: int) -> Line:
    return [Piece(str(value), "bold"), Piece(f" / {maximum}", "quiet")]
