"""The labels of a fight's table and of a round's report."""

from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext


def opponents() -> str:
    return _("Opponents")


def round_number(number: int) -> str:
    return _("Round {number}", number=number)


def others(count: int) -> str:
    """Count the opponents that a crowded table leaves out."""
    return ngettext("and {count} more", "and {count} more", count)


def last_round() -> str:
    return _("Last round")


def your_action() -> str:
    return _("Your action")


def you() -> str:
    """Name the player's character as the one who acts."""
    return _("You")


def meanwhile() -> str:
    """Introduce what statuses did in a round."""
    return _("Meanwhile")


def your_health() -> Template:
    return Template("{you} · {resource}")


def missed_by_you() -> str:
    """Mark an enemy that was missed. The bare word would read as the enemy's miss."""
    # Translators: about 14 cells.
    return _("Missed by you")


def missed() -> str:
    """Mark an enemy that was missed, where there is no room to say by whom."""
    # Translators: about 8 cells.
    return _("Missed")


def no_harm() -> str:
    """Mark an enemy on whom a blow landed and did nothing."""
    return _("No harm")


def empty_round() -> str:
    return _("Nothing comes of it.")


def wound() -> Template:
    return Template("{enemy} {amount}")


def downing_wound() -> Template:
    return Template("{wound} {down}")


def aimed_at(enemy: str) -> str:
    return f"→\xa0{enemy}"
