"""What is in sight at each size of window."""

import pytest

from fatum_tui import load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.session import Session
from tests.support import ROOT
from tests.tui.player import opened
from tests.tui.samples import COUNTER, CREATION, DICE, brawl

ROOM = """
items:
  copper: {name: Copper, currency: true}
  bread: {name: Bread, use: {label: Eat the bread, text: Crumbs., effects: [lose: bread]}}
events: [rang]
scenes:
  start:
    title: The hall
    enter_once: [gain: [copper, bread]]
    text: [PARAGRAPHS, A bell hangs here., {if: {has: rang}, then: Somebody is coming.}]
    actions: [{label: Ring, text: Dong., effects: [remember: rang], goto: here}]
"""
HALL = ROOM.replace("PARAGRAPHS", "Dust.")


def session_at(book, walkthrough, scene, later=0):
    """A session that has just come to a scene of a bundled book, or has made `later` more moves."""
    folder = ROOT / "adventures" / book
    runs = list(replay(load(folder), read_walkthrough(folder / "walkthroughs" / f"{walkthrough}.yaml")))
    session = Session(runs[0].adventure)
    for run in runs[: next(n for n, run in enumerate(runs) if run.state.scene == scene) + 1 + later]:
        session.advance(run)
    return session


def scrolling_panes(player):
    return sum(line.count("▾") + line.count("▴") for line in player.lines)


async def test_six_choices_are_in_sight_with_the_scenes_last_lines():
    async with opened(None, session_at("sixty-years-down", "met", "square")) as player:
        assert "where she is fed. ► 1 Go to the salt-man's stall" in player.words
        assert "6 Leave the village for the ice" in player.words


@pytest.mark.parametrize("size", [(40, 12), (60, 20), (80, 24)])
@pytest.mark.parametrize("later", [0, 1])
async def test_a_fight_has_one_scrolling_pane_at_most_and_health_in_sight(size, later):
    async with opened(None, session_at("the-colonel", "paid_in_full", "inquest", later), size) as player:
        assert scrolling_panes(player) <= 1
        assert "Composure 5/5" in player.lines[0]
        read = player.words if size == (80, 24) else await player.read_everything()
        assert all(choice.label[:20] in read for choice in player.app.screen.choices)


async def test_large_print_is_played_with_enter_alone_and_skips_no_report(play):
    async with play(brawl(3), size=(40, 12)) as player:
        assert "Enlarge" not in player.text
        read = ""
        for _ in range(12):
            await player.press("enter")
            read += player.words
            if "Blood 84/90" in player.lines[0]:
                break
        assert "Blood 84/90" in player.lines[0]
        assert all(f"Rat {n} nips." in read for n in (1, 2, 3))


async def test_an_action_that_stays_puts_what_is_new_after_the_old_text_and_resumes_so(play):
    expected = "The hall Dust. A bell hangs here. › Ring Dong. Somebody is coming. ► 1 Ring"
    async with play(HALL) as player:
        await player.press("1")
        assert player.words.startswith(expected)
    async with play(HALL) as player:
        assert player.words.startswith(expected)
        await player.press("1")
        assert "Somebody is coming. › Ring Dong. ► 1 Ring" in player.words


async def test_old_text_that_does_not_fit_is_folded_and_can_be_read_again(play):
    async with play(ROOM.replace("PARAGRAPHS", ", ".join(f"Line {n}." for n in range(12)))) as player:
        await player.press("1")
        assert "Line 0." not in player.words and "A bell hangs here. › Ring" in player.words
        assert scrolling_panes(player) == 0
        await player.press("r")
        assert "Line 0." in player.words


async def test_a_tall_window_keeps_earlier_turns_above_the_scene(play):
    async with play(COUNTER, size=(120, 40)) as player:
        for key in "13":
            await player.press(key)
        assert player.words.startswith("The tally Count is 0 and other is 0. › Add one +1 Count › Walk on")
        await player.resize(80, 24)
        assert player.words.startswith("The yard")


async def test_earlier_turns_that_were_undone_are_gone(play):
    async with play(COUNTER, size=(120, 40)) as player:
        player.app.session.bookmark()
        await player.press("1")
        player.app.screen.begin_again(player.app.session.return_to_bookmark)
        for key in "23":
            await player.press(key)
        assert "› Add another" in player.words and "› Add one" not in player.words


async def test_a_wide_window_has_the_map_which_waits_for_the_dice(play, endless_animation):
    async with play(DICE, size=(200, 55), dice=True) as player:
        assert player.find("not taken")[0] < player.find("Baize.")[0]
        await player.press("1")
        await player.resize(190, 50)
        assert "summit" not in player.text
        await player.press("escape")
        assert player.text.count("The summit") == 2


async def test_a_wide_window_has_a_card_for_each_fighter_that_can_be_clicked(play):
    async with play(brawl(2), size=(200, 55)) as player:
        await player.click("─ Rat 2")
        await player.press("1")
        assert "╭─ ► Rat 2" in player.text and "14 / 17   −3" in player.text and "88 / 90" in player.text
        assert "Opponents" not in player.words


async def test_fighters_too_many_for_cards_keep_their_table(play):
    async with play(brawl(12), size=(200, 55)) as player:
        assert "Opponents" in player.words and "Rat 12" in player.words


async def test_a_combats_labels_are_shown(play):
    labels = "labels: {opponents: Pests, down: Gone, missed: Dodged, won: Peace}\n      health: blood"
    async with play(brawl().replace("health: blood", labels), size=(120, 40)) as player:
        await player.press("2")
        assert "Pests" in player.words and "Dodged" in player.words
        await player.press("3")
        assert "Rat 1 −17 Gone" in player.words
        await player.press("3")
        assert "Peace." in player.words
        await player.press("h")
        assert "−17 Gone" in player.words and "Down" not in player.words


async def test_a_digit_at_an_empty_name_picks_an_answer(play):
    async with play(CREATION) as player:
        for key in ("2", "1", "3", "enter"):
            await player.press(key)
        assert "Welcome, Nobody the Monk." in player.words


async def test_the_form_shows_what_an_answer_gives(play):
    async with play(CREATION.replace("Quick hands.", "Quick hands., effects: [gain: {luck: 2}]")) as player:
        assert "Quick hands. +2 Luck" in player.words


async def test_the_sheet_offers_a_use_by_its_number_and_enter_only_closes_it(play):
    async with play(HALL) as player:
        assert player.line("Copper").endswith("Copper 1") and player.line("│  Bread").endswith("Bread")
        await player.press("i")
        assert "Use now" in player.words and "2 Eat the bread" in player.words
        await player.press("enter")
        assert "Use now" not in player.words and "Crumbs." not in player.words
        await player.press("i")
        await player.press("2")
        assert "Crumbs." in player.words
        await player.press("i")
        assert "Use now" not in player.words


async def test_a_narrow_footer_keeps_the_keys_most_needed(play):
    async with play(brawl(), size=(40, 12)) as player:
        assert all(hint in player.lines[-1] for hint in ("c Sheet", "m Menu", "? Help"))


async def test_reading_on_in_large_print_keeps_the_highlight_on_its_action(play):
    async with play(brawl(6), size=(40, 12)) as player:
        await player.press("2")
        for _ in range(12):
            await player.press("enter")
        assert {turn.label for turn in player.app.session.history()[1:]} == {"Flail"}
        assert len(player.app.session.history()) > 2


async def test_the_top_line_keeps_a_fights_health_before_other_resources(play):
    others = "".join(f"\n  r{n}: {{name: Other resource {n}, max: 9}}" for n in range(3))
    async with play(brawl().replace("resources:", f"resources:{others}"), size=(40, 12)) as player:
        assert "Blood 90/90" in player.lines[0]


async def test_rolling_dice_are_whole_in_large_print(play, endless_animation):
    async with play(brawl(3), size=(40, 12), dice=True) as player:
        await player.press("1")
        assert "Skip the dice" in player.text and "1d6" in player.page[-1] and scrolling_panes(player) == 0
