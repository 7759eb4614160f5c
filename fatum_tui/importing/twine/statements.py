"""The statements that stand in a passage until its links are laid out, and questions to ask of a body."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from fatum_tui.importing.story import (
    CHARACTER_NAME,
    Assign,
    Binary,
    Body,
    End,
    Expr,
    If,
    Jump,
    Option,
    Print,
    Show,
    Statement,
    Unary,
    Var,
)
from fatum_tui.importing.walk import statements_in, with_bodies

# A variable that the importer adds has a space in its name, which none of a story's has.
PREVIOUS_PASSAGE = Var("previous passage")
TURNS = Var("turns taken")
IS_SET = " is set"


@dataclass(frozen=True, slots=True)
class InlineOption(Option):
    """A link whose words are part of the prose. Here and in any `Option`, `once` means once in each visit."""


@dataclass(frozen=True, slots=True)
class TimedOption(Option):
    """What happens if the player waits."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ComputedJump(Jump):
    """Goes to the passage that `value` names. `target` is how the story writes that."""

    value: Expr
    is_undo: bool = False


@dataclass(frozen=True, slots=True)
class IncludingJump(Jump):
    """Goes on in a copy of an included passage. Unlike another jump, it leaves the words before it to be seen."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TypedAssign(Assign):
    """Asks for a line, and assigns the one of `answers` that it matches, or else `value`."""

    question: str
    answers: tuple[str, ...]


def negation(test: Expr) -> Expr:
    """Give "not", which is always true or false. Unlike `expressions.negated`, it can be used as a value."""
    if isinstance(test, bool):
        return not test
    if isinstance(test, Binary) and test.operator in ("==", "!="):
        return Binary("!=" if test.operator == "==" else "==", test.left, test.right)
    return Unary("not", test)


def conjunction(left: Expr, right: Expr) -> Expr:
    if left is False or right is False:
        return False
    return right if left is True else left if right is True else Binary("and", left, right)


def disjunction(left: Expr, right: Expr) -> Expr:
    if left is True or right is True:
        return True
    return right if left is False else left if right is False else Binary("or", left, right)


def rewrite(body: Body, change: Callable[[Statement], Iterable[Statement]]) -> Body:
    """Copy a body with each statement at any depth replaced by some others, from the inside out."""
    return tuple(new for old in body for new in change(with_bodies(old, lambda inner: rewrite(inner, change))))


def before_any_click(body: Body) -> Iterator[Statement]:
    """Give the statements that may run as a body is shown, in written order."""
    for statement in body:
        yield statement
        if isinstance(statement, If):
            yield from before_any_click(statement.then + statement.otherwise)


def may_leave(body: Body) -> bool:
    """Say whether a body can go elsewhere, or end the story, before any click."""
    return any(isinstance(each, Jump | End) for each in before_any_click(body))


def always_leaves(body: Body) -> bool:
    return any(
        isinstance(each, Jump | End)
        or (isinstance(each, If) and always_leaves(each.then) and always_leaves(each.otherwise))
        for each in body
    )


def is_words(statement: Statement) -> bool:
    if isinstance(statement, Show):
        return any(map(str.isalnum, statement.text)) or CHARACTER_NAME in statement.text
    return isinstance(statement, Print)


def assigned_in(body: Body) -> set[str]:
    return {each.name for each in statements_in(body) if isinstance(each, Assign)}
