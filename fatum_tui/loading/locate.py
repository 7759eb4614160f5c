"""Find where a book's files are kept, and which is its main file. The library uses this too, so nothing here parses."""

import os
import re
from contextlib import suppress
from itertools import islice

from fatum_tui.atomic_write import StrPath
from fatum_tui.loading.book_files import DISK, BookFiles, zip_of
from fatum_tui.loading.markdown.front_matter import OPENING
from fatum_tui.loading.yaml.decode import decode

MAIN_NAMES = ("adventure.yaml", "adventure.yml", "adventure.md")
MARKDOWN_SUFFIXES = (".md", ".markdown")
_PEEKED_BYTES = 4096
_MOST_PEEKED_FILES = 200
_HEADER_KEY = re.compile(r"""^["']?(?:format|start)["']? *:""", re.MULTILINE)


def is_markdown(name: str) -> bool:
    return name.lower().endswith(MARKDOWN_SUFFIXES)


def is_source(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) or is_markdown(name)


def files_at(path: StrPath) -> BookFiles:
    """Give the files among which a path lies: a zip's, or the disk's."""
    archive = zip_of(path)
    if archive is None:
        return DISK
    # Imported late, so that a book in a folder does not wait for it.
    from fatum_tui.loading.zip_files import ZipFiles

    return ZipFiles(archive)


def main_file(path: str) -> str | None:
    """Give the main file of a folder or a zip, or None if it has not just one.

    Any other path is given back, and so is a zip that cannot be opened.
    """
    files = files_at(path)
    if files.kind(path) != "folder":
        return path
    if files is DISK:
        return _named_main_file(files, path)
    found = main_files_in_zip(path)
    return found[0] if len(found) == 1 else None


def _named_main_file(files: BookFiles, folder: str) -> str | None:
    return next(filter(files.kind, (os.path.join(folder, name) for name in MAIN_NAMES)), None)


def main_files_in_zip(top: str) -> list[str]:
    """List the main files nearest to the top of a zip: those with the usual name, or else those that start as one."""
    files = files_at(top)
    level, sources = [top], []
    while level:
        if named := [main for folder in level if (main := _named_main_file(files, folder))]:
            return named
        inner = [
            (os.path.join(folder, name), is_folder)
            for folder in level
            for name, is_folder in sorted(files.listing(folder).items())
            if not name.startswith(".") and not name.lower().startswith("readme.")
        ]
        sources += [path for path, is_folder in inner if not is_folder and is_source(path)]
        level = [path for path, is_folder in inner if is_folder]
    likely = list(filter(_starts_as_main_file, islice(sources, _MOST_PEEKED_FILES)))
    if not likely:
        return sources if len(sources) == 1 else []
    return [path for path in likely if path.count(os.sep) == likely[0].count(os.sep)]


def _starts_as_main_file(path: str) -> bool:
    return has_front_matter(path) if is_markdown(path) else _HEADER_KEY.search(first_lines(path)) is not None


def has_front_matter(path: str) -> bool:
    """Say whether a file starts as an adventure's main file does, and a README or a transcript does not."""
    return OPENING.match(first_lines(path).replace("\r", "\n")) is not None


def first_lines(path: str) -> str:
    """Give the start of a file's text, or nothing if it cannot be read."""
    head = b""
    with suppress(OSError, ValueError):
        head = files_at(path).read(path, _PEEKED_BYTES)
    if len(head) == _PEEKED_BYTES:
        # The cut may fall inside a character. Move it back to a line's end, and in UTF-16 or UTF-32 to a whole unit.
        unit = 4 if b"\0" in head else 1
        head = head[: (head.rfind(b"\n") + 1) // unit * unit]
    decoded = decode(head)
    return decoded.text if decoded else ""


def home_of(main: StrPath) -> str:
    """Give the path that stands for a book: its zip if it is the only one there, and otherwise its main file."""
    archive = zip_of(main)
    only = None if archive is None else main_file(archive)
    return archive if archive and only and os.path.normpath(only) == os.path.normpath(main) else os.fspath(main)
