"""The labels of the character sheet."""

from fatum_tui.engine.view import SheetEntry
from fatum_tui.text.translation import _


def title() -> str:
    return _("Character sheet")


def entry_name(entry: SheetEntry) -> str:
    """Name an entry whose value is drawn apart from it."""
    return entry.name if entry.shown_as else entry.counted_name or entry.name


def status_tag() -> str:
    """Mark a status that stands under no heading."""
    return _("status")


def ability_tag() -> str:
    """Mark an ability that stands under no heading."""
    return _("ability")


def load(taken: int, limit: int) -> str:
    """Say how much of the inventory is taken."""
    return _("{taken} of {limit}", taken=taken, limit=limit)


def usable_now() -> str:
    return _("Use now")
