"""`fatum new`: write a small playable adventure to start from."""

import argparse
import os
from pathlib import Path

from fatum_tui.authoring.scaffold import RULES, SCHEMA, start_adventure
from fatum_tui.cli.common import path_argument, say
from fatum_tui.model.errors import UsageError
from fatum_tui.text.grammar import clean_path

_PURPOSES = {
    "adventure.yaml": "holds the story",
    "adventure.md": "holds the story",
    "rules.yaml": "holds the rules, which are yours to change",
    SCHEMA: "lets an editor complete keys",
}
_NEXT = {
    "playtest": "plays it, and shows each change as you save",
    "check": "finds mistakes and dead ends",
    "test": "runs the walkthroughs",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder to write, whose name becomes the id and the title")
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULES,
        metavar="RULES",
        help="start with a set of rules to edit: fate, d20 or 2d6 (default: the smallest useful adventure)",
    )
    parser.add_argument("--markdown", action="store_true", help="write the story in Markdown, with its rules in YAML")


def run(arguments: argparse.Namespace) -> int:
    if not arguments.folder.strip():
        raise UsageError("the folder's name is empty. Give one, as in: fatum new my-story")
    folder = Path(os.path.expanduser(arguments.folder))
    files = start_adventure(folder, arguments.rules, arguments.markdown)
    path = clean_path(folder)
    say(f"Wrote a new adventure in {path}:")
    for name in files:
        say(f"  {name} {_PURPOSES.get(name, 'is a run through it, as a test')}.")
    say(f"\nOpen {files[0]} in your editor. Then:")
    for command, purpose in _NEXT.items():
        say(f"  fatum {command} {path_argument(path)}\n    {purpose}.")
    return 0
