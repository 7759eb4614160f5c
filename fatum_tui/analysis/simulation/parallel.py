"""Play batches of runs in worker processes.

Each run has its own seed, so how they are shared out changes nothing.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from typing import TYPE_CHECKING

from fatum_tui.analysis.simulation.random_play import RandomBot, RunStats
from fatum_tui.model.errors import FatumError
from fatum_tui.runtime import freeze_heap

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# About a tenth of a second's play: enough to be worth sending to another process.
_STEPS_IN_A_BATCH = 100_000
_FIRST_BATCH = 5
_LARGEST_BATCH = 1000
_WORKER_DIED = "a process that was playing the runs has died, perhaps for lack of memory. Free some, and try again."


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
    jobs = min(jobs, len(starts) // 2)
    if jobs <= 1:
        yield from _play(bot, starts, size)
    else:
        yield from _play_in_workers(bot, starts, size, jobs)


def _play(bot: RandomBot, starts: range, size: int) -> Iterator[dict[str, RunStats]]:
    return (bot.play(range(start, min(start + size, starts.stop))) for start in starts)


def _play_in_workers(bot: RandomBot, starts: range, size: int, jobs: int) -> Iterator[dict[str, RunStats]]:
    """Deal the batches round, and collect them in order.

    Each worker has a pipe of its own, which closes if it dies. A pool's workers share one, and the rest then hang.
    """
    # A forked process has the adventure already. Elsewhere forking is unsafe, and each is sent a copy.
    context = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        pipes = []
        for job in range(jobs):
            pipe, sender = context.Pipe(duplex=False)
            pipes.append(stack.enter_context(pipe))
            share = range(starts[job], starts.stop, size * jobs)
            worker = context.Process(target=_work, args=(bot, share, size, sender), daemon=True)
            with sender, _sigint_blocked():
                worker.start()
                stack.callback(worker.join)
                stack.callback(worker.kill)
        for pipe in islice(cycle(pipes), len(starts)):
            try:
                played = pipe.recv()
            except (EOFError, OSError):
                raise FatumError(_WORKER_DIED) from None
            if isinstance(played, Exception):
                raise played
            yield played


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Put off Ctrl-C. A new worker inherits the block, so it is not interrupted before it can ignore the signal."""
    if sys.platform == "win32":
        yield
        return
    if sys.platform != "linux":
        from multiprocessing import resource_tracker

        # Spawning would start it, and that lifts the block.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(bot: RandomBot, starts: range, size: int, sender: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    freeze_heap()
    with suppress(ConnectionError):
        try:
            for played in _play(bot, starts, size):
                sender.send(played)
        except Exception as error:
            sender.send(error)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
