import multiprocessing
import os
from types import SimpleNamespace

import pytest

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
