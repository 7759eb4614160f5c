"""The labels round the story: its folded text, its history and its endings."""

from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext


def fold_text() -> tuple[str, str]:
    """Give the hint in full, and for a narrow window."""
    return _("▾ Fold the scene text away"), _("▾ Fold")


def unfold_text() -> tuple[str, str]:
    """Give the hint in full, and for a narrow window."""
    return _("▸ Read the scene text again"), _("▸ Text")


def history_title() -> str:
    return _("History")


def you_keep() -> Template:
    return Template(_("You keep: {things}"))


def endings_found(found: int, total: int) -> str:
    return ngettext("{found} of {count} ending", "{found} of {count} endings", total, found=found)
