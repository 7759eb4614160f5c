"""Choose the reader for a story by its file's suffix."""

from __future__ import annotations

import os
import re
from importlib import import_module
from typing import TYPE_CHECKING

from fatum_tui.loading.locate import first_lines

if TYPE_CHECKING:
    from fatum_tui.importing.files import StoryFiles
    from fatum_tui.importing.story import Story

#: By suffix, the module whose `read_story(files: StoryFiles) -> Story` reads it. It is imported only when needed.
READERS: dict[str, str] = {
    ".ink": "fatum_tui.importing.ink.reader",
    **dict.fromkeys((".html", ".htm", ".twee", ".tw"), "fatum_tui.importing.twine.reader"),
    ".txt": "fatum_tui.importing.numbered.reader",
}
_FORMAT_KEY = re.compile(r"""^[ {]*["']?format["']? *: *["']?1\b""", re.MULTILINE)


def is_story(path: str) -> bool:
    """Say whether a path names a file that can be imported."""
    if _suffix(path) not in READERS or os.path.isdir(path):
        return False
    # Notepad adds ".txt" to the name of an adventure in YAML.
    return _suffix(path) != ".txt" or not os.path.isfile(path) or not _FORMAT_KEY.search(first_lines(path))


def read_story(files: StoryFiles) -> Story:
    story: Story = import_module(READERS[_suffix(files.main.name)]).read_story(files)
    return story


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
