"""Draws the turns before the one on the screen, dimmed, for the room above it."""

from collections import deque

from fatum_tui.session import Session, Turn
from fatum_tui.text import opening
from fatum_tui.tui.drawing import results
from fatum_tui.tui.drawing.lines import Line, TextSegment, hanging, prose, spaced, styled, wrapped

_MOST_TURNS = 16


def action_lines(label: str, width: int) -> list[Line]:
    """Draw the action that the player chose, to stand over its result."""
    return hanging([TextSegment("› ", "heading")], wrapped(label, width - 2, "heading")) if label else []


class Backlog:
    """Keeps the latest turns as drawn, so that a move costs one turn's reading and drawing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._turns: deque[Turn] = deque(maxlen=_MOST_TURNS)
        self._drawn: dict[tuple[int, int], list[Line]] = {}
        self._changes = 1

    def expire(self, replaced: bool) -> None:
        """Note that the session has changed, perhaps so that its past is `replaced`."""
        self._changes += 1
        if replaced or self._changes > 1:
            self._turns.clear()

    def catch_up(self) -> None:
        """Read the turns that the session has played since the last call."""
        if not self._changes:
            return
        self._changes = 0
        latest = self._session.history(last=1) if self._turns else []
        if latest and latest[0].number == self._turns[-1].number + 1:
            self._turns += latest
            self._drawn = {key: lines for key, lines in self._drawn.items() if key[0] >= self._turns[0].number}
        else:
            self._turns.clear()
            self._turns += self._session.history(last=_MOST_TURNS)
            self._drawn.clear()

    def last_lines(self, rows: int, width: int) -> list[Line]:
        """Give at most `rows` lines, which end with the turn before the latest."""
        lines: list[Line] = []
        for turn in reversed(list(self._turns)[:-1]):
            if len(lines) >= rows:
                break
            if (turn.number, width) not in self._drawn:
                self._drawn[turn.number, width] = [styled(line, "quiet") for line in _turn_lines(turn, width)]
            lines = spaced([self._drawn[turn.number, width], lines])
        return lines[max(len(lines) - rows, 0) :]


def _turn_lines(turn: Turn, width: int) -> list[Line]:
    result = opening.without_opening_gains(turn.result)
    told = action_lines(turn.label, width)
    if result.round:
        told += results.round_lines(result.round, width, terse=True)
    told += results.result_lines(result, width, tiles=False, close=True)
    if not result.arrived:
        return told
    return spaced([told, wrapped(turn.title, width, "title"), prose(turn.text, width)])
