"""Helpers that the subcommands share."""

import argparse
import os
import shutil
import sys
import textwrap

from fatum_tui.importing.load import load_any
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError
from fatum_tui.model.sanitize import clean
from fatum_tui.probability.dice_source import checked_seed
from fatum_tui.shell import shell_word
from fatum_tui.storage.catalogue import find_adventure
from fatum_tui.storage.settings import wants_screen_reader


def open_adventure(name: str) -> Adventure:
    """Load an adventure by its path, id or title."""
    return load_any(name if os.path.exists(name) else find_adventure(name))


def screen_reader(arguments: argparse.Namespace) -> bool:
    """Say whether to print sentences rather than tables and bars. An author's command never asks."""
    return bool(wants_screen_reader(arguments.screen_reader))


def say(text: str = "") -> None:
    """Print, wrapped at words in a terminal and not at all in a pipe."""
    lines = clean(text).split("\n")
    if sys.stdout.isatty():
        width = max(20, shutil.get_terminal_size().columns - 1)
        lines = [_wrapped(line, width) for line in lines]
    print("\n".join(lines))


def _wrapped(line: str, width: int) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    return textwrap.fill(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def seed(word: str) -> int:
    """Parse a seed, as an argparse type."""
    try:
        return checked_seed(int(word) if word.isascii() and word.isdigit() and len(word) < 20 else None)
    except PlayError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None


def path_argument(path: str) -> str:
    """Quote a path so that it can be pasted into this system's shell."""
    return shell_word(f"./{path}" if path.startswith("-") else path)
