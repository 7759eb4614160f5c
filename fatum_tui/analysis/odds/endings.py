"""The chance of each ending, and the best chance of one."""

from contextlib import closing
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.scenario import Scenario
from fatum_tui.analysis.odds.chain.graph import StateGraph, explore_and_solve
from fatum_tui.analysis.odds.chain.transitions import TransitionModel
from fatum_tui.analysis.odds.estimates import MOST_RUNS, SEED, Estimate, Method, simulated, solved
from fatum_tui.analysis.odds.solve.absorption import absorption_probabilities
from fatum_tui.analysis.odds.solve.policy_iteration import OptimalPolicy, best_play
from fatum_tui.analysis.odds.solve.policy_rules import SceneRules, advise
from fatum_tui.analysis.simulation.parallel import batches
from fatum_tui.analysis.simulation.random_play import RandomBot, RunStats

# What it takes to find which numbers matter in a scene, before any state is explored.
_SCENE_STEPS = 600


class BestPlay(NamedTuple):
    method: Method
    best: Fraction
    advice: list[SceneRules]


def solved_endings(setting: Scenario, budget: Budget) -> Estimate[str | None] | None:
    """By ending, with under None the chance of never ending. Nothing, if it is out of reach."""
    if _SCENE_STEPS * len(setting.adventure.scenes) > budget.steps:
        return None
    found = explore_and_solve(
        TransitionModel(setting, budget), budget, lambda graph, its: absorption_probabilities(graph, graph.result, its)
    )
    return found and Estimate(solved(found[1].error), found[1].chances)


def simulated_endings(setting: Scenario, budget: Budget, jobs: int = 1) -> Estimate[str | None]:
    tally, budget = RunStats(), budget.fresh("Simulating")
    with closing(batches(RandomBot(setting, SEED), MOST_RUNS, jobs, budget.steps // 8)) as played:
        for tallies in played:
            for each in tallies.values():
                tally.add(each)
            if not budget.try_spend(sum(each.steps for each in tallies.values())):
                break
    counts: dict[str | None, int] = {None: tally.unfinished}
    counts.update(tally.endings.items())
    return simulated(counts, tally.runs, tally.cut.total())


def aim_for(setting: Scenario, ending: str, budget: Budget) -> BestPlay | None:
    def solve(graph: StateGraph, its_budget: Budget) -> OptimalPolicy | None:
        return best_play(graph, lambda node: graph.result(node) == ending, its_budget)

    found = explore_and_solve(TransitionModel(setting, budget), budget, solve)
    if found is None:
        return None
    graph, best = found
    goals = [node for node in range(len(graph.states)) if graph.result(node) == ending]
    return BestPlay(solved(best.error), best.chance, advise(graph, best, goals, budget))
