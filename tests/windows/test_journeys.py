"""The main journeys of a player and an author, on Windows Python."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from fatum_tui.authoring.scaffold import start_adventure
from tests.session.playing import write_bridge
from tests.support import ROOT
from tests.windows.conftest import FATUM, PYTHON, SECONDS

pexpect = pytest.importorskip("pexpect")
BOOK = "мой мост"
TO_THE_BANK = "1\nИван\n1\n1\n1\n"
# Python's `open` lets no other program rename or delete the file, as a virus scanner's may not.
HOLDER = "import sys, time; file = open(sys.argv[1]); print(flush=True); time.sleep(float(input()))"


@pytest.fixture(autouse=True)
def book(tmp_path):
    return write_bridge(tmp_path / BOOK, ("The bank", "Берег"))


def test_a_run_is_saved_resumed_in_other_capitals_and_undone(fatum):
    assert "Your run is saved." in fatum("play", BOOK, typed=TO_THE_BANK)
    resumed = fatum("play", BOOK.upper(), typed="sheet\nundo\n")
    assert all(words in resumed for words in ("Берег", "Иван", "Took back: Walk down"))


def test_a_run_is_exported_and_imported(fatum):
    fatum("play", BOOK, typed=TO_THE_BANK)
    assert "Берег" in fatum("saves", "export", BOOK, "--as", "transcript")
    assert "Иван" in fatum("saves", "export", BOOK, "--as", "walkthrough")
    fatum("saves", "export", BOOK, "-o", "бег.fatum-save")
    imported = fatum("saves", "import", "бег.fatum-save", "--adventure", BOOK, "--slot", "two")
    assert "Иван, Берег" in imported and "--slot two" in imported and "'" not in imported


def test_a_new_adventure_is_checked_and_tested(fatum):
    assert 'fatum check "my story"' in fatum("new", "my story", "--rules", "d20")
    assert "sound" in fatum("check", "my story", "--strict").lower()
    assert "passed" in fatum("test", "my story")
    fatum("schema", "--output", "schema.json")
    assert "properties" in json.loads(Path("schema.json").read_text("utf-8"))


@pytest.mark.parametrize("words", ["odds", "simulate --runs 20000 --seed 1 --jobs 2"])
def test_figures_are_the_same_as_on_linux(fatum, fatum_home, words):
    command, *flags = words.split()
    book = Path("small").resolve()
    start_adventure(book, None)
    here = subprocess.check_output(
        [sys.executable, "-m", "fatum_tui", command, book, *flags, "--json"],
        cwd=ROOT,
        env=os.environ | {"FATUM_HOME": str(fatum_home)},
    )
    assert json.loads(fatum(command, "small", *flags, "--json")) == json.loads(here)


@pytest.mark.parametrize(("words", "status"), [(["schema"], 0), (["check", "bad.yaml"], 1)], ids=str)
def test_a_closed_pipe_leaves_the_status_as_it_is(words, status):
    Path("bad.yaml").write_text("format: 1")
    # The pipe is made on the Windows side, since a Unix one fails in another way.
    closer = (
        "import os, subprocess, sys; unread, pipe = os.pipe(); os.close(unread); "
        "sys.exit(subprocess.call([sys.executable, *sys.argv[1:]], stdout=pipe))"
    )
    done = subprocess.run([*PYTHON, "-c", closer, FATUM[-1], *words], input=b"", capture_output=True, timeout=SECONDS)
    assert (done.returncode, done.stderr) == (status, b"")


def test_nul_is_not_taken_for_a_terminal():
    starter = "import subprocess, sys; subprocess.run([sys.executable, *sys.argv[1:]], stdin=subprocess.DEVNULL)"
    child = pexpect.spawn(PYTHON[0], [PYTHON[1], "-c", starter, FATUM[-1], "play", BOOK], timeout=SECONDS)
    assert child.expect(["Begin", "reader"]) == 0
    child.expect(pexpect.EOF)


@contextmanager
def started(command):
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        yield process


def send(process, line):
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()


def answer(process, line=None):
    """Send a line, and read up to the next prompt."""
    if line is not None:
        send(process, line)
    heard = b""
    while not heard.endswith(b"Choice: ") and (more := process.stdout.read1()):
        heard += more
    return heard.decode()


@pytest.mark.parametrize("briefly", [True, False])
def test_a_save_that_another_program_holds_is_waited_for(fatum, fatum_home, briefly):
    fatum("play", BOOK, typed=TO_THE_BANK.removesuffix("1\n"))
    (save,) = fatum_home.glob("saves/*/*.fatum-save")
    with started([*FATUM, "play", BOOK]) as player:
        answer(player)
        with started([*PYTHON, "-c", HOLDER, f"Z:{save}"]) as holder:
            holder.stdout.readline()
            if briefly:
                send(holder, 0.7)
            assert ("another program has the file open" in answer(player, 1)) != briefly
            if not briefly:
                send(holder, 0)
        assert b"Your run is saved." in player.communicate(b"quit\n", SECONDS)[0]
    assert "Берег" in fatum("play", BOOK)


def test_a_run_opens_in_one_window_at_a_time(fatum):
    fatum("play", BOOK, typed=TO_THE_BANK)
    with started([*FATUM, "play", BOOK]) as first:
        answer(first)
        second = subprocess.run([*FATUM, "play", BOOK], input=b"", capture_output=True, timeout=SECONDS)
    assert (second.returncode, b"another window" in second.stderr) == (1, True)


def ended(child):
    child.expect(pexpect.EOF)
    child.close()
    assert "Traceback" not in child.before
    return child.exitstatus


def test_ctrl_c_leaves_play_by_ear_with_the_run_saved(console):
    child = console("play", BOOK, "--screen-reader")
    for line in TO_THE_BANK.split():
        child.expect("Choice:")
        child.send(f"{line}\r")
    child.expect("Берег")
    child.expect("Choice:")
    child.sendintr()
    # Wine's console does not break off a read at Ctrl-C. Enter alone would only repeat the choices.
    time.sleep(1)
    child.send("\r")
    assert ended(child) == 0
    assert "saved" in child.before


def test_ctrl_c_stops_a_simulation_and_its_workers(console):
    child = console("simulate", BOOK, "--runs", "100000", "--jobs", "2")
    child.expect(r"[1-9]\d?%")
    child.sendintr()
    assert ended(child) == 130


def test_the_full_screen_plays_a_move(fatum, console):
    fatum("play", BOOK, typed=TO_THE_BANK.removesuffix("1\n"))
    child = console("play", BOOK, "--no-screen-reader")
    child.expect("Walk")
    child.send("1")
    child.expect("Берег")
    child.send("q")
    assert ended(child) == 0
    assert "Берег" in fatum("play", BOOK)
