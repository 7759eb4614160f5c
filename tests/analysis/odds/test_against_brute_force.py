"""Random adventures, which use every feature, worked out in independent ways."""

import random
from collections import Counter

import pytest

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.confidence import margin
from fatum_tui.analysis.core.scenario import Scenario, make_scenario
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.endings import aim_for, solved_endings
from fatum_tui.analysis.odds.fights import fight_odds, simulated_fight
from fatum_tui.analysis.odds.scene_tests import scene_tests
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.engine.actions import Offer
from tests.analysis.odds.brute_force import BruteForce, evenly, the_best
from tests.random_adventures import load_random
from tests.random_structure import STRUCTURE_SEEDS

STEPS = 150_000
CLOSE = 1e-8


def random_scenario(seed):
    adventure, draw = load_random(seed, bounded=seed % 4 != 0), random.Random(seed)
    scene = draw.choice([None, draw.choice(list(adventure.scenes))])
    return make_scenario(adventure, scene=scene, numbers=draw.choice([[], [], [("hp", 2)], [("hp.max", 5), ("hp", 4)]]))


def by_the_rules(rules_by_scene):
    """The worst that a player who keeps to the advice could do."""
    rules = {each.scene: each.rules for each in rules_by_scene}

    def same(one, other):
        if isinstance(one, Offer):
            return one.action is other.action and one.target == other.target
        return one == other

    def applies(state, slot, low, high):
        return (low is None or low <= state.numbers[slot]) and (high is None or state.numbers[slot] <= high)

    def pick(state, worths):
        for rule in rules.get(state.scene if state.created else None, []) if len(worths) > 1 else []:
            if all(applies(state, *clause) for clause in rule.when):
                for choice, worth in worths:
                    if same(choice, rule.choice):
                        return worth
        return min(worth for _, worth in worths)

    return pick


def agrees_with_brute_force(seed):
    """Says whether the brute force was tight enough to tell."""
    scenario = random_scenario(seed)
    estimate = solved_endings(scenario, Budget(STEPS))
    if estimate is None:
        return False
    brute, tight = BruteForce(scenario), True
    for ending in scenario.adventure.endings:
        least, most = brute.chance(ending, evenly)
        assert least - estimate.method.error - CLOSE <= estimate.chances.get(ending, 0) <= most + CLOSE, (seed, ending)
        tight = tight and most - least < 1e-3
        if aim := aim_for(scenario, ending, Budget(STEPS)):
            least, most = brute.chance(ending, the_best)
            assert least - aim.method.error - CLOSE <= aim.best <= most + CLOSE, (seed, ending)
            if all(each.complete for each in aim.rules_by_scene):
                assert brute.chance(ending, by_the_rules(aim.rules_by_scene))[1] >= aim.best - CLOSE, (seed, ending)
    return tight


@pytest.mark.parametrize("first", [0, 12])
def test_endings_best_play_and_advice_agree_with_brute_force(first):
    assert sum(map(agrees_with_brute_force, range(first, first + 12))) >= 4


def within_chance(count, runs, chance, slack=0):
    """About five standard deviations, as hundreds of figures are tried."""
    return abs(count / runs - chance) <= 2.5 * margin(count, runs) + slack


def agrees_with_simulation(seed, runs=200):
    scenario = random_scenario(seed)
    estimate = solved_endings(scenario, Budget(STEPS))
    if estimate is None:
        return False
    stats = RandomBot(scenario, seed, longest=60).play(range(runs)).values()
    counts, cut = sum((each.endings for each in stats), Counter()), sum(each.cut.total() for each in stats)
    for ending in scenario.adventure.endings:
        assert within_chance(counts[ending], runs, estimate.chances.get(ending, 0), cut / runs), (seed, ending)
    return True


def test_simulation_agrees_with_the_exact_odds():
    assert sum(map(agrees_with_simulation, range(100, 112))) >= 8


def scenes_agree_with_simulation(seed):
    adventure, compared = load_random(seed), 0
    for scene in adventure.scenes.values():
        scenario = Scenario(adventure, scene=scene.id)
        model = TransitionModel(scenario, Budget(STEPS), one_scene=True)
        exact = scene_tests(model, Budget(STEPS))
        sampled = scene_tests(TransitionModel(scenario, Budget(1), one_scene=True), Budget(40_000))
        for odds in sampled:
            alike = [each for each in exact if each.site == odds.site and each.test is odds.test]
            assert alike, (seed, scene.id)
            if len(alike) == 1 and (odds.offered > 0) == (alike[0].offered > 0):
                compared += 1
                for result, chance in alike[0].chances.items():
                    assert abs(odds.chances.get(result, 0) - chance) <= 2.5 * odds.method.error, (seed, scene.id)
        if scene.combat:
            worked_out = fight_odds(model, Budget(STEPS))
            played = simulated_fight(scenario, Budget(60_000))
            for one, other in zip(worked_out[1:4], played[1:4], strict=True):
                for key in one.keys() | other.keys():
                    slack = 2.5 * (played.method.error + worked_out.method.error)
                    assert abs(one.get(key, 0) - other.get(key, 0)) <= slack, (seed, scene.id, key)
    return compared


def test_a_scenes_tests_and_fight_agree_with_simulation():
    assert sum(map(scenes_agree_with_simulation, range(207, 215))) >= 10


def test_kinds_answers_and_computed_bounds_agree_with_brute_force():
    assert sum(map(agrees_with_brute_force, STRUCTURE_SEEDS[:20])) >= 6
