"""Lists the library: the adventures that can be played, and the runs in progress."""

import os
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from fatum_tui.loading.book_files import on_disk
from fatum_tui.loading.locate import main_file
from fatum_tui.storage import catalogue, locations, save_folder, slots
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import DEFAULT_SLOT, SaveError
from fatum_tui.text import library as words
from fatum_tui.text.default_labels import translated
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.history import character_creation
from fatum_tui.text.labels import STRANGER
from fatum_tui.text.translation import ENGLISH, current_language

if TYPE_CHECKING:
    from fatum_tui.storage.library_cache import AdventureSummary

Origin = Literal["bundled", "folder", "path", "bundled later"]
_FIRST_BUNDLED = ("last-light", "sixty-years-down", "the-colonel")
_SECONDS_AT_A_TIME = 0.1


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


class LibraryListing:
    """The library's `entries`: the runs in progress, the latest first, and then the adventures that have none.

    Loading many new adventures takes long, so those that were never played are at first listed by title alone.
    `fill_in` completes them, and no entry changes its place.
    """

    def __init__(self) -> None:
        # Imported late, since playing one adventure does not need it.
        from fatum_tui.storage.library_cache import SummaryCache

        self._cache = SummaryCache()
        folders = _folders_by_location()
        runs: list[_TimedEntry] = []
        others: list[LibraryEntry] = []
        unloaded = []
        for key, (path, origin) in _known_adventures(folders).items():
            its_folders, summary = folders.get(key, []), self._cache.get(path)
            if summary is None and origin == "folder" and not its_folders:
                unloaded.append(len(others))
                others.append(LibraryEntry(path, "", origin=origin))
                continue
            if summary is None and os.path.isfile(on_disk(main_file(str(path)) or path)):
                summary = self._cache.load(path)
            own = _own_folder(its_folders, summary)
            entry = _entry(path, origin, summary, own)
            its_runs = _runs_in_progress(own, entry) if own else []
            runs += its_runs
            runs += [run for folder in its_folders if folder is not own for run in _other_runs(folder, entry, summary)]
            if not its_runs and summary is not None:
                others.append(entry)
        runs.sort(key=lambda run: (bool(run.entry.problem), -run.saved_at))
        self.entries = [run.entry for run in runs] + others
        #: The positions of the entries that have only a title so far.
        self.unloaded = [len(runs) + position for position in unloaded]
        self.fill_in()
        for position in self.unloaded:
            self.entries[position] = _titled(self.entries[position])

    def fill_in(self, seconds: float = _SECONDS_AT_A_TIME) -> None:
        """Load more of the adventures, for about so much processor time."""
        deadline = time.process_time() + seconds
        while self.unloaded and time.process_time() < deadline:
            self.complete(self.unloaded[0])
        self._cache.store()

    def complete(self, position: int) -> LibraryEntry:
        """Return an entry in full, loading its adventure now if need be."""
        if position in self.unloaded:
            self.unloaded.remove(position)
            entry = self.entries[position]
            self.entries[position] = _entry(entry.path, entry.origin, self._cache.load(entry.path), None)
        return self.entries[position]


class _TimedEntry(NamedTuple):
    saved_at: int
    entry: LibraryEntry


def _modified_time(folder: SaveFolder) -> float:
    try:
        return folder.path.stat().st_mtime
    except OSError:
        return 0


def _folders_by_location() -> dict[str, list[SaveFolder]]:
    """Group the save folders by the key of their adventure's location, the latest first."""
    folders: dict[str, list[SaveFolder]] = {}
    for folder in sorted(save_folder.all_folders(), key=_modified_time, reverse=True):
        if folder.record is not None:
            folders.setdefault(save_folder.location_key(folder.record.location), []).append(folder)
    return folders


def _known_adventures(folders: dict[str, list[SaveFolder]]) -> dict[str, tuple[Path, Origin]]:
    """Find the bundled adventures, the player's own, and those played by path, each once by its location's key."""
    adventures: dict[str, tuple[Path, Origin]] = {}
    sources: list[tuple[Path, Origin]] = [
        (locations.bundled_folder(), "bundled"),
        (locations.adventures_folder(), "folder"),
    ]
    for source, origin in sources:
        for path in catalogue.adventures_in(source):
            location = save_folder.location_of(main_file(str(path)) or path)
            adventures.setdefault(save_folder.location_key(location), (path, origin))
    for key, (latest, *_) in folders.items():
        assert latest.record is not None
        adventures.setdefault(key, (latest.record.path, "path"))
    # Scripts choose by number, so a book that the first release lacked must not move any other.
    for key, (path, origin) in list(adventures.items()):
        if origin == "bundled" and path.name not in _FIRST_BUNDLED:
            del adventures[key]
            adventures[key] = (path, "bundled later")
    return adventures


def _own_folder(folders: list[SaveFolder], summary: "AdventureSummary | None") -> SaveFolder | None:
    """Choose, among the folders of the adventures that have been in one place, that of the one there now."""
    if summary is None or summary.errors:
        return folders[0] if folders else None
    same_id = [folder for folder in folders if folder.record and folder.record.adventure == summary.id]
    same_title = [folder for folder in same_id if folder.record and folder.record.title == summary.title]
    return save_folder.played_last(same_title or same_id) if same_id else None


def _other_runs(folder: SaveFolder, there: LibraryEntry, summary: "AdventureSummary | None") -> list[_TimedEntry]:
    """List the runs of an adventure that was in the same place before."""
    assert folder.record is not None
    problem = there.problem if summary is None else words.adventure_replaced(clean_path(there.path))
    return _runs_in_progress(
        folder, LibraryEntry(there.path, folder.record.title, origin=there.origin, problem=problem)
    )


def _titled(entry: LibraryEntry) -> LibraryEntry:
    # Imported late, since it brings in the YAML parser.
    from fatum_tui.loading.title import peek_title

    return entry._replace(title=peek_title(str(entry.path)) or clean_path(catalogue.short_name(entry.path)))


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
        if save is not None and not save.finished and save.run.state.ending is None:
            progress = progress_of(save) if slot == DEFAULT_SLOT else words.progress_in_slot(progress_of(save), slot)
            runs.append(_TimedEntry(save.time, entry._replace(progress=progress)))
    return runs


def progress_of(save: Save) -> str:
    """Say who is where in a saved run, as in "Ada, The causeway, round 2"."""
    state = save.run.state
    if not state.created:
        return character_creation()
    return words.progress(_character(save), save.place, state.ending is not None)


def _character(save: Save) -> str:
    """Give the character's name. The default one is translated, unless the player had the chance to type it."""
    if save.run.character == STRANGER and current_language() != ENGLISH:
        with suppress(CorruptFile):
            if all(move.kind != "create" for move in islice(save.run.moves(), 2)):
                return translated(STRANGER)
    return save.run.character
