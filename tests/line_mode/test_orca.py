"""The Last Light under Orca, in a real terminal on a virtual display. Speech is read from Orca's debug log."""

import os
import pty
import re
import shutil
import subprocess
import threading
import time
import tty
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, pairwise, repeat

import pytest

from fatum_tui.line_mode import app
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library
from tests.line_mode.hearing import FATUM, Person, Window, keys_for
from tests.line_mode.test_yasr import LAST_LIGHT, shortest_run_with_a_fight

PROGRAMS = ("orca", "xfce4-terminal", "Xvfb", "dbus-daemon", "xdotool", "pgrep")
UTTERANCE = re.compile(r"(?s)SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\[?\{")
MORE, PROMPT = "Enter for more", "Choice"
PATIENCE = 120

pytestmark = pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason="Orca and its desktop are not installed")


def words(text):
    return " ".join(re.findall(r"[A-Za-z0-9]+", text))


def wait_for(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.05)
    return found


class Desktop:
    """A display and a session bus of their own, with Orca listening."""

    def __init__(self, folder, stack):
        self._stack, self._log = stack, bytearray()
        folder.mkdir(mode=0o700)
        theirs = ("XDG_", "DBUS_", "WAYLAND_", "AT_SPI_", "LC_", "LANGUAGE", "NO_AT_BRIDGE", "SESSION_MANAGER")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
        self._environment |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LANG": "C.UTF-8"}
        self._environment |= {"GSETTINGS_BACKEND": "memory", "SPEECHD_CMD": "/bin/false"}
        display = self._first_line("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
        self._environment["DISPLAY"] = f":{display}"
        bus = self._first_line("dbus-daemon", "--session", "--nofork", "--print-address")
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        # Orca would keep a file's last lines in its buffer, but writes a line at a time to a terminal.
        ours, log = pty.openpty()
        stack.callback(os.close, ours)
        stack.callback(os.close, log)
        tty.setraw(log)
        threading.Thread(target=self._collect, args=[ours], daemon=True).start()
        orca = self.start("orca", "--disable", "braille", "--debug-file", os.ttyname(log))
        wait_for(lambda: self.speech() or orca.poll() is not None, lambda: "Orca never spoke")
        assert orca.poll() is None, "Orca did not start"

    def start(self, *command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self._environment, stdout=stdout, stderr=subprocess.DEVNULL, text=True)
        self._stack.enter_context(process)
        # Orca heeds a gentler signal only at its next event. The bus's services leave when the display does.
        self._stack.callback(process.kill if command[0] == "orca" else process.terminate)
        return process

    def _first_line(self, *command):
        return self.start(*command, stdout=subprocess.PIPE).stdout.readline().strip()

    def _collect(self, log):
        with suppress(OSError):
            while chunk := os.read(log, 65536):
                self._log += chunk

    def xdotool(self, *arguments):
        subprocess.run(
            ["xdotool", *arguments], env=self._environment, timeout=PATIENCE, check=True, capture_output=True
        )

    def mark(self):
        return len(self._log)

    def log(self, since=0):
        return self._log[since:].decode(errors="replace")

    def speech(self, since=0):
        return words(" ".join(UTTERANCE.findall(self.log(since))))

    def enter(self, line, written):
        """Type a line, and wait until every word that the game writes in answer has been spoken, in order."""
        for letter in line:
            typing = self.mark()
            self.xdotool("type", letter)
            # As a person would, wait for the echo: Orca judges new text by the last key.
            wait_for(lambda at=typing: "object:text-changed:insert" in self.log(at), lambda: "a key was not echoed")
        start = self.mark()
        self.xdotool("key", "Return")
        wait_for(
            lambda: has_in_order(self.speech(start), words(written)),
            lambda: f"after {line!r} the game wrote {written!r}, and Orca said {self.speech(start)!r}",
        )


def has_in_order(speech, wanted):
    """Orca adds the names of keys, and may repeat a row."""
    spoken = iter(speech.split())
    return all(word in spoken for word in wanted.split())


@contextmanager
def playing(folder, command):
    with ExitStack() as stack:
        desktop = Desktop(folder / "desktop", stack)
        # The game waits until Orca is listening to its terminal.
        go = folder / "go"
        command = ["sh", "-c", 'until [ -e "$0" ]; do sleep 0.1; done; exec "$@"', str(go), *command]
        desktop.start("xfce4-terminal", "--disable-server", "--geometry=80x24", "--title=Fatum", "-x", *command)
        # There is no window manager to give the focus.
        desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Fatum$", "windowfocus", "--sync")
        wait_for(lambda: "locusOfFocus: [terminal" in desktop.log(), lambda: "Orca did not find the terminal")
        go.touch()
        wait_for(lambda: desktop.speech().endswith(PROMPT), lambda: f"the game was not heard: {desktop.speech()}")
        yield desktop


def pages_written(lines, seed):
    """Play in this process, and give each line typed with its answer, adding an Enter wherever a page waits."""
    library, window, typed, left = Library(), Window(), [], list(lines)

    def next_line():
        waits = window.writes[-1].endswith(f"{MORE}: ")
        typed.append("" if waits else left.pop(0) if left else None)
        return typed[-1]

    app.run(library, library.open(LAST_LIGHT, seed=seed), Console(Person(repeat(next_line)), window))
    return list(zip(typed[:-1], window.writes[1:-1], strict=True))


def test_no_word_is_lost_in_a_whole_run_or_a_turn_taller_than_the_window(tmp_path, monkeypatch):
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True).stdout:
        pytest.skip("this user is running Orca, which will not start twice")
    runs = shortest_run_with_a_fight()
    created, *played = (keys_for(before.view, after.move, scripted=False) for before, after in pairwise(runs))
    pages = pages_written(["1", *created, "c", "help", *chain(*played)], runs[0].seed)
    assert dict(pages)["c"].endswith(f"{MORE}: ") and "Endings found: 1 of" in pages[-1][1] + pages[-2][1]
    monkeypatch.setenv("FATUM_HOME", str(tmp_path / "under-orca"))
    command = [*FATUM, "play", str(LAST_LIGHT), "--seed", str(runs[0].seed), "--screen-reader"]
    with playing(tmp_path, command) as desktop:
        for line, written in pages:
            desktop.enter(line, written)
