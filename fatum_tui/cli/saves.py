"""`fatum saves`. It prints sentences whatever the mode, so it reads the same by eye and by ear."""

import shlex
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fatum_tui.analysis.walkthroughs.write import as_object, as_yaml
from fatum_tui.atomic_write import write_whole
from fatum_tui.cli.common import say
from fatum_tui.model.errors import UsageError
from fatum_tui.session.library_entries import progress_of
from fatum_tui.session.transcript import is_replayable, transcript
from fatum_tui.storage import adventure_files, catalogue, locations, manage, save_folder
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.manage import SavedRun
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.slots import DEFAULT_SLOT, SUFFIX, SaveError, slot_name
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path, counted
from fatum_tui.text.messages import sentence

_FORMS_BY_SUFFIX = {".txt": "transcript", ".md": "transcript", ".yaml": "walkthrough", ".yml": "walkthrough"}


def add_arguments(parser: ArgumentParser) -> None:
    common = ArgumentParser(add_help=False, parents=[parser])
    parser.set_defaults(job=_list, adventure=None)
    jobs = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)

    def job(name: str, work: object, words: str, adventure: bool = True) -> ArgumentParser:
        described = f"{words[0].upper()}{words[1:]}."
        made = jobs.add_parser(
            name, parents=[common], help=words, description=described, add_help=False, allow_abbrev=False
        )
        made.set_defaults(job=work)
        if adventure:
            made.add_argument("adventure", metavar="ADVENTURE", help="its path, id or title")
        return made

    listing = job("list", _list, "list the runs; this is the default", adventure=False)
    listing.add_argument("adventure", metavar="ADVENTURE", nargs="?", help="list only this adventure's")

    export = job("export", _export, "write a run as a save file, a transcript or a walkthrough")
    export.add_argument(
        "--as",
        dest="form",
        choices=("save", "transcript", "walkthrough"),
        metavar="FORM",
        help="save, transcript or walkthrough (default: what the file's name suggests, or save)",
    )
    export.add_argument("-o", "--output", metavar="FILE", help="a new file to write; without it, text is printed")

    importing = job("import", _import, "go on with a run from a save file", adventure=False)
    importing.add_argument("file", metavar="FILE", help="the save file")
    importing.add_argument("--adventure", metavar="ADVENTURE", help="its adventure, if that is not in the library")
    importing.add_argument("--slot", default=DEFAULT_SLOT, metavar="NAME", help="the slot to put it in")

    restore = job("restore", _restore, "bring back a run that was set aside")
    restore.add_argument("--aside", type=int, metavar="N", help="its number in the list (default: the latest)")
    restore.add_argument("--slot", metavar="NAME", help="the slot to put it in (default: the one that it left)")

    delete = job("delete", _delete, "delete a run for good")
    for which_run in (export, delete):
        choice = which_run.add_mutually_exclusive_group()
        choice.add_argument("--slot", metavar="NAME", help="the run in this slot")
        choice.add_argument("--aside", type=int, metavar="N", help="the run set aside under this number")
        if which_run is delete:
            choice.add_argument("--all", action="store_true", help="every run, and the record of endings")
    delete.add_argument("--yes", action="store_true", help="do not ask first")


def run(arguments: Namespace) -> int:
    arguments.job(arguments)
    return 0


def _list(arguments: Namespace) -> None:
    every = save_folder.all_folders()
    chosen = every if arguments.adventure is None else [manage.folder_named(arguments.adventure)]
    listed = [(shelf, runs) for shelf in chosen if (runs := manage.runs_in(shelf)) or _found(shelf)]
    for shelf, runs in listed:
        found = f" {counted(_found(shelf), 'ending')} found." if _found(shelf) else ""
        say(f"{_title(shelf)}, known as {clean_path(manage.name_of(shelf, every))}.{found}")
        for each in runs:
            say(f"  {_described(each)}")
    if not listed:
        say("There are no saved runs.")
    if any(each.aside for _, runs in listed for each in runs):
        say('To bring back a run that is set aside, use "fatum saves restore".')
    say(f"Saves are kept in {clean_path(locations.saves_folder())}")


def _found(shelf: SaveFolder) -> int:
    return len(shelf.record.found) if shelf.record else 0


def _title(shelf: SaveFolder) -> str:
    return shelf.record.title if shelf.record else "An adventure whose record is lost"


def _described(kept: SavedRun) -> str:
    source = "" if kept.slot == DEFAULT_SLOT else f", from slot {kept.slot}"
    heading = f"Slot {kept.slot}" if kept.aside is None else f"Set aside {kept.aside}{source}"
    try:
        save = kept.read()
    except SaveError as fault:
        return f"{heading}: {fault}"
    turns = counted(max(save.run.turns - 1, 0), "turn")
    return f"{heading}: {sentence(progress_of(save))} {turns}, saved {_when(save)}."


def _when(save: Save) -> str:
    moment = time.localtime(save.time // 1000)
    day = "today" if moment[:3] == time.localtime()[:3] else f"{moment.tm_mday} {time.strftime('%B %Y', moment)}"
    return f"{day} at {time.strftime('%H:%M', moment)}"


def _chosen(shelf: SaveFolder, slot: str | None, aside: int | None) -> SavedRun:
    runs = manage.runs_in(shelf)
    in_slots = [each for each in runs if each.aside is None]
    if aside is not None:
        wanted, found = f"set aside as number {aside}", [each for each in runs if each.aside == aside]
    else:
        name = slot_name(DEFAULT_SLOT if slot is None else slot)
        wanted, found = f"in slot {name}", [each for each in in_slots if each.slot == name]
        if slot is None and len(in_slots) == 1:
            found = in_slots
    if not found:
        flags = [f"--slot {shlex.quote(each.slot)}" if each.aside is None else f"--aside {each.aside}" for each in runs]
        mend = f" Choose {' or '.join(flags)}." if flags else ""
        raise SaveError(f"{_title(shelf)} has no run {wanted}.{mend}")
    return found[0]


def _export(arguments: Namespace) -> None:
    shelf = manage.folder_named(arguments.adventure)
    kept = _chosen(shelf, arguments.slot, arguments.aside)
    save, output = kept.read(), arguments.output
    form = arguments.form or _FORMS_BY_SUFFIX.get(Path(output or "").suffix.lower(), "save")
    if form == "save":
        slot = "" if kept.slot == DEFAULT_SLOT else f"-{kept.slot}"
        _write(output or f"{save_folder.slug(save.adventure)}{slot}{SUFFIX}", save.encode())
        return
    adventure = manage.adventure_of(shelf, arguments.adventure)
    with manage.journal_errors():
        if form == "transcript":
            text = transcript(save, adventure)
        else:
            text = as_yaml(as_object(save.run.seed, save.run.moves(), with_dice=True))
            if adventure is not None and not is_replayable(save, adventure):
                print("The adventure has changed since this run began, so it may not replay.", file=sys.stderr)
    if output is not None:
        _write(output, text.encode())
    elif form == "transcript":
        say(text.rstrip())
    else:
        sys.stdout.write(text)


def _write(name: str, data: bytes) -> None:
    path = Path(name)
    try:
        if path.exists():
            raise UsageError(f"{clean_path(name)} is there already. Name a new file with --output.")
        write_whole(path, data)
    except OSError as fault:
        raise SaveError(f"{clean_path(name)} cannot be written, because {error_reason(fault)}.") from None
    say(f"Wrote {clean_path(name)}")


def _import(arguments: Namespace) -> None:
    slot = slot_name(arguments.slot)
    save = manage.read_verified(Path(arguments.file))
    if arguments.adventure is None:
        adventure = manage.adventure_for(save)
    else:
        adventure = adventure_files.load_adventure(catalogue.find_adventure(arguments.adventure))
    displaced = manage.import_run(save, adventure, slot)
    say(f"Imported a run of {adventure.title}: {sentence(progress_of(save))}")
    _say_how_to_go_on(save_folder.folder_for(adventure), slot, displaced)


def _restore(arguments: Namespace) -> None:
    shelf = manage.folder_named(arguments.adventure)
    slot = None if arguments.slot is None else slot_name(arguments.slot)
    set_aside = [each for each in manage.runs_in(shelf) if each.aside is not None]
    if not set_aside:
        raise SaveError(f"{_title(shelf)} has no run set aside.")
    latest = ([each for each in set_aside if each.slot == slot] or set_aside)[-1]
    kept = latest if arguments.aside is None else _chosen(shelf, None, arguments.aside)
    save = kept.read()
    displaced = manage.restore(kept, slot or kept.slot)
    say(f"Brought back: {sentence(progress_of(save))}")
    _say_how_to_go_on(shelf, slot or kept.slot, displaced)


def _say_how_to_go_on(shelf: SaveFolder, slot: str, displaced: bool) -> None:
    if displaced:
        say("The run that was in that slot is set aside.")
    name = clean_path(manage.name_of(shelf, save_folder.all_folders()))
    say(f"To go on with it: {shlex.join(['fatum', 'play', name, *(['--slot', slot] if slot != DEFAULT_SLOT else [])])}")


def _delete(arguments: Namespace) -> None:
    shelf = manage.folder_named(arguments.adventure)
    kept = None if arguments.all else _chosen(shelf, arguments.slot, arguments.aside)
    if not arguments.yes:
        everything = f"{counted(len(manage.runs_in(shelf)), 'run')}, and the record of endings."
        say(f"{sentence(_title(shelf))} {_described(kept) if kept else everything}")
        print("Delete this for good? Type yes or no: ", end="", flush=True)
        answer = sys.stdin.buffer.readline() if sys.stdin else b""
        if not (answer and sys.stdin.isatty()):
            print()
        if not answer:
            raise UsageError("there was no answer, so nothing is deleted. Add --yes to delete without being asked.")
        if answer.strip().lower() not in (b"y", b"yes"):
            say("Nothing is deleted.")
            return
    if kept is None:
        manage.delete_all(shelf)
    else:
        manage.delete(kept)
    say("Deleted.")
