"""Make glue explicit wherever a sentence runs on past the end of a written paragraph.

In a story, only a break ends a paragraph. In a book, so does the end of a path or of a condition's words.
"""

from __future__ import annotations

from itertools import accumulate
from typing import Literal, TypeAlias

from fatum_tui.importing.story import Body, Glue, If, ParagraphBreak, Print, Selection, Show, Statement
from fatum_tui.importing.walk import statements_in
from fatum_tui.importing.writing.flow import FlowNode, reachable

#: What play may meet first: words, glue, or something that ends a paragraph.
_Ahead: TypeAlias = frozenset[Literal["words", "glue", "break"]]
_WORDS: _Ahead = frozenset(["words"])
_BREAK: _Ahead = frozenset(["break"])


def has_words(step: Statement) -> bool:
    return isinstance(step, Print | Selection) or (isinstance(step, Show) and bool(step.text.strip()))


def spans_paragraphs(step: Statement) -> bool:
    return isinstance(step, If) and any(isinstance(each, ParagraphBreak | Glue) for each in statements_in((step,)))


def _ahead(steps: Body, beyond: _Ahead) -> _Ahead:
    found: _Ahead = frozenset()
    for step in steps:
        if has_words(step):
            return found | _WORDS
        if isinstance(step, ParagraphBreak | Glue):
            return found | (frozenset(["glue"]) if isinstance(step, Glue) else _BREAK)
        if isinstance(step, If):
            sides = [_ahead(side, frozenset()) for side in (step.then, step.otherwise)]
            found |= sides[0] | sides[1]
            if not any(map(_may_be_silent, (step.then, step.otherwise))):
                return found
    return found | beyond


def _may_be_silent(steps: Body) -> bool:
    return all(
        _may_be_silent(step.then) or _may_be_silent(step.otherwise)
        if isinstance(step, If)
        else not (has_words(step) or isinstance(step, ParagraphBreak | Glue))
        for step in steps
    )


def mark_glue(roots: list[FlowNode]) -> None:
    nodes = reachable(roots)
    ahead: dict[FlowNode, _Ahead] = {node: frozenset() for node in nodes}

    def beyond(node: FlowNode) -> _Ahead:
        if node.exit in ("return", "call"):
            return _WORDS if node.exit == "return" else ahead[node.targets[0]]
        return frozenset().union(*map(ahead.__getitem__, node.followed_at_once)) if node.followed_at_once else _BREAK

    changed = True
    while changed:
        changed = False
        for node in reversed(nodes):
            found = _ahead(tuple(node.steps), beyond(node))
            changed, ahead[node] = changed or found != ahead[node], found
    for node in nodes:
        steps, is_open = _marked(tuple(node.steps), beyond(node), is_open=False)
        node.steps = list(steps)
        if not is_open or "words" not in beyond(node):
            continue
        if node.exit != "branch" or "break" not in beyond(node):
            node.steps.append(Glue())
            continue
        for at, target in enumerate(node.targets):
            if "words" in ahead[target]:
                node.targets[at] = FlowNode(node.passage, node.source, steps=[Glue()], exit="goto", targets=[target])


def _marked(steps: Body, beyond: _Ahead, is_open: bool) -> tuple[Body, bool]:
    """Add glue round the conditions in some steps, and say whether a paragraph is open after them.

    `is_open` says that one is open before them, which has ended as written.
    """
    out: list[Statement] = []
    ended = is_open
    afters = list(accumulate(reversed(steps), lambda after, step: _ahead((step,), after), initial=beyond))
    for step, after in zip(steps, reversed(afters[:-1]), strict=True):
        if isinstance(step, If) and spans_paragraphs(step):
            if is_open and "break" not in _ahead((step,), after):
                out.append(Glue())
                is_open = False
            sides = [_marked(side, after, is_open) for side in (step.then, step.otherwise)]
            is_open = ended = all(side_is_open for _, side_is_open in sides)
            glued = not is_open and "words" in after
            then, otherwise = ((*side, Glue()) if glued and side_is_open else side for side, side_is_open in sides)
            step = If(step.when, then, otherwise, step.source)
        elif isinstance(step, ParagraphBreak | Glue):
            is_open = ended = False
        elif any(map(has_words, statements_in((step,)))):
            out += [Glue()] if ended else []
            is_open, ended = True, False
        out.append(step)
    return tuple(out), is_open


def glued_nodes(nodes: list[FlowNode]) -> set[FlowNode]:
    """Find the nodes whose first words may go on from earlier ones."""
    found: set[FlowNode] = set()
    returns_glued = any(node.exit == "return" and _ends_glued(tuple(node.steps), False) for node in nodes)
    waiting = [(node, False) for node in nodes]
    waiting += [(node.targets[1], True) for node in nodes if node.exit == "call" and returns_glued]
    for node, glued in waiting:
        if glued and node in found:
            continue
        if glued:
            found.add(node)
        if _ends_glued(tuple(node.steps), glued):
            onward = node.targets[:1] if node.exit == "call" else node.followed_at_once
            waiting += [(target, True) for target in onward]
    return found | {node for node in nodes if _starts_glued(tuple(node.steps))}


def _ends_glued(steps: Body, glued: bool) -> bool:
    for step in steps:
        if isinstance(step, If):
            glued = _ends_glued(step.then, glued) or _ends_glued(step.otherwise, glued)
        elif isinstance(step, Glue) or has_words(step):
            glued = isinstance(step, Glue)
    return glued


def _starts_glued(steps: Body) -> bool:
    for step in steps:
        if isinstance(step, Glue) or has_words(step):
            return isinstance(step, Glue)
        if isinstance(step, If) and (_starts_glued(step.then) or _starts_glued(step.otherwise)):
            return True
    return False
