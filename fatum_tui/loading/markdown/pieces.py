"""Split a paragraph into pieces with markdown-it, each with its position."""

from __future__ import annotations

import re
from functools import cache
from typing import Literal, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from fatum_tui.loading import limits
from fatum_tui.loading.markdown.source import MarkdownFile, Passage
from fatum_tui.loading.yaml.normalize import to_nfc
from fatum_tui.model.sanitize import clean

PieceKind = Literal["text", "literal", "break", "code", "open", "close", "link", "link_end", "image", "alt", "html"]
SOFT_BREAK, HARD_BREAK = "\n", "\\\n"

_MARKS = "\\`*_<&[]"
_NODES_IN_A_MARK = 4
_NODES_IN_A_BRACKET = 16
_WORDS = r"[^\\`*_<&\[\]\n]++"
# Most paragraphs hold only these, and the parser takes several times as long to find the same.
_SIMPLE_PIECE = re.compile(
    rf"(?P<text>{_WORDS})(?<! (?=\n))|`(?P<code>[^`]++)`(?!`)|(?P<break>\n) *+"
    rf"|(?<!!)\[(?P<label>{_WORDS})\]\((?P<link>#[\w-]++)\)"
)
_TAG = re.compile(r"<(/?)(i|em|b|strong|br) */?>", re.IGNORECASE)
_STARS = {"em": "*", "i": "*", "strong": "**", "b": "**"}


class Piece(NamedTuple):
    """A piece of a paragraph, and where in it that starts.

    In "text", braces and stars keep their meaning, and in "literal" they have none. "open" and "close" hold the stars
    for their emphasis. "link" and "image" hold their address, and "alt" follows its image.
    """

    kind: PieceKind
    text: str
    at: int


class _PositionedState(StateInline):
    """Notes in each token where it starts."""

    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        token = super().push(ttype, tag, nesting)
        token.meta["at"] = self.pos
        return token


class _InlineParser(MarkdownIt):
    """Leaves addresses as they are written, since none is ever opened."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


@cache
def _parser() -> MarkdownIt:
    return _InlineParser("commonmark")


def read_pieces(file: MarkdownFile, passage: Passage) -> list[Piece]:
    if len(passage.text) > limits.LONGEST_MARKDOWN_PARAGRAPH:
        file.reader.refuse(file.start_of(passage.row), limits.MARKDOWN_PARAGRAPH_TOO_LONG)
    pieces = simple_pieces(passage.text) or parsed_pieces(file, passage)
    file.spend(len(pieces), passage.row)
    return pieces


def simple_pieces(text: str) -> list[Piece]:
    """Give what `parsed_pieces` would for words, code spans and links to ids, or nothing if there is more."""
    pieces = []
    at = 0
    while at < len(text):
        found = _SIMPLE_PIECE.match(text, at)
        if found is None:
            return []
        kind = found.lastgroup
        if kind == "text":
            pieces.append(Piece("text", found[0], at))
        elif kind == "code":
            pieces.append(Piece("code", found["code"], at))
        elif kind == "break":
            pieces.append(Piece("break", SOFT_BREAK, at))
        else:
            label = Piece("text", found["label"], at + 1)
            pieces += (Piece("link", found["link"], at), label, Piece("link_end", "", found.end("label")))
        at = found.end()
    return pieces


def parsed_pieces(file: MarkdownFile, passage: Passage) -> list[Piece]:
    text, parser = passage.text, _parser()
    file.spend(_NODES_IN_A_MARK * sum(map(text.count, _MARKS)) + _NODES_IN_A_BRACKET * text.count("["), passage.row)
    state = _PositionedState(text, parser, {}, [])
    parser.inline.tokenize(state)
    for rule in parser.inline.ruler2.getRules(""):
        rule(state)

    pieces: list[Piece] = []
    at = 0
    in_autolink = False
    for token in state.tokens:
        kind = token.type
        at = max(text.find(token.content, at), at) if kind == "text" else token.meta["at"]
        if token.attrs.get("title"):
            fix = "Remove it, or move its words into the text."
            file.reader.error(file.place(passage, at), f"the player never sees a link's or a picture's title. {fix}")
        if token.markup == "autolink":
            in_autolink = token.nesting > 0
        elif kind == "text":
            pieces += [Piece("literal" if in_autolink else "text", token.content, at)] if token.content else []
        elif kind == "html_inline" and _is_doubled(text, at, token.content):
            pieces.append(Piece("text", token.content, at))
        elif kind == "code_inline":
            start = at + len(token.markup)
            closing = re.compile(f"(?<!`){token.markup}(?!`)").search(text, start)
            assert closing is not None
            pieces.append(Piece("code", text[start : closing.start()], start - 1))
            at = closing.end()
        else:
            pieces += _pieces_of(token, at)
            at += 1 if kind == "link_close" else 0
    return pieces


def _is_doubled(text: str, at: int, tag: str) -> bool:
    """Whether what passes for HTML is the inside of `<<else>>`, which is Twine's macro or a speech in guillemets."""
    is_ours = tag.startswith("<!--") or _TAG.fullmatch(tag)
    return not is_ours and text.endswith("<", 0, at) and text.startswith(">", at + len(tag))


def _pieces_of(token: Token, at: int) -> list[Piece]:
    kind = token.type
    if kind in ("softbreak", "hardbreak"):
        return [Piece("break", SOFT_BREAK if kind == "softbreak" else HARD_BREAK, at)]
    if kind == "text_special":
        return [Piece("literal", _cleaned(token.content), at)]
    if kind == "link_open":
        return [Piece("link", _cleaned(unquote(str(token.attrs["href"]))), at - 1)]
    if kind == "link_close":
        return [Piece("link_end", "", at)]
    if kind == "image":
        return [Piece("image", _cleaned(unquote(str(token.attrs["src"]))), at), Piece("alt", token.content, at + 2)]
    if kind != "html_inline":
        return [Piece("open" if token.nesting > 0 else "close", _STARS[token.tag], at)]
    if token.content.startswith("<!--"):
        return []
    tag = _TAG.fullmatch(token.content)
    if tag is None:
        return [Piece("html", token.content, at)]
    if tag[2].lower() == "br":
        return [Piece("break", HARD_BREAK, at)]
    return [Piece("close" if tag[1] else "open", _STARS[tag[2].lower()], at)]


def _cleaned(text: str) -> str:
    """Clean what an entity or an address spells, since that can be what the file itself may not hold."""
    return to_nfc(clean(text.replace("\n", " ")))
