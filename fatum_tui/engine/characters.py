"""Validate and enumerate the choices of character creation."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb
from typing import NamedTuple
from unicodedata import normalize

from fatum_tui.model.adventure import Adventure, CreationOption
from fatum_tui.model.errors import PlayError
from fatum_tui.model.sanitize import clean_line
from fatum_tui.model.series import Carry
from fatum_tui.text.labels import CLASS_QUESTION, default_character_name

LONGEST_NAME = 60


class ChoiceGroup(NamedTuple):
    """One question of the creation form. The classes have no `group`."""

    group: str | None
    name: str
    description: str
    fewest: int
    most: int
    options: tuple[CreationOption, ...]


def choice_groups(adventure: Adventure) -> list[ChoiceGroup]:
    found = [ChoiceGroup(None, CLASS_QUESTION, "", 1, 1, adventure.classes)] if adventure.classes else []
    for group in adventure.traits:
        most = min(group.most, len(group.options))
        if most:
            found.append(
                ChoiceGroup(group.id, group.name, group.description, min(group.fewest, most), most, group.options)
            )
    return found


def chosen_slots(adventure: Adventure, choose: Iterable[str]) -> tuple[int, ...]:
    """The slots of a valid character, in declared order."""
    wanted = [normalize("NFC", id) for id in choose]
    questions = [
        (choices, [adventure.numbers[option.slot].id for option in choices.options])
        for choices in choice_groups(adventure)
    ]
    known = [id for _, ids in questions for id in ids]
    for id in wanted:
        if id not in known:
            listed = f"Choose among {', '.join(known)}." if known else "This adventure has nothing to choose."
            raise PlayError(f'"{clean_line(id)}" is not a class or trait that can be chosen. {listed}')
        if wanted.count(id) > 1:
            raise PlayError(f'"{id}" is chosen twice. Choose it once.')
    for choices, ids in questions:
        count = sum(id in wanted for id in ids)
        if not choices.fewest <= count <= choices.most:
            needed = choices.most if choices.fewest == choices.most else f"{choices.fewest} to {choices.most}"
            raise PlayError(f"{choices.name} has {count} chosen. Choose {needed} of {', '.join(ids)}.")
    return tuple(adventure.slots[id] for id in known if id in wanted)


def ways_to_answer(group: ChoiceGroup) -> int:
    """Count the valid sets of options in a group."""
    return sum(comb(len(group.options), count) for count in range(group.fewest, group.most + 1))


def every_character(adventure: Adventure) -> Iterator[tuple[int, ...]]:
    """Each valid character's slots, one at a time: there may be very many."""

    def extend(chosen: tuple[int, ...], questions: list[ChoiceGroup]) -> Iterator[tuple[int, ...]]:
        if not questions:
            yield chosen
            return
        choices = questions[0]
        for count in range(choices.fewest, choices.most + 1):
            for slots in combinations([option.slot for option in choices.options], count):
                yield from extend(chosen + slots, questions[1:])

    return extend((), choice_groups(adventure))


def character_name(adventure: Adventure, typed: str) -> str:
    name = clean_line(typed)
    if len(name) > LONGEST_NAME:
        raise PlayError(f"that name has {len(name)} characters. Give one of {LONGEST_NAME} at most.")
    return name or default_character_name(adventure)


def check_carry(adventure: Adventure, carry: Carry) -> None:
    """Raise `PlayError` unless the adventure continues a carried character's book, and takes all their numbers."""
    takes = {prequel.id: [take.id for take in prequel.takes] for prequel in adventure.prequels}
    if carry.book not in takes:
        fix = f"It continues {', '.join(takes)}." if takes else 'Declare that under "continues".'
        raise PlayError(f'this adventure does not continue "{clean_line(carry.book)}". {fix}')
    for id, _ in carry.numbers:
        if id not in takes[carry.book]:
            fix = f"It takes {', '.join(takes[carry.book]) or 'nothing'}."
            raise PlayError(f'this adventure does not take "{clean_line(id)}" from "{carry.book}". {fix}')
