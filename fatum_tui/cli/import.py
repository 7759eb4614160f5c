"""`fatum import`: write a story that was made for another tool as an adventure in Markdown."""

import argparse
import json
import os
from pathlib import Path

from fatum_tui.authoring.scaffold import write_adventure
from fatum_tui.cli.common import path_argument, say, screen_reader
from fatum_tui.importing.convert import NOT_CARRIED_OVER, ImportedStory, import_story
from fatum_tui.importing.languages import READERS, is_story
from fatum_tui.model.errors import UsageError
from fatum_tui.text.grammar import clean_path, counted, one_of, quoted

_BOOK = "adventure.md"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=f"the story's file: {', '.join(READERS)}")
    parser.add_argument("folder", metavar="DIR", help="the folder to write, which must not hold an adventure yet")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    source = os.path.expanduser(arguments.source)
    if not is_story(source):
        fix = f"Name a file that ends in {one_of(READERS)}."
        raise UsageError(f"{quoted(clean_path(source))} is not a story that can be imported. {fix}")
    if not arguments.folder.strip():
        raise UsageError("the folder's name is empty. Give one, as in: fatum import story.ink my-story")
    folder = Path(os.path.expanduser(arguments.folder))
    story = import_story(source)
    write_adventure(folder, {_BOOK: story.text, **story.pictures})
    if arguments.json:
        problems = [
            {"code": problem.code, "subject": problem.subject, **problem.source._asdict(), "message": problem.message}
            for problem in story.problems
        ]
        print(json.dumps({"complete": story.complete, "problems": problems, "adventure": clean_path(folder / _BOOK)}))
        return 0
    summary, details = _summary(story, folder), list(map(str, story.problems))
    # By ear the summary comes first, to say how much follows. On a screen the last line is seen first.
    say("\n".join([summary, *details] if screen_reader(arguments) else [*details, summary]))
    path = path_argument(clean_path(folder))
    say(f"To play it, type: fatum play {path}\nTo prove that no run gets stuck, type: fatum check {path}")
    return 0


def _summary(story: ImportedStory, folder: Path) -> str:
    wrote = f"Wrote {clean_path(folder / _BOOK)}, with {counted(len(story.adventure.scenes), 'scene')}."
    if story.complete:
        return f"{wrote} The import is complete."
    missing = sum(problem.code == NOT_CARRIED_OVER for problem in story.problems)
    return f'{wrote} The import is not complete: search it for "Not carried over" ({counted(missing, "place")}).'
