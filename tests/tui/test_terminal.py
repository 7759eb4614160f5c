"""The real command in a real pseudo-terminal."""

import os
import re
import shlex
import signal
import sys
from contextlib import closing

import pytest

from fatum_tui.session import Library
from tests.tui.player import written
from tests.tui.samples import COUNTER, brawl

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def start(path, **environment):
    words = ["-m", "fatum_tui", "play", str(path), "--no-screen-reader"]
    settings = {"env": {**os.environ, **environment}, "dimensions": (24, 80), "encoding": "utf-8", "timeout": 60}
    return closing(pexpect.spawn(sys.executable, words, **settings))


def test_killed_while_the_dice_tumble_it_reopens_on_their_result(tmp_path):
    path = written(tmp_path, brawl())
    with start(path) as child:
        child.expect("Begin")
        child.send("\r")
        child.expect("Your action")
        child.send("1")
        child.expect("Skip the dice|Last round")
        child.kill(signal.SIGKILL)
        child.expect(pexpect.EOF)
    with closing(Library().open(path)) as game:
        face = game.view.result.round.blows[0].events[0].total.value
    with start(path) as child:
        child.expect_exact("Round 2")
        child.expect_exact(f"[{face}]")
        child.send("q")
        child.expect("Your run is saved")
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0


def test_the_terminals_cursor_is_shown_on_the_selected_action_and_no_color_is_honoured(tmp_path):
    path = written(tmp_path, COUNTER)
    with closing(Library().open(path)) as game:
        game.begin()
    with start(path, NO_COLOR="1") as child:
        child.expect(r"(?s)Walk on.*Help.*\x1b\[7;1H")
        painted = child.before + child.after
        child.send("\x1b[B")
        child.expect(r"(?s)►.*Add another.*\x1b\[8;1H$")
        painted += child.before + child.after
    assert re.findall(r"\x1b\[\?25([hl])", painted)[-1] == "h"
    codes = {int(code) for codes in re.findall(r"\x1b\[([\d;]+)m", painted) for code in codes.split(";")}
    assert 7 in codes
    assert codes <= {0, 1, 3, 7, 39, 49}


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_puts_the_terminal_back(tmp_path, request, name):
    number = getattr(signal, name)
    # Under nohup the child would inherit an order to ignore SIGHUP, and keep to it.
    inherited = signal.signal(number, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(number, inherited))
    with start(written(tmp_path, COUNTER)) as child:
        child.expect("Begin")
        assert not child.getecho()
        child.kill(number)
        child.expect(pexpect.EOF)
        assert child.getecho()
    mouse_off, main_screen = "\x1b[?1000l", "\x1b[?1049l"
    assert mouse_off in child.before and main_screen in child.before
    assert child.exitstatus == 128 + number


def test_with_standard_error_in_a_log_the_screen_is_still_drawn(tmp_path):
    words = [sys.executable, "-m", "fatum_tui", "play", str(written(tmp_path, COUNTER)), "--no-screen-reader"]
    command = f"{shlex.join(words)} 2>log"
    with closing(pexpect.spawn("sh", ["-c", command], cwd=tmp_path, encoding="utf-8", timeout=60)) as child:
        child.expect("Begin")
        child.send("q")
        child.expect(pexpect.EOF)
    assert (child.exitstatus, (tmp_path / "log").read_text()) == (0, "")


@pytest.mark.parametrize(("keys", "status"), [("\x03", 1), ("q2", 0)], ids=["Ctrl-C", "agreed"])
def test_a_run_left_unsaved_is_said_to_be_and_fails_unless_the_player_agreed(tmp_path, keys, status):
    (tmp_path / "a file").touch()
    with start(written(tmp_path, COUNTER), FATUM_HOME=str(tmp_path / "a file")) as child:
        child.expect("Begin")
        child.send("\r")
        child.expect("Walk on")
        child.send(keys)
        child.expect("This run could not be saved.\r\n")
        child.expect(pexpect.EOF)
    assert child.exitstatus == status
