"""One session's dealings with the disk. Once the session is open, trouble becomes a notice and play goes on."""

from contextlib import suppress

from fatum_tui.model.adventure import Adventure
from fatum_tui.storage import save_folder
from fatum_tui.storage.format.history import FoundEnding
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.slots import SaveError, slot_name
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path

_SET_ASIDE = 'Your earlier run is set aside. The command "fatum saves" can bring it back.'


class Autosaver:
    """Opening raises `SaveError` if the run is another window's, or a newer release's, or cannot be read."""

    def __init__(self, adventure: Adventure, slot: str, notices: list[str]) -> None:
        name = slot_name(slot)
        self._adventure, self._notices = adventure, notices
        self._shelf = save_folder.folder_for(adventure)
        self._slot = self._shelf.slot(name)
        self._unsaved: Save | None = None
        self._unrecorded: dict[str, FoundEnding] = {}
        self._to_set_aside = self._to_tell = False
        # If the disk cannot be written, the first save says so.
        with suppress(OSError):
            self._slot.lock()
        try:
            #: What is on the disk.
            self.save = self._slot.read()
        except SaveError:
            self._slot.close()
            raise
        self._tell_of_damage()
        if self._slot.locked:
            with suppress(OSError):
                self._slot.file.repair()
                self._shelf.update_record(adventure)

    def _tell_of_damage(self) -> None:
        kept = f"The damaged file is kept in {clean_path(self._shelf.path)}"
        trouble = self._slot.file.problem
        if trouble is not None and self.save is not None:
            opened = f"Your save was {trouble}, so the one before it was opened. You may be one action back."
            self._notices.append(f"{opened} {kept}" if trouble == "damaged" else opened)
        elif trouble is not None:
            self._notices.append(f"Your save was damaged, and there is no earlier one to open. {kept}")
        if self._shelf.record_damaged:
            self._notices.append(f"Your record of endings was damaged, so some may be missing. {kept}")
        elif self._shelf.record_read_only:
            self._notices.append(
                "Your record of endings is from a newer release, or cannot be opened. It has been left alone."
            )

    @property
    def safe(self) -> bool:
        return self._unsaved is None

    @property
    def found(self) -> tuple[FoundEnding, ...]:
        recorded = {ending.id: ending for ending in self._shelf.record.found} if self._shelf.record else {}
        return tuple({**recorded, **self._unrecorded}.values())

    def set_aside_later(self, tell: bool = False) -> None:
        """The next save will not replace the one on the disk, but move it aside."""
        self._to_set_aside = self.save is not None
        self._to_tell = tell and self._to_set_aside

    def set_aside_now(self) -> None:
        self.set_aside_later(tell=True)
        if self._slot.locked:
            with suppress(OSError):
                self._slot.file.move_to(self._slot.next_aside())
                self.save = None
                self._have_set_aside()

    def _have_set_aside(self) -> None:
        if self._to_tell:
            self._notices.append(_SET_ASIDE)
        self._to_set_aside = self._to_tell = False

    def write(self, save: Save) -> None:
        was_safe, self._unsaved = self.safe, save
        try:
            self._lock_again()
            self._slot.write(save, self._to_set_aside)
        except (OSError, SaveError) as fault:
            if was_safe:
                why = error_reason(fault) if isinstance(fault, OSError) else "another window has taken it over"
                self._notices.append(
                    f"Your run could not be saved, because {why}. You can play on, and each action will try again."
                )
            return
        self.save, self._unsaved = save, None
        self._have_set_aside()
        if not was_safe:
            self._notices.append("Your run is being saved again.")
            with suppress(OSError):
                self._write_record()

    def _lock_again(self) -> None:
        """While there was no lock, another window may have saved a run here."""
        if self._slot.locked:
            return
        self._slot.lock()
        try:
            there = self._slot.read()
        except SaveError:
            self._slot.close()
            raise
        if there is not None and (self.save is None or there.time != self.save.time):
            self._to_set_aside = self._to_tell = True

    def record(self, ending: FoundEnding) -> None:
        self._unrecorded[ending.id] = ending
        try:
            self._write_record()
        except OSError as fault:
            if self.safe:
                self._notices.append(f"This ending could not be added to your record, because {error_reason(fault)}.")

    def _write_record(self) -> None:
        self._shelf.update_record(self._adventure, *self._unrecorded.values())

    def close(self) -> None:
        if self._unsaved is not None:
            self.write(self._unsaved)
        self._slot.close()
