"""Cache a summary of each adventure, so that listing the library loads none of them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fatum_tui import loading
from fatum_tui.atomic_write import write_whole
from fatum_tui.loading.book_files import on_disk
from fatum_tui.loading.locate import is_source, main_file
from fatum_tui.model.errors import AdventureError
from fatum_tui.storage import adventure_files, locations
from fatum_tui.storage.backed_up_file import read_bounded
from fatum_tui.storage.file_stamp import file_stamp
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, COUNT, LINE, TEXT, many, record

# It names the file in players' cache folders.
_KIND = "fatum-blurbs"
_MOST_FOLDERS = 50


class AdventureSummary(NamedTuple):
    """What the library shows of an adventure. A broken one has a count of `errors`.

    It is valid for as long as the `watched` files and folders keep their `stamp` of sizes and times.
    """

    path: bytes
    watched: tuple[bytes, ...]
    stamp: str
    errors: int = 0
    id: str = ""
    title: str = ""
    description: str = ""
    author: str = ""
    endings: tuple[str, ...] = ()


_SUMMARIES = many(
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


class SummaryCache:
    """The summaries on the disk, and those made since."""

    def __init__(self) -> None:
        self._file = locations.cache_folder() / f"library.{_KIND}"
        self._known: dict[bytes, AdventureSummary] = {}
        self._changed = False
        with suppress(OSError, envelope.CorruptFile, envelope.NewerFormat):
            stored = codecs.decode(_SUMMARIES, envelope.unwrap(_KIND, 1, read_bounded(self._file)))
            self._known = {summary.path: summary for summary in stored}

    def get(self, path: Path) -> AdventureSummary | None:
        """Return an adventure's summary, or None if it is new or has changed."""
        summary = self._known.get(os.fsencode(path))
        return summary if summary and summary.stamp == _stamp(summary.watched) else None

    def load(self, path: Path) -> AdventureSummary:
        """Load an adventure, and keep its summary."""
        summary = self._known[os.fsencode(path)] = _summarize(path)
        self._changed = True
        return summary

    def store(self) -> None:
        """Write the summaries, if any is new."""
        if self._changed:
            self._changed = False
            still_there = tuple(
                summary for summary in self._known.values() if os.path.exists(on_disk(os.fsdecode(summary.path)))
            )
            with suppress(OSError):
                write_whole(self._file, envelope.wrap(_KIND, 1, _SUMMARIES.encode(still_there)), sync=False)


def summaries_of(paths: Iterable[Path]) -> dict[Path, AdventureSummary]:
    """Return a summary of each adventure, loading only those that have changed."""
    cache = SummaryCache()
    summaries = {path: cache.get(path) or cache.load(path) for path in paths}
    cache.store()
    return summaries


def _stamp(paths: Iterable[bytes]) -> str:
    return " ".join(map(file_stamp, paths))


def _summarize(path: Path) -> AdventureSummary:
    main = main_file(str(path)) or str(path)
    try:
        adventure = adventure_files.load_adventure(path)
    except AdventureError as error:
        # The fix may be made in any file that it could include, or come with a new release.
        watched = _watched([main, loading.__file__, *_source_files_under(os.path.dirname(main))])
        return AdventureSummary(os.fsencode(path), watched, _stamp(watched), max(len(error.problems), 1))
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
    """Return the files, and the folders in which a new file could match an include."""
    main, *others = dict.fromkeys(map(on_disk, files))
    return tuple(map(os.fsencode, [main, *others, *sorted(set(map(os.path.dirname, others)))]))


def _source_files_under(top: str) -> list[str]:
    walked = islice(os.walk(top), _MOST_FOLDERS)
    return [os.path.join(folder, name) for folder, _, names in walked for name in names if is_source(name)]
