"""Holding a counter where the interval analysis says must change no odds, whatever the rule that reads it."""

from random import Random

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.dependence import CounterDependence
from fatum_tui.analysis.odds.chain.saturation import CounterSaturation
from fatum_tui.analysis.odds.endings import solved_endings
from fatum_tui.model.terms import BILLION
from tests.support import sample


def formula(random, depth):
    if depth == 0:
        return random.choice(["up", "up", "down", "fixed", str(random.randint(-3, 6))])
    a, b, c = (formula(random, random.randrange(depth)) for _ in range(3))
    how = random.choice(["at_least", "at_most", "above", "below", "equals"])
    return random.choice(
        [
            f"[{a}, {b}]",
            f"{{minus: {a}}}",
            f"{{times: [{a}, {b}]}}",
            f"{{highest: [{a}, {b}]}}",
            f"{{lowest: [{a}, {b}]}}",
            f"{{divide: {a}, by: 2}}",
            f"{{if: {{{how}: {{{random.choice(['up', 'down'])}: {a}}}}}, then: {b}, else: {c}}}",
        ]
    )


def retrying(seed):
    random = Random(seed)
    test = f"{{roll: [1d4, {formula(random, 2)}], difficulty: {formula(random, 2)}}}"
    return Scenario(
        sample(
            "values: {up: {max: 12}, down: {min: -12}, fixed: {start: 1d2}}\nendings: {won: , lost: }\n"
            "scenes: {start: {actions: [{label: Up, effects: [gain: up], goto: here}, "
            "{label: Down, effects: [lose: down], goto: here}, "
            f"{{label: Try, test: {test}, success: won, failure: lost}}]}}}}"
        )
    )


def test_held_counters_give_the_odds_of_free_ones(monkeypatch):
    scenarios = [retrying(seed) for seed in range(40)]
    held = [solved_endings(scenario, Budget(500_000)) for scenario in scenarios]
    spans = [CounterSaturation(scenario, ["start"]).spans("start", False) for scenario in scenarios]
    assert sum(any(1 < high < 12 for _, high in each.values()) for each in spans) >= 8
    monkeypatch.setattr(CounterDependence, "highest_needed", lambda *_: BILLION)
    monkeypatch.setattr(CounterDependence, "lowest_needed", lambda *_: -BILLION)
    assert held == [solved_endings(scenario, Budget(500_000)) for scenario in scenarios]
