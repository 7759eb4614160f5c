"""Format 1 is pinned by `format_1.json`, which the first release wrote from these values. Never edit it.

If a rename fails a test here, keep the old key in the codec: `new_name=Field(CODEC, key="old_name")`.
"""

import dataclasses
import json
from pathlib import Path
from typing import NamedTuple

import pytest

from fatum_tui.engine import results
from fatum_tui.engine.view import SheetEntry
from fatum_tui.storage.format import codecs, envelope
from fatum_tui.storage.format.codecs import INTEGER, Field
from fatum_tui.storage.format.history import FOUND_ENDING, FoundEnding
from fatum_tui.storage.format.results import RESULT as RESULT_CODEC
from tests.storage.format_1_values import FILES, MARKED_RUN, MOVES, RESULT, RUN, SAVE, TURNS, stored_data

PINNED = json.loads(Path(__file__).with_name("format_1.json").read_text(encoding="utf-8"))
#: Attributes that are newer than the pinned data, as "Class.attribute". Each needs its own test that it is stored.
ADDED_SINCE = {
    *("StoredRun.no_undo", "Save.undone", "FoundEnding.no_undo"),
    "StoredRun.luck",
    *("Move.answer", "Move.carry", "StoredRun.carry", "FoundEnding.numbers", "SheetEntry.kind"),
    *("StoredState.flow", "Stay.set_aside", "Move.also_left"),
    *("EnemyMark.missed_label", "EnemyMark.health_label", "Wound.health_label"),
    "Result.end_label",
    "RoundSummary.down_label",
    "SheetEntry.currency",
    *("StoredRun.stay", "Stay.numbered", "Stay.last_attack"),
    *("Paragraph.picture", "Result.pages"),
    *("Wound.down_label", "Wound.limited_to", "Change.limited_to"),
    *("Paragraph.verse", "Paragraph.alt", "Round.counted_health", "StoredRun.revisits"),
    *(f"{kind}.{name}" for kind in ("Change", "Start", "SheetEntry") for name in ("counted_name", "shown_as")),
}


@pytest.mark.parametrize("name", PINNED)
def test_every_key_tag_and_default_is_written_as_the_first_release_wrote_it(name):
    assert stored_data(FILES[name]) == PINNED[name]


@pytest.mark.parametrize("value", FILES.values(), ids=FILES)
def test_what_is_written_reads_back_the_same(value):
    assert type(value).decode(value.encode()) == value


def test_the_packed_parts_of_a_save_read_back_the_same():
    assert RUN.last_result() == RESULT
    assert list(RUN.moves()) == MOVES
    assert RUN.past_turns() == TURNS
    assert SAVE.bookmark.restore(RUN) == MARKED_RUN


def attributes_within(value):
    """Yield the class, name, value and default of every attribute of a value and of its parts."""
    if dataclasses.is_dataclass(value):
        defaults = {field.name: field.default for field in dataclasses.fields(value)}
    else:
        defaults = {
            name: value._field_defaults.get(name, dataclasses.MISSING) for name in getattr(value, "_fields", ())
        }
    for name, default in defaults.items():
        yield type(value), name, getattr(value, name), default
        yield from attributes_within(getattr(value, name))
    if type(value) in (tuple, list):
        for item in value:
            yield from attributes_within(item)


def test_the_pinned_values_use_every_attribute_of_every_stored_class():
    attributes = list(attributes_within([*FILES.values(), RESULT, TURNS, MOVES]))
    declared = {f"{kind.__name__}.{name}" for kind, name, _, _ in attributes}
    used = {f"{kind.__name__}.{name}" for kind, name, value, default in attributes if value != default}
    assert declared - used == ADDED_SINCE
    result_classes = {kind for kind in vars(results).values() if dataclasses.is_dataclass(kind)}
    assert result_classes - {results.PageNews} <= {kind for kind, _, _, _ in attributes}


def test_pictures_and_the_news_of_pages_keep_their_stored_keys():
    picture = results.Paragraph(spans=(), alt="A map.", picture="art/map.png")
    news = results.PageNews(id="log", title="Log", appeared=True)
    result = results.Result(events=(results.Narration(text=(picture,)),), pages=(news,))
    assert read_back(RESULT_CODEC, result) == result
    assert RESULT_CODEC.encode(result)["pages"] == [{"id": "log", "title": "Log", "appeared": True}]
    assert "'picture': 'art/map.png'" in repr(RESULT_CODEC.encode(result))


def test_an_attribute_can_be_stored_under_another_key():
    class Purse(NamedTuple):
        coins: int
        debts: int

    codec = codecs.record(Purse, coins=Field(INTEGER, key="gold"), debts=Field(INTEGER, 0, key="owed"))
    assert codec.encode(Purse(3, 1)) == {"gold": 3, "owed": 1}
    assert codec.encode(Purse(3, 0)) == {"gold": 3}
    assert codec.read({"gold": 3, "debts": 9}) == Purse(3, 0)


def read_back(codec, value):
    return codec.read(envelope.unpack(envelope.pack(codec.encode(value))))


def test_money_that_was_kept_is_stored_as_money():
    found = FoundEnding(id="end", title="End", kept=(SheetEntry(section="items", name="Coin", value=1, currency=True),))
    assert read_back(FOUND_ENDING, found) == found


def test_a_combats_labels_are_stored():
    report = results.Round(
        health="Breath",
        your_mark=0,
        marks=(results.EnemyMark(position=1, enemy="Cog", missed=True, missed_label="Stuck"),),
        summary=results.RoundSummary(harmed=(), downed=("Cog",), down_label="Free"),
    )
    wound = results.Wound(enemy="Cog", amount=-1, downed=True, down_label="Free", health_label="rust")
    result = results.Result(round=report, events=(wound,), fight_ended="victory", end_label="It ticks.")
    assert read_back(RESULT_CODEC, result) == result
