"""A save and a record that use every key, tag and word of format 1, and leave out every key that can be left out."""

import json
import zlib

import msgpack

from fatum_tui.engine import results
from fatum_tui.engine.playthrough import Move
from fatum_tui.engine.snapshot import StoredEnemy, StoredFight, StoredState
from fatum_tui.engine.view import EndingView, SheetEntry
from fatum_tui.storage.format import envelope
from fatum_tui.storage.format.action_counts import ActionCounts
from fatum_tui.storage.format.history import TURN, FoundEnding, Turn
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.record import Record
from fatum_tui.storage.format.save import MOVE, Bookmark, Save, StoredRun

PROSE = (results.Paragraph(spans=(results.Span(text="a\nb", italic=True, bold=True), results.Span(text="c"))),)
ONE = results.Amount(value=1)
PLAIN_DICE = results.Handful(value=2, dice=(results.RolledDie(rolls=(2,)),), sides=6)
DICE = tuple(
    results.Handful(
        value=1,
        dice=(results.RolledDie(rolls=(1, 0), counts=False),),
        sides=2,
        faces=(0, 1),
        explodes=True,
        reading=word,
        n=3,
    )
    for word in ("keep_highest", "keep_lowest", "count_at_least", "count_at_most")
)
OPERATIONS = tuple(
    results.Operation(value=4, kind=kind, terms=(ONE,) * terms)
    for kind, terms in {"minus": 1, "times": 1, "divide": 2, "highest": 1, "lowest": 1, "look_up": 2}.items()
)
SUM = results.Operation(value=10**30, kind="sum", terms=(PLAIN_DICE, results.Amount(value=2, name="N"), *OPERATIONS))
EVENTS = (
    results.Narration(text=PROSE),
    results.Roll(),
    results.Roll(name="R", verdict="V", succeeded=False, total=SUM, difficulty=ONE, succeeds="below", aside=DICE),
    *(results.Roll(succeeds=word) for word in ("at_least", "above", "at_most")),
    results.Change(name="C", kind="item", amount=1, now=2, working=ONE, paid=True, parted="sold"),
    results.Change(name="C", kind="item", amount=1, now=2, parted="dropped"),
    *(
        results.Change(name="C", kind=kind, amount=1, now=2)
        for kind in ("value", "resource", "maximum", "status", "ability", "trait")
    ),
    results.Start(name="S", value=3, working=ONE),
    results.Wound(enemy="E", amount=-1, downed=True, working=ONE),
    results.Wound(enemy="E", amount=-2),
)
ROUND = results.Round(
    health="H",
    your_mark=-1,
    blows=(
        results.Blow(by="enemy", events=(results.Roll(),), enemy="E"),
        results.Blow(by="you", events=()),
        results.Blow(by="statuses", events=()),
    ),
    marks=(results.EnemyMark(position=1, enemy="E", amount=-1, missed=True), results.EnemyMark(position=2, enemy="F")),
    summary=results.RoundSummary(harmed=("E",), downed=("F",)),
)
RESULT = results.Result(action="A", round=ROUND, events=EVENTS, arrived=True, fight_ended="left", target=2)
SHEET = (
    SheetEntry(section="resources", name="K", description="D", value=1, maximum=2),
    *(
        SheetEntry(section=section, name="K")
        for section in ("traits", "values", "statuses", "abilities", "items", "run")
    ),
)
TURNS = [
    Turn(number=0, result=results.Result()),
    Turn(
        number=1,
        result=results.Result(round=results.Round(health="H", your_mark=0), fight_ended="victory"),
        title="T",
        text=PROSE,
        ending=EndingView(id="e", title="End", text=PROSE, failure=True, kept=SHEET[:1]),
    ),
    Turn(
        number=2,
        result=results.Result(fight_ended="defeat"),
        ending=EndingView(id="f", title="End", text=(), failure=False, kept=()),
    ),
]
MOVES = [
    Move("begin"),
    Move("create"),
    Move("do"),
    Move("given", "action", "owner", 1, "name", ("choice",), (("x", 2),), "at", "won", (3,), "left", "place"),
]


def log_of(codec, entries):
    """The first two entries fill a compressed chunk, and the rest stay in the open one."""
    log = PagedLog()
    for position, entry in enumerate(entries):
        log = log.with_entry(envelope.pack(codec.encode(entry)), 2 if position < 2 else 100)
    return log


_OLDER_COUNTS = {"owners": ["hall"], "actions": ["Wait"], "times": [3], "visited": ["hall"]}
COUNTS = ActionCounts(
    {("hall", "Wait"): 3, ("yard", "Go"): 1},
    frozenset({"hall", "yard"}),
    zlib.compress(msgpack.packb(_OLDER_COUNTS)),
    {("yard", "Go"): 1},
    frozenset({"yard"}),
)
FIGHT = StoredFight(2, (StoredEnemy(77, {"health": 4}),))
STATE = StoredState("yard", {"gold": 5}, {"gold": "Gold"}, {"wind": 12}, False, "e", FIGHT)
RUN = StoredRun("digest", 7, "Zoë", STATE, b"", 4, True, COUNTS, log_of(MOVE, MOVES), log_of(TURN, TURNS))
RUN = RUN.with_result(RESULT)
PLAIN_RUN = StoredRun("digest", 0, "", StoredState("hall", {}, {}, {}))
MARKED_RUN = PLAIN_RUN._replace(journal=log_of(MOVE, MOVES[:3]))
SAVE = Save("id", "Title", "The yard", 1234, RUN, True, Bookmark.of(MARKED_RUN, "The hall"))
PLAIN_SAVE = Save("id", "Title", "The hall", 0, PLAIN_RUN)
FOUND = (FoundEnding(id="e", title="End", failure=True, character="Zoë", kept=SHEET), FoundEnding(id="f", title="End"))
RECORD = Record("id", "bundled:id/adventure.yaml", "Title", "digest", ("hall", "yard"), FOUND)
FILES = {"save": SAVE, "plain save": PLAIN_SAVE, "record": RECORD}


def stored_data(value):
    """What the value's file holds, as JSON data. It is unpacked here, without the code that is under test."""
    kind, version, _, body = msgpack.unpackb(value.encode())
    return json.loads(json.dumps({"kind": kind, "version": version, "body": _expanded(msgpack.unpackb(body))}))


def _expanded(data, key=None):
    if isinstance(data, msgpack.ExtType):
        return {f"extension {data.code}": data.data.hex()}
    if isinstance(data, dict):
        return {key: _expanded(value, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_expanded(item) for item in data]
    if not isinstance(data, bytes):
        return data
    if key == "home":
        return {"bytes": data.decode()}
    form = "zlib" if data.startswith(b"\x78") else "packed"
    unpacker = msgpack.Unpacker()
    unpacker.feed(zlib.decompress(data) if form == "zlib" else data)
    return {form: [_expanded(item) for item in unpacker]}
