"""Show an author who wrote dice as another language or a dice roller does the form that is wanted."""

import re

from fatum_tui.model.dice_notation import DICE_LETTERS

_SHORTHAND = re.compile(
    rf"([0-9]{{0,3}})([{DICE_LETTERS}])([0-9]{{1,4}}|%|f)(!{{0,2}})(?:(k[hl]?|d[hl]?)([0-9]{{0,3}}))?"
)
_USUAL_SIDES = ("4", "6", "8", "10", "12", "20", "100")


def dice_formula(word: str) -> str | None:
    """Write `2W6`, `d%`, `d6!` or `4d6kh3` as a formula of the format, or give None if the word is not dice."""
    found = _SHORTHAND.fullmatch(word.lower())
    if found is None:
        return None
    count, letter, sides, explodes, selects, how_many = found.groups()
    # Such a word as `t1` is more likely a name.
    if letter != "d" and not (sides.isdecimal() if count else sides in _USUAL_SIDES):
        return None
    sides = {"%": "100", "f": "F"}.get(sides, sides)
    if not (explodes or selects):
        return f"{count}d{sides}"
    dice, picked = int(count or "1"), int(how_many or "1")
    keys = [f"dice: {dice}", "faces: [-1, 0, 1]" if sides == "F" else f"sides: {sides}"]
    if explodes:
        keys.append("explode: 20")
    if selects:
        kept = picked if selects[0] == "k" else max(dice - picked, 0)
        keys.append(f"{'keep_lowest' if selects in ('kl', 'dh') else 'keep_highest'}: {kept}")
    return f"{{{', '.join(keys)}}}"


def dice_error(word: str) -> str | None:
    """Word the error for dice in a form that the format lacks, or give None for any other word."""
    formula = dice_formula(word)
    return None if formula is None else f'"{word}" is not how dice are written here. Write {formula}.'


def digits_formula(sides: int, places: list[int]) -> str:
    """Write the formula that rolls one die for each digit of a number."""
    return f"[{', '.join(f'{{times: [1d{sides}, {place}]}}' if place > 1 else f'1d{sides}' for place in places)}]"
