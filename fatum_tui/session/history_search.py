"""Finds the turns of a run by the words that they showed."""

import re
from collections.abc import Iterable

from fatum_tui.session.session import Turn
from fatum_tui.text import history, results


class HistorySearch:
    """Searches a list of turns, as often as the player types."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self._texts = [(turn, " ".join(passages(turn)).casefold()) for turn in turns]

    def find(self, typed: str) -> list[Turn]:
        """List the turns that have every word typed, whatever its case, oldest first."""
        wanted = search_words(typed)
        return [turn for turn, text in self._texts if all(word in text for word in wanted)]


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
