"""Find the runs that have an adventure's id, and that no adventure would open any longer."""

import os
from typing import NamedTuple

from fatum_tui.loading.book_files import on_disk
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import FatumError
from fatum_tui.storage import adventure_files, save_folder
from fatum_tui.storage.format.record import main_file_at
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.save_folder import SaveFolder


class OrphanedRun(NamedTuple):
    """A run whose adventure has been moved, deleted or replaced."""

    folder: SaveFolder
    slot: str
    save: Save


def orphaned_runs(adventure: Adventure, own: SaveFolder, since: int = 0) -> list[OrphanedRun]:
    """List those that could be this adventure's, and were saved at the time `since` or later, the latest first.

    They are runs in progress. For an adventure never played, a folder with none gives its last finished run, which
    stands for its endings.
    """
    runs = []
    for folder in save_folder.all_folders(adventure.id):
        if folder.path == own.path:
            continue
        saves = [(slot, save) for slot, save in folder.saves() if save.time >= since]
        recent = [(slot, save) for slot, save in saves if not save.finished]
        if saves and not recent and not own.last_saved():
            recent = [max(saves, key=lambda found: found[1].time)]
        if recent and _is_orphaned(folder):
            runs += [OrphanedRun(folder, slot, save) for slot, save in recent]
    return sorted(runs, key=lambda run: -run.save.time)


def _is_orphaned(folder: SaveFolder) -> bool:
    if folder.record is None:
        return not folder.record_read_only
    if not os.path.exists(on_disk(main_file_at(folder.record.location))):
        return True
    try:
        there = adventure_files.load_adventure(folder.record.path)
    except FatumError:  # it is waiting to be fixed
        return False
    its_folder = save_folder.find_folder(there)
    return its_folder is None or its_folder.path != folder.path
