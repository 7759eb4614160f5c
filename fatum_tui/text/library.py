"""What the library and an adventure's title card say."""

from collections.abc import Sequence

from fatum_tui.engine.view import SheetEntry
from fatum_tui.text import scenes
from fatum_tui.text.joining import comma_list, sentences
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, ngettext


def heading(adventures: int) -> str:
    return ngettext("Fatum TUI library: {count} adventure.", "Fatum TUI library: {count} adventures.", adventures)


def tagline() -> str:
    return _("Adventures for one player and a handful of dice")


def group_heading(origin: str, in_progress: bool) -> str:
    # Translators: headings over groups of adventures in the library.
    if in_progress:
        return _("Continue")
    return {"folder": _("Your adventures"), "path": _("Played before")}.get(origin) or _("Adventures")


def is_empty() -> str:
    return _("The library is empty.")


def no_adventures_yet() -> str:
    return _("There are no adventures here yet.")


def folder_for_adventures(folder: str) -> str:
    return _("Adventures of your own go in this folder: {folder}", folder=folder)


def add_adventures() -> str:
    return _("Add adventures")


def how_to_add(folder: str) -> str:
    return _(
        "Put an adventure's file or folder in:\n"
        "{folder}\n"
        "Or open it once from anywhere, with o here or fatum play PATH, and it will be listed.\n"
        "To write your own, start with fatum new FOLDER.",
        folder=folder,
    )


# An entry.


def cannot_open_title() -> str:
    return _("It cannot be opened")


def adventure_moved(path: str) -> str:
    return _("It is no longer at {path}. Play it from its new place, and your run will follow.", path=path)


def adventure_replaced(path: str) -> str:
    return _(
        'Another adventure, or another run, has taken its place at {path}. The command "fatum saves" can export it.',
        path=path,
    )


def still_reading(adventures: int) -> str:
    return ngettext(
        "{count} new adventure is still being read, and has only its title so far.",
        "{count} new adventures are still being read, and have only their titles so far.",
        adventures,
    )


def left_to_read(adventures: int) -> str:
    """Label the full screen's header while the list fills in."""
    return ngettext("Library, {count} left to read", "Library, {count} left to read", adventures)


def has_errors(count: int) -> str:
    return ngettext("It has an error.", "It has {count} errors.", count)


def save_unreadable() -> str:
    return _("Its save is from a newer release, or cannot be opened.")


def slot_alone(slot: str) -> str:
    return _("Slot {slot}", slot=slot)


def progress(character: str, place: str, ended: bool) -> str:
    """Say who is where, as in "Ada, The causeway, round 2"."""
    return (
        _("{character}, at the ending {place}", character=character, place=place)
        if ended
        else comma_list([character, place])
    )


def progress_in_slot(progress: str, slot: str) -> str:
    # Translators: a slot is a named place for one saved run.
    return _("{progress}, slot {slot}", progress=progress, slot=slot)


def in_progress(progress: str) -> str:
    return sentence(_("In progress: {progress}", progress=progress)) if progress else _("In progress.")


# The title card.


def title_and_author(title: str, author: str) -> str:
    return sentence(_("{title}, by {author}", title=title, author=author) if author else title)


def byline(author: str) -> str:
    return _("by {author}", author=author)


def version_sentence(version: str) -> str:
    return sentence(_("Version {version}", version=version))


def version_label(version: str) -> str:
    # Translators: follows the author's name on the title card.
    return _("version {version}", version=version)


def endings_heading() -> str:
    return _("Endings found")


def endings_found(found: int, total: int) -> str:
    return _("Endings found: {found} of {total}.", found=found, total=total)


def found_ending(title: str, failure: bool, character: str, kept: Sequence[SheetEntry]) -> str:
    """Name an ending in the player's record, and what was kept at it."""
    # Translators: {character} is the name of the player's character, of any gender. {things} is a list.
    title = title or _("Untitled")
    said = sentence(_("{title}, a bad end", title=title) if failure else title)
    if not kept:
        return said
    things = scenes.kept(kept)
    return sentences(
        [
            said,
            sentence(
                _("{character} kept {things}", character=character, things=things)
                if character
                else _("You kept {things}", things=things)
            ),
        ]
    )


def bad_end_mark() -> str:
    return _("(a bad end)")


def kept_label(character: str) -> str:
    """Head the drawn list of what a character kept."""
    # Translators: {character} is of any gender.
    return _("{character} kept", character=character)
