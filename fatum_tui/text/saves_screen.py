"""What the saves screen says, in every front end."""

from pathlib import Path

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.joining import sentences, with_colon
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, pgettext, typed

# The list.


def title_for(adventure: str) -> str:
    return _("Saves of {adventure}", adventure=adventure)


def slots_heading() -> str:
    return _("Slots")


def set_aside_heading() -> str:
    return _("Runs set aside")


def open_now() -> str:
    return _("open now")


def progress(who_and_where: str) -> str:
    return sentence(who_and_where)


def run_line(label: str, progress: str, details: str, is_open: bool) -> str:
    """`progress` and `details` are sentences."""
    return with_colon(_("{run}, open now", run=label) if is_open else label, sentences([progress, details]))


def new_slot() -> str:
    return _("New slot")


def about_new_slot() -> str:
    return _("A separate run, beside the others.")


def back() -> str:
    return _("Back")


# What can be done to a run.


def open_slot() -> str:
    return pgettext("verb", "Open")


def go_on() -> str:
    return _("Go on with it")


def restore() -> str:
    return _("Restore")


def read_transcript() -> str:
    return _("Read the transcript")


def write_transcript() -> str:
    return _("Write the transcript to a file")


def delete() -> str:
    return _("Delete")


def confirm_delete(run: str) -> str:
    """`run` is its line in the list."""
    return sentences([run, _("Delete this run for good?")])


def yes_delete() -> str:
    return _("Delete it")


def no_change() -> str:
    return _("Cancel")


def yes_leave_unsaved() -> str:
    return _("Leave it all the same")


def restored(who_and_where: str, displaced: bool) -> str:
    said = sentence(_("Restored: {who_and_where}", who_and_where=who_and_where))
    return sentences([said, _("The run that was in its slot is set aside.")]) if displaced else said


# Slots and files.


def slot_name_hint() -> str:
    return _("Type a name for the slot")


def open_new_slot(name: str) -> str:
    return _("Open the new slot {name}", name=name)


def slot_in_use(name: str) -> str:
    return _("There is a run in slot {name} already. Choose another name.", name=name)


def transcript_title() -> str:
    return _("Transcript")


def file_name_hint() -> str:
    return _("Type a file's name or path")


def write_to(name: str) -> str:
    return _("Write to {name}", name=name)


def file_exists(path: Path) -> str:
    return _("{path} is there already. Choose another name.", path=clean_path(path))


def no_such_folder(folder: Path) -> str:
    return _("There is no folder {folder}. Choose another place.", folder=clean_path(folder))


def wrote_transcript(path: str) -> str:
    return _("The transcript is in {path}", path=clean_path(path))


# By ear.


def saves_command() -> CommandWords:
    return CommandWords.of(typed("saves"), _("slots, runs set aside, and transcripts"))


def library_saves_command() -> CommandWords:
    return CommandWords.of(typed("saves"), _("one adventure's slots, runs set aside and transcripts, by its number"))


def which_adventure() -> str:
    return _("Type saves and then the number of an adventure.")


def ask_slot_name() -> str:
    return _("Type a name for the new slot, or press Enter to go back.")


def ask_file_name(suggested: str) -> str:
    return _("Type a file's name or path, press Enter for {suggested}, or type back.", suggested=suggested)


def end_of_transcript() -> str:
    return _("End of the transcript.")
