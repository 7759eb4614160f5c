import pytest

from tests.session.journey.moor import new_run, write_moor
from tests.session.playing import kept_aside
from tests.tui.player import playing


@pytest.fixture
def moor(tmp_path, monkeypatch):
    """With one run, which has sunk, set aside."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shelf").mkdir()
    path = write_moor(tmp_path / "shelf")
    new_run(path, "Left", "Sink").close()
    new_run(path).close()
    return path


async def test_earlier_choices_are_marked_and_mapped_and_the_ending_sums_up(moor):
    async with playing(moor) as player:
        assert "Left ✓" in player.words and "Right ✓" not in player.words
        await player.press("2", "p")
        assert "4 places seen, 2 of them in this run." in player.words and "◉ The tor" in player.words
        await player.press("p", "2")
        assert "2 turns · 2 of 4 scenes seen" in player.words and "2 of 2 endings" in player.words


async def test_a_run_set_aside_is_read_written_and_restored(moor, tmp_path):
    async with playing(moor) as player:
        await player.press("v", "3", "2")
        assert "Turn 2: Sink." in player.words
        await player.press("escape", "3", "3")
        await player.type("run1.txt")
        await player.press("enter")
        assert "Turn 2: Sink." in (tmp_path / "run1.txt").read_text(encoding="utf-8")
        await player.press("escape", "3", "1")
        assert player.app.session.view.ending.title == "Sunk" and "Restored" in player.words


async def test_a_run_is_deleted_only_after_asking(moor):
    async with playing() as player:
        await player.press("v", "3", "4", "enter")
        assert len(kept_aside()) == 1
        await player.press("3", "4", "2")
        assert kept_aside() == [] and "Set aside" not in player.words


async def test_a_new_slot_opens_at_the_title_card(moor):
    async with playing(moor) as player:
        await player.press("v", "2")
        await player.type("main")
        await player.press("enter")
        assert "already" in player.words
        await player.type("2")
        await player.press("enter")
        assert player.app.session.slot == "main2" and "Begin" in player.words


@pytest.mark.parametrize("steps", [["she", ""], ["shelf/mo"]])
async def test_the_library_opens_a_book_from_the_file_picker(moor, steps):
    async with playing() as player:
        await player.press("o")
        for typed in steps:
            await player.type(typed)
            await player.press("enter")
        assert "The gate" in player.words
