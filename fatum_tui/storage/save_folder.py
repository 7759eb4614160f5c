"""A folder for each adventure, with its saves and the player's record.

Ids are not unique, and folders move. So the record also says where the adventure was, and what it looked like.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from fatum_tui.loading.includes import MAIN_NAMES
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations, locks, slots
from fatum_tui.storage.atomic_file import BackedUpFile
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, LINE, Codec, Field, many, record
from fatum_tui.storage.format.envelope import NewerFormat
from fatum_tui.storage.format.history import FOUND_ENDING, FoundEnding

KIND = "fatum-record"
VERSION = 1
_BUNDLED = "bundled:"
_SCENES_SAMPLED = 16
_PATIENCE = 2


class Record(NamedTuple):
    """`home` is the real path of the adventure's main file, or its name among the bundled. `scenes` are a sample."""

    adventure: str
    location: str
    title: str
    fingerprint: str
    scenes: tuple[str, ...]
    found: tuple[FoundEnding, ...] = ()

    @property
    def path(self) -> Path:
        """The adventure's folder or file."""
        bundled = self.location.startswith(_BUNDLED)
        main = locations.bundled_folder() / self.location.removeprefix(_BUNDLED) if bundled else Path(self.location)
        return main.parent if main.name in MAIN_NAMES else main

    def encode(self) -> bytes:
        return envelope.wrap(KIND, VERSION, _RECORD.written(self))

    @classmethod
    def decode(cls, data: bytes) -> Record:
        return codecs.read(_RECORD, envelope.unwrap(KIND, VERSION, data))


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


def location_of(main: str | os.PathLike[str]) -> str:
    """A bundled adventure is the same one wherever the program is installed."""
    real, bundled = Path(os.path.realpath(main)), os.path.realpath(locations.bundled_folder())
    return _BUNDLED + real.relative_to(bundled).as_posix() if real.is_relative_to(bundled) else str(real)


class SaveFolder:
    """`record` is None if the shelf is new, or its record cannot be read."""

    def __init__(self, folder: Path) -> None:
        self.path = folder
        self._file = BackedUpFile(folder / f"record.{KIND}", Record.decode)
        self.record: Record | None = None
        #: The record is there, but is not ours to replace: it is from a newer release, or cannot be opened.
        self.record_read_only = False
        self._read()

    def _read(self) -> None:
        try:
            self.record, self.record_read_only = self._file.read(), False
        except (NewerFormat, OSError):
            self.record, self.record_read_only = None, True

    @property
    def record_damaged(self) -> bool:
        return self._file.problem == "damaged"

    def slot(self, name: str) -> slots.Slot:
        return slots.Slot(self.path, name)

    def update_record(self, adventure: Adventure, *found: FoundEnding) -> None:
        """Bring the record up to date, with any endings just found. Raises `OSError`."""
        if self.record_read_only or (not self._file.problem and self.record == self._updated(adventure, found)):
            return
        with _one_at_a_time():
            self._read()
            if not self.record_read_only:
                updated = self._updated(adventure, found)
                self._file.write(updated.encode())
                self.record, self._file.problem = updated, None

    def _updated(self, adventure: Adventure, found: tuple[FoundEnding, ...]) -> Record:
        endings = {ending.id: ending for ending in (*(self.record.found if self.record else ()), *found)}
        return Record(
            adventure.id,
            location_of(adventure.path),
            adventure.title,
            adventure.fingerprint,
            tuple(islice(adventure.scenes, _SCENES_SAMPLED)),
            tuple(endings.values()),
        )


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    try:
        holder = locks.lock(locations.saves_folder() / "records.lock", _PATIENCE)
    except locks.AlreadyLocked:
        # It is held for a moment only, so its holder has been suspended.
        yield
    else:
        with holder:
            yield


def slug(id: str) -> str:
    """As much of an id as is safe in a file's name."""
    return re.sub("[^a-z0-9]+", "-", id.lower())[:40].strip("-") or "adventure"


def _stem(id: str) -> str:
    """The start of a folder's name, which tells ids apart even on a disk that ignores case."""
    return f"{slug(id)}-{crc32(id.encode(errors='replace')):08x}"


def all_folders(id: str | None = None) -> list[SaveFolder]:
    """All of them, or those of the adventures with one id."""
    root = locations.saves_folder()
    pattern = re.compile(rf"{'[a-z0-9-]+-[0-9a-f]{8}' if id is None else _stem(id)}(-[0-9]+)?")
    try:
        names = sorted(filter(pattern.fullmatch, os.listdir(root)))
    except OSError:
        return []
    shelves = [SaveFolder(root / name) for name in names if os.path.isdir(root / name)]
    return [shelf for shelf in shelves if id is None or shelf.record is None or shelf.record.adventure == id]


def _kinship(record: Record, adventure: Adventure, home: str) -> int:
    """How surely a record is of this adventure; 0 if it is of another."""
    same_source, same_title = record.fingerprint == adventure.fingerprint, record.title == adventure.title
    shared = sum(scene in adventure.scenes for scene in record.scenes)
    same_scenes = 2 * shared >= len(record.scenes)
    if record.location == home:
        return 6 if same_source else 5 if same_title else 4 if same_scenes else 0
    if os.path.exists(record.path):
        return 0
    return 3 if same_source else 2 if same_scenes and (same_title or 2 * shared >= _SCENES_SAMPLED) else 0


def find_folder(adventure: Adventure, shelves: list[SaveFolder] | None = None) -> SaveFolder | None:
    """The adventure's shelf, though it be edited or moved."""
    home = location_of(adventure.path)
    ranked = [
        (_kinship(shelf.record, adventure, home) if shelf.record else 1, shelf)
        for shelf in (all_folders(adventure.id) if shelves is None else shelves)
    ]
    rank, shelf = max(ranked, key=lambda pair: pair[0], default=(0, None))
    return shelf if rank else None


def folder_for(adventure: Adventure) -> SaveFolder:
    """The adventure's shelf, or a new one. A copy of an adventure starts with a copy of the original's runs."""
    shelves = all_folders(adventure.id)
    found = find_folder(adventure, shelves)
    if found is not None:
        return found
    stem = _stem(adventure.id)
    folders = (locations.saves_folder() / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    shelf = SaveFolder(next(folder for folder in folders if not os.path.lexists(folder)))
    for original in shelves:
        if original.record and original.record.fingerprint == adventure.fingerprint:
            with suppress(OSError):
                shelf.update_record(adventure, *original.record.found)
                _copy_runs(original, shelf)
            break
    return shelf


def _copy_runs(original: SaveFolder, copy: SaveFolder) -> None:
    for name, aside in slots.files_in(original.path):
        with suppress(slots.SaveError):
            save = original.slot(name).read() if aside is None else None
            if save is not None:
                copy.slot(name).write(save)
