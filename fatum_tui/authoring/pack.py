"""Pack an adventure into a zip, whose bytes depend only on its files' names and contents."""

import io
import os
import re
import stat
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from fatum_tui.authoring.walkthrough_files import WalkthroughFolder
from fatum_tui.loading import load
from fatum_tui.loading.locate import MAIN_NAMES, files_at, is_markdown
from fatum_tui.loading.picture_files import picture_path, picture_problems
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, FatumError
from fatum_tui.text.files import error_reason
from fatum_tui.text.grammar import clean_path

_NOTICE = re.compile(r"(readme|licen[cs]e|copying|credits)(\.(md|txt))?", re.IGNORECASE)
_UNIX = 3


class Contents(NamedTuple):
    """The files to pack, each as its name in the zip and its path."""

    sources: dict[str, str]
    pictures: dict[str, str]
    walkthroughs: dict[str, str]
    notices: dict[str, str]


def contents_of(adventure: Adventure) -> Contents:
    """List what belongs to an adventure. Anything else in its folder is the author's own, and stays out."""
    folder, main = os.path.split(adventure.path)

    def named(paths: list[str]) -> dict[str, str]:
        return {normalize("NFC", os.path.relpath(path, folder).replace(os.sep, "/")): path for path in paths}

    has_own_folder = main in MAIN_NAMES
    main_name = main if has_own_folder else "adventure.md" if is_markdown(main) else "adventure.yaml"
    beside = [
        os.path.join(folder, name)
        for name in files_at(folder).listing(folder)
        if has_own_folder and _NOTICE.fullmatch(name)
    ]
    walkthroughs = [str(path) for path in WalkthroughFolder(adventure).files()]
    return Contents(
        {main_name: adventure.path, **named(list(adventure.files[1:]))},
        {normalize("NFC", file): picture_path(adventure, file) for file, _ in adventure.pictures},
        named([path for path in walkthroughs if _is_own_file(path, folder)]),
        named([path for path in beside if _is_own_file(path, folder)]),
    )


def _is_own_file(path: str, folder: str) -> bool:
    files = files_at(folder)
    return files.kind(path) == "file" and Path(files.real_path(path)).is_relative_to(files.real_path(folder))


def pack(contents: Contents) -> bytes:
    """Give the zip's bytes. Raises `FatumError` if a file cannot be read."""
    files = {name: path for kind in contents for name, path in kind.items()}
    packed = io.BytesIO()
    # Nothing is compressed, because builds of zlib compress the same file to different bytes.
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_STORED) as archive:
        for name, path in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            try:
                source = files_at(path)
                archive.writestr(entry, source.read(path, source.status(path).size))
            except OSError as error:
                raise FatumError(f'"{clean_path(path)}" cannot be read, because {error_reason(error)}.') from None
            except UnicodeEncodeError:
                raise FatumError(f'the name of "{clean_path(path)}" is not in UTF-8. Rename the file.') from None
    return packed.getvalue()


def verify(data: bytes, adventure: Adventure) -> None:
    """Raise `FatumError` unless the zip reads back as the same adventure, with its pictures."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.zip")
        path.write_bytes(data)
        try:
            packed = load(path)
        except AdventureError as error:
            problems = list(error.problems)
        else:
            problems = picture_problems(packed)
            if not problems and packed.fingerprint == adventure.fingerprint:
                return
    reason = problems[0].message if problems else "its includes match other files there. Name each by its path."
    raise FatumError(f"the zip would not open as this adventure does, so it was not written: {reason}")
