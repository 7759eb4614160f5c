"""Turn every value into an integer that the format can work out: strings get codes, and division rounds down."""

from __future__ import annotations

import zlib
from collections import defaultdict
from dataclasses import dataclass, replace
from math import inf

from fatum_tui.importing.expressions import Extent, as_printed, binary, extent, hull, is_boolean, substituted
from fatum_tui.importing.story import (
    Assign,
    Binary,
    Body,
    Expr,
    If,
    Omission,
    Option,
    Print,
    Random,
    Selection,
    Show,
    Statement,
    Story,
    Ternary,
    Unary,
    Var,
)
from fatum_tui.importing.walk import statements_in, variables_read, with_bodies, with_operands
from fatum_tui.importing.work import WorkBudget
from fatum_tui.importing.writing.names import UniqueNames
from fatum_tui.model.errors import Source

_MOST_SIDES = 1000
_LARGEST = 10**9
_ROUNDS_BEFORE_WIDENING = 4
_VALUES_IN_A_STEP = 20
# What a variable may hold, beside each string and each integer that is written out.
_BOOLEAN, _COMPUTED = ("boolean",), ("computed",)
_Held = set[str | int | tuple[str]]


@dataclass
class VariableTable:
    """Each variable's first value and bounds, in the order in which they are declared.

    `constants` are never assigned. `written_starts` has the first values that are written as a constant's name.
    """

    starts: dict[str, Expr]
    extents: dict[str, Extent]
    constants: set[str]
    written_starts: dict[str, Expr]
    names: UniqueNames

    def add(self, wanted: str, bounds: Extent) -> str:
        """Declare a variable of the writer's own, which starts at 0."""
        name = self.names.new(wanted)
        self.starts[name], self.extents[name] = 0, hull(bounds, (0, 0))
        return name


class _Inexpressible(Exception):
    """An expression needs what the format lacks. The message names that."""


def with_integers(story: Story, random_starts: dict[str, int], work: WorkBudget) -> tuple[Story, VariableTable]:
    rewriter = _IntegerRewriter(story, random_starts, work)
    story = replace(story, passages=tuple(replace(each, body=rewriter.body(each.body)) for each in story.passages))
    table = rewriter.table
    table.extents = _extents(table, _assignments(story), work)
    return story, table


def _assignments(story: Story) -> list[Assign]:
    return [each for passage in story.passages for each in statements_in(passage.body) if isinstance(each, Assign)]


def _extents(table: VariableTable, assignments: list[Assign], work: WorkBudget) -> dict[str, Extent]:
    """Bound each variable over the whole story, by a fixpoint with widening."""
    known = {name: extent(start, {}) for name, start in table.starts.items()}
    changes: dict[str, int] = defaultdict(int)
    settled = False
    while not settled:
        settled = True
        for assignment in assignments:
            work.spend(1, assignment.source)
            old = known[assignment.name]
            new = hull(old, extent(assignment.value, known))
            if new != old:
                changes[assignment.name] += 1
                if changes[assignment.name] > _ROUNDS_BEFORE_WIDENING:
                    new = (old[0] if new[0] == old[0] else -inf, old[1] if new[1] == old[1] else inf)
                known[assignment.name], settled = new, False
    return known


class _IntegerRewriter:
    def __init__(self, story: Story, random_starts: dict[str, int], work: WorkBudget) -> None:
        self._work = work
        assignments = _assignments(story)
        declared = {variable.name: variable.start for variable in story.variables}
        assigned = dict.fromkeys(each.name for each in assignments)
        read = sorted(name for passage in story.passages for name in variables_read(passage.body))
        names = dict.fromkeys([*declared, *assigned, *read])
        self._held: dict[str, _Held] = {name: set() for name in names}
        for name, start in declared.items():
            self._held[name] = self._values(start)
        self._spread(assignments)
        for name, held in self._held.items():
            if name not in declared:
                declared[name] = "" if self._has_text(held) else False if held == {_BOOLEAN} else 0
                held |= self._values(declared[name])
        self._spread(assignments)

        self._codes: dict[str, str] = {}
        self._used_codes: set[int] = set()
        constants = {name for name in names if name not in assigned}
        self.table = VariableTable({}, {}, constants, {}, UniqueNames(names))
        for name in names:
            start = declared[name]
            self.table.starts[name] = 0
            if self._is_text(Var(name)):
                self.table.written_starts[name] = self._text(start)
                self.table.starts[name] = substituted(self.table.written_starts[name], self.table.starts)
            else:
                self.table.starts[name] = max(-_LARGEST, min(int(start or 0), _LARGEST))
        self.table.starts |= {name: Random(0, size - 1) for name, size in random_starts.items()}
        self._constants = {name: self.table.starts[name] for name in names if name not in assigned}

    def _spread(self, assignments: list[Assign]) -> None:
        """Find all that each variable may hold, by a fixpoint."""
        size = -1
        while size != (size := sum(map(len, self._held.values()))):
            for assignment in assignments:
                values = self._values(assignment.value)
                self._work.spend(1 + len(values) // _VALUES_IN_A_STEP, assignment.source)
                self._held[assignment.name] |= values

    def _values(self, expression: Expr) -> _Held:
        if is_boolean(expression):
            return {_BOOLEAN}
        if isinstance(expression, int | str):
            return {expression}
        if isinstance(expression, Var):
            return set(self._held[expression.name])
        if isinstance(expression, Ternary):
            return self._values(expression.then) | self._values(expression.otherwise)
        return {_COMPUTED}

    @staticmethod
    def _has_text(held: _Held) -> bool:
        # A number that starts as "" is common, and is a number.
        return any(isinstance(each, str) and (each or _COMPUTED not in held) for each in held)

    def _is_text(self, expression: Expr) -> bool:
        return self._has_text(self._values(expression))

    def _code(self, constant: str | int) -> Expr:
        """Give the named constant for a string. Its code comes from its letters, so saves outlast other edits."""
        text = as_printed(constant)
        if not constant:
            return 0 if constant == "" else -2 if constant is False else -1
        if text not in self._codes:
            code = zlib.crc32(text.encode()) % 1021 + 1
            while code in self._used_codes:
                code += 1
            self._used_codes.add(code)
            name = self._codes[text] = self.table.names.new(f"text-{text[:30]}")
            self.table.starts[name] = code
            self.table.constants.add(name)
        return Var(self._codes[text])

    def _text(self, expression: Expr) -> Expr:
        """Rewrite an expression to give the code of a string."""
        if isinstance(expression, int | str):
            return self._code(expression)
        if isinstance(expression, Ternary):
            return Ternary(self._holds(expression.when), self._text(expression.then), self._text(expression.otherwise))
        if isinstance(expression, Var) and self._is_text(expression):
            return expression
        if isinstance(expression, Var) and expression.name in self._constants:
            return self._text(self._constants[expression.name])
        self._number(expression)
        raise _Inexpressible("a value that is sometimes text and sometimes a number")

    def _holds(self, condition: Expr) -> Expr:
        return binary(">", self._text(condition), 0) if self._is_text(condition) else self._number(condition)

    def _number(self, expression: Expr) -> Expr:
        match expression:
            case Ternary(when, then, otherwise):
                return Ternary(self._holds(when), self._number(then), self._number(otherwise))
            case Unary("not") | Binary("and" | "or"):
                return with_operands(expression, self._holds)
            case Binary("==" | "!=" as symbol, left, right) if self._is_text(left) or self._is_text(right):
                return self._compared(symbol == "==", left, right)
            case Binary("/" | "//" | "%"):
                return self._division(expression)
            case Random():
                return self._roll(expression)
            case "":
                return 0
            case str() | Var() if self._is_text(expression):
                raise _Inexpressible("arithmetic on text")
            case int() if abs(expression) > _LARGEST:
                raise _Inexpressible("a number beyond a billion")
        return with_operands(expression, self._number)

    def _compared(self, equal: bool, left: Expr, right: Expr) -> Expr:
        for text, other in ((left, right), (right, left)):
            if isinstance(text, str) and not self._is_text(other) and not isinstance(other, int):
                if text.isascii() and text.isdigit() and len(text) < 10:
                    return Binary("==" if equal else "!=", self._number(other), int(text))
                was_blank = text == "" and "" in self._values(other)
                return Binary("==" if equal else "!=", self._number(other), 0) if was_blank else not equal
        return Binary("==" if equal else "!=", self._text(left), self._text(right))

    def _division(self, division: Binary) -> Expr:
        left, by = self._number(division.left), substituted(self._number(division.right), self._constants)
        if not isinstance(by, int) or not by:
            raise _Inexpressible("a division by zero" if by == 0 else "a division by a variable")
        if by < 0 and division.operator != "%":
            left = Unary("-", left)
        return Binary(division.operator, left, abs(by))

    def _roll(self, roll: Random) -> Expr:
        low, high = self._number(roll.low), self._number(roll.high)
        sides = substituted(Binary("+", Binary("-", high, low), 1), self._constants)
        if not isinstance(sides, int) or sides <= _MOST_SIDES:
            return Random(low, high)
        factor = next((each for each in range(_MOST_SIDES, 1, -1) if sides % each == 0), None)
        if factor is None:
            raise _Inexpressible(f"a random number with {sides} values")
        high_part = Binary("*", self._roll(Random(0, sides // factor - 1)), factor)
        return Binary("+", Binary("+", high_part, Random(0, factor - 1)), low)

    def body(self, body: Body) -> Body:
        out: list[Statement] = []
        for statement in body:
            statement = with_bodies(statement, self.body)
            try:
                out += self._statement(statement)
            except _Inexpressible as error:
                assert isinstance(statement, Assign | Print | If | Option)
                out.append(_omission(str(error), statement, statement.source))
                # A condition that cannot be worked out hides nothing from the player, and loses no text.
                if isinstance(statement, If | Option):
                    out.append(replace(statement, when=True))
        return tuple(out)

    def _statement(self, statement: Statement) -> Body:
        if isinstance(statement, If | Option):
            return (replace(statement, when=self._holds(statement.when)),)
        if isinstance(statement, Assign):
            convert = self._text if self._is_text(Var(statement.name)) else self._number
            return (replace(statement, value=convert(statement.value)),)
        return self._printed(statement) if isinstance(statement, Print) else (statement,)

    def _printed(self, printing: Print) -> Body:
        value, source = printing.value, printing.source

        def words(text: str) -> Body:
            return (Show(text, printing.italic, printing.bold),) if text else ()

        if isinstance(value, int | str):
            return words(str(value).lower() if isinstance(value, bool) else str(value))
        if isinstance(value, Ternary):
            sides = (self._printed(replace(printing, value=side)) for side in (value.then, value.otherwise))
            return (If(self._holds(value.when), next(sides), next(sides), source),)
        held = self._values(value)
        if isinstance(value, Var) and self._is_text(value):
            constants = [each for each in held if not isinstance(each, tuple)] + [True, False] * (_BOOLEAN in held)
            table = {}
            for constant in sorted(constants, key=repr):
                code = substituted(self._code(constant), self.table.starts)
                assert isinstance(code, int)
                table[code] = words(as_printed(constant))
            keys = tuple(sorted(table))
            return (Selection("look_up", value, tuple(table[key] for key in keys), f"{value.name}-text", keys),)
        if held == {_BOOLEAN}:
            return (If(self._holds(value), words("true"), words("false"), source),)
        printed = replace(printing, value=self._number(value))
        if _BOOLEAN in held or "" in held:
            return _omission("printing a value that is not always a number", printing, source), printed
        return (printed,)


def _omission(what: str, statement: Assign | Print | If | Option, source: Source) -> Omission:
    if isinstance(statement, Assign):
        return Omission(what, f"{statement.name} = {_written(statement.value)}", source)
    return Omission(what, _written(statement.value if isinstance(statement, Print) else statement.when), source)


def _written(expression: Expr, inner: bool = False) -> str:
    """Write an expression out for a comment."""
    match expression:
        case Var(name):
            return name
        case Unary(symbol, operand):
            return f"{symbol} {_written(operand, True)}"
        case Binary(symbol, left, right):
            text = f"{_written(left, True)} {'/' if symbol == '//' else symbol} {_written(right, True)}"
        case Ternary(when, then, otherwise):
            text = f"{_written(then, True)} if {_written(when, True)} else {_written(otherwise, True)}"
        case Random(low, high):
            return f"random({_written(low)}, {_written(high)})"
        case _:
            return f'"{expression}"' if isinstance(expression, str) else str(expression).lower()
    return f"({text})" if inner else text
