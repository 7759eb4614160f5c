"""What the library says of each adventure, remembered so that listing them loads none."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fatum_tui import loading
from fatum_tui.loading.includes import main_file
from fatum_tui.model.errors import AdventureError
from fatum_tui.storage import atomic_file, catalogue, locations
from fatum_tui.storage.atomic_file import read_bounded
from fatum_tui.storage.file_stamp import file_stamp
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, COUNT, LINE, TEXT, many, record

_KIND = "fatum-blurbs"
_MOST_FOLDERS = 50


class AdventureSummary(NamedTuple):
    """It holds for as long as the `watched` files and folders keep their `stamp`. A broken adventure has `errors`."""

    path: bytes
    watched: tuple[bytes, ...]
    stamp: str
    errors: int = 0
    id: str = ""
    title: str = ""
    description: str = ""
    author: str = ""
    endings: tuple[str, ...] = ()


_BLURBS = many(
    record(
        AdventureSummary,
        path=BYTES,
        watched=many(BYTES),
        stamp=TEXT,
        errors=COUNT,
        id=LINE,
        title=LINE,
        description=TEXT,
        author=LINE,
        endings=many(LINE),
    )
)


def summaries_of(paths: Iterable[Path]) -> dict[Path, AdventureSummary]:
    file = locations.cache_folder() / f"library.{_KIND}"
    known: dict[bytes, AdventureSummary] = {}
    with suppress(OSError, envelope.CorruptFile, envelope.NewerFormat):
        known = {blurb.path: blurb for blurb in codecs.read(_BLURBS, envelope.unwrap(_KIND, 1, read_bounded(file)))}
    blurbs, learnt = {}, False
    for path in paths:
        blurb = known.get(os.fsencode(path))
        if blurb is None or blurb.stamp != _stamp(blurb.watched):
            blurb = known[os.fsencode(path)] = _read(path)
            learnt = True
        blurbs[path] = blurb
    if learnt:
        still_there = tuple(blurb for blurb in known.values() if os.path.exists(blurb.path))
        with suppress(OSError):
            atomic_file.write_whole(file, envelope.wrap(_KIND, 1, _BLURBS.written(still_there)))
    return blurbs


def _stamp(paths: Iterable[bytes]) -> str:
    return " ".join(map(file_stamp, paths))


def _read(path: Path) -> AdventureSummary:
    main = main_file(str(path)) or str(path)
    try:
        adventure = catalogue.load_adventure(path)
    except AdventureError as fault:
        # The mend may be made in any file that it could include, or come with a new release.
        watched = _watched([main, loading.__file__, *_yaml_files_under(os.path.dirname(main))])
        return AdventureSummary(os.fsencode(path), watched, _stamp(watched), max(len(fault.problems), 1))
    watched = _watched(adventure.files)
    return AdventureSummary(
        os.fsencode(path),
        watched,
        _stamp(watched),
        0,
        adventure.id,
        adventure.title,
        adventure.description,
        adventure.author,
        tuple(adventure.endings),
    )


def _watched(files: Iterable[str]) -> tuple[bytes, ...]:
    """The files, and the folders where an include could come to match another."""
    main, *others = files
    return tuple(map(os.fsencode, [main, *others, *sorted(set(map(os.path.dirname, others)))]))


def _yaml_files_under(top: str) -> list[str]:
    walked = islice(os.walk(top), _MOST_FOLDERS)
    return [os.path.join(folder, name) for folder, _, names in walked for name in names if catalogue.is_yaml(name)]
