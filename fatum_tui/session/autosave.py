"""Writes a session's saves and endings. Once it is open, trouble with the disk becomes a notice and play goes on."""

from contextlib import suppress

from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import save_folder
from fatum_tui.storage.format.history import FoundEnding
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.slots import SaveError, slot_name
from fatum_tui.text import notices
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path


class Autosaver:
    """Holds the lock on one slot, and writes to it.

    Opening raises `SaveError` if the run is another window's, or a newer release's, or cannot be read.
    """

    def __init__(self, adventure: Adventure, slot: str, pending_notices: list[str]) -> None:
        name = slot_name(slot)
        self._adventure, self._notices = adventure, pending_notices
        self._folder = save_folder.folder_for(adventure)
        self._slot = self._folder.slot(name)
        self._unsaved: Save | None = None
        self._unrecorded: dict[str, FoundEnding] = {}
        self._to_set_aside = self._to_announce = False
        # If the disk cannot be written, the first save says so.
        with suppress(OSError):
            self._slot.lock()
        try:
            #: What is on the disk.
            self.save = self._slot.read()
        except SaveError:
            self._slot.close()
            raise
        self._report_damage()
        if self._slot.locked:
            with suppress(OSError):
                self._slot.file.repair()
                self._folder.update_record(adventure)

    def _report_damage(self) -> None:
        folder, problem = clean_path(self._folder.path), self._slot.file.problem
        if problem is not None and self.save is None:
            self._notices.append(notices.save_and_backup_damaged(folder))
        elif problem == "damaged":
            self._notices.append(notices.save_damaged(folder))
        elif problem == "missing":
            self._notices.append(notices.save_missing())
        if self._folder.record_damaged:
            self._notices.append(notices.record_damaged(folder))
        elif self._folder.record_read_only:
            self._notices.append(notices.record_unreadable())

    @property
    def folder(self) -> save_folder.SaveFolder:
        return self._folder

    @property
    def up_to_date(self) -> bool:
        """The latest save is on the disk."""
        return self._unsaved is None

    @property
    def found(self) -> tuple[FoundEnding, ...]:
        recorded = {ending.id: ending for ending in self._folder.record.found} if self._folder.record else {}
        return tuple({**recorded, **self._unrecorded}.values())

    def set_aside_later(self, announce: bool = False) -> None:
        """Have the next save move the one on the disk aside, and not replace it."""
        self._to_set_aside = self.save is not None
        self._to_announce = announce and self._to_set_aside

    def set_aside_now(self) -> None:
        self.set_aside_later(announce=True)
        if self._slot.locked:
            with suppress(OSError):
                self._slot.file.move_to(self._slot.next_aside())
                self.save = None
                self._finish_setting_aside()

    def _finish_setting_aside(self) -> None:
        if self._to_announce:
            self._notices.append(notices.run_set_aside())
        self._to_set_aside = self._to_announce = False

    def write(self, save: Save) -> None:
        """Save the run. Only the first of several failures in a row is reported."""
        was_up_to_date, self._unsaved = self.up_to_date, save
        try:
            self._lock_again()
            self._slot.write(save, self._to_set_aside)
        except (OSError, SaveError) as error:
            if was_up_to_date and isinstance(error, OSError):
                self._notices.append(notices.save_failed(error_reason(error)))
            elif was_up_to_date:
                self._notices.append(notices.save_taken_over())
            return
        self.save, self._unsaved = save, None
        self._finish_setting_aside()
        if not was_up_to_date:
            self._notices.append(notices.saving_again())
            with suppress(OSError):
                self._write_record()

    def _lock_again(self) -> None:
        """Take the lock if it is not held, and keep any run that another window has saved here meanwhile."""
        if self._slot.locked:
            return
        self._slot.lock()
        try:
            on_disk = self._slot.read()
        except SaveError:
            self._slot.close()
            raise
        if on_disk is not None and (self.save is None or on_disk.time != self.save.time):
            self._to_set_aside = self._to_announce = True

    def record(self, ending: FoundEnding) -> None:
        self._unrecorded[ending.id] = ending
        try:
            self._write_record()
        except OSError as error:
            if self.up_to_date:
                self._notices.append(notices.ending_not_recorded(error_reason(error)))

    def _write_record(self) -> None:
        self._folder.update_record(self._adventure, *self._unrecorded.values())
        if not self._folder.record_read_only:
            self._unrecorded.clear()

    def retry(self) -> None:
        """Try again to write whatever could not be written."""
        if self._unsaved is not None:
            self.write(self._unsaved)
        elif self._unrecorded:
            with suppress(OSError):
                self._write_record()

    def close(self) -> None:
        self.retry()
        self._slot.close()
