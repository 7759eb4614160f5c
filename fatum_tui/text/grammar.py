"""English grammar shared by all messages: quotations, lists, plurals and "did you mean"."""

import os
import unicodedata
from collections.abc import Iterable

from fatum_tui.model.sanitize import clean, clean_line

_LONGEST_QUOTE = 60


def in_quotes(text: str) -> str:
    """Put text that is already clean in quotation marks, whole."""
    return f'"{text}"'


def quoted(text: str) -> str:
    """Quote untrusted text: on one line, cut short, and with any invisible character named."""
    shown = clean_line(text[: _LONGEST_QUOTE + 1])
    if len(text) > _LONGEST_QUOTE:
        shown = shown[: _LONGEST_QUOTE - 3] + "..."
    invisible = next(filter(_is_invisible, text[:_LONGEST_QUOTE]), None)
    return f'"{shown}"' if invisible is None else f'"{shown}" (which holds {character_name(invisible)})'


def clean_path(path: str | os.PathLike[str]) -> str:
    """Make a path safe to print on one line. Its spaces stay as they are, so that it can be typed back."""
    return clean(os.fspath(path)).replace("\n", " ")


def _is_invisible(character: str) -> bool:
    return character != " " and unicodedata.category(character) in ("Cf", "Zs")


def character_name(character: str) -> str:
    """Name a character, as in "a space" or "U+00AD soft hyphen"."""
    if character == " ":
        return "a space"
    if character.isascii() and character.isprintable():
        return f'"{character}"'
    return f"U+{ord(character):04X} {unicodedata.name(character, 'control character').lower()}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Join words as "a, b and c". No words give an empty string."""
    every = list(words)
    if len(every) < 2:
        return "".join(every)
    return f"{', '.join(every[:-1])} {last} {every[-1]}"


def one_of(words: Iterable[str]) -> str:
    """Join words as "a, b or c"."""
    return listed(words, "or")


def abridged(words: Iterable[str], most: int, *, commas: bool = False) -> list[str]:
    """Keep the first `most` words and put "3 more" for the rest, ready for `listed`. `commas` gives "1,200 more"."""
    every = list(words)
    rest = len(every) - most
    if rest <= 0:
        return every
    return [*every[:most], f"{rest:,} more" if commas else f"{rest} more"]


def noun_for(count: int, noun: str, plural: str = "") -> str:
    """Choose the singular or the plural of a noun. The plural adds "s" unless it is given."""
    if count == 1:
        return noun
    return plural or f"{noun}s"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Put a count before its noun: "1 action", "2 actions"."""
    return f"{count} {noun_for(count, noun, plural)}"


def counted_or_no(count: int, noun: str) -> str:
    """Put a total before its noun: "no errors", "1 error", "1,200 errors"."""
    number = f"{count:,}" if count else "no"
    return f"{number} {noun_for(count, noun)}"


def with_article(noun: str) -> str:
    """Put "a" or "an" before a noun, going by its first letter."""
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """Suggest the closest candidate, as ` Did you mean "gallery"?` with its leading space. Empty if none is close."""
    close = closest(word, candidates)
    return "" if close is None else f" Did you mean {quoted(close)}?"


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """Find the candidate that a word most likely misspells."""
    from difflib import get_close_matches

    if len(word) > _LONGEST_QUOTE:
        return None
    folded = unicodedata.normalize("NFKC", word).casefold()
    slack = max(3, len(word) // 2)
    near = {other.casefold(): other for other in candidates if abs(len(other) - len(word)) <= slack and other != word}
    if len(near) > 200:
        # Comparing is slow, and one typo leaves most pairs of neighbouring letters as they were.
        pairs = [folded[at : at + 2] for at in range(len(folded) - 1)]
        likeliest = sorted(near, key=lambda other: -sum(map(other.__contains__, pairs)))[:200]
        near = {other: near[other] for other in likeliest}
    close = get_close_matches(folded, near, n=1, cutoff=0.65)
    return near[close[0]] if close else None
