"""Find or create an adventure's save folder, which holds its saves and the player's record.

Ids are not unique, and adventures move. So the record also says where the adventure was, and what it looked like.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import IntEnum
from itertools import count, islice
from pathlib import Path
from unicodedata import normalize
from zlib import crc32

from fatum_tui.loading.book_files import on_disk, zip_of
from fatum_tui.loading.locate import home_of
from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import locations, locks, slots
from fatum_tui.storage.backed_up_file import BackedUpFile
from fatum_tui.storage.format.envelope import NewerFormat
from fatum_tui.storage.format.history import FoundEnding
from fatum_tui.storage.format.record import BUNDLED, KIND, Record, adventure_at, main_file_at
from fatum_tui.storage.format.save import Save

_SCENES_SAMPLED = 16
_LOCK_TIMEOUT = 5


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
    """Identify an adventure by its main file or its zip. A bundled one has the same location in any install."""
    real, bundled = Path(os.path.realpath(home_of(main))), os.path.realpath(locations.bundled_folder())
    return BUNDLED + real.relative_to(bundled).as_posix() if real.is_relative_to(bundled) else str(real)


def location_key(location: str) -> str:
    """Return a key that is the same for each spelling of a location. On macOS a real path keeps its typed capitals."""
    main = main_file_at(location)
    try:
        found = os.stat(main)
    except OSError:
        return location
    return f"{found.st_dev}:{found.st_ino}:{normalize('NFC', str(main)).casefold()}"


class SaveFolder:
    """One adventure's saves and record. `record` is None if the folder is new, or the record cannot be read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = BackedUpFile(path / f"record.{KIND}", Record.decode)
        self.record: Record | None = None
        #: The record is there, but is not ours to replace: it is from a newer release, or cannot be opened.
        self.record_read_only = False
        #: `folder_for` has just matched it to an adventure in another place.
        self.followed_a_move = False
        self._read()

    def _read(self) -> None:
        try:
            self.record, self.record_read_only = self._file.read(), False
        except (NewerFormat, OSError):
            self.record, self.record_read_only = None, True

    @property
    def record_damaged(self) -> bool:
        return self._file.problem == "damaged"

    @property
    def found(self) -> tuple[FoundEnding, ...]:
        return self.record.found if self.record else ()

    def slot(self, name: str) -> slots.Slot:
        return slots.Slot(self.path, name)

    def saves(self) -> Iterator[tuple[str, Save]]:
        """Yield each slot that has a readable save, with that save."""
        for name, aside in slots.files_in(self.path):
            with suppress(slots.SaveError):
                if aside is None and (save := self.slot(name).read()):
                    yield name, save

    def last_saved(self) -> int:
        """Return the time of the latest save in any slot, or 0."""
        return max((save.time for _, save in self.saves()), default=0)

    def update_record(self, adventure: Adventure, *found: FoundEnding) -> None:
        """Bring the record up to date, with any endings just found. Raises `OSError`."""
        if self.record_read_only or (not self._file.problem and self.record == self._updated(adventure, found)):
            return
        with _brief_lock("records.lock"):
            self._read()
            if not self.record_read_only:
                updated = self._updated(adventure, found)
                self._file.write(updated.encode())
                self.record, self._file.problem = updated, None

    def _updated(self, adventure: Adventure, found: tuple[FoundEnding, ...]) -> Record:
        endings = {ending.id: ending for ending in (*self.found, *found)}
        return Record(
            adventure.id,
            location_of(adventure.path),
            adventure.title,
            adventure.fingerprint,
            tuple(islice(adventure.scenes, _SCENES_SAMPLED)),
            tuple(endings.values()),
        )


@contextmanager
def _brief_lock(name: str) -> Iterator[None]:
    """Hold a lock that others hold only for a moment. Go on without it if its holder is suspended, or the disk bad."""
    with ExitStack() as held:
        with suppress(locks.AlreadyLocked, OSError):
            held.enter_context(locks.lock(locations.saves_folder() / name, _LOCK_TIMEOUT))
        yield


def slug(id: str) -> str:
    """Reduce an id to characters that are safe in a file's name."""
    return re.sub("[^a-z0-9]+", "-", id.lower())[:40].strip("-") or "adventure"


def folder_stem(id: str) -> str:
    """Return the start of a folder's name, which tells ids apart even on a disk that ignores case."""
    return f"{slug(id)}-{crc32(id.encode(errors='replace')):08x}"


def all_folders(id: str | None = None) -> list[SaveFolder]:
    """List every save folder, or only those of the adventures with this id."""
    root = locations.saves_folder()
    stem = "[a-z0-9-]+-[0-9a-f]{8}" if id is None else folder_stem(id)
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
    same_source, same_title = adventure.has_fingerprint(record.fingerprint), record.title == adventure.title
    if record.location == location or location_key(record.location) == location_key(location):
        if same_source:
            return _Match.UNCHANGED
        if same_title:
            return _Match.SAME_PLACE_AND_TITLE
        return (
            _Match.SAME_PLACE_AND_SCENES if 2 * _shared_scenes(record, adventure) >= len(record.scenes) else _Match.NONE
        )
    if os.path.exists(on_disk(main_file_at(record.location))):
        return _Match.NONE
    if same_source:
        return _Match.MOVED
    return _Match.MOVED_AND_EDITED if _is_edition(record, adventure) else _Match.NONE


def _shared_scenes(record: Record, adventure: Adventure) -> int:
    return sum(scene in adventure.scenes for scene in record.scenes)


def _is_edition(record: Record, adventure: Adventure) -> bool:
    """Say whether an adventure is enough like the recorded one to be the same book, edited."""
    shared = _shared_scenes(record, adventure)
    return 2 * shared >= len(record.scenes) and (record.title == adventure.title or 2 * shared >= _SCENES_SAMPLED)


def _originals(adventure: Adventure, folders: list[SaveFolder]) -> list[SaveFolder]:
    """List the folders whose runs a new adventure may start with: those of its exact copies and its other editions.

    Editions count only if one is a zip. A new download arrives beside the old, but two folders may be two drafts.
    """
    return [
        folder
        for folder in folders
        if (record := folder.record)
        and (
            adventure.has_fingerprint(record.fingerprint)
            or (_involves_zip(record, adventure) and _is_edition(record, adventure))
        )
    ]


def _involves_zip(record: Record, adventure: Adventure) -> bool:
    return zip_of(adventure.path) is not None or zip_of(main_file_at(record.location)) is not None


def find_folder(adventure: Adventure, folders: list[SaveFolder] | None = None) -> SaveFolder | None:
    """Find the adventure's save folder, even if the adventure has been edited or moved.

    Of several that match as well, it is one whose adventure had the same file name, or else the one played last.
    """
    if folders is None:
        folders = all_folders(adventure.id)
    location = location_of(adventure.path)
    ranked = [(_match(folder.record, adventure, location), folder) for folder in folders]
    best = max((match for match, _ in ranked), default=_Match.NONE)
    if best is _Match.NONE:
        return None
    tied = [folder for match, folder in ranked if match is best]
    name = adventure_at(location).name
    return played_last([folder for folder in tied if folder.record and folder.record.path.name == name] or tied)


def played_last(folders: list[SaveFolder]) -> SaveFolder:
    return folders[0] if len(folders) == 1 else max(folders, key=SaveFolder.last_saved)


def folder_for(adventure: Adventure) -> SaveFolder:
    """Return the adventure's save folder, or a new one. A copy or a new edition starts with the original's runs."""
    # Another window that opens the adventure at this moment must find the same folder, with its record written.
    with _brief_lock("folders.lock"):
        folders = all_folders(adventure.id)
        found = find_folder(adventure, folders)
        if found is None:
            return _new_folder(adventure, folders)
        found.followed_a_move = _match(found.record, adventure, location_of(adventure.path)) <= _Match.MOVED
        if found.followed_a_move and zip_of(adventure.path):
            # The runs of an edition that was deleted long ago must not displace those of the one played since.
            latest = played_last([found, *_originals(adventure, folders)])
            if latest.last_saved() > found.last_saved():
                return find_folder(adventure, [latest]) or _new_folder(adventure, folders)
        return found


def _new_folder(adventure: Adventure, others: list[SaveFolder]) -> SaveFolder:
    stem = folder_stem(adventure.id)
    paths = (locations.saves_folder() / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    folder = SaveFolder(next(path for path in paths if not os.path.lexists(path)))
    originals = _originals(adventure, others)
    with suppress(OSError):
        folder.update_record(adventure)
        if originals:
            original = played_last(originals)
            folder.update_record(adventure, *original.found)
            for name, save in original.saves():
                folder.slot(name).write(save)
    return folder
