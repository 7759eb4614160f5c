"""Lists the library: the adventures that can be played, and the runs in progress."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from fatum_tui.loading.includes import main_file
from fatum_tui.storage import catalogue, locations, save_folder, slots
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError
from fatum_tui.text import library as words
from fatum_tui.text.grammar import clean_path

if TYPE_CHECKING:
    from fatum_tui.storage.library_cache import AdventureSummary

Origin = Literal["bundled", "folder", "path"]


class LibraryEntry(NamedTuple):
    """A line of the library, opened with `library.open(entry.path, entry.slot)`.

    An adventure has one entry, or one for each slot that has a run in progress. `progress` is then a phrase such as
    "Ada, The causeway, round 2", which names the slot unless it is the usual one; otherwise it is empty.
    `problem` is a sentence if the adventure is broken or gone; opening it then raises the full error.
    """

    path: Path
    title: str
    description: str = ""
    author: str = ""
    origin: Origin = "path"
    slot: str = DEFAULT_SLOT
    in_progress: bool = False
    progress: str = ""
    endings_found: int = 0
    endings: int = 0
    problem: str = ""


def list_entries() -> list[LibraryEntry]:
    """List the runs in progress, the latest first, and then the adventures that have none."""
    # Imported late, since playing one adventure does not need it.
    from fatum_tui.storage.library_cache import summaries_of

    by_age = sorted(save_folder.all_folders(), key=_modified_time)
    folders = {folder.record.location: folder for folder in by_age if folder.record is not None}
    adventures = _known_adventures(folders)
    summaries = summaries_of(path for path, _ in adventures.values() if os.path.exists(path))
    runs: list[_TimedEntry] = []
    others = []
    for location, (path, origin) in adventures.items():
        folder, summary = folders.get(location), summaries.get(path)
        entry = _entry(path, origin, summary, folder)
        its_runs = _runs_in_progress(folder, entry) if folder else []
        runs += its_runs
        if not its_runs and summary is not None:
            others.append(entry)
    runs.sort(key=lambda run: (bool(run.entry.problem), -run.saved_at))
    return [run.entry for run in runs] + others


class _TimedEntry(NamedTuple):
    saved_at: int
    entry: LibraryEntry


def _modified_time(folder: SaveFolder) -> float:
    try:
        return folder.path.stat().st_mtime
    except OSError:
        return 0


def _known_adventures(folders: dict[str, SaveFolder]) -> dict[str, tuple[Path, Origin]]:
    """Find the bundled adventures, the player's own, and those played by path, each once by its location."""
    adventures: dict[str, tuple[Path, Origin]] = {}
    sources: list[tuple[Path, Origin]] = [
        (locations.bundled_folder(), "bundled"),
        (locations.adventures_folder(), "folder"),
    ]
    for source, origin in sources:
        for path in catalogue.adventures_in(source):
            adventures.setdefault(save_folder.location_of(main_file(str(path)) or path), (path, origin))
    for location, folder in reversed(folders.items()):
        assert folder.record is not None
        adventures.setdefault(location, (folder.record.path, "path"))
    return adventures


def _entry(path: Path, origin: Origin, summary: "AdventureSummary | None", folder: SaveFolder | None) -> LibraryEntry:
    """Describe an adventure, apart from its runs. One with no `summary` is no longer at its path."""
    record = folder.record if folder else None
    if summary is None or summary.errors:
        title = record.title if record else clean_path(catalogue.short_name(path))
        problem = words.adventure_moved(clean_path(path)) if summary is None else words.has_errors(summary.errors)
        return LibraryEntry(path, title, origin=origin, problem=problem)
    found = [ending for ending in record.found if ending.id in summary.endings] if record else []
    entry = LibraryEntry(path, summary.title, summary.description, summary.author, origin)
    return entry._replace(endings_found=len(found), endings=len(summary.endings))


def _runs_in_progress(folder: SaveFolder, adventure: LibraryEntry) -> list[_TimedEntry]:
    runs = []
    for slot, aside in slots.files_in(folder.path):
        if aside is not None:
            continue
        entry = adventure._replace(slot=slot, in_progress=True)
        try:
            save = folder.slot(slot).read()
        except SaveError:
            problem = entry.problem or words.save_unreadable()
            runs.append(_TimedEntry(0, entry._replace(progress=words.slot_alone(slot), problem=problem)))
            continue
        if save is not None and not save.finished:
            progress = progress_of(save) if slot == DEFAULT_SLOT else words.progress_in_slot(progress_of(save), slot)
            runs.append(_TimedEntry(save.time, entry._replace(progress=progress)))
    return runs


def progress_of(save: Save) -> str:
    """Say who is where in a saved run, as in "Ada, The causeway, round 2"."""
    state = save.run.state
    return words.progress(save.run.character, save.place, state.ending is not None) if state.created else save.place
