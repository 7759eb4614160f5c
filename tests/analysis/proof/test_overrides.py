"""`IntervalStep` overrides three rules. On intervals, each must cover what `Step` does on every state within them."""

from itertools import product

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.abstract.interpreter import Summariser
from fatum_tui.analysis.proof.tuning import Tuning
from fatum_tui.engine.state import State, blank_state
from fatum_tui.engine.step import Step
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.terms import Read
from tests.support import sample

SECTIONS = """
    inventory: {%s}
    resources: {hp: {max: 3}}
    items: {rope: {bulk: 2}, key: {}}
    statuses: {dazed: {lasts: {rounds: 2}}, rage: {lasts: fight, each: {gain: hp}}, ill: {lasts: {scenes: 2}}}
    scenes: {start: {actions: [{label: Go, goto: end}]}}
    endings: {end: {}}
"""


def overloaded(step):
    return int(step.overloaded())


def heal(step):
    step.change("gain", Read(step.adventure.slots["hp"]), 2)
    return 0


def end_fight(step):
    step.lose_fight_statuses()
    return 0


def is_possible(held):
    return held.get("hp", 0) <= held.get("hp.max", 0) and bool(held.get("dazed")) == bool(held.get("dazed.timer"))


@pytest.mark.parametrize(
    ("limit", "rule", "most"),
    [
        ("slots: 1", overloaded, {"rope": 2, "key": 2}),
        ("bulk: 3", overloaded, {"rope": 2, "key": 3}),
        ("slots: 1", heal, {"hp": 3, "hp.max": 3}),
        ("slots: 1", end_fight, {"dazed": 1, "dazed.timer": 2, "rage": 1, "ill": 1}),
    ],
)
def test_an_overridden_rule_covers_the_engines(limit, rule, most):
    adventure = sample(SECTIONS % limit)
    slots = [adventure.slots[id] for id in most]
    choices = [[(low, high) for high in range(top + 1) for low in range(high + 1)] for top in most.values()]
    for box in product(*choices):
        bounds = dict.fromkeys(range(len(adventure.numbers)), (0, 0)) | dict(zip(slots, box, strict=True))
        summariser = Summariser(adventure, AccessIndex(adventure), Budget(10**6), Tuning())
        cases = summariser.summary("rule", bounds.__getitem__, State("start", ()), rule).cases
        afterwards = [(case.result, bounds | {change[0]: change[1:3] for change in case.changes}) for case in cases]
        for point in product(*(range(low, high + 1) for low, high in box)):
            if not is_possible(dict(zip(most, point, strict=True))):
                continue
            step = Step(adventure, blank_state(adventure))
            for slot, number in zip(slots, point, strict=True):
                step.numbers[slot] = number
            result = rule(step)
            assert any(
                found == result and all(low <= step.numbers[slot] <= high for slot, (low, high) in after.items())
                for found, after in afterwards
            ), (box, point)
