"""The chance of each ending, and the best chance of one."""

from contextlib import closing
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.odds.advice import Advice, advise
from fatum_tui.analysis.odds.aiming import best_play
from fatum_tui.analysis.odds.budget import Budget
from fatum_tui.analysis.odds.estimates import CHOICE_STEPS, MOST_RUNS, SEED, Estimate, Method, simulated, solved
from fatum_tui.analysis.odds.flow import where_runs_stop
from fatum_tui.analysis.odds.graph import Graph
from fatum_tui.analysis.odds.machine import Machine
from fatum_tui.analysis.simulation.batches import batches
from fatum_tui.analysis.simulation.playing import Reader, Tally
from fatum_tui.analysis.simulation.setting import Setting


class Aim(NamedTuple):
    method: Method
    best: Fraction
    advice: list[Advice]


def solved_endings(setting: Setting, budget: Budget) -> Estimate[str | None] | None:
    """By ending, with under None the chance of never ending. Nothing, if it is out of reach."""
    graph = Graph(Machine(setting, budget.anew("Exploring")))
    stops = where_runs_stop(graph, lambda node: graph.point(node).result or None, budget)
    return stops and Estimate(solved(stops.error), stops.chances)


def simulated_endings(setting: Setting, budget: Budget, jobs: int = 1) -> Estimate[str | None]:
    tally, budget = Tally(), budget.anew("Simulating")
    with closing(batches(Reader(setting, SEED), MOST_RUNS, jobs)) as played:
        for tallies in played:
            for each in tallies.values():
                tally.add(each)
            if not budget.afford(
                sum(CHOICE_STEPS * (each.choices + each.runs) + each.dice for each in tallies.values())
            ):
                break
    counts: dict[str | None, int] = {None: tally.unfinished}
    counts.update(tally.endings.items())
    return simulated(counts, tally.runs, tally.cut.total())


def aim_for(setting: Setting, ending: str, budget: Budget) -> Aim | None:
    graph = Graph(Machine(setting, budget.anew("Exploring")))
    best = best_play(graph, lambda node: graph.point(node).result == ending, budget)
    return best and Aim(solved(best.error), best.chance, advise(graph, best, budget.anew("Putting it in words")))
