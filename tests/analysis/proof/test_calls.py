"""Called scenes, endings that cannot hold, and rolls that need no working out."""

from dataclasses import replace

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.edges import Location
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.prove import analyse
from fatum_tui.analysis.proof.report import report
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from tests.analysis.proof.oracle import Truth, compare
from tests.support import sample

TWO_CALLS = """
    resources: {nerve: {max: 9}}
    scenes:
      start: {actions: [{label: Look, call: fright, then: stair}]}
      stair: {actions: [{label: Look, call: fright, then: attic}, {label: Leave, goto: home}]}
      fright: {actions: [{label: Shudder, effects: [lose: {nerve: 1d4}], return: true}]}
      attic: {actions: [{label: Climb down, effects: [lose: nerve], goto: lawn}]}
      lawn: {actions: [{label: Run, effects: [lose: nerve], goto: gate}]}
      gate: {actions: [{label: Leave, goto: home}]}
    endings: {home: {}, mad: {when: {lacks: nerve}, failure: true}}
"""


def space_of(adventure):
    return StateSpace(ControlFlowGraph(adventure, Budget(10**5), DEFAULT_TUNING))


def test_a_scene_that_is_called_twice_makes_no_loop():
    space = space_of(adventure := sample(TWO_CALLS))
    bounds = [space.bounds_at[space.graph.index_of[Location(scene)]] for scene in ("stair", "attic")]
    assert [each[adventure.slots["nerve"]] for each in bounds] == [(5, 8), (1, 7)]
    assert max(map(len, space.regions)) == 1


@pytest.mark.parametrize("max_inlined", [0, 1, 100])
def test_callers_past_the_limit_share_a_copy_and_get_the_same_answers(max_inlined):
    adventure = sample(TWO_CALLS)
    result = compare(adventure, Truth(adventure), tuning=replace(DEFAULT_TUNING, max_inlined=max_inlined))
    assert (result.verdict, result.undecided) == ("sound", {})
    assert [each.problem.subject for each in result.findings] == ["attic"]


def test_a_move_that_changes_nothing_cannot_bring_on_an_ending():
    adventure = sample("""
        resources: {fear: {max: 1d6, start: 0}}
        scenes:
          start: {actions: [{label: Peer, effects: [gain: fear], goto: here}, {label: On, goto: hall}]}
          hall: {actions: [{label: Back, goto: start}, {label: Out, goto: home}]}
        endings: {home: {}, terror: {when: {at_least: {fear: fear.max}}, failure: true}}
    """)
    space = space_of(adventure)
    assert [space.is_free(edge) for edge in space.edges[space.graph.index_of[Location("hall")]]] == [True, True]


def symbolically(text):
    return report(analyse(sample(text), Budget(100_000), exhaustively=False), 0)


def test_a_roll_that_cannot_be_worked_out_is_a_way_on_if_every_result_is():
    result = symbolically("""
        values: {a: {}, b: {}, c: {}}
        scenes:
          start:
            actions:
              - {label: A, effects: [gain: a], goto: here}
              - {label: B, effects: [lose: b, gain: c], goto: here}
              - {label: In, goto: cell}
              - {label: Out, goto: home}
          cell: {actions: [{label: Try, test: {roll: [1d6, a, b], difficulty: c}, success: start, failure: home}]}
        endings: {home: {}}
    """)
    assert (result.verdict, result.undecided) == ("sound", {})


def test_rest_is_known_to_help_a_dying_player_though_the_maximum_has_no_bound():
    result = symbolically("""
        resources: {life: {max: 8}}
        scenes:
          start:
            actions:
              - {label: Train, effects: [gain: {life.max: 1, life: 1}], goto: here}
              - {label: Spar, effects: [lose: life], goto: here}
              - {label: Set out, goto: ford}
          ford:
            actions:
              - {label: Rest, when: {below: {life: life.max}}, effects: [gain: life], goto: here}
              - {label: Swim, effects: [lose: {life: 3}], goto: bank}
          bank: {actions: [{label: On, goto: home}]}
        endings: {home: {}, dead: {when: {lacks: life}, failure: true}}
    """)
    assert (result.verdict, result.findings, result.undecided) == ("sound", [], {})
