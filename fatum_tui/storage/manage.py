"""Find, import, restore and delete saved runs, outside play."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from fatum_tui.atomic_write import remove_file, replace_file
from fatum_tui.loading.book_files import on_disk
from fatum_tui.loading.locate import main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import FatumError
from fatum_tui.storage import adventure_files, catalogue, save_folder, slots
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.journey_file import JourneyFile, unpacked
from fatum_tui.storage.library_cache import summaries_of
from fatum_tui.storage.orphaned_runs import OrphanedRun
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import SaveError, Slot
from fatum_tui.text import saves as messages
from fatum_tui.text.grammar import closest


class SavedRun(NamedTuple):
    """The run in a slot or, with the number `aside`, one that was set aside from it."""

    folder: SaveFolder
    slot: str
    aside: int | None = None

    def read(self) -> Save:
        slot = self.folder.slot(self.slot)
        save = slot.read() if self.aside is None else slots.read_save(slot.aside(self.aside))
        if save is None:
            raise SaveError(messages.damaged_without_backup(slot.file.path))
        return save


def runs_in(folder: SaveFolder) -> list[SavedRun]:
    """List the runs in slots, and then those set aside, oldest first."""
    runs = [SavedRun(folder, slot, aside) for slot, aside in slots.files_in(folder.path)]
    return sorted(runs, key=lambda run: (run.aside or 0, run.slot != slots.DEFAULT_SLOT))


def name_of(folder: SaveFolder, among: list[SaveFolder]) -> str:
    """Return a name that the player can type to mean this folder's adventure."""
    record = folder.record
    if (
        record is None
        or sum(other.record is not None and other.record.location == record.location for other in among) > 1
    ):
        return folder.path.name
    name = catalogue.short_name(record.path)
    known = next((path for path in catalogue.installed() if catalogue.short_name(path) == name), None)
    return name if known is not None and _is_at(known, record.location) else str(record.path)


def _location(path: Path) -> str:
    return save_folder.location_of(main_file(str(path)) or path)


def _is_at(path: Path, location: str) -> bool:
    return save_folder.location_key(_location(path)) == save_folder.location_key(location)


def folder_named(name: str) -> SaveFolder:
    """Find a save folder by its adventure's path, id or title, even if the adventure is now broken or gone."""
    folders = save_folder.all_folders()
    found = [folder for folder in folders if folder.path.name == name]
    try:
        path = catalogue.find_adventure(name)
    except FatumError:
        path = Path(os.path.abspath(os.path.expanduser(name)))
    with suppress(FatumError):
        if not found and (folder := save_folder.find_folder(adventure_files.load_adventure(path))):
            return folder
    recorded = [(folder, folder.record) for folder in folders if folder.record]
    found = (
        found
        or [folder for folder, record in recorded if _is_at(path, record.location) or record.path == path]
        or [folder for folder, record in recorded if record.adventure == normalize("NFC", name)]
        or [folder for folder, record in recorded if catalogue.is_title(name, record.title)]
    )
    if not found:
        suggestion = closest(
            name, [name_of(folder, folders) for folder in folders] + [record.title for _, record in recorded]
        )
        raise SaveError(messages.no_runs_of(name, suggestion))
    if len(found) > 1:
        raise SaveError(messages.ambiguous_name(name, [name_of(folder, folders) for folder in found]))
    return found[0]


def adventure_of(folder: SaveFolder, name: str) -> Adventure | None:
    """Load the folder's adventure, by `name` or from where it was last played. None if it is broken or gone."""
    places = [name] if folder.record is None else [name, str(folder.record.path)]
    for place in places:
        with suppress(FatumError):
            return adventure_files.load_adventure(catalogue.find_adventure(place))
    return None


def adventure_for(save: Save) -> Adventure:
    """Find the adventure in the library that a save belongs to, or raise `SaveError`."""
    played = [folder.record.path for folder in save_folder.all_folders(save.adventure) if folder.record]
    paths = {_location(path): path for path in (*catalogue.installed(), *played) if os.path.exists(on_disk(path))}
    same_id = [
        adventure_files.load_adventure(path)
        for path, summary in summaries_of(paths.values()).items()
        if not summary.errors and summary.id == save.adventure
    ]
    same_source = [adventure for adventure in same_id if adventure.has_fingerprint(save.run.fingerprint)]
    same_title = [adventure for adventure in same_id if adventure.title == save.title]
    if same_source or len(same_title) == 1:
        return (same_source or same_title)[0]
    if same_title:
        raise SaveError(messages.several_adventures_match(save.title))
    raise SaveError(messages.adventure_not_in_library(save.title))


def read_verified(path: Path) -> Save:
    """Read a save from elsewhere, and check its journal and bookmark too."""
    save = slots.read_save(path)
    with journal_errors(path):
        runs = [save.run] if save.bookmark is None else [save.run, save.bookmark.restore(save.run)]
        for run in runs:
            if sum(1 for _ in run.moves()) != run.turns:
                raise CorruptFile
    return save


@contextmanager
def journal_errors(path: Path | None = None) -> Iterator[None]:
    """Turn `CorruptFile` from reading a journal into a `SaveError` for the player."""
    try:
        yield
    except CorruptFile:
        raise SaveError(messages.damaged_journal(path)) from None


@contextmanager
def _locked_slot(folder: SaveFolder, name: str) -> Iterator[Slot]:
    try:
        with closing(folder.slot(name)) as slot:
            slot.lock()
            yield slot
    except OSError as error:
        raise SaveError(messages.cannot_change(folder.path, error)) from None


def _write_setting_aside(slot: Slot, save: Save) -> bool:
    occupied = slot.read() is not None
    slot.write(save, set_aside=occupied)
    return occupied


def import_run(save: Save, adventure: Adventure, slot_name: str) -> bool:
    """Put a save in a slot. Returns whether a run was set aside to make room."""
    if save.adventure != adventure.id:
        raise SaveError(messages.wrong_adventure(save.title, adventure.title))
    folder = save_folder.folder_for(adventure)
    with _locked_slot(folder, slot_name) as slot:
        folder.update_record(adventure)
        return _write_setting_aside(slot, save._replace(finished=False))


def restore(run: SavedRun, slot_name: str) -> bool:
    """Bring back a run that was set aside. Returns whether another was set aside to make room."""
    assert run.aside is not None
    with _locked_slot(run.folder, slot_name) as slot:
        displaced = _write_setting_aside(slot, run.read()._replace(finished=False))
        remove_file(run.folder.slot(run.slot).aside(run.aside))
        return displaced


def adopt(run: OrphanedRun, adventure: Adventure, folder: SaveFolder) -> bool:
    """Move an orphaned run to the adventure's folder, with the other runs, the endings and the map beside it.

    Where two runs have one slot, the other one is set aside. Returns whether any was.
    """
    runs, displaced = runs_in(run.folder), False
    with ExitStack() as held:
        sources, targets = (
            {name: held.enter_context(_locked_slot(each, name)) for name in {saved.slot for saved in runs}}
            for each in (run.folder, folder)
        )
        folder.update_record(adventure, *run.folder.found, *folder.found)
        journey = JourneyFile(run.folder.path).read()
        JourneyFile(folder.path).add(*unpacked(journey), taken=journey.taken)
        JourneyFile(folder.path).add_from(JourneyFile(run.folder.path))
        # Those set aside go first, so that the highest number is still the latest.
        for _, name, aside in sorted(runs, key=lambda saved: saved.aside is None):
            source, target = sources[name], targets[name]
            if aside is not None:
                replace_file(source.aside(aside), target.next_aside())
            elif (save := source.read()) is None:
                continue
            elif name == run.slot or target.read() is None:
                displaced |= _write_setting_aside(target, save)
                source.file.remove()
            else:
                source.file.move_to(target.next_aside())
                displaced = True
    if not runs_in(run.folder) and not any(run.folder.path.glob("*.damaged-*")):
        delete_all(run.folder)
    return displaced


def delete(run: SavedRun) -> None:
    if run.aside is None:
        with _locked_slot(run.folder, run.slot) as slot:
            slot.file.remove()
        return
    try:
        remove_file(run.folder.slot(run.slot).aside(run.aside))
    except OSError as error:
        raise SaveError(messages.cannot_delete(error)) from None


def delete_all(folder: SaveFolder) -> None:
    """Delete every run in the folder, and the record."""
    with ExitStack() as held:
        for name in {slots.DEFAULT_SLOT, *(run.slot for run in runs_in(folder))}:
            held.enter_context(_locked_slot(folder, name))
        for path in folder.path.iterdir():
            if path.suffix != ".lock" and not path.is_dir():
                remove_file(path)
    # Some systems cannot remove a lock's file while it is held.
    shutil.rmtree(folder.path, ignore_errors=True)
