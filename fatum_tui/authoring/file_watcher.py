"""Noticing that an adventure's files have been saved, added or removed."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from fatum_tui.loading import load
from fatum_tui.loading.includes import main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError

Stamp: TypeAlias = dict[str, tuple[int, ...]]

# An adventure may be one file in a folder of anything, so the search for new files is bounded.
_MOST_ENTRIES = 3000
_SOURCES = (".yaml", ".yml", ".json")
_POLL_SECONDS = 0.1


def stamp(files: Iterable[str], folder: str) -> Stamp:
    """It changes when one of `files` does, or any file in `folder` that an `include` is likely to match."""
    nearby = (path for path in islice(_walk(folder), _MOST_ENTRIES) if path.lower().endswith(_SOURCES))
    return {path: _mark(path) for path in {*files, *nearby}}


def _mark(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _walk(top: str) -> Iterator[str]:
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


class FileWatcher:
    def __init__(self, folder: str, files: Iterable[str]) -> None:
        self._folder = folder
        self._files = set(files)
        self._seen = stamp(self._files, folder)

    def add(self, files: Iterable[str]) -> None:
        for path in map(os.path.abspath, files):
            self._files.add(path)
            self._seen.setdefault(path, _mark(path))

    def take_changes(self) -> set[str]:
        """The files that have changed since the last time of asking."""
        before, self._seen = self._seen, stamp(self._files, self._folder)
        return {path for path in before.keys() | self._seen.keys() if before.get(path) != self._seen.get(path)}


def wait_until_valid(path: str, show: Callable[[AdventureError], object]) -> Adventure:
    """Load an adventure, waiting through as many saves as that takes. `show` is given each new set of errors."""
    main = os.path.abspath(main_file(path) or os.path.join(path, "adventure.yaml"))
    watch, shown = FileWatcher(os.path.dirname(main), [main]), None
    while True:
        try:
            return load(path)
        except AdventureError as fault:
            watch.add(problem.source.file for problem in fault.problems)
            if fault.problems != shown:
                shown = fault.problems
                show(fault)
        while not watch.take_changes():
            time.sleep(_POLL_SECONDS)
        # An editor empties or moves a file for an instant as it saves.
        time.sleep(_POLL_SECONDS)
        watch.take_changes()
