"""Store how often each action was taken and which scenes were visited. In a large story these grow with the run."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.storage.format import envelope
from fatum_tui.storage.format.codecs import BYTES, Codec, expect
from fatum_tui.storage.format.envelope import CorruptFile

_MOST_RECENT = 256


class ActionCounts(NamedTuple):
    """The counts of actions `taken` and the scenes `visited`.

    They are stored as a `compressed` snapshot, renewed now and then, and the recent changes to it. So most saves
    pack only the changes.
    """

    taken: Mapping[tuple[str, str], int] = {}
    visited: frozenset[str] = frozenset()
    compressed: bytes = b""
    recent_taken: Mapping[tuple[str, str], int] = {}
    recent_visited: frozenset[str] = frozenset()

    def after(self, playthrough: Playthrough) -> ActionCounts:
        """Return the counts after the playthrough's latest move."""
        taken, visited, move = playthrough.taken, playthrough.visited, playthrough.move
        if len(self.recent_taken) + len(self.recent_visited) >= _MOST_RECENT:
            return ActionCounts(taken, visited, envelope.deflate(envelope.pack(_columns(taken, visited))))
        key = (move.owner, move.action)
        recent_taken, recent_visited = self.recent_taken, self.recent_visited
        if key in taken:
            recent_taken = {**recent_taken, key: taken[key]}
        if first_left := set(move.scenes_left) - self.visited:
            recent_visited |= first_left
        return ActionCounts(taken, visited, self.compressed, recent_taken, recent_visited)

    def before(
        self, moves: Iterable[Move], first_visits: frozenset[str], next_visits: Callable[[], frozenset[str]]
    ) -> ActionCounts:
        """Return the counts without these moves, and without the scenes that they were the first to leave.

        `next_visits` gives the scenes that further undos would remove. A new snapshot leaves those out, and so lasts.
        """
        taken, recent_taken = dict(self.taken), dict(self.recent_taken)
        for move in moves:
            key = (move.owner, move.action)
            if key in taken:
                taken[key] = recent_taken[key] = taken[key] - 1
                if taken[key] < 1:
                    del taken[key]
        visited = self.visited - first_visits if first_visits else self.visited
        if first_visits <= self.recent_visited and len(recent_taken) <= 2 * _MOST_RECENT:
            return ActionCounts(taken, visited, self.compressed, recent_taken, self.recent_visited - first_visits)
        recent = next_visits() & visited
        return ActionCounts(
            taken, visited, envelope.deflate(envelope.pack(_columns(taken, visited - recent))), {}, recent
        )


def _columns(taken: Mapping[tuple[str, str], int], visited: Collection[str]) -> dict[str, object]:
    return {
        "owners": [owner for owner, _ in taken],
        "actions": [action for _, action in taken],
        "times": list(taken.values()),
        "visited": sorted(visited),
    }


def _read_columns(data: object) -> tuple[dict[tuple[str, str], int], frozenset[str]]:
    # These ids are only ever looked up, never shown, so they need no cleaning.
    def column(name: str, kind: type) -> tuple[Any, ...]:
        values = expect(expect(data, dict).get(name), tuple)
        if not set(map(type, values)) <= {kind}:
            raise CorruptFile
        return values

    owners, actions, times = column("owners", str), column("actions", str), column("times", int)
    if not len(owners) == len(actions) == len(times) or min(times, default=0) < 0:
        raise CorruptFile
    return dict(zip(zip(owners, actions, strict=True), times, strict=True)), frozenset(column("visited", str))


def _read(data: object) -> ActionCounts:
    found = expect(data, dict)
    compressed = BYTES.read(found.get("sealed"))
    taken, visited = _read_columns(envelope.unpack(envelope.inflate(compressed))) if compressed else ({}, frozenset())
    recent_taken, recent_visited = _read_columns(found.get("recent"))
    taken.update(recent_taken)
    for key in (key for key, times in recent_taken.items() if times == 0):
        del taken[key]
    return ActionCounts(taken, visited | recent_visited, compressed, recent_taken, recent_visited)


def _write(counts: ActionCounts) -> object:
    return {"sealed": counts.compressed, "recent": _columns(counts.recent_taken, counts.recent_visited)}


ACTION_COUNTS = Codec(_read, _write)
