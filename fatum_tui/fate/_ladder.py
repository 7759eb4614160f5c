"""Fate's ladder, and rolling on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import SystemRandom
from typing import NamedTuple

from fatum_tui.engine.dice_source import MOST_SEED, SeededDice
from fatum_tui.model.terms import FATE_FACES

DICE = 4
MODIFIERS = range(-2, 6)


class ValidationError(ValueError):
    """An argument cannot be used."""

    code = "VALIDATION_ERROR"


class SchemaError(LookupError):
    """No rung of the ladder covers the total."""

    code = "NO_TABLE_MATCH"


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


@dataclass(frozen=True, kw_only=True)
class Roll:
    """`result` is the name of the rung, `total` the dice plus the modifier, and `rolls` the four dice."""

    result: str
    total: int
    rolls: tuple[int, ...]


def roll(modifier: int = 0, *, seed: int | None = None, ladder: Iterable[Rung] = LADDER) -> Roll:
    """Roll four Fate dice. A seed always gives the same ones. The first rung that covers the total names it."""
    if isinstance(modifier, bool) or modifier not in MODIFIERS:
        raise ValidationError(f"the modifier must be a whole number from {MODIFIERS[0]} to {MODIFIERS[-1]}.")
    if seed is not None and (type(seed) is not int or not 0 <= seed <= MOST_SEED):
        raise ValidationError(f"the seed must be a whole number from 0 to {MOST_SEED}.")
    dice = stream(seed)
    rolls = tuple(dice.face(FATE_FACES) for _ in range(DICE))
    total = sum(rolls) + MODIFIERS[MODIFIERS.index(modifier)]
    return Roll(result=rung(total, ladder), total=total, rolls=rolls)


def stream(seed: int | None) -> SeededDice:
    """The dice of a roll that is no part of an adventure."""
    return SeededDice(SystemRandom().randint(0, MOST_SEED) if seed is None else seed, "", "roll", 0)


def rung(total: int, ladder: Iterable[Rung] = LADDER) -> str:
    try:
        covering = [
            name for name, low, high in ladder if (low is None or low <= total) and (high is None or total <= high)
        ]
    except (TypeError, ValueError):
        raise ValidationError('a ladder is a list of rungs, each like Rung("good", 3, 4).') from None
    if not covering:
        raise SchemaError(f"no rung of the ladder covers the total {total}. Give an outer rung None for a limit.")
    return covering[0]
