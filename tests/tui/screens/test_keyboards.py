import pytest

DOORS = """
values: {nerve: {name: Nerve, start: 2, visible: true}}
scenes:
  start: {actions: [{label: Left, goto: left}, {label: Right, goto: right}]}
  left: {title: The pantry, actions: [{label: Back, goto: start}]}
  right: {title: The stair, actions: [{label: Back, goto: start}]}
"""
FORM = """
classes: {cook: {name: Cook}, maid: {name: Maid}}
scenes:
  start: {creation: hall}
  hall: {actions: [{label: Wait, goto: here}]}
"""


@pytest.mark.parametrize("key", ["M", "ь", "Ь", "μ", "צ", "ة", "ｍ"])
async def test_a_shortcut_works_under_caps_lock_and_on_other_layouts(play, key):
    async with play(DOORS) as player:
        await player.press(key)
        assert "Set a bookmark" in player.words


@pytest.mark.parametrize("key", ["é", "É", "٢", "۲", "२", "２"])
async def test_an_action_is_chosen_by_any_key_for_its_digit(play, key):
    async with play(DOORS) as player:
        await player.press(key)
        assert "The stair" in player.words


async def test_what_is_typed_into_a_name_stays_as_typed(play):
    async with play(FORM) as player:
        await player.press(*"éьM")
        assert player.highlighted == "► Name éьM"
