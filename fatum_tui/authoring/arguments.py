"""Parses what an author types to a tool. Bad input raises `PlayError`, with a sentence on what would do."""

import re
from collections.abc import Iterable, Mapping
from unicodedata import normalize

from fatum_tui.engine.characters import check_carry
from fatum_tui.engine.playthrough import settable
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.errors import PlayError
from fatum_tui.model.series import Carry
from fatum_tui.model.terms import BILLION
from fatum_tui.probability.dice_source import checked_seed
from fatum_tui.text.grammar import closest, quoted
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import clipped_list

_INTEGER = re.compile(r"(?:(?P<minus>-|−|minus\s*)|\+|plus\s*)?(?P<digits>[0-9]{1,19})")
_BOOLEANS = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


def _whole_number(typed: str | int) -> int | None:
    found = _INTEGER.fullmatch(str(typed).strip().lower())
    if found is None:
        return None
    magnitude = int(found["digits"])
    return -magnitude if found["minus"] else magnitude


def parse_integer(typed: str | int) -> int:
    """Parse a number's new value: a whole number, or a word such as "yes" for 1."""
    number = _BOOLEANS.get(str(typed).strip().lower(), _whole_number(typed))
    if number is None or abs(number) > BILLION:
        raise PlayError("give a whole number, such as 3, up to a billion either side of 0.")
    return number


def parse_seed(typed: str | int) -> int:
    return checked_seed(_whole_number(typed))


def parse_steps(typed: str | int, total: int) -> int:
    """Parse a count of steps: 1 if nothing was typed, and `total` for "all"."""
    word = str(typed).strip().lower()
    number = max(total, 1) if word == "all" else _whole_number(word or 1)
    if number is None or number < 1:
        raise PlayError('give a number of steps from 1, or "all".')
    return number


def find_number(adventure: Adventure, typed: str) -> Number:
    """Find a number that can be set, by its id or its name."""
    names = {number.id: number.name for number in adventure.numbers if settable(number)}
    id = _find_id({id: "" if id.endswith(".max") else name for id, name in names.items()}, typed)
    if id is None and not names:
        raise PlayError("this adventure has no number that can be set.")
    if id is None:
        word = typed.strip()
        if word in adventure.slots or word in adventure.formulas or word.startswith("foe."):
            raise PlayError(f"{quoted(word)} cannot be set by hand: give one of {clipped_list(names)}.")
        raise _unknown_id_error("number", typed, names)
    return adventure.numbers[adventure.slots[id]]


def find_place(titles: Mapping[str, str], typed: str) -> str:
    """Find the id of a scene or an ending, by its id or its title."""
    id = _find_id(titles, typed)
    if id is None:
        raise _unknown_id_error("scene or ending", typed, titles)
    return id


def find_outcome(ids: list[str], typed: str) -> str | None:
    """Find an outcome by its id. Return None if the author asks for none."""
    id = _find_id(dict.fromkeys(ids, ""), typed)
    if id is not None or typed.strip().lower() in ("", "none", "off"):
        return id
    if not ids:
        raise PlayError("no action here rolls a test with outcomes, so there is nothing to force.")
    raise _unknown_id_error("outcome", typed, ids)


def _find_id(names: Mapping[str, str], typed: str) -> str | None:
    """Return the id that was typed, or else the only one whose id or name is that in any letter case."""
    word = normalize("NFC", typed).strip()
    if word in names:
        return word
    folded = _folded(word)
    for matches in (
        [id for id in names if _folded(id) == folded],
        [id for id, name in names.items() if name and _folded(name) == folded],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise PlayError(f"{quoted(word)} could be more than one: give one of {clipped_list(matches)}.")
    return None


def _folded(word: str) -> str:
    return word.casefold().replace("_", " ")


def _unknown_id_error(what: str, typed: str, ids: Iterable[str]) -> PlayError:
    word = typed.strip()
    if not word:
        return PlayError(sentence(f"name the {what}: give one of {clipped_list(ids)}"))
    guess = closest(word, ids)
    advice = f"did you mean {quoted(guess)}?" if guess is not None else f"give one of {clipped_list(ids)}"
    return PlayError(sentence(f"there is no {what} {quoted(word)}: {advice}"))


def parse_carry(adventure: Adventure, typed: str) -> Carry | None:
    """Read an earlier book's id, and then ids with numbers. None is for a new character."""
    if not adventure.prequels:
        raise PlayError('this adventure continues no other. Declare one under "continues".')
    book, *words = typed.replace(",", " ").split() or [""]
    if book in ("off", "none") and all(prequel.id != book for prequel in adventure.prequels):
        return None
    if not book or len(words) % 2:
        first = adventure.prequels[0]
        example = " ".join([first.id, *(f"{take.id} {take.high}" for take in first.takes[:2])])
        raise PlayError(f"give the earlier book, and then each id with its number, as in {example}. Or give off.")
    carry = Carry(book, numbers=tuple(dict(zip(words[::2], map(parse_integer, words[1::2]), strict=True)).items()))
    check_carry(adventure, carry)
    return carry
