"""Roll four Fate dice, and name the total by a ladder."""

from collections.abc import Iterable
from dataclasses import dataclass

from fatum_tui.model.terms import FATE_FACES
from fatum_tui.probability.dice_source import MOST_SEED
from fatum_tui.probability.ladder import FATE_DICE, LADDER, MODIFIERS, NoRung, Rung, rung_name
from fatum_tui.probability.source import standalone_dice


class ValidationError(ValueError):
    """An argument cannot be used."""

    code = "VALIDATION_ERROR"


class SchemaError(LookupError):
    """No rung of the ladder covers the total."""

    code = "NO_TABLE_MATCH"


@dataclass(frozen=True, kw_only=True)
class Roll:
    """A Fate roll: `result` names the rung, `total` is the dice plus the modifier, and `rolls` has the four dice."""

    result: str
    total: int
    rolls: tuple[int, ...]


def roll(modifier: int = 0, *, seed: int | None = None, ladder: Iterable[Rung] = LADDER) -> Roll:
    """Roll four Fate dice. A seed always gives the same ones. The first rung that covers the total names it."""
    if isinstance(modifier, bool) or modifier not in MODIFIERS:
        raise ValidationError(f"the modifier must be a whole number from {MODIFIERS[0]} to {MODIFIERS[-1]}.")
    if seed is not None and (type(seed) is not int or not 0 <= seed <= MOST_SEED):
        raise ValidationError(f"the seed must be a whole number from 0 to {MOST_SEED}.")
    dice = standalone_dice(seed)
    rolls = tuple(dice.face(FATE_FACES) for _ in range(FATE_DICE))
    # A modifier such as 2.0 is accepted, and the total must still be an int.
    total = sum(rolls) + MODIFIERS[MODIFIERS.index(modifier)]
    return Roll(result=_name(total, ladder), total=total, rolls=rolls)


def _name(total: int, ladder: Iterable[Rung]) -> str:
    try:
        return rung_name(total, ladder)
    except (TypeError, ValueError):
        raise ValidationError('a ladder is a list of rungs, each like Rung("good", 3, 4).') from None
    except NoRung:
        raise SchemaError(
            f"no rung of the ladder covers the total {total}. Give an outer rung None for a limit."
        ) from None
