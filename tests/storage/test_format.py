"""The frozen samples must open in every release. Never write them again: add a folder for a new format version."""

import shutil

import msgpack
import pytest

from fatum_tui.model.errors import UsageError
from fatum_tui.session import Library
from fatum_tui.storage import locations, manage, save_folder, slots
from fatum_tui.storage.format import envelope, save
from fatum_tui.storage.format.save import Save
from tests.session.playing import SAMPLES, at_the_bank, do, number, said, write_bridge
from tests.support import ROOT

NAMES = ["creation", "scene", "fight", "ended"]


def opened(name):
    folder = locations.saves_folder() / "toll-bridge-4e53fe44"
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "record.fatum-record", folder)
    shutil.copy(SAMPLES / f"{name}.fatum-save", folder / "run-main.fatum-save")
    session = Library().open(SAMPLES)
    assert said(session) == ""
    return session


def test_every_format_version_has_its_samples():
    folders = sorted(path.name for path in (ROOT / "saves").glob("format-*"))
    assert folders == [f"format-{version}" for version in range(1, save.VERSION + 1)]


def test_the_sample_at_creation_opens():
    session = opened("creation")
    assert session.view.form
    assert [str(paragraph) for paragraph in session.view.text] == ["The road runs down to the river."]
    assert [(event.name, event.working.value) for event in session.view.result.events] == [("Nerve", 3), ("Penny", 4)]
    session.create("Zoë", ["drover", "hums"])
    assert number(session, "nerve") == 4


def test_the_sample_in_a_scene_opens():
    session = opened("scene")
    roll = session.view.result.events[0]
    assert (session.view.title, session.view.sheet.name, session.view.sheet.class_name) == ("The bank", "Zoë", "Drover")
    assert (roll.name, roll.verdict, roll.total.value, roll.difficulty.value) == ("Skimming", "Success", 21, 5)
    assert [die.rolls for die in roll.total.terms[0].dice] == [(4,), (5,), (6, 6, 2)]
    assert [(choice.id, choice.stock) for choice in session.view.actions[:2]] == [
        ("buy:loaf", 1),
        ("Skim a stone", None),
    ]
    assert [number(session, id) for id in ("penny", "loaf", "warned", "grudge", "blister.timer")] == [3, 1, 1, 1, 4]
    assert [turn.label for turn in session.history()] == ["", "", "Walk down", "Ask why", "Buy Loaf", "Skim a stone"]


def test_the_sample_in_a_fight_opens_and_goes_on_as_it_did():
    session = opened("fight")
    fight = session.view.fight
    assert (fight.round, fight.you.value) == (4, 10)
    assert [(enemy.health, enemy.maximum) for enemy in fight.enemies] == [(1, 4), (1, 6)]
    assert [blow.enemy for blow in session.view.result.round.blows] == ["", "Goose 1", "Goose 2"]
    assert len(session.history()) == 143
    while session.view.actions:
        do(session, "Shoo")
    assert (session.view.ending.id, number(session, "wind")) == ("across", 9)
    session.return_to_bookmark()
    assert (session.view.title, session.view.result.action, number(session, "wind")) == ("The bank", "Buy Loaf", 12)


def test_the_ended_sample_and_the_record_open():
    session = opened("ended")
    (found,) = session.title_card.found
    assert (session.view.ending.title, session.view.result.fight_ended) == ("Across", "victory")
    assert (found.character, found.kept) == ("Zoë", session.view.ending.kept)
    assert [(entry.name, entry.value) for entry in found.kept] == [("Grey feather", 1), ("Wind", 9), ("Nerve", 4)]


@pytest.mark.parametrize("name", NAMES)
def test_a_samples_journal_replays(name, fatum, tmp_path):
    assert fatum("saves", "import", SAMPLES / f"{name}.fatum-save", "--adventure", SAMPLES)[0] == 0
    assert fatum("saves", "export", SAMPLES, "-o", tmp_path / "run.yaml")[0] == 0
    assert fatum("test", SAMPLES, tmp_path / "run.yaml")[0] == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_is_written_back_byte_for_byte(name):
    data = (SAMPLES / f"{name}.fatum-save").read_bytes()
    assert Save.decode(data).encode() == data
    kind, version, _, body = msgpack.unpackb(data)
    assert (kind, version, msgpack.unpackb(body)["adventure"]) == ("fatum-save", 1, "toll-bridge")


def test_a_key_from_a_later_release_is_passed_over():
    data = (SAMPLES / "scene.fatum-save").read_bytes()
    body = envelope.unwrap(save.KIND, 1, data)
    assert Save.decode(envelope.wrap(save.KIND, 1, body | {"novelty": [1]})).encode() == data


@pytest.mark.parametrize("name", ["", " ", "..", "a/b", "a\\b", "a.b", "c:", "\x1b[2J", "x" * 41, "a\0", "\udcff"])
def test_a_slots_name_cannot_become_a_path(bridge, fatum_home, name):
    with pytest.raises(UsageError, match="cannot name a slot") as refusal:
        Library().open(bridge, slot=name)
    assert str(refusal.value).isprintable()
    assert not (fatum_home / "saves").exists()


@pytest.mark.parametrize(
    ("typed", "again"), [("Zoë", "ZOE\u0308"), ("con", "CON"), ("𠀀" * 40, "𠀀" * 40), ("ẞİ", "ßi̇")]
)
def test_a_slot_has_one_spelling(bridge, typed, again):
    at_the_bank(bridge, slot=typed).close()
    assert Library().open(bridge, slot=again).in_progress
    assert [run.slot for run in manage.runs_in(save_folder.all_folders()[0])] == [slots.slot_name(typed)]


def test_ids_that_a_disk_would_confuse_have_folders_of_their_own(tmp_path):
    ids = ["bridge", "Bridge", "con", "橋", "мост", "b" * 300]
    for position, id in enumerate(ids):
        at_the_bank(write_bridge(tmp_path / str(position), ("id: toll-bridge", f"id: {id}")))
    folders = {path.parent.name for path in locations.saves_folder().glob("*/run-main.fatum-save")}
    assert len(folders) == len(ids)
    assert all(name.isascii() and name.islower() and len(name) < 60 for name in folders)
