"""The labels of a fight's table and of a round's report, and which report goes with the table."""

from fatum_tui.engine.results import EnemyMark, Round
from fatum_tui.engine.view import Opponent, View
from fatum_tui.text.results import miss_kind
from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext


def shown_round(view: View) -> Round | None:
    """Give the last round's report, if it belongs to the fight on the screen."""
    return view.result.round if view.fight and not view.result.fight_ended else None


def mark_of(enemy: Opponent, report: Round | None) -> EnemyMark | None:
    """Find what a round did to an enemy."""
    return next((mark for mark in report.marks if mark.position == enemy.position), None) if report else None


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


def miss_label(report: Round, mark: EnemyMark, short: bool = False) -> str:
    """Say how an attack failed to harm its target. Empty if it did not fail."""
    kind = miss_kind(report, mark)
    if kind == "missed":
        return mark.missed_label or (missed() if short else missed_by_you())
    return _no_harm() if kind == "harmless" else ""


def missed_by_you() -> str:
    """Mark an enemy that was missed. The bare word would read as the enemy's miss."""
    # Translators: about 14 cells.
    return _("Missed by you")


def missed() -> str:
    """Mark an enemy that was missed, where there is no room to say by whom."""
    # Translators: about 8 cells.
    return _("Missed")


def _no_harm() -> str:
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
