"""Make pages of what a story shows beside every passage, and of the passages that it links to from there."""

from __future__ import annotations

from fatum_tui.importing.story import (
    Assign,
    Body,
    End,
    If,
    Jump,
    Omission,
    Option,
    Print,
    Random,
    Remark,
    Show,
    Statement,
    StoryPassage,
)
from fatum_tui.importing.twine.container import TwineStory
from fatum_tui.importing.twine.context import StoryContext
from fatum_tui.importing.twine.statements import PREVIOUS_PASSAGE, ComputedJump, rewrite
from fatum_tui.importing.twine.translate import translate_passage
from fatum_tui.importing.walk import expression_of, expressions_in, statements_in


def page_name(passage: str) -> str:
    """No passage's name has a line break, so this is free."""
    return f"{passage}\npage"


def make_pages(context: StoryContext, start: str, story: TwineStory) -> dict[str, StoryPassage]:
    index = context.index
    pages: dict[str, StoryPassage] = {}
    caption: list[Statement] = []
    for statement in translate_passage(start, index.sidebar(), context):
        match statement:
            case Option(label, (Jump(target),), source, when=True) if target in index.passages:
                body = rewrite(translate_passage(target, index.nodes[target], context), _without_way_back)
                if all(map(_fits_a_page, statements_in(body))):
                    name = page_name(target)
                    pages[name] = StoryPassage(name, source, body, _words(label) or target, is_page=True)
                    continue
        caption.append(statement)
    name = page_name("sidebar")
    return {name: StoryPassage(name, story.source, rewrite(tuple(caption), _only_shown), story.title, True), **pages}


def _words(label: Body) -> str:
    return "".join(each.text for each in label if isinstance(each, Show))


def _without_way_back(statement: Statement) -> Body:
    match statement:
        case Option(body=(ComputedJump(),)):
            return ()
    return (statement,)


def _fits_a_page(statement: Statement) -> bool:
    value = expression_of(statement)
    terms = () if value is None else expressions_in(value)
    varies = any(isinstance(each, Random) or each == PREVIOUS_PASSAGE for each in terms)
    return not (varies or isinstance(statement, Option | Jump | Assign | End))


def _only_shown(statement: Statement) -> Body:
    if _fits_a_page(statement):
        return (statement,)
    if isinstance(statement, Option):
        return (Omission("a link in the sidebar", _words(statement.label), statement.source),)
    if isinstance(statement, If | Print | Jump | Assign):
        return (Omission("code that runs in the sidebar", "", statement.source),)
    return (Remark("The sidebar restarts the story."),)
