"""Join hard-wrapped lines into paragraphs."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

BULLET = re.compile(r"(?:[-*•·◦▪►>–—]|\(?(?:\d{1,2}|[a-hA-H])[.)]) +")
_RULE = re.compile(r"[-=_*~#–— ]{3,}")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’»“)\]*_ ]{0,4}$")
_SPLIT_WORD = re.compile(r"\b([^\W\d]{1,40})-\n([^\W\d]+)")
_WIDEST_WRAP = 200


class UnwrappedParagraph(NamedTuple):
    """A paragraph on one line, with single spaces. `starts` says where in it each of the file's `lines` begins."""

    text: str
    lines: tuple[int, ...]
    starts: tuple[int, ...]

    def line_at(self, offset: int) -> int:
        return self.lines[bisect_right(self.starts, offset) - 1]


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-6:]) is not None


class Unwrapper:
    """Makes paragraphs of one book's lines, by the width at which that book was wrapped."""

    def __init__(self, lines: list[str]) -> None:
        written = [line for line in map(str.strip, lines) if len(line) > 20]
        lengths = sorted(map(len, written))
        width = lengths[len(lengths) * 9 // 10] if lengths else 0
        full = [line for line in written if len(line) >= 0.8 * width]
        is_wrapped = width < _WIDEST_WRAP and 4 * sum(line[-1].isalpha() or line[-1] == "," for line in full) > len(
            full
        )
        self._width = width if is_wrapped else None
        text = "\n".join(map(str.strip, lines)).lower()
        self._words = set(re.findall(r"[^\W\d]+", _SPLIT_WORD.sub(" ", text)))
        split = _SPLIT_WORD.findall(text)
        self._is_hyphenated = sum(head + tail in self._words for head, tail in split) >= max(3, len(split) / 4)

    def paragraphs(self, lines: Iterable[tuple[int, str | None]]) -> list[UnwrappedParagraph]:
        """Join lines, each given with its number. None stands for a break between pages."""
        groups: list[list[tuple[int, str]]] = []
        previous, has_gap, has_page_break = "", False, False
        for number, line in lines:
            if line is None or not line.strip():
                has_gap, has_page_break = True, has_page_break or line is None
                continue
            if not groups or not self._goes_on(previous, line, has_gap, has_page_break):
                groups.append([])
            groups[-1].append((number, " ".join(line.split())))
            previous, has_gap, has_page_break = line, False, False
        while groups and _RULE.fullmatch(groups[-1][0][1]):
            groups.pop()
        while groups and _RULE.fullmatch(groups[0][0][1]):
            groups.pop(0)
        return [self._joined(group) for group in groups]

    def _goes_on(self, previous_line: str, line: str, has_gap: bool, has_page_break: bool) -> bool:
        previous, text = previous_line.strip(), line.strip()
        if _RULE.fullmatch(previous) or _RULE.fullmatch(text):
            return False
        is_open = previous[-1].isalpha() or previous[-1] in ",;-(>§"
        if is_open and (text[0].isdigit() or text[0] == "(") and not previous.isupper():
            return True
        if BULLET.match(text):
            return False
        if text[0].islower() and (is_open or not has_gap):
            return True
        if self._width is None or (has_gap and not (has_page_break and is_open)):
            return False
        if not is_open and _indent(line) > _indent(previous_line) + 1:
            return False
        return len(previous) + len(text.split(None, 1)[0]) >= (0.7 if is_open else 0.85) * self._width

    def _joined(self, group: list[tuple[int, str]]) -> UnwrappedParagraph:
        numbers, texts = zip(*group, strict=True)
        pieces = [*(self._before(one, other) for one, other in pairwise(texts)), texts[-1]]
        return UnwrappedParagraph("".join(pieces), numbers, (0, *accumulate(map(len, pieces[:-1]))))

    def _before(self, text: str, following: str) -> str:
        """Give a line as it stands before the next. The rest of the book shows whether a hyphen is the word's own."""
        head, tail = re.search(r"([^\W\d]+)-$", text[-40:]), re.match(r"[^\W\d]+", following)
        if head is None or tail is None:
            return f"{text} "
        first, second = head[1].lower(), tail[0].lower()
        is_compound = first in self._words and second in self._words
        is_one_word = first + second in self._words or (self._is_hyphenated and not is_compound)
        return text[:-1] if is_one_word else text


def _indent(line: str) -> int:
    return len(line.expandtabs()) - len(line.expandtabs().lstrip())
