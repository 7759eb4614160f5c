"""Parse Harlowe's markup, and attach each hook to the changers before it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from fatum_tui.importing.story import LineBreak, ParagraphBreak, Show, Var
from fatum_tui.importing.twine.container import TwinePassage
from fatum_tui.importing.twine.harlowe.expressions import MACRO_START, parse_macro, scan_macro
from fatum_tui.importing.twine.harlowe.macros import HarloweMacros, HookContents, MacroCall
from fatum_tui.importing.twine.limits import LEVELS_IN_A_STRING, PieceCount, check_depth, check_unclosed
from fatum_tui.importing.twine.nodes import RULE, Goto, Link, Nodes, Region, Spot, Styling, split_link
from fatum_tui.importing.twine.syntax import Unsupported, unknown
from fatum_tui.importing.twine.tags import HTML, HtmlTag, MarkupPiece, read_html_token
from fatum_tui.text.added_labels import AddedLabels

_TOKEN = re.compile(
    "|".join(
        (
            rf"(?P<macro>{MACRO_START})",
            r"(?P<link>\[\[(?!\[)[^\]]{1,2000}+\]\])",
            r"(?P<unclosed>(?:\|\w++[>)])?\[=++|\{=++)",
            r"(?P<open>(?:\|\w++[>)])?\[|\{)",
            r"(?P<close>\](?:[<(]\w++\|)?|\})",
            r"(?P<verbatim>(?P<ticks>`{1,10}+)(?s:.{1,5000}?)(?P=ticks))",
            r"(?P<layout>^[^\S\n]*+(?:==++>|<=++|=++><=++|<==++>|=++\|++=*+|\|++=++\|*+)[^\S\n]*+$)",
            rf"(?P<html>{HTML})",
            r"(?P<continuation>\\\n\\?|\n\\)",
            r"(?P<rule>^[^\S\n]*+-{3,}+[^\S\n]*+$)",
            r"(?P<heading>(?:^|(?<=\[))[^\S\n]*+#{1,6})",
            r"(?P<item>^[^\S\n]*+(?:\*++|(?:0\.)++)[^\S\n]++)",
            r"(?P<mark>\*{1,3}|//|''|~~|\^\^)",
            r"(?P<variable>\$(?![0-9]++\b)\w++|(?<!\w)_(?![0-9_]++\b)\w++)",
            r"(?P<newline>\n)",
        )
    ),
    re.MULTILINE,
)


@dataclass
class _OpenHook:
    """A hook, or a stretch in braces, whose end is still to come."""

    opener: Spot
    pieces: list[MarkupPiece | MacroCall | HookContents] = field(default_factory=list)
    in_heading: bool = False

    @property
    def is_unclosed(self) -> bool:
        """Say whether it is of the kind that runs to the end of what holds it."""
        return self.opener.text.endswith("=")


class HarloweParser:
    def __init__(self, count: PieceCount, labels: AddedLabels) -> None:
        self.macros = HarloweMacros(self.parse_string, labels)
        self._count = count
        self._depth = 0

    def parse(self, passage: TwinePassage) -> Nodes:
        self._depth += 1
        check_depth(self._depth * LEVELS_IN_A_STRING, passage.source)
        nodes = _HarloweScanner(self, passage, self._count).scan()
        self._depth -= 1
        return nodes

    def parse_string(self, text: str, spot: Spot) -> Nodes:
        return self.parse(TwinePassage("", (), text, spot.source))


class _HarloweScanner:
    def __init__(self, parser: HarloweParser, passage: TwinePassage, count: PieceCount) -> None:
        self._parser = parser
        self._passage = passage
        self._count = count
        self._open = [_OpenHook(passage.spot(0, 0))]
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
            elif found.lastgroup in ("open", "unclosed"):
                self._open.append(_OpenHook(spot))
                check_depth(len(self._open), spot.source)
            elif found.lastgroup == "close":
                self._close(spot)
            else:
                self._open[-1].pieces += self._token(found.lastgroup or "", spot)
        if position < len(text):
            self._open[-1].pieces.append(Show(text[position:]))
        while len(self._open) > 1:
            self._end_without_closer()
        return self._parser.macros.assemble(self._open[0].pieces)

    def _token(self, kind: str, spot: Spot) -> list[MarkupPiece | MacroCall | HookContents]:
        text, top = spot.text, self._open[-1]
        match kind:
            case "link":
                label, target = split_link(text[2:-2])
                link = Link(self._parser.parse_string(label, spot), (Goto(target, spot),), spot)
                return [HookContents((link,), is_link=True)]
            case "verbatim":
                return [Show(text.strip("`"))]
            case "layout":
                return [Styling("alignment", spot), ParagraphBreak()]
            case "html":
                return list(read_html_token(spot))
            case "rule":
                return list(RULE)
            case "heading":
                top.in_heading = True
                return [HtmlTag("h1", spot)]
            case "item":
                return [ParagraphBreak(), Show("• ")]
            case "mark":
                return [HtmlTag(text, spot)]
            case "variable":
                return [MacroCall(Var(text.removeprefix("$")), spot)]
            case "newline" if top.in_heading:
                top.in_heading = False
                return [HtmlTag("h1", spot, closes=True)]
            case "newline":
                is_collapsed = any(hook.opener.text.startswith("{") for hook in self._open)
                return [Show("\n") if is_collapsed else LineBreak()]
        return []

    def _macro(self, found: re.Match[str]) -> int:
        """Read a macro call, and give the position after it."""
        pieces = self._open[-1].pieces
        tokens, end = scan_macro(self._passage.text, found.start())
        spot = self._passage.spot(found.start(), max(end, found.end()))
        self._count.add(spot.source, len(tokens))
        if not tokens:
            self._unclosed += 1
            check_unclosed(self._unclosed, spot.source)
            pieces.append(Show(spot.text))
            return found.end()
        try:
            pieces.append(MacroCall(parse_macro(tokens), spot))
        except Unsupported as error:
            pieces.append(MacroCall(unknown(str(error)), spot))
        return end

    def _close(self, closer: Spot) -> None:
        opener = "{" if closer.text == "}" else "["
        if not any(hook.opener.text.endswith(opener) for hook in self._open):
            self._open[-1].pieces.append(Show(closer.text))
            return
        while not self._open[-1].opener.text.endswith(opener):
            self._end_without_closer()
        self._end(closer.text)

    def _end_without_closer(self) -> None:
        if self._open[-1].is_unclosed:
            self._end("")
        else:
            hook = self._open.pop()
            self._open[-1].pieces += (Show(hook.opener.text), *hook.pieces)

    def _end(self, closer: str) -> None:
        hook = self._open.pop()
        if hook.opener.text.startswith("{"):
            self._open[-1].pieces += hook.pieces
            return
        body = self._parser.macros.assemble(hook.pieces)
        tag = hook.opener.text + closer
        name = re.search(r"\w+", tag)
        region = Region("?" + name[0].lower(), (), hidden=bool(re.search("[()]", tag))) if name else None
        self._open[-1].pieces.append(HookContents(body, region=region))
