"""What every benchmark shares: timing, running a process, and printing rows."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

FATUM = (sys.executable, "-m", "fatum_tui")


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
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, env={**os.environ, **(environment or {})}
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        megabytes = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Finished(seconds, cpu_seconds, megabytes, process.returncode, output.read().decode())


def main(*measures: Callable[[], Iterable[Row]]) -> None:
    """Print a Markdown table, and fail if an aim is missed."""
    print("| Work | Measured | Aim | Met |\n|---|---|---|---|")
    missed = False
    for measure in measures:
        for row in measure():
            print(f"| {row.work} | {row.measured} | {row.aim} | {'yes' if row.met else 'no'} |", flush=True)
            missed = missed or not row.met
    sys.exit(missed)
