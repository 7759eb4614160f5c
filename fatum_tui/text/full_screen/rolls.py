"""The words round drawn dice, and round the changes that an action made."""

from fatum_tui.engine.results import Change
from fatum_tui.text.template import Template


def starting_numbers() -> str:
    return "Starting numbers"


def versus() -> str:
    """Part two rows of opposing dice."""
    return "vs"


def opposing_dice() -> Template:
    return Template("vs {dice}")


def side_dice() -> Template:
    return Template("also {dice}")


def total() -> Template:
    return Template("Total {number}")


def with_more_dice(formula: str, count: int) -> str:
    """Caption dice of which `count` do not fit on the screen."""
    return f"{formula}  (and {count} more dice)"


def working() -> Template:
    """Show the dice behind a change."""
    return Template("({formula}: {dice})")


def gained_or_lost(change: Change) -> Template:
    """Say that a status, an ability or a trait has come or gone."""
    gained = change.amount > 0
    if change.kind == "status":
        return Template("Now {name}" if gained else "No longer {name}")
    if change.kind == "ability":
        return Template("New ability: {name}" if gained else "Lost ability: {name}")
    return Template("New trait: {name}" if gained else "Lost trait: {name}")
