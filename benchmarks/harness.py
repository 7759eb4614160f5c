"""What every benchmark shares: timing, running a process, and printing rows."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import fatum_tui

FATUM = (sys.executable, "-m", "fatum_tui")

# A process inherits its parent's peak memory, so the command is started by a parent that has used next to none.
_WATCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print("\\0", seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Row(NamedTuple):
    """One line of the report: what was done, the figures, the aim, and whether the figures meet it."""

    work: str
    measured: str
    aim: str
    met: bool


class Finished(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    status: int
    output: str


def timed(work: Callable[[], object], repeats: int = 5) -> float:
    """The median of the wall-clock seconds that `work` takes."""
    samples = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples)


def run_process(command: Sequence[object], environment: Mapping[str, str] | None = None) -> Finished:
    """Run a command with no input, and measure its time and peak memory."""
    watched = [sys.executable, "-S", "-c", _WATCHER, *map(str, command)]
    done = subprocess.run(
        watched, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env={**os.environ, **(environment or {})}, check=True
    )
    output, _, figures = done.stdout.decode().rpartition("\0")
    seconds, cpu_seconds, peak, status = map(float, figures.split())
    return Finished(seconds, cpu_seconds, peak / (1024**2 if sys.platform == "darwin" else 1024), int(status), output)


def main(*measures: Callable[[], Iterable[Row]]) -> None:
    """Print a Markdown table, and fail if an aim is missed."""
    # An install compiles its modules, and a checkout may not have.
    compileall.compile_dir(Path(fatum_tui.__file__).parent, quiet=1)
    print("| Work | Measured | Aim | Met |\n|---|---|---|---|")
    missed = False
    for measure in measures:
        for row in measure():
            print(f"| {row.work} | {row.measured} | {row.aim} | {'yes' if row.met else 'no'} |", flush=True)
            missed = missed or not row.met
    sys.exit(missed)
