"""From saving a 400-scene book to seeing the change in `fatum playtest`.

The play-test runs as a process in a pseudo-terminal, some way into a run, which each save makes it play again. The
time is taken from outside: from the write of the file to the last byte of the scene's new text on the screen.
"""

import random
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

import yaml

from benchmarks.harness import FATUM, Row, main, run_process
from benchmarks.player import Terminal, scratch
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.loading import load

SCENES = 400
SAVES = 11
AIM = 0.5
_MARK = "Draft-00"


def _walk(book: Path, steps: int) -> str:
    """Write a walkthrough of at least this many random steps, and give the scene where it stops."""
    playtest, author = Playtest(load(book), seed=1), random.Random(1)
    scenes = list(playtest.adventure.scenes)
    while playtest.step < steps or not playtest.view.actions:
        if playtest.view.actions:
            playtest.play(author.choice(playtest.view.actions))
        else:
            playtest.set_number("stamina", 99)
            playtest.jump(author.choice(scenes))
    playtest.write(str(steps))
    return playtest.place


def _saves(book: Path, source: str, steps: int, screen_reader: bool) -> Row:
    book.write_text(source)
    declared = yaml.load(source, yaml.CSafeLoader)
    declared["scenes"][_walk(book, steps)]["text"] = _MARK
    marked = yaml.safe_dump(declared, sort_keys=False, default_flow_style=None)
    book.write_text(marked)
    walkthrough = book.parent / "walkthroughs" / f"{steps}.yaml"
    flag = "--screen-reader" if screen_reader else "--no-screen-reader"
    samples = []
    with closing(Terminal([*FATUM, "playtest", flag, book, walkthrough])) as terminal:
        terminal.painted("Opened")
        terminal.press("forward all\r" if screen_reader else "}", _MARK)
        # A move of the author's own leaves the walkthrough, as in most play-tests.
        terminal.press("set gold 3\r" if screen_reader else "ngold\r3\r", "is now 3")
        for save in range(1, SAVES + 1):
            # Saves must not keep time with the play-test's looking for them.
            time.sleep(0.3 + save * 0.013)
            draft = f"Draft-{save:02}"
            saved = time.perf_counter()
            book.write_text(marked.replace(_MARK, draft))
            samples.append(terminal.painted(draft) - saved)
    walkthrough.unlink()
    median = statistics.median(samples)
    return Row(
        f"Save to change shown, {SCENES} scenes, {steps:,} steps in, {'by ear' if screen_reader else 'full screen'}",
        f"{median * 1000:.0f} ms; slowest of {SAVES} saves {max(samples) * 1000:.0f} ms",
        f"at most {AIM} s",
        median <= AIM,
    )


def measure() -> list[Row]:
    with scratch() as folder:
        source = run_process([sys.executable, "-m", "benchmarks.gamebook", SCENES, 1]).output
        book = folder / "book" / "adventure.yaml"
        book.parent.mkdir()
        return [_saves(book, source, *setting) for setting in ((100, False), (1000, False), (100, True))]


if __name__ == "__main__":
    main(measure)
