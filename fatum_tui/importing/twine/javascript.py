"""Parse the simple JavaScript expressions and assignments of SugarCube and Chapbook. Nothing is ever run."""

from __future__ import annotations

import re

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.nodes import GoBack, Goto, Markup, Nodes, Restart, Spot, Styling, setters
from fatum_tui.importing.twine.syntax import (
    PREVIOUS,
    VISITS,
    Apply,
    Syntax,
    TokenStream,
    Unsupported,
    apply,
    folded,
    is_call,
    member,
    number,
    unknown,
)
from fatum_tui.model.sanitize import clean

STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_TOKEN = re.compile(
    rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|({STRING}|`[^`]*+`|[0-9]*\.?[0-9]+|[$\w]+|[=!]==?|[-+*/%<>]=|&&|\|\||\?\?|\+\+|--|\S)"
)
_SUGARCUBE_WORDS = {
    "to": "=",
    "is": "==",
    "eq": "==",
    "isnot": "!=",
    "neq": "!=",
    "and": "&&",
    "or": "||",
    "not": "!",
    "gt": ">",
    "gte": ">=",
    "lt": "<",
    "lte": "<=",
}
_LEVELS = (("||", "??"), ("&&",), ("==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "%"))
_PRECEDENCE = {operator: level for level, operators in enumerate(_LEVELS) for operator in operators}
_CONSTANTS: dict[str, Syntax] = {"true": True, "false": False, "null": apply("null"), "undefined": apply("null")}
_TURNS = apply("length", apply("trail"))
_SUGARCUBE_NAMES: dict[str, Syntax] = {"State.passage": apply("passage"), "State.turns": _TURNS}
_CHAPBOOK_NAMES: dict[str, Syntax] = {
    "trail": apply("trail"),
    "passage.name": apply("passage"),
    "passage.visits": VISITS,
    "passage.from": PREVIOUS,
    "random.coinFlip": apply("==", apply("random", 0, 1), 1),
    "random.fraction": apply("chance"),
    **{f"random.d{sides}": apply("random", 1, sides) for sides in (4, 5, 6, 8, 10, 12, 20, 25, 50, 100, 1000)},
}
_CHAPBOOK_OBJECTS = {"Math", "passage", "random", "config", "engine", "browser", "now", "story", "sound", "window"}
#: Settings of the story format's own interface.
_INTERFACE = re.compile(r"(Config\.(?!navigation|passages\.(start|onProcess|nobr))|UIBar\.|config\.(style|body)\.)")


def parse_expression(code: str, has_sigils: bool = True) -> Syntax:
    """Parse one expression. `has_sigils` says that variables start with `$` or `_`, as in SugarCube."""
    try:
        parser = _JavaScriptParser(code, has_sigils)
        value = parser.expression()
        parser.tokens.accept(";")
        return unknown("JavaScript") if parser.tokens.peek() else value
    except Unsupported as error:
        return unknown(str(error))


def parse_statements(code: str, spot: Spot, has_sigils: bool = True) -> Nodes:
    """Parse assignments, with commas or semicolons between them. From the first that is not one, all is left out."""
    parser = _JavaScriptParser(code, has_sigils)
    nodes: list[Markup] = []
    try:
        while parser.tokens.peek():
            if not parser.tokens.accept(";", ","):
                nodes += parser.statement(spot)
    except Unsupported as error:
        nodes.append(spot.omit(str(error)))
    return tuple(nodes)


def unquote(literal: str) -> str:
    def unescape(found: re.Match[str]) -> str:
        code = found[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": " "}.get(code, code)

    text = re.sub(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", unescape, literal[1:-1])
    return clean(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


class _JavaScriptParser:
    def __init__(self, code: str, has_sigils: bool) -> None:
        words = {"===": "==", "!==": "!=", **(_SUGARCUBE_WORDS if has_sigils else {})}
        self.tokens = TokenStream([words.get(token, token) for token in _TOKEN.findall(code) if token], "JavaScript")
        self._has_sigils = has_sigils

    def statement(self, spot: Spot) -> Nodes:
        tokens = self.tokens
        step = tokens.accept("++", "--")
        target = self.expression()
        if step := step or tokens.accept("++", "--"):
            return setters(target, apply(step[0], target, 1), spot)
        if operator := tokens.accept("=", "+=", "-=", "*=", "/=", "%="):
            value = self.expression()
            if isinstance(target, Apply) and target.operator == "name":
                return self._call_of_engine(target, spot)
            return setters(target, value if operator == "=" else apply(operator[0], target, value), spot)
        match target:
            case Apply("with" | "without", (Var() as owner, *_)):
                return setters(owner, target, spot)
            case Apply("name"):
                return self._call_of_engine(target, spot)
        raise tokens.error()

    def _call_of_engine(self, call: Apply, spot: Spot) -> Nodes:
        match call.arguments:
            case ("Engine.restart()" | "UI.restart()" | "State.restart()" | "state.restart()",):
                return (Restart(),)
            case ("Engine.play()", target):
                return (Goto(target, spot),)
            case ("Engine.backward()",):
                return (GoBack(spot),)
            case (str(name), *_) if _INTERFACE.match(name):
                return (Styling(name, spot),)
        raise self.tokens.error()

    def expression(self) -> Syntax:
        with self.tokens:
            when = self._binary(0)
            if not self.tokens.accept("?"):
                return when
            then = self.expression()
            self.tokens.expect(":")
            return apply("?:", when, then, self.expression())

    def _binary(self, lowest: int) -> Syntax:
        left = self._unary()
        while (level := _PRECEDENCE.get(self.tokens.peek(), -1)) >= lowest:
            operator = self.tokens.take()
            right = self._binary(level + 1)
            if operator == "??":
                left = apply("?:", apply("defined", left), left, right)
            elif operator in ("==", "!=") and (is_call(right, "null") or is_call(left, "typeof")):
                left = _test_of_definition(operator, left, right)
            else:
                left = apply(operator, left, right)
        return left

    def _unary(self) -> Syntax:
        operator = self.tokens.accept("!", "-", "+", "typeof", *(("def", "ndef") if self._has_sigils else ()))
        if not operator:
            return self._postfix(self._primary())
        with self.tokens:
            operand = self._unary()
        if operator in ("def", "ndef"):
            return apply("defined", operand) if operator == "def" else apply("not", apply("defined", operand))
        return operand if operator == "+" else apply({"!": "not", "-": "negate"}.get(operator, operator), operand)

    def _primary(self) -> Syntax:
        token = self.tokens.take()
        if token == "(":
            value = self.expression()
            self.tokens.expect(")")
            return value
        if token == "[":
            return apply("list", *self._arguments("]"))
        if token == "{":
            return self._record()
        if len(token) > 1 and token[0] in "\"'`":
            return unknown("JavaScript") if token[0] == "`" and "${" in token else unquote(token)
        if re.fullmatch(r"[0-9]*\.?[0-9]+", token):
            return number(token)
        if not re.fullmatch(r"[$\w]+", token) or token in ("function", "new", "var", "let", "const", "if", "for"):
            raise self.tokens.error()
        return _CONSTANTS[token] if token in _CONSTANTS else self._name(token)

    def _name(self, name: str) -> Syntax:
        """Give a variable, a value that the story format supplies, or a `name` that is still to be made sense of."""
        if not self._has_sigils:
            if name in _CHAPBOOK_NAMES:
                return _CHAPBOOK_NAMES[name]
            return apply("name", name) if name.partition(".")[0] in _CHAPBOOK_OBJECTS else Var(name)
        if name == "$args":
            return Var("_args")
        if re.fullmatch(r"[$_][$\w]+|setup", name):
            return Var(name.removeprefix("$"))
        if name.startswith("State.variables."):
            return Var(name.removeprefix("State.variables."))
        return _SUGARCUBE_NAMES.get(name) or apply("name", name)

    def _record(self) -> Syntax:
        fields: list[Syntax] = []
        while not self.tokens.accept("}"):
            key = self.tokens.take()
            self.tokens.expect(":")
            fields += unquote(key) if key[0] in "\"'" else key, self.expression()
            if self.tokens.peek() != "}":
                self.tokens.expect(",")
        return apply("record", *fields)

    def _arguments(self, closer: str) -> list[Syntax]:
        values: list[Syntax] = []
        while not self.tokens.accept(closer):
            values.append(self.expression())
            if self.tokens.peek() != closer:
                self.tokens.expect(",")
        return values

    def _postfix(self, value: Syntax) -> Syntax:
        while mark := self.tokens.accept(".", "[", "("):
            name = str(value.arguments[0]) if isinstance(value, Apply) and value.operator == "name" else ""
            if mark == "(":
                value = _function(name, self._arguments(")"))
            elif mark == "[":
                value = member(value, self.expression())
                self.tokens.expect("]")
            elif name:
                value = self._name(f"{name}.{self.tokens.take()}")
            else:
                key = self.tokens.take()
                value = _method(value, key, self._arguments(")")) if self.tokens.accept("(") else member(value, key)
        return value


def _test_of_definition(operator: str, left: Syntax, right: Syntax) -> Syntax:
    if isinstance(left, Apply) and left.operator == "typeof":
        if right != "undefined":
            return unknown("JavaScript")
        left = left.arguments[0]
    return apply("defined", left) if operator == "!=" else apply("not", apply("defined", left))


def _function(name: str, arguments: list[Syntax]) -> Syntax:
    match name, arguments:
        case "random", [high]:
            return apply("random", 0, high)
        case "random", [low, high]:
            return apply("random", low, high)
        case "either", [Var() | Apply("list") as members]:
            return apply("either", members)
        case "either", [_, *_]:
            return apply("either", apply("list", *arguments))
        case "visited", []:
            return VISITS
        case "visited" | "hasVisited", [_, *_]:
            counts = [apply("count", apply("trail"), each) for each in arguments]
            least = apply("min", *counts) if len(counts) > 1 else counts[0]
            return least if name == "visited" else apply(">", least, 0)
        case "passage" | "previous" | "turns" | "Math.random", []:
            return {"passage": apply("passage"), "previous": PREVIOUS, "turns": _TURNS}.get(name, apply("chance"))
        case "Math.floor" | "Math.ceil" | "Math.round" | "Math.trunc" | "Math.abs", [value]:
            return apply(name[5:], value)
        case "Math.min" | "Math.max", [_, *_]:
            return apply(name[5:], *arguments)
        case "Math.clamp", [value, low, high]:
            return _method(value, "clamp", [low, high])
        case "prompt", [question, *default]:
            return apply("typed", default[0] if default else "", question)
    return apply("name", f"{name}()", *arguments)


def _method(owner: Syntax, name: str, arguments: list[Syntax]) -> Syntax:
    match name, arguments:
        case "clamp", [low, high]:
            return apply("min", apply("max", owner, low), high)
        case "includes" | "contains" | "includesAll" | "includesAny", [first, *others]:
            test = apply("contains", owner, first)
            for each in others:
                test = apply("or" if name == "includesAny" else "and", test, apply("contains", owner, each))
            return test
        case "toLowerCase" | "toUpperCase" | "trim", []:
            return folded(owner)
        case "count", [value]:
            return apply("count", owner, value)
        case "random", []:
            return apply("either", owner)
        case "push", [_, *_]:
            return apply("with", owner, *arguments)
        case "pushUnique", [_, *_]:
            return apply("with", owner, apply("unique", *arguments))
        case "delete" | "deleteAll", [_, *_]:
            return apply("without", owner, *arguments)
    return unknown("JavaScript")
