"""Sort a node's steps into text and effects. A path shows its text and then applies its effects; a scene the reverse.

No variable of an imported story is visible, so the order matters only where text reads what an effect changes.
"""

from __future__ import annotations

from dataclasses import replace

from fatum_tui.importing.story import Assign, Body, Glue, If, ParagraphBreak, Statement
from fatum_tui.importing.walk import statements_in, variables_in, variables_read, variables_written
from fatum_tui.importing.writing.glue import has_words, spans_paragraphs


def text_of(steps: Body) -> Body:
    return _only(steps, assignments=False)


def effects_of(steps: Body) -> Body:
    return _only(steps, assignments=True)


def _only(steps: Body, assignments: bool) -> Body:
    kept: list[Statement] = []
    for step in steps:
        if isinstance(step, If):
            then, otherwise = _only(step.then, assignments), _only(step.otherwise, assignments)
            kept += [replace(step, then=then, otherwise=otherwise)] if then or otherwise else []
        elif isinstance(step, Assign) == assignments:
            kept.append(step)
    return tuple(kept)


def text_reads(steps: Body) -> set[str]:
    """Give the variables on which the words of some steps depend."""
    reads: set[str] = set()
    for step in steps:
        if isinstance(step, If):
            if any(has_words(each) or isinstance(each, Glue) for each in statements_in((step,))):
                reads |= variables_in(step.when) | text_reads(step.then) | text_reads(step.otherwise)
        elif not isinstance(step, Assign):
            reads |= variables_read((step,))
    return reads


def text_can_come_first(steps: Body) -> bool:
    written: set[str] = set()
    for step in steps:
        if written & text_reads((step,)):
            return False
        if isinstance(step, If) and not (text_can_come_first(step.then) and text_can_come_first(step.otherwise)):
            return False
        written |= variables_written((step,))
    return True


def text_can_come_last(steps: Body) -> bool:
    written: set[str] = set()
    for step in reversed(steps):
        if written & text_reads((step,)):
            return False
        written |= variables_written((step,))
        if isinstance(step, If):
            sides_can = text_can_come_last(step.then) and text_can_come_last(step.otherwise)
            if not sides_can or (text_reads((step,)) and variables_in(step.when) & variables_written((step,))):
                return False
    return True


def segments(steps: Body) -> list[Body]:
    """Cut steps into as few parts as will do. In each, the text can come first, or else the part is one condition."""
    parts: list[Body] = []
    part: list[Statement] = []
    cut_short = False
    written: set[str] = set()
    for step in steps:
        is_tangled = not text_can_come_first((step,))
        if is_tangled or written & text_reads((step,)):
            start = _paragraph_start(part)
            begun = tuple(part[start:])
            if is_tangled or not text_can_come_last(begun):
                runs_on = any(map(has_words, statements_in(begun))) and not spans_paragraphs(step)
                parts.append((*part, *[Glue()] * runs_on))
                part = []
            else:
                parts.append((*part[:start], *effects_of(begun)))
                part = list(text_of(begun))
            written = set()
        if is_tangled:
            parts.append((step,))
            # A condition within a sentence is a paragraph of its own now.
            cut_short = not spans_paragraphs(step)
        else:
            if cut_short and not isinstance(step, Assign):
                part += [] if isinstance(step, ParagraphBreak) else [Glue()]
                cut_short = False
            part.append(step)
            written |= variables_written((step,))
    return [each for each in (*parts, tuple(part)) if each] or [()]


def _paragraph_start(steps: list[Statement]) -> int:
    ends = (
        at for at in reversed(range(len(steps))) if isinstance(steps[at], ParagraphBreak) or spans_paragraphs(steps[at])
    )
    return next(ends, -1) + 1
