"""Choices a second on one core, beside inkjs on the same story. Starting and loading are left out on both sides.

inkjs also works out each scene's text, as it cannot play without. Fatum's simulation has no need to.
"""

import statistics
import tempfile
import time
from pathlib import Path

from benchmarks import inkjs, stories
from benchmarks.harness import Row, main
from fatum_tui import load
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.simulation.parallel import batches
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.model.adventure import Adventure
from fatum_tui.runtime import deep_recursion_without_gc

SCENES = 10_000
AIM = 5


def _choices_a_second(adventure: Adventure, runs: int) -> float:
    with deep_recursion_without_gc():
        start = time.perf_counter()
        played = batches(RandomBot(Scenario(adventure), seed=0), runs, jobs=1)
        choices = sum(stats.choices for batch in played for stats in batch.values())
        return choices / (time.perf_counter() - start)


def measure() -> list[Row]:
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        compiled = folder / "story.json"
        inkjs.compile_story(stories.write_ink(folder, SCENES), compiled)
        adventure = load(stories.write_yaml(folder, SCENES))
        for _ in range(3):
            played = inkjs.choose_at_random(compiled, 500)
            theirs.append(played.choices / played.seconds)
            ours.append(_choices_a_second(adventure, 3000))
    own, other = statistics.median(ours), statistics.median(theirs)
    measured = f"{own:,.0f} choices a second; inkjs {other:,.0f}; {own / other:.1f} times"
    return [Row(f"`simulate`, one core, {SCENES:,} scenes", measured, f"{AIM} times inkjs", own >= AIM * other)]


if __name__ == "__main__":
    main(measure)
