"""Writing files so that a crash leaves either the old one or the new one."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, Literal, TypeVar

from fatum_tui.storage.format.envelope import MOST_BYTES, CorruptFile


def beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.name}.{ending}")


def write_whole(path: Path, data: bytes, keep_as: Path | None = None, draft: Path | None = None) -> None:
    """Replace a file, atomically and synced. The old one moves to `keep_as`.

    The data goes to `draft` first, which only a caller who holds a lock may name.
    """
    draft = draft or beside(path, f"{os.getpid()}.new")
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if keep_as is not None:
        with suppress(FileNotFoundError):
            os.replace(path, keep_as)
    os.replace(draft, path)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows and some network disks cannot sync a folder; the file itself is already safe.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


T = TypeVar("T")


def read_bounded(path: Path) -> bytes:
    with open(path, "rb") as file:
        # Asking for the limit outright would allocate that much.
        data = file.read(min(os.fstat(file.fileno()).st_size or MOST_BYTES, MOST_BYTES) + 1)
    if len(data) > MOST_BYTES:
        raise CorruptFile
    return data


class BackedUpFile(Generic[T]):
    """Anyone may `read`. The rest is for whoever holds the file's lock, and raises `OSError`."""

    def __init__(self, path: Path, decode: Callable[[bytes], T]) -> None:
        self.path = path
        self.previous = beside(path, "previous")
        #: What `read` found wrong with the file, if anything.
        self.problem: Literal["damaged", "missing"] | None = None
        self._draft = beside(path, "new")
        self._decode = decode
        self._damaged: list[Path] = []
        self._fell_back = False

    def read(self) -> T | None:
        """The file, or else the one before it. Raises `Newer`, and `OSError` if it is there and cannot be read."""
        self.problem, self._damaged, self._fell_back = None, [], False
        for path in (self.path, self.previous):
            try:
                value = self._decode(read_bounded(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except CorruptFile:
                self.problem = "damaged"
                self._damaged.append(path)
                continue
            self._fell_back = path is self.previous
            # With a draft beside it, the program was stopped between two renames, before it showed the new move.
            if self._fell_back and self.problem is None and not os.path.exists(self._draft):
                self.problem = "missing"
            return value
        return None

    def repair(self) -> None:
        """Put what `read` found in order."""
        while self._damaged:
            os.replace(self._damaged[-1], self.unused("damaged"))
            self._damaged.pop()
        if self._fell_back:
            write_whole(self.path, self.previous.read_bytes(), draft=self._draft)
            self._fell_back = False

    def write(self, data: bytes, keep_as: Path | None = None) -> None:
        """With `keep_as`, the old file goes there for good, and is nothing to fall back on."""
        if len(data) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self.repair()
        if keep_as is not None:
            self.previous.unlink(missing_ok=True)
        write_whole(self.path, data, keep_as or self.previous, self._draft)
        if not os.path.exists(self.previous):
            # A file with no past needs something to fall back on too.
            with suppress(OSError):
                write_whole(self.previous, data, draft=self._draft)

    def move_to(self, path: Path) -> None:
        self.repair()
        self.previous.unlink(missing_ok=True)
        os.replace(self.path, path)

    def remove(self) -> None:
        for path in (self._draft, self.previous, self.path):
            path.unlink(missing_ok=True)

    def unused(self, word: str) -> Path:
        paths = (beside(self.path, f"{word}-{number}") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))
