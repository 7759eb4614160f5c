"""One run's place on the disk: its save, its lock, and the runs that were set aside from it."""

import os
import re
from contextlib import ExitStack
from pathlib import Path
from unicodedata import category, normalize

from fatum_tui.model.errors import FatumError, UsageError
from fatum_tui.model.sanitize import clean_line
from fatum_tui.storage import atomic_file, locks
from fatum_tui.storage.atomic_file import BackedUpFile, read_bounded
from fatum_tui.storage.format.envelope import CorruptFile, NewerFormat
from fatum_tui.storage.format.save import Save
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path

DEFAULT_SLOT = "main"
SUFFIX = ".fatum-save"
_LONGEST_SLOT = 40
_FILE_NAME = re.compile(r"run-([^.]+)\.fatum-save(?:\.previous|\.aside-([1-9][0-9]{0,8}))?")


class SaveError(FatumError):
    """A save cannot be used. It has not been changed."""


def slot_name(typed: str) -> str:
    """One spelling for each slot, which is safe in a file's name on any system."""
    name = normalize("NFC", " ".join(typed.split()).casefold())
    if not 0 < len(name) <= _LONGEST_SLOT or not all(category(sign)[0] in "LMN" or sign in "-_ " for sign in name):
        raise UsageError(
            f'"{clean_line(typed)[:100]}" cannot name a slot. '
            f"Use letters, digits, spaces, hyphens and underscores, {_LONGEST_SLOT} at most."
        )
    return name


def files_in(folder: Path) -> list[tuple[str, int | None]]:
    """Each slot that has a save, with None, and each run set aside, with its number."""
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
    """One file, with no falling back."""
    try:
        return Save.decode(read_bounded(path))
    except CorruptFile:
        raise SaveError(f"{clean_path(path)} is damaged, or is not a save. Try another copy of it.") from None
    except (NewerFormat, OSError) as fault:
        raise _refusal(path, fault) from None


def _refusal(path: Path, fault: NewerFormat | OSError) -> SaveError:
    if isinstance(fault, OSError):
        return SaveError(f"{clean_path(path)} cannot be read, because {error_reason(fault)}.")
    return SaveError(
        f"{clean_path(path)} was saved by a newer release of Fatum TUI, and has been left alone. "
        "Upgrade to go on with it."
    )


class Slot:
    """Whatever changes the disk raises `OSError`."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = slot_name(name)
        self.file = BackedUpFile(folder / f"run-{self.name}{SUFFIX}", Save.decode)
        self._holder: ExitStack | None = None

    @property
    def locked(self) -> bool:
        return self._holder is not None

    def lock(self) -> None:
        if self._holder is None:
            try:
                self._holder = locks.lock(atomic_file.beside(self.file.path, "lock"))
            except locks.AlreadyLocked:
                raise SaveError("this run is open in another window. Close it there first.") from None

    def close(self) -> None:
        if self._holder is not None:
            self._holder.close()
            self._holder = None

    def read(self) -> Save | None:
        try:
            return self.file.read()
        except (NewerFormat, OSError) as fault:
            raise _refusal(self.file.path, fault) from None

    def write(self, save: Save, set_aside: bool = False) -> None:
        """With `set_aside`, the save that is there is kept for good."""
        self.file.write(save.encode(), self.next_aside() if set_aside else None)

    def aside(self, number: int) -> Path:
        return atomic_file.beside(self.file.path, f"aside-{number}")

    def next_aside(self) -> Path:
        """Numbers count through all of an adventure's slots, so that one is enough to name a run."""
        return self.aside(1 + max((number or 0 for _, number in files_in(self.file.path.parent)), default=0))
