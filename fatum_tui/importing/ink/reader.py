"""Run the passes that read an ink story."""

from __future__ import annotations

import os
import re
from itertools import count

from fatum_tui.importing.expressions import substituted
from fatum_tui.importing.files import StoryFiles
from fatum_tui.importing.ink.evaluate import InkFrame
from fatum_tui.importing.ink.lower import InkLowering
from fatum_tui.importing.ink.parser import parse
from fatum_tui.importing.ink.places import InkPlaces
from fatum_tui.importing.ink.syntax import InkDivert, InkStory, InkUnsupported
from fatum_tui.importing.ink.variables import InkVariables
from fatum_tui.importing.story import Assign, Expr, Omission, Remark, Story, StoryVariable
from fatum_tui.importing.walk import variables_read
from fatum_tui.importing.work import MOST_STEPS_TO_READ, WorkBudget

_PASSES_BEFORE_WIDENING = 2
_TAG = re.compile(r"# *+(title|author) *+: *+(.++)", re.IGNORECASE)


def read_story(files: StoryFiles) -> Story:
    ink = parse(files)
    stem = os.path.splitext(os.path.basename(files.main.name))[0]
    remarks = (each.text for each in reversed(ink.top.content) if isinstance(each, Remark))
    tags = {found[1].lower(): found[2] for text in remarks if (found := _TAG.fullmatch(text))}
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-_ ]++", " ", stem).strip()
    title = tags.get("title") or words[:1].upper() + words[1:]
    _supply_a_start(ink)
    places, variables = InkPlaces(ink), InkVariables(ink)
    work = WorkBudget(MOST_STEPS_TO_READ, "Have fewer lists and calls of functions, or split the story.")
    for passes in count():
        known, variables.widens = variables.facts.size(), passes >= _PASSES_BEFORE_WIDENING
        lowering = InkLowering(ink, places, variables, work)
        declared, notes = _declarations(lowering)
        passages = lowering.passages(title)
        if variables.facts.size() == known:
            break
    read = {name for passage in passages for name in variables_read(passage.body)}
    declared += (constant for name, constant in variables.constants.items() if name in read)
    # Saves go by the id, so an edit to the title leaves it alone.
    return Story(title, passages[0].name, passages, tuple(declared), tuple(notes), stem, tags.get("author", ""))


def _supply_a_start(ink: InkStory) -> None:
    """Start at the first knot if nothing comes before it. Such a story is started by the game that it is part of."""
    first = next((knot for knot in ink.top.children.values() if not knot.is_function), None)
    if first and all(isinstance(each, Remark | Omission) for each in ink.top.content):
        what = "the place at which a game starts this story (its first knot is used)"
        ink.top.content += [Omission(what, "", first.source), InkDivert(first.source, "", "divert", (first.name,), [])]


def _declarations(lowering: InkLowering) -> tuple[list[StoryVariable], list[Omission]]:
    """Give the first value of each constant and variable, and what cannot be carried over of them."""
    starts: dict[str, Expr] = {}
    with lowering.apart() as out:
        for name, (flow, declaration) in (*lowering.story.constants.items(), *lowering.story.variables.items()):
            lowering.frame, lowering.node = InkFrame(flow), declaration
            if name in lowering.story.lists:
                lowering.facts.origins.setdefault(name, set()).add(name)
            try:
                lowering.assign(name, lowering.value(declaration.value))
            except InkUnsupported as error:
                lowering.omit(str(error))
    starts |= {name: constant.start for name, constant in lowering.variables.constants.items()}
    own = set(starts)
    notes = [each for each in out if isinstance(each, Omission)]
    declared = []
    for step in out:
        if isinstance(step, Assign) and step.name not in own:
            start = starts[step.name] = substituted(step.value, starts)
            if not isinstance(start, int | str):
                notes.append(Omission("a first value that is not a constant", step.name, step.source))
            declared.append(StoryVariable(step.name, start if isinstance(start, int | str) else 0))
    return declared, notes
