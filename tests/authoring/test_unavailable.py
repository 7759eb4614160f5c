import pytest

from fatum_tui.authoring.playtest import Playtest
from tests.authoring.cellar import play
from tests.support import sample

DECLARED = """
values: {wit: {start: 2, min: 1}, debt: {start: -3}}
items: {coin: {currency: true}, lamp: {max: 1}, key: {}, rope: {}}
abilities: {flight: {}}
endings: {end: }
"""


def reasons(playtest):
    return [str(action) for action in playtest.unavailable_actions()]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("when: {has: lamp, at_least: {wit: 3}}", 'It needs "wit at least 3", but wit is 2.'),
        ("when: {has: [key, lamp, rope]}", 'It needs "has key and has rope", but key is 0 and rope is 0.'),
        ("when: {not: {has: lamp}}", 'It needs "lacks lamp", but lamp is 1.'),
        ("when: {not: {any: [has: key, has: lamp]}}", 'It needs "lacks lamp", but lamp is 1.'),
        (
            "when: {any: [has: key, {has: lamp, above: {debt: wit}}]}",
            'It needs "has key or (both has lamp and debt above wit)", but key is 0 and debt is -3 and wit is 2.',
        ),
        ("when: {visited: start}", 'It needs "visited start", but the player has not yet left start.'),
        ("when: {not: {at: start}}", 'It needs "not at start", but the player is at start.'),
        ("ability: flight", "The character lacks flight."),
        ("cost: {lamp: 1, coin: 4}", "It costs 4 coin, but coin is 0."),
        ("cost: {wit: 2}", "It costs 2 wit, but wit is 2 with a min of 1."),
    ],
)
def test_the_failing_part_is_told_with_the_current_numbers(keys, reason):
    scene = f"scenes: {{start: {{enter: [gain: lamp], actions: [{{label: Go, {keys}, goto: end}}]}}}}"
    assert reasons(Playtest(sample(DECLARED + scene))) == [f"Go. {reason}"]


def test_a_shop_and_a_full_pack_are_explained():
    playtest = Playtest(
        sample(
            DECLARED
            + """
inventory: {slots: 2}
shops: {stall: {currency: coin, sells: {lamp: 0, key: {price: 0, stock: 1}, rope: 0}, buys: {rope: 1}}}
scenes: {start: {shop: stall, actions: [{label: Haggle, once: true, goto: here}]}}
"""
        )
    )
    play(playtest, "Haggle", "Buy lamp", "Buy key")
    assert reasons(playtest) == [
        "Buy lamp. It gives 1 lamp, but lamp is 1 and its max is 1.",
        "Buy key. Its stock of 1 is sold out.",
        "Sell rope. The character lacks rope.",
        "Haggle. It can be taken once, and has been.",
    ]
    play(playtest, "Buy rope")
    assert "Buy rope. The character carries 3 of 2, and may only drop things." in reasons(playtest)


def test_an_aimed_action_names_the_enemy_that_it_cannot_reach(desk):
    playtest = desk.playtest()
    playtest.jump("den")
    assert reasons(playtest) == ['Grab, against Mole. It needs "foe.guard below 4", but foe.guard is 5.']
