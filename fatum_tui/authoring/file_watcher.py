"""Polls for an adventure's files being saved, added or removed."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from fatum_tui.importing.load import load_any
from fatum_tui.loading.locate import MARKDOWN_SUFFIXES, main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, Problem
from fatum_tui.storage.file_stamp import file_stamp

# An adventure may be one file in a folder of anything, so the search for new files is bounded.
_MAX_ENTRIES = 3000
_SOURCE_SUFFIXES = (".yaml", ".yml", ".json", *MARKDOWN_SUFFIXES)
_POLL_SECONDS = 0.1


class FileWatcher:
    """Reports changes to `files`, and to any file under `folder` that an `include` is likely to match."""

    def __init__(self, folder: str, files: Iterable[str]) -> None:
        self._folder = folder
        self._files = set(files)
        self._stamps = self._current_stamps()

    def add(self, files: Iterable[str]) -> None:
        """Watch these files too."""
        for path in map(os.path.abspath, files):
            self._files.add(path)
            self._stamps.setdefault(path, file_stamp(path))

    def take_changes(self) -> set[str]:
        """Return the files that have changed since the last call."""
        before, after = self._stamps, self._current_stamps()
        self._stamps = after
        return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}

    def _current_stamps(self) -> dict[str, str]:
        entries = islice(_walk(self._folder), _MAX_ENTRIES)
        sources = {path for path in entries if path.lower().endswith(_SOURCE_SUFFIXES)}
        return {path: file_stamp(path) for path in self._files | sources}


def _walk(top: str) -> Iterator[str]:
    """Yield every path under a folder, breadth first, skipping hidden ones."""
    folders = [top]
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if not entry.name.startswith("."):
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        yield entry.path
        except OSError:
            continue


def wait_until_valid(path: str, show: Callable[[AdventureError], object]) -> Adventure:
    """Load an adventure, waiting through as many saves as that takes. `show` is given each new set of errors."""
    main = os.path.abspath(main_file(path) or os.path.join(path, "adventure.yaml"))
    watcher = FileWatcher(os.path.dirname(main), [main])
    shown: tuple[Problem, ...] | None = None
    while True:
        try:
            return load_any(path)
        except AdventureError as error:
            watcher.add(problem.source.file for problem in error.problems)
            if error.problems != shown:
                shown = error.problems
                show(error)
        while not watcher.take_changes():
            time.sleep(_POLL_SECONDS)
        # An editor empties or moves a file for an instant as it saves.
        time.sleep(_POLL_SECONDS)
        watcher.take_changes()
