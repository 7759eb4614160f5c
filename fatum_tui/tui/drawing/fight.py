"""Draws the table of a fight: a line for each opponent, and one for the character."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from fatum_tui.engine.results import Round
from fatum_tui.engine.view import FightView, Opponent
from fatum_tui.text import messages
from fatum_tui.text.direction import has_right_to_left
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.visual import fights as labels
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    clipped,
    filled,
    flow_layout,
    heading,
    indented,
    joined,
    meter,
    optional,
    padded,
    plain,
    space,
    width_of,
    wrapped,
)
from fatum_tui.tui.drawing.sheet import meter_style

_GAP = 2
_LONGEST_METER, _SHORTEST_METER = 20, 5
_LEAST_NAME = 12
# Cells kept for a change of health, such as "−12", between the health and the stats.
_MARK_BESIDE_STATS = 4
_STATS_INDENT = 4


class FighterRow(NamedTuple):
    """One fighter's cells. `mark` is what the last round did to it, and `short_mark` the same in less room."""

    name: Line
    health: tuple[int, int] | None
    state: Line
    mark: Line
    short_mark: Line
    lost: int
    is_you: bool = False
    stats: Sequence[Line] = ()
    intent: str = ""


class _ColumnWidths(NamedTuple):
    name: int
    bar: int
    health: int


def table(
    fight: FightView, report: Round | None, target: int | None, width: int, terse: bool = False
) -> tuple[list[list[Line]], list[Line]]:
    """Draw the lines of each opponent, ending with its intent, and the character's.

    Stats that do not fit beside a name go under it, or if `terse`, under the target's alone.
    """
    rows = fighter_rows(fight, report, target)
    columns = _column_widths(fight, rows, width)
    drawn = [
        _row_lines(row, columns, width, stats_may_wrap=not terse or target in (None, position))
        + indented(intent_lines(row, width - _STATS_INDENT), _STATS_INDENT)
        for position, row in enumerate(rows, 1)
    ]
    return drawn[:-1], drawn[-1]


def fighter_rows(fight: FightView, report: Round | None, target: int | None) -> list[FighterRow]:
    """Give the cells of each opponent, and last the character's."""
    rows = [_opponent(enemy, report, enemy.position == target) for enemy in fight.enemies]
    rows.append(_you(fight, report.your_mark if report else 0))
    return [_for_right_to_left(row) if has_right_to_left(plain(row.name)) else row for row in rows]


def intent_lines(row: FighterRow, width: int) -> list[Line]:
    return wrapped(row.intent, width, "italic") if row.intent else []


def _for_right_to_left(row: FighterRow) -> FighterRow:
    """Lead with the book's own word, which sets the row's direction, and keep "4/7" from being shown as "7 / 4"."""
    name = [segment for segment in row.name if has_right_to_left(segment.text)] if row.is_you else row.name
    if row.health is None or row.state != _out_of(*row.health):
        return row._replace(name=name)
    value, maximum = row.health
    return row._replace(name=name, state=[TextSegment(str(value), "bold"), TextSegment(f"/{maximum}", "quiet")])


def table_heading(fight: FightView, width: int) -> Line:
    round_number = [TextSegment(labels.round_number(fight.round), "quiet")]
    return heading(fight.opponents_label or labels.opponents(), width, round_number)


def _column_widths(fight: FightView, rows: Sequence[FighterRow], width: int) -> _ColumnWidths:
    """Measure the columns by what no round can change, so that the bars keep their length and their place."""
    most_health = max(1, *(row.health[1] for row in rows if row.health))
    health = width_of(_out_of(most_health, most_health))
    room = width - health - 2 * _GAP - 1
    name = max(width_of(row.name) for row in rows)
    stats = max(sum(cell_len(stat) + 2 + _GAP for stat, _ in enemy.stats) for enemy in fight.enemies)
    long_mark = cell_len(labels.missed_by_you())
    after_health = max(long_mark, _MARK_BESIDE_STATS + stats)
    if room - name - after_health < min(most_health, _LONGEST_METER // 2):
        long_mark_fits = room - name - long_mark >= _SHORTEST_METER
        after_health = long_mark if long_mark_fits else cell_len(labels.missed())
    name = min(name, max(room - after_health - _SHORTEST_METER, _LEAST_NAME))
    bar = max(min(room - name - after_health, _LONGEST_METER, most_health), 0)
    return _ColumnWidths(name, bar, health)


def _row_lines(row: FighterRow, columns: _ColumnWidths, width: int, stats_may_wrap: bool) -> list[Line]:
    """Draw one fighter: the name, the health, the last round's mark and the stats."""
    start = [*padded(row.name, columns.name), space(_GAP)]
    if health := _health(row, columns):
        start += [*health, space(_GAP)]
    stats = joined(row.stats, space(_GAP))
    room = width - width_of(start)
    room_beside_stats = room - _GAP - width_of(stats)
    only_short_fits_beside_stats = width_of(row.short_mark) <= room_beside_stats < width_of(row.mark)
    use_short = width_of(row.mark) > room or (stats and only_short_fits_beside_stats)
    line = clipped([*start, *(row.short_mark if use_short else row.mark)], width)
    gap = width - width_of(line) - width_of(stats)
    if gap >= _GAP or not stats:
        return [[*line, space(gap), *stats]]
    if not stats_may_wrap:
        return [line]
    return [line, *indented(flow_layout(row.stats, width - _STATS_INDENT, _GAP), _STATS_INDENT)]


def bar_style(row: FighterRow, value: int, maximum: int) -> str:
    return meter_style(value, maximum) if row.is_you else "meter-foe"


def _health(row: FighterRow, columns: _ColumnWidths) -> Line:
    """Draw a fighter's state, after a bar if its health is shown and there is room."""
    if row.health is None or columns.bar <= 1:
        return row.state
    value, maximum = row.health
    style = bar_style(row, value, maximum)
    # Where they fit, a cell is a point, so that the stronger fighter has the longer bar.
    bar = meter(value, maximum, min(maximum, columns.bar), style, row.lost)
    return [*padded(bar, columns.bar), space(1), *padded(row.state, columns.health)]


def _opponent(enemy: Opponent, report: Round | None, is_target: bool) -> FighterRow:
    mark = labels.mark_of(enemy, report)
    style = "bold" if is_target else ""
    pointer = TextSegment("► " if is_target else "  ", "trim")
    name = [pointer, TextSegment(enemy.name, "quiet strike" if enemy.down else style)]
    health = None if enemy.health is None or enemy.maximum is None else (enemy.health, enemy.maximum)
    amount = mark.amount if mark else 0
    change: Line = [TextSegment(SIGNS.change(amount), "accent bold")] if amount else BLANK
    long_mark = short_mark = change
    if report and mark:
        long_mark = joined([optional(labels.miss_label(report, mark), "quiet italic"), change], space(1))
        short_mark = joined([optional(labels.miss_label(report, mark, short=True), "quiet italic"), change], space(1))
    stats = () if enemy.down else [_stat(*stat) for stat in enemy.stats]
    state, lost = _state(enemy, health), max(-amount, 0)
    return FighterRow(name, health, state, long_mark, short_mark, lost, stats=stats, intent=enemy.intent)


def _state(enemy: Opponent, health: tuple[int, int] | None) -> Line:
    """Draw an enemy's condition in words, or else its health in figures, if it shows either."""
    if condition := messages.condition(enemy):
        style = "bad" if enemy.condition == "bad shape" else ""
        return [TextSegment(condition, "quiet" if enemy.down else style)]
    return _out_of(*health) if health else BLANK


def _stat(name: str, value: int) -> Line:
    return [TextSegment(f"{name} ", "quiet"), TextSegment(SIGNS.number(value))]


def _you(fight: FightView, amount: int) -> FighterRow:
    health = (fight.you.value or 0, fight.you.maximum or 0)
    mark: Line = BLANK
    if amount:
        mark = [TextSegment(SIGNS.change(amount), "bad bold" if amount < 0 else "good bold")]
    you, resource = (
        [TextSegment(labels.you(), "heading")],
        [TextSegment(fight.you.counted_name or fight.you.name, "quiet")],
    )
    name = filled(labels.your_health(), "quiet", you=you, resource=resource)
    return FighterRow(name, health, _out_of(*health), mark, mark, lost=max(-amount, 0), is_you=True)


def _out_of(value: int, maximum: int) -> Line:
    return [TextSegment(str(value).rjust(len(str(maximum))), "bold"), TextSegment(f" / {maximum}", "quiet")]
