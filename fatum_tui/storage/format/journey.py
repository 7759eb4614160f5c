"""The format of the journey file: the places and ways that the player has been shown, over all runs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import BYTES, COUNT, LINE, TEXT, Codec, Field, many, record
from fatum_tui.storage.format.envelope import CorruptFile

KIND = "fatum-journey"
VERSION = 1

#: An action's owner and id, as a save's tally has them.
ActionKey: TypeAlias = tuple[str, str]


@dataclass(slots=True)
class Discoveries:
    """What the player has been shown, by id. Each mapping is in order of discovery.

    `titles` has the places seen, with None where the title was not kept. `labels` has the actions offered in each
    place, and `leads` where those that were taken have led. A move that is not an action has the empty id.
    """

    titles: dict[str, str | None] = field(default_factory=dict)
    labels: dict[str, dict[str, str]] = field(default_factory=dict)
    leads: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)

    def add_place(self, place: str, title: str | None) -> None:
        if title is not None or place not in self.titles:
            self.titles[place] = title

    def add_way(self, place: str, action: str, label: str) -> None:
        labels = self.labels.setdefault(place, {})
        if label or action not in labels:
            labels[action] = label

    def add_lead(self, place: str, action: str, destination: str) -> None:
        known = self.leads.get((place, action), ())
        if destination not in known:
            self.leads[place, action] = (*known, destination)

    def update(self, later: Discoveries) -> None:
        """Add what was discovered `later`, whose wording wins."""
        for place, title in later.titles.items():
            self.add_place(place, title)
        for place, labels in later.labels.items():
            for action, label in labels.items():
                self.add_way(place, action, label)
        for (place, action), destinations in later.leads.items():
            for destination in destinations:
                self.add_lead(place, action, destination)

    def pack(self) -> bytes:
        # Columns, since a file may hold only so many containers.
        ways = [(place, action, label) for place, labels in self.labels.items() for action, label in labels.items()]
        leads = [(*way, destination) for way, destinations in self.leads.items() for destination in destinations]
        titles = [(place, title) for place, title in self.titles.items() if title is not None]
        tables: dict[str, Sequence[tuple[str, ...]]] = {
            "places": [(place,) for place in self.titles],
            "titles": titles,
            "ways": ways,
            "leads": leads,
        }
        columns = {name: list(zip(*rows, strict=True)) for name, rows in tables.items()}
        return envelope.deflate(envelope.pack(columns))

    @classmethod
    def unpack(cls, data: bytes) -> Discoveries:
        """Read what `pack` wrote, or nothing from no bytes. Raises `CorruptFile`."""
        found = cls()
        if data:
            tables = codecs.expect(envelope.unpack(envelope.inflate(data)), dict)
            found.titles = {place: None for (place,) in _rows(tables.get("places"), LINE)}
            found.titles.update((place, title) for place, title in _rows(tables.get("titles"), LINE, LINE))
            for place, action, label in _rows(tables.get("ways"), LINE, TEXT, LINE):
                found.add_way(place, action, label)
            for place, action, destination in _rows(tables.get("leads"), LINE, TEXT, LINE):
                found.add_lead(place, action, destination)
        return found


def _rows(data: object, *column_codecs: Codec[str]) -> list[tuple[str, ...]]:
    columns = codecs.expect(data, tuple)
    if not columns:
        return []
    try:
        read = [many(codec).read(column) for codec, column in zip(column_codecs, columns, strict=True)]
        return list(zip(*read, strict=True))
    except ValueError:
        raise CorruptFile from None


class StoredJourney(NamedTuple):
    """The contents of a journey file.

    `discoveries` is packed, since only the map needs it. It covers the saves whose times are in `covers`.
    `taken` has the actions of runs that have since been deleted.
    """

    discoveries: bytes = b""
    covers: frozenset[int] = frozenset()
    taken: frozenset[ActionKey] = frozenset()

    def encode(self) -> bytes:
        return envelope.wrap(KIND, VERSION, _JOURNEY.encode(self))

    @classmethod
    def decode(cls, data: bytes) -> StoredJourney:
        return codecs.decode(_JOURNEY, envelope.unwrap(KIND, VERSION, data))


_JOURNEY = record(
    StoredJourney,
    discoveries=Field(BYTES, b"", key="map"),
    covers=Field(Codec(lambda data: frozenset(many(COUNT).read(data)), sorted), frozenset()),
    taken=Field(
        Codec(
            lambda data: frozenset((owner, action) for owner, action in _rows(data, LINE, TEXT)),
            lambda keys: list(zip(*sorted(keys), strict=True)),
        ),
        frozenset(),
    ),
)
