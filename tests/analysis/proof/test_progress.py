"""Worlds that are free of traps only because a run can always lose health, or use up a day."""

import pytest

from benchmarks.proof import BOOKS
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.prove import analyse
from fatum_tui.analysis.proof.report import report
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.progress import leaving_region, measures
from fatum_tui.loading import load
from tests.analysis.proof.test_shapes import space_of
from tests.support import sample

RAISED = """
    resources: {stamina: {max: 9}}
    statuses: {deal: {}}
    interrupts:
      raised: {when: {lacks: stamina, has: deal}, effects: [SPENT, set: {stamina: stamina.max}], goto: start}
    scenes:
      start:
        actions:
          - {label: Train, effects: [gain: stamina.max, gain: stamina], goto: here}
          - {label: Bargain, effects: [gain: deal], goto: here}
          - {label: Walk, goto: cliff}
      cliff:
        actions:
          - label: Climb
            test: {roll: 1d6, difficulty: 4}
            success: start
            failure: {effects: [lose: stamina], goto: start}
    endings: {dead: {failure: true, when: {lacks: stamina}}}
"""
DAYS = """
    values: {day: {min: 0}}
    scenes:
      start: {actions: [{label: Sleep, effects: [gain: day], goto: DAWN}]}
      dawn: {actions: [{label: Rise, goto: start}]}
      dream: {enter: [lose: day], actions: [{label: Wake, goto: start}]}
    endings: {rescued: {when: {above: {day: 5000}}}}
"""


def everyone_gets_out(text):
    space = space_of(sample(text))
    region = max(space.regions, key=len)
    outside = dict.fromkeys(space.edges.keys() - set(region), FULL)
    proofs = [leaving_region(space, region, outside, 0, likeliest) for likeliest in measures(space, region)[:1]]
    return any(all(proved.get(at) == FULL for at in region) for proved in proofs)


@pytest.mark.parametrize(("spent", "gets_out"), [("lose: deal", True), ("gain: deal", False)])
def test_being_raised_from_the_dead_is_progress_only_if_it_uses_something_up(spent, gets_out):
    assert everyone_gets_out(RAISED.replace("SPENT", spent)) == gets_out


@pytest.mark.parametrize(("dawn", "gets_out"), [("dawn", True), ("dream", False)])
def test_a_day_is_progress_only_if_it_stays_spent(dawn, gets_out):
    assert everyone_gets_out(DAYS.replace("DAWN", dawn)) == gets_out


@pytest.mark.parametrize("book", ["survival-island", "rogue-delve"], ids=["a clock", "health and levels"])
def test_a_world_in_which_nearly_every_number_matters_gets_its_verdict(book):
    results = analyse(load(BOOKS / f"{book}.yaml"), Budget(200_000), exhaustively=False, overtime=400_000)
    assert report(results, 0).verdict == "sound"


WORLDS = {
    "a deadline that a way out asks for": "traveller-trader",
    "dice pools": "blades-crew",
    "a party, with deeply nested formulas": "four-against",
    "fights that take the whole budget to bound": "d20-border-keep",
    "an open world with resurrection": "fl-amber-reach",
    "a party whose health is how many stand": "legendary-party",
}


@pytest.mark.parametrize("book", WORLDS.values(), ids=WORLDS)
def test_a_costly_world_gets_its_verdict_on_the_default_budget(book):
    results = analyse(load(BOOKS / f"{book}.yaml"), Budget(700_000), exhaustively=False, overtime=700_000)
    assert report(results, 0).verdict == "sound"
