from tests.tui.player import playing


async def test_large_print_gives_its_rows_to_the_adventures():
    async with playing(size=(40, 12)) as player:
        assert "▐" not in player.text
        assert "The Last Light" in player.lines[2]


async def test_help_begins_with_the_keys_that_the_footer_has_dropped():
    async with playing(size=(40, 12)) as player:
        assert "Open a file" not in player.text
        await player.press("question_mark")
        assert "a Add adventures" in player.words and "o Open a file" in player.words
        await player.press("escape", "1")
        assert "Library" not in player.text
        await player.press("question_mark")
        assert "l Library" in player.words


async def test_the_settings_line_up_past_nine():
    async with playing() as player:
        await player.press("s")
        assert player.find("Language")[0] == player.find("Dice animation")[0] == player.find("(●) Dark")[0]
