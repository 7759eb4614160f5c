"""Saves hold a checksum of each enemy's terms. If it changed, every saved fight would restart after an edit."""

from typing import get_args

import pytest

from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.snapshot import StateSerializer
from fatum_tui.model import terms
from fatum_tui.model.walk import descendants
from tests.support import sample

# An enemy's health, and its checksum in the first release. Add a line for a new term; never change one.
CHECKSUMS = {
    "3": 719129489,
    "luck": 3185718407,
    "hp.max": 1747568584,
    "might": 2761199185,
    "edge": 1455645609,
    "2d6": 1885216651,
    "4dF": 3155409601,
    "{dice: luck, sides: 6, explode: 2, keep_highest: 1}": 426267778,
    "{dice: 2, faces: [0, 1, 5], count_at_least: 1}": 3133890535,
    "[luck, {minus: 1}]": 1355156540,
    "{times: [luck, 2]}": 1455645609,
    "{divide: 9, by: 2}": 1474907699,
    "{highest: [luck, 3]}": 2984166718,
    "{lowest: [luck, 4]}": 1763556888,
    "{look_up: luck, table: {0: 1, 2: hp}}": 1340157042,
    "{if: {above: {luck: 1}}, then: 2, else: 3}": 1753272142,
    "{if: {visited: start}, then: 2, else: 3}": 1774203090,
    "{if: {at: start}, then: 2, else: 3}": 1891562802,
    "{if: {has: luck, lacks: hp}, then: 2, else: 3}": 483722642,
    "{if: {any: [has: luck, has: hp]}, then: 2, else: 3}": 2018523610,
    "{if: {not: {has: luck}}, then: 2, else: 3}": 1642270269,
    "{visits: start}": 813479118,
}
# These need a fight or a test under way, so the loader refuses them in an enemy's health and stats.
NEVER_IN_AN_ENEMY = {terms.Foe, terms.EnemiesLeft, terms.TestVariable, terms.AggregateOfPart}


def adventure_with(health, more_values=""):
    return sample(f"""
        values: {{{more_values}luck: {{start: 2}}, might: {{formula: [luck, 1]}}}}
        formulas: {{edge: [luck, 2]}}
        resources: {{hp: {{max: 4}}}}
        scenes:
          start:
            combat:
              enemies: [{{name: Rat, health: {health}, stats: {{guard: luck, bite: 2}}}}]
              health: hp
              actions: [{{label: Wait}}]
              victory: end
              defeat: end
        endings: {{end: {{}}}}
    """)


def checksum(adventure):
    return StateSerializer(adventure).store(Playthrough.begin(adventure, 0).state, {}).fight.enemies[0].declared


@pytest.mark.parametrize("health", CHECKSUMS)
def test_an_enemys_checksum_is_as_released_wherever_its_numbers_are_kept(health):
    assert checksum(adventure_with(health)) == CHECKSUMS[health]
    assert checksum(adventure_with(health, "added: {}, ")) == CHECKSUMS[health]


def test_every_kind_of_formula_and_condition_is_pinned():
    enemies = tuple(adventure_with(health).scenes["start"].combat.enemies for health in CHECKSUMS)
    pinned = {type(node) for node in descendants(enemies)}
    assert set(get_args(terms.Formula | terms.Condition)) - pinned - {int} == NEVER_IN_AN_ENEMY
