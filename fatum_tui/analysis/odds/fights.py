"""How one scene's fight comes out: who wins, with how much health left, and in how many rounds."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.odds.aiming import best_play
from fatum_tui.analysis.odds.budget import Budget
from fatum_tui.analysis.odds.estimates import CHOICE_STEPS, MOST_RUNS, SEED, Estimate, Method, margin, simulated, solved
from fatum_tui.analysis.odds.flow import where_runs_stop
from fatum_tui.analysis.odds.graph import Graph, Row
from fatum_tui.analysis.odds.machine import NEVER_ARRIVED, Machine
from fatum_tui.analysis.odds.replaying import OnDemand
from fatum_tui.analysis.simulation.playing import LEAVE, LOSE, WIN, Reader
from fatum_tui.analysis.simulation.setting import Setting

# A result, with the health left if it is a win. None is a fight that is never decided.
Close: TypeAlias = tuple[str, int] | None
# Rounds are followed until all but this share of fights are over.
_NEGLIGIBLE = 1e-6
_FAINT = 1e-12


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
    graph = Graph(machine)

    def close(node: int) -> Close:
        result = graph.point(node).result
        health = machine.packing.fields[combat.health].unpack(graph.states[node]) if result == WIN else 0
        return (result, health) if result else None

    stops = where_runs_stop(graph, close, budget)
    if stops is None:
        return simulated_fight(setting, budget.anew("Simulating"))
    decided = sum(chance for closed, chance in stops.chances.items() if closed and closed[0] != NEVER_ARRIVED)
    rounds = _rounds(graph, float(decided), budget.anew("Counting rounds"))
    has_choice = any(len(row.moves) > 1 for node, row in enumerate(graph.rows) if graph.point(node).created)
    best = best_play(graph, lambda node: graph.point(node).result == WIN, budget, False) if has_choice else None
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

    chances = OnDemand(evenly)
    points = [graph.point(node) for node in range(len(graph.states))]
    ends_round = [point.pause is not None and point.pause.stage.kind == "ticks" for point in points]
    ends_fight = [point.result in (WIN, LOSE, LEAVE) for point in points]
    lengths: dict[int, float] = defaultdict(float)
    round, now = 1, {0: 1.0}
    next_round: dict[int, float] = defaultdict(float)
    while now and decided > _NEGLIGIBLE:
        soon: dict[int, float] = defaultdict(float)
        ticked: dict[int, float] = defaultdict(float)
        ways = 0
        for node, chance in now.items():
            if ends_fight[node]:
                lengths[round] += chance
                decided -= chance
            elif chance > _FAINT:
                later = ticked if ends_round[node] else soon
                ways += len(graph.onward[node]) + 4
                for after, share in zip(graph.onward[node], chances[graph.rows[node]], strict=True):
                    later[after] += chance * share
        for node, chance in ticked.items():
            (soon if ends_fight[node] else next_round)[node] += chance
        if not budget.afford(ways // 8 + 5):
            break
        now = soon
        if not now:
            round, now, next_round = round + 1, next_round, defaultdict(float)
    return {length: Fraction(chance) for length, chance in lengths.items()}


def simulated_fight(setting: Setting, budget: Budget) -> FightOdds:
    reader = Reader(setting, SEED)
    closes: Counter[Close] = Counter()
    rounds: Counter[int] = Counter()
    cut = 0
    for run in range(MOST_RUNS):
        step = reader.open(run)
        arrived, choices = step.ending is None, 0
        while not step.fought and choices < reader.longest and (offers := step.offers()):
            step.finish(step.act(reader.pick(offers)))
            choices += 1
        if step.fought:
            _, result, round, health = step.fought[0]
            closes[result, health if result == WIN else 0] += 1
            rounds[round] += 1
        else:
            closes[None if arrived else (NEVER_ARRIVED, 0)] += 1
            cut += choices == reader.longest
        if not budget.afford(3 * CHOICE_STEPS * (choices + 1) + reader.dice.rolled):
            break
    runs = closes.total()
    wins = sum(count for close, count in closes.items() if close and close[0] == WIN)
    error = max(margin(count, runs) for count in (0, wins, *closes.values(), *rounds.values())) + cut / runs
    estimate = Estimate(Method("simulated", min(error, 1.0), runs), simulated(closes, runs).chances)
    return _gathered(estimate, {round: Fraction(count, runs) for round, count in rounds.items()}, None)
