"""The line mode's short announcements, and its replies to the commands that review the run."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.view import Opponent, SheetEntry
from fatum_tui.text import messages, scenes
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS


def done() -> str:
    return "Done."


def last_action(label: str) -> str:
    return sentence(f"Last action: {label}")


def round_number(number: int) -> str:
    return f"Round {number}."


def entries_now(entries: Iterable[SheetEntry]) -> str:
    return sentence(f"Now {scenes.kept(entries)}")


def entries_gone(names: Sequence[str]) -> str:
    return sentence(f"Gone: {listed(names)}")


def you_have(entries: Iterable[SheetEntry]) -> str:
    return sentence(f"You have {scenes.kept(entries)}")


def carried(items: Sequence[SheetEntry]) -> str:
    return " ".join(sentence(messages.entry(item)) for item in items) if items else "You carry nothing."


def usable_now() -> str:
    """Introduce the numbered actions that use an item or an ability."""
    return "You can use now:"


def aimed_at(enemy: Opponent) -> str:
    return f"Aimed at {scenes.opponent(enemy)}"


def enemy_stat(enemy: str, stat: str, value: int) -> str:
    return f"{enemy} has {WORDS.beside(stat, value)}."


def no_description() -> str:
    return "The adventure says no more about it."


def no_scene_yet() -> str:
    return "There is no scene yet: choose by number first."


def no_text() -> str:
    return "This scene has no text."


def no_result() -> str:
    return "There is no result to repeat."


def no_status() -> str:
    return "You have no numbers or statuses."


def no_such_name() -> str:
    return "Nothing here or on your sheet has that name."


def no_fight() -> str:
    return "There is no fight here."
