"""A position in an ink file, from which the comments have been taken."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from fatum_tui.importing.files import StoryFile, refuse
from fatum_tui.importing.story import Remark
from fatum_tui.model.errors import Source

#: A name may start with a digit, but is not all digits.
NAME = r"(?=[0-9]*+[^\W0-9])\w++"
_COMMENT = re.compile(r"//([^\n]*+)|/\*(.*?)(?:\*/|\Z)", re.DOTALL)
_MOST_LEVELS = 100
_LONGEST_ORIGINAL = 2000


class InkSyntaxError(Exception):
    """The text here is not ink. The message says what was expected."""


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


class InkScanner:
    def __init__(self, file: StoryFile) -> None:
        self._name = file.name
        # Each comment, with the position in `text` at which it stood.
        self._comments: deque[tuple[int, str]] = deque()
        parts, length, end = [], 0, 0
        for found in _COMMENT.finditer(file.text):
            parts += [file.text[end : found.start()], "\n" * found[0].count("\n")]
            self._comments.append((length + len(parts[-2]), found[1] or found[2] or ""))
            length, end = length + len(parts[-2]) + len(parts[-1]), found.end()
        self.text = "".join(parts) + file.text[end:] + "\n"
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]
        self._depth = 0
        self.at = 0

    def source(self, at: int) -> Source:
        line = bisect_right(self._line_starts, at)
        return Source(self._name, line, at - self._line_starts[line - 1] + 1)

    def since(self, start: int) -> tuple[Source, str]:
        """Give the place of `start`, and the text from there to here or to the end of that line."""
        return self.source(start), self.text[start : min(self.at, start + _LONGEST_ORIGINAL)].partition("\n")[0].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Move past a pattern and any spaces before it, if it is next."""
        return self.take_here(rf"[ \t]*+(?:{pattern})")

    def take_here(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def expect(self, pattern: str, what: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise InkSyntaxError(what)

    def skip_spaces(self) -> int:
        self.take("")
        return self.at

    def take_comments(self) -> list[Remark]:
        """Give the comments up to the end of this line that have not been given, as one."""
        end, lines = self.text.find("\n", self.at), list[str]()
        while self._comments and self._comments[0][0] <= end:
            lines += (line.strip(" \t*/=-") for line in self._comments.popleft()[1].split("\n"))
        return [Remark("\n".join(filter(None, lines)))] if any(lines) else []

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > _MOST_LEVELS:
            refuse(self.source(self.at), "this passes the limit of 100 levels of brackets and braces. Make it flatter.")
        try:
            yield
        finally:
            self._depth -= 1
