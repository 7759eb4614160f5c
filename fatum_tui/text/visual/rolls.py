"""The words round drawn dice, and round the changes that an action made."""

from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext


def starting_numbers() -> str:
    return _("Starting numbers")


def versus() -> str:
    """Part two rows of opposing dice."""
    # Translators: two or three letters.
    return _("vs")


def opposing_dice() -> Template:
    return Template(_("vs {dice}"))


def side_dice() -> Template:
    return Template(_("also {dice}"))


def total() -> Template:
    return Template(_("Total {number}"))


def with_more_dice(formula: str, count: int) -> str:
    """Caption dice of which `count` do not fit on the screen."""
    return ngettext("{formula}  (and {count} more dice)", "{formula}  (and {count} more dice)", count, formula=formula)


def working() -> Template:
    """Show the dice behind a change."""
    return Template("({formula}: {dice})")


def limited_working() -> Template:
    """Show the dice behind a change that a bound cut short."""
    return Template(_("({formula}: {dice}, limited to {limit})"))
