"""Plays a walkthrough into timeline entries, for a play-test to step through."""

from pathlib import Path
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.counterexamples import CounterexampleStatus, counterexample_status
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from fatum_tui.authoring.paths import relative_path
from fatum_tui.authoring.timeline import TimelineEntry, record_move
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import AdventureError, PlayError, Problem


class OpenWalkthrough(NamedTuple):
    """A walkthrough, with as many `entries` as could be played, and the `failure` that stopped it.

    A counterexample has no `failure`, since it is fixing the flaw that makes it fail.
    """

    path: Path
    entries: tuple[TimelineEntry, ...]
    comment: str
    failure: tuple[Problem, ...]
    counterexample: CounterexampleStatus | None

    @property
    def steps(self) -> int:
        return len(self.entries) - 1


def open_walkthrough(adventure: Adventure, path: Path) -> OpenWalkthrough:
    """Read a walkthrough and play it as far as it goes. Raises `PlayError` if it cannot even begin."""
    entries: list[TimelineEntry] = []
    failure: tuple[Problem, ...] = ()
    try:
        walkthrough = read_walkthrough(relative_path(path))
        seeded = walkthrough.dice is None and all(step.dice is None for step in walkthrough.steps)
        for run in replay(adventure, walkthrough):
            entries.append(record_move(entries[-1].run if entries else None, run, seeded))
    except AdventureError as error:
        if not entries:
            raise PlayError(f"that walkthrough cannot be played.\n{error}") from None
        failure = error.problems
    status = counterexample_status(walkthrough, entries[-1].run, failure)
    return OpenWalkthrough(path, tuple(entries), walkthrough.comment, () if status else failure, status)
