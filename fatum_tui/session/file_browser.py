"""Lists folders and reads typed paths, so that the player can find an adventure on the disk."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import normalize

from fatum_tui.model.errors import FatumError
from fatum_tui.storage.adventure_files import is_adventure
from fatum_tui.storage.catalogue import natural_order
from fatum_tui.text import file_browser as words
from fatum_tui.text.grammar import clean_path


class BrowserEntry(NamedTuple):
    """An adventure to open, or a folder to go into. `name` is safe to show."""

    path: Path
    name: str
    kind: Literal["adventure", "folder", "parent"]


def starting_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it has been deleted
        return Path.home()


def typed_path(typed: str, folder: Path | None = None) -> Path:
    """Read a path as people type or paste it: with `~`, in quotes, or with a backslash before each space."""
    text = typed.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif os.sep == "/":
        text = re.sub(r"\\(\W)", r"\1", text)
    return (folder or Path()) / os.path.expanduser(text)


def entry_at(path: Path) -> BrowserEntry:
    """Say what is at a path, or raise `FatumError` if it is neither an adventure nor a folder."""
    path = Path(os.path.abspath(path))
    if is_adventure(path):
        return BrowserEntry(path, clean_path(path.name), "adventure")
    if os.path.isdir(path):
        return BrowserEntry(path, clean_path(path.name), "folder")
    raise FatumError(words.not_an_adventure(path) if os.path.exists(path) else words.nothing_at(path))


def entries_in(folder: Path, hidden: bool = False) -> list[BrowserEntry]:
    """List a folder's adventures, then its other folders, and last the way up. Raises `FatumError`."""
    try:
        every = sorted(folder.iterdir(), key=lambda path: natural_order(normalize("NFKD", path.name).casefold()))
    except OSError as error:
        raise FatumError(words.cannot_list(folder, error)) from None
    paths = [path for path in every if hidden or not path.name.startswith(".")]
    entries = [entry_at(path) for path in paths if os.path.isdir(path) or is_adventure(path)]
    entries.sort(key=lambda entry: entry.kind != "adventure")
    if folder.parent != folder:
        entries.append(BrowserEntry(folder.parent, words.parent_folder(), "parent"))
    return entries
