"""The table of a fight: a line for each opponent, and one for the character."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from fatum_tui.engine.results import EnemyMark, Round
from fatum_tui.engine.view import FightView, Opponent
from fatum_tui.text import messages
from fatum_tui.text.notation import SIGNS
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    clipped,
    flow_layout,
    indented,
    joined,
    meter,
    padded,
    space,
    width_of,
)
from fatum_tui.tui.drawing.sheet import meter_style

_GAP = 2
_LONGEST_METER, _SHORTEST_METER = 20, 5
_LEAST_NAME = 12
# Beside an enemy, the bare word would read as the enemy's miss.
_MISSED = f"{messages.MISSED} by you"
_MARK_BESIDE_STATS = 4


class _Row(NamedTuple):
    name: Line
    health: tuple[int, int] | None
    state: Line
    mark: Line
    lost: int = 0
    stats: Sequence[Line] = ()


def table(
    fight: FightView, report: Round | None, target: int | None, width: int, terse: bool = False
) -> tuple[list[list[Line]], list[Line]]:
    """The lines of each opponent, and the character's.

    Stats that do not fit beside a name go under it, or if `terse`, under the target's alone. No column is measured by
    what a round can change, so that the bars keep their length and their place.
    """
    marks = {mark.position: mark for mark in report.marks} if report else {}
    rows = [_opponent(enemy, marks.get(enemy.position), enemy.position == target) for enemy in fight.enemies]
    rows.append(_you(fight, report.your_mark if report else 0))

    most = max(1, *(row.health[1] for row in rows if row.health))
    figures = width_of(_out_of(most, most))
    room, name = width - figures - 2 * _GAP - 1, max(width_of(row.name) for row in rows)
    stats = max(sum(cell_len(stat) + 2 + _GAP for stat, _ in enemy.stats) for enemy in fight.enemies)
    tail = max(len(_MISSED), _MARK_BESIDE_STATS + stats)
    if room - name - tail < min(most, _LONGEST_METER // 2):
        tail = len(_MISSED) if room - name - len(_MISSED) >= _SHORTEST_METER else len(messages.MISSED)
    name = min(name, max(room - tail - _SHORTEST_METER, _LEAST_NAME))
    cells = max(min(room - name - tail, _LONGEST_METER, most), 0)

    drawn: list[list[Line]] = []
    for position, row in enumerate(rows, 1):
        middle, mark = row.state, row.mark
        if row.health and cells > 1:
            style = meter_style(*row.health) if row is rows[-1] else "meter-foe"
            # Where they fit, a cell is a point, so that the stronger fighter has the longer bar.
            bar = meter(*row.health, min(row.health[1], cells), style, row.lost)
            middle = [*padded(bar, cells), space(1), *padded(row.state, figures)]
        line = [*padded(row.name, name), space(_GAP), *middle, space(_GAP * bool(middle))]
        beside = joined(row.stats, space(_GAP))
        short = [TextSegment(segment.text.replace(_MISSED, messages.MISSED), segment.style) for segment in mark]
        room_beside = width - width_of(line) - _GAP - width_of(beside)
        if width_of([*line, *mark]) > width or (beside and width_of(short) <= room_beside < width_of(mark)):
            mark = short
        line = [*clipped([*line, *mark], width)]
        if (gap := width - width_of(line) - width_of(beside)) >= _GAP or not beside:
            drawn.append([[*line, space(gap), *beside]])
        else:
            under = row.stats if not terse or target in (None, position) else ()
            drawn.append([line, *indented(flow_layout(under, width - 4, _GAP), 4)])
    return drawn[:-1], drawn[-1]


def _opponent(enemy: Opponent, mark: EnemyMark | None, aimed_at: bool) -> _Row:
    style = "quiet strike" if enemy.down else "bold" if aimed_at else ""
    name = [TextSegment("► " if aimed_at else "  ", "trim"), TextSegment(enemy.name, style)]
    health = None if enemy.health is None or enemy.maximum is None else (enemy.health, enemy.maximum)
    state: Line = BLANK
    if condition := messages.condition(enemy):
        state = [TextSegment(condition, "quiet" if enemy.down else "bad" if enemy.condition == "bad shape" else "")]
    elif health:
        state = _out_of(*health)
    marked = [TextSegment(SIGNS.change(mark.amount), "accent bold")] if mark and mark.amount else []
    missed = [TextSegment(_MISSED, "quiet italic")] if mark and mark.missed else []
    stats = [[TextSegment(f"{stat} ", "quiet"), TextSegment(SIGNS.number(value))] for stat, value in enemy.stats]
    stats *= not enemy.down
    return _Row(name, health, state, joined([missed, marked], space(1)), max(-mark.amount, 0) if mark else 0, stats)


def _you(fight: FightView, mark: int) -> _Row:
    health = (fight.you.value or 0, fight.you.maximum or 0)
    marked = [TextSegment(SIGNS.change(mark), "bad bold" if mark < 0 else "good bold")] if mark else []
    name = [TextSegment("You", "heading"), TextSegment(f" · {fight.you.name}", "quiet")]
    return _Row(name, health, _out_of(*health), marked, max(-mark, 0))


def _out_of(value: int, maximum: int) -> Line:
    return [TextSegment(str(value).rjust(len(str(maximum))), "bold"), TextSegment(f" / {maximum}", "quiet")]
