"""Find a book's title and author in what comes before its first section."""

from __future__ import annotations

import re
from typing import NamedTuple

_LINES_SEARCHED = 8
_LONGEST_TITLE = 80
_BY = r"(?:(?:written |écrit )?(?:by|par|von|di|por|de)|(?:author|auteur|autore?|автор) ?:)"
_TITLE_KEY = re.compile(r"(?:title|titre|titel|t[ií]tulo|titolo|название) ?: *", re.IGNORECASE)
_AUTHOR = re.compile(rf"(?i:{_BY})(?: +([^\W\da-z].{{0,60}}))?")
_UNFINISHED = re.compile(r"\b(?:the|of|from|and|in)$", re.IGNORECASE)
_ADDRESS = re.compile(r"www\.|https?:|presents\b", re.IGNORECASE)


class TitlePage(NamedTuple):
    """A title and an author, either of which may be empty, and the indexes of the lines that they came from."""

    title: str
    author: str
    lines: set[int]


def read_title_page(front: dict[int, str]) -> TitlePage:
    """Read the lines before the first section, given by their indexes."""
    stripped = ((at, line.strip(" \t*_#=~-")) for at, line in front.items())
    lines = [(at, line) for at, line in stripped if line and not _ADDRESS.match(line)][:_LINES_SEARCHED]
    title, author, used = "", "", set()
    keyed = [(at, line[key.end() :]) for at, line in lines if (key := _TITLE_KEY.match(line))]
    while len(lines) > 1 and _UNFINISHED.search(lines[0][1]) and len(lines[0][1] + lines[1][1]) < _LONGEST_TITLE / 2:
        used.add(lines[0][0])
        lines[:2] = [(lines[1][0], f"{lines[0][1]} {lines[1][1]}")]
    runs_on = len(lines) > 1 and lines[1][0] == lines[0][0] + 1 and len(lines[0][1]) > 40 and lines[1][1][0].islower()
    for at, line in (keyed or lines)[:1]:
        first, *others = re.split(r"\s{3,}|,? (?=by [A-Z])", line, maxsplit=1)
        if len(first) <= _LONGEST_TITLE and (keyed or not (runs_on or re.search(r"(?<!\.)[.,:]$", first))):
            title = " ".join(first.split())
            byline = _AUTHOR.fullmatch(others[0]) if others else None
            author = (byline[1] or "") if byline else ""
            used = used | {at} if author or not others else set()
    for (at, line), (next_at, following) in zip(lines, [*lines[1:], (-1, "")], strict=False):
        if title and not author and at not in used and (byline := _AUTHOR.fullmatch(line)):
            name = byline[1] or following
            if 0 < len(name.split()) <= 6 and not name.endswith("."):
                author = " ".join(name.split())
                used |= {at} if byline[1] else {at, next_at}
    return TitlePage(title, author, used if title else set())
