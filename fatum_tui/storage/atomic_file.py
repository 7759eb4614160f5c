"""Write a file atomically, so that a crash leaves either the old contents or the new."""

import os
from contextlib import suppress
from pathlib import Path


def beside(path: Path, ending: str) -> Path:
    """Return the path with one more extension."""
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
