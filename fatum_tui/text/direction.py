"""Recognise text that is written from right to left."""

import re

# Hebrew, Arabic, Syriac, Thaana, N'Ko and their kin, with their presentation forms, and Adlam.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]")


def has_right_to_left(text: str) -> bool:
    """Say whether a terminal that reorders text would reorder any of this."""
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def is_mostly_right_to_left(text: str) -> bool:
    """Say whether most of a text's letters are written from right to left."""
    return has_right_to_left(text) and 2 * len(_RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))
