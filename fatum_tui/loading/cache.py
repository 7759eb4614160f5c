"""Cache compiled adventures, so that a second start reads no YAML and only the scenes that it visits.

A copy is used only while the source, the files that its includes match and the loader's own code are all unchanged.
One that is damaged, stale or cannot be written costs nothing but time.
"""

from __future__ import annotations

import io
import os
import pickle
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from fatum_tui import shell
from fatum_tui.atomic_write import write_whole
from fatum_tui.loading import limits
from fatum_tui.loading.includes import IncludeError, Includes, fingerprint
from fatum_tui.loading.locate import files_at, main_file
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.runtime import deep_recursion_without_gc

_PACKAGE_ROOT = os.path.dirname(os.path.dirname(__file__))
_SUFFIX = ".fatum-cache"
_SCENES_IN_A_BATCH = 16
_MOST_COPIES = 40


def load_cached(path: str | os.PathLike[str], folder: str | os.PathLike[str]) -> Adventure:
    """Load an adventure as `load` does, keeping a compiled copy in the player's cache `folder`."""
    given = os.fspath(path)
    main = main_file(given)
    copy = None if main is None else _copy_path(main, folder)
    if main is not None and copy is not None:
        # A copy may be missing or forged, and an include may no longer be found. Loading the source reports that.
        with suppress(OSError, pickle.UnpicklingError, IncludeError, OverflowError):
            if (adventure := _read(copy, main)) is not None:
                return adventure

    from fatum_tui.loading.build import build_with_includes

    adventure, patterns = build_with_includes(given)
    if copy is not None:
        with suppress(OSError, RecursionError), deep_recursion_without_gc():
            _write(copy, adventure, patterns)
    return adventure


def _copy_path(main: str, folder: str | os.PathLike[str]) -> str | None:
    """Name the copy of a main file. There is none for a missing file, or in the adventure's own folder."""
    if files_at(main).kind(main) != "file":
        return None
    if os.path.realpath(folder) == os.path.realpath(os.path.dirname(main) or "."):
        return None
    # Messages name files as the path was given, so each spelling of it has its own copy.
    return os.path.join(folder, fingerprint([os.fsencode(main), os.fsencode(os.path.abspath(main))]) + _SUFFIX)


class _StoredScenes(Mapping[str, Scene]):
    """Scenes that are unpickled, a batch at a time, when they are first asked for."""

    def __init__(self, ids: list[str], batches: list[bytes]) -> None:
        self._positions = {scene_id: position for position, scene_id in enumerate(ids)}
        self._batches = batches
        self._ready: dict[str, Scene] = {}

    def __getitem__(self, scene_id: str) -> Scene:
        try:
            return self._ready[scene_id]
        except KeyError:
            batch = self._batches[self._positions[scene_id] // _SCENES_IN_A_BATCH]
        for scene in _ModelUnpickler(io.BytesIO(batch)).load():
            self._ready.setdefault(scene.id, scene)
        return self._ready[scene_id]

    def __contains__(self, scene_id: object) -> bool:
        return scene_id in self._positions

    def __iter__(self) -> Iterator[str]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


class _ModelUnpickler(pickle.Unpickler):
    """Builds the model's tuples and nothing else, so that no copy can run code."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None) if module.startswith("fatum_tui.model.") else None
        if not (isinstance(found, type) and issubclass(found, tuple)):
            raise pickle.UnpicklingError(f"{module}.{name} is no part of the model")
        return found


def _compiler_files() -> list[str]:
    """List the source files that shape a compiled adventure."""
    in_packages = [
        os.path.join(folder, name)
        for package in ("loading", "model", "text")
        for folder, _, names in os.walk(os.path.join(_PACKAGE_ROOT, package))
        for name in names
        if name.endswith(".py")
    ]
    return sorted([*in_packages, shell.__file__])


def _stamp() -> bytes:
    """Give a hash that changes whenever the code that compiles an adventure does."""
    facts = [sys.version]
    for file in _compiler_files():
        found = os.stat(file)
        facts.append(f"{file.removeprefix(_PACKAGE_ROOT)} {found.st_size} {found.st_mtime_ns}")
    return fingerprint([fact.encode() for fact in facts]).encode()


def _header(body: bytes) -> bytes:
    """Give a copy's first line: the stamp and a checksum."""
    return _stamp() + b"%08x\n" % zlib.crc32(body)


def _read(copy: str, main: str) -> Adventure | None:
    """Give the adventure in a copy, or None if the copy is damaged or stale."""
    with open(copy, "rb") as file:
        header, body = file.readline(100), file.read()
    if header != _header(body):
        return None
    with deep_recursion_without_gc():
        stored, patterns, ids, batches = _ModelUnpickler(io.BytesIO(body)).load()
    adventure: Adventure = stored
    includes = Includes(main)
    added = [os.path.join(os.path.dirname(main), file.relative) for glob in patterns for file in includes.add(glob)]
    paths = tuple(os.path.abspath(file) for file in (main, *added))
    if paths != adventure.files or sum(sizes := _sizes(paths)) > limits.MOST_BYTES:
        return None
    if fingerprint(list(map(files_at(main).read, paths, sizes))) != adventure.byte_fingerprints[0]:
        return None
    return adventure._replace(scenes=_StoredScenes(ids, batches))


def _sizes(paths: tuple[str, ...]) -> list[int]:
    files = files_at(paths[0])
    return [files.status(path).size for path in paths]


def _write(copy: str, adventure: Adventure, patterns: list[str]) -> None:
    """Store a copy, unless it would be far larger than the source, and delete the oldest copies."""
    scenes = list(adventure.scenes.values())
    bytes_left = 20 * sum(_sizes(adventure.files)) + 100_000
    batches = []
    for start in range(0, len(scenes), _SCENES_IN_A_BATCH):
        batches.append(pickle.dumps(scenes[start : start + _SCENES_IN_A_BATCH], pickle.HIGHEST_PROTOCOL))
        # Each batch holds its own copy of the declarations that it shares with others, which can add up.
        bytes_left -= len(batches[-1])
        if bytes_left < 0:
            return
    stored = (adventure._replace(scenes={}), patterns, list(adventure.scenes), batches)
    body = pickle.dumps(stored, pickle.HIGHEST_PROTOCOL)
    folder = os.path.dirname(copy)
    # The checksum catches a copy that a power cut has damaged. A stray draft is cleared away with the old copies.
    write_whole(copy, _header(body) + body, draft=f"{copy}.{os.getpid()}{_SUFFIX}", sync=False)
    copies = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(_SUFFIX)]
    for old in sorted(copies, key=os.path.getmtime)[:-_MOST_COPIES]:
        os.remove(old)
