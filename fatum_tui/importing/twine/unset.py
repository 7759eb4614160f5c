"""Decide where a variable may not have been set yet, by definite assignment analysis.

The story formats tell an unset variable from one that is false or 0. So a test that depends on it reads a second
variable, `NAME is set`. Most stories set their variables first, and then that is known and need not be in the book.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from fatum_tui.importing.story import Assign, Binary, Body, Expr, If, Jump, Option, Print, Statement, Unary, Var
from fatum_tui.importing.twine.statements import IS_SET, always_leaves, conjunction, disjunction, negation, rewrite
from fatum_tui.importing.twine.variables import StoryVariables
from fatum_tui.importing.walk import expression_of, statements_in, variables_in, with_expression, with_operands


def clear_temporary_variables(body: Body, variables: StoryVariables) -> Body:
    """Unset each `_variable` that a passage may read before it sets it, since SugarCube keeps none between passages."""
    settled: set[str] = set()
    clearing: list[Statement] = []
    for outer in body:
        for statement in statements_in((outer,)):
            if not isinstance(statement, If | Option | Assign | Print):
                continue
            read = {name.removesuffix(IS_SET) for name in _read_by(statement)}
            for name in sorted(name for name in read - settled if name[0] == "_" and name in variables.assigned):
                source = statement.source
                clearing += Assign(name, variables.unset_value(name), source), Assign(name + IS_SET, False, source)
                settled.add(name)
        if isinstance(outer, Assign):
            settled.add(outer.name)
    return (*clearing, *body)


def settle_unset_variables(bodies: dict[str, Body], start: str) -> dict[str, Body]:
    statements = [each for body in bodies.values() for each in statements_in(body)]
    tested = {name for each in statements for name in _read_by(each) if name.endswith(IS_SET)}
    cleared = {each.name for each in statements if isinstance(each, Assign) and each.value is False}
    analysis = _DefiniteAssignment(frozenset(tested - cleared))
    analysis.arrive(start, frozenset())
    while analysis.waiting:
        name = analysis.waiting.pop()
        analysis.walk(bodies[name], analysis.on_arrival[name])
    on_arrival = dict(analysis.on_arrival)
    bodies = {
        name: analysis.walk(body, on_arrival.get(name, analysis.tracked), False)[0] for name, body in bodies.items()
    }
    needed = {name for body in bodies.values() for each in statements_in(body) for name in _read_by(each)}
    return {name: rewrite(body, partial(_keep_flags, needed)) for name, body in bodies.items()}


def _read_by(statement: Statement) -> set[str]:
    value = expression_of(statement)
    return set() if value is None else variables_in(value)


def _keep_flags(needed: set[str], statement: Statement) -> Body:
    if not isinstance(statement, Assign):
        return (statement,)
    if statement.name.endswith(IS_SET):
        return (statement,) if statement.name in needed else ()
    flag = statement.name + IS_SET
    return (statement, Assign(flag, True, statement.source)) if flag in needed else (statement,)


class _DefiniteAssignment:
    """Finds which of the `tracked` flags are true on every way into each passage."""

    def __init__(self, tracked: frozenset[str]) -> None:
        self.tracked = tracked
        self.on_arrival: dict[str, frozenset[str]] = {}
        self.waiting: set[str] = set()

    def arrive(self, name: str, known: frozenset[str]) -> None:
        common = known & self.on_arrival.get(name, known)
        if common != self.on_arrival.get(name):
            self.on_arrival[name] = common
            self.waiting.add(name)

    def walk(self, body: Body, known: frozenset[str], follows: bool = True) -> tuple[Body, frozenset[str]]:
        """Give the body with the known flags filled in, and what is known at its end."""
        done: list[Statement] = []
        for position, statement in enumerate(body):
            statement = with_expression(statement, partial(_fill_in, known))
            if isinstance(statement, Assign):
                known |= self.tracked & {statement.name, statement.name + IS_SET}
            elif isinstance(statement, Jump) and follows:
                self.arrive(statement.target, known)
            elif isinstance(statement, Option):
                # A link is clicked only when all of the passage has run.
                later = {each.name + IS_SET for each in body[position:] if isinstance(each, Assign)} & self.tracked
                statement = replace(statement, body=self.walk(statement.body, known | later, follows)[0])
            elif isinstance(statement, If):
                (then, first), (otherwise, second) = (
                    self.walk(each, known, follows) for each in (statement.then, statement.otherwise)
                )
                known = second if always_leaves(then) else first if always_leaves(otherwise) else first & second
                statement = replace(statement, then=then, otherwise=otherwise)
            done.append(statement)
        return tuple(done), known


def _fill_in(known: frozenset[str], value: Expr) -> Expr:
    match with_operands(value, partial(_fill_in, known)):
        case Var(name) if name in known:
            return True
        case Binary("and", left, right):
            return conjunction(left, right)
        case Binary("or", left, right):
            return disjunction(left, right)
        case Unary("not", operand):
            return negation(operand)
        case other:
            return other
