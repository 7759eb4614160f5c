"""A held key or a double click plays one action, and a quick player is not held up."""

import pytest

from tests.tui.samples import COUNTER, CROWDED, DICE


async def hold(player, key, pause=0.5, gap=0.033):
    player.send_key(key)
    player.send_key(key, after=pause)
    await player.press(*[key] * 20, after=gap)


@pytest.mark.parametrize(("pause", "gap"), [(0.25, 0.033), (0.5, 0.083), (0.66, 0.04), (0.03, 0.03)])
@pytest.mark.parametrize("key", ["1", "enter"])
async def test_a_held_key_plays_one_action(play, key, pause, gap):
    async with play(COUNTER) as player:
        await hold(player, key, pause, gap)
        await player.press("2")
        assert "Count is 1 and other is 1." in player.words


async def test_a_held_key_stays_held_through_a_hiccup_of_the_network(play):
    async with play(COUNTER) as player:
        for gap in (1, 0.5, 0.03, 0.03, 0.15, 0.001, 0.4, 0.001, 0.03):
            player.send_key("1", after=gap)
        await player.press("2")
        assert "Count is 1 and" in player.words


async def test_a_held_key_does_not_run_on_into_the_next_screen(play):
    async with play(COUNTER, begun=False) as player:
        await hold(player, "enter")
        assert "Count is 0 and other is 0." in player.words


async def test_a_held_key_does_not_skip_the_dice(play, endless_animation):
    async with play(DICE, dice=True) as player:
        await hold(player, "1")
        assert "Skip the dice" in player.text


async def test_a_held_digit_does_not_make_a_number_of_two(play):
    async with play(CROWDED) as player:
        await hold(player, "1")
        assert "Went by" not in player.words


@pytest.mark.parametrize("gap", [0.13, 0.3, 0.6])
async def test_quick_presses_of_one_key_all_count(play, gap):
    async with play(COUNTER) as player:
        await player.press(*"11111", after=gap)
        await player.until(lambda: "Count is 5" in player.words)
        assert len(player.app.session.history()) == 6


async def test_keys_faster_than_it_draws_are_played_in_order(play):
    async with play(COUNTER, begun=False) as player:
        await player.press("enter", *"12" * 20, "m", "6", "escape", "h", "h", "3", "1", after=0.001)
        assert "Count is 20 and other is 20." in player.words


async def test_a_held_arrow_repeats(play):
    async with play(COUNTER) as player:
        await hold(player, "down")
        assert player.highlighted == "► 3 Walk on"


async def test_a_double_click_does_not_also_play_what_lands_under_it(play):
    async with play(COUNTER) as player:
        await player.press("1")
        x, y = player.find("Add one")
        await player.click((x, y))
        await player.click((x + 1, y), after=0.15)
        assert "Count is 2 and" in player.words
        await player.click((x, y), after=0.35)
        await player.click((x, y + 1), after=0.1)
        assert "Count is 3 and other is 1." in player.words
