"""A list that grows at its end, and costs little to save however long it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, Codec, Field, many, record, within
from fatum_tui.storage.format.envelope import CorruptFile

T = TypeVar("T")
_MOST_ENTRIES = 1000
_FULL_BYTES = 2**18
_MOST_BYTES_READ = 64 * 2**20


class Chunk(NamedTuple):
    """Entries packed one after another. In a sealed page they are then compressed."""

    entries: int = 0
    data: bytes = b""


class PagedLog(NamedTuple):
    """Play adds to the `open` page. A `sealed` one is copied from save to save, and never packed or unpacked again."""

    compressed: tuple[Chunk, ...] = ()
    open: Chunk = Chunk()

    def with_entry(self, packed: bytes, page_length: int) -> PagedLog:
        page = Chunk(self.open.entries + 1, self.open.data + packed)
        if page.entries < page_length and len(page.data) < _FULL_BYTES:
            return PagedLog(self.compressed, page)
        return PagedLog((*self.compressed, Chunk(page.entries, envelope.deflate(page.data))))

    def latest(self, entries: int, most_bytes: int | None = None) -> PagedLog:
        """Without the old pages that are not needed to hold that many entries, or that would take too much room."""
        first, held, size = len(self.compressed), self.open.entries, 0
        while first and held < entries and (most_bytes is None or size < most_bytes):
            first -= 1
            held += self.compressed[first].entries
            size += len(self.compressed[first].data)
        return PagedLog(self.compressed[first:], self.open)

    def read(self, shape: Codec[T], lenient: bool = False) -> Iterator[T]:
        """Every entry, oldest first. Raises `CorruptFile`, unless it is to pass over the pages that are."""
        room = _MOST_BYTES_READ
        for position, page in enumerate((*self.compressed, self.open)):
            entries = []
            try:
                # A page that fails is charged in full, since that much may have been inflated.
                room -= envelope.MOST_BYTES
                if room < 0:
                    raise CorruptFile
                data = envelope.inflate(page.data) if position < len(self.compressed) else page.data
                room += envelope.MOST_BYTES - len(data)
                entries = [codecs.read(shape, entry) for entry in envelope.unpack_several(data, page.entries)]
            except CorruptFile:
                if not lenient:
                    raise
            yield from entries


_PAGE = record(Chunk, entries=within(0, _MOST_ENTRIES), data=BYTES)
SCROLL = record(PagedLog, compressed=Field(many(_PAGE), key="sealed"), open=_PAGE)
