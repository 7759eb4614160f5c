"""Reads and adds to an adventure's journey file. Trouble with the disk never raises: the saves can rebuild it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from fatum_tui.storage import locks
from fatum_tui.storage.backed_up_file import BackedUpFile
from fatum_tui.storage.format.envelope import CorruptFile, NewerFormat
from fatum_tui.storage.format.journey import KIND, ActionKey, Discoveries, StoredJourney

_LOCK_TIMEOUT = 2


class JourneyFile:
    """The journey file of one save folder, which the windows that play its slots share."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = BackedUpFile(folder / f"journey.{KIND}", StoredJourney.decode)

    def read(self) -> StoredJourney:
        with suppress(NewerFormat, OSError):
            return self._file.read() or StoredJourney()
        return StoredJourney()

    def add(
        self,
        discoveries: Discoveries,
        covers: Collection[int],
        replaces: Collection[int] = (),
        taken: Collection[ActionKey] = (),
    ) -> None:
        """Merge into the file. It then `covers` the saves of those times, and no longer those that it `replaces`."""
        if not self._folder.is_dir():
            return
        with (
            suppress(NewerFormat, OSError, locks.AlreadyLocked),
            locks.lock(self._folder / "journey.lock", _LOCK_TIMEOUT),
        ):
            stored = self._file.read() or StoredJourney()
            merged, covered = unpacked(stored)
            merged.update(discoveries)
            updated = StoredJourney(
                merged.pack(), covered.difference(replaces).union(covers), stored.taken.union(taken)
            )
            if updated != stored:
                self._file.write(updated.encode())

    def add_from(self, other: "JourneyFile") -> None:
        stored = other.read()
        if stored != StoredJourney():
            self.add(*unpacked(stored), taken=stored.taken)


def unpacked(stored: StoredJourney) -> tuple[Discoveries, frozenset[int]]:
    """Unpack the discoveries, and give the saves that they cover: none, if they are corrupt."""
    try:
        return Discoveries.unpack(stored.discoveries), stored.covers
    except CorruptFile:
        return Discoveries(), frozenset()
