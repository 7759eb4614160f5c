"""Read a story's files as text, within the loader's limits."""

from __future__ import annotations

import glob
import os
import re
from typing import NamedTuple, NoReturn

from fatum_tui.loading.includes import IncludeError, Includes
from fatum_tui.loading.yaml.normalize import COLOUR_CODE, to_nfc
from fatum_tui.loading.yaml.parse import decode_file, read_bytes
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import AdventureError, Problem, Source
from fatum_tui.model.sanitize import clean
from fatum_tui.text.grammar import clean_path


class StoryFile(NamedTuple):
    """A file's name as messages show it, and its text: with LF line ends, composed accents and no control characters.

    Tabs stay.
    """

    name: str
    text: str


def cleaned(text: str) -> str:
    """Compose accents, and drop colour codes and control characters. Tabs stay."""
    return to_nfc("\t".join(map(clean, re.sub(COLOUR_CODE, "", text).split("\t"))))


def refuse(source: Source, message: str) -> NoReturn:
    """Give up on a story of which no book can be made. The message says what is wrong, and how to fix it."""
    raise AdventureError([Problem(source, message)])


class StoryFiles:
    """The file that was named, as `main`, and those that it includes. Raises `AdventureError` if it cannot be read."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._reader = NodeReader()
        self._includes = Includes(path)
        #: The absolute path of each file that has been read.
        self.paths: list[str] = []
        self.main = self._read(path, Source(clean_path(path), 1, 1))

    @property
    def warnings(self) -> list[Problem]:
        """Say which files are not Unicode, and so may show the wrong accents."""
        return [Problem(note.source, note.message, "encoding", "warning") for note in self._reader.encoding_notes]

    def include(self, relative: str, place: Source) -> StoryFile | None:
        """Read a file by its path from the main file's folder, or give None if it has been read already.

        Raises `IncludeError` if it is missing or outside that folder.
        """
        try:
            added = self._includes.add(glob.escape(relative))
        except OverflowError as error:
            refuse(place, str(error))
        except ValueError:
            raise IncludeError("is not a possible name") from None
        return self._read(os.path.join(os.path.dirname(self._path), added[0].relative), place) if added else None

    def matching(self, pattern: str) -> list[str]:
        """Give the other files that a glob matches, by their paths from the main file's folder. Past a limit, none."""
        try:
            return [each.relative for each in Includes(self._path).add(pattern)]
        except (IncludeError, OverflowError):
            return []

    def _read(self, path: str, place: Source) -> StoryFile:
        name = clean_path(path)
        data = read_bytes(path, self._reader, place)
        text = None if data is None else decode_file(data, name, self._reader)
        if text is None:
            raise AdventureError(self._reader.problems)
        self.paths.append(os.path.abspath(path))
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        return StoryFile(name, cleaned(text))
