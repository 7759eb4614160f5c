"""Play batches of runs in worker processes.

Each run has its own seed, so how they are shared out changes nothing.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator
from itertools import islice

from fatum_tui.analysis.simulation.random_play import RandomBot, RunStats
from fatum_tui.runtime import freeze_heap

# About a tenth of a second's play: enough to be worth sending to another process.
_STEPS_IN_A_BATCH = 100_000
_FIRST_BATCH = 5
_LARGEST_BATCH = 1000

_bot: RandomBot


def cores() -> int:
    """Return the number of processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(
    bot: RandomBot, runs: int, jobs: int, most_steps: int = _STEPS_IN_A_BATCH
) -> Generator[dict[str, RunStats], None, None]:
    """Yield the statistics of successive batches of runs, by class.

    The first batch measures how long a run is, and so sizes the rest. The batches are the same whatever `jobs`.
    """
    done = min(runs, _FIRST_BATCH)
    first = bot.play(range(done))
    yield first
    work = sum(stats.steps for stats in first.values())
    size = min(max(1, min(most_steps, _STEPS_IN_A_BATCH) * done // work), _LARGEST_BATCH)
    starts = range(done, runs, size)
    rest = (range(start, min(start + size, runs)) for start in starts)
    jobs = min(jobs, len(starts) // 2)
    if jobs <= 1:
        yield from map(bot.play, rest)
        return
    # A forked process has the adventure already. Elsewhere forking is unsafe, and each is sent a copy.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    with context.Pool(jobs, _start_worker, (bot,)) as pool:
        pending = deque(pool.apply_async(_play, (batch,)) for batch in islice(rest, 3 * jobs))
        while pending:
            pending.extend(pool.apply_async(_play, (batch,)) for batch in islice(rest, 1))
            yield pending.popleft().get()


def _start_worker(bot: RandomBot) -> None:
    global _bot
    _bot = bot
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    freeze_heap()


def _play(runs: range) -> dict[str, RunStats]:
    return _bot.play(runs)
