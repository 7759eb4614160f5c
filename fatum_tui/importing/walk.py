"""Go through the statements and expressions of the intermediate form."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from fatum_tui.importing.story import (
    Alternatives,
    Ask,
    Assign,
    Binary,
    Body,
    Expr,
    If,
    Option,
    Print,
    Random,
    Selection,
    Statement,
    Ternary,
    Unary,
    Var,
)


def bodies_of(statement: Statement) -> tuple[Body, ...]:
    """Give the bodies directly inside a statement."""
    match statement:
        case If():
            return statement.then, statement.otherwise
        case Alternatives() | Selection():
            return statement.entries
        case Option():
            return statement.label, statement.body
        case Ask(otherwise) if otherwise is not None:
            return (otherwise,)
    return ()


def with_bodies(statement: Statement, change: Callable[[Body], Body]) -> Statement:
    """Copy a statement with each body directly inside it changed."""
    match statement:
        case If():
            return replace(statement, then=change(statement.then), otherwise=change(statement.otherwise))
        case Alternatives() | Selection():
            return replace(statement, entries=tuple(map(change, statement.entries)))
        case Option():
            return replace(statement, label=change(statement.label), body=change(statement.body))
        case Ask(otherwise) if otherwise is not None:
            return Ask(change(otherwise))
    return statement


def statements_in(body: Body) -> Iterator[Statement]:
    """Give every statement of a body, at any depth, in written order."""
    waiting = list(reversed(body))
    while waiting:
        statement = waiting.pop()
        yield statement
        for inner in reversed(bodies_of(statement)):
            waiting += reversed(inner)


def expression_of(statement: Statement) -> Expr | None:
    """Give the expression that a statement works out itself, if it has one."""
    if isinstance(statement, If | Option):
        return statement.when
    if isinstance(statement, Selection):
        return statement.by
    return statement.value if isinstance(statement, Print | Assign) else None


def with_expression(statement: Statement, change: Callable[[Expr], Expr]) -> Statement:
    """Copy a statement with its own expression changed."""
    if isinstance(statement, If | Option):
        return replace(statement, when=change(statement.when))
    if isinstance(statement, Selection):
        return replace(statement, by=change(statement.by))
    if isinstance(statement, Print | Assign):
        return replace(statement, value=change(statement.value))
    return statement


def operands_of(expression: Expr) -> tuple[Expr, ...]:
    match expression:
        case Unary():
            return (expression.operand,)
        case Binary():
            return expression.left, expression.right
        case Ternary():
            return expression.when, expression.then, expression.otherwise
        case Random():
            return expression.low, expression.high
    return ()


def with_operands(expression: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """Copy an expression with each operand changed."""
    match expression:
        case Unary(operator, operand):
            return Unary(operator, change(operand))
        case Binary(operator, left, right):
            return Binary(operator, change(left), change(right))
        case Ternary(when, then, otherwise):
            return Ternary(change(when), change(then), change(otherwise))
        case Random(low, high):
            return Random(change(low), change(high))
    return expression


def expressions_in(expression: Expr) -> Iterator[Expr]:
    """Give an expression and all that is inside it."""
    waiting = [expression]
    while waiting:
        yield (each := waiting.pop())
        waiting += reversed(operands_of(each))


def variables_in(expression: Expr) -> set[str]:
    return {each.name for each in expressions_in(expression) if isinstance(each, Var)}


def variables_read(body: Body) -> set[str]:
    expressions = (expression_of(statement) for statement in statements_in(body))
    return {name for expression in expressions if expression is not None for name in variables_in(expression)}


def variables_written(body: Body) -> set[str]:
    return {statement.name for statement in statements_in(body) if isinstance(statement, Assign)}


def with_expressions(body: Body, change: Callable[[Expr], Expr]) -> Body:
    """Copy a body with the expression of every statement in it changed, at any depth."""
    return tuple(
        with_bodies(with_expression(statement, change), lambda inner: with_expressions(inner, change))
        for statement in body
    )


def size_of(body: Body) -> int:
    """Count the terms of the expressions in a body."""
    expressions = (expression_of(statement) for statement in statements_in(body))
    return sum(1 for expression in expressions if expression is not None for _ in expressions_in(expression))
