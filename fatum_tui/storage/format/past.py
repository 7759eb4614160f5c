"""Reads a stored run backwards: the run as it was at an earlier turn, and the moves that were undone."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from fatum_tui.engine.playthrough import Move
from fatum_tui.storage.format import envelope
from fatum_tui.storage.format.codecs import BOOLEAN, Field, record
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.merge_patch import patched
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.save import JOURNAL_ENTRY, MOVE, MOVES_PER_CHUNK, JournalEntry, StoredRun


class RunPast:
    """A run's turns from `first` to the present, worked out from the patches in its journal.

    `first` is later than was asked for if a move has no patch, as in a save by the first release.
    All of it raises `CorruptFile`.
    """

    def __init__(self, run: StoredRun, first: int) -> None:
        self._run = run
        self.first = self.present = run.turns - 1
        # Both run backwards from the present.
        self._entries: list[JournalEntry] = []
        self._outlines = [run.outline()]
        for entry in reversed(run.journal.last(JOURNAL_ENTRY, self.present - first)):
            if entry.was is None:
                break
            try:
                self._outlines.append(patched(self._outlines[-1], entry.was))
            except RecursionError:
                raise CorruptFile from None
            self._entries.append(entry)
            self.first -= 1

    def moves_after(self, turn: int) -> list[Move]:
        """List the moves made since a turn, the latest first."""
        return [entry.move for entry in self._entries[: self.present - turn]]

    def fingerprint_at(self, turn: int) -> str:
        """Identify the source on which the move after this turn was played."""
        return str(self._outlines[self.present - turn].get("fingerprint"))

    def outline_at(self, turn: int) -> StoredRun:
        """Return the run at a turn, without its result, its counts and its logs."""
        return StoredRun.of_outline(self._outlines[self.present - turn])

    def run_at(self, turn: int) -> StoredRun:
        """Return the run at a turn, without its result. Its history is empty if it did not reach back so far."""
        run, count = self._run, self.present - turn
        entries, journal = self._entries[:count], run.journal.without_last(count)
        counts = run.action_counts.before(
            [entry.move for entry in entries],
            _first_visits(entries),
            lambda: _first_visits(journal.last(JOURNAL_ENTRY, MOVES_PER_CHUNK)),
        )
        history = PagedLog()
        with suppress(CorruptFile):
            history = run.history.without_last(count)
        return self.outline_at(turn)._replace(turns=turn + 1, action_counts=counts, journal=journal, history=history)


def _first_visits(entries: Iterable[JournalEntry]) -> frozenset[str]:
    return frozenset(scene for entry in entries for scene in entry.first_visits)


class UndoneMove(NamedTuple):
    """A move that can be redone. `last` marks the latest of those that were undone together."""

    move: Move
    last: bool = False


_UNDONE_MOVE = record(UndoneMove, move=MOVE, last=Field(BOOLEAN, False))


def with_undone(undone: PagedLog, moves: Iterable[Move]) -> PagedLog:
    """Push moves, the latest first, on the stack of those that can be redone."""
    for position, move in enumerate(moves):
        undone = undone.with_entry(envelope.pack(_UNDONE_MOVE.encode(UndoneMove(move, position == 0))), MOVES_PER_CHUNK)
    return undone


def next_undone(undone: PagedLog) -> UndoneMove | None:
    """Return the top of the stack, or None if it is empty or corrupt."""
    with suppress(CorruptFile):
        for top in undone.last(_UNDONE_MOVE, 1):
            return top
    return None


def undone_after(undone: PagedLog, move: Move) -> PagedLog:
    """Return the stack after a move: the rest of it if that was the next to redo, and otherwise nothing."""
    top = next_undone(undone)
    return undone.without_last(1) if top is not None and top.move == move else PagedLog()
