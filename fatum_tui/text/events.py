"""The sentences and clauses for single events of a result. `results` chooses and orders them."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.results import Change, EnemyMark, Start, Working, Wound
from fatum_tui.text import messages
from fatum_tui.text.figures import are_compact, fraction
from fatum_tui.text.joining import and_list, comma_list, sentences, with_colon
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS
from fatum_tui.text.translation import _, ngettext


def missed(mark: EnemyMark) -> str:
    if mark.missed_label:
        return messages.labelled(mark.enemy, mark.missed_label)
    return sentence(_("Missed: no harm to {enemy}", enemy=mark.enemy))


def no_harm(enemy: str) -> str:
    """Tell of a blow that landed and did nothing."""
    return sentence(_("No harm to {enemy}", enemy=enemy))


def round_totals(totals: Sequence[str]) -> str:
    return _("In all this round: {sentences}", sentences=sentences(totals))


def in_enemy_turn(enemy: str, line: str) -> str:
    return _("{enemy}'s turn: {line}", enemy=enemy, line=line)


def gained_several(changes: Iterable[Change]) -> str:
    gains = and_list([messages.amount(change.amount, messages.changed_name(change)) for change in changes])
    return sentence(_("Gained {things}", things=gains))


def changed_with_maximum(resource: Change, maximum: Change, with_total: bool) -> str:
    """Describe a resource that has moved along with its maximum."""
    # Translators: {change} is a whole clause, as in "Gained 2 Breath". The maximum moved the same way, by {amount}.
    change, amount = messages.gained_or_lost(resource), abs(maximum.amount)
    if not with_total:
        return _("{change} and {amount} maximum.", change=change, amount=amount)
    now, most = WORDS.number(resource.now), WORDS.number(maximum.now)
    if are_compact():
        # Translators: {total} is in compact figures for a braille display, as in 8/8.
        return _("{change} and {amount} maximum, now {total}.", change=change, amount=amount, total=fraction(now, most))
    return _("{change} and {amount} maximum, now {now} of {most}.", change=change, amount=amount, now=now, most=most)


def changed_with_total(change: Change) -> str:
    """Describe a change and what it leaves, as in "Spent 2 Copper, 3 left"."""
    said = messages.gained_or_lost(change)
    # Translators: {change} is a whole clause, as in "Spent 2 Copper".
    if change.shown_as:
        return _("{change}, now {value}", change=said, value=change.shown_as) if change.paid else said
    if change.amount >= 0 or change.kind not in ("item", "resource"):
        return _("{change}, now {value}", change=said, value=WORDS.number(change.now))
    if change.now == 0:
        return _("{change}, none left", change=said)
    return ngettext("{change}, {count} left", "{change}, {count} left", change.now, change=said)


def started(start: Start) -> str:
    """Give a starting number that was rolled: "Wits 9", or "Temper: hot"."""
    if start.shown_as:
        return messages.value_in_words(start.name, start.shown_as)
    return WORDS.beside(start.counted_name or start.name, start.value)


def wound(enemy: str, amount: int, health_label: str = "") -> str:
    """Describe a change to an enemy's health, which is negative for harm."""
    # Translators: {thing} is the author's own word for an enemy's health, such as "patience".
    if health_label and amount < 0:
        return _("{enemy}: {thing} down by {amount}", enemy=enemy, thing=health_label, amount=-amount)
    if health_label:
        return _("{enemy}: {thing} up by {amount}", enemy=enemy, thing=health_label, amount=amount)
    if amount < 0:
        return ngettext("{enemy} takes {count} damage", "{enemy} takes {count} damage", -amount, enemy=enemy)
    return ngettext("{enemy} recovers {count} health", "{enemy} recovers {count} health", amount, enemy=enemy)


def with_dice(event: str, working: Working, limited_to: int | None = None) -> str:
    dice = WORDS.rolled(working)
    if limited_to is not None:
        dice = _("{roll}, limited to {limit}", roll=dice, limit=WORDS.number(limited_to))
    return with_colon(event, dice)


def wound_that_downs(said: str, wound: Wound) -> str:
    if wound.down_label:
        return sentence(with_colon(said, wound.down_label))
    # Translators: {wound} is a whole clause, as in "Rat takes 3". The enemy, of any gender, is out of the fight.
    return _("{wound}, and goes down.", wound=said)


def roll_without_dice(heading: str, figures: str) -> str:
    """Give a test's name and verdict, if it has either, and its figures."""
    # Translators: {figures} is as in "7 against 6".
    return sentence(comma_list([heading, figures]) if heading else _("Rolled {figures}", figures=figures))
