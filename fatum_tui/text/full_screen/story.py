"""The labels round the story: its folded text, its history and its endings."""

from fatum_tui.text.template import Template


def fold_text() -> tuple[str, str]:
    """Give the hint in full, and for a narrow window."""
    return "▾ Fold the scene text away", "▾ Fold"


def unfold_text() -> tuple[str, str]:
    """Give the hint in full, and for a narrow window."""
    return "▸ Read the scene text again", "▸ Text"


def history_title() -> str:
    return "History"


def you_keep() -> Template:
    return Template("You keep: {things}")


def endings_found(found: int, total: int) -> str:
    if total == 1:
        return f"{found} of {total} ending"
    return f"{found} of {total} endings"
