"""What a long run costs: one more action, and resuming, after 100 actions and after 10,000.

An action is played, saved, synced and viewed. Its figure is the mean of the 128 actions around that length, so the
occasional compression of a chunk is counted. Resuming is from the adventure's path to the view, with the compiled
copy cached, in a process that has done its imports; its figure is the quickest of 25. Short and long runs take turns.

An undo is the mean of 128 in a row, beside playing the same moves again. An old save's first undo replays the run.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks import stories
from benchmarks.harness import Row, main
from fatum_tui.session import Library, Session, undo
from fatum_tui.storage.format.paged_log import PagedLog
from fatum_tui.storage.format.save import JournalEntry, Save, journal_with

SHORT, LONG = 100, 10_000
WINDOW = 128
RESUMES = 25

ARENA = """\
format: 1
id: arena
title: The Arena
start: gate
values: {skill: {name: Skill, start: 3, visible: true}}
resources: {vigour: {name: Vigour, max: 20}}
items: {coin: {name: Coin, currency: true}}
scenes:
  gate:
    title: The gate
    text: Sand blows under the gate. With {coin} coins to your name, you wait to be called again.
    enter: [set: {vigour: 20}]
    actions: [{label: Go in, goto: ring}]
  ring:
    title: The ring
    text: The crowd leans in, and the far door opens on something that has not been fed.
    combat:
      enemies: [{name: Wolf, health: 2d6}, {name: Boar, health: 2d6}]
      health: vigour
      actions:
        - label: Strike
          test: {roll: [2d6, skill], difficulty: 8}
          success: {text: "You catch {foe} square.", effects: [lose: {foe.health: 1d6}]}
      enemy_turn:
        test: {roll: 2d6, difficulty: 8}
        success: {text: "{foe} gets under your guard.", effects: [lose: {vigour: 1d4}]}
      victory: {text: They throw coins., effects: [gain: {coin: 1d6}], goto: gate}
      defeat: {text: You are carried out., goto: gate}
"""


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _act(session: Session) -> object:
    session.play(session.view.actions[0])
    return session.view


def _resume(path: Path, length: int) -> object:
    session = Library().open(path, str(length))
    session.close()
    return session.view


def _undo(session: Session) -> object:
    undo.undo(session)
    return session.view


def _undoing(story: str, path: Path) -> Iterator[Row]:
    session = Library().open(path, str(LONG))
    back = statistics.fmean(_seconds(_undo, session) for _ in range(WINDOW)) * 1000
    forward = statistics.fmean(_seconds(_act, session) for _ in range(WINDOW)) * 1000
    session.close()

    # The first release's journal had no patches.
    file = next(path.parent.glob(f"saves/{path.stem}-*/run-{LONG}.fatum-save"))
    save, journal = Save.decode(file.read_bytes()), PagedLog()
    for move in save.run.moves():
        journal = journal_with(journal, JournalEntry(move))
    file.write_bytes(save._replace(run=save.run._replace(journal=journal)).encode())
    session = Library().open(path, str(LONG))
    first = _seconds(_undo, session)
    session.close()
    measured = f"{back:.1f} ms after {LONG:,}: {back / forward:.2f} actions; an old save's first takes {first:.1f} s"
    yield Row(f"Undo, {story}", measured, "at most 3 actions", back <= 3 * forward)


def _compare(story: str, path: Path) -> Iterator[Row]:
    lengths = (SHORT, LONG)
    acts: dict[int, list[float]] = {length: [] for length in lengths}
    resumes: dict[int, list[float]] = {length: [] for length in lengths}

    def play_half_the_window() -> None:
        sessions = {length: Library().open(path, str(length)) for length in lengths}
        for _ in range(WINDOW // 2):
            for length, session in sessions.items():
                acts[length].append(_seconds(_act, session))
        for session in sessions.values():
            session.close()

    for length in lengths:
        session = Library().open(path, str(length), seed=1)
        session.begin()
        with patch("os.fsync"):
            for _ in range(length - WINDOW // 2):
                _act(session)
        session.close()
    play_half_the_window()
    sizes = [
        next(path.parent.glob(f"saves/{path.stem}-*/run-{length}.fatum-save")).stat().st_size for length in lengths
    ]
    for _ in range(RESUMES):
        for length in lengths:
            resumes[length].append(_seconds(_resume, path, length))
    play_half_the_window()

    files = f"; the save is {sizes[0] / 1000:.0f} and {sizes[1] / 1000:.0f} kB"
    for work, samples, summed_up, note in (
        ("One more action", acts, statistics.fmean, ""),
        ("Resuming", resumes, min, files),
    ):
        short, long = (summed_up(samples[length]) * 1000 for length in lengths)
        measured = f"{short:.1f} ms after {SHORT}, {long:.1f} ms after {LONG:,}: {long / short:.2f} times{note}"
        yield Row(f"{work}, {story}", measured, "at most 2 times", long <= 2 * short)
    yield from _undoing(story, path)


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, FATUM_HOME=home):
        arena = Path(home, "arena.yaml")
        arena.write_text(ARENA)
        story = stories.write_yaml(Path(home), LONG)
        return [*_compare("endless fights", arena), *_compare("10,000 scenes, each one new", story)]


if __name__ == "__main__":
    main(measure)
