"""Worlds that are left only after errands, which are worked back one at a time."""

import pytest

from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.trips import TripSearch, hub_among
from tests.analysis.proof.test_shapes import space_of
from tests.support import sample

TOWN = """
    items: {coin: {currency: true}, ticket: {}}
    scenes:
      start: {actions: [{label: Walk in, goto: square}]}
      square:
        actions:
          - {label: Docks, goto: docks}
          - {label: Mill, goto: mill}
          - {label: Office, goto: office}
          - {label: Gate, goto: start}
      docks: {actions: [{label: Sail, cost: ticket, goto: away}, {label: Back, goto: square}]}
      mill: {actions: [{label: Work, when: WORK, effects: [gain: coin], goto: square}, {label: Back, goto: square}]}
      office:
        actions: [{label: Buy, cost: {coin: 900}, effects: [gain: ticket], goto: here}, {label: Back, goto: square}]
    endings: {away: {}}
"""


def searched(text):
    space = space_of(sample(text))
    region = max(space.regions, key=len)
    trips = TripSearch(space, region, dict.fromkeys(space.edges.keys() - set(region), FULL), hub_among(space, region))
    trips.run()
    return space, trips


def test_the_hub_is_where_most_ways_meet():
    space, trips = searched(TOWN.replace("WORK", "{lacks: ticket}"))
    assert space.locations[trips.hub].scene == "square"


def test_everyone_gets_out_who_can_earn_the_fare():
    assert searched(TOWN.replace("WORK", "{lacks: ticket}"))[1].found == FULL


@pytest.mark.parametrize(("coin", "ticket", "gets_out"), [(0, 0, False), (4, 0, False), (5, 0, True), (0, 1, True)])
def test_a_stake_is_needed_where_only_money_makes_money(coin, ticket, gets_out):
    text = TOWN.replace("WORK", "{at_least: {coin: 5}}").replace(
        "Walk in,", "Walk in, once: true, effects: [gain: {coin: 1d6}],"
    )
    space, trips = searched(text.replace("- {label: Gate, goto: start}", ""))
    state = [0] * space.variables.size
    state[space.adventure.slots["coin"]], state[space.adventure.slots["ticket"]] = coin, ticket
    assert (space.diagrams.given(trips.found, state) == FULL) == gets_out
