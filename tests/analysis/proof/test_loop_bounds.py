"""Bounds on what a loop can add up to."""

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.edges import Location
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from fatum_tui.model.terms import BILLION
from tests.support import sample

TOWN = """
    values: {day: {start: 1}, hours: {start: 2, min: 0}}
    resources: {nerve: {max: 60}}
    items: {gold: {currency: true}}
    events: [robbed]
    scenes:
      start:
        actions: [WAY, {label: Night, when: {below: {day: 4}}, effects: [gain: day, set: {hours: 2}], goto: here}]
      yard:
        ARRIVAL: [gain: {gold: 1d6}, lose: {nerve: 5}]
        actions: [{label: Back, effects: [remember: robbed], goto: start}]
"""


def bounds_at_start(adventure, *ids):
    space = StateSpace(ControlFlowGraph(adventure, Budget(10**5), DEFAULT_TUNING))
    return [space.bounds_at[space.graph.index_of[Location("start")]][adventure.slots[id]] for id in ids]


@pytest.mark.parametrize(
    ("way", "arrival", "times"),
    [
        ("once: true", "enter", 1),
        ("when: {lacks: robbed}", "enter", 1),
        ("cost: hours", "enter", 8),
        ("when: {at_least: {day: 1}}", "enter_once", 1),
    ],
    ids=["once", "until an event", "twice a day for four days", "on the first arrival"],
)
def test_a_reward_is_bounded_by_how_often_it_can_be_had(way, arrival, times):
    adventure = sample(TOWN.replace("WAY", f"{{label: Go, {way}, goto: yard}}").replace("ARRIVAL", arrival))
    (_, gold), (nerve, _) = bounds_at_start(adventure, "gold", "nerve")
    # The count may be one too many for each way in which a run can begin the loop.
    assert 6 * times <= gold <= 6 * (times + 2)
    assert 60 - 5 * (times + 2) <= nerve <= 60 - 5 * times


def test_a_reward_that_can_be_had_for_ever_has_no_bound():
    adventure = sample(TOWN.replace("WAY", "{label: Go, goto: yard}").replace("ARRIVAL", "enter"))
    assert bounds_at_start(adventure, "gold", "nerve", "day") == [(0, BILLION), (0, 60), (1, 4)]


def test_a_refill_is_not_counted_as_a_loss():
    adventure = sample("""
        resources: {skill: {max: [1d6, 6]}}
        items: {gold: {currency: true}}
        scenes:
          start:
            actions:
              - {label: Pray, effects: [set: {skill: skill.max}], goto: here}
              - {label: Pry, once: true, effects: [lose: skill, gain: gold], goto: here}
    """)
    assert bounds_at_start(adventure, "skill") == [(6, 12)]
