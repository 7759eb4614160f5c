"""Find the files that make up an adventure. The cache uses this too, so nothing here reads YAML."""

import os
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from fnmatch import fnmatchcase
from hashlib import blake2b
from typing import NamedTuple
from unicodedata import normalize

from fatum_tui.loading import limits
from fatum_tui.loading.locate import files_at, is_markdown

_MOST_ENTRIES = 500_000


class IncludeError(Exception):
    """An `include` cannot be followed. The message says why."""


class Included(NamedTuple):
    """An included file: `relative` is its path from the adventure's folder, and `real` has links followed."""

    relative: str
    real: str


def fingerprint(contents: list[bytes]) -> str:
    """Hash a list of byte strings."""
    digest = blake2b(digest_size=16)
    for content in contents:
        digest.update(len(content).to_bytes(8, "little"))
        digest.update(content)
    return digest.hexdigest()


def source_fingerprint(contents: list[bytes]) -> str:
    """Hash an adventure's files, whatever their line ends and with or without UTF-8's byte order mark."""
    return fingerprint([_with_line_ends(content.removeprefix(BOM_UTF8), "\n") for content in contents])


def byte_fingerprints(contents: list[bytes]) -> tuple[str, ...]:
    """Hash an adventure's files as they are, then with LF line ends, and then with CRLF."""
    converted = ([_with_line_ends(content, end) for content in contents] for end in ("\n", "\r\n"))
    return tuple(map(fingerprint, (contents, *converted)))


def _with_line_ends(content: bytes, end: str) -> bytes:
    encoding = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}.get(content[:2], "ascii")
    crlf, lf = "\r\n".encode(encoding), "\n".encode(encoding)
    return content.replace(crlf, lf).replace(lf, end.encode(encoding))


def _spelling(name: str) -> str:
    """Spell a file's name as an author would type it, however the file system stores accents."""
    return normalize("NFC", name)


class Includes:
    """Expands the `include` patterns of one main file. It never looks outside the folder, and gives each file once."""

    def __init__(self, main: str) -> None:
        self._files = files_at(main)
        self._folder = self._files.real_path(os.path.dirname(main) or ".")
        self._seen = {self._files.real_path(main)}
        self._listings: dict[str, dict[str, bool]] = {}
        self._entries_left = _MOST_ENTRIES

    def add(self, pattern: str) -> list[Included]:
        """Give the files that a pattern adds, sorted. Raises `IncludeError`, or `OverflowError` past a limit."""
        written = pattern.replace("\\", "/")
        steps = os.path.normpath(written).split(os.sep)
        if written.startswith("/") or written[1:3] == ":/" or steps[0] == "..":
            raise IncludeError("leaves the adventure's folder. Move the file inside it, and give a relative path")
        if steps[-1] == "**":
            steps.append("*")
        matches = [relative for relative in self._walk(steps) if self._kind(relative) == "file"]
        if not matches:
            raise IncludeError(f"matches no file. {self._files.check_the_name()}")
        added = []
        for relative in sorted(matches, key=lambda path: _spelling(path).replace(os.sep, "/")):
            real = self._inside(relative)
            if real not in self._seen:
                self._seen.add(real)
                added.append(Included(relative, real))
            if len(self._seen) > limits.MOST_FILES:
                raise OverflowError(limits.TOO_MANY_FILES)
        return added

    def _walk(self, steps: list[str]) -> set[str]:
        found = {""}
        for step in steps:
            self._count(len(found))
            if step == "**":
                found = {below for folder in found for below in self._folders_from(folder)}
            else:
                found = {os.path.join(folder, name) for folder in found for name in self._matching(folder, step)}
        return found

    def _folders_from(self, top: str) -> list[str]:
        folders = [top]
        for folder in folders:
            inner = [name for name, is_folder in self._list(folder).items() if is_folder]
            folders += [os.path.join(folder, name) for name in inner if not name.startswith(".")]
        return folders

    def _matching(self, folder: str, step: str) -> list[str]:
        # A glob skips hidden names, since editors leave such copies beside real files. A README is no scene.
        names = {name: _spelling(name) for name in self._list(folder)}
        return [name for name, spelt in names.items() if spelt == step] or [
            name
            for name, spelt in names.items()
            if len(step) < 1000 and fnmatchcase(spelt, step) and (step[0] == "." or spelt[0] != ".")
            if not (is_markdown(spelt) and spelt.lower().startswith("readme."))
        ]

    def _kind(self, relative: str) -> str | None:
        return self._files.kind(os.path.join(self._folder, relative))

    def _list(self, folder: str) -> dict[str, bool]:
        if folder not in self._listings:
            self._listings[folder] = {}
            if self._kind(folder) == "folder":
                try:
                    self._listings[folder] = self._files.listing(self._inside(folder))
                except OSError:
                    raise IncludeError("names a folder that cannot be read. Check its permissions") from None
                self._count(20)
        self._count(len(self._listings[folder]) // 10 + 1)
        return self._listings[folder]

    def _count(self, entries: int) -> None:
        self._entries_left -= entries
        if self._entries_left < 0:
            raise OverflowError(limits.TOO_MANY_FILES)

    def _inside(self, relative: str) -> str:
        self._count(10)
        real = self._files.real_path(os.path.join(self._folder, relative))
        if real != self._folder and not real.startswith(os.path.join(self._folder, "")):
            raise IncludeError("leaves the adventure's folder by a link. Put the file itself inside the folder")
        return real
