"""The format of the player's record: the endings found in one adventure, and how to recognise that adventure."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from fatum_tui.loading.locate import MAIN_NAMES
from fatum_tui.storage import locations
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, LINE, Codec, Field, many, record
from fatum_tui.storage.format.history import FOUND_ENDING, FoundEnding

KIND = "fatum-record"
VERSION = 1
#: Starts the location of a bundled adventure.
BUNDLED = "bundled:"


def main_file_at(location: str) -> Path:
    """Return the path of the main file that a location names."""
    bundled = location.startswith(BUNDLED)
    return locations.bundled_folder() / location.removeprefix(BUNDLED) if bundled else Path(location)


def adventure_at(location: str) -> Path:
    """Return the folder or file of the adventure at a location."""
    main = main_file_at(location)
    return main.parent if main.name in MAIN_NAMES else main


class Record(NamedTuple):
    """The player's record of one adventure.

    `location` is the real path of the adventure's main file or zip, or its name among the bundled ones. `scenes` has
    the ids of its first scenes, by which it is recognised after an edit.
    """

    adventure: str
    location: str
    title: str
    fingerprint: str
    scenes: tuple[str, ...]
    found: tuple[FoundEnding, ...] = ()

    @property
    def path(self) -> Path:
        """The adventure's folder or file."""
        return adventure_at(self.location)

    def encode(self) -> bytes:
        return envelope.wrap(KIND, VERSION, _RECORD.encode(self))

    @classmethod
    def decode(cls, data: bytes) -> Record:
        return codecs.decode(_RECORD, envelope.unwrap(KIND, VERSION, data))


_RECORD = record(
    Record,
    check=lambda found: "\0" not in found.location,
    adventure=LINE,
    location=Field(Codec(lambda data: BYTES.read(data).decode(errors="surrogateescape"), os.fsencode), key="home"),
    title=LINE,
    fingerprint=LINE,
    scenes=many(LINE),
    found=many(FOUND_ENDING),
)
