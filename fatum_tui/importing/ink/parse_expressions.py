"""Parse ink's expressions, by precedence climbing."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod

from fatum_tui.importing.ink.scanner import NAME, InkScanner, InkSyntaxError
from fatum_tui.importing.ink.syntax import (
    InkCall,
    InkContent,
    InkExpression,
    InkItems,
    InkName,
    InkOperation,
    InkString,
    InkTarget,
)

# These are ink's own: no two of its arithmetic operators share a level.
_LEVELS = [("and", "or"), ("==", "!=", "<", "<=", ">", ">="), ("?", "!?", "^"), ("+",), ("-",), ("*",), ("/",), ("%",)]
_PRECEDENCE = {operator: level for level, operators in enumerate(_LEVELS, 1) for operator in operators}
_SPELLINGS = {"&&": "and", "||": "or", "has": "?", "hasnt": "!?", "mod": "%", "!": "not"}
_OPERATOR = r"(&&|\|\||[=!<>]=|!\?|[<>?^+*/%]|-(?!>)|(?:and|or|hasnt|has|mod)(?=[ \t]))"
PATH = rf"({NAME}(?:[ \t]*+\.[ \t]*+{NAME})*+)"


def path_of(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split("."))


class InkExpressionParser(InkScanner, ABC):
    @abstractmethod
    def string_content(self) -> list[InkContent]:
        """Parse what stands between two quotation marks."""

    def expression(self, above: int = 0) -> InkExpression:
        with self.nested():
            left = self._unary()
            while found := self.sees(rf"[ \t]*+{_OPERATOR}"):
                operator = _SPELLINGS.get(found[1], found[1])
                if _PRECEDENCE[operator] <= above:
                    break
                self.at = found.end()
                left = InkOperation(operator, [left, self.expression(_PRECEDENCE[operator])])
            return left

    def expression_before(self, pattern: str) -> InkExpression | None:
        """Parse an expression and then a pattern, or give None and stay put."""
        start = self.at
        try:
            expression = self.expression()
            self.expect(pattern, "")
        except InkSyntaxError:
            self.at = start
            return None
        return expression

    def _unary(self) -> InkExpression:
        if found := self.take(rf"->[ \t]*+{PATH}"):
            return InkTarget(path_of(found[1]))
        if found := self.take(r"(-|!|not\b)"):
            with self.nested():
                return InkOperation(_SPELLINGS.get(found[1], found[1]), [self._unary()])
        if found := self.take(rf"\([ \t]*+((?:{PATH}(?:[ \t]*+,[ \t]*+{PATH})*+)?)[ \t]*+\)"):
            if found[1] not in ("true", "false"):
                return InkItems([InkName(path_of(name)) for name in found[1].split(",") if name])
            return found[1] == "true"
        if self.take(r"\("):
            inner = self.expression()
            self.expect(r"\)", 'a ")"')
            return inner
        if self.take('"'):
            content = self.string_content()
            self.expect('"', "a closing quotation mark")
            return InkString(content)
        if found := self.take(PATH):
            if found[1] in ("true", "false"):
                return found[1] == "true"
            if re.fullmatch(NAME, found[1]) and self.sees(r"[ \t]*+\("):
                return InkCall(found[1], self.arguments())
            return InkName(path_of(found[1]))
        number = self.expect(r"([0-9]{1,30}+(\.[0-9]*+)?)", "a value")
        return float(number[1]) if number[2] else int(number[1])

    def arguments(self) -> list[InkExpression]:
        """Parse arguments in brackets, if there are any."""
        arguments: list[InkExpression] = []
        if self.take(r"\("):
            while not self.take(r"\)"):
                arguments.append(self.expression())
                self.expect(r",|(?=\))", 'a "," or a ")"')
        return arguments
