from textual import events

from tests.tui.samples import CREATION


async def test_the_form_follows_the_scene_and_its_entry_effects(play):
    async with play(CREATION, size=(80, 30)) as player:
        words = player.words
        order = ["The gate", "Who goes there?", "Luck", "1d6 + 6", "+1 Lamp", "Name Nobody", "Thief Quick hands."]
        assert [words.index(text) for text in order] == sorted(words.index(text) for text in order)
        assert words.endswith("[ Create the character ]")


async def test_a_character_is_made_with_the_number_keys(play):
    async with play(CREATION) as player:
        await player.type("Mq 11")
        await player.press("enter", "2", "1", "3", "enter")
        assert "Welcome, Mq 11 the Monk." in player.words
        assert "Good ears" in player.text
        assert "Good nose" in player.text
        assert "Good eyes" not in player.text


async def test_a_character_is_made_with_the_mouse_and_takes_the_default_name(play):
    async with play(CREATION) as player:
        for text in ("Monk", "Thief", "Good ears", "Good eyes", "Good ears", "Create the character"):
            await player.click(text)
        assert "Welcome, Nobody the Thief." in player.words
        assert "Good ears" not in player.text


async def test_a_missing_choice_is_pointed_out(play):
    async with play(CREATION) as player:
        await player.click("Monk")
        await player.click("Create the character")
        assert "Knacks: choose 1 or 2 first." in player.lines[-1]
        assert player.highlighted == "► 1 [ ] Good ears"


async def test_one_pick_too_many_is_refused(play):
    async with play(CREATION) as player:
        await player.press("tab", "tab", "space", "down", "space", "down", "space")
        assert "No more than 2" in player.lines[-1]
        assert player.highlighted == "► 3 [ ] Good nose"


async def test_the_name_is_edited_with_the_terminals_cursor_as_its_caret(play):
    async with play(CREATION) as player:
        await player.type("A灯da")
        await player.press("left", "left", "backspace", "end", "x", "backspace", "home", "right")
        x, y = player.app.cursor_position
        assert player.highlighted == "► Name Ada"
        assert player.lines[y][x:].startswith("da ")


async def test_a_pasted_name_is_cleaned_and_cut_to_length(play):
    async with play(CREATION) as player:
        player.app.post_message(events.Paste("Ada\x1b\n" + "x" * 500))
        await player.settle()
        await player.press("enter", "1", "1", "tab", "enter")
        assert player.app.session.view.sheet.name == "Ada " + "x" * 56


async def test_what_is_filled_in_outlasts_the_menu_and_a_resize(play):
    async with play(CREATION) as player:
        await player.type("Ada")
        await player.press("enter", "2", "escape", "escape")
        await player.resize(100, 40)
        assert "Name Ada" in player.words
        assert "(●) Monk" in player.words


async def test_enter_brings_an_unseen_name_field_into_view_before_it_moves_on(play):
    async with play(CREATION.replace("Who goes there?", "Who goes there? " * 80), size=(60, 20)) as player:
        assert "Name" not in player.words
        await player.press("enter")
        assert player.highlighted == "► Name Nobody"
