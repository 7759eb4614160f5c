"""Tells whether a file has changed, without reading it."""

import os

from fatum_tui.loading.book_files import on_disk


def file_stamp(path: str | bytes) -> str:
    """Return a string that changes when a file or folder, or its zip, is written, replaced, created or removed."""
    try:
        status = os.stat(on_disk(os.fsdecode(path)))
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
