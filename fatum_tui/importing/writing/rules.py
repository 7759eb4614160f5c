"""Write expressions as the format's formulas and conditions, and declare all that they name."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from fatum_tui.importing.expressions import (
    MIRRORED,
    OPPOSITES,
    binary,
    extent,
    is_boolean,
    negated,
    operands,
    substituted,
)
from fatum_tui.importing.story import Assign, Binary, Expr, If, Option, Random, Selection, Ternary, Unary, Var
from fatum_tui.importing.walk import expression_of, operands_of, statements_in, variables_in
from fatum_tui.importing.writing.flow import FlowNode
from fatum_tui.importing.writing.names import NumberIds
from fatum_tui.importing.writing.numbers import VariableTable
from fatum_tui.importing.writing.yaml_text import YamlValue, one_line

_COMPARISONS = {"==": "equals", "<": "below", "<=": "at_most", ">": "above", ">=": "at_least"}
_WORDS = {"==": "is", "!=": "is not", "+": "plus", "-": "minus", "*": "times", "/": "over", "//": "over", "%": "mod"}
_LONGEST_NAME = 60


class RuleWriter:
    """Writes the rules of a book. A variable that is only a flag becomes an event, and a counter gets a maximum."""

    def __init__(self, table: VariableTable, nodes: list[FlowNode], declared: list[str]) -> None:
        self._table = table
        self._ids = NumberIds()
        self._used = set(declared)
        for name in table.starts:
            self._ids.id_for(Var(name), name)
        self._formulas: dict[str, YamlValue] = {}
        self._phrases: dict[str, YamlValue] = {}
        self._assigned: dict[str, list[Expr]] = defaultdict(list)
        # For each variable, the largest number that it is compared with; or None once its very value is needed.
        self._compared: dict[str, int | None] = {}
        self._constants = {name: table.starts[name] for name in table.constants}
        for node in nodes:
            for condition in node.conditions:
                self._note_reads(condition, as_condition=True)
            for step in statements_in((*node.steps, *node.options)):
                if isinstance(step, Assign):
                    self._assigned[step.name].append(step.value)
                if isinstance(step, Selection) and step.form == "sequence" and isinstance(step.by, Var):
                    self._note_comparison(step.by.name, len(step.entries) - 1)
                elif (expression := expression_of(step)) is not None and not _counts_up(step):
                    self._note_reads(expression, as_condition=isinstance(step, If | Option))
        self._maxima = {name: most for name in self._assigned if (most := self._maximum(name)) is not None}
        self._events = {name for name in self._assigned if self._is_event(name)}

    def _note_reads(self, expression: Expr, as_condition: bool) -> None:
        match expression:
            case Var(name):
                self._note_comparison(name, 1 if as_condition else None)
            case Binary(symbol, Var(name), other) if symbol in OPPOSITES and isinstance(self._folded(other), int):
                number = self._folded(other)
                assert isinstance(number, int)
                self._note_comparison(name, number + (symbol not in ("<", ">=")))
            case _:
                logical = isinstance(expression, Unary | Binary) and expression.operator in ("not", "and", "or")
                for at, operand in enumerate(operands_of(expression)):
                    self._note_reads(operand, logical or (isinstance(expression, Ternary) and at == 0))

    def _note_comparison(self, name: str, number: int | None) -> None:
        earlier = self._compared.get(name, 1)
        self._compared[name] = None if number is None or earlier is None else max(earlier, number)

    def _folded(self, expression: Expr) -> Expr:
        return substituted(expression, self._constants)

    def _maximum(self, name: str) -> int | None:
        """Give the number beyond which no rule can tell a count of the writer's or the reader's own apart."""
        only_counts = all(value == Binary("+", Var(name), 1) for value in self._assigned[name])
        is_generated = name not in self._used and self._table.starts[name] == 0
        return self._compared.get(name, 1) if only_counts and is_generated else None

    def _is_event(self, name: str) -> bool:
        is_flag = all(isinstance(value, bool) for value in self._assigned[name]) or self._maxima.get(name) == 1
        return is_flag and self._table.starts[name] == 0

    def _id(self, name: str) -> str:
        self._used.add(name)
        return self._ids.id_for(Var(name), name)

    def _least(self, expression: Expr) -> float:
        return extent(expression, self._table.extents)[0]

    def effect(self, assignment: Assign) -> dict[str, YamlValue]:
        name, value = self._id(assignment.name), assignment.value
        if assignment.name in self._events:
            return {"forget" if value is False else "remember": name}
        match value:
            case Binary("+" | "-" as symbol, Var(same), amount) if same == assignment.name and self._least(amount) >= 0:
                return {"gain" if symbol == "+" else "lose": name if amount == 1 else {name: self.formula(amount)}}
            case Binary("+", Var(same), int(amount)) if same == assignment.name:
                return {"lose": name if amount == -1 else {name: -amount}}
        return {"set": {name: self.formula(value)}}

    def formula(self, expression: Expr) -> YamlValue:
        match expression:
            case int():
                return int(expression)
            case Var(name):
                return self._id(name)
            case Unary("-", operand):
                return -operand if isinstance(operand, int) else {"minus": self.formula(operand)}
            case Ternary(when, then, otherwise):
                chosen = {"if": self.condition(when), "then": self.formula(then)}
                return chosen if otherwise == 0 else chosen | {"else": self.formula(otherwise)}
            case Random(low, high):
                return self._dice(low, high)
            case Binary() if not is_boolean(expression):
                return self._arithmetic(expression)
        return {"if": self.condition(expression), "then": 1}

    def _dice(self, low: Expr, high: Expr) -> YamlValue:
        offset = self._folded(Binary("-", low, 1))
        sides = self._folded(Binary("-", high, offset)) if offset != 0 else self._folded(high)
        die: YamlValue = f"1d{max(sides, 1)}" if isinstance(sides, int) else {"dice": 1, "sides": self.formula(sides)}
        return die if offset == 0 else [die, self.formula(offset)]

    def _arithmetic(self, expression: Binary) -> YamlValue:
        symbol, left, right = expression.operator, expression.left, expression.right
        if symbol in ("+", "-"):
            terms = [self.formula(term) for term in _terms(expression) if term != 0] or [0]
            return terms if len(terms) > 1 else terms[0]
        if symbol in ("*", "min", "max"):
            key = {"*": "times", "min": "lowest", "max": "highest"}[symbol]
            return {key: [self.formula(each) for each in operands(symbol, expression)]}
        if symbol == "%":
            return self.formula(Binary("-", left, Binary("*", Binary("/", left, right), right)))
        if symbol == "//" or self._least(left) >= 0:
            return {"divide": self.formula(left), "by": self.formula(right)}
        upwards = Binary("//", Binary("+", left, binary("-", right, 1)), right)
        return self.formula(Ternary(Binary("<", left, 0), upwards, Binary("//", left, right)))

    def condition(self, expression: Expr) -> dict[str, YamlValue]:
        match expression:
            case Binary("and"):
                return _all([self.condition(each) for each in operands("and", expression)])
            case Binary("or"):
                return {"any": [self.condition(each) for each in operands("or", expression)]}
            case Binary(symbol, left, right) if symbol in OPPOSITES:
                return self._comparison(symbol, left, right)
            case Unary("not", Unary("not") | Binary("==" | "!=" | "<" | "<=" | ">" | ">=") as operand):
                return self.condition(negated(operand))
            case Unary("not", Binary("and" | "or") as operand):
                return {"not": self.condition(operand)}
            case Unary("not", operand):
                return self._comparison("==", operand, 0)
        return self._comparison("!=", expression, 0)

    def _comparison(self, symbol: str, left: Expr, right: Expr) -> dict[str, YamlValue]:
        if not isinstance(left, Var) and (isinstance(right, Var) or isinstance(left, int)):
            symbol, left, right = MIRRORED[symbol], right, left  # type: ignore[index]
        name = self.name_of(left)
        if isinstance(right, int):
            least, most = extent(left, self._table.extents)
            if (symbol, right) in ((">", 0), (">=", 1)) or (least >= 0 and (symbol, right) == ("!=", 0)):
                return {"has": name}
            if (symbol, right) in (("<", 1), ("<=", 0)) or (least >= 0 and (symbol, right) == ("==", 0)):
                return {"lacks": name}
            if right == 1 and symbol in ("==", "!=") and most <= 1:
                return {"has" if symbol == "==" else "lacks": name}
        if symbol == "!=":
            return {"not": {"equals": {name: self.formula(right)}}}
        return {_COMPARISONS[symbol]: {name: self.formula(right)}}

    def name_of(self, expression: Expr) -> str:
        """Give an id that stands for an expression, and declare a formula for it if need be."""
        if isinstance(expression, Var):
            return self._id(expression.name)
        name = self._ids.id_for(expression, _described(expression)[:_LONGEST_NAME])
        if name not in self._formulas:
            self._formulas[name] = self.formula(expression)
        return name

    def switch_for(self, condition: Expr) -> str:
        """Give an id that is 1 or more just when a condition holds."""
        return self.name_of(condition if self._least(condition) >= 0 else Binary("!=", condition, 0))

    def phrase(self, name: str, written: YamlValue) -> str:
        """Declare a phrase, and give its id."""
        declared = self._ids.id_for(one_line(written), name)
        self._phrases[declared] = written
        return declared

    def declarations(self) -> dict[str, YamlValue]:
        """Give the sections that declare all that has been named."""
        table, starts = self._table, {}
        for name in [name for name in table.starts if name in self._used]:
            starts[name] = table.written_starts.get(name, table.starts[name])
            self._used |= variables_in(starts[name])
        constants: dict[str, YamlValue] = {}
        values: dict[str, YamlValue] = {}
        for name in [name for name in table.starts if name in self._used and name not in self._events]:
            start = self.formula(starts.get(name, table.starts[name]))
            if name in table.constants:
                constants[self._id(name)] = start
            else:
                values[self._id(name)] = {"start": start} | (
                    {"max": self._maxima[name]} if name in self._maxima else {}
                )
        events = [self._id(name) for name in table.starts if name in self._events]
        sections = {
            "values": values,
            "events": events,
            "formulas": constants | self._formulas,
            "phrases": self._phrases,
        }
        return {key: section for key, section in sections.items() if section}  # type: ignore[misc]


def _counts_up(step: object) -> bool:
    return isinstance(step, Assign) and step.value == Binary("+", Var(step.name), 1)


def _terms(expression: Expr) -> list[Expr]:
    if not isinstance(expression, Binary) or expression.operator not in ("+", "-"):
        return [expression]
    right = _terms(expression.right) if expression.operator == "+" else [Unary("-", expression.right)]
    return _terms(expression.left) + right


def _all(conditions: list[dict[str, YamlValue]]) -> dict[str, YamlValue]:
    """Join conditions in one mapping if their keys allow it, and otherwise under `all`."""
    merged: dict[str, YamlValue] = {}
    for key, value in (pair for condition in conditions for pair in condition.items()):
        earlier = merged.get(key)
        if earlier is None:
            merged[key] = value
        elif key in ("has", "lacks") and not isinstance(earlier, int | Mapping) and isinstance(value, str):
            merged[key] = [earlier, value] if isinstance(earlier, str) else [*earlier, value]
        else:
            return {"all": conditions}
    return merged


def _described(expression: Expr) -> str:
    """Put an expression into words, as a name."""
    match expression:
        case Var(name):
            return name
        case Unary(symbol, operand):
            return f"{_WORDS.get(symbol, symbol)} {_described(operand)}"
        case Binary(symbol, left, right):
            word = _WORDS.get(symbol) or _COMPARISONS.get(symbol, symbol).replace("_", " ")
            return f"{_described(left)} {word} {_described(right)}"
        case Ternary(when, then, _):
            return f"{_described(then)} if {_described(when)}"
        case bool():
            return "always" if expression else "never"
    return str(expression).replace("-", "minus ")
