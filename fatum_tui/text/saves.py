"""What the player is told when a save, a slot, an adventure or the settings cannot be used.

Messages that start in lower case are errors, which the command line prints after "fatum: ".
"""

from collections.abc import Sequence
from pathlib import Path

from fatum_tui.model.sanitize import clean_line
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, quoted

_LONGEST_ECHO = 100


def no_such_adventure(name: str, known: Sequence[str]) -> str:
    name, names = clean_path(name), ", ".join(map(clean_path, known))
    if names:
        return f'there is no adventure "{name}". Give the path of its file or folder, or one of these: {names}.'
    return f'there is no adventure "{name}". Give the path of its file or folder.'


def no_runs_of(name: str, suggestion: str | None) -> str:
    name = clean_path(name)
    if suggestion is None:
        return f'there are no runs of "{name}". "fatum saves" lists them all.'
    return f'there are no runs of "{name}". Did you mean {quoted(suggestion)}? "fatum saves" lists them all.'


def ambiguous_name(name: str, candidates: Sequence[str]) -> str:
    names = ", ".join(map(clean_path, candidates))
    return f'"{clean_path(name)}" could mean several adventures. Give one of these: {names}.'


def adventure_not_in_library(title: str) -> str:
    return f'this is a run of "{title}", and that adventure is not in the library. Give its path with --adventure.'


def several_adventures_match(title: str) -> str:
    return (
        f'this is a run of "{title}", and several adventures in the library could be that one. '
        "Give its path with --adventure."
    )


def wrong_adventure(saved_title: str, given_title: str) -> str:
    return f'this is a run of "{saved_title}", not of "{given_title}". Give that adventure instead.'


def bad_slot_name(typed: str, longest: int) -> str:
    name = clean_line(typed)[:_LONGEST_ECHO]
    return f'"{name}" cannot name a slot. Use letters, digits, spaces, hyphens and underscores, {longest} at most.'


def open_in_another_window() -> str:
    return "this run is open in another window. Close it there first."


def try_another_slot() -> str:
    return "To play a separate run, add --slot NAME."


def not_a_save(path: Path) -> str:
    return f"{clean_path(path)} is damaged, or is not a save. Try another copy of it."


def damaged_without_backup(path: Path) -> str:
    return f"{clean_path(path)} is damaged, and there is no earlier save to use."


def damaged_journal(path: Path | None) -> str:
    if path is None:
        return "the journal in this save is damaged. Try another copy of it."
    return f"the journal in {clean_path(path)} is damaged. Try another copy of it."


def from_newer_release(path: Path) -> str:
    return (
        f"{clean_path(path)} was saved by a newer release of Fatum TUI, and has been left alone. "
        "Upgrade to go on with it."
    )


def cannot_read(path: Path, error: OSError) -> str:
    return f"{clean_path(path)} cannot be read, because {error_reason(error)}."


def cannot_write(path: str, error: OSError) -> str:
    return f"{clean_path(path)} cannot be written, because {error_reason(error)}."


def cannot_change(folder: Path, error: OSError) -> str:
    return f"{clean_path(folder)} cannot be changed, because {error_reason(error)}."


def cannot_delete(error: OSError) -> str:
    return f"the run cannot be deleted, because {error_reason(error)}."


def settings_unreadable() -> str:
    return "Your settings could not be read, so the defaults are used."


def settings_invalid(keys: Sequence[str]) -> str:
    """`keys` are as they stand in the settings file."""
    names = " and ".join(key.replace("_", " ") for key in keys)
    return f"The setting for {names} could not be read, so the default is used."


def settings_not_saved(error: OSError) -> str:
    return f"Your settings will not be remembered, because {error_reason(error)}."
