"""Word wrapping by terminal cells, with the line-breaking rules of Chinese and Japanese."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from rich.cells import cell_len, chop_cells

#: Some text and a tag, such as a style's name, that stays with it through wrapping.
TaggedText: TypeAlias = tuple[str, str]
#: The spaces before a word, its parts, and its width. A word of no parts is a line break.
_Word: TypeAlias = tuple[TaggedText, list[TaggedText], int]

_NO_GAP = ("", "")
# Chinese and Japanese have no spaces: a line may break at any character, but not inside its brackets and stops.
_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_OPENING = "「『（【〈《"
_CLOSING = "、。，．！？：；」』）】〉》ー…"


def wrap(text: str, width: int) -> list[str]:
    """Break text into lines of at most `width` cells. Empty text gives no lines."""
    return ["".join(part for part, _ in line) for line in wrap_tagged([(text, "")], width)]


def wrap_tagged(parts: Iterable[TaggedText], width: int) -> list[list[TaggedText]]:
    """Break tagged text at spaces and newlines. A word longer than a line is cut."""
    width = max(width, 2)
    lines: list[list[TaggedText]] = [[]]
    used = 0
    for gap, word, size in _words(parts, width):
        gap_size = len(gap[0])
        fits = used + gap_size + size <= width
        if not word or (used and not fits):
            lines.append([])
            used = 0
        elif gap_size and fits:
            _append(lines[-1], gap)
            used += gap_size
        for part in word:
            _append(lines[-1], part)
        used += size
    return lines if any(lines) else []


def _append(line: list[TaggedText], part: TaggedText) -> None:
    """Add a part to a line, merging it with the last one if they have the same tag."""
    text, tag = part
    if line and line[-1][1] == tag:
        line[-1] = (line[-1][0] + text, tag)
    else:
        line.append(part)


def _words(parts: Iterable[TaggedText], width: int) -> list[_Word]:
    """Split text into words that each fit a line. A word may change its tag midway."""
    words: list[_Word] = []
    gap = _NO_GAP
    in_word = False
    for text, tag in parts:
        for match in _tokens(text):
            token = match[0]
            if token == "\n":
                words.append((_NO_GAP, [], 0))
                gap, in_word = _NO_GAP, False
                continue
            if token[0] == " ":
                gap, in_word = (gap[0] + token, tag), False
                continue
            size = cell_len(token)
            stands_alone = match.lastgroup == "unspaced"
            if in_word and not stands_alone and words[-1][2] + size <= width:
                gap_before, word, size_so_far = words[-1]
                words[-1] = (gap_before, [*word, (token, tag)], size_so_far + size)
            elif size <= width:
                words.append((gap, [(token, tag)], size))
            else:
                for chunk in chop_cells(token, width):
                    words.append((gap, [(chunk, tag)], cell_len(chunk)))
                    gap = _NO_GAP
            gap, in_word = _NO_GAP, not stands_alone
    return words


def _tokens(text: str) -> Iterator[re.Match[str]]:
    """Find each newline, run of spaces, word, and Chinese or Japanese character with its punctuation."""
    return _token_pattern(text.isascii()).finditer(text)


@cache
def _token_pattern(ascii_only: bool) -> re.Pattern[str]:
    # The wide ranges take milliseconds to compile, so they wait until some text needs them.
    if ascii_only:
        return re.compile("\n| +|[^ \n]+")
    return re.compile(f"\n| +|(?P<unspaced>[{_OPENING}]*[{_UNSPACED}][{_CLOSING}]*)|[^ \n{_UNSPACED}]+")
