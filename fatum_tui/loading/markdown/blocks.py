"""Split Markdown into blocks with markdown-it, within the loader's limits."""

from __future__ import annotations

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
# A list, its item, and a paragraph with its text: each is opened and closed.
_MOST_TOKENS = 5 * limits.MOST_MARKDOWN_ITEMS + 2
_MOST_LEVELS = 2 * limits.MOST_MARKDOWN_LEVELS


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


class _Progress:
    """What the rules below share while one file is parsed."""

    def __init__(self, file: MarkdownFile, take: Callable[[Block], None]) -> None:
        self.file = file
        self.take = take
        self.scanned_to = 0

    def hand_over(self, tokens: list[Token]) -> None:
        for block in _blocks(iter(tokens)):
            self.take(block)
        tokens.clear()


def read_blocks(file: MarkdownFile, text: str, take: Callable[[Block], None]) -> None:
    """Give each outermost block to `take` as soon as it ends, so that a large book's tokens are never all held."""
    file.spend(_NODES_IN_A_LINE * len(file.lines), 0)
    progress, parser = _Progress(file, take), _parser()
    tokens: list[Token] = []
    parser.block.parse(text, parser, {"progress": progress}, tokens)
    progress.hand_over(tokens)


@cache
def _parser() -> MarkdownIt:
    # Past its own limit on nesting the parser drops the rest of the file, so that one is set above ours.
    parser = MarkdownIt("commonmark", {"maxNesting": _MOST_LEVELS + 10})
    # A line such as "[Guard]: Halt!" would define a link, and never be shown.
    parser.disable("reference")
    parser.block.ruler.before("code", "progress", _before_block, {"alt": ["blockquote"]})
    return parser


def _before_block(state: StateBlock, row: int, end: int, looking_ahead: bool) -> bool:
    """Keep to the limits, and hand over the blocks that are finished."""
    progress: _Progress = state.env["progress"]
    file = progress.file
    if looking_ahead:
        # A quote looks for its end, and the next quote may go over the same lines again.
        file.spend(_NODES_IN_A_QUOTED_LINE * max(row - progress.scanned_to, 1), row)
    elif state.level == 0:
        progress.hand_over(state.tokens)
    elif state.level > _MOST_LEVELS:
        file.reader.refuse(file.start_of(row), limits.MARKDOWN_TOO_DEEP)
    elif len(state.tokens) > _MOST_TOKENS:
        file.reader.refuse(file.start_of(row), limits.TOO_MANY_MARKDOWN_ITEMS)
    progress.scanned_to = row
    return False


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
