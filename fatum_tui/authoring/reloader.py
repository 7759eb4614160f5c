"""Loads an adventure again whenever its files are saved."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from fatum_tui.authoring.file_watcher import FileWatcher
from fatum_tui.authoring.open_walkthrough import OpenWalkthrough
from fatum_tui.authoring.paths import relative_path
from fatum_tui.authoring.picture_warnings import picture_paths, with_picture_warnings
from fatum_tui.importing.load import load_any
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, Problem

_SAVING_SECONDS = 0.03


class ErrorsChanged(NamedTuple):
    """A save that leaves the run as it was: the files have these errors or, if there are none, have lost theirs."""

    errors: tuple[Problem, ...]


class RunReloaded(NamedTuple):
    """A save that had the run played again, and what came of that.

    `walkthrough` is the open one, if any. If it could no longer be played, `closed_because` says why.
    """

    old_place: str
    new_place: str
    walkthrough: OpenWalkthrough | None
    closed_because: str
    skipped_steps: tuple[int, ...]


class Reloader:
    """Watches an adventure's files. While they have `errors`, `adventure` is their last good version."""

    def __init__(self, adventure: Adventure, walkthrough_folder: Path) -> None:
        self.adventure = adventure
        self.errors: tuple[Problem, ...] = ()
        self._walkthrough_folder = walkthrough_folder
        self._watcher = FileWatcher(os.path.dirname(adventure.path), [*adventure.files, *picture_paths(adventure)])

    def watch(self, path: Path) -> None:
        self._watcher.add([str(path)])

    def poll(self, walkthrough: Path | None) -> Adventure | ErrorsChanged | None:
        """Return the adventure if it or the open `walkthrough` was edited, or else any news of errors."""
        changed = self._watcher.take_changes()
        if not changed:
            return None
        old_errors = self.errors
        try:
            adventure = self._load(changed)
        except AdventureError as error:
            self._watcher.add(problem.source.file for problem in error.problems)
            self.errors = error.problems
            only_walkthroughs = all(Path(path).parent == self._walkthrough_folder for path in changed)
            return None if only_walkthroughs and self.errors == old_errors else ErrorsChanged(self.errors)
        self.errors = ()
        pictures = picture_paths(adventure)
        self._watcher.add([*adventure.files, *pictures])
        edited = (adventure.fingerprint, adventure.files) != (self.adventure.fingerprint, self.adventure.files)
        if edited or changed & pictures or (walkthrough is not None and str(walkthrough) in changed):
            self.adventure = with_picture_warnings(adventure)
            return self.adventure
        return ErrorsChanged(()) if old_errors else None

    def _load(self, changed: set[str]) -> Adventure:
        """Load the files, trying again if more of them change meanwhile. Those are added to `changed`."""
        try:
            return load_any(relative_path(self.adventure.path))
        except AdventureError:
            # An editor empties or moves a file for an instant as it saves, and that is no error of the author's.
            time.sleep(_SAVING_SECONDS)
            changed_since = self._watcher.take_changes()
            if not changed_since:
                raise
        changed |= changed_since
        return load_any(relative_path(self.adventure.path))
