"""What the player is told about saving, resuming and refused moves."""

import re
from collections.abc import Sequence
from typing import Literal

from fatum_tui.model.errors import AdventureError, FatumError, Problem
from fatum_tui.text.joining import comma_list, sentences
from fatum_tui.text.messages import capitalized
from fatum_tui.text.translation import _, ngettext

_MOST_NAMED = 8
_STARTS_WITH_WORD = re.compile(r"[¿¡]?[^\W\d_]+(?:['’][^\W\d_]+)?[,:]?(?:\s|$)")


def error_sentence(error: FatumError) -> str:
    """Make a sentence of an error, which is written to follow "fatum: ". A file's name at its start keeps its case."""
    message = str(error)
    starts_with_file = isinstance(error, AdventureError) or not _STARTS_WITH_WORD.match(message)
    return message if starts_with_file else capitalized(message)


def incomplete_import(warnings: Sequence[Problem]) -> list[str]:
    """Tell the player if a story from another tool is played without some of its parts."""
    if all(warning.code != "not-carried-over" for warning in warnings):
        return []
    return [_("Parts of this story could not be imported, so it may play wrongly. The command fatum check lists them.")]


def encoding_warnings(warnings: Sequence[Problem]) -> list[str]:
    """Tell the player of files that are not UTF-8, whose accents may be wrong. Other warnings are the author's."""
    found = [warning for warning in warnings if warning.code == "encoding"]
    said = [
        _(
            "In {file}, line {line}: {message}",
            file=warning.source.file,
            line=warning.source.line,
            message=warning.message,
        )
        for warning in found[:1]
    ]
    if len(found) > 1:
        said.append(
            ngettext(
                "In all, {count} of the adventure's files is not UTF-8. The command fatum check lists it.",
                "In all, {count} of the adventure's files are not UTF-8. The command fatum check lists them.",
                len(found),
            )
        )
    return said


# Refused moves. These are the texts of errors, so they start in lower case.


def run_not_begun() -> str:
    return _("the run has not begun.")


def nothing_to_go_back_from() -> str:
    return _("there is nothing to go back from.")


def not_on_offer() -> str:
    return _("that action is not on offer now.")


def no_character_to_create() -> str:
    return _("there is no character to create here.")


def name_too_long(length: int, longest: int) -> str:
    return ngettext(
        "that name has {count} character. Give one of {longest} at most.",
        "that name has {count} characters. Give one of {longest} at most.",
        length,
        longest=longest,
    )


def needs_terminal() -> str:
    return _("the full screen needs a terminal that it can draw on. Leave out --no-screen-reader.")


def interrupted() -> str:
    """Answer Ctrl-C."""
    return _("Stopped.")


def no_bookmark() -> str:
    return _("there is no bookmark in this run.")


def bookmark_damaged() -> str:
    return _("the bookmark is damaged. The run is as it was.")


def lost_scene_unanswered() -> str:
    return _("the place where this run stood is gone. Go back, or start over.")


def dead_end(scene_id: str, saved: bool, bookmarked: bool) -> str:
    """Say that a scene offers nothing, and what the player can do about it."""
    said = [_('The adventure is at fault: its scene "{scene_id}" offers nothing to do here.', scene_id=scene_id)]
    if saved:
        said.append(_("Your save is kept, and will go on from here once the adventure is fixed."))
    said.append(_("You can return to your bookmark or start over.") if bookmarked else _("You can start over."))
    return sentences(said)


# Saving.


def run_saved() -> str:
    return _("Your run is saved.")


def run_not_saved() -> str:
    return _("This run could not be saved.")


def run_set_aside() -> str:
    return _("Your earlier run is set aside. You can restore it from Saves.")


def save_failed(reason: str) -> str:
    return _(
        "Your run could not be saved, because {reason}. You can play on, and each action will try again.", reason=reason
    )


def save_taken_over() -> str:
    return _(
        "Your run could not be saved, because another window has taken it over."
        " You can play on, and each action will try again."
    )


def saving_again() -> str:
    return _("Your run is being saved again.")


def ending_not_recorded(reason: str) -> str:
    return _("This ending could not be added to your record, because {reason}.", reason=reason)


def save_missing() -> str:
    return _("Your save was missing, so the one before it was opened. You may be one action back.")


def save_damaged(folder: str) -> str:
    return _(
        "Your save was damaged, so the one before it was opened. You may be one action back."
        " The damaged file is kept in {folder}",
        folder=folder,
    )


def save_and_backup_damaged(folder: str) -> str:
    return _(
        "Your save was damaged, and there is no earlier one to open. The damaged file is kept in {folder}",
        folder=folder,
    )


def record_damaged(folder: str) -> str:
    return _(
        "Your record of endings was damaged, so some may be missing. The damaged file is kept in {folder}",
        folder=folder,
    )


def record_unreadable() -> str:
    return _("Your record of endings is from a newer release, or cannot be opened. It has been left alone.")


def seed_ignored() -> str:
    return _("The run in progress keeps its own dice. To use that seed, start over.")


# Resuming after the adventure has been edited.


def adventure_changed(since_bookmark: bool) -> str:
    if since_bookmark:
        return _("The adventure has changed since you made the bookmark.")
    return _("The adventure has changed since you last played.")


def run_goes_on() -> str:
    return _("Your run goes on.")


def scene_gone() -> str:
    return _("The adventure has changed since you last played, and the place where you stood is gone.")


def bookmarked_scene_gone() -> str:
    return _("The bookmark's scene is no longer in the adventure, so you are in the one before it.")


def added_to_sheet(names: Sequence[str]) -> str:
    return _("New on your sheet: {names}.", names=_first_few(names))


def gone_from_sheet(names: Sequence[str]) -> str:
    return _("Gone from your sheet: {names}.", names=_first_few(names))


def fitted_to_limits(names: Sequence[str]) -> str:
    return _("Changed to fit new limits: {names}.", names=_first_few(names))


def fight_changed(how: Literal["restarted", "started", "ended"]) -> str:
    return {
        "restarted": _("The enemies here are different, so the fight starts again."),
        "started": _("There is now a fight here."),
        "ended": _("There is no longer a fight here."),
    }[how]


def conversation_ended() -> str:
    return _("The conversation that you were in is gone, so you are back at the scene's own choices.")


def way_back_changed() -> str:
    return _("What was to follow this part of the story has changed.")


def _first_few(names: Sequence[str]) -> str:
    first, more = comma_list(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return ngettext("{names} and {count} more", "{names} and {count} more", more, names=first) if more > 0 else first
