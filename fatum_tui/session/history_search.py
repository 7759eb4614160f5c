"""Finds the turns of a run by the words that they showed."""

from collections.abc import Iterable

from fatum_tui.session.session import Turn
from fatum_tui.text import history, results


class HistorySearch:
    """Searches a list of turns, as often as the player types."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self._texts = [(turn, " ".join(passages(turn)).casefold()) for turn in turns]

    def find(self, typed: str) -> list[Turn]:
        """List the turns that have every word typed, whatever its case, oldest first."""
        wanted = typed.casefold().split()
        return [turn for turn, text in self._texts if all(word in text for word in wanted)]


def passages(turn: Turn) -> list[str]:
    """List all that a turn showed, in words."""
    shown = [history.turn_heading(turn.number, turn.label), *results.describe_result(turn.result, "full"), turn.title]
    shown += map(str, turn.text)
    return [*shown, turn.ending.title, *map(str, turn.ending.text)] if turn.ending else shown
