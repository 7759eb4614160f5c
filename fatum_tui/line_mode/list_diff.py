"""How a long list of actions differs from the one just heard."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fatum_tui.text.messages import sentence

SAME = "Same actions."
_SHIFTED = "Numbers have shifted"
_MOST_SHIFTS = 2


class ListedAction(NamedTuple):
    """`id` follows an action from list to list. It has changed if its `whole` wording has."""

    id: str | None
    label: str
    whole: str


def differences(before: Sequence[ListedAction], after: Sequence[ListedAction], lines: Sequence[str]) -> list[str]:
    """What is gone, new, changed or renumbered; or all the `lines` of `after`, if they are as quick to hear."""
    earlier = {row.id: (number, row) for number, row in enumerate(before, 1)}
    staying = {row.id for row in after}
    gone = [row.label.removesuffix(".") for row in before if row.id not in staying]
    said = [sentence(f"Gone: {'; '.join(gone)}")] if gone else []
    moves = []
    for number, (row, line) in enumerate(zip(after, lines, strict=True), 1):
        if row.id not in earlier:
            said.append(sentence(f"New: {line}"))
            continue
        was, old = earlier[row.id]
        if old.whole != row.whole:
            said.append(sentence(f"Changed: {line}"))
        if was != number:
            moves.append((was, number))
    shifts = _shifts(moves)
    said.append(f"{_SHIFTED}: {', and '.join(shifts)}." if shifts else "The rest are the same.")
    if len(shifts) <= _MOST_SHIFTS and _words(said) < _words(lines):
        return said
    return [f"{_SHIFTED}.", *lines] if shifts else list(lines)


def _shifts(moves: Sequence[tuple[int, int]]) -> list[str]:
    """Such as "3 to 8 are now 2 to 7", for each run of neighbours that moved together."""
    said = []
    for _, together in groupby(enumerate(moves), key=lambda each: (each[1][0] - each[0], each[1][1] - each[0])):
        was, now = zip(*(move for _, move in together), strict=True)
        said.append(f"{_span(was)} {'is' if len(was) == 1 else 'are'} now {_span(now)}")
    return said


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 2 else " and ".join(map(str, numbers))


def _words(lines: Sequence[str]) -> int:
    return sum(len(line.split()) for line in lines)
