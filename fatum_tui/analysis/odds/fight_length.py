"""How many rounds a fight lasts. It is never exact, as a fight has no last round."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import compress
from math import inf

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.odds.chain.graph import StateGraph, StateRow
from fatum_tui.analysis.odds.chain.packed_step import OnDemand
from fatum_tui.analysis.odds.chain.state_bits import POINT
from fatum_tui.analysis.odds.chain.transitions import ControlPoint, is_choice
from fatum_tui.engine.actions import Offer

# Rounds are followed until all but this share of fights are over.
_NEGLIGIBLE = 1e-5
# A state less likely than this is not followed on.
_FAINT = 1e-10
_LARGEST_SMALL_LOOP = 8
# Binary places: of a chance at a node, of a way's share, and of their product, which is the room for one round.
_CHANCE, _SHARE = 42, 40
# Free actions may bring a run to one node many times in a round, so a "chance" can be well over 1.
_SPARE = 8
_ROUND = _CHANCE + _SHARE + _SPARE
_ROUNDS_AT_ONCE = 200


def fight_lengths(graph: StateGraph, decided: float, budget: Budget) -> dict[int, Fraction]:
    """`decided` is the chance that the fight ends at all. If the budget is short, the longer fights are left out."""
    clock, lengths = _RoundCounter(graph), []
    if max(map(len, graph.components)) <= _LARGEST_SMALL_LOOP:
        with suppress(BudgetExceeded):
            lengths = _all_at_once(graph, clock, budget.fresh("Counting rounds"))
    if decided - sum(lengths) > _NEGLIGIBLE:
        lengths = _one_by_one(graph, clock, decided, budget.fresh("Counting rounds"))
    found = {}
    for length, chance in enumerate(lengths, 1):
        if chance and decided > _NEGLIGIBLE:
            found[length] = Fraction(chance)
        decided -= chance
    return found


class _RoundCounter:
    """A round is over when the reader comes to a choice, other than by a free action."""

    def __init__(self, graph: StateGraph) -> None:
        self._graph = graph
        points = graph.machine.points
        numbers = [state & POINT for state in graph.states]
        self.turns = list(map([_turn_in_round(point) for point in points].__getitem__, numbers))
        self._playing = list(map([point.phase == "playing" for point in points].__getitem__, numbers))
        self.choosing = list(
            map([point.phase == "playing" and is_choice(point) for point in points].__getitem__, numbers)
        )
        self.ends = {node for node, at in enumerate(numbers) if points[at].result in (WIN, LOSE, LEAVE)}
        self._timed = OnDemand(_take_time)

    def timed(self, node: int) -> list[bool]:
        """For each way, whether a round is over if it leads to a choice."""
        row = self._graph.rows[node]
        return self._timed[row] if self._playing[node] else [False] * len(row.weights)


def _take_time(row: StateRow) -> list[bool]:
    return [
        not (isinstance(move.choice, Offer) and move.choice.action.free) for move in row.moves for _ in move.weights
    ]


def _turn_in_round(point: ControlPoint) -> float:
    if point.pause is None:
        return -1
    return inf if point.pause.stage.kind == "ticks" else point.pause.stage.enemy


def _all_at_once(graph: StateGraph, clock: _RoundCounter, budget: Budget) -> list[float]:
    """Go through the graph once, with a node's chances in each round side by side in one integer, in fixed point.

    One multiplication passes them all on, and a shift makes them a round later.
    """

    def evenly(row: StateRow) -> list[int]:
        return [(weight << _SHARE) // (row.out_of * len(row.moves)) for weight in row.weights]

    shares, choosing = OnDemand(evenly), clock.choosing
    whole = (1 << _CHANCE + _SPARE) - 1
    mask = sum(whole << _ROUND * earlier for earlier in range(_ROUNDS_AT_ONCE))
    arrived: dict[int, int] = defaultdict(int, {0: 1 << _CHANCE + _SHARE})
    for component in reversed(graph.components):
        if not graph.onward[component[0]]:
            continue
        visits = {node: arrived.pop(node, 0) >> _SHARE & mask for node in component}
        inner = [
            (node, after, share, _ROUND if timed and choosing[after] else 0)
            for node in component
            if len(component) > 1 or node in graph.onward[node]
            for after, share, timed in zip(graph.onward[node], shares[graph.rows[node]], clock.timed(node), strict=True)
            if after in visits
        ]
        if inner:
            if all(after in visits for node in component for after in graph.onward[node]):
                continue
            _go_round(visits, inner, mask, budget)
        for node, now in visits.items():
            onward, later = graph.onward[node], now << _ROUND
            budget.spend(3 + len(onward) * (2000 + now.bit_length()) // 20_000)
            for after, share, timed in zip(onward, shares[graph.rows[node]], clock.timed(node), strict=True):
                if after not in visits:
                    arrived[after] += (later if timed and choosing[after] else now) * share
    ended = sum(arrived[node] for node in clock.ends) >> _SHARE
    return [(ended >> _ROUND * earlier & whole) / (1 << _CHANCE) for earlier in range(_ROUNDS_AT_ONCE)]


def _go_round(visits: dict[int, int], inner: list[tuple[int, int, int, int]], mask: int, budget: Budget) -> None:
    """Add to the first visits to a loop's members all the later ones. Each way is: from, to, share and shift."""
    if len(visits) == 1 and len({shift for _, _, _, shift in inner}) == 1:
        # Each pass doubles the number of repeats that are counted.
        node, _, _, shift = inner[0]
        share, total = sum([way[2] for way in inner]), visits[node]
        while share and shift < _ROUND * _ROUNDS_AT_ONCE:
            total += total * share << shift >> _SHARE & mask
            share, shift = share * share >> _SHARE, 2 * shift
        visits[node] = total
        return
    waiting = visits.copy()
    while any(waiting.values()):
        budget.spend(2 + len(inner))
        passed = dict.fromkeys(visits, 0)
        for node, after, share, shift in inner:
            passed[after] += waiting[node] * share << shift
        for node, amount in passed.items():
            waiting[node] = amount >> _SHARE & mask
            visits[node] += waiting[node]


def _one_by_one(graph: StateGraph, clock: _RoundCounter, decided: float, budget: Budget) -> list[float]:
    """Follow the chance of each state forward in floats, a round at a time."""
    onward, choosing = graph.onward, clock.choosing
    size = len(onward)

    def evenly(row: StateRow) -> list[float]:
        return [weight / (row.out_of * len(row.moves)) for weight in row.weights]

    def places(node: int) -> list[int]:
        """The next round's chances lie after this one's."""
        ways = zip(onward[node], clock.timed(node), strict=True)
        return [after + size if timed and choosing[after] else after for after, timed in ways]

    shares, into = OnDemand(evenly), OnDemand(places)
    # In this order one sweep carries a round through, unless free actions can go round in a circle.
    turn = clock.turns.__getitem__
    order = [node for nodes in reversed(graph.components) for node in sorted(nodes, key=turn) if onward[node]]
    lengths = []
    now = [1.0] + [0.0] * (size - 1)
    while decided > _NEGLIGIBLE and any(now):
        now += [0.0] * size
        while any(map(now.__getitem__, order)):
            ways = 0
            for node in compress(order, map(now.__getitem__, order)):
                chance, now[node] = now[node], 0.0
                if chance > _FAINT:
                    ways += len(onward[node]) + 4
                    for place, share in zip(into[node], shares[graph.rows[node]], strict=True):
                        now[place] += chance * share
                else:
                    decided -= chance
            if not budget.try_spend(ways // 10 + size // 20 + 5):
                decided = 0
                break
        lengths.append(sum(now[node] for node in clock.ends))
        decided -= lengths[-1]
        now = now[size:]
    return lengths
