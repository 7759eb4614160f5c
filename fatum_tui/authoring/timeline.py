"""The undo history of a play-test: each move, and the run after it."""

from typing import NamedTuple, Self

from fatum_tui.engine.flow import open_conversation
from fatum_tui.engine.playthrough import Move, Playthrough, settable


class SeededMove(NamedTuple):
    """A move, and the seed that rolled its dice: None if they were written out."""

    move: Move
    seed: int | None


class RecordedMove(NamedTuple):
    """A move as the author made it, with what is needed to make it again after an edit.

    It was made at `place`, with or without a character `created`, while the actions with the ids in `offered` were on
    offer. `changed` has the new value of each number that it changed. `talking` and `talking_after` say whether a
    conversation was open before it, and after.
    """

    played: SeededMove
    place: str = ""
    created: bool = False
    offered: frozenset[str] = frozenset()
    changed: tuple[tuple[str, int], ...] = ()
    talking: bool = False
    talking_after: bool = False


class TimelineEntry(NamedTuple):
    """The run after one recorded move, and the `moves` that led to it from the entry before.

    If an edit stops the recorded move from working, it is `skipped`, and `moves` are those that stand in for it.
    """

    run: Playthrough
    recorded: RecordedMove
    moves: tuple[SeededMove, ...]
    skipped: bool = False


def record_move(before: Playthrough | None, after: Playthrough, seeded: bool = True) -> TimelineEntry:
    """Make the entry for the move between two runs. `before` is None as the run begins."""
    played = SeededMove(after.move, after.seed if seeded else None)
    if before is None:
        return TimelineEntry(after, RecordedMove(played), (played,))
    changed = tuple(
        (number.id, new)
        for number, old, new in zip(after.adventure.numbers, before.state.numbers, after.state.numbers, strict=False)
        if old != new and settable(number)
    )
    offered = frozenset(offer.action.id for offer in before.offers)
    recorded = RecordedMove(
        played, before.state.place, before.state.created, offered, changed, is_talking(before), is_talking(after)
    )
    return TimelineEntry(after, recorded, (played,))


def is_talking(run: Playthrough) -> bool:
    """Tell whether a conversation is open."""
    return open_conversation(run.adventure, run.state) != 0


class Timeline(NamedTuple):
    """The entries of a run, and the `step` among them that is on screen. Those after it can be redone."""

    entries: tuple[TimelineEntry, ...]
    step: int = 0

    @property
    def current(self) -> TimelineEntry:
        return self.entries[self.step]

    @property
    def last_step(self) -> int:
        return len(self.entries) - 1

    @property
    def so_far(self) -> tuple[TimelineEntry, ...]:
        """The entries up to and including the current one."""
        return self.entries[: self.step + 1]

    def at(self, step: int) -> Self:
        """Move to a step, or to the nearest that there is."""
        return self._replace(step=max(0, min(step, self.last_step)))

    def comes_next(self, move: Move) -> bool:
        """Tell whether this is the very move that redoing a step would make."""
        if self.step == self.last_step:
            return False
        return [played.move for played in self.entries[self.step + 1].moves] == [move]

    def followed_by(self, run: Playthrough) -> Self:
        """Add a move after the current entry, dropping those that could have been redone."""
        entry = record_move(self.current.run, run)
        return self._replace(entries=(*self.so_far, entry), step=self.step + 1)

    def moves_so_far(self, seed: int) -> list[Move]:
        """Return the moves up to the current entry for a walkthrough, with only the dice that `seed` did not roll."""
        played = [each for entry in self.so_far for each in entry.moves]
        return [move._replace(dice=()) if rolled_by == seed else move for move, rolled_by in played]
