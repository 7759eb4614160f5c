"""What the player is told about saving, resuming and refused moves."""

from collections.abc import Sequence
from typing import Literal

from fatum_tui.model.errors import AdventureError, FatumError, Problem

_MOST_NAMED = 8


def error_sentence(error: FatumError) -> str:
    """Make a sentence of an error, which is written to follow "fatum: ". A file's name at its start keeps its case."""
    message = str(error)
    starts_with_file = isinstance(error, AdventureError) or not message.partition(" ")[0].isalpha()
    return message if starts_with_file else message[:1].upper() + message[1:]


def encoding_warnings(warnings: Sequence[Problem]) -> list[str]:
    """Tell the player of files that are not UTF-8, whose accents may be wrong. Other warnings are the author's."""
    found = [warning for warning in warnings if warning.code == "encoding"]
    said = [f"In {warning.source.file}, line {warning.source.line}: {warning.message}" for warning in found[:1]]
    if len(found) > 1:
        said.append(f"In all, {len(found)} of the adventure's files are not UTF-8. The command fatum check lists them.")
    return said


# Refused moves. These are the texts of errors, so they start in lower case.


def run_not_begun() -> str:
    return "the run has not begun."


def nothing_to_go_back_from() -> str:
    return "there is nothing to go back from."


def no_bookmark() -> str:
    return "there is no bookmark in this run."


def bookmark_damaged() -> str:
    return "the bookmark is damaged. The run is as it was."


def lost_scene_unanswered() -> str:
    return "the place where this run stood is gone. Go back, or start over."


def dead_end(scene_id: str, saved: bool, bookmarked: bool) -> str:
    """Say that a scene offers nothing, and what the player can do about it."""
    said = [f'The adventure is at fault: its scene "{scene_id}" offers nothing to do here.']
    if saved:
        said.append("Your save is kept, and will go on from here once the adventure is fixed.")
    said.append("You can return to your bookmark or start over." if bookmarked else "You can start over.")
    return " ".join(said)


# Saving.


def run_saved() -> str:
    return "Your run is saved."


def run_not_saved() -> str:
    return "This run could not be saved."


def run_set_aside() -> str:
    return "Your earlier run is set aside. You can restore it from Saves."


def save_failed(reason: str) -> str:
    return f"Your run could not be saved, because {reason}. You can play on, and each action will try again."


def save_taken_over() -> str:
    return (
        "Your run could not be saved, because another window has taken it over."
        " You can play on, and each action will try again."
    )


def saving_again() -> str:
    return "Your run is being saved again."


def ending_not_recorded(reason: str) -> str:
    return f"This ending could not be added to your record, because {reason}."


def save_missing() -> str:
    return "Your save was missing, so the one before it was opened. You may be one action back."


def save_damaged(folder: str) -> str:
    return (
        "Your save was damaged, so the one before it was opened. You may be one action back."
        f" The damaged file is kept in {folder}"
    )


def save_and_backup_damaged(folder: str) -> str:
    return f"Your save was damaged, and there is no earlier one to open. The damaged file is kept in {folder}"


def record_damaged(folder: str) -> str:
    return f"Your record of endings was damaged, so some may be missing. The damaged file is kept in {folder}"


def record_unreadable() -> str:
    return "Your record of endings is from a newer release, or cannot be opened. It has been left alone."


def seed_ignored() -> str:
    return "The run in progress keeps its own dice. To use that seed, start over."


# Resuming after the adventure has been edited.


def adventure_changed(since_bookmark: bool) -> str:
    if since_bookmark:
        return "The adventure has changed since you made the bookmark."
    return "The adventure has changed since you last played."


def run_goes_on() -> str:
    return "Your run goes on."


def scene_gone() -> str:
    return "The adventure has changed since you last played, and the place where you stood is gone."


def bookmarked_scene_gone() -> str:
    return "The bookmark's scene is no longer in the adventure, so you are in the one before it."


def added_to_sheet(names: Sequence[str]) -> str:
    return f"New on your sheet: {_first_few(names)}."


def gone_from_sheet(names: Sequence[str]) -> str:
    return f"Gone from your sheet: {_first_few(names)}."


def fitted_to_limits(names: Sequence[str]) -> str:
    return f"Changed to fit new limits: {_first_few(names)}."


def fight_changed(how: Literal["restarted", "started", "ended"]) -> str:
    return {
        "restarted": "The enemies here are different, so the fight starts again.",
        "started": "There is now a fight here.",
        "ended": "There is no longer a fight here.",
    }[how]


def _first_few(names: Sequence[str]) -> str:
    first, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"{first} and {more} more" if more > 0 else first
