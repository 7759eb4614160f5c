"""Words the asking for a typed answer."""

from fatum_tui.text.translation import _


def how_to_answer() -> str:
    return _("Type your answer, or just press Enter to go back.")


def answer_too_long(longest: int) -> str:
    return _("That answer is too long. Use {longest} characters at most.", longest=longest)
