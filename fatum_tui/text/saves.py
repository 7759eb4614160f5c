"""What the player is told when a save, a slot, an adventure or the settings cannot be used.

Messages that start in lower case are errors, which the command line prints after "fatum: ".
"""

from collections.abc import Sequence
from pathlib import Path

from fatum_tui.model.sanitize import clean_line
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, quoted
from fatum_tui.text.joining import comma_list, joined_by
from fatum_tui.text.translation import _

_LONGEST_ECHO = 100


def no_such_adventure(name: str, known: Sequence[str]) -> str:
    name, names = clean_path(name), comma_list(map(clean_path, known))
    if names:
        return _(
            'there is no adventure "{name}". Give the path of its file or folder, or one of these: {names}.',
            name=name,
            names=names,
        )
    return _('there is no adventure "{name}". Give the path of its file or folder.', name=name)


def no_runs_of(name: str, suggestion: str | None) -> str:
    name = clean_path(name)
    if suggestion is None:
        return _('there are no runs of "{name}". "fatum saves" lists them all.', name=name)
    return _(
        'there are no runs of "{name}". Did you mean {suggestion}? "fatum saves" lists them all.',
        name=name,
        suggestion=quoted(suggestion),
    )


def ambiguous_name(name: str, candidates: Sequence[str]) -> str:
    names = comma_list(map(clean_path, candidates))
    return _('"{name}" could mean several adventures. Give one of these: {names}.', name=clean_path(name), names=names)


def adventure_not_in_library(title: str) -> str:
    return _(
        'this is a run of "{title}", and that adventure is not in the library. Give its path with --adventure.',
        title=title,
    )


def several_adventures_match(title: str) -> str:
    return _(
        'this is a run of "{title}", and several adventures in the library could be that one.'
        " Give its path with --adventure.",
        title=title,
    )


def wrong_adventure(saved_title: str, given_title: str) -> str:
    return _(
        'this is a run of "{saved_title}", not of "{given_title}". Give that adventure instead.',
        saved_title=saved_title,
        given_title=given_title,
    )


def bad_slot_name(typed: str, longest: int) -> str:
    name = clean_line(typed)[:_LONGEST_ECHO]
    return _(
        '"{name}" cannot name a slot. Use letters, digits, spaces, hyphens and underscores, {longest} at most.',
        name=name,
        longest=longest,
    )


def open_in_another_window() -> str:
    return _("this run is open in another window. Close it there first.")


def try_another_slot() -> str:
    return _("To play a separate run, add --slot NAME.")


def not_a_save(path: Path) -> str:
    return _("{path} is damaged, or is not a save. Try another copy of it.", path=clean_path(path))


def damaged_without_backup(path: Path) -> str:
    return _("{path} is damaged, and there is no earlier save to use.", path=clean_path(path))


def damaged_journal(path: Path | None) -> str:
    if path is None:
        return _("the journal in this save is damaged. Try another copy of it.")
    return _("the journal in {path} is damaged. Try another copy of it.", path=clean_path(path))


def from_newer_release(path: Path) -> str:
    return _(
        "{path} was saved by a newer release of Fatum TUI, and has been left alone. Upgrade to go on with it.",
        path=clean_path(path),
    )


def cannot_read(path: Path, error: OSError) -> str:
    return _("{path} cannot be read, because {reason}.", path=clean_path(path), reason=error_reason(error))


def cannot_write(path: str, error: OSError) -> str:
    return _("{path} cannot be written, because {reason}.", path=clean_path(path), reason=error_reason(error))


def cannot_change(folder: Path, error: OSError) -> str:
    return _("{folder} cannot be changed, because {reason}.", folder=clean_path(folder), reason=error_reason(error))


def cannot_delete(error: OSError) -> str:
    return _("the run cannot be deleted, because {reason}.", reason=error_reason(error))


def settings_unreadable() -> str:
    return _("Your settings could not be read, so the defaults are used.")


def settings_invalid(keys: Sequence[str]) -> str:
    """`keys` are as they stand in the settings file."""
    # Translators: what stands between the English names of settings. Keep the order.
    names = joined_by(_("{first} and {second}"), (key.replace("_", " ") for key in keys))
    return _("The setting for {names} could not be read, so the default is used.", names=names)


def settings_not_saved(error: OSError) -> str:
    return _("Your settings will not be remembered, because {reason}.", reason=error_reason(error))
