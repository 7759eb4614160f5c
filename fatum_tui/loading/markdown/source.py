"""Hold one Markdown file's lines, and read the YAML in them at its own line and column."""

from __future__ import annotations

import re
from typing import NamedTuple

from fatum_tui.loading import limits
from fatum_tui.loading.yaml.nodes import Mapping, Node
from fatum_tui.loading.yaml.normalize import normalize
from fatum_tui.loading.yaml.parse import parse_part
from fatum_tui.loading.yaml.values import NodeReader, kind_of
from fatum_tui.model.errors import Source

# Quoted text is matched too, so that a "#" inside it is passed over.
_COMMENT = re.compile(r"""(?<=[\s\[{,])(?:"(?:[^"\\]|\\.)*+"|'[^']*+')|(?<=\s)#""")


class Passage(NamedTuple):
    """The text of a paragraph or a heading, without the marks of the blocks round it. `row` counts from 0."""

    text: str
    row: int


class MarkdownFile:
    """A file that is being read. `folder` is its own, from the adventure's.

    It is `broken` once some YAML in it cannot be parsed, since what that declares would be missed everywhere.
    """

    def __init__(self, text: str, name: str, folder: str, reader: NodeReader) -> None:
        self.lines = text.split("\n")
        self.name = name
        self.folder = folder
        self.reader = reader
        self.broken = False

    def start_of(self, row: int) -> Source:
        line = self.lines[row]
        return Source(self.name, row + 1, len(line) - len(line.lstrip()) + 1)

    def place(self, passage: Passage, at: int) -> Source:
        """Give the place of a position in a passage, each of whose lines is the last part of a line of the file."""
        text, row = passage
        start, line = 0, text
        if "\n" in text:
            row += text.count("\n", 0, at)
            start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
            line = text[start:] if end < 0 else text[start:end]
        return Source(self.name, row + 1, max(self.lines[row].rfind(line), 0) + at - start + 1)

    def spend(self, nodes: int, row: int) -> None:
        """Count the parser's work towards the limit on nodes."""
        self.reader.nodes_left -= nodes
        if self.reader.nodes_left < 0:
            self.reader.refuse(Source(self.name, row + 1, 1), limits.TOO_MUCH_MARKDOWN)

    def read_span(self, passage: Passage, at: int, code: str) -> Mapping | None:
        """Read a code span as a mapping without its braces. `at` is the backtick before `code`."""
        start = self.place(passage, at)
        if " #" in code and any(found[0] == "#" for found in _COMMENT.finditer(code)):
            fix = 'Write an id without it, as in "goto: cellar", and put text in quotes.'
            self.reader.error(start, f'in a code span, "#" starts a comment. {fix}')
            self.broken = True
            return None
        if "\n" in code:
            first, *others = code.split("\n")
            rows = enumerate(others, start.line)
            code = "\n".join([first, *(" " * max(self.lines[row].find(line), 1) + line for row, line in rows)])
        braced = f" {code}" if code.lstrip().startswith("{") else f"{{{code}}}"
        return self._read_mapping(" " * (start.column - 1) + braced, start.line)

    def read_lines(self, text: str, row: int) -> Mapping | None:
        """Read the YAML of front matter or of a fence, which starts at this row."""
        return self._read_mapping(normalize(text), row + 1)

    def _read_mapping(self, text: str, first_line: int) -> Mapping | None:
        node: Node | None = parse_part(text, self.name, self.reader, first_line)
        if isinstance(node, Mapping):
            return node
        if node is not None and not node.blank:
            self.reader.error(node, f'keys are expected here, not {kind_of(node)}. Write each as "key: value".')
        self.broken = self.broken or node is None or not node.blank
        return None
