import re

import pytest

from tests.tui.samples import HEARING, brawl


def row(player, name):
    """A fighter's line of the table."""
    lines = (" ".join(line.split()) for line in player.page)
    return next(line for line in lines if line.removeprefix("► ").startswith(f"{name} ") or line.endswith(name))


@pytest.mark.parametrize("report", ["full", "summary", "nothing"])
@pytest.mark.parametrize("show", ["exact", "condition", "nothing"])
async def test_each_setting_shows_what_it_should_and_no_more(play, show, report):
    async with play(brawl(2, show, report)) as player:
        await player.press("1")
        state = {"exact": "14 / 17", "condition": "Visible wounds", "nothing": ""}[show]
        mark = "−3" if report == "full" else ""
        assert re.sub("[■□·]+ ", "", row(player, "Rat 1")) == " ".join(filter(None, ["► Rat 1", state, mark]))
        assert row(player, "You").endswith("88 / 90" if report == "nothing" else "88 / 90 −2")
        assert ("■" in row(player, "Rat 1")) == ("17" in player.text) == (show == "exact")
        assert ("Last round" in player.words) == (report != "nothing")
        assert ("Rat 2 nips." in player.words) == (report == "full")
        assert ("Rat 1 is hurt." in player.words) == (report == "summary")
        assert ("1d6" in player.words) == (show == "exact" and report == "full")
        await player.press("2")
        assert ("Missed by you" in row(player, "Rat 1")) == (report == "full")
        await player.press("3")
        assert "Down" in row(player, "Rat 1")


async def test_picking_a_target_is_not_a_turn_and_the_pick_lasts(play):
    async with play(brawl(3)) as player:
        await player.press("right", "tab", "left")
        assert "Round 1" in player.words
        assert player.highlighted == "► 1 Strike → Rat 2"
        await player.press("1", "enter")
        assert "11 / 17" in row(player, "Rat 2")
        await player.click((5, player.find("Opponents")[1] + 3))
        assert player.highlighted == "► 1 Strike → Rat 3"
        assert "Round 3" in player.words


async def test_an_enemy_that_is_down_is_passed_over(play):
    async with play(brawl(3)) as player:
        await player.press("3")
        assert player.highlighted == "► 3 Slay → Rat 2"
        await player.press("left")
        await player.click((5, player.find("Opponents")[1] + 1))
        assert player.highlighted == "► 3 Slay → Rat 3"


async def test_when_the_action_played_is_gone_the_highlight_does_not_fall_on_its_neighbour(play):
    shout = "- {label: Shout, free: true, once: true}\n        - {label: Run"
    async with play(brawl(1).replace("- {label: Run", shout)) as player:
        await player.press("2", "4")
        assert player.highlighted == "► 2 Flail"


async def test_one_enemy_needs_no_picking(play):
    async with play(brawl(1)) as player:
        assert player.highlighted == "► 1 Strike"
        assert "Target" not in player.text


async def test_from_round_two_the_text_folds_away_and_can_be_read_again(play):
    async with play(brawl()) as player:
        assert "Eyes shine" in player.words
        await player.press("1")
        assert "Eyes shine" not in player.words
        await player.click("Read the scene text again")
        assert "Eyes shine" in player.words
        await player.press("r")
        assert "Eyes shine" not in player.words


async def test_twelve_enemies_leave_the_target_you_and_the_actions_in_sight(play):
    async with play(brawl(12), size=(60, 20)) as player:
        await player.press("left", "1")
        assert "14 / 17" in row(player, "Rat 12")
        assert "78 / 90" in row(player, "You")
        assert "1 Strike → Rat 12" in player.words
        read = await player.read_everything()
        assert all(f"Rat {n} nips." in read for n in range(1, 13))


async def test_a_crowded_round_leaves_its_formulas_to_the_history(play):
    async with play(brawl(12)) as player:
        await player.press("1")
        assert "against 1 ✓ Success" in player.words
        assert "1d6" not in player.words
        await player.press("h", "home")
        assert "You 1d6 [" in player.words


async def test_the_last_round_is_told_before_what_follows_it(play):
    async with play(brawl(1)) as player:
        await player.press("3")
        assert re.search("Last round.*Rat −17 Down You win the fight. Daylight", player.words)


async def test_a_fight_reopens_on_the_very_same_screen(play):
    async with play(brawl(3)) as player:
        await player.press("1", "right", "2")
        left = player.text
    async with play(brawl(3), dice=True) as player:
        assert player.text == left


async def test_an_action_that_only_another_enemy_can_take_is_listed_with_its_aim(play):
    async with play(HEARING) as player:
        assert "1 Argue → Widow 2 Mumble → Widow 3 Show the ledger → Clerk 4 Concede" in player.words
        await player.press("3")
        assert "9 / 12" in row(player, "Clerk")


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40)])
async def test_a_bar_has_a_cell_for_each_point_in_every_round(play, size):
    async with play(HEARING, size=size) as player:
        bars = set()
        for key in "2113":
            await player.press(key)
            found = (re.search("[■□·]{3,}", line) for line in player.page)
            bars.add(tuple((bar.start(), len(bar[0])) for bar in found if bar))
        assert [[cells for _, cells in each] for each in bars] == [[4, 12, 10]]


async def test_an_enemys_test_has_its_own_line_under_the_story(play):
    async with play(HEARING, size=(60, 18)) as player:
        await player.press("1")
        lines = [" ".join(line.split()) for line in player.page]
        assert re.fullmatch(r"Stay calm −?\d to beat \d+ Failure −1 Poise", lines[lines.index("Clerk asks.") + 1])
        assert "4 Concede" in player.words


async def test_a_test_that_is_named_for_its_skill_names_it_once(play):
    async with play(HEARING, size=(120, 40)) as player:
        await player.press("1")
        assert "4dF + Will 2" in player.words
        assert "Will 4dF" not in player.words


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_an_intent_stays_with_its_enemy_until_it_is_down(play, size):
    book = brawl(2, "nothing", "nothing").replace("name: Rat,", 'name: Rat, intent: "{foe} eyes your [b]oot.",')
    async with play(book, size=size) as player:
        await player.press("1", "1")
        assert player.find("Rat 1 eyes your [b]oot.")[1] < player.find("Rat 2 eyes your [b]oot.")[1]
        await player.press("3")
        assert "Rat 1 eyes" not in player.text and "Rat 2 eyes" in player.text
