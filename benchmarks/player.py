"""The full-screen player beside a bare Textual app: the time to start, and from a key to the next scene.

Both run as processes in a pseudo-terminal, 80 by 24 unless said, in turn, and are timed from outside by the bytes
that they paint. The keys are 1 and Enter alternately: the same key again within 0.75 s is held back for 0.1 s, by
design, to see whether it is being held down.
"""

import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import pexpect

from benchmarks import stories
from benchmarks.harness import FATUM, Row, main, timed
from fatum_tui import Run
from fatum_tui.atomic_write import write_whole
from fatum_tui.session import Library

STARTS = 9
KEYS = 120
SHORT_RUN, LONG_RUN = 100, 10_000
# "No slower" allows for the noise between two medians of the same work.
NOISE = 1.15
LARGER_WINDOWS = ((120, 40), (200, 55))
_QUIET = 0.04
_ESCAPE = re.compile(r"\x1b\[[0-9;?<>=]*[ -/]*[@-~]")
# Textual ends each frame by placing the cursor.
# The full screen ends a frame by placing the cursor, and screen-reader mode ends a turn with its prompt.
_END_OF_FRAME = re.compile(r"(\x1b\[\d+;\d+H(\x1b\[\?25h)?|Choice: )$")

BARE = """
import json, sys
from textual.app import App
from textual.widgets import Static

class Bare(App):
    texts = iter(json.load(open(sys.argv[1])))

    def compose(self):
        self.page = Static(next(self.texts), markup=False)
        yield self.page

    def on_key(self):
        self.page.update(next(self.texts))

Bare().run()
"""


class Terminal:
    def __init__(self, command: Sequence[object], size: tuple[int, int] = (80, 24)) -> None:
        self.started = time.perf_counter()
        program, *words = map(str, command)
        self._child = pexpect.spawn(program, words, dimensions=size[::-1], encoding="utf-8")
        self._child.delaybeforesend = None

    def painted(self, text: str) -> float:
        """When the first frame that shows `text` had wholly arrived. It then waits for the terminal to fall quiet."""
        seen = ""
        while not (text in _ESCAPE.sub("", seen) and _END_OF_FRAME.search(seen[-30:])):
            seen += self._child.read_nonblocking(1 << 16, timeout=60)
        arrived = time.perf_counter()
        with suppress(pexpect.TIMEOUT):
            while True:
                self._child.read_nonblocking(1 << 16, timeout=_QUIET)
        return arrived

    def press(self, key: str, text: str) -> float:
        pressed = time.perf_counter()
        self._child.send(key)
        return self.painted(text) - pressed

    def close(self) -> None:
        self._child.close(force=True)


@contextmanager
def scratch() -> Iterator[Path]:
    terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "ACCESSIBLE": "0"}
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, FATUM_HOME=folder, **terminal):
        # Both programs start from compiled modules, as installed ones do, whatever this shell has set.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=os.path.join(folder, "compiled"))
        Library().change_settings(screen_reader=False)
        yield Path(folder)


def bare(folder: Path, texts: Sequence[str]) -> list[object]:
    (folder / "bare.py").write_text(BARE)
    (folder / "texts.json").write_text(json.dumps(texts))
    return [sys.executable, folder / "bare.py", folder / "texts.json"]


def start(folder: Path) -> list[Row]:
    with closing(Library().open("last-light", slot="resumed", seed=1)) as session:
        card = session.title_card
        session.begin()
        while session.view.form:
            session.create("Ada", [a.id for q in session.view.form.questions for a in q.answers[: q.fewest]])
        title = session.view.title
    commands = {
        "bare": (bare(folder, [f"{card.title}\n\n{card.description}\n\nBegin"]), "Begin"),
        "the title card of The Last Light": ([*FATUM, "play", "last-light"], "Begin"),
        "its run in progress": ([*FATUM, "play", "last-light", "--slot", "resumed"], title),
    }
    samples: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(1 + STARTS):
        for name, (command, text) in commands.items():
            with closing(Terminal(command)) as terminal:
                samples[name].append(terminal.painted(text) - terminal.started)
    yardstick = statistics.median(samples.pop("bare")[1:])
    return [
        _beside(f"Start to {name}", statistics.median(seconds[1:]), yardstick, "a bare Textual app", 1.5)
        for name, seconds in samples.items()
    ]


def _walk(path: Path, slot: str, played: int) -> list[str]:
    """Leave a save that is `played` actions in. Gives the text of that screen, and of the next ones."""
    with closing(Library().open(path, slot=slot, seed=1)) as session, patch("os.fsync"):
        session.begin()
        for _ in range(played):
            session.play(session.view.actions[0])
        run = Run(session.playthrough)
    texts = []
    for _ in range(KEYS + 1):
        view = run.view
        texts.append("\n\n".join([view.title, *map(str, view.text), "\n".join(each.label for each in view.actions)]))
        run = run.play(view.actions[0])
    return texts


def keys(folder: Path) -> list[Row]:
    small, large = stories.write_yaml(folder, 100), stories.write_yaml(folder, 10_000)
    runs = {"short": (small, SHORT_RUN), "large": (large, SHORT_RUN), "long": (small, LONG_RUN)}
    texts = {slot: _walk(path, slot, played) for slot, (path, played) in runs.items()}
    commands = {slot: [*FATUM, "play", path, "--slot", slot] for slot, (path, _) in runs.items()}
    commands["bare"], texts["bare"] = bare(folder, texts["short"]), texts["short"]
    samples: dict[str, list[float]] = {name: [] for name in commands}
    syncs, order = [], random.Random(1)
    with ExitStack() as stack:
        terminals = {name: stack.enter_context(closing(Terminal(command))) for name, command in commands.items()}
        for turn in range(KEYS + 1):
            # A sync takes longer or shorter for what the disk did just before, so no run keeps its place in the order.
            for name, terminal in order.sample(list(terminals.items()), len(terminals)):
                opening = texts[name][turn].split("\n\n")[1][:36].strip()
                if turn:
                    samples[name].append(terminal.press("1\r"[turn % 2], opening))
                else:
                    terminal.painted(opening)
            syncs.append(timed(lambda: write_whole(folder / "probe", bytes(4096)), repeats=1))
    short, large_story, long_run, yardstick = map(statistics.median, samples.values())
    first = _beside("Key to next scene painted, save included", short, yardstick, "a bare Textual app", 2)
    disk_alone = f"; a synced write takes this disk {statistics.median(syncs) * 1000:.1f} ms"
    return [
        first._replace(measured=first.measured + disk_alone),
        _beside("The same at 10,000 scenes", large_story, short, "100 scenes", NOISE),
        _beside(f"The same after {LONG_RUN:,} actions", long_run, short, f"{SHORT_RUN} actions", NOISE),
    ]


def keys_in_a_window(folder: Path, size: tuple[int, int]) -> Row:
    """Time keys where earlier turns, and perhaps the map, are in sight too."""
    path, slot = stories.write_yaml(folder, 100), f"wide-{size[0]}"
    texts = _walk(path, slot, SHORT_RUN)
    commands = ([*FATUM, "play", path, "--slot", slot], bare(folder, texts))
    samples: tuple[list[float], ...] = ([], [])
    with ExitStack() as stack:
        terminals = [stack.enter_context(closing(Terminal(command, size))) for command in commands]
        for turn, text in enumerate(texts):
            opening = text.split("\n\n")[1][:36].strip()
            for terminal, seconds in zip(terminals, samples, strict=True):
                if turn:
                    seconds.append(terminal.press("1\r"[turn % 2], opening))
                else:
                    terminal.painted(opening)
    ours, yardstick = map(statistics.median, samples)
    return _beside(f"Key to next scene at {size[0]} by {size[1]}", ours, yardstick, "a bare app of that size", 2)


def _beside(work: str, seconds: float, yardstick: float, what: str, most: float) -> Row:
    measured = f"{seconds * 1000:.1f} ms, {seconds / yardstick:.2f} times {what} ({yardstick * 1000:.1f} ms)"
    aim = f"no slower, within {NOISE - 1:.0%}" if most == NOISE else f"at most {most} times"
    return Row(work, measured, aim, seconds <= most * yardstick)


def measure() -> list[Row]:
    with scratch() as folder:
        return [*start(folder), *keys(folder), *(keys_in_a_window(folder, size) for size in LARGER_WINDOWS)]


if __name__ == "__main__":
    main(measure)
