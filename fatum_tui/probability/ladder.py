"""Fate's ladder of named totals, and the limits of a Fate roll."""

from collections.abc import Iterable
from typing import NamedTuple

FATE_DICE = 4
MODIFIERS = range(-2, 6)


class NoRung(Exception):
    """Raised when a ladder has a gap where the total falls."""


class Rung(NamedTuple):
    """A name for the totals from `low` to `high`, both included. None is no limit."""

    name: str
    low: int | None
    high: int | None


LADDER = (
    Rung("legendary", 8, None),
    Rung("epic", 7, 7),
    Rung("fantastic", 6, 6),
    Rung("superb", 5, 5),
    Rung("great", 4, 4),
    Rung("good", 3, 3),
    Rung("fair", 2, 2),
    Rung("average", 1, 1),
    Rung("mediocre", 0, 0),
    Rung("poor", -1, -1),
    Rung("terrible", None, -2),
)


def rung_name(total: int, ladder: Iterable[Rung] = LADDER) -> str:
    """Return the name of the first rung that covers the total, or raise `NoRung`."""
    covering = [name for name, low, high in ladder if (low is None or low <= total) and (high is None or total <= high)]
    if not covering:
        raise NoRung
    return covering[0]
