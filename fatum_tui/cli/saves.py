"""`fatum saves`: list, export, import, restore and delete runs. It prints the same sentences in every mode."""

import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fatum_tui.analysis.walkthroughs.write import as_object, as_yaml
from fatum_tui.atomic_write import write_whole
from fatum_tui.cli.common import say
from fatum_tui.model.errors import UsageError
from fatum_tui.session.library_entries import progress_of
from fatum_tui.session.saved_runs import delete_run, run_label
from fatum_tui.session.transcript import is_replayable, transcript
from fatum_tui.shell import shell_word
from fatum_tui.storage import adventure_files, catalogue, locations, manage, save_folder
from fatum_tui.storage.manage import SavedRun
from fatum_tui.storage.save_folder import SaveFolder
from fatum_tui.storage.settings import SettingsFile, use_player_language
from fatum_tui.storage.slots import DEFAULT_SLOT, SUFFIX, SaveError, slot_name
from fatum_tui.text import saves_command as messages
from fatum_tui.text.encoding import print_utf8
from fatum_tui.text.grammar import clean_path
from fatum_tui.text.joining import sentences
from fatum_tui.text.saves import cannot_write

_FORMS_BY_SUFFIX = {".txt": "transcript", ".md": "transcript", ".yaml": "walkthrough", ".yml": "walkthrough"}


def add_arguments(parser: ArgumentParser) -> None:
    common = ArgumentParser(add_help=False, parents=[parser])
    parser.set_defaults(handler=_list, adventure=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog)

    def add_command(name: str, handler: object, summary: str, adventure: bool = True) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(
            name, parents=[common], help=summary, description=description, add_help=False, allow_abbrev=False
        )
        command.set_defaults(handler=handler)
        if adventure:
            command.add_argument("adventure", metavar="ADVENTURE", help="its path, id or title")
        return command

    listing = add_command("list", _list, "list the runs; this is the default", adventure=False)
    listing.add_argument("adventure", metavar="ADVENTURE", nargs="?", help="list only this adventure's")

    export = add_command("export", _export, "write a run as a save file, a transcript or a walkthrough")
    export.add_argument(
        "--as",
        dest="form",
        choices=("save", "transcript", "walkthrough"),
        metavar="FORM",
        help="save, transcript or walkthrough (default: what the file's name suggests, or save)",
    )
    export.add_argument("-o", "--output", metavar="FILE", help="a new file to write; without it, text is printed")

    importing = add_command("import", _import, "go on with a run from a save file", adventure=False)
    importing.add_argument("file", metavar="FILE", help="the save file")
    importing.add_argument("--adventure", metavar="ADVENTURE", help="its adventure, if that is not in the library")
    importing.add_argument("--slot", default=DEFAULT_SLOT, metavar="NAME", help="the slot to put it in")

    restore = add_command("restore", _restore, "bring back a run that was set aside")
    restore.add_argument("--aside", type=int, metavar="N", help="its number in the list (default: the latest)")
    restore.add_argument("--slot", metavar="NAME", help="the slot to put it in (default: the one that it left)")

    delete = add_command("delete", _delete, "delete a run for good")
    for which_run in (export, delete):
        choice = which_run.add_mutually_exclusive_group()
        choice.add_argument("--slot", metavar="NAME", help="the run in this slot")
        choice.add_argument("--aside", type=int, metavar="N", help="the run set aside under this number")
        if which_run is delete:
            choice.add_argument("--all", action="store_true", help="every run, and the record of endings")
    delete.add_argument("--yes", action="store_true", help="do not ask first")


def run(arguments: Namespace) -> int:
    use_player_language()
    arguments.handler(arguments)
    return 0


def _list(arguments: Namespace) -> None:
    folders = save_folder.all_folders()
    chosen = folders if arguments.adventure is None else [manage.folder_named(arguments.adventure)]
    listed = [(folder, runs) for folder in chosen if (runs := manage.runs_in(folder)) or _endings_found(folder)]
    for folder, runs in listed:
        say(messages.adventure_heading(_title(folder), manage.name_of(folder, folders), _endings_found(folder)))
        for saved_run in runs:
            say(f"  {_summary(saved_run)}")
    if not listed:
        say(messages.no_saved_runs())
    if any(saved_run.aside for _, runs in listed for saved_run in runs):
        say(messages.how_to_restore())
    say(messages.saves_location(locations.saves_folder()))


def _endings_found(folder: SaveFolder) -> int:
    return len(folder.record.found) if folder.record else 0


def _title(folder: SaveFolder) -> str:
    return folder.record.title if folder.record else messages.unknown_title()


def _summary(saved_run: SavedRun) -> str:
    label = run_label(saved_run)
    try:
        save = saved_run.read()
    except SaveError as error:
        return messages.unreadable_run(label, str(error))
    # The run's opening is in the journal, but is no turn of the player's.
    turns = max(save.run.turns - 1, 0)
    saved = time.localtime(save.time // 1000)
    return messages.run_summary(label, progress_of(save), turns, saved, today=saved[:3] == time.localtime()[:3])


def _choose_run(folder: SaveFolder, slot: str | None, aside: int | None) -> SavedRun:
    """Find the run that `--slot` or `--aside` names. With neither, take the only slot, or else the default one."""
    runs = manage.runs_in(folder)
    in_slots = [each for each in runs if each.aside is None]
    if aside is not None:
        found = [each for each in runs if each.aside == aside]
        missing = messages.no_run_with_number(_title(folder), aside)
    elif slot is None and len(in_slots) == 1:
        return in_slots[0]
    else:
        name = slot_name(DEFAULT_SLOT if slot is None else slot)
        found = [each for each in in_slots if each.slot == name]
        missing = messages.no_run_in_slot(_title(folder), name)
    if found:
        return found[0]
    flags = [f"--slot {shell_word(each.slot)}" if each.aside is None else f"--aside {each.aside}" for each in runs]
    raise SaveError(sentences([missing, messages.choose_a_run(flags)]) if flags else missing)


def _export(arguments: Namespace) -> None:
    folder = manage.folder_named(arguments.adventure)
    saved_run = _choose_run(folder, arguments.slot, arguments.aside)
    save, output = saved_run.read(), arguments.output
    form = arguments.form or _FORMS_BY_SUFFIX.get(Path(output or "").suffix.lower(), "save")
    if form == "save":
        slot = "" if saved_run.slot == DEFAULT_SLOT else f"-{saved_run.slot}"
        _write(output or f"{save_folder.slug(save.adventure)}{slot}{SUFFIX}", save.encode())
        return
    adventure = manage.adventure_of(folder, arguments.adventure)
    with manage.journal_errors():
        if form == "transcript":
            text = transcript(save, adventure, SettingsFile().current.language)
        else:
            text = as_yaml(as_object(save.run.seed, save.run.moves(), with_dice=True))
            if adventure is not None and not is_replayable(save, adventure):
                print(messages.may_not_replay(), file=sys.stderr)
    if output is not None:
        _write(output, text.encode())
    elif form == "transcript":
        say(text.rstrip())
    else:
        print_utf8(text, end="")


def _write(name: str, data: bytes) -> None:
    path = Path(name)
    try:
        if path.exists():
            raise UsageError(messages.output_exists(name))
        write_whole(path, data)
    except OSError as error:
        raise SaveError(cannot_write(name, error)) from None
    say(messages.wrote(name))


def _import(arguments: Namespace) -> None:
    slot = slot_name(arguments.slot)
    save = manage.read_verified(Path(arguments.file))
    if arguments.adventure is None:
        adventure = manage.adventure_for(save)
    else:
        adventure = adventure_files.load_adventure(catalogue.find_adventure(arguments.adventure))
    displaced = manage.import_run(save, adventure, slot)
    say(messages.imported(adventure.title, progress_of(save)))
    _say_how_to_continue(save_folder.folder_for(adventure), slot, displaced)


def _restore(arguments: Namespace) -> None:
    folder = manage.folder_named(arguments.adventure)
    slot = None if arguments.slot is None else slot_name(arguments.slot)
    set_aside = [saved_run for saved_run in manage.runs_in(folder) if saved_run.aside is not None]
    if not set_aside:
        raise SaveError(messages.nothing_set_aside(_title(folder)))
    latest = ([saved_run for saved_run in set_aside if saved_run.slot == slot] or set_aside)[-1]
    saved_run = latest if arguments.aside is None else _choose_run(folder, None, arguments.aside)
    save = saved_run.read()
    displaced = manage.restore(saved_run, slot or saved_run.slot)
    say(messages.restored(progress_of(save)))
    _say_how_to_continue(folder, slot or saved_run.slot, displaced)


def _say_how_to_continue(folder: SaveFolder, slot: str, displaced: bool) -> None:
    if displaced:
        say(messages.displaced_run_set_aside())
    name = clean_path(manage.name_of(folder, save_folder.all_folders()))
    command = ["fatum", "play", name]
    if slot != DEFAULT_SLOT:
        command += ["--slot", slot]
    say(messages.how_to_continue(" ".join(map(shell_word, command))))


def _delete(arguments: Namespace) -> None:
    folder = manage.folder_named(arguments.adventure)
    saved_run = None if arguments.all else _choose_run(folder, arguments.slot, arguments.aside)
    if not arguments.yes and not _confirm_delete(folder, saved_run):
        say(messages.nothing_deleted())
        return
    if saved_run is None:
        manage.delete_all(folder)
    else:
        delete_run(saved_run, manage.adventure_of(folder, arguments.adventure))
    say(messages.deleted())


def _confirm_delete(folder: SaveFolder, saved_run: SavedRun | None) -> bool:
    """Ask whether to delete the run or, for None, everything in the folder."""
    if saved_run is None:
        say(messages.deleting_all(_title(folder), len(manage.runs_in(folder))))
    else:
        say(messages.deleting_one(_title(folder), _summary(saved_run)))
    print(messages.confirm_delete(), end="", flush=True)
    answer = sys.stdin.buffer.readline() if sys.stdin else b""
    if not (answer and sys.stdin.isatty()):
        print()
    if not answer:
        raise UsageError(messages.no_answer())
    return messages.is_yes(answer.strip().decode(errors="replace"))
