import pytest

from fatum_tui.storage.format import save
from fatum_tui.tui.screens import history

STORY = """
scenes:
  start: {title: The gate, actions: [{label: Wait, goto: here}, {label: Enter, goto: hall}]}
  hall: {title: The hall, text: A raven watches., actions: [{label: Leave, goto: start}, {label: Jump, goto: end}]}
endings:
  end: {title: Fallen}
"""


async def test_one_digit_too_many_leaves_the_ending_and_undo_goes_back_from_it(play):
    async with play(STORY) as player:
        await player.press("2", "2", "2", "2")
        assert "Fallen" in player.lines[0]
        await player.press("u")
        assert "A raven watches." in player.words and "Took back: Jump." in player.lines[-1]
        await player.press("y")
        assert "Fallen" in player.lines[0]


async def test_the_history_is_searched_and_gone_back_to(play):
    async with play(STORY) as player:
        await player.press("2", "1", "1", "h")
        await player.press("slash", *"raven")
        assert "1 turn has those words." in player.words and "Wait" not in player.words
        await player.press("enter", "enter")
        await player.press("2")
        assert "Took back 2 turns, to turn 1." in player.lines[-1]


async def test_a_search_goes_on_into_the_turns_that_the_save_no_longer_keeps(play, monkeypatch):
    monkeypatch.setattr(save, "TURNS_KEPT", 2)
    monkeypatch.setattr(save, "_TURNS_PER_CHUNK", 1)
    monkeypatch.setattr(history, "_TURNS_IN_A_BATCH", 1)
    async with play(STORY) as player:
        await player.press("2", "1", "2", "1", "2", "1", "h")
        await player.press("slash", *"raven")
        while "Searching the earlier turns" in player.words:
            await player.press("end")
        assert "3 turns have those words." in player.words


def marked(player):
    return [segment.text for strip in player.page_strips for segment in strip if segment.style.reverse]


async def test_the_search_marks_its_words_whatever_their_case(play):
    scenes = "scenes: {start: {title: Gate, text: Die Straße. A *Ra*ven., actions: [{label: Wait, goto: here}]}}"
    async with play(scenes) as player:
        await player.press("h", "slash", *"raven", "space", *"strasse")
        assert marked(player) == ["Straße", "Ra", "ven"]
        await player.press(*["backspace"] * 13)
        assert marked(player) == []


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_the_search_scrolls_to_a_word_far_down_a_long_turn(play, size):
    text = "Snow falls. " * 200 + "A raven. " + "Snow falls. " * 200
    scenes = f"scenes: {{start: {{title: Gate, text: {text}, actions: [{{label: Wait, goto: here}}]}}}}"
    async with play(scenes, size=size) as player:
        await player.press("h", "slash", *"raven")
        assert marked(player) == ["raven"]
