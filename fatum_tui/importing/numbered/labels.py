"""Word a choice from the text round its reference: "If you want to knock, turn to 45" is "Knock"."""

from __future__ import annotations

import re

from fatum_tui.importing.numbered.paragraphs import BULLET
from fatum_tui.importing.numbered.phrasebook import Phrasebook, pattern, starts_with

_EDGES = " ,;:.…-–—=>|•"
_LONGEST_JOINING = 60


def trimmed(text: str, phrasebook: Phrasebook) -> str:
    """Take from both ends the punctuation and the words that only join a choice to its neighbours."""
    text = text.strip()
    if bullet := BULLET.match(text):
        text = text[bullet.end() :]
    text = without_lead_in(text, phrasebook)
    # "By" and "en" lead up to a reference, but they also begin clauses.
    leading = pattern(rf"(?:[{re.escape(_EDGES)})?!]|(?!(?:by|en|you) )(?:{phrasebook.joining})(?![\w'’-]))*").match(
        text
    )
    return _balanced(text[leading.end() if leading else 0 :])


def without_lead_in(text: str, phrasebook: Phrasebook) -> str:
    """Take from the end what only led up to a reference, as in "You leave, and then"."""
    lead_in = rf"(?:[{re.escape(_EDGES)}(]|(?<![\w'’-])(?<!do )(?<!if )(?:{phrasebook.joining})(?!\w))+$"
    found = pattern(lead_in).search(text, max(len(text) - _LONGEST_JOINING, 0))
    return text[: found.start()] if found else text


def _balanced(text: str) -> str:
    unclosed = text.count("(") - text.count(")")
    return text + ")" * unclosed if unclosed >= 0 else text.replace(")", "", -unclosed).strip()


def action_in(text: str, phrasebook: Phrasebook) -> str | None:
    """Give what the reader would do, if a text starts by offering that."""
    found = pattern(rf"¿?(?:{phrasebook.wish}|(?:{phrasebook.offer})[ ,:]+)").match(text)
    if found is None:
        return None
    action = (found[1] if found.re.groups else None) or text[found.end() :]
    # "If you want to wait and have a lamp" is a condition too, and "To get there, you swim" needs its first word.
    is_whole = action[:1].isalpha() and not re.search(r"\b(?:and|but) (?:you )?(?:have|are|can)\b|, you\b", action)
    return action if is_whole else None


def is_conditional(text: str, phrasebook: Phrasebook) -> bool:
    return starts_with(f"{phrasebook.condition}|{phrasebook.otherwise}", text)


def label_of(text: str, phrasebook: Phrasebook) -> str:
    """Word a label from trimmed text."""
    aside = pattern(rf"(?:{phrasebook.otherwise}),? ").match(text)
    # In "Otherwise, if you want to run", the first word adds nothing.
    rest = text[aside.end() :] if aside and " " not in aside[0].strip() else text
    action = action_in(rest, phrasebook)
    label = (action or text).strip()
    if aside_only := re.fullmatch(r"\(([^()]+)\)", label):
        return label_of(aside_only[1], phrasebook)
    if action or not pattern(r"\W*(?:have|has|are|is|did|do|can|were|avez|êtes|hast|bist)\b|¿").match(label):
        label = label.rstrip("? ").lstrip("¿")
    return capitalized(label)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
