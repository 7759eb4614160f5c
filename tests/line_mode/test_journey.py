import pytest

from tests.line_mode.hearing import hear
from tests.session.journey.moor import new_run, write_moor


@pytest.fixture
def moor(tmp_path, monkeypatch):
    """With one run, which has sunk, set aside."""
    monkeypatch.chdir(tmp_path)
    path = write_moor(tmp_path)
    new_run(path, "Left", "Sink").close()
    new_run(path).close()
    return path


def test_a_choice_of_an_earlier_run_is_marked_once_in_a_scene(moor):
    scene, again, _ = hear(moor, "3")
    assert "1. Left, taken before\n2. Right\n" in scene
    assert "taken before" not in again


def test_the_map_is_an_outline(moor):
    assert hear(moor, "2", "map")[2].splitlines() == [
        "Map. This run, in order:",
        "The gate. Took: Right, to The tor. Took before: Left, to The bog. Not taken: Whistle; Toss.",
        "You are here: The tor. Not taken: Back; Go home; Dig.",
        "Seen only before:",
        "The bog. Took before: Sink, to Sunk. Not taken: Back.",
        "Sunk, a bad end.",
    ]


def test_the_ending_sums_up_the_run(moor):
    ending = hear(moor, "4", "2", "2")[3]
    assert "This run: 3 turns, and 2 of 4 scenes seen.\nLuck: you passed " in ending
    assert " of 1 test, and the odds foretold 0.8.\nEndings found: 2 of 2.\n1. Play again" in ending


def test_the_saves_menu_goes_back_to_the_open_question(moor):
    _, saves, _, again, back, played, _ = hear(moor, "saves", "2", "saves", "back", "2")
    assert saves == again and saves.startswith("Saves of Sample.\n1. Slot main, open now: ")
    assert saves.endswith("3. New slot\n4. Back")
    assert back.startswith("1. Left") and played.startswith("Scene: The tor.")


def test_a_run_set_aside_is_read_written_and_restored(moor, tmp_path):
    *_, read, _, wrote, restored, _ = hear(moor, "saves", "2", "2", "3", "My run.txt", "1")
    assert "Turn 2: Sink." in read and "The transcript is in" in wrote
    assert "Turn 2: Sink." in (tmp_path / "My run.txt").read_text(encoding="utf-8")
    assert "Restored: " in restored and "A bad end." in restored


def test_a_run_is_deleted_only_after_a_yes(moor):
    *_, asked, kept, _, deleted, _ = hear(moor, "saves", "2", "4", "no", "4", "yes")
    assert "for good?" in asked and "Deleted" not in kept
    assert deleted.startswith("Deleted.") and "Set aside" not in deleted


def test_a_new_slot_is_opened_from_the_library(moor):
    *_, card, _, saves, _ = hear(None, "saves 1", "3", "Sam", "1", "saves")
    assert "1. Begin" in card and "2. Slot sam, open now" in saves


def test_the_library_opens_a_path_or_browses(moor, tmp_path):
    assert "The gate." in hear(None, f"open {moor}")[1]
    assert "The gate." in hear(None, "open", "moo")[2]
    library, missing, folder, back, _ = hear(None, "open nowhere", "open", "library")
    assert missing.startswith("There is nothing at") and "1. moor.yaml, adventure" in folder
    assert library.endswith(back.splitlines()[-1])
