"""Says how a long list of actions differs from the one just heard."""

from collections.abc import Sequence
from typing import NamedTuple

from fatum_tui.text import actions as words

_MOST_SHIFTS = 2


class ListedAction(NamedTuple):
    """An entry of a list. `id` follows it from list to list, and it has changed if its `whole` wording has."""

    number: int
    id: str | None
    label: str
    whole: str


def differences(before: Sequence[ListedAction], after: Sequence[ListedAction], lines: Sequence[str]) -> list[str]:
    """Say what is gone, new, changed or renumbered; or all the `lines` of `after`, if they are as quick to hear."""
    earlier = {row.id: row for row in before}
    staying = {row.id for row in after}
    gone = [row.label for row in before if row.id not in staying]
    said = [words.gone(gone)] if gone else []
    moves = []
    for row, line in zip(after, lines, strict=True):
        if row.id not in earlier:
            said.append(words.new(line))
            continue
        old_row = earlier[row.id]
        if old_row.whole != row.whole:
            said.append(words.changed(line))
        if old_row.number != row.number:
            moves.append((old_row.number, row.number))
    shifts = _shifts(moves)
    said.append(words.numbers_shifted_by(shifts) if shifts else words.rest_unchanged())
    if len(shifts) <= _MOST_SHIFTS and _word_count(said) < _word_count(lines):
        return said
    return [words.numbers_shifted(), *lines] if shifts else list(lines)


def _shifts(moves: Sequence[tuple[int, int]]) -> list[tuple[list[int], list[int]]]:
    """Group neighbours that moved together, as their old numbers and their new ones."""
    shifts: list[tuple[list[int], list[int]]] = []
    previous = None
    for old, new in moves:
        if previous != (old - 1, new - 1):
            shifts.append(([], []))
        old_numbers, new_numbers = shifts[-1]
        old_numbers.append(old)
        new_numbers.append(new)
        previous = (old, new)
    return shifts


def _word_count(lines: Sequence[str]) -> int:
    return sum(len(line.split()) for line in lines)
