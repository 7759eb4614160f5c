"""`scripts/play.py` while it sets up, with the slow steps replaced."""

import os
import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import pathlib, signal, subprocess, sys, environment
environment.FOLDER = pathlib.Path(sys.argv[1])
environment.PYTHON = pathlib.Path(sys.executable)
subprocess.run = lambda *_, **__: {step} or subprocess.CompletedProcess([], 0)
environment.prepare()
environment.become("-c", "raise SystemExit(7)")
"""


def launch(folder, step="None", stderr=subprocess.PIPE):
    command = [sys.executable, "-c", SCRIPT.format(step=step), folder]
    return subprocess.run(command, cwd=ROOT / "scripts", stderr=stderr, text=True)


def test_ctrl_c_stops_the_setting_up_without_a_traceback(tmp_path):
    done = launch(tmp_path, "signal.raise_signal(signal.SIGINT)")
    assert (done.returncode, done.stderr.splitlines()[1:]) == (
        130,
        ["Stopped. The next start goes on with setting up."],
    )
    assert list(tmp_path.iterdir()) == []


def test_a_closed_pipe_does_not_stop_the_setting_up(tmp_path):
    unread, pipe = os.pipe()
    os.close(unread)
    with open(pipe, "wb") as closed:
        assert launch(tmp_path, stderr=closed).returncode == 7


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    done = launch(tmp_path / "gone")
    assert (done.returncode, "gone could not be set up" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
