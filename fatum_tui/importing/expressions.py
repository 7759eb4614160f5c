"""Build expressions with their constants folded, and bound their values by intervals."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from math import inf
from typing import TypeAlias

from fatum_tui.importing.story import Binary, Expr, Operator, Random, Ternary, Unary, Var
from fatum_tui.importing.walk import with_operands

#: The least and the greatest value. Either may be infinite.
Extent: TypeAlias = tuple[float, float]
UNBOUNDED: Extent = (-inf, inf)

OPPOSITES: dict[Operator, Operator] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
MIRRORED: dict[Operator, Operator] = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_LARGEST = 10**9


def _truncated(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_ON_INTEGERS: dict[Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _truncated,
    "//": operator.floordiv,
    "%": lambda left, right: left - right * _truncated(left, right),
    "min": min,
    "max": max,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def is_constant(expression: Expr) -> bool:
    return isinstance(expression, int | str)


def as_printed(constant: int | str) -> str:
    """Write a constant as a story prints it."""
    return str(constant).lower() if isinstance(constant, bool) else str(constant)


def is_boolean(expression: Expr) -> bool:
    """Say whether an expression's own form makes it true or false."""
    if isinstance(expression, Binary):
        return expression.operator in OPPOSITES or expression.operator in ("and", "or")
    return isinstance(expression, bool) or (isinstance(expression, Unary) and expression.operator == "not")


def negated(condition: Expr) -> Expr:
    """Give the opposite of a condition. A double negative is dropped, so use the result only as a condition."""
    if is_constant(condition):
        return not condition
    if isinstance(condition, Unary) and condition.operator == "not":
        return condition.operand
    if isinstance(condition, Binary) and condition.operator in OPPOSITES:
        return Binary(OPPOSITES[condition.operator], condition.left, condition.right)
    return Unary("not", condition)


def _balanced(connective: Operator, operands: list[Expr]) -> Expr:
    """Join operands in a tree of least depth, so that thousands of them need no deep recursion."""
    if len(operands) < 4:
        return reduce(lambda left, right: Binary(connective, left, right), operands)
    half = len(operands) // 2
    return Binary(connective, _balanced(connective, operands[:half]), _balanced(connective, operands[half:]))


def all_of(conditions: Iterable[Expr]) -> Expr:
    """Give a condition that holds when all of these do."""
    left = list(dict.fromkeys(each for each in conditions if not (is_constant(each) and each)))
    return False if any(map(is_constant, left)) else _balanced("and", left) if left else True


def any_of(conditions: Iterable[Expr]) -> Expr:
    """Give a condition that holds when any of these does."""
    left = list(dict.fromkeys(each for each in conditions if not (is_constant(each) and not each)))
    return True if any(map(is_constant, left)) else _balanced("or", left) if left else False


def sum_of(terms: Iterable[Expr]) -> Expr:
    listed = list(terms)
    constant = sum(each for each in listed if isinstance(each, int))
    others: list[Expr] = [each for each in listed if not isinstance(each, int)]
    return Binary("+", _balanced("+", others), constant) if others else constant


def operands(connective: Operator, expression: Expr) -> list[Expr]:
    """Give all that a chain of one operator joins."""
    if isinstance(expression, Binary) and expression.operator == connective:
        return operands(connective, expression.left) + operands(connective, expression.right)
    return [expression]


def binary(symbol: Operator, left: Expr, right: Expr) -> Expr:
    if isinstance(left, int) and isinstance(right, int) and symbol in _ON_INTEGERS:
        if symbol in OPPOSITES:
            return _ON_INTEGERS[symbol](left, right)
        if right or symbol not in ("/", "//", "%"):
            return max(-_LARGEST, min(int(_ON_INTEGERS[symbol](left, right)), _LARGEST))
    if isinstance(left, str) and isinstance(right, str) and symbol in ("==", "!="):
        return (left == right) == (symbol == "==")
    if symbol in ("and", "or") and (is_constant(left) or is_constant(right)):
        folded = (all_of if symbol == "and" else any_of)([left, right])
        return folded if is_boolean(folded) else Unary("not", Unary("not", folded))
    return Binary(symbol, left, right)


def ternary(when: Expr, then: Expr, otherwise: Expr) -> Expr:
    return (then if when else otherwise) if is_constant(when) else Ternary(when, then, otherwise)


def substituted(expression: Expr, values: Mapping[str, Expr]) -> Expr:
    """Put values in the place of variables, and fold what becomes constant."""
    if isinstance(expression, Var):
        return values.get(expression.name, expression)
    match expression := with_operands(expression, lambda operand: substituted(operand, values)):
        case Unary("not", int(operand) | str(operand)):
            return not operand
        case Unary("-", int(number)):
            return -number
        case Binary(symbol, left, right):
            return binary(symbol, left, right)
        case Ternary(when, then, otherwise):
            return ternary(when, then, otherwise)
    return expression


def hull(first: Extent, second: Extent) -> Extent:
    return min(first[0], second[0]), max(first[1], second[1])


def extent(expression: Expr, known: Mapping[str, Extent]) -> Extent:
    """Bound an expression of numbers, given the bounds of its variables."""
    match expression:
        case int():
            return expression, expression
        case Var(name):
            return known.get(name, UNBOUNDED)
        case Random(low, high):
            return extent(low, known)[0], max(extent(low, known)[1], extent(high, known)[1])
        case Unary("-", operand):
            least, most = extent(operand, known)
            return -most, -least
        case Ternary(when, then, otherwise):
            holds = truth(when, known)
            if holds is None:
                return hull(extent(then, known), extent(otherwise, known))
            return extent(then if holds else otherwise, known)
        case Binary(symbol, left, right) if not is_boolean(expression):
            return _arithmetic(symbol, extent(left, known), extent(right, known))
        case Binary() | Unary():
            holds = truth(expression, known)
            return (0, 1) if holds is None else (holds, holds)
    return UNBOUNDED


def _arithmetic(symbol: Operator, left: Extent, right: Extent) -> Extent:
    if symbol == "+":
        return left[0] + right[0], left[1] + right[1]
    if symbol == "-":
        return left[0] - right[1], left[1] - right[0]
    if symbol == "*":
        products = [one * other if one and other else 0 for one in left for other in right]
        return min(products), max(products)
    if symbol in ("min", "max"):
        pick = min if symbol == "min" else max
        return pick(left[0], right[0]), pick(left[1], right[1])
    if not 0 < right[0] == right[1]:
        return UNBOUNDED
    if symbol == "%":
        return (0 if left[0] >= 0 else 1 - right[0]), right[0] - 1
    least, most = (end if abs(end) == inf else end // right[0] for end in left)
    return least, most + (symbol == "/" and most < 0)


def truth(condition: Expr, known: Mapping[str, Extent]) -> bool | None:
    """Say whether a condition holds, or give None if the bounds of its variables leave that open."""
    match condition:
        case Unary("not", operand):
            holds = truth(operand, known)
            return None if holds is None else not holds
        case Binary("and" | "or" as connective, left, right):
            sides, deciding = (truth(left, known), truth(right, known)), connective == "or"
            return deciding if deciding in sides else None if None in sides else not deciding
        case Binary(symbol, left, right) if symbol in OPPOSITES:
            least, most = _arithmetic("-", extent(left, known), extent(right, known))
            signs = [sign for sign, possible in ((-1, least < 0), (0, least <= 0 <= most), (1, most > 0)) if possible]
            answers = {bool(_ON_INTEGERS[symbol](sign, 0)) for sign in signs}
            return answers.pop() if len(answers) == 1 else None
    least, most = extent(condition, known)
    return False if least == most == 0 else None if least <= 0 <= most else True
