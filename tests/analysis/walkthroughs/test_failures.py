"""A failure tells what the engine knows."""

import pytest

from tests.support import HEADER

STORY = """\
items:
  coin: {name: Old penny, currency: true}
  lamp: {name: Lamp}
  rope: {use: {label: Use the rope}}
resources: {breath: {max: 9}}
shops: {stall: {currency: coin, sells: {lamp: 1}}}
scenes:
  start:
    enter_once: [gain: coin]
    shop: stall
    actions:
      - {label: Descend, when: {has: lamp}, goto: nest}
      - {label: Leap, test: {roll: 1d6}, then: {effects: [lose: {breath: 2d4}], goto: end}}
  nest:
    combat:
      enemies: [{name: Rat, health: 1}, {name: Mole, health: 5}]
      health: breath
      actions:
        - {label: Kick, effects: [lose: foe.health]}
        - {label: Grab, when: {below: {foe.health: 2}}, effects: [lose: foe.health]}
      victory: end
      defeat: end
endings: {end: {}}
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "adventure.yaml").write_text(HEADER + STORY)
    (tmp_path / "walkthroughs").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("do: Use the rope", '"Use the rope" is not on offer in "start". The character lacks rope.'),
        ("do: 'use:rope'", "The character lacks rope."),
        ("do: Descend", 'It needs "has lamp", but lamp is 0.'),
        ("do: Buy Lamp, do: Buy Lamp", "but coin is 0."),
        ("do: Lepa", 'Did you mean "Leap"?'),
        ("do: Kick", 'It is an action of "nest".'),
        ("do: Leap, do: Leap", 'the run has ended, at "end".'),
        ("given: {at: nest}, {do: Grab, target: 2}", 'against enemy 2 in "nest". It needs "foe.health below 2"'),
        ("given: {at: nest}, do: Kick, {do: Kick, target: 1}", "Rat is down."),
        ("{do: Leap, dice: [1]}", "too few dice: 1 given, and the next is a d4. So far it rolls 1d6, 2d4."),
        ("{do: Leap, dice: [1, 1, 1, 1]}", "4 given, and 3 rolled. It rolls 1d6, 2d4."),
        ("expect: {actions: [Buy Lamp, Leap]}", '"actions" takes ids: for "Buy Lamp", write "buy:lamp".'),
        ("expect: {actions: [Leap, 'buy:lamp']}", "Only the order differs."),
        ("expect: {actions: [Descend]}", '"Descend" is absent. It needs "has lamp"'),
        ("expect: {at: nets}", 'There is no scene or ending "nets". Did you mean "nest"?'),
        ("expect: {numbers: {Old penny: 1}}", 'Use its id, "coin".'),
        ("given: {at: nets}", 'Did you mean "nest"?'),
        ("given: {numbers: {lmap: 1}}", 'Did you mean "lamp"?'),
    ],
)
def test_a_failure_gives_its_reason(fatum, mine, steps, message):
    (mine / "walkthroughs" / "nest.yaml").write_text(f"steps: [{steps}]")
    status, said = fatum("test", mine)
    assert status == 1 and message in said


def test_a_walkthrough_is_found_by_its_name(fatum, mine):
    (mine / "walkthroughs" / "nest.yaml").write_text("steps: [do: Leap]")
    (mine / "walkthroughs" / "torn.yaml").write_text("steps: [")
    for name in ("nest", "nest.yaml"):
        assert fatum("test", mine, name)[1].startswith("1 of 1 walkthrough passed.\nCovered:")
    status, said = fatum("test", mine, "nets")
    assert status == 1 and "one of nest, torn" in said and "overed" not in said


def test_coverage_is_left_out_when_nothing_ran(fatum, mine):
    (mine / "walkthroughs" / "torn.yaml").write_text("steps: [")
    assert fatum("test", mine)[1].endswith("0 of 1 walkthrough passed.\n")
