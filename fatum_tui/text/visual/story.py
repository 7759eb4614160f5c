"""The labels round the story: its folded text, its history and its endings."""

from fatum_tui.text.template import Template
from fatum_tui.text.translation import _, ngettext

_MOST_MARKS = 12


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
    """Count the endings found. An edit may have left fewer in all."""
    return ngettext("{found} of {count} ending", "{found} of {count} endings", max(total, found), found=found)


def ending_marks(found: int, total: int) -> tuple[str, str] | None:
    """Give a mark for each ending found and for each still to find, unless there are too many to draw."""
    return ("◆" * found, "◇" * (total - found)) if max(total, found) <= _MOST_MARKS else None
