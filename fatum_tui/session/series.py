"""Finds, in the player's records of earlier books, the characters who can be carried into an adventure."""

from contextlib import suppress
from typing import NamedTuple

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import SheetEntry
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.errors import FatumError
from fatum_tui.model.series import Carry, Prequel
from fatum_tui.storage.adventure_files import load_adventure
from fatum_tui.storage.format.history import FoundEnding
from fatum_tui.storage.format.record import Record
from fatum_tui.storage.save_folder import SaveFolder, all_folders
from fatum_tui.text import series as words
from fatum_tui.text.labels import default_character_name

_SECTIONS = {"item": "items", "value": "values", "resource": "resources", "ability": "abilities", "trait": "traits"}


class CharacterOption(NamedTuple):
    """Someone with whom a run can begin. A new character has no `carry`."""

    label: str
    carry: Carry | None = None


def kept_numbers(playthrough: Playthrough) -> tuple[tuple[str, int], ...]:
    """Give by id what a run keeps at its ending, with the maximum of each resource."""
    adventure, rules = playthrough.adventure, playthrough.rules()
    kept = [adventure.numbers[slot] for slot in adventure.endings[playthrough.state.place].keeps]
    kept += [adventure.numbers[number.max_slot] for number in kept if number.max_slot is not None]
    return tuple((number.id, rules.number(number.slot)) for number in kept)


def carried_characters(adventure: Adventure) -> list[CharacterOption]:
    """List the character of each ending found that this adventure continues."""
    options = []
    for prequel in adventure.prequels:
        for folder in all_folders(prequel.id):
            if folder.record is not None:
                leading_here = [ending for ending in folder.found if _leads_on(prequel, ending)]
                options += [_option(adventure, prequel, folder, folder.record, ending) for ending in leading_here]
    return list(dict.fromkeys(options))


def _leads_on(prequel: Prequel, ending: FoundEnding) -> bool:
    return ending.id in prequel.endings if prequel.endings else not ending.failure


def _option(
    adventure: Adventure, prequel: Prequel, folder: SaveFolder, record: Record, ending: FoundEnding
) -> CharacterOption:
    if ending.numbers is None:
        numbers = _numbers_from_names(adventure, prequel, folder, record, ending)
    else:
        numbers = dict(ending.numbers)
    name = ending.character or default_character_name(adventure)
    # All of them, so that the run is still right if the author comes to take more.
    carry = Carry(prequel.id, name, tuple(numbers.items()))
    return CharacterOption(words.carried_character(name, record.title, ending.title), carry)


def _numbers_from_names(
    adventure: Adventure, prequel: Prequel, folder: SaveFolder, record: Record, ending: FoundEnding
) -> dict[str, int]:
    """Work out the ids of what was kept at an ending that the first release recorded, which has only names.

    A name is looked up in the earlier book, or else in its saves, which pair names with ids, or else in this book.
    """
    keeps = _declared_keeps(record, ending)
    states = [(save.run.character, save.run.state) for _, save in folder.saves()]
    in_saves = {name: id for _, state in states for id, name in state.names.items()}
    taken = [adventure.numbers[take.target.slot] for take in prequel.takes]
    numbers: dict[str, int] = {}
    for entry in ending.kept:
        declared = next((each.id for each in keeps if _is_shown_as(each, entry) and each.id not in numbers), None)
        here = next((each.id for each in taken if each.name == entry.name and each.kind != "maximum"), entry.name)
        id = declared or in_saves.get(entry.name, here)
        numbers[id] = 1 if entry.value is None else entry.value
        if entry.maximum is not None:
            numbers[f"{id}.max"] = entry.maximum
    # The record never had what is hidden, but a save that still stands at the ending does.
    for character, state in states:
        if (character, state.ending) == (ending.character, ending.id):
            numbers |= {each.id: state.numbers.get(each.id, 0) for each in keeps if not each.visible}
    return numbers


def _declared_keeps(record: Record, ending: FoundEnding) -> list[Number]:
    """List what an ending keeps, if the earlier book can still be read."""
    with suppress(FatumError, OSError):
        book = load_adventure(record.path)
        if book.id == record.adventure and ending.id in book.endings:
            return [book.numbers[slot] for slot in book.endings[ending.id].keeps]
    return []


def _is_shown_as(number: Number, entry: SheetEntry) -> bool:
    return (number.name, _SECTIONS.get(number.kind)) == (entry.name, entry.section)
