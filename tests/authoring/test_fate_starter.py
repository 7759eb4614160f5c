"""The Fate starter's attacks and defences have Fate Core's four outcomes."""

import pytest

from fatum_tui.authoring import scaffold
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load

TRADE = "Give up 1 of that hit for a Boost"


@pytest.fixture
def fight(tmp_path):
    """A fight with a porter of 4 health, in which both sides have every skill at 2."""
    scaffold.start_adventure(tmp_path, "fate")
    run = Playthrough.begin(load(tmp_path), 0).create("", ["steeplejack"])
    return run.given({"agility": 2}, "stairs")


def attack(run, attack_margin, defence_margin):
    def dice(margin):
        return [1 if margin > 0 else -1] * abs(margin) + [0] * (8 - abs(margin))

    return run.play("Attack", 1, dice(attack_margin) + dice(defence_margin))


def number(run, name):
    return run.state.numbers[run.adventure.slots[name]]


def offers_trade(run):
    return TRADE in [choice.id for choice in run.view.actions]


def test_a_hit_with_style_gives_its_full_harm_or_a_boost_for_1_less(fight):
    hit = attack(fight, 3, 1)
    assert (hit.view.fight.enemies[0].health, number(hit, "boost")) == (1, 0)
    traded = hit.play(TRADE, 1)
    assert (traded.view.fight.enemies[0].health, number(traded, "boost")) == (2, 1)
    assert not offers_trade(traded)
    assert not offers_trade(attack(hit, -2, 1))
    assert not offers_trade(attack(fight, 2, 1))


@pytest.mark.parametrize(
    ("attack_margin", "defence_margin", "boost"), [(0, 1, 1), (-2, 3, 1), (-2, 2, 0), (-2, 0, 0), (1, 1, 0)]
)
def test_a_tied_attack_and_a_defence_with_style_earn_a_boost(fight, attack_margin, defence_margin, boost):
    run = attack(fight, attack_margin, defence_margin)
    assert (number(run, "boost"), number(run, "stress")) == (boost, 4)


def test_a_tied_defence_boosts_the_enemys_next_attack_only(fight):
    boosted = attack(attack(fight, -2, 0), -2, 1)
    assert number(boosted, "stress") == 3
    assert number(attack(boosted, -2, 1), "stress") == 3


def test_an_enemy_that_defends_with_style_gains_a_boost(fight):
    assert number(attack(fight, -3, 1), "stress") == 3
