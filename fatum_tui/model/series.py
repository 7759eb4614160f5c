"""A series of books: what one takes from an earlier one, and a character who is carried over.

Carrying is a list of effects. In play they set fixed numbers. For the proof, `Adventure.carrying` rolls dice for which
book the character is from and for each number, so that every carried character is some fall of the dice.
"""

from typing import NamedTuple

from fatum_tui.model.terms import Effects, NumberChange, Read

#: The id of the number that holds, for a moment, which book the proof's dice have chosen.
CHOSEN_PREQUEL = "continues.chosen"


class Carry(NamedTuple):
    """A character from the book with the id `book`, and the numbers that they kept there, by id."""

    book: str
    name: str = ""
    numbers: tuple[tuple[str, int], ...] = ()


class Take(NamedTuple):
    """A number that is carried over, and the bounds that it is held to."""

    id: str
    target: Read
    low: int
    high: int


class Prequel(NamedTuple):
    """An entry of `continues`. With no `endings`, any that is not a failure will do."""

    id: str
    endings: tuple[str, ...]
    takes: tuple[Take, ...]
    effects: Effects


def carry_effects(prequels: tuple[Prequel, ...], carry: Carry) -> Effects:
    """The effects that bring a character in. There are none if an edit has removed their book."""
    kept = dict(carry.numbers)
    for prequel in prequels:
        if prequel.id == carry.book:
            held = [(take, max(take.low, min(kept.get(take.id, 0), take.high))) for take in prequel.takes]
            return (*(NumberChange("set", take.target, number) for take, number in held), *prequel.effects)
    return ()
