"""Tells whether a file has changed, without reading it."""

import os


def file_stamp(path: str | bytes) -> str:
    """Return a string that changes when a file or folder is written, replaced, created or removed."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return "missing"
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
