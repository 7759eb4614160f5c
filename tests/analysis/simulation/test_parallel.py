import multiprocessing
import os
import signal
import sys
from types import SimpleNamespace

import pytest

from fatum_tui.analysis.simulation import parallel
from fatum_tui.analysis.simulation.parallel import batches
from fatum_tui.model.errors import FatumError, PlayError


class Bot:
    """Reports which runs it was given, in batches of five. At run 20 it calls `mishap`."""

    def __init__(self, mishap=None):
        self.mishap = mishap

    def play(self, runs):
        if self.mishap and 20 in runs:
            self.mishap()
        return {"": SimpleNamespace(steps=100_000, runs=list(runs))}


def die():
    os._exit(9)


def refuse():
    raise PlayError("not on offer")


@pytest.mark.parametrize("jobs", [1, 3])
def test_every_run_is_played_once_and_in_order(jobs):
    assert [run for batch in batches(Bot(), 53, jobs) for run in batch[""].runs] == list(range(53))


@pytest.mark.parametrize(("mishap", "message"), [(die, "has died"), (refuse, "not on offer")])
def test_a_worker_that_dies_or_fails_ends_the_simulation_and_the_other_workers(mishap, message):
    with pytest.raises(FatumError, match=message):
        list(batches(Bot(mishap), 10**9, jobs=2))
    assert multiprocessing.active_children() == []


class InterruptedOnArrival(Bot):
    """Gets a Ctrl-C as a spawned worker unpacks it, which is before the worker's own code runs."""

    def __setstate__(self, state):
        signal.raise_signal(signal.SIGINT)
        self.__dict__.update(state)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot block a signal")
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(monkeypatch, capfd):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="darwin"))
    played = [run for batch in batches(InterruptedOnArrival(), 30, jobs=2) for run in batch[""].runs]
    assert played == list(range(30))
    assert capfd.readouterr().err == ""
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())
