import re

import pytest

from fatum_tui.session import Library
from fatum_tui.tui.screens.play import PlayScreen
from tests.tui.samples import CREATION, DICE, brawl

pytestmark = pytest.mark.usefixtures("endless_animation")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
async def test_until_the_dice_stop_nothing_gives_the_result_away(play, size):
    async with play(DICE, dice=True, size=size) as player:
        await player.press("1")
        assert "2d6 + Skill 2" in player.words
        assert "30/30" in player.text
        assert not any(told in player.text for told in ("Success", "The summit", "Wind.", "23/30", "Descend"))
        assert player.app.session.saved
        assert player.app.session.view.title == "The summit"


async def test_the_fights_table_waits_for_the_dice_and_the_old_verdict_is_put_away(play):
    async with play(brawl(), dice=True) as player:
        await player.press("1", "escape", "1")
        assert "14 / 17" in player.text
        assert "88/90" in player.text
        assert not any(told in player.text for told in ("11 / 17", "86", "Success", "Round 3"))


async def test_the_dice_stop_by_themselves(play, monkeypatch):
    monkeypatch.setattr(PlayScreen, "ANIMATION_SECONDS", 0.2)
    async with play(DICE, dice=True) as player:
        await player.press("1")
        await player.until(lambda: "The summit" in player.text)
        assert "✓ Success" in player.words
        assert "23/30" in player.text


@pytest.mark.parametrize("key", ["escape", "enter", "1", "h", "m"])
async def test_a_key_skips_the_dice_and_does_nothing_else(play, key):
    async with play(DICE, dice=True) as player:
        await player.press("1", key)
        assert "The summit" in player.words
        assert player.highlighted == "► 1 Descend"


@pytest.mark.parametrize("where", ["Rat 2", "Blood 90/90", "Sample", "Skip the dice", (55, 5), (5, 20)])
async def test_a_click_anywhere_skips_the_dice_and_chooses_nothing(play, where):
    async with play(brawl(), dice=True) as player:
        await player.press("1")
        await player.click(where)
        assert "Round 2" in player.words
        assert player.highlighted == "► 1 Strike → Rat 1"


async def test_a_resize_leaves_the_dice_rolling_and_the_result_hidden(play):
    async with play(DICE, dice=True) as player:
        await player.press("1")
        for size in [(60, 20), (10, 4), (160, 50)]:
            await player.resize(*size)
            assert "summit" not in player.text
        assert "30/30" in player.text
        await player.press("escape")
        assert "The summit" in player.words


@pytest.mark.parametrize(("key", "animated"), [("6", False), ("7", False), ("8", True)])
async def test_dice_that_would_betray_a_test_are_not_animated(play, key, animated):
    async with play(DICE, dice=True) as player:
        await player.press(key)
        assert ("Skip the dice" in player.text) == animated


async def test_dice_that_have_stopped_stay_above_the_scene_with_their_sum_and_verdict(play):
    async with play(DICE) as player:
        await player.press("2")
        roll = player.app.session.view.result.events[0]
        assert player.line(" vs ▐").count("▐") == 8
        assert "Overcome 4dF + Skill 2 vs 4dF + 1" in player.words
        figures = f"Total {roll.total.value} against {roll.difficulty.value}".replace("-", "−")
        assert f"{figures} ◆ {roll.verdict} 1 Pips" in player.words
        await player.press("7")
        assert "› Verdict only Sneak ✓ Success −" in player.words


async def test_rolled_starting_numbers_tumble_as_the_run_begins(play):
    async with play(CREATION, dice=True, begun=False) as player:
        await player.press("enter")
        assert player.words.startswith("The gate Who goes there? Starting numbers")
        assert player.words.endswith("Luck") and "Skip the dice" in player.text
        await player.press("x")
        assert player.highlighted == "► Name Nobody"


async def test_the_menu_turns_the_animation_off_for_good(play):
    async with play(DICE, dice=True) as player:
        await player.press("m")
        await player.click("Dice animation")
        assert player.highlighted == "► 5 Dice animation Off"
        await player.press("escape", "1")
        assert "The summit" in player.words
    assert Library().settings.dice_animation is False


async def test_textual_animations_none_turns_it_off_too(play, monkeypatch):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    async with play(DICE, dice=True) as player:
        await player.press("1")
        assert "The summit" in player.words


LUCK = """
values: {favour: {name: Favour, start: 9, visible: true}}
scenes:
  start:
    actions:
      - {label: Pray, test: {name: Test of Favour, roll: 2d6, difficulty: favour, succeeds: at_most}, then: here}
"""
SPEECH = "She opens her mouth, and nothing comes. Then she unpins the veil, and asks for the times of the trains."
DEBATE = """
resources: {poise: {name: Poise, max: 9}}
scenes:
  start:
    combat:
      enemies: [{name: Widow, health: 9}]
      health: poise
      actions:
        - label: Pounce
          test: {roll: 4dF, difficulty: 4dF, succeeds: above}
          success: {text: "SPEECH"}
          failure: {text: "SPEECH"}
      victory: end
      defeat: end
endings: {end: {}}
""".replace("SPEECH", SPEECH)


@pytest.mark.parametrize(("size", "odds"), [((80, 24), "need 9 or less · 83%"), ((40, 12), "≤9 · 83%")])
async def test_the_odds_over_the_dice_are_shortened_and_never_cut(play, size, odds):
    async with play(LUCK, dice=True, size=size) as player:
        await player.press("1")
        assert f"─ {odds}" in player.line("Test of Favour")


async def test_prose_that_is_longer_than_the_dice_goes_under_them_at_full_width(play):
    async with play(DEBATE, size=(120, 40)) as player:
        await player.press("1")
        assert "▐" in player.words
        assert any(line.startswith(f"  {SPEECH[:60]}") for line in player.page)


async def test_both_sides_dice_are_written_before_the_verdict(play):
    async with play(DEBATE, size=(60, 16)) as player:
        await player.press("1", "h")
        assert re.search(r"to beat \S+ vs 4dF: .* = \S+ (✓ Success|✗ Failure) She opens", player.words)
