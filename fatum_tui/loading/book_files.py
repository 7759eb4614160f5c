"""Reach a book's files in the same way, whether they are on the disk or in a zip.

A path goes through a zip as through a folder: `tale.zip/scenes/hall.yaml`. Nothing is ever unpacked.
"""

from __future__ import annotations

import os
import re
import stat
from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from fatum_tui.atomic_write import StrPath, retry_while_in_use

_ZIP_SUFFIX = re.compile(rf"\.zip(?=$|{re.escape(os.sep)})", re.IGNORECASE)


class ZipError(OSError):
    """A zip cannot be used. The message is whole sentences, and gives the fix."""


class FileStatus(NamedTuple):
    kind: Literal["file", "folder", "other"]
    size: int


class BookFiles(ABC):
    """Where a book's files are kept. The abstract methods raise `OSError`, or `ValueError` for an impossible name."""

    @abstractmethod
    def status(self, path: StrPath) -> FileStatus:
        """Say what is at a path, with links followed."""

    @abstractmethod
    def read(self, path: StrPath, most: int) -> bytes:
        """Give up to `most` bytes from the start of a file."""

    @abstractmethod
    def listing(self, folder: StrPath) -> dict[str, bool]:
        """Give each name in a folder, and whether that is a folder. A link to one is not."""

    @abstractmethod
    def real_path(self, path: StrPath) -> str:
        """Give the absolute path, with any links among the book's files followed."""

    def check_the_name(self) -> str:
        """Advise on a file that the book names and that is not there."""
        return "Check the name; paths start from the main file's folder"

    def kind(self, path: StrPath) -> Literal["file", "folder", "other"] | None:
        """Say what is at a path, or give None if nothing can be found there."""
        try:
            return self.status(path).kind
        except (OSError, ValueError):
            return None


class _DiskFiles(BookFiles):
    def status(self, path: StrPath) -> FileStatus:
        found = os.stat(path)
        if stat.S_ISREG(found.st_mode):
            return FileStatus("file", found.st_size)
        return FileStatus("folder" if stat.S_ISDIR(found.st_mode) else "other", 0)

    def read(self, path: StrPath, most: int) -> bytes:
        with retry_while_in_use(path, lambda: open(path, "rb")) as file:
            return file.read(most)

    def listing(self, folder: StrPath) -> dict[str, bool]:
        with os.scandir(folder) as entries:
            return {entry.name: entry.is_dir(follow_symlinks=False) for entry in entries}

    def real_path(self, path: StrPath) -> str:
        return os.path.realpath(path)


DISK: BookFiles = _DiskFiles()


def zip_of(path: StrPath) -> str | None:
    """Give the zip that a path names or goes through, if any."""
    normal = os.path.normpath(path)
    return next(filter(os.path.isfile, (normal[: suffix.end()] for suffix in _ZIP_SUFFIX.finditer(normal))), None)


def on_disk(path: StrPath) -> str:
    """Give what the operating system knows a path by: the zip that it goes through, or else the path itself."""
    return zip_of(path) or os.fspath(path)
