"""A walkthrough as a play-test steps through it."""

from pathlib import Path
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.findings import Counterexample, finding_in
from fatum_tui.analysis.walkthroughs.reading import read_walkthrough
from fatum_tui.analysis.walkthroughs.running import replay
from fatum_tui.authoring.moments import TimelineEntry, moment_of
from fatum_tui.authoring.shelf import nearby
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.problems import AdventureError, PlayError, Problem


class OpenWalkthrough(NamedTuple):
    """As many `moments` as can be played. A finding of check has no `failure`: its mend is what makes it fail."""

    path: Path
    moments: list[TimelineEntry]
    comment: str
    failure: tuple[Problem, ...]
    finding: Counterexample | None


def follow(adventure: Adventure, path: Path) -> OpenWalkthrough:
    moments: list[TimelineEntry] = []
    failure: tuple[Problem, ...] = ()
    try:
        walkthrough = read_walkthrough(nearby(path))
        seeded = walkthrough.dice is None and all(step.dice is None for step in walkthrough.steps)
        for run in replay(adventure, walkthrough):
            moments.append(moment_of(moments[-1].run if moments else None, run, seeded))
    except AdventureError as fault:
        if not moments:
            raise PlayError(f"that walkthrough cannot be played.\n{fault}") from None
        failure = fault.problems
    finding = finding_in(walkthrough, moments[-1].run, failure)
    return OpenWalkthrough(path, moments, walkthrough.comment, () if finding else failure, finding)
