"""The real command, in a pipe and in a terminal."""

import os
import subprocess
import sys

import pexpect
import pytest
from rich.cells import cell_len

from fatum_tui.session import Library
from tests.line_mode.hearing import FATUM, answer, write_adventure


def piped(path, keys, **environment):
    finished = subprocess.run(
        [*FATUM, "play", str(path)], input=keys, capture_output=True, timeout=60, env={**os.environ, **environment}
    )
    assert (finished.returncode, finished.stderr) == (0, b"")
    return finished.stdout


def test_a_pipe_gets_plain_lines_and_textual_is_never_imported(story):
    script = "import sys; from fatum_tui.cli.main import main; main(); sys.exit('textual' in sys.modules)"
    finished = subprocess.run(
        [sys.executable, "-c", script, "play", str(story)], input=b"1\nhelp\nlibrary\n", capture_output=True, timeout=60
    )
    assert finished.returncode == 0
    assert b"\nGained 1 Dim lamp." in finished.stdout and finished.stdout.endswith(b"Choice: \nGoodbye.\n")


def test_a_console_that_cannot_encode_a_character_gets_the_nearest_that_it_has(tmp_path):
    path = write_adventure(tmp_path, "scenes: {start: {text: “Café”\u00a0— 灯…, actions: {label: Go, goto: here}}}")
    assert b'"Cafe" - ?...' in piped(path, b"1\n", PYTHONIOENCODING="ascii")
    assert "“Café” — ?…".encode("cp1252") in piped(path, b"1\n", PYTHONIOENCODING="cp1252")


def test_input_that_cannot_be_decoded_is_only_bad_input(story):
    said = piped(story, b"1\r\n\xff\xfe\x00\x80\r\n1", PYTHONIOENCODING="utf-8:strict")
    assert b"Type a number from 1 to 4, or help." in said and b"Spent 2 Breath" in said


@pytest.mark.parametrize("key", ["c", "d"])
def test_control_keys_leave_cleanly_with_the_run_saved(story, terminal, key):
    child = terminal("play", story, TERM="dumb")
    child.expect_exact("Choice: ")
    answer(child, "1")
    child.sendcontrol(key)
    assert child.read().endswith("\r\nYour run is saved.\r\n")
    assert child.wait() == 0
    assert Library().open(story).in_progress


def test_lines_wrap_at_words_short_of_the_last_column(tmp_path, terminal):
    text = f"{'well-kept words ' * 20}{'灯' * 50} end"
    path = write_adventure(tmp_path, f"scenes: {{start: {{text: {text}, actions: {{label: Go, goto: here}}}}}}")
    child = terminal("play", path, "--screen-reader", size=(40, 32))
    child.expect_exact("Choice: ")
    rows = answer(child, "1").splitlines()
    assert max(map(cell_len, rows)) == 31
    assert rows.count("well-kept words well-kept words") == 10 and "".join(rows).count("灯") == 50


def test_paging_waits_after_each_screenful_and_an_answer_skips_the_rest(story, terminal):
    child = terminal("play", story, ACCESSIBLE="1", size=(6, 80))
    child.expect_exact("Enter for more: ")
    answer(child, "1", "Enter for more: ")
    answer(child, "")
    assert len(answer(child, "help", "Enter for more: ").splitlines()[1:]) == 5
    assert "sheet, or c" in answer(child, "", "Enter for more: ")
    assert answer(child, "status") == "status\nBreath 8 of 8. Courage 3.\n"
    answer(child, "paging off")
    assert "quit, or q" in answer(child, "help")


def test_the_first_run_asks_one_plain_question_and_remembers(story, terminal):
    question = "Do you use a screen reader? Type yes or no: "
    child = terminal("play", story)
    child.expect_exact(question)
    assert "\x1b" not in child.before
    answer(child, "", question)
    assert "1. Begin" in answer(child, "Yes")
    child.sendline("quit")
    child.expect(pexpect.EOF)
    again = terminal("play", story)
    again.expect_exact("Choice: ")
    assert question not in again.before


def test_leaving_at_the_first_question_is_no_answer(terminal):
    child = terminal()
    child.expect_exact("yes or no: ")
    child.sendcontrol("d")
    assert child.read().strip() == "Goodbye."
    assert child.wait() == 0
    assert Library().settings.screen_reader is None


def test_a_run_moves_to_the_full_screen_player(story, terminal):
    child = terminal("play", story, "--screen-reader")
    child.expect_exact("Choice: ")
    answer(child, "1")
    answer(child, "1")
    assert "--screen-reader" in answer(child, "fullscreen")
    child.sendline("yes")
    child.expect_exact("\x1b[")
    child.expect_exact("You are winded.")
    assert Library().settings.screen_reader is False
