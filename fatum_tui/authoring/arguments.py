"""Reading what an author types to a tool. What will not do raises `PlayError`, with a sentence on what would."""

import re
from collections.abc import Iterable, Mapping
from unicodedata import normalize

from fatum_tui.engine.dice_source import checked_seed
from fatum_tui.engine.playthrough import settable
from fatum_tui.model.adventure import Adventure, Number
from fatum_tui.model.errors import PlayError
from fatum_tui.model.terms import BILLION
from fatum_tui.text.grammar import did_you_mean, quoted
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import clipped_list

_INTEGER = re.compile(r"(-|−|minus\s*|\+|plus\s*)?([0-9]{1,19})")
_HELD = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


def _whole(typed: str | int) -> int | None:
    found = _INTEGER.fullmatch(str(typed).strip().lower())
    if found is None:
        return None
    return -int(found[2]) if (found[1] or "+")[0] in "-−m" else int(found[2])


def integer(typed: str | int) -> int:
    number = _HELD.get(str(typed).strip().lower(), _whole(typed))
    if number is None or abs(number) > BILLION:
        raise PlayError("give a whole number, such as 3, up to a billion either side of 0.")
    return number


def seed(typed: str | int) -> int:
    return checked_seed(_whole(typed))


def steps(typed: str | int, every: int) -> int:
    word = str(typed).strip().lower()
    number = max(every, 1) if word == "all" else _whole(word or 1)
    if number is None or number < 1:
        raise PlayError('give a number of steps from 1, or "all".')
    return number


def number(adventure: Adventure, typed: str) -> Number:
    names = {number.id: number.name for number in adventure.numbers if settable(number)}
    id = _named({id: "" if id.endswith(".max") else name for id, name in names.items()}, typed)
    if id is None and not names:
        raise PlayError("this adventure has no number that can be set.")
    if id is None:
        word = typed.strip()
        if word in adventure.slots or word in adventure.formulas or word.startswith("foe."):
            raise PlayError(f"{quoted(word)} cannot be set by hand: give one of {clipped_list(names)}.")
        raise _unknown("number", typed, names)
    return adventure.numbers[adventure.slots[id]]


def place(titles: Mapping[str, str], typed: str) -> str:
    id = _named(titles, typed)
    if id is None:
        raise _unknown("scene or ending", typed, titles)
    return id


def outcome(ids: list[str], typed: str) -> str | None:
    id = _named(dict.fromkeys(ids, ""), typed)
    if id is not None or typed.strip().lower() in ("", "none", "off"):
        return id
    if not ids:
        raise PlayError("no action here rolls a test with outcomes, so there is nothing to force.")
    raise _unknown("outcome", typed, ids)


def _named(names: Mapping[str, str], typed: str) -> str | None:
    """The id that was typed, or else the only one whose id or name is that in any letter case."""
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


def _unknown(what: str, typed: str, ids: Iterable[str]) -> PlayError:
    word = typed.strip()
    if not word:
        return PlayError(sentence(f"name the {what}: give one of {clipped_list(ids)}"))
    guess = did_you_mean(word, ids).strip()
    mend = f"{guess[0].lower()}{guess[1:]}" if guess else f"give one of {clipped_list(ids)}"
    return PlayError(sentence(f"there is no {what} {quoted(word)}: {mend}"))
