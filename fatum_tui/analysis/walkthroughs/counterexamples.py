"""A walkthrough that `fatum check` wrote to show a flaw. It passes while the flaw is there, so it is told apart."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from fatum_tui.analysis.walkthroughs.parse import Walkthrough
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.errors import Problem
from fatum_tui.text.grammar import quoted

_OPENING = re.compile(r"(?:error: |warning: )?(dead end|trap|doomed): ")
# A glance, quick enough for every save. The whole search is the proof's.
_MOST_MOVES = 400
_ROLLS_TRIED = 4
_ASK_CHECK = "Run fatum check to be sure of every other run."


class Counterexample(NamedTuple):
    """`told` is what check said of the flaw or, if it is `gone` from this run, what has become of it."""

    told: str
    gone: bool


def finding_in(walkthrough: Walkthrough, last: Playthrough, failure: Sequence[Problem]) -> Counterexample | None:
    """`last` is as far as the walkthrough could be played. An ordinary walkthrough gives None."""
    opening = _OPENING.match(walkthrough.comment)
    if opening is None or not walkthrough.steps:
        return None
    flaw, expect = opening[1], walkthrough.steps[-1].expect
    if failure and expect and last.offers and failure[0].source == expect.places.get("actions"):
        offered = quoted(last.view.actions[0].label)
        return Counterexample(f"The {flaw} is mended for this run: {offered} is now on offer. {_ASK_CHECK}", gone=True)
    if failure:
        told = f"This run no longer leads to the flaw, because {failure[0].message} Run fatum check again."
        return Counterexample(told, gone=True)
    if ending := _way_out(last, must_end_well=flaw == "doomed"):
        told = f'The flaw is mended for this run: it can now go on to the ending "{ending}". {_ASK_CHECK}'
        return Counterexample(told, gone=True)
    unsure = "" if flaw == "dead end" else " After a mend, run fatum check again."
    return Counterexample(
        f"Check found this. {flaw.capitalize()}: {walkthrough.comment[opening.end() :]}{unsure}", gone=False
    )


def _way_out(start: Playthrough, must_end_well: bool) -> str | None:
    """An ending that is a few moves away, if one turns up."""
    runs, seen, moves = [start], {start.state}, 0
    for run in runs:
        for offer, seed in product(run.offers, range(_ROLLS_TRIED)):
            moves += 1
            if moves > _MOST_MOVES:
                return None
            after = replace(run, seed=seed).play(offer.action.id, None if offer.target is None else offer.target + 1)
            ending = after.state.ending
            if ending is not None and not (must_end_well and run.adventure.endings[ending].failure):
                return ending
            if after.state not in seen:
                seen.add(after.state)
                runs.append(after)
    return None
