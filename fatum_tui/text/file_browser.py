"""What is said while the player looks for an adventure on the disk."""

from pathlib import Path

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path


def parent_folder() -> str:
    return "Up one folder"


def nothing_at(path: Path) -> str:
    return f"There is nothing at {clean_path(path)}"


def not_an_adventure(path: Path) -> str:
    return f"{clean_path(path)} is not an adventure. Choose its .yaml or .md file, or the folder that holds it."


def cannot_list(folder: Path, error: OSError) -> str:
    return f"{clean_path(folder)} cannot be listed, because {error_reason(error)}."


# On the full screen.


def key_label() -> str:
    return "Open a file"


def title() -> str:
    return "Open an adventure"


def field_hint() -> str:
    return "Type a name or a path"


def adventure_note() -> str:
    return "adventure"


def no_match() -> str:
    return "Nothing here has that name."


# By ear.


def open_command() -> CommandWords:
    return CommandWords("open", "", "an adventure from a file. Add its path, or nothing to browse", ("browse",))


def folder_heading(folder: Path, adventures: int) -> str:
    if adventures == 0:
        return f"No adventures in {clean_path(folder)}"
    if adventures == 1:
        return f"1 adventure in {clean_path(folder)}"
    return f"{adventures} adventures in {clean_path(folder)}"


def entry(name: str, kind: str) -> str:
    return {"adventure": f"{name}, adventure", "folder": f"{name}, folder", "parent": name}[kind]


def how_to_browse() -> str:
    return "Type a number, a name or a path, or library to go back."
