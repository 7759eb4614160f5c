"""Operations on diagrams, held to the sets of states that they stand for."""

from functools import reduce
from itertools import product
from random import Random

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.sets.boxes import box_near, outside, states_in
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.sifting import better_order, converter
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING
from tests.support import sample


def space_of(names, faces):
    """A space in whose one scene each number may be anything from 0 to one below `faces`, and the numbers' slots."""
    values = ", ".join(f"{name}: {{start: [1d{faces}, -1]}}" for name in names)
    adventure = sample(
        f"values: {{{values}}}\nscenes: {{start: {{actions: [{{label: Go, goto: home}}]}}}}\nendings: {{home: {{}}}}"
    )
    space = StateSpace(ControlFlowGraph(adventure, Budget(10**8), DEFAULT_TUNING))
    return space, [adventure.slots[name] for name in names]


def every_state(space, slots, faces):
    for numbers in product(range(faces), repeat=len(slots)):
        chosen = dict(zip(slots, numbers, strict=True))
        yield tuple(chosen.get(slot, 0) for slot in range(space.variables.size))


def members_of(space, diagram, states):
    return {state for state in states if space.diagrams.given(diagram, state) == FULL}


@pytest.fixture(params=range(15))
def drawn(request):
    """A space of four numbers, their slots, its states, a random set of them and the source of chance."""
    rng, (space, slots) = Random(request.param), space_of("abcd", 4)
    boxes = [{slot: tuple(sorted(rng.choices(range(4), k=2))) for slot in rng.sample(slots, 3)} for _ in range(5)]
    diagram = reduce(space.diagrams.either, [states_in(space, space.at_place["start"][0], box) for box in boxes])
    return space, slots, list(every_state(space, slots, 4)), diagram, rng


def test_a_set_is_the_same_in_another_order_and_back(drawn):
    space, _, states, diagram, rng = drawn
    other = space.reordered(rng.sample(space.order, len(space.order)))
    converted = converter(space.diagrams, other.diagrams)(diagram)
    assert members_of(other, converted, states) == members_of(space, diagram, states)
    assert converter(other.diagrams, space.diagrams)(converted) == diagram


@pytest.mark.parametrize("upwards", [True, False])
def test_a_closed_set_has_each_state_with_more_or_less_of_one_number(drawn, upwards):
    space, slots, states, diagram, rng = drawn
    slot, inside = rng.choice(slots), members_of(space, diagram, states)
    expected = {
        (*state[:slot], number, *state[slot + 1 :])
        for state in inside
        for number in (range(state[slot], 4) if upwards else range(state[slot] + 1))
    }
    assert members_of(space, space.diagrams.closed(diagram, slot, upwards), states) == expected


def test_the_box_near_a_state_is_within_the_set_and_no_further_than_any_member(drawn):
    space, slots, states, diagram, rng = drawn
    start, state, inside = space.at_place["start"][0], rng.choice(states), members_of(space, diagram, states)
    _, box = box_near(space, start, diagram, [state], dict.fromkeys(slots, 1))
    boxed = {each for each in states if not outside(box, each)}

    def gap(members):
        return min(sum(abs(one - other) for one, other in zip(state, each, strict=True)) for each in members)

    assert boxed <= inside and gap(boxed) == gap(inside)


def test_sifting_puts_numbers_that_go_together_side_by_side():
    space, slots = space_of("abcdefghijkl", 2)
    diagrams, pairs = space.diagrams, list(zip(slots[:6], slots[6:], strict=True))
    any_pair = reduce(diagrams.either, [diagrams.both(*(diagrams.at_least(at, 1) for at in pair)) for pair in pairs])
    other = space.reordered(better_order(space, [any_pair]))
    converted = converter(diagrams, other.diagrams)(any_pair)
    assert (diagrams.size(any_pair), other.diagrams.size(converted)) == (126, 12)
    assert better_order(other, [converted]) is None and better_order(other, [EMPTY, FULL]) is None
