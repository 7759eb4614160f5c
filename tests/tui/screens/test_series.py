from tests.engine.test_kinds import ARMOURY
from tests.session.test_series import SEQUEL, finish_first


async def test_an_answer_is_typed_in_a_dialog_that_an_empty_line_closes(play):
    async with play(SEQUEL) as player:
        await player.press("1")
        assert "The word" in player.text
        await player.press("enter")
        assert "The word" not in player.text and '"' not in player.text
        await player.press("1", "q", "1", "enter")
        assert '"q1"' in player.words
        await player.press("1", *"map", "enter")
        assert "The hall" in player.text


async def test_each_new_run_asks_whom_to_play(play, tmp_path):
    finish_first(tmp_path)
    async with play(SEQUEL, begun=False) as player:
        await player.press("enter")
        assert "Mira, from The First (Home)" in player.text
        await player.press("2")
        assert "Spend" in player.text
        await player.press("2", *"map", "enter", "1")
        await player.click("Play again")
        await player.press("1")
        assert "Speak" in player.text and "Spend" not in player.text


async def test_the_sheet_has_a_heading_for_each_kind_with_its_load(play):
    async with play(ARMOURY, size=(110, 30)) as player:
        await player.press("1")
        assert "Weapons: 3 of 2 is too many." in player.text
        assert any("Weapons" in line and "3/2" in line.replace(" of ", "/") for line in player.lines)
        assert "Food" in player.text
