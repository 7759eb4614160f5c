"""What the library and an adventure's title card say."""

from collections.abc import Sequence

from fatum_tui.engine.view import SheetEntry
from fatum_tui.text import scenes
from fatum_tui.text.messages import sentence


def heading(adventures: int) -> str:
    if adventures == 1:
        return f"Fatum TUI library: {adventures} adventure."
    return f"Fatum TUI library: {adventures} adventures."


def tagline() -> str:
    return "Adventures for one player and a handful of dice"


def group_heading(origin: str, in_progress: bool) -> str:
    if in_progress:
        return "Continue"
    return {"bundled": "Adventures", "folder": "Your adventures", "path": "Played before"}[origin]


def is_empty() -> str:
    return "The library is empty."


def no_adventures_yet() -> str:
    return "There are no adventures here yet."


def folder_for_adventures(folder: str) -> str:
    return f"Adventures of your own go in this folder: {folder}"


def add_adventures() -> str:
    return "Add adventures"


def how_to_add(folder: str) -> str:
    return (
        f"Put an adventure's file or folder in:\n{folder}\n"
        "Or open it once from anywhere, with o here or fatum play PATH, and it will be listed.\n"
        "To write your own, start with fatum new FOLDER."
    )


# An entry.


def cannot_open_title() -> str:
    return "It cannot be opened"


def adventure_moved(path: str) -> str:
    return f"It is no longer at {path}. Play it from its new place, and your run will follow."


def adventure_replaced(path: str) -> str:
    return f'Another adventure, or another run, has taken its place at {path}. The command "fatum saves" can export it.'


def still_reading(adventures: int) -> str:
    if adventures == 1:
        return f"{adventures} new adventure is still being read, and has only its title so far."
    return f"{adventures} new adventures are still being read, and have only their titles so far."


def left_to_read(adventures: int) -> str:
    """Label the full screen's header while the list fills in."""
    return f"Library, {adventures} left to read"


def has_errors(count: int) -> str:
    return "It has an error." if count == 1 else f"It has {count} errors."


def save_unreadable() -> str:
    return "Its save is from a newer release, or cannot be opened."


def slot_alone(slot: str) -> str:
    return f"Slot {slot}"


def progress(character: str, place: str, ended: bool) -> str:
    """Say who is where, as in "Ada, The causeway, round 2"."""
    return f"{character}, at the ending {place}" if ended else f"{character}, {place}"


def progress_in_slot(progress: str, slot: str) -> str:
    return f"{progress}, slot {slot}"


def in_progress(progress: str) -> str:
    return sentence(f"In progress: {progress}") if progress else "In progress."


# The title card.


def title_and_author(title: str, author: str) -> str:
    return sentence(f"{title}, by {author}" if author else title)


def byline(author: str) -> str:
    return f"by {author}"


def version_sentence(version: str) -> str:
    return sentence(f"Version {version}")


def version_label(version: str) -> str:
    return f"version {version}"


def endings_heading() -> str:
    return "Endings found"


def endings_found(found: int, total: int) -> str:
    return f"Endings found: {found} of {total}."


def found_ending(title: str, failure: bool, character: str, kept: Sequence[SheetEntry]) -> str:
    """Name an ending in the player's record, and what was kept at it."""
    title = title or "Untitled"
    said = sentence(f"{title}, a bad end" if failure else title)
    if not kept:
        return said
    things = scenes.kept(kept)
    return " ".join([said, sentence(f"{character} kept {things}" if character else f"You kept {things}")])


def bad_end_mark() -> str:
    return "(a bad end)"


def kept_label(character: str) -> str:
    """Head the drawn list of what a character kept."""
    return f"{character} kept"
