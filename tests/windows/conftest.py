"""Runs the launcher on Windows Python under Wine. `scripts/wine.py` sets that up, and names it in FATUM_WINE."""

import os
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("FATUM_WINE", ""))
PYTHON = ["wine", str(FOLDER / "python" / "python.exe")]
FATUM = [*PYTHON, str(FOLDER / "checkout" / "scripts" / "play.py")]
SECONDS = 120


@pytest.fixture(autouse=True)
def under_wine(fatum_home, tmp_path, monkeypatch):
    if "FATUM_WINE" not in os.environ:
        pytest.skip("run by scripts/wine.py")
    monkeypatch.setenv("FATUM_HOME", f"Z:{fatum_home}")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def fatum():
    """Call the command through pipes, expect a status, and give its output."""

    def call(*words, typed="", status=0):
        done = subprocess.run([*FATUM, *words], input=typed.encode(), capture_output=True, timeout=SECONDS)
        assert (done.returncode, done.stderr.decode()) == (status, ""), done.stdout
        return done.stdout.decode().replace("\r\n", "\n")

    return call


@pytest.fixture
def console():
    """Start the command in Wine's console, on a pseudo-terminal."""
    import pexpect

    with ExitStack() as stack:

        def start(*words):
            child = pexpect.spawn(FATUM[0], [*FATUM[1:], *words], encoding="utf-8", timeout=SECONDS)
            return stack.enter_context(closing(child))

        yield start
