"""A compiled copy of an adventure, so that a second start reads no YAML and only the scenes that it visits.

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

from fatum_tui.loading import limits
from fatum_tui.loading.includes import Includes, fingerprint, main_file
from fatum_tui.model.adventure import Adventure, Scene
from fatum_tui.runtime import deep_recursion_without_gc

_SUFFIX = ".fatum-cache"
_SCENES_IN_A_BATCH = 16
_MOST_COPIES = 40


def load_cached(path: str | os.PathLike[str], folder: str | os.PathLike[str]) -> Adventure:
    """As `load`, keeping a compiled copy in `folder`, which is the player's own and never the adventure's."""
    given = os.fspath(path)
    copy = None
    # Whatever goes wrong with a copy, the source is still there.
    with suppress(Exception):
        main = main_file(given)
        if main is not None and os.path.realpath(folder) != os.path.realpath(os.path.dirname(main) or "."):
            # Messages name files as the path was given, so each spelling of it has its own copy.
            copy = os.path.join(folder, fingerprint([os.fsencode(main), os.fsencode(os.path.abspath(main))]) + _SUFFIX)
            if (adventure := _read(copy, main)) is not None:
                return adventure

    from fatum_tui.loading.build import build_with_includes

    adventure, patterns = build_with_includes(given)
    if copy is not None:
        with suppress(OSError, RecursionError), deep_recursion_without_gc():
            _write(copy, adventure, patterns)
    return adventure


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


def _stamp() -> bytes:
    """Changes whenever the code that compiles an adventure does."""
    root = os.path.dirname(os.path.dirname(__file__))
    facts = [sys.version]
    for package in ("loading", "model", "text"):
        for folder, _, names in os.walk(os.path.join(root, package)):
            modules = [(name, os.stat(os.path.join(folder, name))) for name in names if name.endswith(".py")]
            facts += [f"{name} {found.st_size} {found.st_mtime_ns}" for name, found in modules]
    return fingerprint([fact.encode() for fact in sorted(facts)]).encode()


def _seal(body: bytes) -> bytes:
    return _stamp() + b"%08x\n" % zlib.crc32(body)


def _read(copy: str, main: str) -> Adventure | None:
    with open(copy, "rb") as file:
        seal, body = file.readline(100), file.read()
    if seal != _seal(body):
        return None
    with deep_recursion_without_gc():
        stored, patterns, ids, batches = _ModelUnpickler(io.BytesIO(body)).load()
    adventure: Adventure = stored
    includes = Includes(main)
    added = [os.path.join(os.path.dirname(main), file.relative) for glob in patterns for file in includes.add(glob)]
    files = tuple(os.path.abspath(file) for file in (main, *added))
    if files != adventure.files or not all(map(os.path.isfile, files)) or _size(files) > limits.MOST_BYTES:
        return None
    if fingerprint([_contents(file) for file in files]) != adventure.fingerprint:
        return None
    return adventure._replace(scenes=_StoredScenes(ids, batches))


def _size(files: tuple[str, ...]) -> int:
    return sum(map(os.path.getsize, files))


def _contents(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _write(copy: str, adventure: Adventure, patterns: list[str]) -> None:
    scenes = list(adventure.scenes.values())
    room = 20 * _size(adventure.files) + 100_000
    batches = []
    for start in range(0, len(scenes), _SCENES_IN_A_BATCH):
        batches.append(pickle.dumps(scenes[start : start + _SCENES_IN_A_BATCH], pickle.HIGHEST_PROTOCOL))
        # Each batch holds its own copy of the declarations that it shares with others, which can add up.
        room -= len(batches[-1])
        if room < 0:
            return
    stored = (adventure._replace(scenes={}), patterns, list(adventure.scenes), batches)
    body = pickle.dumps(stored, pickle.HIGHEST_PROTOCOL)
    folder = os.path.dirname(copy)
    os.makedirs(folder, exist_ok=True)
    unfinished = f"{copy}.{os.getpid()}{_SUFFIX}"
    try:
        with open(unfinished, "wb") as file:
            file.writelines((_seal(body), body))
        os.replace(unfinished, copy)
    finally:
        with suppress(FileNotFoundError):
            os.remove(unfinished)
    copies = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(_SUFFIX)]
    for old in sorted(copies, key=os.path.getmtime)[:-_MOST_COPIES]:
        os.remove(old)
