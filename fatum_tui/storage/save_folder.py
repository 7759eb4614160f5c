"""Find or create an adventure's save folder, which holds its saves and the player's record.

Ids are not unique, and adventures move. So the record also says where the adventure was, and what it looked like.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from itertools import count, islice
from pathlib import Path
from zlib import crc32

from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations, locks, slots
from fatum_tui.storage.backed_up_file import BackedUpFile
from fatum_tui.storage.format.envelope import NewerFormat
from fatum_tui.storage.format.history import FoundEnding
from fatum_tui.storage.format.record import BUNDLED, KIND, Record

_SCENES_SAMPLED = 16
_LOCK_TIMEOUT = 2


class _Match(IntEnum):
    """The evidence that a save folder belongs to an adventure, from the weakest to the strongest."""

    NONE = 0
    RECORD_LOST = 1
    MOVED_AND_EDITED = 2
    MOVED = 3
    SAME_PLACE_AND_SCENES = 4
    SAME_PLACE_AND_TITLE = 5
    UNCHANGED = 6


def location_of(main: str | os.PathLike[str]) -> str:
    """Identify an adventure by its main file. A bundled one has the same location wherever the program is installed."""
    real, bundled = Path(os.path.realpath(main)), os.path.realpath(locations.bundled_folder())
    return BUNDLED + real.relative_to(bundled).as_posix() if real.is_relative_to(bundled) else str(real)


class SaveFolder:
    """One adventure's saves and record. `record` is None if the folder is new, or the record cannot be read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = BackedUpFile(path / f"record.{KIND}", Record.decode)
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
        with _records_lock():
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
def _records_lock() -> Iterator[None]:
    try:
        holder = locks.lock(locations.saves_folder() / "records.lock", _LOCK_TIMEOUT)
    except locks.AlreadyLocked:
        # It is held for a moment only, so its holder has been suspended.
        yield
    else:
        with holder:
            yield


def slug(id: str) -> str:
    """Reduce an id to characters that are safe in a file's name."""
    return re.sub("[^a-z0-9]+", "-", id.lower())[:40].strip("-") or "adventure"


def _stem(id: str) -> str:
    """Return the start of a folder's name, which tells ids apart even on a disk that ignores case."""
    return f"{slug(id)}-{crc32(id.encode(errors='replace')):08x}"


def all_folders(id: str | None = None) -> list[SaveFolder]:
    """List every save folder, or only those of the adventures with this id."""
    root = locations.saves_folder()
    stem = "[a-z0-9-]+-[0-9a-f]{8}" if id is None else _stem(id)
    pattern = re.compile(f"{stem}(-[0-9]+)?")
    try:
        names = sorted(filter(pattern.fullmatch, os.listdir(root)))
    except OSError:
        return []
    folders = [SaveFolder(root / name) for name in names if os.path.isdir(root / name)]
    return [folder for folder in folders if id is None or folder.record is None or folder.record.adventure == id]


def _match(record: Record | None, adventure: Adventure, location: str) -> _Match:
    if record is None:
        return _Match.RECORD_LOST
    same_source, same_title = record.fingerprint == adventure.fingerprint, record.title == adventure.title
    shared = sum(scene in adventure.scenes for scene in record.scenes)
    same_scenes = 2 * shared >= len(record.scenes)
    if record.location == location:
        if same_source:
            return _Match.UNCHANGED
        if same_title:
            return _Match.SAME_PLACE_AND_TITLE
        return _Match.SAME_PLACE_AND_SCENES if same_scenes else _Match.NONE
    if os.path.exists(record.path):
        return _Match.NONE
    if same_source:
        return _Match.MOVED
    if same_scenes and (same_title or 2 * shared >= _SCENES_SAMPLED):
        return _Match.MOVED_AND_EDITED
    return _Match.NONE


def find_folder(adventure: Adventure, folders: list[SaveFolder] | None = None) -> SaveFolder | None:
    """Find the adventure's save folder, even if the adventure has been edited or moved."""
    if folders is None:
        folders = all_folders(adventure.id)
    location = location_of(adventure.path)
    ranked = [(_match(folder.record, adventure, location), folder) for folder in folders]
    match, folder = max(ranked, key=lambda pair: pair[0], default=(_Match.NONE, None))
    return None if match is _Match.NONE else folder


def folder_for(adventure: Adventure) -> SaveFolder:
    """Return the adventure's save folder, or a new one. A copy of an adventure starts with the original's runs."""
    folders = all_folders(adventure.id)
    found = find_folder(adventure, folders)
    if found is not None:
        return found
    stem = _stem(adventure.id)
    paths = (locations.saves_folder() / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    folder = SaveFolder(next(path for path in paths if not os.path.lexists(path)))
    for original in folders:
        if original.record and original.record.fingerprint == adventure.fingerprint:
            with suppress(OSError):
                folder.update_record(adventure, *original.record.found)
                _copy_runs(original, folder)
            break
    return folder


def _copy_runs(original: SaveFolder, copy: SaveFolder) -> None:
    for name, aside in slots.files_in(original.path):
        with suppress(slots.SaveError):
            save = original.slot(name).read() if aside is None else None
            if save is not None:
                copy.slot(name).write(save)
