"""Odds, numbers that stay put and fighting on, on the full screen."""

from tests.session.test_action_numbers import TILL
from tests.session.test_fight_on import melee

LEDGE = """
values: {footing: {name: Footing, start: 1, visible: true}}
resources: {breath: {name: Breath, max: 2}}
scenes:
  start:
    actions:
      - {label: Edge along, test: {name: Balance, roll: [2d6, footing], difficulty: 8}, then: over}
      - {label: Leap, cost: {breath: 2}, goto: here}
      - {label: Wait, goto: here}
endings: {over: {}, spent: {when: {lacks: breath}, failure: true}}
"""
DUEL = """
resources: {blood: {name: Blood, max: 9}}
scenes:
  start:
    combat:
      enemies: [{name: Rat, health: 9, stats: {guard: 3}}, {name: Cat, health: 9, stats: {guard: 5}}]
      health: blood
      show_stats: {guard: Guard}
      actions: [{label: Strike, test: {roll: 1d6, difficulty: foe.guard}, success: {effects: [lose: foe.health]}}]
      victory: end
      defeat: end
endings: {end: {}}
"""


async def test_the_odds_stand_on_the_row_and_every_outcome_is_a_key_away(play):
    async with play(LEDGE) as player:
        assert "1 Edge along Footing · need 7+ · 58% 2 Leap † fatal · −2 Breath" in player.words
        await player.press("o")
        assert "Balance: 2d6 + Footing 1 against 8" in player.words
        assert "58% 7 in 12" in player.line("Success") and "42% 5 in 12" in player.line("Failure")


async def test_the_setting_hides_them(play, endless_animation):
    async with play(LEDGE, forecast=False, dice=True) as player:
        await player.press("o")
        assert "%" not in player.text and "fatal" not in player.text and "turned off" in player.text
        await player.press("1")
        assert "%" not in player.text and "against 8" in player.text


async def test_the_tumbling_dice_show_the_number_to_beat(play, endless_animation):
    async with play(LEDGE, dice=True) as player:
        await player.press("1")
        assert "need 7+ · 58%" in player.text and "2d6 + Footing 1, against 8" in player.text


async def test_the_odds_follow_the_target(play):
    async with play(DUEL) as player:
        assert player.highlighted.endswith("need 3+ · 67%")
        await player.press("right")
        assert player.highlighted.endswith("need 5+ · 33%")


async def test_a_number_pressed_twice_does_not_play_another_action(play):
    async with play(TILL) as player:
        await player.press("1", "1")
        assert "Number 1 is not on offer now." in player.text
        assert "3 Sell Powder" in player.words


async def test_a_gone_digit_still_begins_a_longer_number_and_enter_plays_nothing_else(play):
    doors = ", ".join(f"{{label: Door {n}, once: true, text: Opened {n}., goto: here}}" for n in range(1, 13))
    async with play(f"scenes: {{start: {{actions: [{doors}]}}}}", size=(80, 40)) as player:
        await player.press("1", "enter", "1", "enter")
        assert "Opened 1." in player.words and "Number 1 is not on offer now." in player.text
        await player.press("1", "0", "1", "2")
        assert "Opened 12." in player.words


async def test_fighting_on_gives_an_account_of_the_rounds(play):
    async with play(melee()) as player:
        assert "Fight on" not in player.text
        await player.press("1")
        assert "f Fight on" in player.text
        await player.press("f")
        assert "Round 2" in player.words and "You fought on for 4 rounds. Stopped: Rat is down." in player.words
        await player.press("enter")
        assert player.app.session.view.fight.round == 6 and "Strike (6)" in player.highlighted


async def test_one_enter_too_many_after_a_purchase_sells_nothing(play):
    async with play(TILL) as player:
        await player.press("home", "enter")
        assert "Sell Powder" in player.words
        assert player.highlighted.endswith("Walk on")
