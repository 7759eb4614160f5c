"""The lines of the library."""

import os
from pathlib import Path
from typing import Literal, NamedTuple

from fatum_tui.loading.includes import main_file
from fatum_tui.session.preferences import SettingsAndNotices
from fatum_tui.session.saved import SavedSession
from fatum_tui.session.session import Session
from fatum_tui.storage import adventure_files, catalogue, locations, save_folder, slots
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError
from fatum_tui.text.grammar import clean_path

Origin = Literal["bundled", "folder", "path"]


class LibraryEntry(NamedTuple):
    """A line of the library, opened with `library.open(entry.path, entry.slot)`.

    An adventure has one entry, or one for each slot that has a run in progress. `standing` is then a phrase such as
    "Ada, The causeway, round 2", which names the slot unless it is the usual one; otherwise it is empty.
    `problem` is a sentence if the adventure is broken or gone; opening it then raises the whole story.
    """

    path: Path
    title: str
    description: str = ""
    author: str = ""
    origin: Origin = "path"
    slot: str = DEFAULT_SLOT
    in_progress: bool = False
    standing: str = ""
    endings_found: int = 0
    endings: int = 0
    problem: str = ""


def list_entries() -> list[LibraryEntry]:
    from fatum_tui.storage.library_cache import summaries_of

    shelved = {
        shelf.record.location: shelf
        for shelf in sorted(save_folder.all_folders(), key=_last_noted)
        if shelf.record is not None
    }
    places: dict[str, tuple[Path, Origin]] = {}
    folders: list[tuple[Path, Origin]] = [
        (locations.bundled_folder(), "bundled"),
        (locations.adventures_folder(), "folder"),
    ]
    for folder, origin in folders:
        for path in catalogue.adventures_in(folder):
            places.setdefault(save_folder.location_of(main_file(str(path)) or path), (path, origin))
    for home, shelf in reversed(shelved.items()):
        assert shelf.record is not None
        places.setdefault(home, (shelf.record.path, "path"))

    blurbs = summaries_of(path for path, _ in places.values() if os.path.exists(path))
    running: list[tuple[int, LibraryEntry]] = []
    resting = []
    for home, (path, origin) in places.items():
        blurb, record = blurbs.get(path), shelved[home].record if home in shelved else None
        title = record.title if record else clean_path(catalogue.short_name(path))
        if blurb is None:
            problem = f"It is no longer at {clean_path(path)}. Play it from its new place, and your run will follow."
            entry = LibraryEntry(path, title, origin=origin, problem=problem)
        elif blurb.errors:
            problem = "It has an error." if blurb.errors == 1 else f"It has {blurb.errors} errors."
            entry = LibraryEntry(path, title, origin=origin, problem=problem)
        else:
            found = sum(ending.id in blurb.endings for ending in record.found) if record else 0
            entry = LibraryEntry(path, blurb.title, blurb.description, blurb.author, origin)
            entry = entry._replace(endings_found=found, endings=len(blurb.endings))
        runs = _runs_in_progress(shelved[home], entry) if home in shelved else []
        running += runs
        if not runs and blurb is not None:
            resting.append(entry)
    running.sort(key=lambda run: (bool(run[1].problem), -run[0]))
    return [entry for _, entry in running] + resting


def _last_noted(shelf: SaveFolder) -> float:
    try:
        return shelf.path.stat().st_mtime
    except OSError:
        return 0


def _runs_in_progress(shelf: SaveFolder, entry: LibraryEntry) -> list[tuple[int, LibraryEntry]]:
    """Each with the time when it was saved."""
    runs = []
    for name, aside in slots.files_in(shelf.path):
        if aside is not None:
            continue
        running = entry._replace(slot=name, in_progress=True)
        try:
            save = shelf.slot(name).read()
        except SaveError:
            problem = entry.problem or "Its save is from a newer release, or cannot be opened."
            runs.append((0, running._replace(standing=f"Slot {name}", problem=problem)))
            continue
        if save is not None and not save.finished:
            where = standing(save)
            runs.append(
                (save.time, running._replace(standing=where if name == DEFAULT_SLOT else f"{where}, slot {name}"))
            )
    return runs


def standing(save: Save) -> str:
    """Who and where: "Ada, The causeway, round 2"."""
    state = save.run.state
    if not state.created:
        return save.place
    return f"{save.run.character}, {'at the ending ' if state.ending is not None else ''}{save.place}"


__all__ = ["DEFAULT_SLOT", "Library", "LibraryEntry"]


class FrontEndSwitch(NamedTuple):
    screen_reader: bool
    session: Session | None


class Library(SettingsAndNotices):
    def __init__(self) -> None:
        super().__init__()
        self._handover: FrontEndSwitch | None = None

    @property
    def adventures_folder(self) -> Path:
        """Where the player can put more adventures."""
        return locations.adventures_folder()

    def entries(self) -> list[LibraryEntry]:
        """Runs in progress, the latest first; then bundled adventures, the player's own, and those played by path."""
        return list_entries()

    def open(
        self, adventure: str | os.PathLike[str], slot: str = DEFAULT_SLOT, seed: int | None = None, new: bool = False
    ) -> Session:
        """Open an adventure, by path or id, with its run if it has one. `new` sets that run aside.

        Raises `FatumError` if the adventure has errors (one to a line), the run is open in another window, or its
        save is from a newer release.
        """
        loaded = adventure_files.load_adventure(catalogue.find_adventure(os.fspath(adventure)))
        return SavedSession(loaded, slot, seed, new, self._settings)

    def switch_front_end(self, screen_reader: bool, session: Session | None = None) -> None:
        """Remember this choice, and have the other front end go on with `session`, or else with the library.

        Call it, and then return from `run`; closing the session on the way out is harmless.
        Offer the full screen only if `storage.settings.has_terminal()`.
        """
        self.change_settings(screen_reader=screen_reader)
        self._handover = FrontEndSwitch(screen_reader, session)
        if isinstance(session, SavedSession):
            session.handed_over = True

    def take_switch(self) -> FrontEndSwitch | None:
        handover, self._handover = self._handover, None
        if handover is not None and isinstance(handover.session, SavedSession):
            handover.session.handed_over = False
        return handover
