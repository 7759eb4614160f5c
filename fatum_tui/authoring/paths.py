"""Shortens an author's file paths for messages, and creates files without overwriting any."""

import os
from contextlib import suppress
from pathlib import Path

from fatum_tui.text.grammar import clean_path


def relative_path(path: str | os.PathLike[str]) -> Path:
    """Return a path relative to the working folder, or as it is if it lies outside or that folder is gone."""
    try:
        return Path(os.path.abspath(path)).relative_to(Path.cwd())
    except (OSError, ValueError):
        return Path(path)


def display_path(path: str | os.PathLike[str]) -> str:
    """Return a path as it is shown to the author."""
    return clean_path(relative_path(path))


def write_new(path: Path, contents: str | bytes) -> None:
    """Write a file that must not exist yet, whole or not at all."""
    file = open(path, "xb")  # noqa: SIM115
    try:
        with file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
