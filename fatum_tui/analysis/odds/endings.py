"""The probability of each ending, and the best probability of one."""

from contextlib import closing
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget, ProgressCallback
from fatum_tui.analysis.core.fight_results import WIN
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.graph import StateGraph, explore_and_solve
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.estimates import MOST_RUNS, SEED, Estimate, Method, simulated, solved
from fatum_tui.analysis.odds.solve.absorption import absorption_probabilities
from fatum_tui.analysis.odds.solve.policy_gradient import LearnedPolicy, learn_to_reach
from fatum_tui.analysis.odds.solve.policy_iteration import OptimalPolicy, best_play
from fatum_tui.analysis.odds.solve.policy_rules import SceneRules, extract_rules
from fatum_tui.analysis.odds.witness import WitnessRun, find_witness
from fatum_tui.analysis.simulation.parallel import batches
from fatum_tui.analysis.simulation.random_play import RandomBot, RunStats
from fatum_tui.runtime import collect_garbage

# What it takes to find which numbers matter in a scene, before any state is explored.
_SCENE_STEPS = 600


class BestPlay(NamedTuple):
    """The best probability of an ending, and the rules that attain it."""

    method: Method
    best: Fraction
    rules_by_scene: list[SceneRules]


class GoodPlay(NamedTuple):
    """What is known where the best play is out of reach: a learnt policy, and one way there if the proof has one."""

    learned: LearnedPolicy
    witness: WitnessRun | None


def solved_endings(scenario: Scenario, budget: Budget) -> Estimate[str | None] | None:
    """Solve for the probability of each ending, and under None of never ending. Return None if it is out of reach."""
    if _SCENE_STEPS * len(scenario.adventure.scenes) > budget.steps:
        return None
    found = explore_and_solve(
        TransitionModel(scenario, budget),
        budget,
        lambda graph, solver_budget: absorption_probabilities(graph, graph.result, solver_budget),
    )
    return found and Estimate(solved(found[1].error), found[1].chances)


def simulated_endings(scenario: Scenario, budget: Budget, jobs: int = 1) -> Estimate[str | None]:
    """Estimate the same probabilities by Monte Carlo simulation, for as long as the budget lasts."""
    total, budget = RunStats(), budget.fresh("Simulating")
    with closing(batches(RandomBot(scenario, SEED), MOST_RUNS, jobs, budget.steps // 8)) as played:
        for batch in played:
            for stats in batch.values():
                total.add(stats)
            if not budget.try_spend(sum(stats.steps for stats in batch.values())):
                break
    counts: dict[str | None, int] = {None: total.unfinished}
    counts.update(total.endings.items())
    return simulated(counts, total.runs, total.cut.total())


def aim_for(scenario: Scenario, ending: str, budget: Budget) -> BestPlay | None:
    """Solve for the best play towards an ending. Return None if it is out of reach."""
    return _best_play_for(TransitionModel(scenario, budget), ending, budget)


def aim_for_victory(scenario: Scenario, budget: Budget) -> BestPlay | None:
    """Solve for the best play in the fight of the scenario's scene. Return None if it is out of reach."""
    return _best_play_for(TransitionModel(scenario, budget, one_scene=True), WIN, budget)


def _best_play_for(model: TransitionModel, result: str, budget: Budget) -> BestPlay | None:
    def solve(graph: StateGraph, solver_budget: Budget) -> OptimalPolicy | None:
        return best_play(graph, lambda node: graph.result(node) == result, solver_budget)

    found = explore_and_solve(model, budget, solve)
    if found is None:
        return None
    graph, best = found
    goals = [node for node in range(len(graph.states)) if graph.result(node) == result]
    if not best.chance and (goals or graph.unexplored):
        # It was rounded away, and 0 would say that no play gets there.
        return None
    return BestPlay(solved(best.error), best.chance, extract_rules(graph, best, goals, budget))


def good_play(scenario: Scenario, ending: str, budget: Budget, progress: ProgressCallback | None = None) -> GoodPlay:
    """Find one way to an ending, and learn by trial to get there more often."""
    # Exploring and the proof each leave much behind in cycles, and the collector is paused.
    collect_garbage()
    witness = find_witness(scenario, ending, progress)
    collect_garbage()
    return GoodPlay(learn_to_reach(scenario, ending, budget, witness), witness)
