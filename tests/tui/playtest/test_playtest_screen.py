import subprocess
import sys
from contextlib import asynccontextmanager, closing

import pytest
from textual import events

from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load
from fatum_tui.tui.playtest.app import PlaytestApp
from tests.authoring.cellar import FLAW, SMALL, Desk, number
from tests.picture_books import BLUE, RED, draw_flag, illustrated
from tests.support import BUNDLED
from tests.tui.player import Player, playing
from tests.tui.test_pictures import picture_rows

BACK, FORWARD = "left_square_bracket", "right_square_bracket"


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path / "cellar")


@asynccontextmanager
async def authoring(playtest, size=(80, 24), dice=False):
    playtest.change_settings(dice_animation=dice)
    async with PlaytestApp(playtest).run_test(size=size) as pilot:
        author = Player(pilot)
        await author.settle()
        yield author


async def test_the_screen_shows_the_place_hidden_numbers_absent_actions_and_odds(desk):
    async with authoring(desk.playtest(seed=7)) as author:
        assert "hall" in author.lines[0] and "adventure.yaml:16" in author.lines[0] and "seed 7" in author.lines[0]
        assert author.line("suspicion").endswith("suspicion 1")
        assert 'It needs "has key"' in author.text
        assert "2 Climb down Steady nerve · need 3+ · 67% success 66.7%, failure 33.3%" in author.words
        await author.press("y")
        details = await author.read_everything()
        assert 'It needs "has key", but key is 0.' in details and "66.7% 2/3" in details and "coin 0" in details


async def test_every_tool_works_by_keyboard(desk):
    playtest = desk.playtest()
    async with authoring(playtest) as author:
        await author.press("n", *"ner", "enter", *"-9", "enter")
        assert "nerve is now -9." in author.words and "success 0%" in author.words
        await author.press("f", "enter", "2")
        assert playtest.place == "cellar" and "forced to success" in author.words
        await author.press("s", *"42", "enter", "g", *"the de", "enter")
        assert "Rat guard" in author.text and "seed 42" in author.lines[0]
        await author.press(BACK, BACK, FORWARD)
        assert "The cellar" in author.words and "step 2/3" in author.lines[0]
        await author.press("w", *"mine", "enter")
        assert desk.replayed("mine").state == playtest.playthrough.state
        await author.press("o", "enter", FORWARD)
        assert "By hand: set nerve to -9." in author.words and "step 1/2" in author.lines[0]


async def test_every_tool_works_by_mouse(desk):
    playtest = desk.playtest()
    async with authoring(playtest, size=(120, 40)) as author:
        for words in ("suspicion", "one more", "f Force", "33.3% for Climb", "Climb down"):
            await author.click(words)
        assert (number(playtest, "suspicion"), playtest.playthrough.move.outcome) == (2, "failure")
        for words in ("s Seed", "Pick any other", "g Jump", "The den", "[ Back", "w Write", "Write hall.yaml"):
            await author.click(words)
        assert playtest.seed != 1 and desk.replayed("hall").state == playtest.playthrough.state
        for words in ("t Tools", "Open a walkthrough", "► hall", "] Forward"):
            await author.click(words)
        assert "hall.yaml · step 1/2" in author.lines[0]


async def test_a_wrong_answer_keeps_the_box_open_and_says_what_would_do(desk):
    playtest = desk.playtest()
    async with authoring(playtest) as author:
        await author.press("g", *"[/x]", "enter")
        assert 'There is no scene or ending "[/x]": give one of hall, cellar, den' in author.words
        await author.press("ctrl+u", *"out", "enter")
        assert "Daylight" in author.words
        await author.click("Step back")
        assert playtest.place == "hall"


async def test_a_saved_file_shows_in_place_and_a_broken_one_shows_its_errors(desk):
    playtest = desk.playtest()
    async with authoring(playtest) as author:
        await author.press("down")
        desk.edit("Dust lies", "Snow lies")
        await author.until(lambda: "Snow lies" in author.words)
        assert "Climb down" in author.highlighted
        desk.edit("goto: den", "goto: denn")
        await author.until(lambda: "The last good version plays on" in author.words)
        assert 'Did you mean "den"?' in author.words
        await author.press("1")
        assert "You find a coin." in author.words and "1 error" in author.words
        desk.edit("goto: denn", "goto: den")
        await author.until(lambda: "errors are fixed" in author.words)
        assert "1 error" not in author.words


async def test_a_failing_walkthrough_shows_its_failure_at_its_last_step(desk):
    desk.walkthrough("bug", "steps:\n- do: Search\n  expect: {numbers: {coin: 5}}\n")
    playtest = desk.playtest()
    playtest.open("bug")
    async with authoring(playtest) as author:
        assert "fails here" not in author.words
        await author.press("right_curly_bracket")
        assert "The walkthrough fails here" in author.words and "bug.yaml:3:" in author.words


async def test_the_panel_gives_nothing_away_while_the_dice_tumble(desk):
    playtest = desk.playtest()
    playtest.set_number("nerve", 9)
    async with authoring(playtest, dice=True) as author:
        author.app.screen.ANIMATION_SECONDS = 600
        await author.press("2")
        assert "hall" in author.lines[0] and author.line("suspicion").endswith("suspicion 1")
        await author.press("escape")
        assert author.line("suspicion").endswith("suspicion 1 → 2")


async def test_the_tools_can_be_reached_from_the_creation_form():
    playtest = Playtest(load(BUNDLED[0]))
    ending = next(iter(playtest.adventure.endings))
    async with authoring(playtest) as author:
        await author.press(*"gun")
        assert "Name gun" in author.words
        await author.press("f2", "g", *ending, "enter")
        assert playtest.place == ending


async def test_on_a_narrow_terminal_the_panel_is_a_box(desk):
    async with authoring(desk.playtest(), size=(60, 20)) as author:
        assert "suspicion" not in author.text and "t Tools" in author.lines[-1]
        await author.press("p")
        assert "suspicion (hidden) 1" in await author.read_everything()


async def test_the_player_has_none_of_the_tools(desk):
    async with playing(desk.folder, size=(120, 40), forecast=False) as player:
        before = player.text
        await player.press(*"ngfsywot", "f2", BACK, FORWARD)
        assert player.text == before
        await player.press("m")
        assert not any(word in before + player.text for word in ("suspicion", "Unlock", "%", "tools", ".yaml"))


def test_playing_never_imports_the_tools(desk):
    script = (
        "import sys, fatum_tui.tui.app, fatum_tui.tui.screens.play, fatum_tui.tui.screens.menus\n"
        "from fatum_tui.cli.main import main\n"
        "main(['play', 'cellar'])\n"
        "print([name for name in sys.modules if 'playtest' in name or 'authoring' in name])"
    )
    typed = "\njump den\nset nerve 9\nnumbers\nwhy\nwhere\nlook\nquit\n"
    printed = subprocess.run([sys.executable, "-c", script], input=typed, capture_output=True, text=True).stdout
    assert printed.endswith("[]\n") and "Dust lies" in printed
    assert not any(word in printed for word in ("suspicion", "Unlock", "The den", ".yaml"))


async def test_a_walkthrough_steps_past_the_creation_form(desk):
    desk.edit("items:", "classes: {cook: , maid: }\nitems:")
    desk.walkthrough("maid", "steps:\n- create: {name: Ada, choose: [maid]}\n")
    playtest = desk.playtest()
    playtest.open("maid")
    async with authoring(playtest) as author:
        assert "] Forward" in author.lines[-1]
        author._send(events.Key(FORWARD, "]"), 1.0)
        await author.settle()
        assert "Created Ada, maid." in author.words


async def test_a_warning_shows_above_the_story_until_the_next_move(desk):
    async with authoring(desk.playtest(), size=(120, 40)) as author:
        desk.edit("items:", "events: [forgotten]\nitems:")
        await author.until(lambda: "forgotten" in author.words)
        assert "warning" in author.words and "adventure.yaml:12" in author.words
        await author.press("1")
        assert "forgotten" not in author.words


async def test_the_panel_leaves_out_the_use_of_an_item_that_is_not_held(desk):
    desk.edit("key: {}", "key: {use: {label: Jingle}}")
    async with authoring(desk.playtest()) as author:
        assert "Jingle" not in author.text and "not held" not in author.words
        await author.press("y")
        assert "The character lacks key." in await author.read_everything()


async def test_a_finding_shows_its_flaw_and_then_its_mend(desk):
    desk.edit("  den:", "  well: {actions: []}\n  den:")
    desk.walkthrough("well", "# dead end: a wet one.\nsteps:\n- given: {at: well}\n- expect: {actions: []}\n")
    playtest = desk.playtest()
    playtest.open("well")
    async with authoring(playtest, size=(120, 40)) as author:
        await author.press(FORWARD)
        assert "Dead end: a wet one." in author.words
        desk.edit("well: {actions: []}", "well: {actions: [{label: Up, goto: hall}]}")
        await author.until(lambda: "The dead end is fixed" in author.words)
        assert "fails" not in author.words


async def test_a_dialog_stays_where_it_is_as_typing_narrows_its_list(desk):
    async with authoring(desk.playtest()) as author:

        def title_row():
            return next(row for row, line in enumerate(author.lines) if "Set a number" in line)

        await author.press("n")
        before = title_row()
        await author.press(*"ner")
        assert title_row() == before


async def test_a_redrawn_picture_and_a_new_colour_show_in_place(tmp_path):
    book = illustrated(tmp_path)
    async with authoring(Playtest(load(book))) as author:
        assert picture_rows(author)[0][1] == RED
        draw_flag(tmp_path / "art" / "flag.png", upper=BLUE)
        await author.until(lambda: picture_rows(author)[0][1] == BLUE)
        book.write_text(book.read_text("utf-8").replace("#3a7ca5", "#ffccee"), "utf-8")
        await author.until(lambda: author.app.named_style("title").color.get_truecolor().hex == "#ffccee")


async def test_the_verdict_follows_each_save_and_a_finding_opens_its_run(desk):
    (desk.folder / "adventure.yaml").write_text(SMALL)
    playtest = desk.playtest()

    async def until_verdict(author):
        while playtest.proof.status == "running":
            await author.pilot.pause(0.05)
        await author.settle()

    with closing(playtest.proof):
        playtest.proof.start()
        async with authoring(playtest) as author:
            await until_verdict(author)
            assert "sound · step 0/0" in author.lines[0]
            desk.edit(*FLAW)
            author.pilot.app.screen.poll_files()
            await until_verdict(author)
            assert "flawed" in author.lines[0] and "Press x for details." in author.words
            await author.press("x")
            assert "dead end" in author.words
            await author.press("enter", FORWARD)
            assert playtest.place == "pit"
