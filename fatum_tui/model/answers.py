"""Typed answers, and how a line is compared with them."""

import re
from typing import NamedTuple
from unicodedata import category, decimal, normalize

from fatum_tui.model.terms import Text

LONGEST_ANSWER = 200
# Accents, Hebrew points, Arabic vowel signs and the Arabic stretch. In other scripts a mark is part of the word.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u0640]")


class TypedAnswer(NamedTuple):
    """One entry of an action's `answers`. Each entry is an action of its own, and all have the same id.

    `position` counts the entries from 0. `accepted` has its answers as written, and is empty for the last entry.
    `example` is a line that leads to it.
    """

    ask: Text
    position: int
    accepted: tuple[str, ...]
    example: str

    def accepts(self, line: str) -> bool:
        return not self.accepted or essence(line) in map(essence, self.accepted)


def essence(line: str) -> str:
    """Reduce a line to what matters in an answer: no case, accents, punctuation or spaces, and digits in ASCII."""
    letters = _ACCENTS.sub("", normalize("NFKD", normalize("NFKD", line).casefold()))
    return "".join(str(decimal(letter, letter)) for letter in letters if category(letter)[0] not in "PZC")
