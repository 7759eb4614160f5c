"""Parse ink's files line by line. A line that ink itself would refuse becomes an omission."""

from __future__ import annotations

import re

from fatum_tui.importing.files import StoryFile, StoryFiles, refuse
from fatum_tui.importing.ink.parse_text import DASH, InkTextParser, trim_end
from fatum_tui.importing.ink.scanner import NAME, InkSyntaxError
from fatum_tui.importing.ink.syntax import (
    InkAssignment,
    InkCall,
    InkChoice,
    InkContent,
    InkExpression,
    InkFlow,
    InkGather,
    InkItems,
    InkName,
    InkOperation,
    InkPrint,
    InkReturn,
    InkStory,
)
from fatum_tui.importing.story import Omission, ParagraphBreak, Remark
from fatum_tui.loading.includes import IncludeError
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

_MOST_LINES = 100_000
_MOST_CHARACTERS = 4_000_000
_TOO_LONG = "this passes the limit of 100,000 lines or 4 million characters of ink. Split the story into several."
_LABEL = rf"\([ \t]*+({NAME})[ \t]*+\)"
_HEADING = rf"[ \t]*+(=++)[ \t]*+(function[ \t]++)?({NAME})"
_ITEM = rf"\s*+(\()?[ \t]*+({NAME})[ \t]*+\)?[ \t]*+(?:=[ \t]*+(-?[0-9]{{1,9}}+)[ \t]*+\)?)?"


def parse(files: StoryFiles) -> InkStory:
    story = InkStory(InkFlow("", Source(files.main.name, 1, 1)))
    _FileParser(files.main, files, story).parse()
    return story


class _FileParser(InkTextParser):
    def __init__(self, file: StoryFile, files: StoryFiles, story: InkStory) -> None:
        story.lines += file.text.count("\n")
        story.characters += len(file.text)
        if story.lines > _MOST_LINES or story.characters > _MOST_CHARACTERS:
            refuse(Source(file.name, 1, 1), _TOO_LONG)
        super().__init__(file)
        self._files, self._story = files, story
        self._flow = self._knot = story.top

    def parse(self) -> None:
        while self.take_here(r"\s*+") and self.at < len(self.text):
            if heading := self.sees(_HEADING):
                self._heading(heading)
            else:
                # An included file adds to the top level while its line is being parsed.
                content = self._statement()
                self._flow.content += content

    def block(self) -> list[InkContent]:
        outer, self.stops = self.stops, ""
        content: list[InkContent] = []
        while self.take_here(r"\s*+") and self.at < len(self.text) and not self.sees(rf"{DASH}|\}}|{_HEADING}"):
            content += self._statement()
        self.stops = outer
        return content

    def _heading(self, heading: re.Match[str]) -> None:
        source, top, name = self.source(self.at), self._story.top, heading[3]
        comments = self.take_comments()
        self.at = heading.end()
        parent = top if len(heading[1]) > 1 else self._knot
        self._flow = InkFlow(name, source, parent, self._parameters(), bool(heading[2]), list(comments))
        self._knot = self._flow if len(heading[1]) > 1 else self._knot
        start = self.at
        if not self.take(r"=*+[ \t]*+\n"):
            self._flow.content.append(self._unreadable(start, "the end of the line"))
        if name in parent.children:
            self._flow.name = f"{name} at line {source.line}"
            self._flow.content.insert(0, Omission("a second knot or stitch of one name", name, source))
        parent.children[self._flow.name] = self._flow

    def _parameters(self) -> list[tuple[str, bool]]:
        found = self.take(r"\(([^()\n]*+)\)")
        words = [re.findall(NAME, parameter) for parameter in found[1].split(",")] if found else []
        return [(each[-1], len(each) > 1 and each[0] == "ref") for each in words if each]

    def _unreadable(self, start: int, expected: str) -> Omission:
        self.at = self.text.find("\n", start)
        source, original = self.since(start)
        return Omission(f"a line that is not valid ink (it needs {expected})", original, source)

    def _statement(self) -> list[InkContent]:
        start, comments = self.at, self.take_comments()
        try:
            if found := self.take(rf"((?:{DASH}[ \t]*+)++)(?:{_LABEL})?"):
                return [InkGather(*self.since(start), found[1].count("-"), found[2] or ""), *comments]
            if found := self.take(r"((?:\*[ \t]*+)++|(?:\+[ \t]*+)++)"):
                content = [*self._choice(start, found[1]), *comments]
            else:
                content = [*comments, *self._line(start)]
            # Earlier releases of ink allowed tags after a divert.
            content = [Remark(tags[1]), *content] if (tags := self.take(r"(#[^\n]*+)")) else content
            self.expect(r"\n|\Z", "the end of the line")
        except InkSyntaxError as error:
            return [*comments, self._unreadable(start, str(error))]
        return content

    def _line(self, start: int) -> list[InkContent]:
        if self.take(r"TODO\b[ \t]*+:?+[ \t]*+[^\n]++"):
            return [Remark(self.since(start)[1])]
        if self.take("~"):
            return self._logic(start)
        if found := self.take(rf"(VAR|CONST|LIST)[ \t]++({NAME})[ \t]*+="):
            value = self._list(found[2]) if found[1] == "LIST" else self.expression()
            declared = self._story.constants if found[1] == "CONST" else self._story.variables
            declared.setdefault(found[2], (self._flow, InkAssignment(*self.since(start), found[2], value)))
            return []
        if found := self.take(rf"EXTERNAL[ \t]++({NAME})"):
            self._parameters()
            self._story.externals.add(found[1])
            return []
        if found := self.take(r"INCLUDE[ \t]*+([^\n]++)"):
            return self._include(found[1].strip(), start)
        if self.sees("->|<-"):
            return self.diverts()
        is_only_tags = self.sees("#")
        content = self.text_and_diverts()
        trim_end(content)
        return content if is_only_tags else [*content, ParagraphBreak()]

    def _include(self, path: str, start: int) -> list[InkContent]:
        source, original = self.since(start)
        try:
            file = self._files.include(path, source)
        except IncludeError as error:
            reason = "is outside the story's folder" if "leaves" in str(error) else "is missing"
            return [Omission(f"the file {quoted(path)}, which {reason},", original, source)]
        if file is not None:
            _FileParser(file, self._files, self._story).parse()
        return []

    def _list(self, name: str) -> InkItems:
        items: dict[str, int] = {}
        held, value = [], 0
        while not items or self.take_here(r"\s*+,"):
            found = self.expect(_ITEM, "the name of an item")
            value = items[found[2]] = int(found[3]) if found[3] else value + 1
            held += [InkName((name, found[2]))] if found[1] else []
        self._story.lists.setdefault(name, items)
        return InkItems(held)

    def _logic(self, start: int) -> list[InkContent]:
        value: InkExpression | None
        node: InkContent
        if self.take(r"return\b"):
            value = None if self.sees(r"[ \t]*+\n") else self.expression()
            node = InkReturn(*self.since(start), value)
        elif found := self.take(rf"(temp[ \t]++)?({NAME})[ \t]*+(?:([-+]?)=(?!=)|(\+\+|--))"):
            value = 1 if found[4] else self.expression()
            if operator := found[3] or found[4]:
                value = InkOperation(operator[0], [InkName((found[2],)), value])
            node = InkAssignment(*self.since(start), found[2], value, bool(found[1]))
        else:
            value = self.expression()
            if not isinstance(value, InkCall):
                raise InkSyntaxError('an assignment, a call or "return" after "~"')
            node = InkPrint(*self.since(start), value, shown=False)
        # A function may say something, so ink ends the line after one.
        return [node, ParagraphBreak()] if _calls(value) else [node]

    def _choice(self, start: int, bullets: str) -> list[InkContent]:
        label = self.take(rf"{_LABEL}(?:[ \t]*+\n)?")
        conditions = []
        while brace := self.take(r"\{"):
            if (condition := self.expression_before(r"\}(?:[ \t]*+\n)?")) is None:
                self.at = brace.end() - 1
                break
            conditions.append(condition)
        self.skip_spaces()
        first, inside, rest = self.text_until(r"\[\]"), [], []
        if self.take_here(r"\["):
            inside = self.text_until(r"\[\]")
            self.expect(r"\]", 'a "]"')
            rest = self.text_until(r"\[\]")
        fallback = not (first or inside or rest)
        rest += [*self.diverts(), ParagraphBreak()]
        depth, once = bullets.count(bullets[0]), bullets[0] == "*"
        name = label[1] if label else ""
        return [InkChoice(*self.since(start), depth, name, once, conditions, first, inside, rest, fallback)]


def _calls(expression: InkExpression | None) -> bool:
    if isinstance(expression, InkOperation):
        return any(map(_calls, expression.operands))
    return isinstance(expression, InkCall)
