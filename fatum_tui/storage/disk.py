"""Writing files so that a crash leaves either the old one or the new one."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from fatum_tui.model.cleaning import clean, clean_line

_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EFBIG: "the file would be too large",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "permission is denied",
    errno.EPERM: "permission is denied",
    errno.EEXIST: "a file stands where a folder should be",
    errno.ENOTDIR: "a file stands where a folder should be",
    errno.EISDIR: "a folder stands where the file should be",
    errno.ENOENT: "there is no such file or folder",
}


def reason(fault: OSError) -> str:
    """Why a file could not be read or written, to follow "because"."""
    return _REASONS.get(fault.errno or 0) or f'the system says "{clean_line(fault.strerror or str(fault))}"'


def shown(path: str | os.PathLike[str]) -> str:
    """A path that is safe to print."""
    return clean(os.fspath(path)).replace("\n", " ")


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
