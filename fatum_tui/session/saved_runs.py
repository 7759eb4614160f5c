"""Defines `SavedRuns`: what the saves screen lists and does, for every front end."""

import os
import time
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol

from fatum_tui.atomic_write import write_whole
from fatum_tui.model.adventure import Adventure
from fatum_tui.session.file_browser import typed_path
from fatum_tui.session.journey.journey import remember_run
from fatum_tui.session.library_entries import progress_of
from fatum_tui.session.menus import Confirmation, MenuCommand, leaving_confirmation
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.session import Session
from fatum_tui.session.transcript import transcript
from fatum_tui.storage import adventure_files, manage, save_folder
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.manage import SavedRun
from fatum_tui.storage.settings import Settings
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError, slot_name
from fatum_tui.text import saves_command
from fatum_tui.text import saves_screen as words
from fatum_tui.text.notices import error_sentence
from fatum_tui.text.saves import cannot_write


class SaveCommand(Enum):
    """Something that the player can do to a saved run."""

    OPEN = auto()
    RESTORE = auto()
    READ_TRANSCRIPT = auto()
    WRITE_TRANSCRIPT = auto()
    DELETE = auto()


class ListedRun(NamedTuple):
    """A run in the list, with the labels of what can be done to it.

    `progress` says who is where, and `details` how long the run is and when it was saved. Both are sentences.
    It `is_open` if this window is playing it.
    """

    run: SavedRun
    label: str
    progress: str
    details: str
    is_open: bool
    commands: dict[SaveCommand, str]

    @property
    def summary(self) -> str:
        return words.run_line(self.label, self.progress, self.details, self.is_open)


class SessionOpener(Protocol):
    """What `SavedRuns` needs of a `Library`. The web page has none, and opens its one book itself."""

    @property
    def settings(self) -> Settings: ...

    def open(self, path: str, slot: str, /) -> Session: ...


class SavedRuns:
    """The runs of one adventure. Whatever is refused raises `FatumError`, and changes nothing.

    The methods that return a session have closed the one that was open, unless they return that very one.
    """

    def __init__(self, library: SessionOpener, source: Session | Path) -> None:
        """List the runs beside an open session, or those of the adventure at a path."""
        self._library = library
        self._session = source if isinstance(source, SavedSession) else None
        self.adventure: Adventure = (
            source.adventure if isinstance(source, Session) else adventure_files.load_adventure(source)
        )

    def runs(self) -> list[ListedRun]:
        """List the slots, and then the runs set aside, the latest first."""
        folder = self._session.folder if self._session else save_folder.find_folder(self.adventure)
        runs = manage.runs_in(folder) if folder else []
        if self._session and self._session.journey.latest_save and not any(map(self._is_open, runs)):
            # The disk has refused it so far.
            runs.insert(0, SavedRun(self._session.folder, self._session.slot))
        runs.sort(key=lambda run: (run.aside is not None, -(run.aside or 0)))
        return [self._listed(run) for run in runs]

    def _is_open(self, run: SavedRun) -> bool:
        return self._session is not None and (run.slot, run.aside) == (self._session.slot, None)

    def _read(self, run: SavedRun) -> Save:
        latest = self._session.journey.latest_save if self._session and self._is_open(run) else None
        return latest or run.read()

    def _listed(self, run: SavedRun) -> ListedRun:
        is_open, label = self._is_open(run), run_label(run)
        commands = {} if is_open else {SaveCommand.DELETE: words.delete()}
        try:
            save = self._read(run)
        except SaveError as error:
            return ListedRun(run, label, error_sentence(error), "", is_open, commands)
        if run.aside is None:
            first = {SaveCommand.OPEN: words.go_on() if is_open else words.open_slot()}
        else:
            first = {SaveCommand.RESTORE: words.restore()}
        reading = {
            SaveCommand.READ_TRANSCRIPT: words.read_transcript(),
            SaveCommand.WRITE_TRANSCRIPT: words.write_transcript(),
        }
        saved = time.localtime(save.time // 1000)
        details = saves_command.length_and_time(max(save.run.turns - 1, 0), saved, saved[:3] == time.localtime()[:3])
        return ListedRun(run, label, words.progress(progress_of(save)), details, is_open, first | reading | commands)

    def confirmation(self, command: SaveCommand, listed: ListedRun | None) -> Confirmation | None:
        """Return what to ask first, if anything. Opening a new slot is `OPEN` with no run."""
        if command is SaveCommand.DELETE and listed:
            return Confirmation(words.delete(), words.confirm_delete(listed.summary), words.yes_delete())
        session = self._session
        leaves = command in (SaveCommand.OPEN, SaveCommand.RESTORE) and not (listed and listed.is_open)
        if leaves and session and (unsaved := leaving_confirmation(session, MenuCommand.LIBRARY)):
            return unsaved._replace(yes=words.yes_leave_unsaved())
        return None

    def open(self, run: SavedRun) -> Session:
        return self._session if self._session and self._is_open(run) else self._open(run.slot)

    def _open(self, slot: str) -> Session:
        opened = self._library.open(self.adventure.path, slot)
        if self._session:
            self._session.close()
        return opened

    def new_slot(self, typed: str) -> Session:
        """Open an empty slot, at its title card."""
        name = slot_name(typed)
        if any((listed.run.slot, listed.run.aside) == (name, None) for listed in self.runs()):
            raise SaveError(words.slot_in_use(name))
        return self._session if self._session and self._session.slot == name else self._open(name)

    def restore(self, run: SavedRun) -> Session:
        """Bring a run back to the slot that it left, setting aside any that is there, and open it."""
        progress = progress_of(run.read())
        if self._session and self._session.slot == run.slot:
            # Should the rest fail, the session's next save takes its lock again.
            self._session.close()
        displaced = manage.restore(run, run.slot)
        opened = self._open(run.slot)
        opened.notices.append(words.restored(progress, displaced))
        return opened

    def delete(self, run: SavedRun) -> str:
        """Delete a run for good, and return what to say."""
        delete_run(run, self.adventure)
        return saves_command.deleted()

    def transcript(self, run: SavedRun) -> str:
        with manage.journal_errors():
            return transcript(self._read(run), self.adventure, self._library.settings.language)

    def transcript_file(self) -> str:
        """Suggest a name for a transcript that no file in the current folder has."""
        stem = save_folder.slug(self.adventure.id)
        names = (f"{stem}.txt" if number == 1 else f"{stem}-{number}.txt" for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def write_transcript(self, run: SavedRun, typed: str) -> str:
        """Write the transcript to a new file, by default `transcript_file`, and return what to say."""
        path = typed_path(typed or self.transcript_file())
        if os.path.lexists(path):
            raise SaveError(words.file_exists(path))
        if not os.path.isdir(path.parent):
            raise SaveError(words.no_such_folder(path.parent))
        text = self.transcript(run)
        try:
            write_whole(path, text.encode())
        except OSError as error:
            raise SaveError(cannot_write(str(path), error)) from None
        return words.wrote_transcript(os.path.abspath(path))


def run_label(run: SavedRun) -> str:
    if run.aside is None:
        return saves_command.slot_label(run.slot)
    return saves_command.set_aside_label(run.aside, None if run.slot == DEFAULT_SLOT else run.slot)


def delete_run(run: SavedRun, adventure: Adventure | None) -> None:
    """Delete a run. What it saw and took stays on the map, as its endings stay in the record."""
    try:
        save = run.read()
    except SaveError:
        save = None
    manage.delete(run)
    if save is not None:
        remember_run(run.folder, save, adventure)
