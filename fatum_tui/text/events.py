"""The sentences and clauses for single events of a result. `results` chooses and orders them."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.results import Change, EnemyMark, Start, Working, Wound
from fatum_tui.text import messages
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS


def missed(mark: EnemyMark) -> str:
    if mark.missed_label:
        return messages.labelled(mark.enemy, mark.missed_label)
    return sentence(f"Missed: no harm to {mark.enemy}")


def no_harm(enemy: str) -> str:
    """Tell of a blow that landed and did nothing."""
    return sentence(f"No harm to {enemy}")


def round_totals(sentences: Sequence[str]) -> str:
    totals = " ".join(sentences)
    return f"In all this round: {totals}"


def in_enemy_turn(enemy: str, line: str) -> str:
    return f"{enemy}'s turn: {line}"


def gained_several(changes: Iterable[Change]) -> str:
    gains = listed([f"{change.amount} {messages.changed_name(change)}" for change in changes])
    return f"Gained {gains}."


def changed_with_maximum(resource: Change, maximum: Change, with_total: bool) -> str:
    """Describe a resource that has moved along with its maximum."""
    change, amount = messages.gained_or_lost(resource), abs(maximum.amount)
    if not with_total:
        return f"{change} and {amount} maximum."
    now, most = WORDS.number(resource.now), WORDS.number(maximum.now)
    return f"{change} and {amount} maximum, now {now} of {most}."


def changed_with_total(change: Change) -> str:
    """Describe a change and what it leaves, as in "Spent 2 Copper, 3 left"."""
    said = messages.gained_or_lost(change)
    if change.shown_as:
        return f"{said}, now {change.shown_as}" if change.paid else said
    if change.amount < 0 and change.kind in ("item", "resource"):
        return f"{said}, {change.now} left" if change.now else f"{said}, none left"
    return f"{said}, now {WORDS.number(change.now)}"


def started(start: Start) -> str:
    """Give a starting number that was rolled: "Wits 9", or "Temper: hot"."""
    if start.shown_as:
        return messages.value_in_words(start.name, start.shown_as)
    return WORDS.beside(start.counted_name or start.name, start.value)


def wound(enemy: str, amount: int) -> str:
    """Describe a change to an enemy's health, which is negative for harm."""
    size = abs(amount)
    return f"{enemy} takes {size} damage" if amount < 0 else f"{enemy} recovers {size} health"


def with_dice(event: str, working: Working, limited_to: int | None = None) -> str:
    dice = WORDS.rolled(working)
    if limited_to is None:
        return f"{event}: {dice}"
    return f"{event}: {dice}, limited to {WORDS.number(limited_to)}"


def wound_that_downs(said: str, wound: Wound) -> str:
    return sentence(f"{said}: {wound.down_label}") if wound.down_label else f"{said}, and goes down."


def roll_without_dice(heading: str, figures: str) -> str:
    """Give a test's name and verdict, if it has either, and its figures."""
    return sentence(f"{heading}, {figures}" if heading else f"Rolled {figures}")
