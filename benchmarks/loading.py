"""Checking and opening a story of 10,000 scenes, beside inkjs. Each figure is for a whole process."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import inkjs
from benchmarks.harness import FATUM, Finished, Row, main, run_process
from benchmarks.stories import write_ink, write_markdown, write_yaml

SMALL, LARGE = 1_000, 10_000


def fatum(home: Path, *words: object) -> Finished:
    finished = run_process([*FATUM, *words], {"FATUM_HOME": str(home)})
    if finished.status:
        sys.exit(f"fatum {words[0]} failed with status {finished.status}.")
    return finished


def typical(run: Callable[[], Finished], repeats: int = 3) -> Finished:
    """The run with the median time."""
    runs = [run() for _ in range(repeats)]
    middle = statistics.median_low(finished.seconds for finished in runs)
    return next(finished for finished in runs if finished.seconds == middle)


def check_afresh(story: Path) -> Finished:
    with tempfile.TemporaryDirectory() as home:
        return fatum(Path(home), "check", story, "--quick")


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large, ink = write_yaml(folder, SMALL), write_yaml(folder, LARGE), write_ink(folder, LARGE)
        size = large.stat().st_size / 1e6
        checked_small, checked = typical(lambda: check_afresh(small)), typical(lambda: check_afresh(large))
        markdown = write_markdown(folder, LARGE)
        checked_markdown = typical(lambda: check_afresh(markdown))
        compiled = inkjs.compile_story(ink)

        inkjs.compile_story(ink, folder / "story.json")
        opened = typical(lambda: inkjs.open_compiled(folder / "story.json"))
        first = fatum(folder / "home", "play", large)
        # Past the title card, so that the second start has a scene to show, as inkjs has.
        environment = {**os.environ, "FATUM_HOME": str(folder / "home")}
        subprocess.run([*FATUM, "play", large], input=b"1\n", env=environment, capture_output=True, check=True)
        second = typical(lambda: fatum(folder / "home", "play", large))
        if "Walk on" not in second.output:
            sys.exit("fatum play did not reach the first scene.")

    faster = compiled.seconds / checked.seconds
    time_growth, memory_growth = checked.seconds / checked_small.seconds, checked.megabytes / checked_small.megabytes
    return [
        Row(
            f"`check --quick`, {LARGE:,} scenes ({size:.1f} MB), nothing cached",
            f"{checked.seconds:.2f} s and {checked.megabytes:.0f} MB; inkjs compiles it in {compiled.seconds:.1f} s "
            f"and {compiled.megabytes:.0f} MB: {faster:.1f} times faster",
            "4 times faster than inkjs, in under 250 MB",
            faster >= 4 and checked.megabytes < 250,
        ),
        Row(
            "`check --quick`, that story in Markdown",
            f"{checked_markdown.cpu_seconds:.2f} s of CPU and {checked_markdown.megabytes:.0f} MB: "
            f"{checked_markdown.cpu_seconds / checked.cpu_seconds:.1f} times its YAML",
            "at most twice the time of its YAML",
            checked_markdown.cpu_seconds <= 2 * checked.cpu_seconds,
        ),
        Row(
            "Second start of that story, in a pipe",
            f"{second.seconds:.2f} s (the first took {first.seconds:.2f} s); inkjs opens it in {opened.seconds:.2f} s",
            "no slower than inkjs",
            second.seconds <= opened.seconds,
        ),
        Row(
            f"`check --quick`, from {SMALL:,} to {LARGE:,} scenes",
            f"{time_growth:.1f} times the time, {memory_growth:.1f} times the memory",
            "at most 11 times each",
            max(time_growth, memory_growth) <= 11,
        ),
    ]


if __name__ == "__main__":
    main(measure)
