"""Parse a line of ink's text, with the logic in its braces, its tags and its diverts."""

from __future__ import annotations

from abc import abstractmethod

from fatum_tui.importing.files import StoryFile
from fatum_tui.importing.ink.parse_expressions import PATH, InkExpressionParser, path_of
from fatum_tui.importing.ink.scanner import InkSyntaxError
from fatum_tui.importing.ink.syntax import (
    InkConditional,
    InkContent,
    InkDivert,
    InkExpression,
    InkPrint,
    InkSequence,
)
from fatum_tui.importing.story import Glue, Omission, ParagraphBreak, Remark

DASH = r"-(?!>)"
_SYMBOLS = {"!": "once", "&": "cycle", "~": "shuffle", "$": "stopping"}
_KIND = "(?:once|cycle|shuffle|stopping)"
_Branch = tuple[InkExpression | None, list[InkContent]]


def trim_end(content: list[InkContent]) -> None:
    if content and isinstance(content[-1], str):
        content[-1] = content[-1].rstrip(" \t")


class InkTextParser(InkExpressionParser):
    def __init__(self, file: StoryFile) -> None:
        super().__init__(file)
        #: The characters that end text here, beside those that always do.
        self.stops = ""
        # Braces are tried as several things in turn, so without this, nested ones would take exponential time.
        self._braces: dict[tuple[int, str], tuple[list[InkContent], int] | InkSyntaxError] = {}

    @abstractmethod
    def block(self) -> list[InkContent]:
        """Parse the lines of one branch between braces."""

    def string_content(self) -> list[InkContent]:
        return self.text_until('"')

    def text_until(self, stops: str) -> list[InkContent]:
        outer, self.stops = self.stops, stops
        try:
            return self.text_and_logic()
        finally:
            self.stops = outer

    def text_and_logic(self) -> list[InkContent]:
        content: list[InkContent] = []
        while True:
            if found := self.take_here(rf"(?:[^{{}}|\n\\#<\-{self.stops}]++|-(?!>)|<(?![->])|\\[^\n])++"):
                content.append("\\".join(part.replace("\\", "") for part in found[0].split("\\\\")))
            elif self.take_here("<>"):
                content.append(Glue())
            elif self.take_here(r"\\\n"):
                content.append(ParagraphBreak())
            elif self.sees(r"\{"):
                content += self._cached_braces()
            elif self.take_here("#"):
                start = self.at - 1
                while self.take_here(rf"(?:[^{{}}|\n\\#<\-{self.stops}]++|-(?!>)|<(?!-)|\\[^\n])++") or (
                    self.sees(r"\{") and self._cached_braces()
                ):
                    pass
                content.append(Remark(self.since(start)[1]))
            else:
                return content

    def text_and_diverts(self) -> list[InkContent]:
        content = self.text_and_logic()
        if diverts := self.diverts():
            trim_end(content)
            content += [" "] if content and isinstance(content[-1], str) else []
        return content + diverts

    def diverts(self) -> list[InkContent]:
        """Parse a thread, or a chain of tunnels and the divert that ends it, if there is one."""
        start = self.skip_spaces() if self.sees(r"[ \t]*+(?:->|<-)") else self.at
        if self.take("<-"):
            path, arguments = path_of(self.expect(PATH, "the name of a knot")[1]), self.arguments()
            return [InkDivert(*self.since(start), "thread", path, arguments)]
        found: list[InkContent] = []
        while arrows := self.take("((?:->)++)"):
            named = self.take(PATH)
            path, arguments = (path_of(named[1]), self.arguments()) if named else ((), [])
            if len(arrows[1]) > 2:
                return [*found, InkDivert(*self.since(start), "onwards", path, arguments)]
            if not named:
                break
            found.append(
                InkDivert(*self.since(start), "tunnel" if self.sees(r"[ \t]*+->") else "divert", path, arguments)
            )
        return found

    def _cached_braces(self) -> list[InkContent]:
        key = self.at, self.stops
        if key not in self._braces:
            try:
                with self.nested():
                    self._braces[key] = self._in_braces(), self.at
            except InkSyntaxError as error:
                self._braces[key] = error
        found = self._braces[key]
        if isinstance(found, InkSyntaxError):
            raise InkSyntaxError(*found.args)
        content, self.at = found
        return content

    def _in_braces(self) -> list[InkContent]:
        start = self.at
        self.at += 1
        if found := self.take(rf"([!&~$]++)|({_KIND}(?:[ \t]++{_KIND})*+):"):
            kinds = frozenset(map(_SYMBOLS.__getitem__, found[1]) if found[1] else found[2].split())
            if not self.take(r"\n"):
                entries = self._inline_entries()
                return [InkSequence(*self.since(start), kinds, entries)]
            entries = []
            while self.take_here(rf"\s*+{DASH}"):
                entries.append([ParagraphBreak(), *lines] if (lines := self.block()) else [])
            return [InkSequence(*self.since(start), kinds, entries), *self._close_block(start)]
        query = self.expression_before(":")
        if self.take(r"\n"):
            subject, branches = self._branches(query)
            return [InkConditional(*self.since(start), subject, branches), *self._close_block(start)]
        if query is not None:
            sides = self._inline_entries()
            if len(sides) > 2:
                raise InkSyntaxError('at most one "|" after a condition')
            return [InkConditional(*self.since(start), None, list(zip([query, None], sides, strict=False)))]
        inside = self.skip_spaces()
        try:
            if len(entries := self._inline_entries()) > 1:
                return [InkSequence(*self.since(start), frozenset(), entries)]
        except InkSyntaxError:
            pass
        self.at = inside
        value = self.expression()
        self.expect(r"\}", 'a "}"')
        return [InkPrint(*self.since(start), value)]

    def _inline_entries(self) -> list[list[InkContent]]:
        entries = [self.text_and_diverts()]
        while self.expect(r"([|}])", 'a "}"')[1] == "|":
            entries.append(self.text_and_diverts())
        return entries

    def _close_block(self, start: int) -> list[InkContent]:
        closed = self.take_here(r"\s*+\}")
        return [] if closed else [Omission("a brace that is never closed", *self.since(start)[::-1])]

    def _branches(self, query: InkExpression | None) -> tuple[InkExpression | None, list[_Branch]]:
        """Parse the branches of a block, and give what they match, if anything, with them."""
        branches: list[_Branch] = []
        if query is not None and not self.sees(rf"\s*+{DASH}"):
            branches.append((query, self.block()))
            query = None
        while self.take_here(rf"\s*+{DASH}"):
            is_else = self.take(r"else[ \t]*+:")
            own = None if is_else else self.expression_before(":")
            if query is not None and not branches and own is None:
                # With no value to match, the first branch is for the query itself.
                branches += [(query, [])] if is_else else []
                own, query = None if is_else else query, None
            branches.append((own, self.block()))
        return query, [(own, [ParagraphBreak(), *lines]) for own, lines in branches]
