"""The questions that keep a run from being lost or hidden, on the full screen."""

import pytest

from fatum_tui.session import Library
from tests.session.playing import counted_to, full_disk, moved_and_retitled, number
from tests.tui.player import playing


@pytest.mark.parametrize(("key", "shown"), [("1", "Count 0."), ("2", "Count 2.")])
async def test_a_run_that_has_lost_its_book_is_offered(tmp_path, key, shown):
    async with playing(moved_and_retitled(tmp_path), begun=False) as player:
        assert "1 Begin 2 Go on with the run of Old" in player.words.replace("► ", "")
        await player.press(key)
        assert shown in player.words


async def test_quitting_once_the_disk_works_again_saves_without_a_warning(tmp_path):
    counted_to(1, tmp_path / "a.yaml")
    async with playing(tmp_path / "a.yaml") as player:
        with full_disk():
            await player.press("1")
        await player.press("q")
        assert player.app.is_exiting
    assert number(Library().open(tmp_path / "a.yaml"), "n") == 2
