"""The words round drawn dice, and round the changes that an action made."""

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


def limited_working() -> Template:
    """Show the dice behind a change that a bound cut short."""
    return Template("({formula}: {dice}, limited to {limit})")
