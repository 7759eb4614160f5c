"""Read a zip in place, as a book's files. No name in it is ever used on the disk."""

from __future__ import annotations

import errno
import io
import os
import re
import stat
import struct
import zlib
from contextlib import suppress
from functools import cached_property, lru_cache
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from fatum_tui.atomic_write import StrPath, retry_while_in_use
from fatum_tui.loading import limits
from fatum_tui.loading.book_files import DISK, BookFiles, FileStatus, ZipError
from fatum_tui.loading.hints.archives import archive_kind
from fatum_tui.text.grammar import clean_path, quoted

_ENCRYPTED, _UTF_8_NAME = 0x1, 0x800
_CLUTTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git"}
_DAMAGE = (BadZipFile, EOFError, zlib.error, struct.error, NotImplementedError, ValueError, OverflowError)
_GET_IT_AGAIN = "Download or copy it again."
_PACK_IT_AGAIN = "Unpack it and open the folder, or ask for a zip made by fatum export."


class ZipFiles(BookFiles):
    """The files in the zip at `path`, as it was when first asked. One that cannot be used raises `ZipError`."""

    def __init__(self, path: str) -> None:
        self._path = os.path.abspath(path)

    @cached_property
    def _index(self) -> _Index:
        found = os.stat(self._path)
        index = _index_or_fault(self._path, (found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino))
        if isinstance(index, str):
            raise ZipError(index)
        return index

    def status(self, path: StrPath) -> FileStatus:
        entry = self._find(path)
        return FileStatus("folder", 0) if isinstance(entry, _Folder) else FileStatus("file", entry.file_size)

    def read(self, path: StrPath, most: int) -> bytes:
        entry = self._find(path)
        if isinstance(entry, _Folder):
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with suppress(*_DAMAGE), self._index.archive.open(entry) as file:
            # Nothing is inflated past the size that the entry declares. If that was false, its checksum fails.
            data = file.read(most)
            if len(data) == min(most, entry.file_size):
                return data
        raise ZipError(f"this zip is damaged, at {_shown(entry)}. {_GET_IT_AGAIN}")

    def listing(self, folder: StrPath) -> dict[str, bool]:
        found = self._find(folder)
        if not isinstance(found, _Folder):
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        return {name: isinstance(entry, _Folder) for name, entry in found.entries.items()}

    def real_path(self, path: StrPath) -> str:
        return os.path.abspath(path)

    def check_the_name(self) -> str:
        if self._index.has_code_page_names:
            return f"Check the name; the zip's names are not in Unicode, and may be misread. {_PACK_IT_AGAIN[:-1]}"
        return super().check_the_name()

    def _find(self, path: StrPath) -> _Folder | ZipInfo:
        found: _Folder | ZipInfo | None = self._index.top
        inner = os.path.abspath(path).removeprefix(self._path)
        for step in filter(None, normalize("NFC", inner).split(os.sep)):
            found = found.get(step) if isinstance(found, _Folder) else None
        if found is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return found


class _Folder:
    def __init__(self) -> None:
        self.entries: dict[str, _Folder | ZipInfo] = {}

    @cached_property
    def _by_folded_name(self) -> dict[str, _Folder | ZipInfo]:
        return {name.casefold(): entry for name, entry in self.entries.items()}

    def get(self, name: str) -> _Folder | ZipInfo | None:
        """Find a name, in other capitals if need be, as Windows or macOS did for the book's author."""
        return self.entries.get(name) or self._by_folded_name.get(name.casefold())


class _Index:
    """A zip's table of contents, checked and arranged in folders."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.top = _Folder()
        self.has_code_page_names = False
        self._names_left = limits.MOST_ZIP_NAMES
        self._bytes_left = limits.MOST_UNPACKED_BYTES
        for entry in archive.infolist():
            self._add(entry)

    def _add(self, entry: ZipInfo) -> None:
        name = _name_of(entry)
        steps = [step for step in name.split("/") if step not in ("", ".")]
        # Some programs write an entry for the top folder, as "/".
        if ".." in steps or (steps and re.match("/|[A-Za-z]:", name)):
            raise ZipError(f"this zip has a name that leads outside it: {_shown(entry)}. Ask its author for another.")
        if len(steps) > limits.MOST_LEVELS:
            raise ZipError(limits.ZIP_TOO_DEEP)
        if name.endswith("/") or not steps or any(step.lower() in _CLUTTER or step[:2] == "._" for step in steps):
            return
        _check_readable(entry)
        self._bytes_left -= entry.file_size
        if self._bytes_left < 0:
            raise ZipError(limits.ZIP_TOO_LARGE)
        self.has_code_page_names |= _utf_8_name(entry) is None
        self._place(entry, steps)

    def _place(self, entry: ZipInfo, steps: list[str]) -> None:
        folder = self.top
        for depth, step in enumerate(steps, 1):
            is_last = depth == len(steps)
            if step not in folder.entries:
                folder.entries[step] = entry if is_last else _Folder()
                self._names_left -= 1
            found = folder.entries[step]
            if isinstance(found, _Folder) and not is_last:
                folder = found
            elif found is not entry:
                raise ZipError(f"this zip has two entries named {_shown(entry)}. {_PACK_IT_AGAIN}")
        if self._names_left < 0:
            raise ZipError(limits.TOO_MANY_ZIP_NAMES)


def _check_readable(entry: ZipInfo) -> None:
    if entry.flag_bits & _ENCRYPTED:
        raise ZipError("this zip is encrypted. Unpack it with its password, and open the folder.")
    # The library inflates other methods with no bound on their size.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        method = {9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
        name = method.get(entry.compress_type, f"method {entry.compress_type}")
        raise ZipError(f"this zip is compressed with {name}, and only Deflate is read. {_PACK_IT_AGAIN}")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise ZipError(f"this zip holds a link, {_shown(entry)}, which is not followed. Pack the file itself.")
    # Deflate adds very little to any file, so a far longer stream could only waste time.
    if entry.compress_size > 2 * entry.file_size + 1000 or entry.header_offset < 0:
        raise ZipError(f"this zip is damaged, at {_shown(entry)}. {_GET_IT_AGAIN}")


def _utf_8_name(entry: ZipInfo) -> str | None:
    """Give an entry's name if it is in UTF-8, which macOS writes without saying so."""
    try:
        return entry.orig_filename if entry.flag_bits & _UTF_8_NAME else entry.orig_filename.encode("cp437").decode()
    except UnicodeError:
        return None


def _name_of(entry: ZipInfo) -> str:
    return normalize("NFC", _utf_8_name(entry) or entry.filename).replace("\\", "/")


def _shown(entry: ZipInfo) -> str:
    return quoted(clean_path(_name_of(entry)))


class _ReopenedFile(io.RawIOBase):
    """A file that is open only during each read, so that Windows lets a new edition replace it in the meantime."""

    def __init__(self, path: str) -> None:
        self._path, self._size, self._position = path, os.path.getsize(path), 0
        #: While the table of contents is read, a limit on its size. The library takes it in one read.
        self.longest_read: int | None = limits.MOST_ZIP_INDEX_BYTES

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = max(self._size - self._position, 0)
        size = left if size < 0 else min(size, left)
        if self.longest_read is not None and size > self.longest_read:
            raise ZipError(limits.TOO_MANY_ZIP_NAMES)
        with retry_while_in_use(self._path, lambda: open(self._path, "rb")) as file:
            file.seek(min(self._position, self._size))
            data = file.read(size)
        self._position += len(data)
        return data


@lru_cache(maxsize=4)
def _index_or_fault(path: str, _stamp: tuple[int, ...]) -> _Index | str:
    """Give a zip's index or why it has none, so that a refusal is cached too."""
    try:
        return _read_index(path)
    except ZipError as error:
        return str(error)


def _read_index(path: str) -> _Index:
    kind = archive_kind(head := DISK.read(path, 512))
    file = _ReopenedFile(path)
    try:
        archive = ZipFile(file)
    except _DAMAGE:
        if kind == "zip" or not head:
            raise ZipError(f"this zip is cut short or damaged. {_GET_IT_AGAIN}") from None
        if kind:
            raise ZipError(f"this is a {kind} archive, despite its name. Unpack it, and open the folder.") from None
        raise ZipError(f"this is not a zip, despite its name. {_GET_IT_AGAIN}") from None
    file.longest_read = None
    return _Index(archive)
