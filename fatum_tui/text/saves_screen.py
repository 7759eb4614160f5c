"""What the saves screen says, in both front ends."""

from pathlib import Path

from fatum_tui.text.commands import CommandWords
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.messages import sentence

# The list.


def title_for(adventure: str) -> str:
    return f"Saves of {adventure}"


def slots_heading() -> str:
    return "Slots"


def set_aside_heading() -> str:
    return "Runs set aside"


def open_now() -> str:
    return "open now"


def progress(who_and_where: str) -> str:
    return sentence(who_and_where)


def run_line(label: str, progress: str, details: str, is_open: bool) -> str:
    """`progress` and `details` are sentences."""
    return (f"{label}, open now: {progress} {details}" if is_open else f"{label}: {progress} {details}").rstrip()


def new_slot() -> str:
    return "New slot"


def about_new_slot() -> str:
    return "A separate run, beside the others."


def back() -> str:
    return "Back"


# What can be done to a run.


def open_slot() -> str:
    return "Open"


def go_on() -> str:
    return "Go on with it"


def restore() -> str:
    return "Restore"


def read_transcript() -> str:
    return "Read the transcript"


def write_transcript() -> str:
    return "Write the transcript to a file"


def delete() -> str:
    return "Delete"


def confirm_delete(run: str) -> str:
    """`run` is its line in the list."""
    return f"{run} Delete this run for good?"


def yes_delete() -> str:
    return "Delete it"


def no_change() -> str:
    return "Cancel"


def yes_leave_unsaved() -> str:
    return "Leave it all the same"


def restored(who_and_where: str, displaced: bool) -> str:
    said = sentence(f"Restored: {who_and_where}")
    return f"{said} The run that was in its slot is set aside." if displaced else said


# Slots and files.


def slot_name_hint() -> str:
    return "Type a name for the slot"


def open_new_slot(name: str) -> str:
    return f"Open the new slot {name}"


def slot_in_use(name: str) -> str:
    return f"There is a run in slot {name} already. Choose another name."


def transcript_title() -> str:
    return "Transcript"


def file_name_hint() -> str:
    return "Type a file's name or path"


def write_to(name: str) -> str:
    return f"Write to {name}"


def file_exists(path: Path) -> str:
    return f"{clean_path(path)} is there already. Choose another name."


def no_such_folder(folder: Path) -> str:
    return f"There is no folder {clean_path(folder)}. Choose another place."


def wrote_transcript(path: str) -> str:
    return f"The transcript is in {clean_path(path)}"


# By ear.


def saves_command() -> CommandWords:
    return CommandWords("saves", "", "slots, runs set aside, and transcripts")


def library_saves_command() -> CommandWords:
    return CommandWords("saves", "", "one adventure's slots, runs set aside and transcripts, by its number")


def which_adventure() -> str:
    return "Type saves and then the number of an adventure."


def ask_slot_name() -> str:
    return "Type a name for the new slot, or press Enter to go back."


def ask_file_name(suggested: str) -> str:
    return f"Type a file's name or path, press Enter for {suggested}, or type back."


def end_of_transcript() -> str:
    return "End of the transcript."
