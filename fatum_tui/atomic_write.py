"""Replace a file atomically, so that a crash leaves the old one or the new one, and wait for a file that is in use."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
StrPath = str | os.PathLike[str]

# A second and a half in all.
_RETRY_DELAYS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4, 0.5)


def retry_while_in_use(path: StrPath, operation: Callable[[], T]) -> T:
    """Do something to a file, and try again for a while if another program may have it open.

    Windows denies access to a file that a virus scanner or a sync client is reading, as it does to a forbidden one.
    """
    for delay in _RETRY_DELAYS:
        try:
            return operation()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY) or not os.path.isfile(path):
                raise
        time.sleep(delay)
    return operation()


def replace_file(source: StrPath, destination: StrPath) -> None:
    """Rename a file over another, waiting if either is in use."""
    retry_while_in_use(source, lambda: os.replace(source, destination))


def remove_file(path: StrPath) -> None:
    """Delete a file if it is there, waiting if it is in use."""
    with suppress(FileNotFoundError):
        retry_while_in_use(path, lambda: os.unlink(path))


def write_whole(
    path: StrPath, data: bytes, keep_as: StrPath | None = None, draft: StrPath | None = None, *, sync: bool = True
) -> None:
    """Write `data` to a draft file, and rename that over `path`. The old file moves to `keep_as`.

    A `draft` that is given must be one that no other process writes. Without `sync`, a power cut may damage the file.
    """
    draft = draft or f"{os.fspath(path)}.{os.getpid()}.new"
    folder = os.path.dirname(path) or os.curdir
    if not os.path.isdir(folder):
        os.makedirs(folder, exist_ok=True)
    try:
        with retry_while_in_use(draft, lambda: open(draft, "wb")) as file:
            file.write(data)
            if sync:
                file.flush()
                _sync(file.fileno())
        _swap_in(draft, path, keep_as)
    except OSError:
        with suppress(OSError):
            os.unlink(draft)
        raise
    if sync:
        _sync_folder(folder)


def _swap_in(draft: StrPath, path: StrPath, keep_as: StrPath | None) -> None:
    """Give the draft the file's name. If that fails, the old file is put back."""
    if keep_as is None or not os.path.lexists(path):
        replace_file(draft, path)
        return
    replace_file(path, keep_as)
    try:
        replace_file(draft, path)
    except OSError:
        with suppress(OSError):
            replace_file(keep_as, path)
        raise


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's own cache. Some network disks offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: str) -> None:
    # Windows and some network disks cannot sync a folder; the file itself is already safe.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
