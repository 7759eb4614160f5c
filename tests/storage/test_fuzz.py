"""Saves come from strangers. `FATUM_FUZZ=N` tries N of each kind."""

import os
import random
import tracemalloc
import zlib
from contextlib import suppress

import msgpack
import pytest

from fatum_tui.model.errors import FatumError
from fatum_tui.model.sanitize import clean
from fatum_tui.session import Library
from fatum_tui.session.transcript import transcript
from fatum_tui.storage import manage, save_folder, slots
from fatum_tui.storage.format import envelope
from fatum_tui.storage.format import save as saves
from fatum_tui.storage.format.envelope import CorruptFile
from fatum_tui.storage.format.paged_log import Chunk, PagedLog
from fatum_tui.storage.format.save import Save
from fatum_tui.storage.slots import SaveError
from fatum_tui.text import results, scenes
from fatum_tui.text.views import everything
from tests.session.playing import SAMPLES, move_at_random

ROUNDS = int(os.environ.get("FATUM_FUZZ", 400))
EVIL = "\x1b]0;owned\x07\x9b2J\u202e\r[/b]{x}"
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 1000, 2**31, 2**63, -(2**63), 10**400, 1.5),
    *("", EVIL, "a\nb", "../../x", "bank", "bridge", "across", "given", "create", "sum", "divide", "roll", "dice"),
    *(b"", b"\xc1", (), ((),), (0,), ("",), {}, {"": 0}, msgpack.Timestamp(0), msgpack.ExtType(9, b"")),
]
ODD_KEYS = ["round", "wind", "wind.max", "pedlar", "ruffled.timer", "road.visited", "health", "ending", "fight", EVIL]


def sample(name):
    return (SAMPLES / f"{name}.fatum-save").read_bytes()


def mutated(data, draw):
    """The data with one thing changed, perhaps deep inside what is packed and compressed."""
    if isinstance(data, bytes) and data and draw.random() < 0.95:
        with suppress(CorruptFile):
            return envelope.deflate(mutated(envelope.inflate(data), draw))
        with suppress(ValueError, msgpack.UnpackException):
            unpacker = msgpack.Unpacker(use_list=False)
            unpacker.feed(data)
            entries = list(unpacker)
            position = draw.randrange(max(len(entries), 1))
            return b"".join(
                envelope.pack(mutated(entry, draw) if at == position else entry) for at, entry in enumerate(entries)
            )
    if isinstance(data, dict) and data and draw.random() < 0.97:
        deep = [key for key, value in data.items() if isinstance(value, dict | tuple | bytes)]
        key = draw.choice(deep if deep and draw.random() < 0.6 else list(data))
        how = draw.random()
        if how < 0.03:
            return {other: value for other, value in data.items() if other != key}
        return data | {draw.choice(ODD_KEYS) if how < 0.08 else key: mutated(data[key], draw)}
    if type(data) is tuple and data and draw.random() < 0.95:
        at = draw.randrange(len(data))
        middle = [mutated(data[at], draw)] if draw.random() < 0.85 else [data[at]] * draw.choice([0, 2, 60])
        return (*data[:at], *middle, *data[at + 1 :])
    alike = [value for value in ODD_VALUES if type(value) is type(data)]
    return draw.choice(alike if alike and draw.random() < 0.8 else ODD_VALUES)


def hostile(seed):
    draw = random.Random(seed)
    name = draw.choices(["creation", "scene", "fight", "ended"], [1, 6, 2, 1])[0]
    body = envelope.unwrap(saves.KIND, 1, sample(name))
    for _ in range(draw.randint(1, 3)):
        body = mutated(body, draw)
    return envelope.wrap(saves.KIND, 1, body)


def all_that_is_shown(session, draw):
    words = [*session.take_notices(), *(session.lost or ()), session.bookmarked or ""]
    if session.lost:
        session.go_back()
    for turn in session.history(25):
        words += [turn.title, *map(str, turn.text), *results.describe_result(turn.result, "full")]
        words += scenes.ending(turn.ending) if turn.ending else []
    session.begin()
    for verbosity in ("brief", "normal"):
        words += results.describe_result(session.view.result, verbosity)
    words.append(everything(session.view))
    move_at_random(session, draw)
    words.append(everything(session.view))
    with suppress(FatumError):
        session.return_to_bookmark()
        words.append(everything(session.view))
    return [*words, *session.take_notices()]


def test_a_hostile_save_with_a_good_checksum_opens_cleanly_or_counts_as_damaged():
    first = Library().open(SAMPLES)
    first.close()
    slot, outcomes = save_folder.all_folders()[0].slot("main"), set()
    for seed in range(ROUNDS):
        for path in slot.file.path.parent.glob("run-*"):
            path.unlink()
        slot.file.path.write_bytes(hostile(seed))
        words = [entry.progress for entry in Library().entries()]
        with suppress(SaveError), manage.journal_errors():
            words.append(transcript(manage.read_verified(slot.file.path), first.adventure))
        session = Library().open(SAMPLES)
        outcomes.add(session.in_progress)
        shown = "\n".join(words + all_that_is_shown(session, random.Random(seed)))
        assert shown == clean(shown), seed
        session.close()
    assert outcomes == {True, False}


def test_every_flipped_bit_and_every_cut_is_noticed():
    data = sample("creation")
    for at, byte in enumerate(data):
        for bad in (data[:at], *(data[:at] + bytes([byte ^ 1 << bit]) + data[at + 1 :] for bit in range(8))):
            with pytest.raises(CorruptFile):
                Save.decode(bad)


def test_random_bytes_under_a_good_checksum_are_only_damage():
    _, _, _, body = envelope.unpack(sample("scene"))
    refused = 0
    for seed in range(ROUNDS * 5):
        draw = random.Random(seed)
        at = draw.randrange(len(body))
        bad = body[:at] + draw.randbytes(draw.randint(1, 4)) + body[at + draw.randint(0, 4) :]
        try:
            save = Save.decode(envelope.pack((saves.KIND, 1, zlib.crc32(b"fatum-save 1 " + bad), bad)))
            assert clean(save.run.character) == save.run.character
        except CorruptFile:
            refused += 1
    assert 0 < refused < ROUNDS * 5


def test_a_saves_text_is_cleaned():
    body = envelope.unwrap(saves.KIND, 1, sample("scene"))
    result = envelope.pack({"action": EVIL, "events": [{"is": "narration", "text": [{"spans": [{"text": EVIL}]}]}]})
    run = body["run"] | {"character": EVIL, "result": result}
    save = Save.decode(envelope.wrap(saves.KIND, 1, body | {"title": EVIL, "run": run}))
    told = save.run.last_result()
    assert {save.title, save.run.character, told.action, str(told.events[0].text[0])} == {"]0;owned2J[/b]{x}"}


BOMBS = {
    "zeros": lambda: zlib.compress(bytes(40 * 2**20), 1),
    "empty maps": lambda: zlib.compress(b"\xdd" + (8 * 2**20).to_bytes(4) + b"\x80" * 8 * 2**20, 1),
    "arrays that claim to be long": lambda: zlib.compress(b"\xdd\x00\x10\x00\x00" * 1000 + bytes(2**20), 1),
    "deep nesting": lambda: zlib.compress(b"\x91" * 2**20 + b"\x00"),
}


@pytest.mark.parametrize("bomb", BOMBS.values(), ids=BOMBS)
def test_a_bomb_is_refused_in_bounded_memory(bomb, tmp_path):
    save = Save.decode(sample("scene"))
    log = PagedLog((Chunk(1, bomb()),) * 20)
    (tmp_path / "bomb").write_bytes(save._replace(run=save.run._replace(journal=log, history=log)).encode())
    tracemalloc.start()
    try:
        with pytest.raises(SaveError, match="damaged"):
            manage.read_verified(tmp_path / "bomb")
        assert slots.read_save(tmp_path / "bomb").run.past_turns() == []
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 200 * 2**20


def test_a_file_past_the_limit_is_refused_without_being_read_whole(tmp_path):
    with open(tmp_path / "vast", "wb") as file:
        file.truncate(2**33)
    with pytest.raises(SaveError, match="not a save"):
        slots.read_save(tmp_path / "vast")


def test_a_working_nested_past_reason_is_left_out():
    working = {"is": "amount", "value": 1}
    for _ in range(150):
        working = {"is": "operation", "kind": "minus", "value": 1, "terms": [working]}
    run = Save.decode(sample("scene")).run
    assert run._replace(result=envelope.pack({"events": [{"is": "roll", "total": working}]})).last_result().events == ()
