"""Mirrors the player's files, which Pyodide keeps only in memory, for the script to put in the browser's storage."""

import os
import shutil
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from fatum_tui.storage import locations
from fatum_tui.storage.file_stamp import file_stamp

# The script reads this one itself, so that the title card has the theme before Python has started.
_THEME = "theme"


class StoredFiles:
    """The files under `FATUM_HOME`, by their path from there. Their contents go to and from the script in base64."""

    def __init__(self) -> None:
        self._home = locations.saves_folder().parent
        self._stamps: dict[str, str] = {}

    def replace_all(self, files: Mapping[str, str]) -> None:
        """Make the files those that the browser has stored."""
        shutil.rmtree(self._home, ignore_errors=True)
        self._home.mkdir(parents=True)
        for name, data in files.items():
            path = Path(os.path.normpath(self._home / name))
            # Other pages of a site can write to its storage, and must not be able to replace our code.
            if path.is_relative_to(self._home):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(b64decode(data))
        self._stamps = self._current_stamps()

    def take_changes(self) -> dict[str, str | None]:
        """Give each file that has been written since the last call, and None for each that has been removed."""
        before, self._stamps = self._stamps, self._current_stamps()
        changes: dict[str, str | None] = dict.fromkeys(before.keys() - self._stamps.keys())
        for name, stamp in self._stamps.items():
            if before.get(name) != stamp:
                changes[name] = b64encode((self._home / name).read_bytes()).decode()
        return changes

    def _current_stamps(self) -> dict[str, str]:
        start = len(str(self._home)) + 1
        paths = (os.path.join(folder, name) for folder, _, names in os.walk(self._home) for name in names)
        return {path[start:]: file_stamp(path) for path in paths if not path.endswith(".lock")}

    def theme(self) -> str:
        """Give "light" or "dark", or nothing to follow the system."""
        path = self._home / _THEME
        return path.read_text(errors="replace") if path.exists() else ""

    def set_theme(self, theme: str) -> None:
        (self._home / _THEME).write_text(theme)
