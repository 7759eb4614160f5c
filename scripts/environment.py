"""The checkout's own virtual environment, made on first use. Needs nothing but Python."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extra: str = "") -> None:
    """Install the project, unless that was done since it last moved or its dependencies changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Fatum TUI needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    try:
        _install(extra)
    except KeyboardInterrupt:
        _say("Stopped. The next start goes on with setting up.")
        sys.exit(130)
    except OSError as error:
        sys.exit(f"{FOLDER} could not be set up: {error}. Delete that folder, and try again.")


def _say(message: str) -> None:
    # Unbuffered, so that a closed pipe is no error, now or on the way out.
    with suppress(OSError):
        os.write(2, f"{message}\n".encode())


def _install(extra: str) -> None:
    stamp = FOLDER / f"installed-{extra or 'player'}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    _say("Setting up .venv. This happens once, and takes about a minute.")
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode:
        _create()
    target = f".[{extra}]" if extra else "."
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    done = subprocess.run(install, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nThe libraries could not be installed. Check the network, and try again.")
    stamp.write_text(wanted)


def _create() -> None:
    try:
        venv.create(FOLDER, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(f"{FOLDER} could not be made. Check that the folder is writable; on Debian, install python3-venv.")


def become(*arguments: str) -> NoReturn:
    """Hand the terminal over to the environment's Python."""
    if os.name == "nt":
        # Windows cannot replace a process. Ctrl-C reaches both, and is the child's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])
