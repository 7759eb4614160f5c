"""An expression as a story format writes it, before it is known whether a book can hold it.

Both parsers give the same operators. They are those of `story.Operator`, with an exact `/`, and these.

| Operator | Arguments |
|---|---|
| `not`, `negate`, `floor`, `ceil`, `round`, `trunc`, `abs` | a value |
| `?:` | a condition and two values |
| `||`, `&&` | two values, of which JavaScript gives one |
| `random` | the least and the greatest integer |
| `chance` | none: a random fraction from 0 up to 1 |
| `list`, `record` | the members; keys and values in turn |
| `range` | the first integer, and the one after the last |
| `each` | the variable of a loop |
| `spread`, `length`, `either` | a list |
| `index` | a list and a position from 0, or from -1 at its end |
| `contains`, `count`, `with`, `without` | a list and a member |
| `history`, `trail` | none: the list of the passages before this one; the same with this one |
| `passage` | none: the name of this passage |
| `defined` | a variable |
| `text` | values to be joined as text |
| `typed` | what the player types, with its default and the question |
| `folded` | a text, with its case changed or its ends trimmed |
| `null` | none |
| `unique` | members that a list holds once at most |
| `unknown` | a noun phrase for what could not be read |

Any other is the name of a macro, such as `(color:)`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.limits import MAX_EXPRESSION_DEPTH


class Unsupported(Exception):
    """An expression cannot be carried over. The message is a noun phrase that says what it holds."""


@dataclass(frozen=True, slots=True)
class Apply:
    operator: str
    arguments: tuple[Syntax, ...]
    depth: int


Syntax: TypeAlias = int | bool | str | Fraction | Var | Apply


def apply(operator: str, *arguments: Syntax) -> Apply:
    depth = 1 + max((each.depth for each in arguments if isinstance(each, Apply)), default=0)
    if depth > MAX_EXPRESSION_DEPTH:
        return unknown("an expression that is nested too deeply")
    return Apply(operator, arguments, depth)


def unknown(what: str) -> Apply:
    return Apply("unknown", (what,), 1)


PREVIOUS = apply("index", apply("history"), -1)
VISITS = apply("count", apply("trail"), apply("passage"))


def number(digits: str) -> Syntax:
    if len(digits) > 15:
        return unknown("a number of more than 15 digits")
    value = Fraction(digits)
    return int(value) if value.denominator == 1 else value


def member(owner: Syntax, key: Syntax) -> Syntax:
    """Give a field or an element. A variable's field is a variable of its own, with a dot in its name."""
    if key == "length":
        return apply("length", owner)
    if isinstance(key, str):
        return Var(f"{owner.name}.{key}") if isinstance(owner, Var) else unknown("a field of a data structure")
    return apply("index", owner, key)


def folded(text: Syntax) -> Syntax:
    return text if is_call(text, "typed", "folded") else apply("folded", text)


def is_call(term: Syntax, *operators: str) -> bool:
    return isinstance(term, Apply) and term.operator in operators


def terms_in(term: Syntax) -> Iterator[Syntax]:
    """Give a term and all that is inside it."""
    waiting = [term]
    while waiting:
        yield (each := waiting.pop())
        if isinstance(each, Apply):
            waiting += each.arguments


class TokenStream:
    """The tokens of an expression, for a parser. Each method raises `Unsupported` where the expression is not sound."""

    def __init__(self, tokens: list[str], what: str) -> None:
        self._tokens = tokens
        self._what = what
        self._position = 0
        self._depth = 0

    def peek(self, ahead: int = 0) -> str:
        """Give a token that is still to come, or "" past the end."""
        position = self._position + ahead
        return self._tokens[position] if position < len(self._tokens) else ""

    def take(self) -> str:
        if not (token := self.peek()):
            raise self.error()
        self._position += 1
        return token

    def accept(self, *tokens: str) -> str:
        """Take the next token if it is one of these, and give it. Otherwise give ""."""
        return self.take() if self.peek() in tokens else ""

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error()

    def error(self) -> Unsupported:
        return Unsupported(self._what)

    def __enter__(self) -> None:
        self._depth += 1
        if self._depth > MAX_EXPRESSION_DEPTH:
            raise Unsupported("an expression that is nested too deeply")

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
