"""What the command `fatum saves` prints. Its errors about files are in `saves`."""

import time
from collections.abc import Sequence
from pathlib import Path

from fatum_tui.text import commands, dates
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.joining import joined_by, sentences, with_colon
from fatum_tui.text.messages import sentence
from fatum_tui.text.translation import _, ngettext

# Listing.


def adventure_heading(title: str, name: str, endings_found: int) -> str:
    """`name` is what the player can type to mean this adventure."""
    heading = _("{title}, known as {name}.", title=title, name=clean_path(name))
    found = ngettext("{count} ending found.", "{count} endings found.", endings_found)
    return sentences([heading, found]) if endings_found else heading


def unknown_title() -> str:
    return _("An adventure whose record is lost")


def slot_label(slot: str) -> str:
    return _("Slot {slot}", slot=slot)


def set_aside_label(number: int, slot: str | None) -> str:
    """`slot` is None for the default slot."""
    # Translators: a label, not a command: the run that is set aside under this number.
    return (
        _("Set aside {number}", number=number)
        if slot is None
        else _("Set aside {number}, from slot {slot}", number=number, slot=slot)
    )


def run_summary(label: str, progress: str, turns: int, saved: time.struct_time, today: bool) -> str:
    """`progress` says who and where, as in "Ada, The causeway"."""
    return with_colon(label, sentences([sentence(progress), length_and_time(turns, saved, today)]))


def length_and_time(turns: int, saved: time.struct_time, today: bool) -> str:
    clock = dates.clock(saved)
    if today:
        return ngettext(
            "{count} turn, saved today at {time}.", "{count} turns, saved today at {time}.", turns, time=clock
        )
    return ngettext(
        "{count} turn, saved {date} at {time}.",
        "{count} turns, saved {date} at {time}.",
        turns,
        date=dates.date(saved),
        time=clock,
    )


def unreadable_run(label: str, error: str) -> str:
    return with_colon(label, error)


def no_saved_runs() -> str:
    return _("There are no saved runs.")


def how_to_restore() -> str:
    return _('To bring back a run that is set aside, use "fatum saves restore".')


def saves_location(folder: Path) -> str:
    return _("Saves are kept in {folder}", folder=clean_path(folder))


# Choosing a run.


def no_run_in_slot(title: str, slot: str) -> str:
    return _("{title} has no run in slot {slot}.", title=title, slot=slot)


def no_run_with_number(title: str, number: int) -> str:
    return _("{title} has no run set aside as number {number}.", title=title, number=number)


def nothing_set_aside(title: str) -> str:
    return _("{title} has no run set aside.", title=title)


def choose_a_run(flags: Sequence[str]) -> str:
    # Translators: what stands between flags to choose from, as in "--slot main or --aside 1". Keep the order.
    return _("Choose {flags}.", flags=joined_by(_("{first} or {second}"), flags))


# Exporting, importing and restoring.


def may_not_replay() -> str:
    return _("The adventure has changed since this run began, so it may not replay.")


def output_exists(path: str) -> str:
    return _("{path} is there already. Name a new file with --output.", path=clean_path(path))


def wrote(path: str) -> str:
    return _("Wrote {path}", path=clean_path(path))


def imported(title: str, progress: str) -> str:
    return _("Imported a run of {title}: {progress}", title=title, progress=sentence(progress))


def restored(progress: str) -> str:
    return _("Brought back: {progress}", progress=sentence(progress))


def displaced_run_set_aside() -> str:
    return _("The run that was in that slot is set aside.")


def how_to_continue(command: str) -> str:
    return _("To go on with it: {command}", command=command)


# Deleting.


def deleting_one(title: str, summary: str) -> str:
    return sentences([sentence(title), summary])


def deleting_all(title: str, runs: int) -> str:
    what = ngettext("{count} run, and the record of endings.", "{count} runs, and the record of endings.", runs)
    return sentences([sentence(title), what])


def confirm_delete() -> str:
    return _("Delete this for good? Type yes or no: ")


def is_yes(answer: str) -> bool:
    """Say whether this answer to `confirm_delete` agrees."""
    return answer.lower() in commands.yes_words()


def no_answer() -> str:
    return _("there was no answer, so nothing is deleted. Add --yes to delete without being asked.")


def nothing_deleted() -> str:
    return _("Nothing is deleted.")


def deleted() -> str:
    return _("Deleted.")
