"""Replace a file atomically, so that a crash leaves either the old one or the new one."""

import os
from contextlib import suppress

StrPath = str | os.PathLike[str]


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
        with open(draft, "wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            os.unlink(draft)
        raise
    if keep_as is not None:
        with suppress(FileNotFoundError):
            os.replace(path, keep_as)
    os.replace(draft, path)
    if sync:
        _sync_folder(folder)


def _sync_folder(folder: str) -> None:
    # Windows and some network disks cannot sync a folder; the file itself is already safe.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
