"""Parse dice notation: `2d6+1`, `4dF -1`, `4d6kh3`, `4d6L`, `(2d6+6)*5`, `d20 plus 5`."""

import re
from typing import NamedTuple

from fatum_tui.model.dice_notation import DICE_LETTERS, DIGIT_DICE
from fatum_tui.model.errors import UsageError
from fatum_tui.model.terms import BILLION, FATE_FACES, MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES, SUM, DiceAggregate
from fatum_tui.probability.dice_source import DiceSpec
from fatum_tui.text.grammar import quoted

_MOST_TERMS = 20
_DEEPEST_BRACKETS = 5
_WORDS = [
    ("minus|[−–]", "-"),
    ("plus", "+"),
    (" ?exploding", "!"),
    ("times|[x×]", "*"),
    (r" ?(?:(k)eep|(d)rop)(?: the)? ([hl])(?:ighest|owest) ?", r"\1\2\3"),
]
_SIGNS = re.compile(r" ?((?:[-+] ?){0,2})")
_TIMES = re.compile(r" ?\* ?")
_CLOSE = re.compile(r" ?\)")
_FACTOR = re.compile(
    rf"""(?P<dice>[0-9]*) [{DICE_LETTERS}] (?P<sides>[0-9]+|f|%) (?P<explode>!{{0,2}})
        (?: [ ]? (?:with[ ])? (?P<edge>adv|dis) (?:(?:adv)?antage)?
          | (?P<select> [ ]?k[hl]? | [ ]?d[hl] | d | [ ]?-[hl] | [hl] ) (?P<selected>[0-9]{{0,3}}) )?
      | (?P<number>[0-9]+) | \(""",
    re.VERBOSE,
)
# Whether each suffix names the dice to keep, rather than those to drop, and whether the highest are then kept.
_SELECTIONS = {
    "k": (True, True),
    "kh": (True, True),
    "h": (True, True),
    "kl": (True, False),
    "d": (False, True),
    "dl": (False, True),
    "-l": (False, True),
    "dh": (False, False),
    "-h": (False, False),
}
_EXAMPLES = "Write dice and whole numbers joined by plus, minus or times, such as 2d6+1, 4dF-1, 2d6x2 or 4d6kh3."


class DiceExpression(NamedTuple):
    """A parsed roll: its dice `terms`, each with the integer that multiplies it, and the sum of its plain numbers.

    `notes` tell the user of notation that has another meaning elsewhere.
    """

    terms: tuple[tuple[int, DiceSpec], ...]
    modifier: int
    notes: tuple[str, ...] = ()

    def times(self, factor: int) -> "DiceExpression":
        terms = tuple((factor * own, spec) for own, spec in self.terms)
        return self._replace(terms=terms, modifier=factor * self.modifier)

    def plus(self, other: "DiceExpression") -> "DiceExpression":
        return DiceExpression(self.terms + other.terms, self.modifier + other.modifier, self.notes + other.notes)


def parse_dice(typed: str) -> DiceExpression:
    """Parse what the user typed, or raise `UsageError`."""
    return _DiceParser(typed).parse()


class _DiceParser:
    """Parses a sum of products by recursive descent."""

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._text = " ".join(typed.casefold().split())
        for words, signs in _WORDS:
            self._text = re.sub(words, signs, self._text)
        self._at = 0

    def parse(self) -> DiceExpression:
        expression = self._sum(0)
        if self._at < len(self._text):
            raise self._not_a_roll()
        return expression

    def _not_a_roll(self) -> UsageError:
        return UsageError(f"{quoted(self._typed)} is not a roll. {_EXAMPLES}")

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _sum(self, depth: int) -> DiceExpression:
        total, start = DiceExpression((), 0), self._at
        while self._at == start or (self._at < len(self._text) and not _CLOSE.match(self._text, self._at)):
            is_first = self._at == start
            signs = self._take(_SIGNS)
            assert signs is not None
            # A space may stand for a plus, as in `4dF 2`, but `2 d6` is more likely a typo than 2 plus d6.
            if not (is_first or signs[1] or (signs[0] and total.terms)):
                raise self._not_a_roll()
            total = total.plus(self._product(depth).times(-1 if signs[1].count("-") == 1 else 1))
            if len(total.terms) > _MOST_TERMS:
                raise UsageError(f"a roll has at most {_MOST_TERMS} dice terms. Put like dice together, as in 3d6.")
        return total

    def _product(self, depth: int) -> DiceExpression:
        product = self._factor(depth)
        while self._take(_TIMES):
            other = self._factor(depth)
            if product.terms and other.terms:
                raise UsageError("dice are multiplied by a whole number, not by other dice. Write it like 2d6x10.")
            product = other.times(product.modifier) if other.terms else product.times(other.modifier)
            if max(map(abs, (product.modifier, *(factor for factor, _ in product.terms)))) > BILLION:
                raise UsageError(f"a product is at most {BILLION:,}. Multiply by less.")
        return product

    def _factor(self, depth: int) -> DiceExpression:
        found = self._take(_FACTOR)
        if found is None:
            raise self._not_a_roll()
        if found["number"]:
            return DiceExpression((), _within(found["number"], 0, BILLION, "a modifier is a whole number"))
        if found["sides"]:
            return _dice(found)
        if depth == _DEEPEST_BRACKETS:
            raise UsageError(f"brackets go at most {_DEEPEST_BRACKETS} deep. Multiply some of them out.")
        inner = self._sum(depth + 1)
        if not self._take(_CLOSE):
            raise self._not_a_roll()
        return inner


def _dice(term: re.Match[str]) -> DiceExpression:
    dice = _within(term["dice"] or "1", 1, MOST_DICE, "the number of dice is")
    faces = FATE_FACES if term["sides"] == "f" else None
    sides = len(faces) if faces else _within(term["sides"].replace("%", "100"), 1, MOST_SIDES, "the number of sides is")
    reading, notes = SUM, []
    if term["edge"]:
        if dice > 2:
            raise UsageError("advantage is the better of two dice. For more, write it like 3d20kh1.")
        dice, reading = 2, DiceAggregate("keep_highest" if term["edge"] == "adv" else "keep_lowest", 1)
    elif term["select"]:
        suffix = term["select"].strip()
        # Rollers differ on a bare L. People type 2d20L for disadvantage, and 4d6L to drop the lowest.
        reading = _selection(dice, {"l": "kl" if dice <= 2 else "dl"}.get(suffix, suffix), term["selected"] or "1")
        if suffix in ("h", "l"):
            notes.append(_note_on_bare_letter(term, dice, reading))
    if sides in DIGIT_DICE:
        each, places = DIGIT_DICE[sides]
        digits = "+".join(f"d{each}x{place}" if place > 1 else f"d{each}" for place in places)
        notes.append(f"d{sides} is one die that shows 1 to {sides}. To roll tens and units, type {digits}.")
    spec = DiceSpec(dice, sides, faces, MOST_EXPLOSIONS if term["explode"] else 0, (reading,))
    return DiceExpression(((1, spec),), 0, tuple(notes))


def _selection(dice: int, suffix: str, digits: str) -> DiceAggregate:
    keeps, highest = _SELECTIONS[suffix]
    if keeps:
        kept = _within(digits, 1, dice, "the number of dice kept is")
    elif dice == 1:
        raise UsageError("dropping the only die leaves nothing. Roll more, as in 4d6dl1, or for a sum write d6+d4.")
    else:
        kept = dice - _within(digits, 1, dice - 1, "the number of dice dropped is")
    return DiceAggregate("keep_highest" if highest else "keep_lowest", kept)


def _note_on_bare_letter(term: re.Match[str], dice: int, reading: DiceAggregate) -> str:
    letter, count = term["select"], term["selected"] or "1"
    end = "highest" if letter == "h" else "lowest"
    drops = letter == "l" and reading.kind == "keep_highest"
    done, other, suffix = ("drops", "keep", "k") if drops else ("keeps", "drop", "d")
    instead = f"{dice}d{term['sides'].upper()}{term['explode']}{suffix}{letter}{count}"
    meaning = f"Here it {done} the {end} {count}. To {other} instead, roll {instead}."
    return f"dice rollers differ on {letter.upper()}. {meaning}"


def _within(digits: str, low: int, high: int, what: str) -> int:
    if len(digits) > 12 or not low <= int(digits) <= high:
        raise UsageError(f"{what} from {low} to {high:,}, and {quoted(digits)} is not.")
    return int(digits)
