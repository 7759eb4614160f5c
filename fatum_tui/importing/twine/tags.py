"""Pair up the HTML tags and the emphasis marks of a passage, and give what each element stands for."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import TypeAlias

from fatum_tui.importing.story import LineBreak, ParagraphBreak, Remark, Show
from fatum_tui.importing.twine.limits import check_depth
from fatum_tui.importing.twine.nodes import (
    RULE,
    Emphasis,
    Markup,
    Nodes,
    PictureTag,
    Region,
    Spot,
    Styling,
    is_address,
    web_link,
)
from fatum_tui.model.sanitize import clean

#: A comment, an element that holds no prose, a tag or an entity.
HTML = (
    r"<!--(?s:.*?)(?:-->|\Z)"
    r"|<(?P<opaque>(?i:script|style|svg|select|textarea))\b(?s:.*?)(?:</(?i:(?P=opaque))\s*>|\Z)"
    r"""|</?[a-zA-Z][\w-]*+(?:[\s/](?:"[^"]{0,2000}"|'[^'<>]{0,2000}'|[^<>]){0,2000}+)?>"""
    r"|&#?\w{1,30};"
)
BULLET = Show("• ")
_ATTRIBUTE = re.compile(r"""([^\s=/>"']++)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")

_ITALIC = {"i", "em", "cite", "dfn", "var", "u", "ins", "mark", "*", "//", "__"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BOLD = {"b", "strong", "**", "''", *_HEADINGS}
_STYLES = {"~~", "^^", "==", "s", "del", "strike", "sub", "sup", "font", "center", "marquee", "big", "small", "pre"}
_BLOCKS = {
    *("p", "div", "center", "blockquote", "pre", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "caption"),
    *("section", "article", "header", "footer", "aside", "nav", "main", "figure", "figcaption", "details", "summary"),
    *_HEADINGS,
}
_NOT_PROSE = {
    "script": "JavaScript",
    **dict.fromkeys(("svg", "canvas"), "a drawing in SVG or on a canvas"),
    **dict.fromkeys(("audio", "video"), "a sound or a video"),
    **dict.fromkeys(("iframe", "embed", "object"), "an embedded page"),
    **dict.fromkeys(("input", "select", "textarea"), "a form field"),
}
_EMPTY = {"br", "hr", "wbr", "source", "track", "link", "meta", "area", "col"}


@dataclass(frozen=True, slots=True)
class HtmlTag:
    """An opening or a closing tag. A mark of emphasis is a tag named by itself, which opens and closes in turn."""

    name: str
    spot: Spot
    closes: bool = False
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def is_mark(self) -> bool:
        return not self.name[0].isalpha()


MarkupPiece: TypeAlias = Markup | HtmlTag
#: Gives the link that an element stands for in some story format, if it does.
ElementLink: TypeAlias = Callable[[HtmlTag, Nodes], Nodes | None]


def decode_entities(text: str) -> str:
    return clean(html.unescape(text))


def read_html_token(spot: Spot) -> list[MarkupPiece]:
    """Read a match of `HTML`."""
    text = spot.text
    if text.startswith("&"):
        return [Show(decode_entities(text))]
    if text.startswith("<!--"):
        return comment(text[4:].removesuffix("-->"))
    found = re.match(r"<(/?)([\w-]+)", text)
    assert found
    name = found[2].lower()
    if found[1]:
        return [HtmlTag(name, spot, closes=True)]
    if name == "style":
        return [Styling("<style>", spot)]
    attributes = {
        key.lower(): decode_entities("".join(value)) for key, *value in _ATTRIBUTE.findall(text, found.end(), 20_000)
    }
    if name == "img":
        return [PictureTag(attributes.get("src", ""), attributes.get("alt") or attributes.get("title", ""), spot)]
    if name in _NOT_PROSE:
        return [spot.omit(_NOT_PROSE[name])]
    return [HtmlTag(name, spot, attributes=attributes)]


def comment(text: str) -> list[MarkupPiece]:
    return [Remark(text.strip())] if text.strip() else []


def pair_tags(pieces: Iterable[MarkupPiece], marks_need_closing: bool, link: ElementLink | None = None) -> Nodes:
    """Turn each tag, with all up to its partner, into nodes. An element that is never closed runs to the end."""
    tags: list[HtmlTag] = []
    bodies: list[list[Markup]] = [[]]

    def close(has_partner: bool) -> None:
        tag, body = tags.pop(), tuple(bodies.pop())
        if tag.is_mark and marks_need_closing and not has_partner:
            bodies[-1] += (Show(tag.name), *body)
        else:
            bodies[-1] += (link and link(tag, body)) or _element(tag, body)

    def with_stars_split() -> Iterator[MarkupPiece]:
        for piece in pieces:
            if isinstance(piece, HtmlTag) and piece.name == "***":
                order = ("*", "**") if tags and tags[-1].name == "*" else ("**", "*")
                yield from (HtmlTag(stars, piece.spot) for stars in order)
            else:
                yield piece

    for piece in with_stars_split():
        if not isinstance(piece, HtmlTag):
            bodies[-1].append(piece)
            continue
        is_open = any(tag.name == piece.name for tag in tags)
        # A browser ends a paragraph or an item at the next one. Authors also leave styles open, one after another.
        if is_open and (piece.closes or piece.is_mark or piece.name in ("p", "li", "a", "font", "center")):
            while tags[-1].name != piece.name:
                close(has_partner=False)
            close(has_partner=True)
            if piece.is_mark:
                continue
        if piece.name in _EMPTY:
            bodies[-1] += {"br": (LineBreak(),), "hr": RULE}.get(piece.name, ())
        elif not piece.closes:
            tags.append(piece)
            bodies.append([])
            check_depth(len(tags), piece.spot.source)
        elif piece.name in _BLOCKS and not is_open:
            bodies[-1].append(ParagraphBreak())
    while tags:
        close(has_partner=False)
    return tuple(bodies[0])


def _element(tag: HtmlTag, body: Nodes) -> Nodes:
    name, attributes = tag.name, tag.attributes
    style = attributes.get("style", "").replace(" ", "").lower()
    italic, bold = name in _ITALIC or "font-style:italic" in style, name in _BOLD or "font-weight:bold" in style
    if italic or bold:
        body = (Emphasis(body, italic, bold),)
    if name == "a" and is_address(address := attributes.get("href", "")):
        body = web_link(body, address)
    elif name == "a" and attributes.get("href", "#") != "#":
        body = (tag.spot.omit("a link to another page"), *body)
    elif name == "li":
        body = (BULLET, *body)
    elif name == "ol":
        numbers = count(1)
        body = tuple(Show(f"{next(numbers)}. ") if each == BULLET else each for each in body)
    elif name in ("td", "th"):
        body = (*body, Show(" "))
    hidden = "hidden" in attributes or "display:none" in style
    if hidden or "id" in attributes:
        body = (Region("#" + attributes.get("id", ""), body, hidden),)
    if any(key.startswith("on") for key in attributes):
        body = (tag.spot.omit("JavaScript"), *body)
    if name in _STYLES or attributes.keys() & {"style", "class", "@style", "@class", "align"}:
        body = (Styling(name if tag.is_mark else f"<{name}>", tag.spot), *body)
    return (ParagraphBreak(), *body, ParagraphBreak()) if name in _BLOCKS else body
