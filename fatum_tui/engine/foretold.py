"""Set what a move rolled beside the chance that the player was shown before it."""

from fractions import Fraction
from typing import NamedTuple

from fatum_tui.engine.forecast import Forecaster
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.results import Result, Roll
from fatum_tui.engine.view import Forecast


class ForetoldRoll(NamedTuple):
    """The chance of passing that was foretold, and whether the test was then passed."""

    chance: Fraction
    passed: bool


def foretold(before: Playthrough, after: Playthrough) -> ForetoldRoll | None:
    """Return the roll of the move from `before` to `after`, or None if no chance of passing was foretold for it."""
    forecast, roll = forecast_for_move(before, after), own_roll(after.result)
    if forecast is None or forecast.chance is None or roll is None:
        return None
    if roll.succeeded is not None:
        return ForetoldRoll(forecast.chance, roll.succeeded)
    return ForetoldRoll(forecast.chance, any(each.passes and each.name == roll.verdict for each in forecast.outcomes))


def forecast_for_move(before: Playthrough, after: Playthrough) -> Forecast | None:
    """Return the forecast that the action played had in `before`. It builds neither view."""
    move = after.move
    target = None if move.target is None else move.target - 1
    for offer in before.offers if move.kind == "do" else ():
        if (offer.action.id, offer.target) == (move.action, target):
            return Forecaster(before.adventure, before.state).forecast(offer)
    return None


def own_roll(result: Result) -> Roll | None:
    """Return the first test of the player's own action, which is the one that a forecast is about."""
    blows = result.round.blows if result.round else ()
    events = (*(event for blow in blows if blow.by == "you" for event in blow.events), *result.events)
    return next((event for event in events if isinstance(event, Roll)), None)
