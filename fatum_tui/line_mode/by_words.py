"""Finds the actions or pages that some typed words could mean."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar
from unicodedata import combining, normalize

from fatum_tui.engine.view import Choice
from fatum_tui.text import commands

T = TypeVar("T")

# A slip of a key or two must not play an action.
_FEWEST_LETTERS = 3


def _words(text: str) -> list[str]:
    plain = "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
    return re.findall(r"\w+", plain)


def matching(typed: str, choices: Sequence[Choice]) -> list[Choice]:
    """Find the choices that the words could mean."""
    return matching_labels(typed, choices, lambda choice: choice.label)


def matching_labels(typed: str, things: Sequence[T], label_of: Callable[[T], str]) -> list[T]:
    """Find the things whose label is just those words; else that have them all; else words that begin with them."""
    wanted = _words(typed)
    labels = [(thing, _words(label_of(thing))) for thing in things]
    if exact := [thing for thing, label in labels if wanted and label == wanted]:
        return exact
    wanted = [word for word in wanted if word not in commands.article_words()]
    if not any(len(word) >= _FEWEST_LETTERS and not word.isdecimal() for word in wanted):
        return []
    for fits in (str.__eq__, str.startswith):
        found = [thing for thing, label in labels if all(any(fits(word, part) for word in label) for part in wanted)]
        if found:
            return found
    return []
