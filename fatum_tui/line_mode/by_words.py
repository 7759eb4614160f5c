"""Finds the actions that some typed words could mean."""

import re
from collections.abc import Sequence
from unicodedata import combining, normalize

from fatum_tui.engine.view import Choice
from fatum_tui.text import commands

# A slip of a key or two must not play an action.
_FEWEST_LETTERS = 3


def _words(text: str) -> list[str]:
    plain = "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
    return re.findall(r"\w+", plain)


def matching(typed: str, choices: Sequence[Choice]) -> list[Choice]:
    """Find the choices whose label is just those words; else that have them all; else words that begin with them."""
    wanted = _words(typed)
    labels = [(choice, _words(choice.label)) for choice in choices]
    if exact := [choice for choice, label in labels if wanted and label == wanted]:
        return exact
    wanted = [word for word in wanted if word not in commands.article_words()]
    if not any(len(word) >= _FEWEST_LETTERS and not word.isdecimal() for word in wanted):
        return []
    for fits in (str.__eq__, str.startswith):
        found = [choice for choice, label in labels if all(any(fits(word, part) for word in label) for part in wanted)]
        if found:
            return found
    return []
