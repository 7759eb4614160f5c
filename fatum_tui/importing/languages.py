"""Choose the reader for a story by its file's suffix."""

from __future__ import annotations

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fatum_tui.importing.files import StoryFiles
    from fatum_tui.importing.story import Story

#: By suffix, the module whose `read_story(files: StoryFiles) -> Story` reads it. It is imported only when needed.
READERS: dict[str, str] = {
    **dict.fromkeys((".html", ".htm", ".twee", ".tw"), "fatum_tui.importing.twine.reader"),
}


def is_story(path: str) -> bool:
    """Say whether a path names a file that can be imported."""
    return _suffix(path) in READERS and not os.path.isdir(path)


def read_story(files: StoryFiles) -> Story:
    story: Story = import_module(READERS[_suffix(files.main.name)]).read_story(files)
    return story


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
