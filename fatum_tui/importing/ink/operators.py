"""Apply ink's operators and built-in functions to values."""

from __future__ import annotations

from typing import cast

from fatum_tui.importing.expressions import all_of, any_of, binary, is_boolean, negated, substituted
from fatum_tui.importing.ink import lists
from fatum_tui.importing.ink.lists import ListValue
from fatum_tui.importing.ink.syntax import InkUnsupported
from fatum_tui.importing.ink.variables import ComposedText, InkValue, InkVariables
from fatum_tui.importing.story import Body, Expr, Operator, Print, Random, Show, Unary
from fatum_tui.model.errors import Source

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "?", "!?")
_HIGHEST_POWER = 30


def scalar(value: InkValue) -> Expr:
    if isinstance(value, ListValue):
        raise InkUnsupported("a list in the place of a number")
    if isinstance(value, ComposedText):
        raise InkUnsupported("arithmetic on text")
    if value is None:
        raise InkUnsupported("the value of a function that returns none")
    return value


def holds(value: InkValue) -> Expr:
    return lists.is_filled(value) if isinstance(value, ListValue) else scalar(value)


def printed(value: InkValue, style: Show, source: Source) -> Body:
    if value is None:
        return ()
    if isinstance(value, ComposedText):
        return value.body
    if isinstance(value, ListValue):
        return lists.printed(value, style, source)
    if isinstance(value, int | str):
        return (Show(str(value).lower() if isinstance(value, bool) else str(value), style.italic, style.bold),)
    return (Print(value, source, style.italic, style.bold),)


def _as_boolean(condition: Expr) -> Expr:
    return condition if is_boolean(condition) else substituted(Unary("not", Unary("not", condition)), {})


def operate(operator: str, operands: list[InkValue], variables: InkVariables, source: Source) -> InkValue:
    if len(operands) == 1:
        operand = holds(operands[0]) if operator == "not" else scalar(operands[0])
        return substituted(Unary("not" if operator == "not" else "-", operand), {})
    left, right = operands
    if operator in ("and", "or"):
        return binary(cast(Operator, operator), holds(left), holds(right))
    if isinstance(left, ListValue) and isinstance(right, ListValue):
        if operator in _COMPARISONS:
            return _as_boolean(lists.compared(operator, left, right))
        if operator in ("+", "-", "^"):
            return lists.combined(operator, left, right)
    if isinstance(left, ListValue) and operator in ("+", "-"):
        by = scalar(right) if operator == "+" else substituted(Unary("-", scalar(right)), {})
        return lists.shifted(left, by, (item for origin in left.origins for item in variables.items[origin]))
    if operator == "+" and any(isinstance(each, str | ComposedText) for each in operands):
        return composed((*printed(left, Show(""), source), *printed(right, Show(""), source)))
    left, right = scalar(left), scalar(right)
    if operator in ("?", "!?") and isinstance(left, str) and isinstance(right, str):
        return (right in left) == (operator == "?")
    if operator in ("?", "!?", "^"):
        raise InkUnsupported("a search inside text")
    # inkjs rounds a quotient down.
    return binary("//" if operator == "/" else cast(Operator, operator), left, right)


def composed(body: Body) -> InkValue:
    """Give the value of a string's content: a constant if it can be."""
    texts = [each.text for each in body if isinstance(each, Show)]
    return "".join(texts) if len(texts) == len(body) else ComposedText(body)


def built_in(name: str, arguments: list[InkValue], variables: InkVariables) -> InkValue:
    """Apply a function that depends on nothing but its arguments."""
    match name, arguments:
        case "RANDOM", [low, high]:
            return Random(scalar(low), scalar(high))
        case (("MIN" | "MAX"), [left, right]):
            return binary("min" if name == "MIN" else "max", scalar(left), scalar(right))
        case (("INT" | "FLOOR" | "CEILING"), [number]):
            return scalar(number)
        case "POW", [base, int(power)] if 0 <= power <= _HIGHEST_POWER and not isinstance(base, Random):
            product: Expr = 1
            for _ in range(power):
                product = scalar(base) if product == 1 else binary("*", product, scalar(base))
            return product
        case "FLOAT", _:
            raise InkUnsupported("a number with a fraction")
        case _, [ListValue() as value, *others] if name.startswith("LIST_"):
            return _of_a_list(name, value, others, variables)
        case _, [] if name in variables.items:
            return lists.list_of([], [name])
        case _, [number] if name in variables.items:
            matches = ((item, binary("==", scalar(number), item.value)) for item in variables.items[name])
            return lists.list_of(matches, [name], single=True)
    raise InkUnsupported(f"the function {name}")


def _of_a_list(name: str, value: ListValue, others: list[InkValue], variables: InkVariables) -> InkValue:
    match name, others:
        case "LIST_COUNT", []:
            return lists.count(value)
        case "LIST_VALUE", []:
            return lists.number(value)
        case (("LIST_MIN" | "LIST_MAX"), []):
            return lists.extreme(value, name == "LIST_MAX")
        case (("LIST_ALL" | "LIST_INVERT"), []):
            members = []
            for origin in value.origins:
                own = (when for item, when in value.members.items() if item.origin == origin)
                is_origin = len(value.origins) == 1 or any_of(own)
                for item in variables.items[origin]:
                    members.append((item, all_of([is_origin, name == "LIST_ALL" or negated(value.has(item))])))
            return lists.list_of(members, value.origins)
        case "LIST_RANGE", [low, high]:
            least = lists.number(low, highest=False) if isinstance(low, ListValue) else scalar(low)
            most = lists.number(high) if isinstance(high, ListValue) else scalar(high)
            within = (
                (item, all_of([when, binary("<=", least, item.value), binary(">=", most, item.value)]))
                for item, when in value.members.items()
            )
            return lists.list_of(within, value.origins, value.single)
    raise InkUnsupported(f"the function {name}")
