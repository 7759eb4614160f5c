"""Read a Twee story that is split over several files."""

from __future__ import annotations

import re

from fatum_tui.importing.files import StoryFile, StoryFiles
from fatum_tui.importing.twine.container import TwineStory, read_twee
from fatum_tui.importing.twine.nodes import split_link
from fatum_tui.model.errors import AdventureError, Source


def read_twee_project(files: StoryFiles) -> TwineStory:
    """Read the file that was named and, if they have a passage that it lacks, the Twee files beside and below it.

    Only a file with a title or a `StoryData` looks for others. One that repeats a name is another story, or a backup.
    """
    story = TwineStory(Source(files.main.name, 1, 1))
    read_twee(files.main, story)
    names = _names(files.main)
    missing = (_targets(story) | {story.start.strip() or "Start"}) - names
    if not missing or names.isdisjoint({"StoryTitle", "StoryData"}):
        return story
    parts = []
    # Reading a file notes it as one of the story's, so the candidates are read apart.
    candidates = StoryFiles(files.paths[0])
    for relative in (*files.matching("**/*.twee"), *files.matching("**/*.tw")):
        try:
            file = candidates.include(relative, story.source)
        except AdventureError:
            continue
        if file and names.isdisjoint(own := _names(file)):
            parts.append(relative)
            names |= own
    if not missing.isdisjoint(names):
        for relative in parts:
            if file := files.include(relative, story.source):
                read_twee(file, story)
    return story


def _names(file: StoryFile) -> set[str]:
    return {name.replace("\\", "").strip() for name in re.findall(r"(?m)^::([^\[{\n]*)", file.text)}


def _targets(story: TwineStory) -> set[str]:
    links = (inside for each in story.passages for inside in re.findall(r"\[\[([^\[\]\n]{1,2000})\]", each.text))
    return {split_link(inside)[1].strip() for inside in links}
