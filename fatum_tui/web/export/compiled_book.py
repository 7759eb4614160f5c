"""Compiles an adventure for the page: a pickle that depends only on the source, and names no path of the author's."""

import pickle
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any
from zlib import crc32

from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import Source
from fatum_tui.runtime import deep_recursion_without_gc

_PROTOCOL = 5


def compiled_book(adventure: Adventure) -> bytes:
    # Saves tell adventures with one id apart by where they are, and a site may hold several. So the title is the place.
    place = PurePosixPath("/book", f"{crc32(adventure.title.encode()):08x}", "adventure.yaml")
    portable = adventure._replace(path=str(place), files=(), warnings=(), pictures=())
    with deep_recursion_without_gc():
        return pickle.dumps(_CanonicalCopier().copy(portable), _PROTOCOL)


class _SortedSet:
    """Pickles as a frozenset, in an order that does not depend on hashes."""

    def __init__(self, members: list[Any]) -> None:
        self._members = members

    def __reduce__(self) -> tuple[Any, ...]:
        return frozenset, (self._members,)


class _CanonicalCopier:
    """Copies a model so that equal strings are one object, since a pickle records which objects are shared."""

    def __init__(self) -> None:
        self._strings: dict[str, str] = {}
        self._files: dict[str, str] = {}
        # By `id()`. The original is kept, so that its id is not used again.
        self._copies: dict[int, tuple[object, object]] = {}

    def copy(self, part: Any) -> Any:
        if type(part) is str:
            return self._strings.setdefault(part, part)
        if not isinstance(part, tuple | list | Mapping | frozenset):
            return part
        if id(part) not in self._copies:
            self._copies[id(part)] = part, self._new_copy(part)
        return self._copies[id(part)][1]

    def _new_copy(self, part: Any) -> Any:
        if isinstance(part, Source):
            return part._replace(file=self._files.setdefault(part.file, f"file {len(self._files) + 1}"))
        if isinstance(part, Mapping):
            return {self.copy(key): self.copy(value) for key, value in part.items()}
        if isinstance(part, frozenset):
            return _SortedSet([self.copy(member) for member in sorted(part, key=repr)])
        members = [self.copy(member) for member in part]
        return type(part)(*members) if hasattr(part, "_fields") else type(part)(members)
