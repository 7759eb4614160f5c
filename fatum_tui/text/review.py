"""The line mode's short announcements, and its replies to the commands that review the run."""

from collections.abc import Iterable, Sequence

from fatum_tui.engine.view import Opponent, Sheet, SheetEntry
from fatum_tui.text import scenes
from fatum_tui.text.joining import and_list, sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.notation import WORDS
from fatum_tui.text.sheet import by_kind
from fatum_tui.text.translation import _


def done() -> str:
    return _("Done.")


def last_action(label: str) -> str:
    return sentence(_("Last action: {label}", label=label))


def round_number(number: int) -> str:
    return _("Round {number}.", number=number)


def entries_now(entries: Iterable[SheetEntry]) -> str:
    # Translators: numbers that have changed, as in "Now Breath 4 of 7 and 3 Copper".
    return sentence(_("Now {entries}", entries=scenes.kept(entries)))


def entries_gone(names: Sequence[str]) -> str:
    # Translators: these are no longer on the character sheet.
    return sentence(_("Gone: {names}", names=and_list(names)))


def you_have(entries: Iterable[SheetEntry]) -> str:
    return sentence(_("You have {entries}", entries=scenes.kept(entries)))


def carried(sheet: Sheet) -> str:
    items = [entry for entry in sheet.entries if entry.section == "items"]
    return sentences(by_kind(sheet, items, descriptions=False)) if items else _("You carry nothing.")


def usable_now() -> str:
    """Introduce the numbered actions that use an item or an ability."""
    return _("You can use now:")


def aimed_at(enemy: Opponent) -> str:
    # Translators: the player's new target. {enemy} is a whole sentence, as in "Rat: health 4 of 7."
    return _("Aimed at {enemy}", enemy=scenes.opponent(enemy))


def enemy_stat(enemy: str, stat: str, value: int) -> str:
    # Translators: {value} is as in "Guard 4".
    return _("{enemy} has {value}.", enemy=enemy, value=WORDS.beside(stat, value))


def no_description() -> str:
    return _("The adventure says no more about it.")


def no_scene_yet() -> str:
    return _("There is no scene yet: choose by number first.")


def no_text() -> str:
    return _("This scene has no text.")


def no_result() -> str:
    return _("There is no result to repeat.")


def no_status() -> str:
    return _("You have no numbers or statuses.")


def no_such_name() -> str:
    return _("Nothing here or on your sheet has that name.")


def no_fight() -> str:
    return _("There is no fight here.")
