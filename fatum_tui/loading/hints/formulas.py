"""Show an author who typed `1d6 + courage` or `gold >= 3` the form that is wanted."""

import re
from collections.abc import Collection

from fatum_tui.loading.hints.dice import dice_error, dice_formula
from fatum_tui.loading.sections.ids import is_id

_LONGEST = 200
_COMPARISONS = {">=": "at_least", "<=": "at_most", "==": "equals", ">": "above", "<": "below", "=": "equals"}


def typed_formula_error(text: str, known: Collection[str]) -> str | None:
    """Word the error for text that is arithmetic or foreign dice, or give None if it looks like a misspelt name."""
    if error := dice_error(text):
        return error
    if len(text) > _LONGEST or not re.search(r"[-+*/×()]", text):
        return None
    if is_id(text) and not all(_is_term(piece, known) for piece in text.lstrip("-").split("-")):
        return None
    return f"formulas are composed, not typed. Write {_compose(text, known) or 'a sum as [1d6, courage]'}."


def _is_term(text: str, known: Collection[str]) -> bool:
    return text in known or text.isdecimal() or dice_formula(text) is not None


def _compose(text: str, known: Collection[str]) -> str | None:
    """Rewrite simple arithmetic as a formula of the format."""
    tokens: list[str] = []
    for word in re.findall(r"[\w.%!]+(?:-[\w.%!]+)*|\S", text):
        tokens += [word] if word in known or "-" not in word.strip("-") else re.split("(-)", word)
    if tokens[0] not in ("+", "-"):
        tokens.insert(0, "+")
    terms: list[tuple[str, str]] = []
    if len(tokens) % 2:
        return None
    for sign, term in zip(tokens[::2], tokens[1::2], strict=True):
        if not re.match(r"\w", term):
            return None
        if sign == "/" and not term.isdecimal():
            return None
        term = term if term in known else dice_formula(term) or term
        if sign in ("+", "-"):
            terms.append((sign, term))
        elif sign in ("*", "×", "/"):
            outer, left = terms.pop()
            terms.append((outer, f"{{divide: {left}, by: {term}}}" if sign == "/" else f"{{times: [{left}, {term}]}}"))
        else:
            return None
    shown = [term if sign == "+" else _negated(term) for sign, term in terms]
    return shown[0] if len(shown) == 1 else f"[{', '.join(shown)}]"


def _negated(term: str) -> str:
    return f"-{term}" if term.isdecimal() else f"{{minus: {term}}}"


def means_always(text: str, known: Collection[str]) -> bool:
    """Whether a condition is a word such as `otherwise`, which other tools have for one that always holds."""
    return text not in known and text.lower() in ("otherwise", "else", "default", "always", "true", "yes")


def condition_for(text: str, scenes: Collection[str]) -> str:
    """Write the condition that this text most likely means."""
    text = text[:_LONGEST]
    if (found := re.fullmatch(r"(not )?(?:visited )?([\w-]+)", text)) and found[2] in scenes:
        return f"{{not: {{visited: {found[2]}}}}}" if found[1] else f"{{visited: {found[2]}}}"
    if found := re.fullmatch(r"([\w.-]+) *(>=|<=|==|>|<|=) *([\w.-]+)", text):
        return f"{{{_COMPARISONS[found[2]]}: {{{found[1]}: {found[3]}}}}}"
    if found := re.fullmatch(r"(?!(?i:false|no|never|-?[0-9]+)$)(not |lacks |no )?(?:has )?([\w.-]+)", text):
        return f"{{{'lacks' if found[1] else 'has'}: {found[2]}}}"
    return "{has: lamp} or {at_least: {courage: 3}}"


def name_and_amount(text: str) -> tuple[str, str] | None:
    """Split `2 gold`, `gold 2`, `gold:2` or `gold x2` into the name and the amount."""
    amount, name = r"(?P<amount>[-+]?[0-9]+|[0-9]*[dD][0-9]+)", r"(?P<name>[^\W\d][\w.-]*)"
    for pattern in (f"{amount}(?: ?x)? +{name}", f"{name}(?: *[:=] *| +x? ?){amount}"):
        if len(text) <= _LONGEST and (found := re.fullmatch(pattern, text)):
            return found["name"], found["amount"]
    return None
