"""How one scene's fight comes out: who wins, with how much health left, and in how many rounds."""

import sys
from collections import Counter
from fractions import Fraction
from itertools import compress
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.odds.aiming import best_play
from fatum_tui.analysis.odds.budget import Budget
from fatum_tui.analysis.odds.estimates import MOST_RUNS, SEED, Estimate, Method, margin, simulated, solved
from fatum_tui.analysis.odds.flow import Stops, where_runs_stop
from fatum_tui.analysis.odds.graph import Graph, Row, explore_and_solve
from fatum_tui.analysis.odds.machine import NEVER_ARRIVED, Machine, Point
from fatum_tui.analysis.odds.replaying import OnDemand
from fatum_tui.analysis.simulation.playing import LEAVE, LOSE, WIN, Reader
from fatum_tui.analysis.simulation.setting import Setting

# A result, with the health left if it is a win. None is a fight that is never decided.
Close: TypeAlias = tuple[str, int] | None
# Rounds are followed until all but this share of fights are over.
_NEGLIGIBLE = 1e-5
# A state less likely than this is not followed on.
_FAINT = 1e-9
_TICKS = sys.maxsize


class FightOdds(NamedTuple):
    """`results` is by result, and None for undecided. `health` adds up to the chance of winning.

    `rounds` is never exact, as a fight has no last round. `best` is the chance of winning with the best play: there
    is none if the reader has no choice, or if it is out of reach.
    """

    method: Method
    results: dict[str | None, Fraction]
    health: dict[int, Fraction]
    rounds: dict[int, Fraction]
    best: tuple[Method, Fraction] | None


def fight_odds(machine: Machine, budget: Budget) -> FightOdds:
    """The machine is one for a single scene."""
    setting = machine.setting
    combat = setting.adventure.scenes[setting.scene or ""].combat
    assert combat is not None

    def solve(graph: Graph, its_budget: Budget) -> Stops[tuple[str, int]] | None:
        def close(node: int) -> Close:
            result = graph.result(node)
            health = machine.packing.fields[combat.health].unpack(graph.states[node]) if result == WIN else 0
            return (result, health) if result else None

        return where_runs_stop(graph, close, its_budget)

    found = explore_and_solve(machine, budget, solve)
    if found is None:
        return simulated_fight(setting, budget.anew("Simulating", budget.steps // 3 + 1))
    graph, stops = found
    decided = sum(chance for closed, chance in stops.chances.items() if closed and closed[0] != NEVER_ARRIVED)
    rounds = _rounds(graph, float(decided), budget.anew("Counting rounds"))
    has_choice = any(len(row.moves) > 1 for node, row in enumerate(graph.rows) if graph.point(node).created)
    best = best_play(graph, lambda node: graph.result(node) == WIN, budget, False) if has_choice else None
    return _gathered(Estimate(solved(stops.error), stops.chances), rounds, best and (solved(best.error), best.chance))


def _gathered(closes: Estimate[Close], rounds: dict[int, Fraction], best: tuple[Method, Fraction] | None) -> FightOdds:
    results: dict[str | None, Fraction] = dict.fromkeys((WIN, LOSE, LEAVE, NEVER_ARRIVED, None), Fraction())
    for close, chance in closes.chances.items():
        results[close[0] if close else None] += chance
    health = {close[1]: chance for close, chance in closes.chances.items() if close and close[0] == WIN and chance}
    return FightOdds(closes.method, results, dict(sorted(health.items())), dict(sorted(rounds.items())), best)


def _rounds(graph: Graph, decided: float, budget: Budget) -> dict[int, Fraction]:
    """Follow the chance of each state forward in floats, a round at a time."""

    def evenly(row: Row) -> list[float]:
        return [weight / (row.out_of * len(row.moves)) for weight in row.weights]

    shares, onward, rows = OnDemand(evenly), graph.onward, graph.rows
    points = list(map(graph.point, range(len(onward))))
    turns = [_turn_in_round(point) for point in points]
    ends = [node for node, point in enumerate(points) if point.result in (WIN, LOSE, LEAVE)]
    # In this order one sweep carries a round through, unless free actions can go round in a circle.
    order = [
        node for nodes in reversed(graph.components) for node in sorted(nodes, key=turns.__getitem__) if onward[node]
    ]
    lengths = []
    now = [1.0] + [0.0] * (len(onward) - 1)
    while decided > _NEGLIGIBLE and any(now):
        later = [0.0] * len(onward)
        while any(map(now.__getitem__, order)):
            ways = 0
            for node in compress(order, map(now.__getitem__, order)):
                chance, now[node] = now[node], 0.0
                if chance > _FAINT:
                    into = later if turns[node] == _TICKS else now
                    ways += len(onward[node]) + 4
                    for after, share in zip(onward[node], shares[rows[node]], strict=True):
                        into[after] += chance * share
                else:
                    decided -= chance
            if not budget.afford(ways // 10 + len(onward) // 20 + 5):
                decided = 0
                break
        lengths.append(sum(now[node] + later[node] for node in ends))
        decided -= lengths[-1]
        for node in ends:
            later[node] = 0.0
        now = later
    return {length: Fraction(chance) for length, chance in enumerate(lengths, 1) if chance}


def _turn_in_round(point: Point) -> int:
    if point.pause is None:
        return -1
    return _TICKS if point.pause.stage.kind == "ticks" else point.pause.stage.enemy


def simulated_fight(setting: Setting, budget: Budget) -> FightOdds:
    reader = Reader(setting, SEED)
    closes: Counter[Close] = Counter()
    rounds: Counter[int] = Counter()
    cut = 0
    for run in range(MOST_RUNS):
        step = reader.open(run)
        arrived, choices = step.ending is None, 0
        while not step.fought and choices < reader.longest and (offers := step.offers()):
            step.take(reader.pick(offers), len(offers))
            choices += 1
        if step.fought:
            _, result, round, health = step.fought[0]
            closes[result, health if result == WIN else 0] += 1
            rounds[round] += 1
        else:
            closes[None if arrived else (NEVER_ARRIVED, 0)] += 1
            cut += choices == reader.longest
        if not budget.afford(step.steps):
            break
    runs = closes.total()
    wins = sum(count for close, count in closes.items() if close and close[0] == WIN)
    error = max(margin(count, runs) for count in (0, wins, *closes.values(), *rounds.values())) + cut / runs
    estimate = Estimate(Method("simulated", min(error, 1.0), runs), simulated(closes, runs).chances)
    return _gathered(estimate, {round: Fraction(count, runs) for round, count in rounds.items()}, None)
