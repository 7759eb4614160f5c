"""Save slots. Each has a save, a lock, and the runs that were set aside from it."""

import os
import re
from contextlib import ExitStack
from pathlib import Path
from unicodedata import category, normalize

from fatum_tui.model.errors import FatumError, UsageError
from fatum_tui.storage import locks
from fatum_tui.storage.backed_up_file import BackedUpFile, read_bounded
from fatum_tui.storage.format.envelope import CorruptFile, NewerFormat
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.locations import with_extension
from fatum_tui.text import saves as messages

DEFAULT_SLOT = "main"
SUFFIX = ".fatum-save"
_LONGEST_SLOT = 40
_FILE_NAME = re.compile(r"run-([^.]+)\.fatum-save(?:\.previous|\.aside-([1-9][0-9]{0,8}))?")


class SaveError(FatumError):
    """Raised when a save cannot be used. The save has not been changed."""


def slot_name(typed: str) -> str:
    """Normalise a slot's name so that it is safe in a file's name on any system, or raise `UsageError`."""
    name = normalize("NFC", " ".join(typed.split()).casefold())
    # The Unicode categories are letters, combining marks and numbers.
    is_safe = all(category(character)[0] in "LMN" or character in "-_ " for character in name)
    if not is_safe or not 0 < len(name) <= _LONGEST_SLOT:
        raise UsageError(messages.bad_slot_name(typed, _LONGEST_SLOT))
    return name


def files_in(folder: Path) -> list[tuple[str, int | None]]:
    """List the saves in a folder: `(slot, None)` for a slot's own, and `(slot, number)` for one set aside."""
    try:
        found = [_FILE_NAME.fullmatch(name) for name in os.listdir(folder)]
    except OSError:
        return []
    files = {(normalize("NFC", name[1]), int(name[2] or 0)) for name in found if name and _is_slot(name[1])}
    return [(slot, number or None) for slot, number in sorted(files)]


def _is_slot(name: str) -> bool:
    try:
        return slot_name(name) == normalize("NFC", name)
    except UsageError:
        return False


def read_save(path: Path) -> Save:
    """Read one save file, without falling back on its previous version. Raises `SaveError`."""
    try:
        return Save.decode(read_bounded(path))
    except CorruptFile:
        raise SaveError(messages.not_a_save(path)) from None
    except (NewerFormat, OSError) as error:
        raise _save_error(path, error) from None


def _save_error(path: Path, error: NewerFormat | OSError) -> SaveError:
    if isinstance(error, OSError):
        return SaveError(messages.cannot_read(path, error))
    return SaveError(messages.from_newer_release(path))


class Slot:
    """One save slot. Methods that change the disk raise `OSError`."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = slot_name(name)
        self.file = BackedUpFile(folder / f"run-{self.name}{SUFFIX}", Save.decode)
        self._lock: ExitStack | None = None

    @property
    def locked(self) -> bool:
        return self._lock is not None

    def lock(self) -> None:
        if self._lock is None:
            try:
                self._lock = locks.lock(with_extension(self.file.path, "lock"))
            except locks.AlreadyLocked:
                raise SaveError(messages.open_in_another_window()) from None

    def close(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def read(self) -> Save | None:
        try:
            return self.file.read()
        except (NewerFormat, OSError) as error:
            raise _save_error(self.file.path, error) from None

    def write(self, save: Save, set_aside: bool = False) -> None:
        """Write the save. With `set_aside`, the save that it replaces is kept for good."""
        self.file.write(save.encode(), self.next_aside() if set_aside else None)

    def aside(self, number: int) -> Path:
        """Return the path of the run set aside under this number."""
        return with_extension(self.file.path, f"aside-{number}")

    def next_aside(self) -> Path:
        """Return the path for the next run set aside. An adventure's slots share one sequence of numbers."""
        return self.aside(1 + max((number or 0 for _, number in files_in(self.file.path.parent)), default=0))
