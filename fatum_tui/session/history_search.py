"""Finds the turns of a run by the words that they showed."""

import re
from collections.abc import Iterable
from itertools import islice

from fatum_tui.session.session import Turn
from fatum_tui.text import history, results


class HistorySearch:
    """Searches the turns that have been read, as often as the player types.

    The `latest` are read at once. The `earlier` may be slow to work out, so they wait for `read_earlier`.
    """

    def __init__(self, latest: Iterable[Turn], earlier: Iterable[Turn] = ()) -> None:
        self._latest = list(map(_with_text, latest))
        self._earlier: list[tuple[Turn, str]] = []
        self._unread = iter(earlier)

    def read_earlier(self, most: int) -> bool:
        """Read up to so many more turns, and tell whether there were any."""
        batch = list(map(_with_text, islice(self._unread, most)))
        self._earlier += batch
        return bool(batch)

    def find(self, typed: str) -> list[Turn]:
        """List the turns that have every word typed, whatever its case, oldest first."""
        found = self._earlier + self._latest
        for word in search_words(typed):
            found = [each for each in found if word in each[1]]
        return [turn for turn, _text in found]


def _with_text(turn: Turn) -> tuple[Turn, str]:
    return turn, " ".join(passages(turn)).casefold()


def search_words(typed: str) -> list[str]:
    return typed.casefold().split()


def matching_letters(text: str, typed: str) -> set[int]:
    """Give the index of each letter of `text` that is part of a word typed."""
    folded = text.casefold()
    found = [
        range(match.start(), match.start() + len(word))
        for word in search_words(typed)
        for match in re.finditer(f"(?={re.escape(word)})", folded)
    ]
    # Folding makes some letters longer: ß becomes ss.
    origins = [index for index, letter in enumerate(text) for _ in letter.casefold()] if found else []
    return {origins[at] for span in found for at in span}


def passages(turn: Turn) -> list[str]:
    """List all that a turn showed, in words."""
    shown = [history.turn_heading(turn.number, turn.label), *results.describe_result(turn.result, "full"), turn.title]
    shown += map(str, turn.text)
    return [*shown, turn.ending.title, *map(str, turn.ending.text)] if turn.ending else shown
