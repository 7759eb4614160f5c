"""The distribution of a fight's length in rounds: the chain's time to absorption, by forward propagation.

It is in floats and leaves out the rarest lengths, as a fight has no last round.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import compress
from math import inf
from typing import TypeVar

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.fight_results import LEAVE, LOSE, WIN
from fatum_tui.analysis.core.lazy_dict import LazyDict
from fatum_tui.analysis.odds.chain.graph import StateGraph, StateRow
from fatum_tui.analysis.odds.chain.state_bits import POINT_MASK
from fatum_tui.analysis.odds.chain.transitions import ControlPoint, is_choice
from fatum_tui.engine.actions import Offer

T = TypeVar("T")
# Rounds are followed until all but this share of fights are over.
_NEGLIGIBLE_SHARE = 1e-5
# A state less likely than this is not followed on.
_NEGLIGIBLE_CHANCE = 1e-10


def fight_lengths(graph: StateGraph, decided: float, budget: Budget) -> dict[int, Fraction]:
    """Return the probability of each length. If the budget is short, the longer fights are left out.

    `decided` is the probability that the fight ends at all.
    """
    counter = _RoundCounter(graph, decided, budget.fresh("Counting rounds"))
    lengths = {}
    for length, chance in enumerate(counter.chances_by_round(), 1):
        if chance:
            lengths[length] = Fraction(chance)
    return lengths


class _RoundCounter:
    """Carries the probability of each node forward, a round at a time.

    A round is over when the player comes to a choice, other than by a free action. The probabilities are one list, by
    node. For a choice that entry is the next round's, and this round's is in a second half of the list. So an edge that
    takes time, as most do, leads simply to its successor's entry.
    """

    def __init__(self, graph: StateGraph, decided: float, budget: Budget) -> None:
        self._graph, self._budget = graph, budget
        self._still_to_end = decided
        points = graph.model.points
        point_numbers = [state & POINT_MASK for state in graph.states]
        self._playing = _by_node([point.phase == "playing" for point in points], point_numbers)
        choosing = _by_node([point.phase == "playing" and is_choice(point) for point in points], point_numbers)
        self._this_round = [node + len(choosing) if chooses else node for node, chooses in enumerate(choosing)]
        self._ends = {node for node, at in enumerate(point_numbers) if points[at].result in (WIN, LOSE, LEAVE)}
        # In this order one sweep carries a round through, unless free actions form a cycle.
        turns = _by_node([_turn_in_round(point) for point in points], point_numbers)
        self._order = [
            self._this_round[node]
            for component in reversed(graph.components)
            for node in (sorted(component, key=turns.__getitem__) if len(component) > 1 else component)
            if graph.successors[node]
        ]
        self._takes_time = LazyDict(_edges_take_time)

    def chances_by_round(self) -> list[float]:
        """Return the probability that the fight ends in each round, from the first."""
        size, order = len(self._graph.states), self._order
        rows, shares = self._graph.rows, LazyDict(_uniform_shares)
        destinations = [self._destinations(node) for node in range(size)]
        ended = []
        chances = [1.0] + [0.0] * (2 * size - 1)
        while self._still_to_end > _NEGLIGIBLE_SHARE and any(chances) and not self._budget.exceeded:
            while any(map(chances.__getitem__, order)) and not self._budget.exceeded:
                work = 0
                for at in compress(order, map(chances.__getitem__, order)):
                    chance, chances[at] = chances[at], 0.0
                    if chance > _NEGLIGIBLE_CHANCE:
                        node = at % size
                        work += len(destinations[node]) + 4
                        # The lengths are equal, and passing `strict` slows this innermost loop.
                        for position, share in zip(destinations[node], shares[rows[node]]):  # noqa: B905
                            chances[position] += chance * share
                    else:
                        self._still_to_end -= chance
                self._budget.try_spend(work // 10 + size // 20 + 5)
            ended.append(sum(chances[node] for node in self._ends))
            self._still_to_end -= ended[-1]
            chances = [0.0] * size + chances[:size]
        return ended

    def _destinations(self, node: int) -> Sequence[int]:
        """Return where in the list of probabilities each of a node's edges leads."""
        successors, this_round = self._graph.successors[node], self._this_round
        if not self._playing[node]:
            return [this_round[successor] for successor in successors]
        takes_time = self._takes_time[self._graph.rows[node]]
        if all(takes_time):
            return successors
        edges = zip(successors, takes_time, strict=True)
        return tuple([successor if timed else this_round[successor] for successor, timed in edges])


def _by_node(by_point: list[T], point_numbers: list[int]) -> list[T]:
    return [by_point[number] for number in point_numbers]


def _uniform_shares(row: StateRow) -> list[float]:
    """Return each edge's probability, for a player who picks uniformly."""
    return [weight / (row.out_of * len(row.moves)) for weight in row.weights]


def _edges_take_time(row: StateRow) -> list[bool]:
    """Return, for each edge, whether it ends the round if it leads to a choice: all do but a free action's."""
    return [
        not (isinstance(move.choice, Offer) and move.choice.action.free) for move in row.moves for _ in move.weights
    ]


def _turn_in_round(point: ControlPoint) -> float:
    """Return a sort key for the stages of a round: the player, each enemy, and then the statuses' ticks."""
    if point.pause is None:
        return -1
    return inf if point.pause.stage.kind == "ticks" else point.pause.stage.enemy
