"""Split Markdown into blocks with markdown-it, within the loader's limits."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from fatum_tui.loading import limits
from fatum_tui.loading.markdown.source import MarkdownFile

_NODES_IN_A_LINE = 2
_NODES_IN_A_QUOTED_LINE = 8
# An item and its paragraph each open and close, round their text.
_MOST_TOKENS = 5 * limits.MOST_MARKDOWN_ITEMS + 2
_MOST_LEVELS = 2 * limits.MOST_MARKDOWN_LEVELS

# Most of a book is these three, written plainly, and the parser takes several times as long to find the same.
_LINE = r"(?:[^\s#>*+\-_=~<`0-9]|`(?!`))[^\n]*+(?<=\S)"
_LINES = rf"{_LINE}(?:\n{_LINE})*+"
_SIMPLE_BLOCK = re.compile(
    rf"(?P<paragraph>{_LINES})(?=\n\n)|# (?P<heading>\S[^\n]*+(?<![\s#]))"
    rf"|(?P<bullet_list>- {_LINES}(?:\n- {_LINES}){{0,99}}+)(?=\n++# )"
)


class Block(NamedTuple):
    """A block, with markdown-it's name for its `kind`. `row` and `end` count lines from 0.

    `mark` is what made it one, such as `##` or `1.`, and `info` is what follows the opening of a fence.
    """

    kind: str
    row: int
    end: int
    text: str = ""
    mark: str = ""
    info: str = ""
    children: tuple[Block, ...] = ()


class _BlockStream:
    """What the rules below share while one file is parsed."""

    def __init__(self, file: MarkdownFile, take: Callable[[Block], None]) -> None:
        self.file = file
        self.take = take
        self.block_row = 0
        self.scanned_to = 0

    def hand_over(self, tokens: list[Token]) -> None:
        for block in _blocks(iter(tokens)):
            self.take(block)
        tokens.clear()


def read_blocks(file: MarkdownFile, text: str, take: Callable[[Block], None]) -> None:
    """Give each outermost block to `take` as soon as it ends, so that a large book's tokens are never all held."""
    file.spend(_NODES_IN_A_LINE * len(file.lines), 0)
    stream, parser = _BlockStream(file, take), _parser()
    tokens: list[Token] = []
    parser.block.parse(text, parser, {"stream": stream}, tokens)
    stream.hand_over(tokens)


@cache
def _parser() -> MarkdownIt:
    # Past its own limit on nesting the parser drops the rest of the file, so that one is set above ours.
    parser = MarkdownIt("commonmark", {"maxNesting": _MOST_LEVELS + 10})
    # A line such as "[Guard]: Halt!" would define a link, and never be shown.
    parser.disable("reference")
    parser.block.ruler.before("code", "stream", _before_block, {"alt": ["blockquote", "paragraph"]})
    return parser


def _before_block(state: StateBlock, row: int, end: int, looking_ahead: bool) -> bool:
    """Keep to the limits, hand over the blocks that are finished, and take a simple one without more ado."""
    stream: _BlockStream = state.env["stream"]
    file = stream.file
    if not looking_ahead:
        stream.block_row = row
    if looking_ahead and state.parentType == "paragraph":
        if state.bMarks[row] - state.bMarks[stream.block_row] > 2 * limits.LONGEST_MARKDOWN_PARAGRAPH:
            file.reader.refuse(file.start_of(stream.block_row), limits.MARKDOWN_PARAGRAPH_TOO_LONG)
    elif looking_ahead:
        # A quote looks for its end, and the next quote may go over the same lines again.
        file.spend(_NODES_IN_A_QUOTED_LINE * max(row - stream.scanned_to, 1), row)
    elif state.level == 0:
        stream.hand_over(state.tokens)
        if block := simple_block(state.src, state.bMarks[row], row):
            stream.take(block)
            state.line = block.end
            return True
    elif state.level > _MOST_LEVELS:
        file.reader.refuse(file.start_of(row), limits.MARKDOWN_TOO_DEEP)
    elif len(state.tokens) > _MOST_TOKENS:
        file.reader.refuse(file.start_of(row), limits.TOO_MANY_MARKDOWN_ITEMS)
    stream.scanned_to = row
    return False


def simple_block(text: str, at: int, row: int) -> Block | None:
    """Give the block that the parser would find at the start of this line, if it is a simple one."""
    found = _SIMPLE_BLOCK.match(text, at)
    if found is None:
        return None
    if found.lastgroup == "heading":
        return Block("heading", row, row + 1, found["heading"], "#")
    if found.lastgroup == "paragraph":
        return Block("paragraph", row, row + found[0].count("\n") + 1, found[0])
    items = []
    end = row
    for lines in found[0].removeprefix("- ").split("\n- "):
        start, end = end, end + lines.count("\n") + 1
        items.append(Block("list_item", start, end, "", "-", "", (Block("paragraph", start, end, lines),)))
    return Block("bullet_list", row, end, mark="-", children=tuple(items))


def _blocks(tokens: Iterator[Token]) -> Iterator[Block]:
    """Turn tokens into blocks, up to the token that closes the block round them."""
    for token in tokens:
        if token.nesting < 0:
            return
        assert token.map is not None
        row, end = token.map
        kind = token.type.removesuffix("_open")
        if kind in ("paragraph", "heading"):
            text = next(tokens).content
            next(tokens)
            yield Block(kind, row, end, text, token.markup)
        elif token.nesting > 0:
            yield Block(kind, row, end, mark=token.info + token.markup, children=tuple(_blocks(tokens)))
        else:
            yield Block(kind, row, end, token.content, token.markup, token.info.strip())
