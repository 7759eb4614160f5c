"""`fatum export`: check an adventure, and write it as one file to hand to anyone."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.atomic_write import write_whole
from fatum_tui.authoring.pack import contents_of, pack, verify
from fatum_tui.authoring.walkthrough_files import WalkthroughFolder
from fatum_tui.cli.check import prove_with_progress
from fatum_tui.cli.common import open_adventure, say, screen_reader
from fatum_tui.importing.languages import is_story
from fatum_tui.loading.book_files import on_disk
from fatum_tui.loading.picture_files import picture_problems
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, FatumError, UsageError
from fatum_tui.shell import shell_word
from fatum_tui.text.grammar import clean_path, counted, quoted
from fatum_tui.text.saves import cannot_write
from fatum_tui.text.terms import clipped_list


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument("output", metavar="OUT", help=f"the file to write or replace: {_examples('book')}")
    parser.add_argument("--quick", action="store_true", help="only read the files, and prove nothing")
    parser.add_argument(
        "--runtime", metavar="DIR", help="copy the Pyodide in this folder beside a web page, so that it plays offline"
    )


def run(arguments: argparse.Namespace) -> int:
    output = os.path.expanduser(arguments.output)
    stem, suffix = os.path.splitext(output.rstrip("/" + os.sep))
    if suffix.lower() not in _WRITERS:
        raise UsageError(f"the ending of {quoted(clean_path(output))} says what to write. Name {_examples(stem)}.")
    if is_story(arguments.adventure):
        command = f"fatum import {shell_word(arguments.adventure)} DIR"
        raise UsageError(f"a story must be imported before it is exported. Type: {command}")
    if arguments.runtime is not None and suffix.lower() != ".html":
        raise UsageError(f"--runtime is for a web page. Leave it out, or name {clean_path(stem)}.html.")
    adventure = open_adventure(arguments.adventure)
    if os.path.exists(output) and os.path.samefile(output, on_disk(adventure.path)):
        raise UsageError(f"{quoted(clean_path(output))} is the adventure itself. Name another file to write.")
    _check(adventure, arguments)
    try:
        say(_WRITERS[suffix.lower()](adventure, output, arguments))
    except OSError as error:
        raise FatumError(cannot_write(output, error)) from None
    return 0


def _examples(stem: str) -> str:
    return " or ".join(f"{clean_path(stem)}{suffix}" for suffix in _WRITERS)


def _check(adventure: Adventure, arguments: argparse.Namespace) -> None:
    """Refuse an adventure in which `fatum check` would find an error, and say how it stands otherwise."""
    if faults := picture_problems(adventure):
        raise AdventureError(faults)
    proof = None if arguments.quick else prove_with_progress(adventure, None, screen_reader(arguments))
    problems = [*adventure.warnings, *(finding.problem for finding in (proof.findings if proof else ()))]
    if errors := [problem for problem in problems if problem.severity == "error"]:
        say("\n".join(map(str, errors)))
        raise FatumError("a run can get stuck, so nothing was written. Fix that, or add --quick to export it as it is.")
    verdict = "Sound" if proof and proof.verdict == "sound" else "Unproven"
    failures = _failing_walkthroughs(adventure, arguments.adventure)
    if problems:
        command = f"fatum check {shell_word(arguments.adventure)}"
        say(f"{verdict}, with {counted(len(problems), 'warning')}. For more, type: {command}")
    elif proof:
        say(f"{verdict}." if failures else f"{verdict}, with no warnings.")
    if failures:
        say(failures)


def _failing_walkthroughs(adventure: Adventure, named: str) -> str:
    """Word a warning of the walkthroughs that `fatum test` would fail. Empty if there are none."""
    files = WalkthroughFolder(adventure).files()
    if failing := [file for file in files if not _passes(adventure, file)]:
        names = clipped_list(clean_path(file.name) for file in failing)
        share = f"{len(failing)} of {counted(len(files), 'walkthrough')} {'fails' if len(failing) == 1 else 'fail'}"
        return f"Warning: {share}: {names}. To see why, type: fatum test {shell_word(named)}"
    return ""


def _passes(adventure: Adventure, file: Path) -> bool:
    try:
        for _ in replay(adventure, read_walkthrough(file)):
            pass
    except AdventureError:
        return False
    return True


def _write_zip(adventure: Adventure, output: str, _arguments: argparse.Namespace) -> str:
    contents = contents_of(adventure)
    data = pack(contents)
    verify(data, adventure)
    write_whole(output, data)
    kinds = zip(contents[:3], ("source file", "picture", "walkthrough"), strict=True)
    held = [*(counted(len(files), noun) for files, noun in kinds if files), *sorted(contents.notices)]
    return (
        f"Wrote {clean_path(output)}, {_size(data)}: {', '.join(held)}.\n"
        f"To play it, type: fatum play {shell_word(output)}"
    )


def _write_page(adventure: Adventure, output: str, arguments: argparse.Namespace) -> str:
    from fatum_tui.web.export import pyodide_release
    from fatum_tui.web.export.page import web_page_of

    folder = arguments.runtime
    runtime = None if folder is None else pyodide_release.offline_copy(os.path.expanduser(folder))
    page = web_page_of(adventure, offline=runtime is not None)
    if runtime is None:
        needs = "It downloads Pyodide, about 6 MB, from cdn.jsdelivr.net. For a page that plays offline, add --runtime."
    else:
        copy = os.path.join(os.path.dirname(output), pyodide_release.COPY_NAME)
        write_whole(copy, runtime)
        needs = f"Wrote {clean_path(copy)}, {_size(runtime)}. Keep the two together, and they play offline."
    write_whole(output, page)
    return (
        f"Wrote {clean_path(output)}, {_size(page)}. To play it, open it in a browser.\n{needs}\n"
        "The page contains the whole book, secrets included."
    )


def _size(data: bytes) -> str:
    return f"{max(round(len(data) / 1000), 1):,} kB"


# By the output's ending. A writer gives what to tell the author, and may raise `OSError`.
_WRITERS: dict[str, Callable[[Adventure, str, argparse.Namespace], str]] = {".zip": _write_zip, ".html": _write_page}
