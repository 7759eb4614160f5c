"""How one scene's fight comes out: who wins, with how much health left, and in how many rounds."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.confidence import margin
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.graph import StateGraph, explore_and_solve
from fatum_tui.analysis.odds.chain.headroom import headrooms
from fatum_tui.analysis.odds.chain.packed_step import TooLittleRoom
from fatum_tui.analysis.odds.chain.transitions import NEVER_ARRIVED, TransitionModel
from fatum_tui.analysis.odds.estimates import MOST_RUNS, SEED, Estimate, Method, simulated, solved
from fatum_tui.analysis.odds.fight_length import fight_lengths
from fatum_tui.analysis.odds.solve.absorption import Absorption, absorption_probabilities
from fatum_tui.analysis.odds.solve.policy_iteration import best_play
from fatum_tui.analysis.simulation.random_play import RandomBot

# A result, with the health left if it is a win. None is a fight that is never decided.
Close: TypeAlias = tuple[str, int] | None
_AMPLE_STEPS = 2_000_000


class FightOdds(NamedTuple):
    """`results` is by result, and None for undecided. `health` adds up to the chance of winning.

    `rounds` is never exact, as a fight has no last round. `best` is the chance of winning with the best play: there
    is none if the reader has no choice, or if it is `best_out_of_reach`.
    """

    method: Method
    results: dict[str | None, Fraction]
    health: dict[int, Fraction]
    rounds: dict[int, Fraction]
    best: tuple[Method, Fraction] | None
    best_out_of_reach: bool = False


def fight_odds(machine: TransitionModel, budget: Budget) -> FightOdds:
    """The machine is one for a single scene. It is left with the budget on which the fight was explored."""
    setting = machine.setting
    combat = setting.adventure.scenes[setting.scene or ""].combat
    assert combat is not None

    def solve(graph: StateGraph, its_budget: Budget) -> Absorption[tuple[str, int]] | None:
        def close(node: int) -> Close:
            result = graph.result(node)
            health = graph.machine.packing.fields[combat.health].unpack(graph.states[node]) if result == WIN else 0
            return (result, health) if result else None

        return absorption_probabilities(graph, close, its_budget)

    try:
        if lowered := headrooms(machine):
            leaner = TransitionModel(setting, budget, one_scene=True, headrooms=lowered)
            found = explore_and_solve(leaner, budget, solve)
            machine.budget = leaner.budget
    except TooLittleRoom:
        lowered = {}
    if not lowered:
        found = explore_and_solve(machine, budget, solve)
    if found is None:
        # Solving would have taken about as long as exploring, so on a small budget there is that time to spare.
        steps = max(budget.steps // 3, min(2 * budget.steps // 3, _AMPLE_STEPS))
        return simulated_fight(setting, budget.fresh("Simulating", steps + 1))
    graph, stops = found
    decided = sum(chance for closed, chance in stops.chances.items() if closed and closed[0] != NEVER_ARRIVED)
    rounds = fight_lengths(graph, float(decided), budget)
    has_choice = any(len(row.moves) > 1 for node, row in enumerate(graph.rows) if graph.point(node).created)
    best = best_play(graph, lambda node: graph.result(node) == WIN, budget, False) if has_choice else None
    odds = _gathered(Estimate(solved(stops.error), stops.chances), rounds, best and (solved(best.error), best.chance))
    return odds._replace(best_out_of_reach=has_choice and best is None)


def _gathered(closes: Estimate[Close], rounds: dict[int, Fraction], best: tuple[Method, Fraction] | None) -> FightOdds:
    results: dict[str | None, Fraction] = dict.fromkeys((WIN, LOSE, LEAVE, NEVER_ARRIVED, None), Fraction())
    for close, chance in closes.chances.items():
        results[close[0] if close else None] += chance
    health = {close[1]: chance for close, chance in closes.chances.items() if close and close[0] == WIN and chance}
    return FightOdds(closes.method, results, dict(sorted(health.items())), dict(sorted(rounds.items())), best)


def simulated_fight(setting: Scenario, budget: Budget) -> FightOdds:
    reader = RandomBot(setting, SEED)
    closes: Counter[Close] = Counter()
    rounds: Counter[int] = Counter()
    cut, has_choice = 0, False
    for run in range(MOST_RUNS):
        step = reader.open(run)
        arrived, choices = step.ending is None, 0
        while not step.fought and choices < reader.longest and (offers := step.offers()):
            step.take(reader.pick(offers), len(offers))
            choices += 1
            has_choice = has_choice or len(reader.sift(offers)) > 1
        if step.fought:
            _, result, round, health = step.fought[0]
            closes[result, health if result == WIN else 0] += 1
            rounds[round] += 1
        else:
            closes[None if arrived else (NEVER_ARRIVED, 0)] += 1
            cut += choices == reader.longest
        if not budget.try_spend(step.steps):
            break
    runs = closes.total()
    wins = sum(count for close, count in closes.items() if close and close[0] == WIN)
    error = max(margin(count, runs) for count in (0, wins, *closes.values(), *rounds.values())) + cut / runs
    estimate = Estimate(Method("simulated", min(error, 1.0), runs), simulated(closes, runs).chances)
    odds = _gathered(estimate, {round: Fraction(count, runs) for round, count in rounds.items()}, None)
    return odds._replace(best_out_of_reach=has_choice)
