import json
from fractions import Fraction

import pytest

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain import memory
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS
from fatum_tui.analysis.odds.endings import aim_for, simulated_endings, solved_endings
from fatum_tui.analysis.odds.first_tests import first_tests
from fatum_tui.analysis.odds.solve.linear import CommonDenominator, Equation, solve, solve_iteratively
from fatum_tui.analysis.odds.solve.policy_gradient import learn_to_reach
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.loading import load
from fatum_tui.text.report import fraction_text
from tests.support import CASES, sample

ENDINGS = "endings: {won: {title: Won, text: x}, lost: {title: Lost, text: x}}\n"


def scenario(actions, sections="", scenes=""):
    return Scenario(sample(f"{ENDINGS}{sections}\nscenes: {{start: {{actions: [{actions}]}}, {scenes}}}"))


def odds(*arguments, steps=DEFAULT_STEPS):
    return solved_endings(scenario(*arguments), Budget(steps))


def roll(dice, difficulty, success="won", failure="lost", label="Roll"):
    return (
        f"{{label: {label}, test: {{roll: {dice}, difficulty: {difficulty}}}, success: {success}, failure: {failure}}}"
    )


@pytest.mark.parametrize("case", sorted((CASES / "odds").glob("*.yaml")), ids=lambda case: case.stem)
def test_the_published_systems_have_their_known_odds(case):
    method, chances = solved_endings(Scenario(load(case)), Budget(DEFAULT_STEPS))
    wanted = json.loads(case.with_suffix(".json").read_text())["endings"]
    assert method.exact
    assert chances == {id: Fraction(chance) for id, chance in wanted.items() if chance != "0"}


def test_dead_ends_and_endless_loops_are_unfinished():
    actions = "{label: A, goto: won}, {label: B, goto: shut}, {label: C, goto: round}, {label: D, goto: here}"
    scenes = (
        "shut: {actions: [{label: Out, when: {at: start}, goto: won}]}, round: {actions: [{label: On, goto: round}]}"
    )
    assert odds(actions, "", scenes).chances == {"won": Fraction(1, 3), None: Fraction(2, 3)}


def test_a_counter_past_its_last_threshold_is_still_exact():
    actions = "{label: Wait, effects: [gain: n], goto: here}, "
    actions += "{label: Go, branch: [{when: {above: {n: 2}}, goto: won}, goto: lost]}"
    assert odds(actions, "values: {n: }").chances == {"won": Fraction(1, 8), "lost": Fraction(7, 8)}


def test_rolled_numbers_that_nothing_reads_cost_nothing():
    values = ", ".join(f"v{n}: {{start: {{dice: 4, sides: 6, keep_highest: 3}}}}" for n in range(8))
    assert odds(roll("v3", 18), f"values: {{{values}}}", steps=20_000).chances["won"] == Fraction(21, 1296)


def test_a_sum_of_many_dice_terms_is_exact():
    assert odds(roll(f"[{'d6, ' * 10} 1]", 61), steps=20_000).chances["won"] == Fraction(1, 6**10)


RUIN = roll("d3", 3, "{effects: [gain: n], goto: here}", "{effects: [lose: n], goto: here}")
RUIN += ", {label: Cash in, when: {at_least: {n: 6}}, goto: won}"
RUINED = "values: {n: {start: 3}}\n"


def ruin():
    source = f"{RUINED}{ENDINGS.replace('Lost,', 'Lost, when: {lacks: n},')}scenes: {{start: {{actions: [{RUIN}]}}}}"
    return Scenario(sample(source))


def test_an_endless_counter_gets_a_true_bound_at_any_budget():
    fine = solved_endings(ruin(), Budget(100_000))
    rough = solved_endings(ruin(), Budget(1300))
    assert fine.method.name == rough.method.name == "numeric"
    assert fine.method.error < 1e-15 < rough.method.error < 1e-3
    for ending in ("won", "lost"):
        assert 0 <= fine.chances[ending] - rough.chances[ending] <= rough.method.error


def test_the_best_play_of_an_endless_counter_is_the_gamblers_ruin():
    aim = aim_for(ruin(), "won", Budget(200_000))
    assert aim.method.name == "numeric"
    assert 0 <= Fraction(2**3 - 1, 2**6 - 1) - aim.best <= aim.method.error < 1e-9


def test_a_loop_too_large_for_fractions_is_solved_in_decimals():
    moves = [
        f"{{label: {verb} {n}, effects: [{verb}: {{{n}: d2}}], goto: here}}" for verb in ("gain", "lose") for n in "xy"
    ]
    moves += [
        f"{{label: {id}, when: {{equals: {{x: {at}, y: {at}}}}}, goto: {id}}}" for id, at in [("won", 16), ("lost", 0)]
    ]
    grid = ", ".join(moves), "values: {x: {min: 0, max: 16, start: 3}, y: {min: 0, max: 16, start: 9}}"
    exact, rough = odds(*grid), odds(*grid, steps=200_000)
    assert (exact.method.name, rough.method.name) == ("exact", "numeric")
    assert 0 <= exact.chances["won"] - rough.chances["won"] <= rough.method.error < 1e-12


def test_iteration_rises_to_the_solution():
    fractions = CommonDenominator(Budget(10_000), bits=100)
    shares = solve_iteratively([Equation(4, fractions.one, {1: 3}), Equation(5, 0, {0: 2})], fractions)
    for share, true in zip(shares, [Fraction(5, 14), Fraction(1, 7)], strict=True):
        assert 0 <= true - Fraction(share, fractions.one) < 1e-15


def test_a_fraction_may_run_past_what_python_will_print():
    successors = "{effects: [gain: n], branch: [{when: {at_least: {n: 1500}}, goto: won}, goto: here]}"
    chance = odds(roll("d997", 2, successors), "values: {n: }").chances["won"]
    assert chance == Fraction(996, 997) ** 1500
    assert len(fraction_text(chance).partition("/")[2]) == 4499


def test_dice_too_many_to_count_are_simulated():
    huge = scenario(roll("{dice: 100, sides: 1000, explode: 1}", 50101))
    assert solved_endings(huge, Budget(DEFAULT_STEPS)) is None
    method, chances = simulated_endings(huge, Budget(100_000))
    assert method.name == "simulated"
    assert abs(chances["won"] - Fraction(1, 2)) <= method.error < 0.06


def test_characters_too_many_to_list_are_simulated_evenly():
    traits = f"traits: {{knacks: {{pick: {{min: 0}}, options: {{{', '.join(f't{n}: ' for n in range(40))}}}}}}}"
    crowd = scenario("{label: Go, branch: [{when: {has: [t1, t2]}, goto: won}, goto: lost]}", traits)
    assert solved_endings(crowd, Budget(DEFAULT_STEPS)) is None
    method, chances = simulated_endings(crowd, Budget(100_000))
    assert abs(chances["won"] - Fraction(1, 4)) <= method.error < 0.03


def test_runs_cut_short_widen_the_interval():
    method, chances = simulated_endings(scenario("{label: Wait, goto: here}"), Budget(1))
    assert (method.error, chances[None]) == (1, 1)


WAITING = f"{{label: Wait, goto: here}}, {{label: Stroll, goto: park}}, {roll('d6', 6, label='Leap')}"
PARK = f"park: {{actions: [{{label: Back, goto: start}}, {roll('d6', 3, label='Climb')}]}}"


def test_the_best_play_never_settles_for_going_round():
    aim = aim_for(scenario(WAITING, "", PARK), "won", Budget(DEFAULT_STEPS))
    assert aim.best == Fraction(2, 3)
    assert {each.scene: [rule.choice.action.id for rule in each.rules] for each in aim.rules_by_scene} == {
        "start": ["Stroll"],
        "park": ["Climb"],
    }


def test_the_advice_makes_no_harmless_detours():
    actions = "{label: Buy, once: true, goto: here}, {label: Stroll, goto: park}, {label: Go, goto: gate}"
    scenes = f"{PARK}, gate: {{actions: [{{label: Back, goto: start}}, {{label: Out, goto: won}}]}}"
    advice = aim_for(scenario(actions, "", scenes), "won", Budget(DEFAULT_STEPS)).rules_by_scene
    assert [(each.scene, rule.choice.action.id) for each in advice for rule in each.rules] == [
        ("start", "Go"),
        ("gate", "Out"),
    ]


def test_a_learned_policy_comes_close_to_the_best_play():
    learned = learn_to_reach(scenario(WAITING, "", PARK), "won", Budget(500_000))
    assert abs(learned.reached / learned.method.runs - 2 / 3) < 0.05
    assert "Leap" not in [frequency.choice.action.id for frequency in learned.frequencies if frequency.share > 0.1]


@pytest.mark.parametrize(
    ("action", "wanted"),
    [
        (roll("2d6", 7), [{0: Fraction(7, 12), 1: Fraction(5, 12)}]),
        ("{label: Roll, test: {roll: d2}, then: won}", [{1: Fraction(1, 2), 2: Fraction(1, 2)}]),
        ("{label: Go, goto: won}", []),
        (roll("100d1000", 7), None),
        (roll("[d100, d100, d100]", 7), None),
    ],
)
def test_the_first_test_of_an_offer_is_exact_or_declined(action, wanted):
    run = Playthrough.begin(scenario(action).adventure, 0)
    found = first_tests(run.adventure, run.state, run.offers[0])
    assert (found and [first.chances for first in found]) == wanted


def retrying(test, counts="gain: n", failure="here"):
    return f"{{label: Try, effects: [{counts}], test: {test}, success: won, failure: {failure}}}"


@pytest.mark.parametrize(
    ("action", "wanted"),
    [
        (retrying("{roll: 1d6, difficulty: [n, 3]}"), Fraction(13, 18)),
        (retrying("{roll: [1d6, n], difficulty: 3}", "lose: n"), Fraction(13, 18)),
        (retrying("{roll: [1d6, skill], difficulty: [n, 5]}"), Fraction(13, 18)),
        (retrying("{roll: 1d6, difficulty: {times: [n, 2]}}"), 1 - Fraction(1 * 3 * 5, 6**3)),
        (retrying("{roll: 1d6, difficulty: [{lowest: [n, 2]}, 3]}"), 1),
        ("{label: Try, effects: [gain: n], branch: [{when: {equals: {n: [skill, 1]}}, goto: won}, goto: here]}", 1),
    ],
)
def test_a_counter_that_no_longer_matters_multiplies_no_states(action, wanted):
    method, chances = odds(action, "values: {n: , skill: {start: 2}}", steps=5000)
    assert method.exact and chances["won"] == wanted


def test_a_counter_still_matters_through_the_margin_of_a_test_that_always_fails():
    failure = "{branch: [{when: {at_most: {margin: -20}}, goto: lost}, goto: here]}"
    chances = odds(retrying("{roll: 1d6, difficulty: [n, 3]}", failure=failure), "values: {n: }", steps=50_000).chances
    assert chances["lost"] == Fraction(5, 18)


def test_a_counter_still_matters_while_another_number_can_catch_up():
    action = retrying("{roll: [d2, skill], difficulty: [n, 5]}", "gain: {n: 1, skill: 2}")
    assert odds(action, "values: {n: {max: 50}, skill: {max: 100}}").chances["won"] == 1


def test_exploring_stops_at_the_counted_memory_and_still_gives_a_true_bound(monkeypatch):
    monkeypatch.setattr(memory, "_EXPLORING_BYTES_PER_STEP", 0.02)
    model = TransitionModel(ruin(), Budget(DEFAULT_STEPS))
    assert StateGraph(model).unexplored and model.budget.spent < 20_000
    assert solved_endings(ruin(), Budget(DEFAULT_STEPS)).method.error < 1e-6


def test_elimination_gives_up_without_room():
    def equations():
        return [Equation(30, 1, dict.fromkeys(range(20), 1)) for _ in range(20)]

    numerators, denominator = solve(equations(), Budget(DEFAULT_STEPS), room=1_000_000)
    assert Fraction(numerators[0], denominator) == Fraction(1, 10)
    with pytest.raises(BudgetExceeded):
        solve(equations(), Budget(DEFAULT_STEPS), room=20_000)
