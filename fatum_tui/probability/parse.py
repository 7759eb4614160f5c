"""Parse dice notation: `2d6+1`, `4dF -1`, `4d6kh3`, `d20 plus 5`."""

import re
from typing import NamedTuple

from fatum_tui.model.errors import UsageError
from fatum_tui.model.terms import BILLION, FATE_FACES, MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES, SUM, DiceAggregate
from fatum_tui.probability.dice_source import DiceSpec
from fatum_tui.text.grammar import quoted

_MOST_TERMS = 20
_TERM = re.compile(
    r"""\s* (?P<signs> (?:[-+]\s*){0,2} )
    (?: (?P<dice>[0-9]*) d (?P<sides>[0-9]+|f|%) (?P<explode>!)? (?: \s* k(?P<keep>[hl]?) (?P<kept>[0-9]{0,3}) )?
      | (?P<number>[0-9]+) ) \s*""",
    re.VERBOSE,
)
_EXAMPLES = "Write dice and whole numbers joined by plus or minus, such as 2d6+1, 4dF-1, d20 or 4d6kh3."


class DiceExpression(NamedTuple):
    """A parsed roll: its dice `terms`, each with a sign of 1 or -1, and the sum of its plain numbers."""

    terms: tuple[tuple[int, DiceSpec], ...]
    modifier: int


def parse_dice(typed: str) -> DiceExpression:
    """Parse what the user typed, or raise `UsageError`."""
    text = re.sub("minus|[−–]", "-", typed.casefold()).replace("plus", "+")
    text = re.sub(r"\s*keep\s+([hl])(?:ighest|owest)\s*", r"k\1", re.sub(r"\s*exploding", "!", text))
    terms: list[tuple[int, DiceSpec]] = []
    modifier = at = 0
    while at < len(text) or not text:
        term = _TERM.match(text, at)
        # A space may stand for a plus, as in `4dF 2`, but `2 d6` is more likely a typo than 2 plus d6.
        if term is None or (at and not term["signs"] and (text[at - 1] != " " or not terms)):
            raise UsageError(f"{quoted(typed)} is not a roll. {_EXAMPLES}")
        sign = -1 if term["signs"].count("-") == 1 else 1
        if term["number"]:
            modifier += sign * _within(term["number"], 0, BILLION, "a modifier is a whole number")
        else:
            terms.append((sign, _spec(term)))
        if len(terms) > _MOST_TERMS:
            raise UsageError(f"a roll has at most {_MOST_TERMS} dice terms. Put like dice together, as in 3d6.")
        at = term.end()
    return DiceExpression(tuple(terms), modifier)


def _spec(term: re.Match[str]) -> DiceSpec:
    dice = _within(term["dice"] or "1", 1, MOST_DICE, "the number of dice is")
    faces = FATE_FACES if term["sides"] == "f" else None
    sides = len(faces) if faces else _within(term["sides"].replace("%", "100"), 1, MOST_SIDES, "the number of sides is")
    reading = SUM
    if term["keep"] is not None:
        kept = _within(term["kept"] or "1", 1, dice, "the number of dice kept is")
        reading = DiceAggregate("keep_lowest" if term["keep"] == "l" else "keep_highest", kept)
    return DiceSpec(dice, sides, faces, MOST_EXPLOSIONS if term["explode"] else 0, (reading,))


def _within(digits: str, low: int, high: int, what: str) -> int:
    if len(digits) > 12 or not low <= int(digits) <= high:
        raise UsageError(f"{what} from {low} to {high:,}, and {quoted(digits)} is not.")
    return int(digits)
