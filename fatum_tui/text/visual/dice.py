"""Chooses the dice that are drawn, and the words that go with them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fatum_tui.engine.results import Blow, Change, Event, Handful, Result, Roll, Wound, handfuls
from fatum_tui.text import forecast, messages
from fatum_tui.text.joining import comma_list
from fatum_tui.text.notation import SIGNS
from fatum_tui.text.opening import opening_gains
from fatum_tui.text.results import names_enemy
from fatum_tui.text.rolls import names
from fatum_tui.text.visual import fights as fight_labels
from fatum_tui.text.visual import rolls as labels

_PIPS = 6


class Tile(NamedTuple):
    """One face of a die from `handful`. Its `kind` is "yours", "theirs", or "spent" if it does not count."""

    handful: Handful
    face: int
    kind: str = "yours"


class FirstRoll(NamedTuple):
    """The dice that are shown rolling, and what they are rolled for."""

    name: str
    formula: str
    yours: list[Handful]
    theirs: list[Handful]
    is_test: bool = False


def tiles_of(handfuls: Iterable[Handful], kind: str = "yours") -> list[Tile]:
    """List the dice as they fell, with a further tile each time that one exploded."""
    return [
        Tile(handful, face, kind if die.counts else "spent")
        for handful in handfuls
        for die in handful.dice
        for face in die.rolls
    ]


def faces_of(handful: Handful) -> Sequence[int]:
    return handful.faces or range(1, handful.sides + 1)


def has_pips(handful: Handful) -> bool:
    return handful.sides == _PIPS and not handful.faces


def named_in_formula(roll: Roll) -> bool:
    """Tell whether a test is named for a number in its own formula."""
    return roll.total is not None and roll.name in names(roll.total)


def further_formulas(roll: Roll) -> list[str]:
    """Write the formulas of the dice that a test rolled on the side, and then of any against it."""
    formulas = [labels.side_dice().format(dice=SIGNS.formula(handful)) for handful in roll.aside]
    if roll.difficulty is not None and handfuls(roll.difficulty):
        formulas.append(labels.opposing_dice().format(dice=SIGNS.formula_with_values(roll.difficulty)))
    return formulas


def actor_name(blow: Blow) -> str:
    if blow.by == "enemy":
        return blow.enemy
    return fight_labels.you() if blow.by == "you" else fight_labels.meanwhile()


def names_actor(opening: Event | None, blow: Blow) -> bool:
    """Tell whether the author's opening words already name the one who acts."""
    if isinstance(opening, Roll):
        verdict_comes_first = not opening.name and opening.total is None
        return blow.by == "you" and verdict_comes_first and opening.verdict.startswith(actor_name(blow))
    return names_enemy(opening, blow.enemy)


def first_roll(result: Result) -> FirstRoll | None:
    """Pick the dice to animate, if any.

    Only an action's first are shown: that there are later ones, such as damage, would give the verdict away.
    """
    blows = result.round.blows if result.round else ()
    events = [event for blow in blows for event in blow.events]
    events += result.events
    if starts := [gain for gain in opening_gains(result) if gain.working]:
        dice = [handful for start in starts for handful in handfuls(start.working)]
        return _with_dice(FirstRoll(labels.starting_numbers(), comma_list(start.name for start in starts), dice, []))
    for event in events:
        if isinstance(event, Roll):
            return _with_dice(_of_test(event, result.action))
        if isinstance(event, Change | Wound) and event.working and result.action:
            dice = handfuls(event.working)
            return _with_dice(FirstRoll(result.action, " + ".join(map(SIGNS.dice_term, dice)), dice, []))
    return None


def _of_test(roll: Roll, action: str) -> FirstRoll:
    if roll.total is None:
        return FirstRoll(action, "", [], [])
    dice = [*handfuls(roll.total), *roll.aside]
    name = action if named_in_formula(roll) else roll.name
    formula, theirs = SIGNS.formula_with_values(roll.total), handfuls(roll.difficulty)
    if roll.difficulty is not None and theirs:
        formula = forecast.against(formula, SIGNS.formula_with_values(roll.difficulty))
    elif roll.difficulty is not None:
        formula = forecast.held_to(formula, messages.against(roll, SIGNS))
    return FirstRoll(name or action or roll.name, formula, dice, theirs, is_test=True)


def _with_dice(roll: FirstRoll) -> FirstRoll | None:
    return roll if any(handful.dice for handful in (*roll.yours, *roll.theirs)) else None
