"""What the command `fatum saves` prints. Its errors about files are in `saves`."""

import time
from collections.abc import Sequence
from pathlib import Path

from fatum_tui.text.grammar import clean_path, counted
from fatum_tui.text.messages import sentence

# Listing.


def adventure_heading(title: str, name: str, endings_found: int) -> str:
    """`name` is what the player can type to mean this adventure."""
    if endings_found:
        return f"{title}, known as {clean_path(name)}. {counted(endings_found, 'ending')} found."
    return f"{title}, known as {clean_path(name)}."


def unknown_title() -> str:
    return "An adventure whose record is lost"


def slot_label(slot: str) -> str:
    return f"Slot {slot}"


def set_aside_label(number: int, slot: str | None) -> str:
    """`slot` is None for the default slot."""
    return f"Set aside {number}" if slot is None else f"Set aside {number}, from slot {slot}"


def run_summary(label: str, progress: str, turns: int, saved: time.struct_time, today: bool) -> str:
    """`progress` says who and where, as in "Ada, The causeway"."""
    return f"{label}: {sentence(progress)} {length_and_time(turns, saved, today)}"


def length_and_time(turns: int, saved: time.struct_time, today: bool) -> str:
    length, clock = counted(turns, "turn"), time.strftime("%H:%M", saved)
    if today:
        return f"{length}, saved today at {clock}."
    date = f"{saved.tm_mday} {time.strftime('%B %Y', saved)}"
    return f"{length}, saved {date} at {clock}."


def unreadable_run(label: str, error: str) -> str:
    return f"{label}: {error}"


def no_saved_runs() -> str:
    return "There are no saved runs."


def how_to_restore() -> str:
    return 'To bring back a run that is set aside, use "fatum saves restore".'


def saves_location(folder: Path) -> str:
    return f"Saves are kept in {clean_path(folder)}"


# Choosing a run.


def no_run_in_slot(title: str, slot: str) -> str:
    return f"{title} has no run in slot {slot}."


def no_run_with_number(title: str, number: int) -> str:
    return f"{title} has no run set aside as number {number}."


def nothing_set_aside(title: str) -> str:
    return f"{title} has no run set aside."


def choose_a_run(flags: Sequence[str]) -> str:
    return f"Choose {' or '.join(flags)}."


# Exporting, importing and restoring.


def may_not_replay() -> str:
    return "The adventure has changed since this run began, so it may not replay."


def output_exists(path: str) -> str:
    return f"{clean_path(path)} is there already. Name a new file with --output."


def wrote(path: str) -> str:
    return f"Wrote {clean_path(path)}"


def imported(title: str, progress: str) -> str:
    return f"Imported a run of {title}: {sentence(progress)}"


def restored(progress: str) -> str:
    return f"Brought back: {sentence(progress)}"


def displaced_run_set_aside() -> str:
    return "The run that was in that slot is set aside."


def how_to_continue(command: str) -> str:
    return f"To go on with it: {command}"


# Deleting.


def deleting_one(title: str, summary: str) -> str:
    return f"{sentence(title)} {summary}"


def deleting_all(title: str, runs: int) -> str:
    return f"{sentence(title)} {counted(runs, 'run')}, and the record of endings."


def confirm_delete() -> str:
    return "Delete this for good? Type yes or no: "


def is_yes(answer: str) -> bool:
    """Say whether this answer to `confirm_delete` agrees."""
    return answer.lower() in ("y", "yes")


def no_answer() -> str:
    return "there was no answer, so nothing is deleted. Add --yes to delete without being asked."


def nothing_deleted() -> str:
    return "Nothing is deleted."


def deleted() -> str:
    return "Deleted."
