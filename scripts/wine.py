"""Run `tests/windows` on Windows Python under Wine. Needs `wine`, `micromamba` and an x86-64 Linux.

    .venv/bin/python scripts/wine.py FOLDER [PYTEST ARGUMENTS]

FOLDER gets Python, Wine's own files and a copy of the checkout. Name it again to skip the downloads.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Later ones ask WMI about the system, which crashes Wine 8.
PYTHON_VERSION = "3.11"


def run(*command: str | Path) -> None:
    # Under Wine, Python cannot start on a Unix file as a standard stream, so all three are pipes.
    done = subprocess.run(command, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}\n{command[0]} failed with status {done.returncode}.")


def set_up(folder: Path) -> None:
    python, checkout = folder / "python", folder / "checkout"
    if not python.exists():
        source = ["--platform", "win-64", "--channel", "conda-forge"]
        run("micromamba", "create", "--yes", "--prefix", python, *source, f"python={PYTHON_VERSION}")
    if not (folder / "prefix").exists():
        run("wine", "winecfg", "-v", "win10")
    for name in ("fatum_tui", "adventures", "scripts"):
        shutil.rmtree(checkout / name, ignore_errors=True)
        shutil.copytree(ROOT / name, checkout / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, checkout)
    # Otherwise Wine's services would start again for each command, and hold its pipes open.
    for command in (["wineserver", "--persistent=60"], ["wine", "cmd", "/c", "exit"]):
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    # The launcher makes its environment, as it does for a new player.
    run("wine", python / "python.exe", checkout / "scripts" / "play.py", "--version")


def main() -> int:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-") or not all(map(shutil.which, ("wine", "micromamba"))):
        sys.exit(__doc__)
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    # The overrides stop Wine from offering to download .NET and a browser, or to debug a crash.
    os.environ.update(
        WINEPREFIX=str(folder / "prefix"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe="
    )
    os.environ["FATUM_WINE"] = str(folder)
    set_up(folder)
    return subprocess.call([sys.executable, "-m", "pytest", "-q", "tests/windows", *sys.argv[2:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
