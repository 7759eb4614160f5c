"""Turn text that the player types, and that the story compares with constants, into a book's typed answers."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from fatum_tui.importing.story import Anchor, Ask, Assign, Body, Jump, Option, Show, Statement
from fatum_tui.importing.twine.statements import TypedAssign, rewrite
from fatum_tui.importing.walk import with_bodies
from fatum_tui.model.answers import LONGEST_ANSWER, essence

#: What the variable holds after any other answer.
OTHER_ANSWER = "…"


def distinct_answers(texts: list[str]) -> tuple[str, ...]:
    """Give one text for each answer that the player could type. Case and punctuation do not count."""
    answers: dict[str, str] = {}
    for text in texts:
        if essence(text) and len(text) <= LONGEST_ANSWER:
            answers.setdefault(essence(text), text)
    return tuple(answers.values())


def ask_for_answers(name: str, body: Body) -> Body:
    """Give a choice for each `TypedAssign`. One that a link starts with is asked by that link."""
    numbers = count(1)

    def by_links(statements: Body) -> Body:
        done: list[Statement] = []
        for statement in statements:
            statement = with_bodies(statement, by_links)
            typed = next((each for each in getattr(statement, "body", ()) if type(each) is not Assign), None)
            if isinstance(statement, Option) and isinstance(typed, TypedAssign):
                anchor = Anchor(f"{name} answered {next(numbers)}", generated=True)
                *right, other = _options(statement, typed)
                done += (replace(each, body=(*each.body, Jump(anchor.name, each.source))) for each in right)
                statement = replace(
                    other, body=(*other.body, anchor, *(each for each in statement.body if each is not typed))
                )
            done.append(statement)
        return tuple(done)

    def by_itself(statement: Statement) -> Body:
        if not isinstance(statement, TypedAssign):
            return (statement,)
        return (*_options(Option((Show(statement.question),), (), statement.source), statement), Ask())

    return rewrite(by_links(body), by_itself)


def _options(link: Option, typed: TypedAssign) -> list[Option]:
    return [
        replace(
            link,
            body=(Assign(typed.name, answer or typed.value, typed.source),),
            question=typed.question,
            answer=answer,
        )
        for answer in (*typed.answers, "")
    ]
