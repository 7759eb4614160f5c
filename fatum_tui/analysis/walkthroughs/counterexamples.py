"""Checks whether a counterexample, a walkthrough that `fatum check` wrote to show a flaw, still shows it.

A counterexample passes while its flaw is there, so it is reported differently from an ordinary walkthrough.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.header import FlawCode
from fatum_tui.analysis.walkthroughs.parse import Walkthrough
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.errors import Problem
from fatum_tui.text.grammar import quoted

# The search is small enough to run on every save. The complete one is the proof's.
_MAX_MOVES = 400
_SEEDS_TRIED = 4
_FLAW_NAMES: dict[FlawCode, str] = {"dead-end": "Dead end", "trap": "Trap", "doomed": "Doomed"}
_RUN_CHECK = "Run fatum check to be sure of every other run."


class CounterexampleStatus(NamedTuple):
    """Whether the flaw is `fixed` for this run, and a message: the flaw's description, or what has become of it."""

    message: str
    fixed: bool


def counterexample_status(
    walkthrough: Walkthrough, last: Playthrough, failure: Sequence[Problem]
) -> CounterexampleStatus | None:
    """Judge a counterexample that could be played as far as `last`. Return None for an ordinary walkthrough."""
    if walkthrough.header is None or not walkthrough.steps:
        return None
    flaw, description = walkthrough.header
    name, expect = _FLAW_NAMES[flaw], walkthrough.steps[-1].expect
    if failure and expect and last.offers and failure[0].source == expect.sources.get("actions"):
        offered = quoted(last.view.actions[0].label)
        message = f"The {name.lower()} is fixed for this run: {offered} is now on offer. {_RUN_CHECK}"
        return CounterexampleStatus(message, fixed=True)
    if failure:
        message = f"This run no longer leads to the flaw, because {failure[0].message} Run fatum check again."
        return CounterexampleStatus(message, fixed=True)
    if ending := _nearby_ending(last, must_end_well=flaw == "doomed"):
        message = f'The flaw is fixed for this run: it can now go on to the ending "{ending}". {_RUN_CHECK}'
        return CounterexampleStatus(message, fixed=True)
    message = f"Check found this. {name}: {description}"
    if flaw != "dead-end":
        # The way out of a trap may be further off than the search looks.
        message += " After a fix, run fatum check again."
    return CounterexampleStatus(message, fixed=False)


def _nearby_ending(start: Playthrough, must_end_well: bool) -> str | None:
    """Search breadth first, for a few moves, for an ending that the run can reach."""
    queue, seen, moves = [start], {start.state}, 0
    for run in queue:
        for offer, seed in product(run.every_offer, range(_SEEDS_TRIED)):
            moves += 1
            if moves > _MAX_MOVES:
                return None
            after = replace(run, seed=seed).take(offer)
            ending = after.state.ending
            if ending is not None and not (must_end_well and run.adventure.endings[ending].failure):
                return ending
            if after.state not in seen:
                seen.add(after.state)
                queue.append(after)
    return None
