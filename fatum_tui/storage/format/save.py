"""The format of a save. Every stored key and default is part of it for good; docs/save-format.md describes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.engine.results import Result
from fatum_tui.engine.snapshot import StoredEnemy, StoredFight, StoredState
from fatum_tui.engine.stay import Stay
from fatum_tui.engine.stored_flow import StoredCall, StoredFlow
from fatum_tui.model.series import Carry
from fatum_tui.probability.dice_source import MOST_SEED
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.action_counts import ACTION_COUNTS, ActionCounts
from fatum_tui.storage.format.codecs import (
    BOOLEAN,
    BYTES,
    COUNT,
    INTEGER,
    LINE,
    NUMBER_PAIRS,
    TEXT,
    Codec,
    Field,
    by_id,
    expect,
    many,
    one_of,
    optional,
    record,
    within,
)
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.history import TURN, Turn
from fatum_tui.storage.format.luck import LUCK, Luck
from fatum_tui.storage.format.merge_patch import PlainMap, difference, patched
from fatum_tui.storage.format.paged_log import PAGED_LOG, PagedLog
from fatum_tui.storage.format.results import RESULT

T = TypeVar("T")
KIND = "fatum-save"
VERSION = 1
TURNS_KEPT = 200
MOVES_PER_CHUNK = 128
_TURNS_PER_CHUNK = 20
_MOST_TURN_BYTES = 2**20
_MOST_HISTORY_BYTES = 2**20
_LONGEST_NAME = 1000
_YEAR_9000 = 221_845_392_000_000


class JournalEntry(NamedTuple):
    """A move, and how to take it back.

    `was` is the patch from the run's outline after the move to its outline before. The first release stored none.
    `first_visit` says that the scene which the move left had never been left before. `also_first` are those
    of its `also_left` of which the same is true.
    """

    move: Move
    was: PlainMap | None = None
    first_visit: bool = False
    also_first: tuple[str, ...] = ()

    @classmethod
    def of(cls, move: Move, was: PlainMap | None, visited_before: Container[str]) -> JournalEntry:
        first = move.left is not None and move.left not in visited_before
        return cls(move, was, first, tuple(scene for scene in move.also_left if scene not in visited_before))

    @property
    def first_visits(self) -> tuple[str, ...]:
        return (*(self.move.scenes_left[:1] if self.first_visit else ()), *self.also_first)


def journal_with(journal: PagedLog, entry: JournalEntry) -> PagedLog:
    return journal.with_entry(envelope.pack(JOURNAL_ENTRY.encode(entry)), MOVES_PER_CHUNK)


class StoredRun(NamedTuple):
    """A run at one moment. `journal` has every move, `history` the latest turns as shown, and `result` the last.

    `fingerprint` is of the adventure as it then was, and `edited` says that it changed in the course of the run.
    `revisits` counts the leavings of each scene that was left more than once. It is None if nothing was counting.
    `no_undo` says that it was begun with no going back. `carry` is the earlier character that it began with.
    """

    fingerprint: str
    seed: int
    character: str
    state: StoredState
    result: bytes = b""
    turns: int = 0
    edited: bool = False
    action_counts: ActionCounts = ActionCounts()
    journal: PagedLog = PagedLog()
    history: PagedLog = PagedLog()
    revisits: Mapping[str, int] | None = None
    luck: Luck | None = None
    stay: Stay = Stay()
    no_undo: bool = False
    carry: Carry | None = None

    def after(self, playthrough: Playthrough, state: StoredState, turn: Turn, luck: Luck | None = None) -> StoredRun:
        """Return the run after the playthrough's latest move, with its `luck` so far."""
        counts = self.action_counts.after(playthrough)
        revisits = {scene: times for scene, times in playthrough.times_left.items() if times > 1}
        run = self.with_turn(turn).with_result(playthrough.result)
        run = run._replace(
            character=playthrough.character,
            stay=playthrough.stay,
            carry=playthrough.carry,
            state=state,
            turns=self.turns + 1,
            luck=luck,
            action_counts=counts,
            revisits=revisits if playthrough.adventure.counts_visits else None,
        )
        was = difference(run.outline(), self.outline()) if self.turns else None
        entry = JournalEntry.of(playthrough.move, was, self.action_counts.visited)
        return run._replace(journal=journal_with(self.journal, entry))

    def outline(self) -> PlainMap:
        """Return as plain data all that an undo restores by a patch: everything but the result, counts and logs."""
        bare = self._replace(result=b"", turns=0, action_counts=ActionCounts(), journal=PagedLog(), history=PagedLog())
        return expect(_RUN.encode(bare), dict)

    @classmethod
    def of_outline(cls, outline: PlainMap) -> StoredRun:
        """Raises `CorruptFile`."""
        return codecs.decode(_RUN, envelope.unpack(envelope.pack(outline)))

    def refitted(self, fingerprint: str, state: StoredState) -> StoredRun:
        """Return the run as fitted to an edit, with its latest patch leading back to the same turn as before."""
        run = self._replace(fingerprint=fingerprint, edited=True, state=state)
        with suppress(CorruptFile, RecursionError):
            for entry in self.journal.last(JOURNAL_ENTRY, 1):
                if entry.was is not None:
                    was = difference(run.outline(), patched(self.outline(), entry.was))
                    return run._replace(journal=journal_with(self.journal.without_last(1), entry._replace(was=was)))
        return run

    def with_turn(self, turn: Turn) -> StoredRun:
        """Return the run with one more turn in its history."""
        packed = _pack_if_small(TURN, turn)
        if packed is None:
            packed = envelope.pack(TURN.encode(Turn(number=turn.number, result=_without_details(turn.result))))
        history = self.history.with_entry(packed, _TURNS_PER_CHUNK)
        if not history.open.entries:  # a chunk has just been compressed
            history = history.latest(TURNS_KEPT, _MOST_HISTORY_BYTES)
        return self._replace(history=history)

    def times_left(self) -> dict[str, int]:
        """Count how many times each scene has been left: from the journal, if the run was not keeping count."""
        counts = self.revisits
        if counts is None:
            counts = Counter(scene for move in self.moves(lenient=True) for scene in move.scenes_left)
        return {**dict.fromkeys(self.action_counts.visited, 1), **counts}

    def with_result(self, result: Result) -> StoredRun:
        return self._replace(
            result=_pack_if_small(RESULT, result) or envelope.pack(RESULT.encode(_without_details(result)))
        )

    def last_result(self) -> Result:
        """Unpack the latest result, or return an empty one if it is corrupt."""
        with suppress(CorruptFile):
            if len(self.result) <= _MOST_TURN_BYTES:
                return codecs.decode(RESULT, envelope.unpack(self.result))
        return Result(arrived=True)

    def moves(self, lenient: bool = False) -> Iterator[Move]:
        """Yield the journal. A corrupt chunk raises `CorruptFile`, or is skipped if `lenient`."""
        return self.journal.read(MOVE, lenient)

    def past_turns(self, last: int | None = None) -> list[Turn]:
        """Return the `last` turns, or all that are stored, oldest first."""
        count = TURNS_KEPT * 2 if last is None else last
        with suppress(CorruptFile):
            return self.history.last(TURN, count)
        turns = list(self.history.latest(count).read(TURN, lenient=True))
        return turns if last is None else turns[max(len(turns) - last, 0) :]


def _without_details(result: Result) -> Result:
    """Cut down a result that is too large to store, so that the run can still be saved."""
    return Result(action=result.action[:_LONGEST_NAME], arrived=result.arrived)


def _pack_if_small(codec: Codec[T], value: T) -> bytes | None:
    try:
        packed = envelope.pack(codec.encode(value))
    except (RecursionError, ValueError):
        return None
    return packed if len(packed) <= _MOST_TURN_BYTES else None


class Bookmark(NamedTuple):
    """A packed copy of a run, without the first `shared_chunks` of its journal, which the live run also has."""

    place: str
    shared_chunks: int
    run: bytes

    @classmethod
    def of(cls, run: StoredRun, place: str) -> Bookmark:
        rest = run._replace(journal=PagedLog(open=run.journal.open))
        return cls(place, len(run.journal.compressed), envelope.pack(_RUN.encode(rest)))

    def restore(self, now: StoredRun) -> StoredRun:
        """Unpack the bookmarked run, taking the shared chunks from the run as it is `now`. Raises `CorruptFile`."""
        run = codecs.decode(_RUN, envelope.unpack(self.run))
        chunks = (*now.journal.compressed[: self.shared_chunks], *run.journal.compressed)
        return run._replace(journal=PagedLog(chunks, run.journal.open))

    def kept_through(self, before: StoredRun, after: StoredRun) -> Bookmark:
        """Return the bookmark with its own copy of any shared chunks that the live run is about to lose."""
        shared, remaining = before.journal.compressed[: self.shared_chunks], after.journal.compressed
        if remaining[: len(shared)] == shared:
            return self
        common = next(n for n, chunk in enumerate(shared) if remaining[n : n + 1] != (chunk,))
        try:
            run = self.restore(before)
        except CorruptFile:
            return self
        rest = run._replace(journal=PagedLog(run.journal.compressed[common:], run.journal.open))
        return Bookmark(self.place, common, envelope.pack(_RUN.encode(rest)))


class Save(NamedTuple):
    """The contents of a save file.

    `place` is as the player saw it, and `time` is in milliseconds since 1970. A run is `finished` once the player
    has left its ending. `undone` is the stack of moves that can be redone.
    """

    adventure: str
    title: str
    place: str
    time: int
    run: StoredRun
    finished: bool = False
    bookmark: Bookmark | None = None
    undone: PagedLog = PagedLog()

    def encode(self) -> bytes:
        return envelope.wrap(KIND, VERSION, _SAVE.encode(self))

    @classmethod
    def decode(cls, data: bytes) -> Save:
        """Decode a save, or raise `CorruptFile` or `NewerFormat`. Its logs and bookmark are unpacked on use."""
        return codecs.decode(_SAVE, envelope.unwrap(KIND, VERSION, data))


_NUMBERS = by_id(INTEGER)
_CARRY = optional(record(Carry, book=LINE, name=Field(LINE, ""), numbers=Field(NUMBER_PAIRS, ())))
MOVE = record(
    Move,
    kind=Field(one_of("begin", "create", "do", "given"), "do"),
    action=Field(TEXT, ""),
    owner=Field(LINE, ""),
    target=Field(optional(COUNT), None),
    name=Field(LINE, ""),
    choose=Field(many(LINE), ()),
    numbers=Field(NUMBER_PAIRS, ()),
    at=Field(optional(LINE), None),
    outcome=Field(optional(LINE), None),
    dice=Field(many(INTEGER), ()),
    left=Field(optional(LINE), None),
    answer=Field(LINE, ""),
    carry=Field(_CARRY, None),
    place=LINE,
    also_left=Field(many(LINE), ()),
)
_WAY_BACK = record(
    JournalEntry,
    move=MOVE,
    was=Field(optional(Codec(lambda data: expect(data, dict))), None),
    first_visit=Field(BOOLEAN, False, key="first"),
    also_first=Field(many(LINE), ()),
)


def _write_entry(entry: JournalEntry) -> object:
    written = expect(_WAY_BACK.encode(entry), dict)
    return written.pop("move") | written


# The move's own keys stand beside the others, where the first release reads them.
JOURNAL_ENTRY = Codec(lambda data: _WAY_BACK.read({**expect(data, dict), "move": data}), _write_entry)
_FIGHT = record(StoredFight, round=INTEGER, enemies=many(record(StoredEnemy, declared=INTEGER, numbers=_NUMBERS)))
_FLOW = record(
    StoredFlow,
    conversation=Field(TEXT, ""),
    answers=Field(many(TEXT), ()),
    calls=Field(many(record(StoredCall, id=TEXT, caller=LINE, scene=LINE)), ()),
    stranded=Field(BOOLEAN, False),
)
_STAY = record(Stay, numbered=Field(many(TEXT), ()), last_attack=Field(TEXT, ""), set_aside=Field(many(TEXT), ()))
_STATE = record(
    StoredState,
    scene=LINE,
    numbers=_NUMBERS,
    names=by_id(LINE),
    maxima=_NUMBERS,
    created=Field(BOOLEAN, True),
    ending=Field(optional(LINE), None),
    fight=Field(optional(_FIGHT), None),
    flow=Field(optional(_FLOW), None),
)
_RUN = record(
    StoredRun,
    fingerprint=LINE,
    seed=within(0, MOST_SEED),
    character=Codec(lambda data: LINE.read(data)[:_LONGEST_NAME]),
    state=_STATE,
    result=BYTES,
    turns=COUNT,
    edited=Field(BOOLEAN, False),
    action_counts=Field(ACTION_COUNTS, key="tally"),
    journal=PAGED_LOG,
    history=PAGED_LOG,
    revisits=Field(optional(by_id(COUNT)), None),
    luck=Field(optional(LUCK), None),
    stay=Field(_STAY, Stay()),
    no_undo=Field(BOOLEAN, False),
    carry=Field(_CARRY, None),
)
_SAVE = record(
    Save,
    adventure=LINE,
    title=LINE,
    place=LINE,
    time=within(0, _YEAR_9000),
    run=_RUN,
    finished=Field(BOOLEAN, False),
    bookmark=Field(optional(record(Bookmark, place=LINE, shared_chunks=Field(COUNT, key="pages"), run=BYTES)), None),
    undone=Field(PAGED_LOG, PagedLog()),
)
