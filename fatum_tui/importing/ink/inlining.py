"""Reshape a function's body, or a string's, to stand in the place where it is used."""

from __future__ import annotations

from fatum_tui.importing.expressions import negated, ternary
from fatum_tui.importing.ink.syntax import InkUnsupported
from fatum_tui.importing.story import (
    Alternatives,
    Assign,
    Body,
    Expr,
    Glue,
    If,
    ParagraphBreak,
    Print,
    Return,
    Selection,
    Show,
    Statement,
    Var,
)
from fatum_tui.importing.walk import bodies_of, statements_in, with_bodies
from fatum_tui.model.errors import Source

_MOST_STRINGS = 200


def _returns(body: Body) -> bool:
    return any(isinstance(each, Return) for each in statements_in(body))


def always_returns(body: Body) -> bool:
    return any(
        isinstance(each, Return)
        or (isinstance(each, If) and always_returns(each.then) and always_returns(each.otherwise))
        for each in body
    )


def without_returns(body: Body, flag: str, source: Source) -> Body:
    """Put what follows each return into the other side of its condition, or failing that, under a flag."""
    for at, step in enumerate(body):
        before, rest = body[:at], body[at + 1 :]
        if isinstance(step, Return):
            return before
        if not _returns((step,)):
            continue
        if isinstance(step, If) and (always_returns(step.then) or always_returns(step.otherwise) or _is_blank(rest)):
            return (*before, with_bodies(step, lambda side, rest=rest: without_returns(side + rest, flag, source)))  # type: ignore[misc]
        flagged = with_bodies(step, lambda side: without_returns(_flagged(side, flag), f"{flag}-too", source))
        later = If(negated(Var(flag)), without_returns(rest, flag, source), (), source)
        return (*before, Assign(flag, False, source), flagged, later)
    return body


def _flagged(body: Body, flag: str) -> Body:
    steps = (
        (Assign(flag, True, each.source), each)
        if isinstance(each, Return)
        else (with_bodies(each, lambda inner: _flagged(inner, flag)),)
        for each in body
    )
    return tuple(step for group in steps for step in group)


def _is_blank(body: Body) -> bool:
    kinds = (Show, Print, Selection, Assign, Glue, Return)
    return not any(isinstance(each, kinds) and each != Show("") for each in statements_in(body))


def trimmed(body: Body) -> Body:
    """Drop the ends of lines before a function's first words and after its last, as ink does."""
    return _trimmed_end(_trimmed_end(body, 1)[0], -1)[0]


def _trimmed_end(body: Body, direction: int) -> tuple[Body, bool]:
    """Trim one end of a body, and say whether it has words."""
    steps, kept = body[::direction], list[Statement]()
    for at, step in enumerate(steps):
        has_words = isinstance(step, Show | Print | Selection)
        if isinstance(step, If):
            (then, first), (otherwise, second) = (_trimmed_end(side, direction) for side in bodies_of(step))
            step, has_words = If(step.when, then, otherwise, step.source), first or second
        elif isinstance(step, Alternatives):
            step, has_words = with_bodies(step, lambda entry: _trimmed_end(entry, direction)[0]), True
        kept += [] if isinstance(step, ParagraphBreak) else [step]
        if has_words:
            return (*kept, *steps[at + 1 :])[::direction], True
    return tuple(kept[::direction]), False


def as_expression(body: Body, result: str) -> tuple[Body, Expr]:
    """Split off the end of a body as an expression, if that does nothing but give `result` its value."""
    if body and isinstance(last := body[-1], Assign) and last.name == result:
        if not any(isinstance(each, Assign) and each.name == result for each in statements_in(body[:-1])):
            return body[:-1], last.value
    elif body and isinstance(last := body[-1], If):
        (then_left, then), (otherwise_left, otherwise) = (as_expression(side, result) for side in bodies_of(last))
        is_alone = not any(isinstance(each, Assign) and each.name == result for each in statements_in(body[:-1]))
        if is_alone and not then_left and not otherwise_left and Var(result) not in (then, otherwise):
            return body[:-1], ternary(last.when, then, otherwise)
    return body, Var(result)


def stored_text(name: str, body: Body, source: Source) -> Body:
    """Assign a string whose content only chooses among constants."""
    if len(body) == 1 and isinstance(body[0], Print):
        return (Assign(name, body[0].value, source),)
    left = [_MOST_STRINGS]

    def after(text: str, steps: Body) -> Body:
        for at, step in enumerate(steps):
            if isinstance(step, Show):
                text += step.text
            elif isinstance(step, If | Alternatives):
                rest = steps[at + 1 :]
                return (with_bodies(step, lambda side, text=text, rest=rest: after(text, side + rest)),)  # type: ignore[misc]
            elif isinstance(step, Print | Selection):
                raise InkUnsupported("arithmetic on text")
            elif not isinstance(step, ParagraphBreak | Glue):
                return (step, *after(text, steps[at + 1 :]))
        left[0] -= 1
        if left[0] < 0:
            raise InkUnsupported("arithmetic on text")
        return (Assign(name, text, source),)

    return after("", body)
