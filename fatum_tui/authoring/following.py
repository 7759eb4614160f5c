"""A walkthrough as a play-test steps through it."""

from pathlib import Path
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.findings import Finding, finding_in
from fatum_tui.analysis.walkthroughs.reading import read_walkthrough
from fatum_tui.analysis.walkthroughs.running import replay
from fatum_tui.authoring.moments import Moment, moment_of
from fatum_tui.authoring.shelf import nearby
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.problems import AdventureError, PlayError, Problem


class Followed(NamedTuple):
    """As many `moments` as can be played. A finding of check has no `failure`: its mend is what makes it fail."""

    path: Path
    moments: list[Moment]
    comment: str
    failure: tuple[Problem, ...]
    finding: Finding | None


def follow(adventure: Adventure, path: Path) -> Followed:
    moments: list[Moment] = []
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
    return Followed(path, moments, walkthrough.comment, () if finding else failure, finding)
