"""Shapes of book that each need a method of their own."""

import json

import pytest

from benchmarks import shapes
from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.edges import Location
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.implications import Implications
from fatum_tui.analysis.proof.prove import analyse, prove
from fatum_tui.analysis.proof.report import report
from fatum_tui.analysis.proof.sets.attrition import leaving_fight
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from fatum_tui.loading import load
from tests.support import sample

ARENA = """
    values: {arm: {start: 3d6}, eye: {start: 3d6}, leg: {start: 3d6}}
    resources: {health: {max: 30}}
    scenes:
      start:
        combat:
          health: health
          enemies: [{name: Ox, health: 20}]
          actions:
            - label: Strike
              test: {roll: [1d6, arm, eye, leg], difficulty: [2d6, foe.health], succeeds: at_least}
              success: {effects: [lose: {foe.health: [margin, 1]}]}
              failure: {effects: [lose: {health: [{minus: margin}, -ARMOUR]}]}
          victory: won
          defeat: dead
    endings: {won: {}, dead: {failure: true}}
"""
CAMP = """
    items: {key: {}}
    resources: {health: {max: 500}}
    interrupts:
      faint: {when: {lacks: health}, effects: [set: {health: 1}, lose: STOLEN], goto: gate}
    scenes:
      start:
        actions:
          - {label: Camp, call: camp}
          - label: Talk
            actions: [{label: Beg, once: true, effects: [gain: key], goto: gate}, {label: Go, goto: here}]
      gate:
        actions:
          - {label: Camp, call: camp}
          - {label: Unlock, when: {has: key}, goto: home}
          - {label: Back, goto: start}
      camp:
        actions:
          - {label: Fast, effects: [lose: health], goto: here}
          - {label: Go, return: true}
    values: {pride: {min: 0}}
    endings: {home: {}}
"""


def space_of(adventure):
    return StateSpace(ControlFlowGraph(adventure, Budget(10**6), DEFAULT_TUNING))


def loaded(book, folder):
    (folder / "book.yaml").write_text(json.dumps(book))
    return load(folder / "book.yaml")


def test_an_open_world_of_errands_is_settled(tmp_path):
    result = prove(loaded(shapes.regions(90, 1), tmp_path))
    assert (result.verdict, result.undecided) == ("sound", {})


@pytest.mark.parametrize(("selling", "implied"), [("lose: coin", True), ("lose: key", False)])
def test_a_once_only_gift_implies_its_item_unless_that_can_be_lost(selling, implied):
    adventure = sample(f"""
        items: {{key: {{}}, coin: {{}}}}
        scenes:
          start: {{actions: [{{label: Ask, once: true, goto: shed}}, {{label: Pay, effects: [{selling}], goto: here}}]}}
          shed: {{enter: [gain: key], actions: [{{label: Back, goto: start}}]}}
    """)
    space, [asked] = space_of(adventure), [number.slot for number in adventure.numbers if number.kind == "once"]
    start = space.graph.index_of[Location("start")]
    found = Implications(space.graph, space.regions[space.region_of[start]], space.into, space.bounds_at, space.start)
    assert found.implied(start, asked) == implied << adventure.slots["key"]


def test_nothing_is_implied_of_a_state_that_a_subspace_starts_from():
    adventure = sample("""
        items: {key: {}}
        scenes:
          start:
            actions:
              - {label: Ask, once: true, effects: [gain: key], goto: here}
              - {label: Leave, once: true, when: {has: key}, goto: home}
              - {label: Boast, once: true, goto: here}
        endings: {home: {}}
    """)
    graph = ControlFlowGraph(adventure, Budget(10**6), DEFAULT_TUNING)
    start, boasted = graph.index_of[Location("start")], [n.slot for n in adventure.numbers if n.kind == "once"][-1]
    space = StateSpace(graph, start, (0,) * graph.variables.size)
    found = Implications(graph, space.regions[space.region_of[start]], space.into, space.bounds_at, start)
    assert found.implied(start, boasted) == 0


@pytest.mark.parametrize(("armour", "ends"), [(0, True), (25, False)])
def test_a_fight_ends_if_one_side_can_always_be_hurt(armour, ends):
    adventure = sample(ARENA.replace("ARMOUR", str(armour)))
    space = space_of(adventure)
    over = {at: FULL for at in space.edges if all(space.locations[edge.head].ending for edge in space.edges[at])}
    fight = [at for at in space.edges if space.locations[at].scene == "start"]
    assert bool(leaving_fight(space, adventure.scenes["start"].combat, fight, over)) == ends


def test_healing_in_a_loop_is_bounded_by_the_maximum():
    adventure = sample("""
        resources: {health: {max: [1d6, 20], start: 1}}
        statuses: {blessed: {each: [gain: health]}}
        scenes:
          start: {actions: [{label: Pray, effects: [gain: blessed], goto: nave}, {label: Walk, goto: nave}]}
          nave: {actions: [{label: Back, goto: start}]}
    """)
    space = space_of(adventure)
    assert space.bounds_at[space.graph.index_of[Location("nave")]][adventure.slots["health"]][1] == 26


@pytest.mark.parametrize(("stolen", "verdict"), [("pride", "sound"), ("key", "flawed")])
def test_a_trap_is_found_through_a_conversation_a_call_and_an_interrupt(stolen, verdict):
    result = report(analyse(sample(CAMP.replace("STOLEN", stolen)), Budget(300_000), exhaustively=False), 0)
    assert (result.verdict, result.undecided) == (verdict, {})
