"""New text that does not fit is read before an action is played."""

import pytest

from tests.tui.samples import CREATION, DICE


def speech(paragraphs, actions=2):
    return (
        "values:\n  count: {name: Count, visible: true}\nscenes:\n  start:\n    title: The speech\n"
        f"    text: [{', '.join(f'Point {n}.' for n in range(1, paragraphs + 1))}]\n    actions:\n"
        + "".join(f"      - {{label: Clap {n}, effects: [gain: count], goto: here}}\n" for n in range(1, actions + 1))
    )


@pytest.mark.parametrize("key", ["enter", "down", "space"])
async def test_the_highlight_reaches_the_actions_only_after_the_last_line(play, key):
    async with play(speech(25)) as player:
        assert player.highlighted == "► Read on ▾ 33 more lines Enter"
        assert "1 Clap 1" in player.words
        read = player.words
        while "Read on" in player.highlighted:
            await player.press(key)
            read += player.words
        assert all(f"Point {n}." in read for n in range(1, 26))
        assert "Point 25." in player.words
        assert player.highlighted == "► 1 Clap 1"
        await player.press("b")
        assert player.highlighted == "► 1 Clap 1"
        assert "+1 Count" not in read


async def test_enter_held_down_does_not_run_on_into_an_action(play):
    async with play(speech(12)) as player:
        await player.press("enter")
        await player.press(*["enter"] * 9, after=0.03)
        assert player.highlighted == "► 1 Clap 1"
        assert len(player.app.session.history()) == 1


async def test_a_number_or_a_click_plays_at_once_and_old_text_is_not_pressed_on_the_reader(play):
    async with play(speech(25)) as player:
        await player.click("Clap 2")
        assert "› Clap 2 +1 Count" in player.words
        assert player.highlighted == "► 2 Clap 2"


async def test_a_long_list_lends_its_rows_to_new_text_and_takes_them_back(play):
    async with play(speech(7, actions=19)) as player:
        assert player.words.startswith("The speech Point 1.")
        assert "Point 7. ► 1 Clap 1" in player.words
        assert "4 Clap 4 ▾ 15 more" in player.words
        await player.press("down")
        assert "Point 7." in player.words
        assert "9 Clap 9" in player.words


@pytest.mark.parametrize(("paragraphs", "drawn"), [(1, True), (7, False), (30, True)])
async def test_dice_are_only_written_if_that_lets_the_scene_fit(play, paragraphs, drawn):
    text = ", ".join(["Wind."] * paragraphs)
    async with play(DICE.replace("text: Wind.", f"text: [{text}]"), size=(90, 24)) as player:
        await player.press("1")
        assert ("●" in player.words) == drawn
        assert ("Read on" in player.words) == (paragraphs == 30)
        assert "✓ Success" in player.words


async def test_a_name_field_below_the_fold_is_read_down_to(play):
    text = ", ".join(["Who goes there"] * 10)
    async with play(CREATION.replace("Who goes there?", f"[{text}]"), size=(60, 20)) as player:
        assert "Read on" in player.highlighted
        await player.press("enter")
        assert player.highlighted == "► Name Nobody"
