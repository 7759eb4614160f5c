"""Run the writer's passes."""

from __future__ import annotations

from typing import NamedTuple

from fatum_tui.importing.expressions import substituted
from fatum_tui.importing.files import refuse
from fatum_tui.importing.story import Assign, Omission, ParagraphBreak, Remark, Show, Story
from fatum_tui.importing.walk import statements_in
from fatum_tui.importing.work import MOST_STEPS_TO_WRITE, WorkBudget
from fatum_tui.importing.writing.counters import PhraseCounters
from fatum_tui.importing.writing.desugar import desugar
from fatum_tui.importing.writing.flow import FlowBuilder, FlowNode, reachable, ways_in
from fatum_tui.importing.writing.glue import mark_glue
from fatum_tui.importing.writing.layout import BookLayout
from fatum_tui.importing.writing.loops import unroll_loops
from fatum_tui.importing.writing.markdown import MarkdownWriter
from fatum_tui.importing.writing.numbers import VariableTable, with_integers
from fatum_tui.importing.writing.resolve import resolve
from fatum_tui.importing.writing.rules import RuleWriter
from fatum_tui.importing.writing.simplify import simplify, use_once
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

_TOO_MUCH_WORK = "Call fewer passages from one another, have fewer loops, or split the story."


class WrittenBook(NamedTuple):
    """A book's Markdown, all that it leaves out, and the place in the story that each of its lines comes from."""

    text: str
    omissions: tuple[Omission, ...]
    sources: tuple[Source, ...]


def write_book(story: Story) -> WrittenBook:
    """Lower a story to Markdown. Raises `AdventureError` if it has no start, or passes a limit."""
    declared = [variable.name for variable in story.variables]
    work = WorkBudget(MOST_STEPS_TO_WRITE, _TOO_MUCH_WORK)
    story, random_starts, counts = desugar(story)
    story, table = with_integers(story, random_starts, work)
    builder = FlowBuilder(story, table)
    if story.start not in builder.named:
        refuse(story.passages[0].source, f"the story starts at {quoted(story.start)}, which is not in it. Add that.")
    roots = resolve(builder, table, story.start, work)
    unroll_loops(roots, table.extents, work)
    mark_glue(roots)
    simplify(roots)
    notes = [*story.notes, *_trim_opening(roots, table)]
    use_once(roots, builder.flags)
    counters = PhraseCounters(reachable(roots), counts)
    layout = BookLayout(roots, [passage.name for passage in story.passages], counters)
    nodes = reachable(roots)
    for node in nodes if counts else ():
        node.steps = list(counters.with_gains(tuple(node.steps)))
    text, sources = MarkdownWriter(story, layout, RuleWriter(table, nodes, declared)).write(roots[0], notes)
    steps = (*notes, *(step for node in (*builder.nodes, *nodes) for step in node.steps))
    omissions = dict.fromkeys(each for each in statements_in(steps) if isinstance(each, Omission))
    return WrittenBook(text, tuple(sorted(omissions, key=lambda each: each.source)), tuple(sources))


def _trim_opening(roots: list[FlowNode], table: VariableTable) -> list[Omission | Remark]:
    """Skip a start that only sets variables to constants and leads on, and give the comments that it held."""
    notes: list[Omission | Remark] = []
    constants = {name: table.starts[name] for name in table.constants}
    while (start := roots[0]).exit == "goto" and not ways_in(reachable(roots))[start]:
        values = [substituted(step.value, constants) for step in start.steps if isinstance(step, Assign)]
        others = (step for step in start.steps if not isinstance(step, Assign | ParagraphBreak | Omission | Remark))
        if not all(isinstance(each, int) for each in values) or any(
            not isinstance(step, Show) or step.text.strip() for step in others
        ):
            break
        for step in start.steps:
            if isinstance(step, Assign):
                table.starts[step.name] = substituted(step.value, constants)
                table.written_starts[step.name] = step.value
            elif isinstance(step, Omission | Remark):
                notes.append(step)
        roots[0] = start.targets[0]
    return notes
