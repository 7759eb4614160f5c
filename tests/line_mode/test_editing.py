"""The line's editing and history, in a terminal."""

import pexpect
import pytest

from tests.line_mode.hearing import answer

pytest.importorskip("readline")

LEFT, UP, HOME, DELETE = "\x1b[D", "\x1b[A", "\x01", "\x1b[3~"


@pytest.fixture
def at_the_name(story_with_creation, terminal):
    def start(term):
        child = terminal("play", story_with_creation, "--screen-reader", TERM=term, INPUTRC="/dev/null")
        child.expect_exact("Choice: ")
        answer(child, "1")
        return child

    return start


def test_left_home_and_delete_edit_a_name(at_the_name):
    said = answer(at_the_name("xterm"), f"dxa{LEFT}{LEFT}\x04{HOME}A", "Your name is Ada.")
    assert "[D" not in said


def test_up_brings_back_an_earlier_line(at_the_name):
    child = at_the_name("xterm")
    answer(child, "Ada")
    first = answer(child, "d 1")
    assert "Knows clockwork." in first and answer(child, UP) == first


def test_plain_typing_is_answered_with_no_escape_and_one_prompt(at_the_name):
    child = at_the_name("xterm-256color")
    said = answer(child, "Ada")
    assert said.startswith("Ada\nYour name is Ada.") and "\x1b" not in said and "\r" not in said


def test_a_dumb_terminal_gets_no_escape_and_keeps_keys_out_of_the_name(at_the_name):
    said = answer(at_the_name("dumb"), f"Ada{LEFT}{DELETE}")
    assert "Your name is Ada." in said and "\x1b" not in said


@pytest.mark.parametrize("typed", ["", "Ad"])
def test_ctrl_c_leaves_the_terminal_as_it_was(at_the_name, typed):
    child = at_the_name("xterm")
    child.send(typed)
    child.expect_exact(typed)
    child.sendcontrol("c")
    child.expect(["Your run is saved.", "Goodbye."])
    assert child.getecho()
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_ctrl_d_on_an_empty_line_leaves(at_the_name):
    child = at_the_name("xterm")
    child.sendcontrol("d")
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_a_saved_file_is_announced_and_the_half_typed_line_comes_back(story, terminal):
    child = terminal("playtest", story, "--screen-reader", TERM="xterm", INPUTRC="/dev/null")
    child.expect_exact("Choice: ")
    child.send("stat")
    child.expect_exact("stat")
    story.write_text(story.read_text().replace("Water runs", "Cold wine runs"))
    child.expect_exact("Cold wine runs")
    child.expect_exact("Choice: stat")
    assert "Breath 8 of 8." in answer(child, "us")


def test_a_tall_announcement_is_paged(story, terminal):
    child = terminal("playtest", story, "--screen-reader", TERM="xterm", size=(24, 80))
    child.expect_exact("Choice: ")
    story.write_text(story.read_text().replace("Water runs", f"{'Drip. ' * 330}At last it runs"))
    child.expect_exact("Enter for more: ")
    assert "At last" not in child.before and "last" in answer(child, "")
