"""Builds the question that offers the player the runs that have lost their adventure."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from fatum_tui.session.library_entries import progress_of
from fatum_tui.session.session import RunQuestion
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.orphaned_runs import OrphanedRun
from fatum_tui.storage.slots import DEFAULT_SLOT
from fatum_tui.text import menus
from fatum_tui.text import run_question as words
from fatum_tui.text.library import progress_in_slot
from fatum_tui.text.saves_command import run_summary


def run_question(
    current: Save | None,
    orphans: Sequence[OrphanedRun],
    decline: Callable[[], None],
    adopt: Callable[[OrphanedRun], None],
) -> RunQuestion:
    """Offer the `current` run, or to begin if there is none, and then each orphan."""
    answers = [(menus.begin() if current is None else _summary(words.keep_current(), current), decline)]
    for orphan in orphans:
        record = orphan.folder.record
        wording = words.keep_endings_of if orphan.save.finished else words.go_on_with
        label = wording(orphan.save.title, record.path if record else None)
        answers.append((_summary(label, orphan.save, orphan.slot), partial(adopt, orphan)))
    return RunQuestion(words.title(), words.message(len(orphans)), answers, words.unasked(len(orphans)))


def _summary(label: str, save: Save, slot: str = DEFAULT_SLOT) -> str:
    progress = progress_of(save) if slot == DEFAULT_SLOT else progress_in_slot(progress_of(save), slot)
    saved = time.localtime(save.time // 1000)
    return run_summary(label, progress, max(save.run.turns - 1, 0), saved, today=saved[:3] == time.localtime()[:3])
