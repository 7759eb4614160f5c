"""The pieces that error messages are made of."""

import os
import unicodedata
from collections.abc import Iterable

from fatum_tui.model.sanitize import clean, clean_line

_LONGEST_QUOTE = 60


def quoted(text: str) -> str:
    """An author's words inside a message: on one line, short, and with what cannot be seen named."""
    shown = clean_line(text[: _LONGEST_QUOTE + 1])
    if len(text) > _LONGEST_QUOTE:
        shown = shown[: _LONGEST_QUOTE - 3] + "..."
    unseen = next((character for character in text[:_LONGEST_QUOTE] if _is_unseen(character)), None)
    return f'"{shown}"' if unseen is None else f'"{shown}" (which holds {character_name(unseen)})'


def clean_path(path: str | os.PathLike[str]) -> str:
    """Make a path safe to print on one line. Its spaces stay as they are, so that it can be typed back."""
    return clean(os.fspath(path)).replace("\n", " ")


def _is_unseen(character: str) -> bool:
    return character != " " and unicodedata.category(character) in ("Cf", "Zs")


def character_name(character: str) -> str:
    if character == " ":
        return "a space"
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    return f"U+{ord(character):04X} {unicodedata.name(character, 'control character').lower()}"


def one_of(words: Iterable[str], last: str = "or") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """` Did you mean "gallery"?`, with its leading space, or nothing if no candidate is close."""
    close = closest(word, candidates)
    return "" if close is None else f" Did you mean {quoted(close)}?"


def closest(word: str, candidates: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    if len(word) > _LONGEST_QUOTE:
        return None
    folded = unicodedata.normalize("NFKC", word).casefold()
    slack = max(3, len(word) // 2)
    near = {other.casefold(): other for other in candidates if abs(len(other) - len(word)) <= slack and other != word}
    if len(near) > 200:
        # Comparing is slow, and one slip leaves most pairs of neighbouring letters as they were.
        pairs = [folded[at : at + 2] for at in range(len(folded) - 1)]
        likeliest = sorted(near, key=lambda other: -sum(map(other.__contains__, pairs)))[:200]
        near = {other: near[other] for other in likeliest}
    close = get_close_matches(folded, near, n=1, cutoff=0.65)
    return near[close[0]] if close else None
