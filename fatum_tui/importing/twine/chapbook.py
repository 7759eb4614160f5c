"""Parse passages in Chapbook. Those of Snowman and of unknown story formats are read as Markdown with links."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from fatum_tui.importing.story import LineBreak, ParagraphBreak, Show, Var
from fatum_tui.importing.twine.container import TwinePassage
from fatum_tui.importing.twine.javascript import STRING, parse_expression, parse_statements
from fatum_tui.importing.twine.limits import PieceCount
from fatum_tui.importing.twine.nodes import (
    RULE,
    Conditional,
    Delay,
    Goto,
    Inclusion,
    Link,
    Markup,
    Nodes,
    Output,
    PictureTag,
    Restart,
    Selector,
    Spot,
    Styling,
    is_address,
    setters,
    split_link,
    web_link,
)
from fatum_tui.importing.twine.syntax import PREVIOUS, Apply, Syntax, apply
from fatum_tui.importing.twine.tags import HTML, HtmlTag, MarkupPiece, comment, pair_tags, read_html_token
from fatum_tui.model.sanitize import clean

#: The variables whose texts Chapbook shows above and below every passage.
MARGINS = [f"config.{edge}.{side}" for edge in ("header", "footer") for side in ("left", "center", "right")]
_MODIFIERS = re.compile(r"^\[([^\[\n].+[^\]\n])\]$", re.MULTILINE)
_LINK = r"(?P<link>\[\[.{1,2000}?\]\])"
_CHAPBOOK_TOKEN = re.compile(rf"{_LINK}|(?P<insert>\{{(?:{STRING}|[^{{}}]){{1,2000}}+\}})|(?P<html>(?!&)(?:{HTML}))")
_TEMPLATE_TOKEN = re.compile(rf"{_LINK}|(?P<code><%(?s:.*?)(?:%>|\Z))|(?P<html>(?!&)(?:{HTML}))")
#: Stands for a link, an insert or a tag while the Markdown round it is parsed. No cleaned text has these characters.
_PLACEHOLDER = re.compile("\x01([0-9]+)\x02")


class ChapbookParser:
    def __init__(self, count: PieceCount, is_chapbook: bool) -> None:
        self._count = count
        self._is_chapbook = is_chapbook
        self._markdown = (
            MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable(["code", "reference"])
        )

    def parse_string(self, text: str, spot: Spot) -> Nodes:
        return self._prose(TwinePassage("", (), text, spot.source), 0, len(text), is_inline=True)

    def parse(self, passage: TwinePassage) -> Nodes:
        text = passage.text
        if not self._is_chapbook:
            return self._prose(passage, 0, len(text))
        divider = re.search("^--$", text, re.MULTILINE)
        nodes = list(_variables(passage, divider.start())) if divider else []
        position = divider.end() if divider else 0
        modifiers: list[Spot] = []
        last_condition: list[Syntax] = [False]
        for found in (*_MODIFIERS.finditer(text, position), None):
            end = found.start() if found else len(text)
            if text[position:end].strip():
                nodes += self._block(passage, position, end, modifiers, last_condition)
                modifiers = []
            if found:
                source = passage.spot(*found.span()).source
                modifiers += (Spot(source, each.strip()) for each in re.findall(rf"(?:{STRING}|[^;])+", found[1])[:20])
                position = found.end()
        return tuple(nodes)

    def _block(self, passage: TwinePassage, start: int, end: int, modifiers: list[Spot], last: list[Syntax]) -> Nodes:
        """Read a stretch of text under its modifiers. `last` holds the condition that an `[else]` goes by."""
        words = [(each.text.split() or [""])[0].lower() for each in modifiers]
        whole = passage.spot(start, end)
        if {"note", "n.b.", "todo", "fixme"}.intersection(words):
            return pair_tags(comment(whole.text), marks_need_closing=False)
        if "css" in words:
            return (Styling("[CSS]", whole),)
        if "javascript" in words:
            body: Nodes = (whole.omit("JavaScript"),)
        else:
            body = (Show(" ") if "append" in words else ParagraphBreak(), *self._prose(passage, start, end))
        for word, spot in zip(words, modifiers, strict=True):
            if word in ("if", "unless", "ifalways", "ifnever"):
                when = parse_expression(spot.text[len(word) :], has_sigils=False)
                last[0] = {"if": when, "unless": apply("not", when), "ifalways": True, "ifnever": False}[word]
                body = (Conditional(last[0], body, (), spot),)
            elif word == "else":
                last[0] = apply("not", last[0])
                body = (Conditional(last[0], body, (), spot),)
            elif word == "after":
                body = (Delay(body, spot),)
            elif word == "align":
                body = (Styling("[align]", spot), *body)
            elif word not in ("append", "continue", "continued", "cont'd", "cont", "javascript"):
                body = (ParagraphBreak(), Show(f"[{spot.text}]"), ParagraphBreak(), *body)
        return body

    def _prose(self, passage: TwinePassage, start: int, end: int, is_inline: bool = False) -> Nodes:
        held: list[list[MarkupPiece]] = []

        def hold(found: re.Match[str]) -> str:
            spot = passage.spot(start + found.start(), start + found.end())
            if found["link"]:
                held.append(list(self._link(spot)))
            elif found["html"]:
                held.append(read_html_token(spot))
            else:
                held.append(self._insert(spot) if self._is_chapbook else [spot.omit("JavaScript")])
            return f"\x01{len(held) - 1}\x02"

        whole = passage.spot(start, end)
        self._count.add(whole.source, 1 + 10 * len(re.findall(r"[\n*_\[{<]", whole.text)))
        text = (_CHAPBOOK_TOKEN if self._is_chapbook else _TEMPLATE_TOKEN).sub(hold, whole.text)
        tokens = self._markdown.parseInline(text) if is_inline else self._markdown.parse(text)
        pieces = list(_pieces(tokens, held, whole))
        while pieces and pieces[-1] == ParagraphBreak():
            pieces.pop()
        return pair_tags(pieces, marks_need_closing=False)

    def _link(self, spot: Spot) -> Nodes:
        label, target = split_link(spot.text[2:-2])
        words = self.parse_string(label.replace("[[", "["), spot)
        return web_link(words, target) if is_address(target) else (Link(words, (Goto(target, spot),), spot),)

    def _insert(self, spot: Spot) -> list[MarkupPiece]:
        code = spot.text[1:-1].strip()
        if not re.search(r"\s", code):
            value = parse_expression(code, has_sigils=False)
            is_name = re.fullmatch(r"[^\W\d][\w.\[\]]*", code)
            return [Output(value, spot) if is_name else Show(spot.text)]
        keyword = re.split("[:,]", code)[0]
        rest = code[len(keyword) :]
        record = parse_expression(f"{{first{rest if rest[:1] == ':' else ': 0' + rest}}}", has_sigils=False)
        fields = record.arguments if isinstance(record, Apply) and record.operator == "record" else ()
        given = dict(zip(fields[::2], fields[1::2], strict=True))
        first, name = given.get("first", ""), " ".join(keyword.lower().split())

        def link(default: Syntax, *body: Markup) -> list[MarkupPiece]:
            return [Link((Output(given.get("label", default), spot),), body, spot)]

        match name:
            case "link to" if isinstance(first, str) and is_address(first):
                return list(web_link((Output(given.get("label", first), spot),), first))
            case "link to" if given:
                return link(first, Goto(first, spot))
            case "back link":
                return link("Back", Goto(PREVIOUS, spot))
            case "restart link":
                return link("Restart", Restart())
            case "embed passage" | "embed passage named" if given:
                return [Inclusion(first, spot)]
            case "reveal link" if "text" in given:
                return link(first, Output(given["text"], spot))
            case "reveal link" if "passage" in given:
                return link(first, Inclusion(given["passage"], spot))
            case "embed image" | "embed flickr image" | "embed unsplash image" | "embed flickr" | "embed unsplash":
                return [
                    PictureTag(
                        first if isinstance(first, str) else "",
                        alt if isinstance(alt := given.get("alt"), str) else "",
                        spot,
                    )
                ]
            case "text input for" if isinstance(first, str):
                return list(setters(Var(first), apply("typed", "", ""), spot))
            case "cycling link for" | "cycling link" | "dropdown menu for" | "dropdown menu":
                return list(_selector(first, given.get("choices"), spot))
        return [spot.omit(f"the insert {{{name}}}")] if rest or name.endswith("input") else [Show(spot.text)]


def _variables(passage: TwinePassage, end: int) -> Iterator[Markup]:
    """Read the lines above `--`, each `name: value` or `name (condition): value`."""
    for line in re.finditer(r".*\S.*", passage.text[:end]):
        spot = passage.spot(*line.span())
        name, colon, value = line[0].partition(":")
        name, bracket, condition = name.partition("(")
        if not colon:
            yield spot.omit("a line of variables that has no colon")
        elif name.lstrip().startswith("sound."):
            yield spot.omit("a sound or a video")
        elif name.strip() in MARGINS and not bracket:
            yield from setters(Var(name.strip()), parse_expression(value, has_sigils=False), spot)
        else:
            nodes = parse_statements(f"{name} = ({value}\n)", spot, has_sigils=False)
            when = parse_expression(bracket + condition, has_sigils=False)
            yield from (Conditional(when, nodes, (), spot),) if bracket else nodes


def _selector(variable: Syntax, choices: Syntax | None, spot: Spot) -> Nodes:
    if not (isinstance(choices, Apply) and choices.operator == "list" and choices.arguments):
        return (spot.omit("a menu that is made from a data structure"),)
    name = variable if isinstance(variable, str) else f"_link_{spot.source.line}_{spot.source.column}"
    start = Conditional(apply("defined", Var(name)), (), setters(Var(name), choices.arguments[0], spot), spot)
    return start, Selector(name, tuple((each, each) for each in choices.arguments), spot)


def _pieces(tokens: list[Token], held: list[list[MarkupPiece]], whole: Spot) -> Iterator[MarkupPiece]:
    """Turn Markdown's tokens into words and tags, with what was held out of its way put back."""
    in_fork = 0
    for outer in tokens:
        in_fork += outer.nesting if outer.tag == "blockquote" else 0
        for token in outer.children or [outer]:
            if token.type in ("text", "code_inline", "fence"):
                for index, part in enumerate(_PLACEHOLDER.split(token.content)):
                    yield from held[int(part)] if index % 2 else [Show(clean(part))] * bool(part)
            elif token.type == "image":
                address = str(token.attrGet("src"))
                yield PictureTag(address, _PLACEHOLDER.sub("", token.content), Spot(whole.source, f"![]({address})"))
            elif token.type in ("softbreak", "hardbreak"):
                yield LineBreak() if in_fork or token.type == "hardbreak" else Show(" ")
            elif token.type == "hr":
                yield from RULE
            elif token.type == "paragraph_close":
                yield ParagraphBreak()
            elif token.nesting and token.tag != "p":
                attributes = {"href": str(token.attrGet("href"))} if token.type == "link_open" else {}
                yield HtmlTag("small" if token.tag == "s" else token.tag, whole, token.nesting < 0, attributes)
