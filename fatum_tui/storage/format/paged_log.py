"""A log that grows and shrinks at its end, stored in chunks so that saving it costs little at any length."""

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
    """A number of `entries`, packed one after another in `data`."""

    entries: int = 0
    data: bytes = b""


class PagedLog(NamedTuple):
    """A log of full, `compressed` chunks, followed by one `open` chunk that takes new entries.

    A compressed chunk is copied from save to save as bytes, without being unpacked.
    """

    compressed: tuple[Chunk, ...] = ()
    open: Chunk = Chunk()

    def with_entry(self, packed: bytes, chunk_length: int) -> PagedLog:
        """Return the log with one more entry. The open chunk is compressed once it is full."""
        chunk = Chunk(self.open.entries + 1, self.open.data + packed)
        if chunk.entries < chunk_length and len(chunk.data) < _FULL_BYTES:
            return PagedLog(self.compressed, chunk)
        return PagedLog((*self.compressed, Chunk(chunk.entries, envelope.deflate(chunk.data))))

    def latest(self, entries: int, most_bytes: int | None = None) -> PagedLog:
        """Drop the old chunks that are not needed for the latest `entries`, or that lie past `most_bytes`."""
        first, count, size = len(self.compressed), self.open.entries, 0
        while first > 0 and count < entries and (most_bytes is None or size < most_bytes):
            first -= 1
            count += self.compressed[first].entries
            size += len(self.compressed[first].data)
        return PagedLog(self.compressed[first:], self.open)

    def without_last(self, count: int) -> PagedLog:
        """Return the log without its latest entries. The chunk that then ends it is open. Raises `CorruptFile`."""
        compressed, chunk = self.compressed, self.open
        if count > chunk.entries:
            count, end = count - chunk.entries, len(compressed)
            while end > 0 and count >= compressed[end - 1].entries:
                end -= 1
                count -= compressed[end].entries
            if end == 0 or count == 0:
                return PagedLog(compressed[:end])
            compressed, chunk = compressed[: end - 1], _inflated(compressed[end - 1])
        kept = chunk.entries - count
        return PagedLog(compressed, Chunk(kept, chunk.data[: envelope.skip(chunk.data, kept)]))

    def last(self, codec: Codec[T], count: int) -> list[T]:
        """Read only the latest `count` entries, or all that there are, oldest first. Raises `CorruptFile`."""
        tail = self.latest(count)
        first = _inflated(tail.compressed[0]) if tail.compressed else tail.open
        surplus = max(sum(chunk.entries for chunk in (*tail.compressed, tail.open)) - count, 0)
        wanted = Chunk(first.entries - surplus, first.data[envelope.skip(first.data, surplus) :])
        later = PagedLog(tail.compressed[1:], tail.open) if tail.compressed else PagedLog()
        return [*PagedLog(open=wanted).read(codec), *later.read(codec)]

    def read(self, codec: Codec[T], lenient: bool = False) -> Iterator[T]:
        """Yield every entry, oldest first. A corrupt chunk raises `CorruptFile`, or is skipped if `lenient`."""
        remaining = _MOST_BYTES_READ
        for position, chunk in enumerate((*self.compressed, self.open)):
            entries = []
            try:
                # A chunk that fails is charged in full, since that much may have been inflated.
                remaining -= envelope.MOST_BYTES
                if remaining < 0:
                    raise CorruptFile
                data = envelope.inflate(chunk.data) if position < len(self.compressed) else chunk.data
                remaining += envelope.MOST_BYTES - len(data)
                entries = [codecs.decode(codec, entry) for entry in envelope.unpack_several(data, chunk.entries)]
            except CorruptFile:
                if not lenient:
                    raise
            yield from entries


def _inflated(chunk: Chunk) -> Chunk:
    return Chunk(chunk.entries, envelope.inflate(chunk.data))


_CHUNK = record(Chunk, entries=within(0, _MOST_ENTRIES), data=BYTES)
PAGED_LOG = record(PagedLog, compressed=Field(many(_CHUNK), key="sealed"), open=_CHUNK)
