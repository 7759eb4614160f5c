"""What is said while the player looks for an adventure on the disk."""

from pathlib import Path

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.translation import _, ngettext, typed


def parent_folder() -> str:
    return _("Up one folder")


def nothing_at(path: Path) -> str:
    return _("There is nothing at {path}", path=clean_path(path))


def not_an_adventure(path: Path) -> str:
    return _(
        "{path} is not an adventure. Choose its .yaml, .md or .zip file, or the folder that holds it.",
        path=clean_path(path),
    )


def cannot_list(folder: Path, error: OSError) -> str:
    return _("{folder} cannot be listed, because {reason}.", folder=clean_path(folder), reason=error_reason(error))


# On the full screen.


def key_label() -> str:
    return _("Open a file")


def title() -> str:
    return _("Open an adventure")


def field_hint() -> str:
    return _("Type a name or a path")


def adventure_note() -> str:
    # Translators: beside a file's name, to say that it is an adventure.
    return _("adventure")


def no_match() -> str:
    return _("Nothing here has that name.")


# By ear.


def open_command() -> CommandWords:
    return CommandWords.of(typed("open, browse"), _("an adventure from a file. Add its path, or nothing to browse"))


def folder_heading(folder: Path, adventures: int) -> str:
    if adventures == 0:
        return _("No adventures in {folder}", folder=clean_path(folder))
    return ngettext(
        "{count} adventure in {folder}", "{count} adventures in {folder}", adventures, folder=clean_path(folder)
    )


def entry(name: str, kind: str) -> str:
    return {"adventure": _("{name}, adventure", name=name), "folder": _("{name}, folder", name=name), "parent": name}[
        kind
    ]


def how_to_browse() -> str:
    return _("Type a number, a name or a path, or library to go back.")
