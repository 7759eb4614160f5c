"""Parse SugarCube's markup, and gather each macro with the text that it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from fatum_tui.importing.story import LineBreak, ParagraphBreak, Show
from fatum_tui.importing.twine.container import TwinePassage
from fatum_tui.importing.twine.javascript import STRING, parse_expression, parse_statements
from fatum_tui.importing.twine.limits import LEVELS_IN_A_STRING, PieceCount, check_depth, check_unclosed
from fatum_tui.importing.twine.nodes import RULE, Goto, Link, Nodes, Output, PictureTag, Spot, Styling, web_link
from fatum_tui.importing.twine.sugarcube.macros import CLAUSES, LINK, MacroClause, SugarCubeMacros
from fatum_tui.importing.twine.tags import HTML, HtmlTag, MarkupPiece, comment, pair_tags, read_html_token
from fatum_tui.text.added_labels import AddedLabels

_VARIABLE = (
    r"""[$_][$A-Za-z_][$0-9A-Za-z_]*+(?:\.[$A-Za-z_][$0-9A-Za-z_]*+|\[(?:\d+|"[^"\n]*"|'[^'\n]*'|[$_]\w+)\])*+"""
)
_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<script><<script\b(?s:.*?)(?:<</script>>|<<endscript>>|\Z))",
            r"(?P<macro><<(?:/?[A-Za-z][\w-]*|[=-]))",
            rf"(?P<link>{LINK})",
            r"(?P<picture>\[[<>]?[Ii][Mm][Gg]\[[^\n]{0,2000}?\]\])",
            r"(?P<comment>/\*(?s:.*?)(?:\*/|\Z)|/%(?s:.*?)(?:%/|\Z))",
            r'(?P<verbatim>"""(?s:.{0,5000}?)"""|\{\{\{(?s:(?!\{\{\{).){0,5000}?\}\}\}|<nowiki>(?s:.{0,5000}?)</nowiki>)',
            rf"(?P<html>{HTML})",
            r"""(?P<address>(?:https?|mailto|ftp|file):[^\s'"<]+)""",
            r"(?P<continuation>\\[^\S\n]*+(?:\n|\Z)|(?:\n|\A)[^\S\n]*+\\)",
            r"(?P<rule>^-{4,}+[^\S\n]*+$)",
            r"(?P<heading>^!{1,6})",
            r"(?P<item>^[*#]++)",
            r"(?P<quotation>^>++|^<<<$)",
            r"(?P<style>@@(?:[^\S\n]*+(?:[\w-]++[^\S\n]*+:[^;|\n@]++|[#.][\w#. -]++);)*+)",
            r"(?P<mark>''|//|__|==|\^\^|~~)",
            r"(?P<symbol>--|\$\$)",
            rf"(?P<variable>{_VARIABLE})",
            r"(?P<newline>\n)",
        )
    ),
    re.MULTILINE,
)
_ARGUMENTS = re.compile(rf"((?:{STRING}|`[^`]*+`|{LINK}|/\*(?s:.{{0,2000}}?)\*/|(?!>>)(?s:.))*+)>>")


@dataclass
class _OpenMacro:
    """A macro whose closing tag is still to come: its clauses so far, and the pieces of the last."""

    name: str
    start: int
    clauses: list[MacroClause]
    pieces: list[MarkupPiece] = field(default_factory=list)
    in_heading: bool = False
    in_style: bool = False


class SugarCubeParser:
    """Parses the passages of one story. `macros.widgets` gains each widget as it is met."""

    def __init__(self, count: PieceCount, joins_lines: bool, labels: AddedLabels) -> None:
        self.macros = SugarCubeMacros(self.parse_string, labels)
        self._count = count
        self._joins_lines = joins_lines
        self._depth = 0

    def parse(self, passage: TwinePassage) -> Nodes:
        self._depth += 1
        check_depth(self._depth * LEVELS_IN_A_STRING, passage.source)
        nodes = _SugarCubeScanner(self.macros, passage, self._joins_lines or "nobr" in passage.tags, self._count).scan()
        self._depth -= 1
        return nodes

    def parse_string(self, text: str, spot: Spot) -> Nodes:
        return self.parse(TwinePassage("", (), text, spot.source))


class _SugarCubeScanner:
    def __init__(self, macros: SugarCubeMacros, passage: TwinePassage, joins_lines: bool, count: PieceCount) -> None:
        self._macros = macros
        self._passage = passage
        self._count = count
        self._open = [_OpenMacro("nobr" if joins_lines else "", 0, [])]
        self._closed_names = set(re.findall(r"<<(?:/|end)([\w-]+)", passage.text))
        self._unclosed = 0

    def scan(self) -> Nodes:
        text, position = self._passage.text, 0
        while found := _TOKEN.search(text, position):
            if found.start() > position:
                self._open[-1].pieces.append(Show(text[position : found.start()]))
            spot = self._passage.spot(*found.span())
            self._count.add(spot.source)
            position = found.end()
            if found.lastgroup == "macro":
                position = self._macro(found)
            else:
                self._open[-1].pieces += self._token(found.lastgroup or "", spot)
        if position < len(text):
            self._open[-1].pieces.append(Show(text[position:]))
        while len(self._open) > 1:
            self._close(len(text), is_sound=False)
        return self._body()

    def _is_joining_lines(self) -> bool:
        return any(macro.name == "nobr" for macro in self._open)

    def _token(self, kind: str, spot: Spot) -> list[MarkupPiece]:
        text, top = spot.text, self._open[-1]
        if kind in ("heading", "item", "quotation", "rule") and self._is_joining_lines():
            return [Show(text)]
        match kind:
            case "script":
                return list(parse_statements(re.sub(r"\A<<.*?>>|<<\S+>>\Z", "", text), spot))
            case "link":
                return list(self._macros.link(spot))
            case "picture":
                return self._picture(spot)
            case "comment":
                return comment(text[2:-2])
            case "verbatim":
                return [Show(text[8:-9] if text[0] == "<" else text[3:-3])]
            case "html":
                return read_html_token(spot)
            case "address":
                return list(web_link((Show(text),), text))
            case "rule":
                return list(RULE)
            case "heading":
                top.in_heading = True
                return [HtmlTag("h1", spot)]
            case "item" | "quotation":
                return [ParagraphBreak(), Show("• " if kind == "item" else "")]
            case "style":
                top.in_style = not top.in_style
                named = re.search(r"(?:@@|;)\s*#([\w-]+)", text)
                tag = HtmlTag("styled", spot, not top.in_style, {"id": named[1]} if named else {})
                return [Styling("@@", spot), tag]
            case "mark":
                return [HtmlTag(text, spot)]
            case "symbol":
                return [Show("—" if text == "--" else "$")]
            case "variable":
                return [Output(parse_expression(text), spot)]
            case "newline" if top.in_heading:
                top.in_heading = False
                return [HtmlTag("h1", spot, closes=True)]
            case "newline":
                return [Show(" ") if self._is_joining_lines() else LineBreak()]
        return []

    def _picture(self, spot: Spot) -> list[MarkupPiece]:
        """Read `[img[title|file][passage][setter]]`."""
        image, *link = spot.text[spot.text.index("[", 1) + 1 : -2].split("][")
        title, _, file = image.rpartition("|")
        picture = PictureTag(file, title, spot)
        if not link:
            return [picture]
        body = (*parse_statements("".join(link[1:]), spot), Goto(link[0], spot))
        return [Link((picture,), body, spot)]

    def _macro(self, found: re.Match[str]) -> int:
        """Read a macro's tag, and give the position after it."""
        top = self._open[-1]
        rest = _ARGUMENTS.match(self._passage.text, found.end())
        spot = self._passage.spot(found.start(), (rest or found).end())
        if not rest:
            self._unclosed += 1
            check_unclosed(self._unclosed, spot.source)
            top.pieces.append(Show(spot.text))
            return found.end()
        name = found[0][2:]
        clause = MacroClause(name, rest[1].strip(), spot)
        closed = re.sub("^(/|end)", "", name)
        if closed != name and any(macro.name == closed for macro in self._open[1:]):
            while self._open[-1].name != closed:
                self._close(found.start(), is_sound=False)
            self._close(rest.end(), is_sound=True)
        elif name in CLAUSES.get(top.name, ()):
            top.clauses[-1].body = self._body()
            top.clauses.append(clause)
            top.pieces = []
        elif name in self._closed_names or name in CLAUSES:
            self._open.append(_OpenMacro(name, found.start(), [clause]))
            check_depth(len(self._open), spot.source)
        else:
            top.pieces += self._macros.expand([clause], spot)
        return rest.end()

    def _close(self, end: int, is_sound: bool) -> None:
        self._open[-1].clauses[-1].body = self._body()
        macro = self._open.pop()
        if not is_sound:
            self._open[-1].pieces.append(macro.clauses[0].spot.omit("a macro that is never closed"))
        self._open[-1].pieces += self._macros.expand(macro.clauses, self._passage.spot(macro.start, end))

    def _body(self) -> Nodes:
        return pair_tags(self._open[-1].pieces, marks_need_closing=False, link=self._macros.element_link)
