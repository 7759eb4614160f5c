"""Edits that change no meaning: other line ends, and a typo fixed in a label."""

import shutil

import pytest

from fatum_tui.loading.includes import fingerprint
from fatum_tui.session import Library
from fatum_tui.session.relabelling import is_respelling
from fatum_tui.session.transcript import is_replayable
from fatum_tui.storage import manage, save_folder, slots
from fatum_tui.storage.adventure_files import load_adventure
from fatum_tui.storage.format.record import Record
from tests.session.playing import BRIDGE, SAMPLES, at_the_bank, do, reopened, said, save_file, write_bridge

CRLF = BRIDGE.replace("\n", "\r\n")
SPELLINGS = {
    "lf": BRIDGE.encode(),
    "crlf": CRLF.encode(),
    "mixed": BRIDGE.replace("\n", "\r\n", 5).encode(),
    "notepad": CRLF.encode("utf-8-sig"),
    "utf16-lf": BRIDGE.encode("utf-16"),
    "utf16-crlf": CRLF.encode("utf-16"),
}


def spelt(folder, spelling):
    (folder / "adventure.yaml").write_bytes(SPELLINGS[spelling])
    return folder


@pytest.mark.parametrize(
    ("before", "after"), [("lf", "crlf"), ("crlf", "lf"), ("mixed", "notepad"), ("utf16-lf", "utf16-crlf")]
)
def test_other_line_ends_are_no_edit(tmp_path, before, after):
    session = reopened(at_the_bank(spelt(tmp_path, before)), spelt(tmp_path, after))
    assert said(do(session, "Cross")) == ""
    assert is_replayable(slots.read_save(save_file()), session.adventure)


@pytest.mark.parametrize(
    ("before", "after"), [("crlf", "crlf"), ("crlf", "lf"), ("lf", "crlf"), ("mixed", "mixed"), ("notepad", "notepad")]
)
def test_the_first_releases_fingerprints_are_no_edit_and_know_a_copy(bridge, tmp_path, before, after):
    at_the_bank(spelt(bridge, before)).close()
    of_the_bytes, save = fingerprint([SPELLINGS[before]]), slots.read_save(save_file())
    save = save._replace(run=save.run._replace(fingerprint=of_the_bytes))
    save_file().write_bytes(save.encode())
    record = save_file().with_name("record.fatum-record")
    record.write_bytes(Record.decode(record.read_bytes())._replace(fingerprint=of_the_bytes).encode())
    copy = Library().open(shutil.copytree(spelt(bridge, after), tmp_path / "copy"))
    assert (copy.view.title, said(copy), is_replayable(save, copy.adventure)) == ("The bank", "", True)


def test_an_edit_is_still_an_edit_with_other_line_ends(bridge):
    session = at_the_bank(bridge)
    (bridge / "adventure.yaml").write_bytes(SPELLINGS["crlf"].replace(b"two geese", b"geese"))
    assert "has changed" in said(reopened(session))


def offered(session):
    return [choice.label for choice in session.view.actions]


def relabelled(session, folder, new):
    return reopened(session, write_bridge(folder, ("label: Ask why,", f"label: {new},")))


@pytest.mark.parametrize("new", ["Ask wyh", "Ask why!", "Ask wyh, id: ask", "Ask why, id: ask"])
def test_a_once_action_stays_taken_when_its_label_is_respelt(bridge, new):
    session = do(at_the_bank(bridge), "Ask why")
    before = offered(session)
    session = relabelled(session, bridge, new)
    assert offered(session) == before
    assert offered(reopened(do(session, "Skim a stone"))) == before


def test_it_stays_taken_through_a_second_fix_and_at_the_bookmark(bridge):
    session = do(at_the_bank(bridge), "Ask why")
    session.bookmark()
    session = relabelled(do(relabelled(session, bridge, "Ask wyh"), "Skim a stone"), bridge, "Ask whyy")
    assert "Ask whyy" not in offered(session)
    session.return_to_bookmark()
    assert "Ask whyy" not in offered(session)


def test_it_stays_taken_in_a_save_of_the_first_release(bridge):
    save = slots.read_save(SAMPLES / "scene.fatum-save")
    assert save.run.action_counts.taken["scene:bank", "Ask why"] == 1
    write_bridge(bridge, ("label: Ask why,", "label: Ask why.,"))
    manage.import_run(save, load_adventure(bridge), "main")
    session = Library().open(bridge)
    assert (session.view.title, "Ask why." in offered(session)) == ("The bank", False)
    assert len(save_folder.all_folders()) == 1


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("Ask the price", ["Ask the price"]),
        ("Ask who, once: true, goto: here}\n      - {label: Ask why", ["Ask who"]),
        ("Ask who, once: true, goto: here}\n      - {label: Ask way", ["Ask who", "Ask way"]),
    ],
    ids=["reworded", "added beside it", "two could be it"],
)
def test_an_action_that_is_not_plainly_the_same_is_on_offer(bridge, new, expected):
    session = relabelled(do(at_the_bank(bridge), "Ask why"), bridge, new)
    assert [label for label in offered(session) if label.startswith("Ask")] == expected


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Serach teh chest", "Search the chest", True),
        ("Open the the door", "Open the door", True),
        ("Visit the cafe", "visit the *café*.", True),
        ("Take thelamp", "Take the lamp", True),
        ("Ask for acomodation", "Ask for accommodation", True),
        ("Открыть сундк", "Открыть сундук", True),
        ("Pull lever A", "Pull lever B", False),
        ("Open room 101", "Open room 102", False),
        ("Go east", "Go west", False),
        ("Take the red key", "Take the blue key", False),
        ("Lock the door", "Unlock the door", False),
        ("Drink it", "Do not drink it", False),
        ("左の扉を開ける", "右の扉を開ける", False),
        ("?", "!", False),
    ],
)
def test_what_counts_as_a_respelling(old, new, same):
    assert is_respelling(old, new) == is_respelling(new, old) == same
