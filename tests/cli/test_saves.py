import io
import shutil
import sys

import pytest

from fatum_tui.session import Library
from fatum_tui.storage import locations
from fatum_tui.storage.format import envelope, save
from tests.session.conftest import bridge, no_waiting_for_the_disk
from tests.session.playing import SAMPLES, at_the_bank, do, full_disk, save_file, to_the_end, write_bridge

__all__ = ["bridge", "no_waiting_for_the_disk"]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def name_in(path, **options):
    session = Library().open(path, **options)
    session.close()
    return session.view.sheet.name if session.in_progress else None


def test_with_nothing_saved_it_says_so(fatum):
    assert fatum("saves") == (0, f"There are no saved runs.\nSaves are kept in {locations.saves_folder()}\n")
    status, said = fatum("saves", "export", "last-light")
    assert (status, said) == (1, 'fatum: there are no runs of "last-light". "fatum saves" lists them all.\n')


def test_the_list_is_sentences(fatum, bridge):
    to_the_end(at_the_bank(bridge)).close()
    at_the_bank(bridge, "[/b]{x}", new=True).close()
    at_the_bank(bridge, "Cy", slot="kids")
    status, said = fatum("saves", "list", "--screen-reader")
    assert status == 0
    assert [line.split(", saved ")[0] for line in said.splitlines()[:4]] == [
        f"The Toll Bridge, known as {bridge}. 1 ending found.",
        "  Slot main: [/b]{x}, The bank. 2 turns",
        "  Slot kids: Cy, The bank. 2 turns",
        "  Set aside 1: Ada, at the ending Across. 9 turns",
    ]
    assert fatum("saves", "list", "toll-bridge") == fatum("saves") == (status, said)


def test_a_bad_save_does_not_break_the_list(fatum, bridge):
    at_the_bank(bridge).close()
    save_file().with_name("run-main.fatum-save.aside-4").write_bytes(b"bad")
    save_file().write_bytes(envelope.wrap(save.KIND, 9, {}))
    status, said = fatum("saves")
    assert status == 0
    assert "newer release" in said
    assert "aside-4 is damaged" in said


def test_a_run_travels_to_another_machine(fatum, bridge, tmp_path, monkeypatch):
    session = do(at_the_bank(bridge), "Cross", "Shoo")
    session.bookmark()
    assert fatum("saves", "export", bridge) == (0, "Wrote toll-bridge.fatum-save\n")
    assert str(tmp_path).encode() not in (tmp_path / "toll-bridge.fatum-save").read_bytes()

    monkeypatch.setenv("FATUM_HOME", str(tmp_path / "elsewhere"))
    status, said = fatum("saves", "import", "toll-bridge.fatum-save")
    assert status == 1
    assert "Give its path with --adventure" in said
    write_bridge(locations.adventures_folder() / "geese")
    status, said = fatum("saves", "import", "toll-bridge.fatum-save", "--slot", "from home")
    assert status == 0
    assert said.endswith("To go on with it: fatum play geese --slot 'from home'\n")
    there = Library().open("geese", slot="from home")
    assert (there.view, there.history(), there.bookmarked) == (session.view, session.history(), session.bookmarked)


def test_importing_sets_aside_the_run_that_was_there(fatum, bridge):
    at_the_bank(bridge).close()
    assert "set aside" in fatum("saves", "import", SAMPLES / "scene.fatum-save")[1]
    assert name_in(bridge) == "Zoë"
    assert fatum("saves", "restore", bridge)[0] == 0
    assert name_in(bridge) == "Ada"
    assert fatum("saves", "restore", bridge, "--aside", 2, "--slot", "other")[0] == 0
    assert (name_in(bridge), name_in(bridge, slot="other")) == ("Ada", "Zoë")
    assert fatum("saves", "restore", bridge) == (1, "fatum: The Toll Bridge has no run set aside.\n")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["nowhere"], "cannot be read, because there is no such file"),
        (["."], "cannot be read"),
        ([SAMPLES / "adventure.yaml"], "is not a save"),
        ([SAMPLES / "record.fatum-record"], "is not a save"),
        ([SAMPLES / "scene.fatum-save", "--adventure", "last-light"], 'not of "The Last Light"'),
    ],
)
def test_what_cannot_be_imported_is_refused(fatum, words, complaint):
    status, said = fatum("saves", "import", *words)
    assert status == 1
    assert complaint in said
    assert not locations.saves_folder().exists()


def test_a_run_that_is_open_cannot_be_replaced_or_deleted(fatum, bridge):
    session = at_the_bank(bridge)
    before = save_file().read_bytes()
    for words in (
        ["import", SAMPLES / "scene.fatum-save"],
        ["delete", bridge, "--yes"],
        ["delete", bridge, "--all", "--yes"],
    ):
        status, said = fatum("saves", *words)
        assert status == 1
        assert "open in another window" in said
    assert save_file().read_bytes() == before
    session.close()


def test_restoring_on_a_full_disk_loses_nothing(fatum, bridge):
    at_the_bank(bridge).close()
    at_the_bank(bridge, "Bea", new=True).close()
    with full_disk():
        assert "the disk is full" in fatum("saves", "restore", bridge)[1]
    assert name_in(bridge) == "Bea"
    fatum("saves", "restore", bridge)
    assert name_in(bridge) == "Ada"


def test_exporting_never_overwrites(fatum, bridge, tmp_path):
    at_the_bank(bridge)
    (tmp_path / "notes.txt").write_text("mine")
    assert fatum("saves", "export", bridge, "-o", "notes.txt")[0] == 2
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_transcript_reads_as_the_story(fatum, bridge):
    to_the_end(do(at_the_bank(bridge, "[/b]{x}"), "Ask why"))
    status, said = fatum("saves", "export", bridge, "--as", "transcript")
    assert status == 0
    assert said.startswith("The Toll Bridge.\n\nNerve 3")
    assert (
        "The bank.\n\nA cart stands by the bridge. Nobody crosses, [/b]{x}.\n\n"
        'Turn 3: Ask why.\n\n"Geese," says the baker.\n\nTurn 4: Cross.\n\nThe bridge.'
    ) in said
    assert "The far side is much like the near." in said
    assert "Grudge" not in said


def test_a_long_transcript_is_whole_and_says_what_an_edit_cost_it(fatum, bridge):
    session = do(at_the_bank(bridge), *["Skim a stone"] * 100)
    opening = fatum("saves", "export", bridge, "--as", "transcript")[1]
    do(session, *["Skim a stone"] * 200)
    whole = fatum("saves", "export", bridge, "--as", "transcript")[1]
    assert whole.startswith(opening)
    assert whole.count("Skimming") == 300
    shutil.rmtree(bridge)
    shorter = fatum("saves", "export", bridge, "--as", "transcript")[1]
    assert "the earliest turns have only their actions" in shorter
    assert shorter.count(": Skim a stone.") == 300
    assert whole.endswith(shorter[-5000:])


def test_a_walkthrough_replays_the_run_without_what_a_bookmark_undid(fatum, bridge, tmp_path):
    session = at_the_bank(bridge, 'A: "b" #c')
    session.bookmark()
    do(session, "Go back up").return_to_bookmark()
    to_the_end(session)
    status, walkthrough = fatum("saves", "export", bridge, "--as", "walkthrough")
    assert status == 0
    assert "Go back up" not in walkthrough
    assert walkthrough.endswith("expect: {at: across}\n")
    (tmp_path / "run.yaml").write_text(walkthrough, encoding="utf-8")
    assert fatum("test", bridge, "run.yaml")[0] == 0
    write_bridge(bridge, ("pecks", "hisses"))
    assert "may not replay" in fatum("saves", "export", bridge, "-o", "again.yaml")[1]


@pytest.mark.parametrize(("answer", "status", "left"), [("yes\n", 0, None), ("no\n", 0, "Ada"), ("", 2, "Ada")])
def test_deleting_asks_first(fatum, bridge, monkeypatch, answer, status, left):
    at_the_bank(bridge).close()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answer.encode())))
    assert fatum("saves", "delete", bridge)[0] == status
    assert name_in(bridge) == left


def test_deleting_a_run_keeps_the_record_and_deleting_all_does_not(fatum, bridge):
    to_the_end(at_the_bank(bridge)).close()
    at_the_bank(bridge, new=True).close()
    assert fatum("saves", "delete", bridge, "--slot", "other", "--yes") == (
        1,
        "fatum: The Toll Bridge has no run in slot other. Choose --slot main or --aside 1.\n",
    )
    assert fatum("saves", "delete", bridge, "--aside", 1, "--yes") == (0, "Deleted.\n")
    assert fatum("saves", "delete", bridge, "--yes") == (0, "Deleted.\n")
    assert fatum("saves")[1].splitlines()[:-1] == [f"The Toll Bridge, known as {bridge}. 1 ending found."]
    assert fatum("saves", "delete", bridge, "--all", "--yes") == (0, "Deleted.\n")
    assert [entry for entry in Library().entries() if not entry.origin.startswith("bundled")] == []


def test_an_id_that_two_adventures_share_is_not_guessed_at(fatum, bridge, tmp_path):
    at_the_bank(bridge).close()
    at_the_bank(write_bridge(tmp_path / "other", ("Toll", "Troll")), "Bea").close()
    status, said = fatum("saves", "delete", "toll-bridge", "--yes")
    assert status == 1
    assert f"{bridge}, {tmp_path / 'other'}" in said
    assert fatum("saves", "delete", "other", "--yes")[0] == 0
    assert (name_in(bridge), name_in("other")) == ("Ada", None)


def test_an_adventure_is_known_by_its_title_too(fatum, bridge):
    at_the_bank(bridge).close()
    assert fatum("saves", "list", "the toll  bridge") == fatum("saves")
    assert fatum("saves", "export", "The Toll Bridge", "--as", "transcript")[0] == 0
    assert 'Did you mean "The Toll Bridge"?' in fatum("saves", "export", "Toll Bridge")[1]


def test_deleting_an_open_run_does_not_advise_playing_another(fatum, bridge):
    session = at_the_bank(bridge)
    refusal = fatum("saves", "delete", bridge, "--yes")
    session.close()
    assert refusal == (1, "fatum: this run is open in another window. Close it there first.\n")
