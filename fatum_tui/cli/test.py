"""`fatum test`: run walkthroughs, and say what they leave out."""

import argparse
import os
from pathlib import Path

from fatum_tui.analysis.walkthroughs.counterexamples import counterexample_status
from fatum_tui.analysis.walkthroughs.coverage import Coverage
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.authoring.paths import relative_path
from fatum_tui.authoring.walkthrough_files import WalkthroughFolder, walkthroughs_in
from fatum_tui.cli.common import open_adventure, say
from fatum_tui.loading.book_files import on_disk
from fatum_tui.loading.locate import files_at
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, FatumError, Problem
from fatum_tui.text.grammar import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    parser.add_argument(
        "walkthroughs",
        metavar="WALKTHROUGH",
        nargs="*",
        type=Path,
        help="a file, a folder, or a name in the adventure's walkthroughs folder (default: all that it holds)",
    )


def run(arguments: argparse.Namespace) -> int:
    adventure = open_adventure(arguments.adventure)
    folder = WalkthroughFolder(adventure)
    named = [
        path if os.path.lexists(on_disk(path)) else relative_path(folder.find(str(path)))
        for path in arguments.walkthroughs
    ]
    named = named or [Path(adventure.source.file).parent / "walkthroughs"]
    files = [file for path in named for file in _files(path, is_default=not arguments.walkthroughs)]
    coverage = Coverage(adventure)
    failed = sum(not _passes(adventure, file, coverage) for file in files)
    say(f"{len(files) - failed} of {counted(len(files), 'walkthrough')} passed.")
    if not coverage.is_empty:
        _report(adventure, coverage)
    return 1 if failed else 0


def _files(path: Path, is_default: bool) -> list[Path]:
    if not is_default and files_at(path).kind(path) != "folder":
        return [path]
    if files := walkthroughs_in(path):
        return files
    raise FatumError(f'there are no walkthroughs in "{path}". Put .yaml files there, or name one after the adventure.')


def _passes(adventure: Adventure, file: Path, coverage: Coverage) -> bool:
    before = None
    problems: tuple[Problem, ...] = ()
    try:
        walkthrough = read_walkthrough(file)
        for after in replay(adventure, walkthrough):
            coverage.add(before, after)
            before = after
    except AdventureError as error:
        problems = error.problems
    for problem in problems:
        say(str(problem))
    if before is not None and (finding := counterexample_status(walkthrough, before, problems)):
        say(f"{file} is a finding of check, made to show a flaw. {finding.message}")
    return not problems


def _report(adventure: Adventure, coverage: Coverage) -> None:
    scenes, endings, actions = coverage.scenes_missed(), coverage.endings_missed(), coverage.actions_missed()
    counts = (
        ("scenes", len(scenes), len(adventure.scenes)),
        ("actions", sum(map(len, actions.values())), sum(map(len, coverage.actions().values()))),
        ("endings", len(endings), len(adventure.endings)),
    )
    say(f"Covered: {', '.join(f'{total - missed} of {total} {things}' for things, missed, total in counts)}.")
    if scenes:
        say(f"Scenes not covered: {', '.join(scenes)}.")
    if endings:
        say(f"Endings not covered: {', '.join(endings)}.")
    missed_scenes = set(scenes)
    for scene, ids in actions.items():
        if scene not in missed_scenes:
            heading = f"Actions not covered in {scene}" if scene else "Uses not covered"
            say(f"{heading}: {'; '.join(ids)}.")
