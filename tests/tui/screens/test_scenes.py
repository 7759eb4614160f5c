import pytest
from rich.cells import cell_len

from tests.tui.samples import COUNTER, CROWDED, MARKED_UP, MARKUP, SHOP, WIDE, brawl


async def test_an_action_is_played_by_its_number_by_the_arrows_or_by_a_click(play):
    async with play(COUNTER) as player:
        await player.press("1")
        await player.press("down", "enter")
        await player.click("Add another")
        assert "Count is 1 and other is 2." in player.words


async def test_text_that_an_action_changes_follows_its_result(play):
    async with play(COUNTER) as player:
        await player.press("1")
        assert player.words.startswith("The tally › Add one +1 Count Count is 1")


async def test_the_highlight_stays_after_here_and_starts_afresh_in_a_new_scene(play):
    async with play(COUNTER) as player:
        await player.press("2")
        assert player.highlighted == "► 2 Add another"
        await player.press("3")
        assert player.highlighted == "► 1 Go back"


async def test_the_mouse_moves_the_highlight_without_playing(play):
    async with play(COUNTER) as player:
        await player.hover("Walk on")
        assert player.highlighted == "► 3 Walk on"
        assert "Count is 0" in player.words


async def test_a_number_that_is_not_on_offer_changes_nothing(play):
    async with play(COUNTER) as player:
        await player.press("7")
        assert "There is no 7. The numbers go up to 3." in player.lines[-1]
        assert "Count is 0 and other is 0." in player.words


@pytest.mark.parametrize(
    ("keys", "door"),
    [("25", 25), ("11", 11), ("30", 30), ("4", 4), (["2", "enter"], 2), ("02", 2), (["1", "escape", "5"], 5)],
)
async def test_number_keys_reach_past_nine(play, keys, door):
    async with play(CROWDED) as player:
        await player.press(*keys, after=0.01)
        assert f"Went by door {door}." in player.words
        assert player.highlighted == f"► {door} Door {door} opens"


async def test_a_first_digit_waits_and_says_so(play):
    async with play(CROWDED) as player:
        await player.press("2")
        assert "Enter for 2, or type another digit" in player.lines[-1]
        assert "Went by" not in player.words


@pytest.mark.parametrize("size", [(60, 20), (200, 60)])
async def test_long_text_starts_at_its_top_and_all_of_it_can_be_read_by_keyboard(play, size):
    async with play(CROWDED, size=size) as player:
        assert player.words.startswith("A title that goes on")
        read = await player.read_everything()
        assert all(f"Paragraph {n} begins." in read for n in range(1, 31))
        assert "The last words." in read
        assert "Door 30 opens" in read
        await player.press("6")
        assert "› Door 6 opens Went by door 6." in player.words


async def test_lines_keep_a_books_length_on_a_wide_terminal(play):
    async with play(CROWDED, size=(200, 60)) as player:
        lengths = [len(line.strip()) for line in player.page if "road winds" in line]
        assert 60 < max(lengths) <= 72


async def test_the_wheel_scrolls_what_is_under_it_and_takes_the_highlight_along(play):
    async with play(CROWDED) as player:
        await player.press("5")
        for _ in range(12):
            await player.wheel((10, 20))
        assert "Went by door 5." in player.words
        assert "5 Door 5 opens" not in player.words
        assert player.highlighted.startswith("► 1")


async def test_a_click_on_more_turns_the_page(play):
    async with play(CROWDED) as player:
        await player.press("5")
        await player.click("more Space")
        assert "Door 20 opens" in player.words
        assert "4 Door 4" not in player.words


async def test_the_highlight_stays_in_sight_through_resizes_to_any_size(play):
    async with play(CROWDED) as player:
        await player.press("end")
        for size in [(200, 60), (20, 5), (3, 3), (60, 20)]:
            await player.resize(*size)
        assert player.highlighted == "► 30 Door 30 opens"


async def test_wide_characters_keep_their_columns_and_lose_nothing(play):
    async with play(WIDE) as player:
        assert {cell_len(line.rpartition("│")[0]) for line in player.lines[1:-1]} == {55}
        assert "港の人々は黙ったまま沖を見つめている。" in player.words.replace(" ", "")
        await player.click("古い提灯")
        assert "+1 古い提灯" in player.words


async def test_nothing_that_an_author_or_a_player_writes_is_markup(play):
    async with play(MARKED_UP, size=(120, 40), begun=False) as player:
        assert MARKUP in player.text
        await player.press("enter")
        await player.type("[/b]{x}")
        assert player.highlighted == "► Name [/b]{x}"
        await player.press("enter", "1", "enter")
        assert f"You are [/b]{{x}}. {MARKUP}" in player.words and player.words.endswith(f"► 1 {MARKUP}")
        await player.press("m", "3", "m", "4")
        assert f"Undo all since your bookmark at {MARKUP}?" in player.words
        for key in "ih":
            await player.press("escape", key)
            assert MARKUP in player.words
            assert "[/b]{x}" in player.words.replace(MARKUP, "")
        await player.press("escape", "1")
        assert f"You keep: {MARKUP}" in player.words
        await player.click("Back to the title card")
        assert f"[/b]{{x}} kept {MARKUP}" in player.words


async def test_a_shop_shows_its_name_the_purse_prices_stock_and_descriptions(play):
    async with play(SHOP, size=(120, 40)) as player:
        assert "You have 20 Copper" in player.line("The stall")
        assert "4 in stock · 2 Copper" in player.line("Buy  Oil")
        assert "for 5 Copper" in player.line("Sell Pearl")
        assert "· 1 Copper" in player.line("Dry off")
        assert all(said in player.words for said in ("Ten fathoms of hemp.", "It burns blue.", "Rather blunt."))
        await player.press("2")
        assert "You have 18 Copper" in player.line("The stall")
        assert player.highlighted.startswith("► 2 Buy Oil")
        assert player.highlighted.endswith("3 in stock · 2 Copper")


async def test_a_cramped_shop_describes_the_highlighted_ware(play):
    async with play(SHOP, size=(60, 20)) as player:
        assert "Ten fathoms of hemp." in player.words
        await player.press("home", "down")
        assert player.find("It burns blue.")[1] == player.find("Oil")[1] + 1
        assert "Ten fathoms of hemp." not in player.words
        assert "Leave" in player.words
        await player.hover("Hook")
        assert player.find("Rather blunt.")[1] == player.find("Hook")[1] + 1
        leave = player.find("Leave")
        await player.hover("Leave")
        assert player.find("Leave") == leave


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
@pytest.mark.parametrize("name", ["The stall", "The stall at the far end of the old fish quay"])
async def test_a_shop_shows_the_load_with_the_purse(play, size, name):
    async with play(SHOP.replace("The stall", name), size=size) as player:
        assert "20 Copper · Carrying 1 of 2" in player.words
        assert name in player.words


async def test_a_ware_that_would_overload_says_so_beside_its_price(play):
    async with play(SHOP) as player:
        await player.press("1")
        assert "will overload you · 1 Copper" in player.line("Buy  Hook")


@pytest.mark.parametrize("keys", ["", "2", "4"], ids=["on arrival", "sold out", "after a sale"])
async def test_the_highlight_does_not_come_to_a_trade_or_a_cost_by_itself(play, keys):
    async with play(SHOP.replace("slots: 2", "slots: 9").replace("stock: 4", "stock: 1")) as player:
        await player.press(*keys)
        assert player.highlighted.endswith("Haggle")


async def test_after_a_question_in_a_shop_the_highlight_goes_to_the_next(play):
    book = """
items: {coin: {name: Coin, currency: true}, rope: {name: Rope}}
shops: {stall: {name: Stall, currency: coin, sells: {rope: 1}}}
scenes:
  start:
    enter_once: [gain: coin]
    shop: stall
    actions: [{label: Ask, once: true, text: No., goto: here}, {label: Go out, goto: end}]
endings: {end: {}}
"""
    async with play(book) as player:
        await player.press("2")
        assert "Buy Rope" in player.words and player.highlighted.endswith("Go out")


async def test_when_an_action_is_gone_the_highlight_goes_to_the_first(play):
    async with play(COUNTER.replace("Add another,", "Add another, once: true,")) as player:
        await player.press("2")
        assert player.highlighted == "► 1 Add one"


async def test_the_top_line_has_what_the_actions_put_at_stake_before_all_else(play):
    values = "".join(f"  v{n}: {{name: Virtue {n}, start: {n}, visible: true}}\n" for n in range(9))
    async with play(
        SHOP.replace("  nerve: {start: 5}\n", values + "  nerve: {name: Nerve, start: 5, visible: true}\n"),
        size=(60, 20),
    ) as player:
        assert player.line("Sample") == "Sample Virtue 0 0 Nerve 5 Breath 6/6 Wet"


@pytest.mark.parametrize("size", [(39, 12), (32, 6), (100, 10)])
async def test_a_window_that_is_too_small_says_so_and_can_still_be_played(play, size):
    async with play(brawl(3), size=size) as player:
        await player.press("1")
        assert "Enlarge the window to 40×12" in player.lines[0]
        assert "1 Strike" in await player.read_everything()
        await player.resize(40, 12)
        assert "Enlarge" not in player.text


async def test_on_a_wide_terminal_the_title_and_the_keys_line_up_with_the_text(play):
    async with play(COUNTER, size=(112, 50)) as player:
        for _ in ("with the sheet", "without"):
            assert player.find("Sample")[0] == player.find("The tally")[0] == player.find("c Sheet")[0]
            await player.click("c Sheet")


async def test_a_cost_is_shown_unless_its_number_is_hidden(play):
    async with play(SHOP, size=(70, 40)) as player:
        assert player.line("Run about") == "6 Run about −2 Breath"
        assert player.line("Haggle") == "► 7 Haggle"
        assert "nerve" not in player.text


async def test_a_full_pack_says_why_only_drops_are_on_offer(play):
    async with play(SHOP, size=(120, 40)) as player:
        await player.press("1", "2")
        assert "Carrying 3 of 2: too much. Drop something to go on." in player.words
        assert "Buy" not in player.words.partition("too much")[2]
        await player.click("Drop Rope")
        assert "The stall" in player.words


async def test_a_scene_with_no_action_blames_the_adventure_and_offers_a_way_out(play):
    async with play("scenes:\n  start: {actions: [{label: Fall, goto: pit}]}\n  pit: {text: Dark.}") as player:
        await player.press("1")
        assert 'The adventure is at fault: its scene "pit" offers nothing to do here. Your save is kept' in player.words
        await player.press("1", "2")
        assert player.highlighted == "► 1 Fall ✓"


async def test_the_sheet_folds_and_its_resources_move_to_the_top_line(play):
    async with play(SHOP) as player:
        assert "6/6" in player.line("│  Breath")
        await player.press("c")
        assert "│  Breath" not in player.text
        assert player.line("Sample") == "Sample Breath 6/6 Wet"
    async with play(SHOP) as player:
        assert "│  Breath" not in player.text
        await player.click("c Sheet")
        assert "│  Breath" in player.text


async def test_a_name_that_the_author_puts_first_on_the_sheet_does_not_double_a_heading(play):
    async with play(SHOP + "sheet: [coin, breath]", size=(120, 40)) as player:
        assert player.text.count("Items ─") == 1
        assert player.find("│  Copper")[1] < player.find("│  Breath")[1] < player.find("Items ─")[1]
        assert player.line("Items ─").endswith("1 of 2")


async def test_the_sheet_is_an_overlay_on_a_narrow_terminal(play):
    async with play(SHOP, size=(60, 20)) as player:
        assert "Stranger" not in player.text
        await player.press("c")
        assert "Wet To the skin." in await player.read_everything()
        await player.press("c")
        assert "Stranger" not in player.text


async def test_a_click_on_the_sheet_opens_it_at_that_description(play):
    async with play(CROWDED) as player:
        for _ in range(30):
            await player.wheel((70, 10))
        await player.click("number 35 ")
        assert "About object 35." in player.words
        assert "About object 60." in await player.read_everything()
