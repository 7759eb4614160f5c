"""A file that keeps its previous version, and falls back on it when it is damaged or missing."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, Literal, TypeVar

from fatum_tui.atomic_write import remove_file, replace_file, retry_while_in_use, write_whole
from fatum_tui.storage.format.envelope import MOST_BYTES, CorruptFile
from fatum_tui.storage.locations import with_extension

T = TypeVar("T")


def read_bounded(path: Path) -> bytes:
    """Read a file, or raise `CorruptFile` if it is larger than any that this program writes."""
    with retry_while_in_use(path, lambda: open(path, "rb")) as file:
        # Asking for the limit outright would allocate that much.
        data = file.read(min(os.fstat(file.fileno()).st_size or MOST_BYTES, MOST_BYTES) + 1)
    if len(data) > MOST_BYTES:
        raise CorruptFile
    return data


class BackedUpFile(Generic[T]):
    """A file and its previous version.

    Anyone may `read`. The other methods are for whoever holds the lock, and raise `OSError`.
    """

    def __init__(self, path: Path, decode: Callable[[bytes], T]) -> None:
        self.path = path
        self.previous = with_extension(path, "previous")
        #: What `read` found wrong with the file, if anything.
        self.problem: Literal["damaged", "missing"] | None = None
        self._draft = with_extension(path, "new")
        self._decode = decode
        self._damaged: list[Path] = []
        self._fell_back = False

    def read(self) -> T | None:
        """Decode the file, or else its previous version. Raises `NewerFormat`, or `OSError` if it is unreadable."""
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
        """Rename the damaged files that `read` found, and restore the previous version if it fell back on that."""
        while self._damaged:
            replace_file(self._damaged[-1], self._path_for_damaged())
            self._damaged.pop()
        if self._fell_back:
            write_whole(self.path, retry_while_in_use(self.previous, self.previous.read_bytes), draft=self._draft)
            self._fell_back = False

    def write(self, data: bytes, keep_as: Path | None = None) -> None:
        """Replace the file. The old one becomes the previous version or, with `keep_as`, moves there for good."""
        if len(data) > MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self.repair()
        if keep_as is not None:
            remove_file(self.previous)
        write_whole(self.path, data, keep_as or self.previous, self._draft)
        if not os.path.exists(self.previous):
            # A new file needs something to fall back on too.
            with suppress(OSError):
                write_whole(self.previous, data, draft=self._draft)

    def move_to(self, path: Path) -> None:
        self.repair()
        remove_file(self.previous)
        replace_file(self.path, path)

    def remove(self) -> None:
        for path in (self._draft, self.previous, self.path):
            remove_file(path)

    def _path_for_damaged(self) -> Path:
        paths = (with_extension(self.path, f"damaged-{number}") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))
