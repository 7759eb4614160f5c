"""Put a whole story together from its passages."""

from __future__ import annotations

import os
import re
from dataclasses import replace

from fatum_tui.importing.files import StoryFiles, refuse
from fatum_tui.importing.story import (
    Assign,
    Binary,
    Body,
    End,
    If,
    Jump,
    Omission,
    Option,
    ParagraphBreak,
    Remark,
    Statement,
    Story,
    StoryPassage,
    StoryVariable,
    Var,
)
from fatum_tui.importing.twine.container import TwineStory, read_html
from fatum_tui.importing.twine.context import StoryContext
from fatum_tui.importing.twine.jumps import JumpGraph, defer_jumps
from fatum_tui.importing.twine.layout import lay_out
from fatum_tui.importing.twine.nodes import plain_words
from fatum_tui.importing.twine.passages import PassageIndex
from fatum_tui.importing.twine.pictures import StoryPictures
from fatum_tui.importing.twine.player_name import default_of, find_name_input, question_of
from fatum_tui.importing.twine.project import read_twee_project
from fatum_tui.importing.twine.sidebar import make_pages, page_name
from fatum_tui.importing.twine.statements import (
    TURNS,
    assigned_in,
    before_any_click,
    is_words,
    negation,
    rewrite,
)
from fatum_tui.importing.twine.translate import translate_passage
from fatum_tui.importing.twine.turns import make_turns
from fatum_tui.importing.twine.typed_answers import ask_for_answers
from fatum_tui.importing.twine.unset import clear_temporary_variables, settle_unset_variables
from fatum_tui.importing.twine.variables import StoryVariables
from fatum_tui.importing.walk import expression_of, statements_in, variables_in
from fatum_tui.importing.writing.names import UniqueNames
from fatum_tui.model.errors import Problem, Source
from fatum_tui.runtime import recursion_limit

_RECURSION_LIMIT = 20_000
_NEVER = Var("never true")


def read_story(files: StoryFiles) -> Story:
    with recursion_limit(_RECURSION_LIMIT):
        return _build(_read_container(files), files.paths[0])


def _read_container(files: StoryFiles) -> TwineStory:
    stem, suffix = os.path.splitext(os.path.basename(files.main.name))
    story = read_html(files.main) if suffix.lower() in (".html", ".htm") else read_twee_project(files)
    story.title = story.title.strip() or stem
    return story


def _build(written: TwineStory, path: str) -> Story:
    index = PassageIndex(written)
    variables = StoryVariables(index.every_node(), zero_is_unset=index.dialect == "harlowe")
    name_input = find_name_input(index.every_node(), index.start_up())
    context = StoryContext(index, variables, StoryPictures(written, path), name_input)
    start = _find_start(written, index)
    start_up = UniqueNames(index.passages).new("Start-up")
    bodies = _translate(context, start, start_up, written.source)
    pages = make_pages(context, start, written)
    # A passage that only the sidebar leads to is now a page.
    targets = {start} | {
        each.target for body in bodies.values() for each in statements_in(body) if isinstance(each, Jump)
    }
    bodies = {name: body for name, body in bodies.items() if name in targets or page_name(name) not in pages}
    bodies = settle_unset_variables(bodies | {name: page.body for name, page in pages.items()}, start_up)
    bodies = {name: rewrite(body, _keep_dead_branch) for name, body in bodies.items()}
    starts, notes, rest = _take_starting_values(bodies.pop(start_up))
    passages = []
    for name, body in sorted(bodies.items(), key=lambda each: each[0] != start):
        if name not in pages:
            source = index.passages[context.copies.get(name, name)].source
            passages.append(StoryPassage(name, source, make_turns(name, lay_out(body))))
        elif any(map(is_words, statements_in(body))):
            passages.append(replace(pages[name], body=(*lay_out(body), End())))
        else:
            notes += (each for each in statements_in(body) if isinstance(each, Omission | Remark))
    if rest:
        passages.insert(0, StoryPassage(start_up, written.source, ask_for_answers(start_up, lay_out(rest))))
    used = {name for body in (rest, *bodies.values()) for name in _variables_of(body)}
    unset = {name: variables.unset_value(name) for name in variables.assigned if name in used}
    if name_input and name_input.name in used:
        # The story tests whether a name was given, and a character always has one.
        starts[name_input.name] = "given"
    styles = ", ".join(f"{what} from line {source.line}" for what, source in context.styles.items())
    styling = f"styling is left out, since the player's own theme is used: {styles}."
    return Story(
        written.title,
        start_up if rest else start,
        tuple(passages),
        (*(StoryVariable(*each) for each in {**unset, **starts}.items()), *context.stand_ins.values()),
        (*written.notes, *index.notes, *notes, *[Remark(f"The story's {styling}")] * bool(styles)),
        # Twine gives each story an IFID that outlasts its edits, and many stories share a title.
        id=f"{written.title[:40]} {written.ifid[:8]}" if written.ifid else "",
        author=re.sub(r"(?i)^by ", "", plain_words(index.nodes.get("StoryAuthor", ()))),
        language=index.language,
        name_question=context.plain_text(question_of(name_input), name_input.spot) if name_input else None,
        default_name=default_of(name_input) if name_input else "",
        pictures=context.pictures.files,
        warnings=(Problem(min(context.styles.values()), styling, "styling", "warning", "styling"),) if styles else (),
    )


def _find_start(written: TwineStory, index: PassageIndex) -> str:
    ordinary = [name for name in index.passages if not index.is_special(name)]
    if not ordinary:
        refuse(written.source, "this story has no passages. In Twee, each starts with a line such as `:: Start`.")
    if (start := index.find(written.start or "Start")) is not None:
        return start
    if written.start:
        what = f"a start at the missing passage '{written.start}'"
        written.notes.append(Omission(what, written.start, written.source))
    return index.find("Start") or ordinary[0]


def _translate(context: StoryContext, start: str, start_up: str, source: Source) -> dict[str, Body]:
    """Give the statements of the start-up code and of each passage that can be visited, with only plain jumps."""
    index = context.index
    first = rewrite(translate_passage(start, index.start_up(), context), _without_link)
    if index.dialect == "sugarcube":
        first = rewrite(
            first, lambda each: (Omission("a jump in StoryInit", "", each.source) if isinstance(each, Jump) else each,)
        )
    bodies = {start_up: (*first, ParagraphBreak(), Jump(start, source))}
    waiting = [name for name in index.passages if not index.is_special(name)]
    while waiting:
        for name in waiting:
            body = translate_passage(name, index.with_header_and_footer(name), context)
            if index.dialect == "sugarcube":
                body = defer_jumps(clear_temporary_variables(body, context.variables), Var(f"passage after {name}"))
            bodies[name] = body
        while copies := [copy for copy in context.copies if copy not in bodies]:
            for copy in copies:
                bodies[copy] = translate_passage(context.copies[copy], index.nodes[context.copies[copy]], context)
        graph = JumpGraph(bodies, index)
        waiting = [name for name, sources in graph.predecessors.items() if sources and name not in bodies]
    is_copied = {name for name in context.included if not graph.predecessors[name]}
    bodies = {name: body for name, body in bodies.items() if name not in is_copied}
    graph = JumpGraph(bodies, index)
    bodies = {name: graph.resolve(name) for name in bodies}
    if any(TURNS.name in _variables_of(body) for body in bodies.values()):
        for name in bodies.keys() & index.passages.keys():
            bodies[name] = (Assign(TURNS.name, Binary("+", TURNS, 1), index.passages[name].source), *bodies[name])
    return bodies


def _keep_dead_branch(statement: Statement) -> Body:
    """Give a name to a condition that cannot vary, so that the book keeps the branch that is never taken."""
    if isinstance(statement, If) and isinstance(statement.when, bool):
        if not (statement.otherwise if statement.when else statement.then):
            return statement.then + statement.otherwise
        return (replace(statement, when=negation(_NEVER) if statement.when else _NEVER),)
    return (statement,)


def _without_link(statement: Statement) -> Body:
    if isinstance(statement, Option):
        return (Omission("a link in a start-up passage", "", statement.source), *statement.label)
    return (statement,)


def _variables_of(body: Body) -> set[str]:
    values = (expression_of(each) for each in statements_in(body))
    return assigned_in(body) | {name for value in values if value is not None for name in variables_in(value)}


def _take_starting_values(body: Body) -> tuple[dict[str, int | bool | str], list[Omission | Remark], Body]:
    """Split the start-up code into constant starting values, notes, and the rest if that does more than start play."""
    starts: dict[str, int | bool | str] = {}
    rest: list[Statement] = []
    touched: set[str] = set()
    for statement in body:
        if type(statement) is Assign and isinstance(statement.value, int | str) and statement.name not in touched:
            starts[statement.name] = statement.value
        else:
            rest.append(statement)
            touched |= _variables_of((statement,))
    if any(is_words(each) or isinstance(each, Assign | If | Jump) for each in before_any_click(tuple(rest[:-1]))):
        return starts, [], tuple(rest)
    return starts, [each for each in rest if isinstance(each, Omission | Remark)], ()
