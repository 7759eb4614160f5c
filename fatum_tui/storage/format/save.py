"""The save format. Every key and default here is part of it for good; docs/saves.md describes it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from fatum_tui.engine.dice_source import MOST_SEED
from fatum_tui.engine.playthrough import Move, Playthrough
from fatum_tui.engine.results import Result
from fatum_tui.engine.snapshot import StoredEnemy, StoredFight, StoredState
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.action_counts import TALLY, ActionCounts
from fatum_tui.storage.format.codecs import (
    BOOLEAN,
    BYTES,
    COUNT,
    INTEGER,
    LINE,
    TEXT,
    Codec,
    Field,
    by_id,
    many,
    one_of,
    optional,
    record,
    within,
)
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.history import RESULT, TURN, Turn
from fatum_tui.storage.format.paged_log import SCROLL, PagedLog

T = TypeVar("T")
KIND = "fatum-save"
VERSION = 1
TURNS_KEPT = 200
_MOVES_ON_A_PAGE = 128
_TURNS_ON_A_PAGE = 20
_ROOM_FOR_A_TURN = _ROOM_FOR_HISTORY = 2**20
_LONGEST_NAME = 1000
_YEAR_9000 = 221_845_392_000_000


class StoredRun(NamedTuple):
    """A run at one moment. `journal` has every move, `history` the latest turns as shown, and `result` the last.

    `fingerprint` is of the adventure as it then was, and `edited` says that it changed in the course of the run.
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

    def after(self, playthrough: Playthrough, state: StoredState, turn: Turn) -> StoredRun:
        """The run one move on."""
        shown = _packed(TURN, turn) or envelope.pack(TURN.written(Turn(number=turn.number, result=_bare(turn.result))))
        history = self.history.with_entry(shown, _TURNS_ON_A_PAGE)
        return self.with_result(playthrough.result)._replace(
            character=playthrough.character,
            state=state,
            turns=self.turns + 1,
            action_counts=self.action_counts.after(playthrough),
            journal=self.journal.with_entry(envelope.pack(_MOVE.written(playthrough.move)), _MOVES_ON_A_PAGE),
            history=history if history.open.entries else history.latest(TURNS_KEPT, _ROOM_FOR_HISTORY),
        )

    def with_result(self, result: Result) -> StoredRun:
        return self._replace(result=_packed(RESULT, result) or envelope.pack(RESULT.written(_bare(result))))

    def last_result(self) -> Result:
        with suppress(CorruptFile):
            if len(self.result) <= _ROOM_FOR_A_TURN:
                return codecs.read(RESULT, envelope.unpack(self.result))
        return Result(arrived=True)

    def moves(self, lenient: bool = False) -> Iterator[Move]:
        """Raises `CorruptFile`, unless it is to pass over what is."""
        return self.journal.read(_MOVE, lenient)

    def past_turns(self, last: int | None = None) -> list[Turn]:
        turns = list(self.history.latest(TURNS_KEPT * 2 if last is None else last).read(TURN, lenient=True))
        return turns if last is None else turns[max(len(turns) - last, 0) :]


def _bare(result: Result) -> Result:
    """What is kept of a result too vast to keep, which must not cost the run."""
    return Result(action=result.action[:_LONGEST_NAME], arrived=result.arrived)


def _packed(shape: Codec[T], value: T) -> bytes | None:
    try:
        packed = envelope.pack(shape.written(value))
    except (RecursionError, ValueError):
        return None
    return packed if len(packed) <= _ROOM_FOR_A_TURN else None


class Bookmark(NamedTuple):
    """A packed `run`, less the first `pages` of its journal, which it shares with the run that it marks."""

    place: str
    pages: int
    run: bytes

    @classmethod
    def of(cls, run: StoredRun, place: str) -> Bookmark:
        rest = run._replace(journal=PagedLog(open=run.journal.open))
        return cls(place, len(run.journal.compressed), envelope.pack(_RUN.written(rest)))

    def restore(self, now: StoredRun) -> StoredRun:
        """Raises `CorruptFile`."""
        run = codecs.read(_RUN, envelope.unpack(self.run))
        return run._replace(journal=PagedLog(now.journal.compressed[: self.pages], run.journal.open))


class Save(NamedTuple):
    """`place` is in the reader's words, and `time` in milliseconds since 1970.

    A run is `finished` once the player has left its ending.
    """

    adventure: str
    title: str
    place: str
    time: int
    run: StoredRun
    finished: bool = False
    bookmark: Bookmark | None = None

    def encode(self) -> bytes:
        return envelope.wrap(KIND, VERSION, _SAVE.written(self))

    @classmethod
    def decode(cls, data: bytes) -> Save:
        """Decode a save, or raise `CorruptFile` or `NewerFormat`. Its logs and bookmark are unpacked on use."""
        return codecs.read(_SAVE, envelope.unwrap(KIND, VERSION, data))


_NUMBERS = by_id(INTEGER)
_MOVE = record(
    Move,
    kind=Field(one_of("begin", "create", "do", "given"), "do"),
    action=Field(TEXT, ""),
    owner=Field(LINE, ""),
    target=Field(optional(COUNT), None),
    name=Field(LINE, ""),
    choose=Field(many(LINE), ()),
    numbers=Field(Codec(lambda data: tuple(_NUMBERS.read(data).items()), dict), ()),
    at=Field(optional(LINE), None),
    outcome=Field(optional(LINE), None),
    dice=Field(many(INTEGER), ()),
    left=Field(optional(LINE), None),
    place=LINE,
)
_FIGHT = record(StoredFight, round=INTEGER, enemies=many(record(StoredEnemy, declared=INTEGER, numbers=_NUMBERS)))
_STATE = record(
    StoredState,
    scene=LINE,
    numbers=_NUMBERS,
    names=by_id(LINE),
    maxima=_NUMBERS,
    created=Field(BOOLEAN, True),
    ending=Field(optional(LINE), None),
    fight=Field(optional(_FIGHT), None),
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
    action_counts=Field(TALLY, key="tally"),
    journal=SCROLL,
    history=SCROLL,
)
_SAVE = record(
    Save,
    adventure=LINE,
    title=LINE,
    place=LINE,
    time=within(0, _YEAR_9000),
    run=_RUN,
    finished=Field(BOOLEAN, False),
    bookmark=Field(optional(record(Bookmark, place=LINE, pages=COUNT, run=BYTES)), None),
)
