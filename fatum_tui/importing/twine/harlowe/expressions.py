"""Parse a call of a Harlowe macro, with the expressions inside it."""

from __future__ import annotations

import re

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.syntax import (
    VISITS,
    Apply,
    Syntax,
    TokenStream,
    apply,
    folded,
    is_call,
    member,
    number,
    unknown,
)

MACRO_START = r"\((?:[^\W_][\w-]*+|\$\w++):(?!/)"
_TOKEN = re.compile(
    r"<!--(?s:.*?)(?:-->|\Z)"
    rf"|({MACRO_START}|(?<=[\w)\"'])'s(?=\s)"
    r"""|"(?s:\\.|[^"\\])*+"|'(?s:\\.|[^'\\])*+'"""
    r"|2bind\b|[0-9]+(?:st|nd|rd|th)(?:last)?\b|[0-9]*\.?[0-9]+(?:m?s\b)?|[$?#]?\w+|[-+*/<>!=]=|\.\.\.|\S)"
)
_COMPARISONS = ("is", "contains", "does", "<", "<=", ">", ">=", "==", "!=")
_RELATIONS = {"==", "!=", "<", "<=", ">", ">=", "contains"}
_NAMES: dict[str, Syntax] = {
    "true": True,
    "false": False,
    "visits": VISITS,
    "visit": VISITS,
    **dict.fromkeys(("turns", "turn"), apply("length", apply("trail"))),
}


def scan_macro(text: str, start: int) -> tuple[list[str], int]:
    """Give the tokens of the macro call that starts here, and its end. If it is never closed, there are no tokens."""
    tokens: list[str] = []
    depth = 0
    for found in _TOKEN.finditer(text, start):
        if token := found[1]:
            tokens.append(token.lower() if token.isascii() and token.isalpha() and tokens[-1] != "'s" else token)
            depth += (token[0] == "(") - (token == ")")
            if depth == 0:
                return tokens, found.end()
    return [], start


def parse_macro(tokens: list[str]) -> Syntax:
    """Parse a macro call. Raises `Unsupported` if it is not sound."""
    return _HarloweExpressionParser(tokens).operand()


def macro_name(token: str) -> str:
    """Spell a macro's name in the one way, since case, hyphens and underscores do not count."""
    return re.sub("[-_]", "", token.lower()) + ")"


class _HarloweExpressionParser:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = TokenStream(tokens, f"the macro {tokens[0]}), as it is written here")
        self._it: Syntax = unknown("`it` with nothing to stand for")

    def _argument(self) -> Syntax:
        tokens = self._tokens
        if tokens.accept("..."):
            return apply("spread", self._logic())
        if tokens.accept("bind", "2bind"):
            return apply("bind", self._logic(), tokens.peek(-2) == "2bind")
        if tokens.accept("each"):
            return apply("each", self._logic())
        if tokens.accept("when", "where", "via"):
            return apply("lambda", self._logic())
        left = self._logic()
        if operator := tokens.accept("to", "=", "+=", "-=", "*=", "/="):
            self._it = left
            value = self._logic()
            return apply("to", left, value if operator in ("to", "=") else apply(operator[0], left, value))
        if tokens.accept("into"):
            return apply("to", self._logic(), left)
        return apply("lambda", self._logic()) if tokens.accept("where", "via") else left

    def _logic(self) -> Syntax:
        with self._tokens:
            left = self._comparison()
            while operator := self._tokens.accept("and", "or"):
                left = apply(operator, left, self._comparison())
            return left

    def _comparison(self) -> Syntax:
        tokens = self._tokens
        left = self._it if tokens.peek() in _COMPARISONS else self._sum()
        while operator := tokens.accept(*_COMPARISONS):
            self._it = left
            negated = operator in ("is", "does") and bool(tokens.accept("not"))
            if operator == "does":
                tokens.expect("contain")
            if operator == "is":
                operator = tokens.accept("in", "<", "<=", ">", ">=") or "=="
            right = self._sum()
            if operator == "in":
                left = apply("contains", right, left)
            elif operator == "==" and negated:
                left, negated = apply("!=", left, right), False
            else:
                left = apply(operator if operator in _RELATIONS else "contains", left, right)
            left = apply("not", left) if negated else left
        return left

    def _sum(self) -> Syntax:
        left = self._product()
        while operator := self._tokens.accept("+", "-"):
            left = apply(operator, left, self._product())
        return left

    def _product(self) -> Syntax:
        left = self._unary()
        while operator := self._tokens.accept("*", "/", "%"):
            left = apply(operator, left, self._unary())
        return left

    def _unary(self) -> Syntax:
        tokens = self._tokens
        with tokens:
            if operator := tokens.accept("not", "-", "+"):
                value = self._unary()
                return value if operator == "+" else apply("not" if operator == "not" else "negate", value)
            if tokens.peek(1) == "of" and tokens.peek()[0].isalnum():
                key = tokens.take()
                tokens.take()
                return _property(self._unary(), key)
            value = self._property_of(self._it) if tokens.accept("its") else self.operand()
            while tokens.accept("'s"):
                value = self._property_of(value)
            return _computed_property(self._unary(), value) if tokens.accept("of") else value

    def _property_of(self, owner: Syntax) -> Syntax:
        if re.fullmatch(r"[^\W_]\w*", self._tokens.peek()):
            return _property(owner, self._tokens.take())
        return _computed_property(owner, self.operand())

    def operand(self) -> Syntax:
        tokens = self._tokens
        token = tokens.take()
        if token == "(":
            value = self._logic()
            tokens.expect(")")
            return value
        if token[0] == "(":
            return self._call(token)
        if len(token) > 1 and token[0] in "\"'" and token != "'s":
            return re.sub(r"(?s)\\(.)", lambda found: "\n" if found[1] == "n" else found[1], token[1:-1])
        if found := re.fullmatch(r"([0-9]*\.?[0-9]+)(m?s)?", token):
            return apply("time") if found[2] else number(token)
        if len(token) > 1 and token[0] in "$_":
            return Var(token.removeprefix("$"))
        if len(token) > 1 and token[0] == "?":
            return apply("hook", token.lower())
        if not re.fullmatch(r"#?\w+", token):
            raise tokens.error()
        return self._it if token == "it" else _NAMES.get(token, unknown(f"the word `{token}` as a value"))

    def _call(self, opener: str) -> Syntax:
        arguments: list[Syntax] = []
        it = self._it
        while not self._tokens.accept(")"):
            arguments.append(self._argument())
            if self._tokens.peek() != ")":
                self._tokens.expect(",")
        self._it = it
        return _value_of_macro(macro_name(opener), arguments)


def _property(owner: Syntax, key: str) -> Syntax:
    if found := re.fullmatch(r"([0-9]{1,9})(?:st|nd|rd|th)?(last)?", key):
        return member(owner, -int(found[1]) if found[2] else int(found[1]) - 1)
    if key == "name" and is_call(owner, "(passage:)"):
        return apply("passage")
    return apply("either", owner) if key == "random" else member(owner, -1 if key == "last" else key)


def _computed_property(owner: Syntax, key: Syntax) -> Syntax:
    return member(owner, key if isinstance(key, str) else apply("-", key, 1))


def _value_of_macro(name: str, arguments: list[Syntax]) -> Syntax:
    match name[1:-2], arguments:
        case "a" | "array", _:
            return apply("list", *arguments)
        case "ds" | "dataset", _:
            return apply("list", apply("unique", *arguments))
        case "dm" | "datamap", _:
            return apply("record", *arguments)
        case "either", [Apply("spread", (members,))]:
            return apply("either", members)
        case "either", [_, *_]:
            return apply("either", apply("list", *arguments))
        case "random", [high]:
            return apply("random", 0, high)
        case "random", [int(low), int(high)]:
            return apply("random", min(low, high), max(low, high))
        case (("random" | "count") as operator, [_, _]) | (("min" | "max") as operator, [_, *_]):
            return apply(operator, *arguments)
        case ("floor" | "ceil" | "round" | "trunc" | "abs") as operator, [value]:
            return apply(operator, value)
        case "str" | "string" | "text", _:
            return apply("text", *arguments)
        case "lowercase" | "uppercase" | "trimmed", [text]:
            return folded(text)
        case "history", []:
            return apply("history")
        case "visited", [str(passage)]:
            return apply("contains", apply("trail"), passage)
        case "cond", [when, then, otherwise]:
            return apply("?:", when, then, otherwise)
        case "cond", [when, then, _, _, *_]:
            return apply("?:", when, then, _value_of_macro(name, arguments[2:202]))
        case "nth", [position, *members] if members:
            return apply("index", apply("list", *members), apply("%", apply("-", position, 1), len(members)))
        case "prompt", [question, default, *_]:
            return apply("typed", default, question)
    return apply(name, *arguments)
