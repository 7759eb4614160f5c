"""The odds of one scene's fight: who wins, with how much health left, and in how many rounds."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.confidence import margin
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.graph import StateGraph, explore_and_solve
from fatum_tui.analysis.odds.chain.headroom import headrooms
from fatum_tui.analysis.odds.chain.packed_step import HeadroomExceeded
from fatum_tui.analysis.odds.chain.transitions import NEVER_ARRIVED, TransitionModel
from fatum_tui.analysis.odds.estimates import MOST_RUNS, SEED, Estimate, Method, simulated, solved
from fatum_tui.analysis.odds.fight_length import fight_lengths
from fatum_tui.analysis.odds.solve.absorption import Absorption, absorption_probabilities
from fatum_tui.analysis.odds.solve.policy_iteration import best_play
from fatum_tui.analysis.simulation.random_play import RandomBot

# A result, with the health left if it is a win. None is a fight that is never decided.
FightEnd: TypeAlias = tuple[str, int] | None
_Solution: TypeAlias = Absorption[tuple[str, int]]
_AMPLE_STEPS = 2_000_000


class FightOdds(NamedTuple):
    """A fight's odds for a player who picks uniformly, and the `best` probability of winning.

    `results` has None for undecided. `health` adds up to the probability of winning. `rounds` is never exact, as a
    fight has no last round. There is no `best` if the player has no choice, or if it is `best_out_of_reach`.
    """

    method: Method
    results: dict[str | None, Fraction]
    health: dict[int, Fraction]
    rounds: dict[int, Fraction]
    best: tuple[Method, Fraction] | None
    best_out_of_reach: bool = False


def fight_odds(model: TransitionModel, budget: Budget) -> FightOdds:
    """Solve the fight of a one-scene model, or else simulate it.

    Afterwards the model's budget is the one on which the fight was explored, and so tells what that cost.
    """
    scenario = model.scenario
    combat = scenario.adventure.scenes[scenario.scene or ""].combat
    assert combat is not None

    def solve(graph: StateGraph, solver_budget: Budget) -> _Solution | None:
        def end_at(node: int) -> FightEnd:
            result = graph.result(node)
            health = graph.model.codec.fields[combat.health].unpack(graph.states[node]) if result == WIN else 0
            return (result, health) if result else None

        return absorption_probabilities(graph, end_at, solver_budget)

    found = _explore_fight(model, budget, solve)
    if found is None:
        # Solving would have taken about as long as exploring, so on a small budget there is that time to spare.
        steps = max(budget.steps // 3, min(2 * budget.steps // 3, _AMPLE_STEPS))
        return simulated_fight(scenario, budget.fresh("Simulating", steps + 1))
    graph, absorption = found
    decided = sum(chance for end, chance in absorption.chances.items() if end and end[0] != NEVER_ARRIVED)
    rounds = fight_lengths(graph, float(decided), budget)
    has_choice = any(len(row.moves) > 1 for node, row in enumerate(graph.rows) if graph.point(node).created)
    best = (
        best_play(graph, lambda node: graph.result(node) == WIN, budget, picks_character=False) if has_choice else None
    )
    odds = _fight_odds_from(
        Estimate(solved(absorption.error), absorption.chances), rounds, best and (solved(best.error), best.chance)
    )
    return odds._replace(best_out_of_reach=has_choice and best is None)


def _explore_fight(
    model: TransitionModel, budget: Budget, solve: Callable[[StateGraph, Budget], _Solution | None]
) -> tuple[StateGraph, _Solution] | None:
    """Explore and solve with the headroom reduction, or without it if it does not apply or proves unsafe."""
    with suppress(HeadroomExceeded):
        if lowered := headrooms(model):
            reduced = TransitionModel(model.scenario, budget, one_scene=True, headrooms=lowered)
            found = explore_and_solve(reduced, budget, solve)
            model.budget = reduced.budget
            return found
    return explore_and_solve(model, budget, solve)


def _fight_odds_from(
    ends: Estimate[FightEnd], rounds: dict[int, Fraction], best: tuple[Method, Fraction] | None
) -> FightOdds:
    results: dict[str | None, Fraction] = dict.fromkeys((WIN, LOSE, LEAVE, NEVER_ARRIVED, None), Fraction())
    for end, chance in ends.chances.items():
        results[end[0] if end else None] += chance
    health = {end[1]: chance for end, chance in ends.chances.items() if end and end[0] == WIN and chance}
    return FightOdds(ends.method, results, dict(sorted(health.items())), dict(sorted(rounds.items())), best)


def simulated_fight(scenario: Scenario, budget: Budget) -> FightOdds:
    """Estimate a fight's odds by Monte Carlo simulation, for as long as the budget lasts."""
    bot = RandomBot(scenario, SEED)
    ends: Counter[FightEnd] = Counter()
    rounds: Counter[int] = Counter()
    cut, has_choice = 0, False
    for run in range(MOST_RUNS):
        step = bot.open(run)
        arrived, choices = step.ending is None and step.scene == scenario.scene, 0
        while arrived and not step.fought and choices < bot.longest and (offers := step.offers()):
            step.take(bot.pick(offers), len(offers))
            choices += 1
            has_choice = has_choice or len(bot.filter_offers(offers)) > 1
        if step.fought:
            _, result, round, health = step.fought[0]
            ends[result, health if result == WIN else 0] += 1
            rounds[round] += 1
        else:
            ends[None if arrived else (NEVER_ARRIVED, 0)] += 1
            if choices == bot.longest:
                cut += 1
        if not budget.try_spend(step.steps):
            break
    runs = ends.total()
    wins = sum(count for end, count in ends.items() if end and end[0] == WIN)
    error = max(margin(count, runs) for count in (0, wins, *ends.values(), *rounds.values())) + cut / runs
    estimate = Estimate(Method("simulated", min(error, 1.0), runs), simulated(ends, runs).chances)
    odds = _fight_odds_from(estimate, {round: Fraction(count, runs) for round, count in rounds.items()}, None)
    return odds._replace(best_out_of_reach=has_choice)
