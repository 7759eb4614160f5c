"""Saved runs, dealt with from outside play: finding, importing, restoring and deleting them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from fatum_tui.loading.includes import main_file
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import FatumError
from fatum_tui.storage import catalogue, save_folder, slots
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.library_cache import summaries_of
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import SaveError, Slot
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, did_you_mean


class SavedRun(NamedTuple):
    """The run in a slot or, with the number `aside`, one that was set aside from it."""

    shelf: SaveFolder
    slot: str
    aside: int | None = None

    def read(self) -> Save:
        slot = self.shelf.slot(self.slot)
        save = slot.read() if self.aside is None else slots.read_save(slot.aside(self.aside))
        if save is None:
            raise SaveError(f"{clean_path(slot.file.path)} is damaged, and there is no earlier save to use.")
        return save


def runs_in(shelf: SaveFolder) -> list[SavedRun]:
    """Those in slots, and then those set aside, oldest first."""
    runs = [SavedRun(shelf, slot, aside) for slot, aside in slots.files_in(shelf.path)]
    return sorted(runs, key=lambda run: (run.aside or 0, run.slot != slots.DEFAULT_SLOT))


def name_of(shelf: SaveFolder, among: list[SaveFolder]) -> str:
    """What a user can type to mean this shelf's adventure."""
    record = shelf.record
    if (
        record is None
        or sum(other.record is not None and other.record.location == record.location for other in among) > 1
    ):
        return shelf.path.name
    name = catalogue.short_name(record.path)
    known = next((path for path in catalogue.installed() if catalogue.short_name(path) == name), None)
    return name if known is not None and _home(known) == record.location else str(record.path)


def _home(path: Path) -> str:
    return save_folder.location_of(main_file(str(path)) or path)


def folder_named(name: str) -> SaveFolder:
    """By the adventure's path, id or title, even if it is now broken or gone."""
    every = save_folder.all_folders()
    found = [shelf for shelf in every if shelf.path.name == name]
    try:
        path = catalogue.find_adventure(name)
    except FatumError:
        path = Path(os.path.abspath(os.path.expanduser(name)))
    with suppress(FatumError):
        if not found and (shelf := save_folder.find_folder(catalogue.load_adventure(path))):
            return shelf
    recorded = [(shelf, shelf.record) for shelf in every if shelf.record]
    found = (
        found
        or [shelf for shelf, record in recorded if record.location == _home(path) or record.path == path]
        or [shelf for shelf, record in recorded if record.adventure == normalize("NFC", name)]
        or [shelf for shelf, record in recorded if catalogue.is_title(name, record.title)]
    )
    if not found:
        near = did_you_mean(name, [name_of(shelf, every) for shelf in every] + [record.title for _, record in recorded])
        raise SaveError(f'there are no runs of "{clean_path(name)}".{near} "fatum saves" lists them all.')
    if len(found) > 1:
        names = ", ".join(clean_path(name_of(shelf, every)) for shelf in found)
        raise SaveError(f'"{clean_path(name)}" could mean several adventures. Give one of these: {names}.')
    return found[0]


def adventure_of(shelf: SaveFolder, name: str) -> Adventure | None:
    """The shelf's adventure, where it is now or where it was last played, unless it is broken or gone."""
    for place in (name, *([str(shelf.record.path)] if shelf.record else [])):
        with suppress(FatumError):
            return catalogue.load_adventure(catalogue.find_adventure(place))
    return None


def adventure_for(save: Save) -> Adventure:
    """The adventure in the library that a save belongs to."""
    played = [shelf.record.path for shelf in save_folder.all_folders(save.adventure) if shelf.record]
    paths = {_home(path): path for path in (*catalogue.installed(), *played) if os.path.exists(path)}
    namesakes = [
        catalogue.load_adventure(path)
        for path, blurb in summaries_of(paths.values()).items()
        if not blurb.errors and blurb.id == save.adventure
    ]
    same = [adventure for adventure in namesakes if adventure.fingerprint == save.run.fingerprint]
    alike = [adventure for adventure in namesakes if adventure.title == save.title]
    if same or len(alike) == 1:
        return (same or alike)[0]
    why = "several adventures in the library could be that one" if alike else "that adventure is not in the library"
    raise SaveError(f'this is a run of "{save.title}", and {why}. Give its path with --adventure.')


def read_verified(path: Path) -> Save:
    """A stranger's save, with every part of it checked."""
    save = slots.read_save(path)
    with journal_errors(path):
        runs = [save.run, *([save.bookmark.restore(save.run)] if save.bookmark else [])]
        for run in runs:
            if sum(1 for _ in run.moves()) != run.turns:
                raise CorruptFile
    return save


@contextmanager
def journal_errors(name: str | Path) -> Iterator[None]:
    try:
        yield
    except CorruptFile:
        raise SaveError(f"the journal in {clean_path(name)} is damaged. Try another copy of it.") from None


@contextmanager
def _holding(shelf: SaveFolder, name: str) -> Iterator[Slot]:
    try:
        with closing(shelf.slot(name)) as slot:
            slot.lock()
            yield slot
    except OSError as fault:
        raise SaveError(f"{clean_path(shelf.path)} cannot be changed, because {error_reason(fault)}.") from None


def _put(slot: Slot, save: Save) -> bool:
    occupied = slot.read() is not None
    slot.write(save, set_aside=occupied)
    return occupied


def import_run(save: Save, adventure: Adventure, slot_name: str) -> bool:
    """Returns whether a run was set aside to make room."""
    if save.adventure != adventure.id:
        raise SaveError(f'this is a run of "{save.title}", not of "{adventure.title}". Give that adventure instead.')
    shelf = save_folder.folder_for(adventure)
    with _holding(shelf, slot_name) as slot:
        shelf.update_record(adventure)
        return _put(slot, save._replace(finished=False))


def restore(run: SavedRun, slot_name: str) -> bool:
    """Bring back a run that was set aside. Returns whether another was set aside to make room."""
    assert run.aside is not None
    with _holding(run.shelf, slot_name) as slot:
        displaced = _put(slot, run.read()._replace(finished=False))
        run.shelf.slot(run.slot).aside(run.aside).unlink()
        return displaced


def delete(run: SavedRun) -> None:
    if run.aside is None:
        with _holding(run.shelf, run.slot) as slot:
            slot.file.remove()
        return
    try:
        run.shelf.slot(run.slot).aside(run.aside).unlink()
    except OSError as fault:
        raise SaveError(f"the run cannot be deleted, because {error_reason(fault)}.") from None


def delete_all(shelf: SaveFolder) -> None:
    """Every run, and the record."""
    with ExitStack() as held:
        for name in {slots.DEFAULT_SLOT, *(run.slot for run in runs_in(shelf))}:
            held.enter_context(_holding(shelf, name))
        for path in shelf.path.iterdir():
            if path.suffix != ".lock" and not path.is_dir():
                path.unlink()
    # Some systems cannot remove a lock's file while it is held.
    shutil.rmtree(shelf.path, ignore_errors=True)
