"""The state graph of the Markov decision process, explored breadth first as far as the budget and memory go."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from math import lcm
from random import Random
from typing import Protocol, TypeVar

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.odds.chain.cached_step import ChainMove
from fatum_tui.analysis.odds.chain.transitions import ControlPoint, TransitionModel
from fatum_tui.probability import TooManyResults
from fatum_tui.runtime import collect_garbage

_STATE_STEPS = 10
# Beside the state itself: a node, with what every solver keeps for it; a state that was skipped; a node's successors.
_NODE_BYTES, _SKIPPED_BYTES, _SUCCESSORS_BYTES, _EDGE_BYTES = 200, 80, 48, 8
_FIRST_TRY_STEPS = 1_000_000
_NEGLIGIBLE_ERROR = 1e-15
_SAMPLE_WALKS, _SAMPLE_LENGTH = 400, 2000


class StateRow:
    """A state's row of the transition matrix, without the successors, so that states with the same moves share one.

    `weights` has one for each outcome of each move. `slices` picks out each move's, which add up to `out_of`.
    """

    __slots__ = ("moves", "out_of", "slices", "weights")

    def __init__(self, moves: tuple[ChainMove, ...]) -> None:
        self.moves = moves
        self.out_of = lcm(*[move.out_of for move in moves])
        self.weights: list[int] = []
        self.slices: list[slice] = []
        for move in moves:
            self.slices.append(slice(len(self.weights), len(self.weights) + len(move.weights)))
            self.weights += [weight * (self.out_of // move.out_of) for weight in move.weights]


class StateGraph:
    """The reachable states, as nodes numbered from 0, where a run begins.

    A node's `successors` match its row's weights. A node with none is either `unexplored` or absorbing: the run is
    over, at a dead end or at a `stop`.
    """

    def __init__(self, model: TransitionModel, stop: Callable[[ControlPoint], bool] | None = None) -> None:
        self.model = model
        self.states = [model.first_state]
        self.rows: list[StateRow] = []
        self.successors: list[tuple[int, ...]] = []
        self.unexplored: set[int] = set()
        self._bytes = 0
        self._explore(stop)
        self.room_to_solve = model.memory.room_to_solve
        # The model's caches outlive this graph, but its states do not.
        model.memory.kept -= self._bytes
        frontier = range(len(self.rows), len(self.states))
        self.unexplored.update(node for node in frontier if self.point(node).phase != "over")
        self.rows += [StateRow(())] * len(frontier)
        self.successors += [()] * len(frontier)

    def result(self, node: int) -> str | None:
        """Return the ending at a node, or how the fight came out."""
        return self.point(node).result or None

    def move_successors(self, node: int, move: int) -> tuple[int, ...]:
        return self.successors[node][self.rows[node].slices[move]]

    def point(self, node: int) -> ControlPoint:
        return self.model.point(self.states[node])

    def _explore(self, stop: Callable[[ControlPoint], bool] | None) -> None:
        model, states, memory = self.model, self.states, self.model.memory
        budget, state_cost = model.budget, 1 + model.state_steps // 2
        nodes = {states[0]: 0}
        no_moves = StateRow(())
        rows = {no_moves.moves: no_moves}

        def node_of(next_state: int) -> int:
            state = model.skip_deterministic(next_state)
            node = nodes[next_state] = nodes.setdefault(state, len(states))
            if node == len(states):
                states.append(state)
            return node

        for node, state in enumerate(states):
            if budget.exceeded or memory.exceeded:
                break
            row: StateRow | None = no_moves
            successors: tuple[int, ...] = ()
            known_before, states_before, size = len(nodes), len(states), _SUCCESSORS_BYTES
            if stop is None or not stop(model.point(state)):
                try:
                    transitions = model.moves(state)
                    next_states = [(state & kept) | written for _, deltas in transitions for kept, written in deltas]
                    successors = tuple([nodes.get(next_state) or node_of(next_state) for next_state in next_states])
                    budget.spend(_STATE_STEPS + (len(next_states) // 4 + len(nodes) - known_before) * state_cost)
                    moves = tuple([move for move, _ in transitions])
                    row = rows.get(moves)
                    if row is None:
                        row = rows[moves] = StateRow(moves)
                        budget.spend(4 + len(next_states) // 2 + len(moves))
                        size += _NODE_BYTES * (1 + len(moves)) + 3 * _EDGE_BYTES * len(next_states)
                except (BudgetExceeded, TooManyResults):
                    self.unexplored.add(node)
                    successors = ()
            self.rows.append(row or no_moves)
            self.successors.append(successors)
            size += (len(nodes) - known_before) * (model.state_bytes + _SKIPPED_BYTES)
            size += (len(states) - states_before) * (_NODE_BYTES - _SKIPPED_BYTES) + _EDGE_BYTES * len(successors)
            memory.kept += size
            self._bytes += size

    def mostly_explored(self) -> bool:
        """Guess by random walks whether so few runs leave the explored part that solving it gives a useful bound."""
        if not self.unexplored:
            return True
        random, escaped, allowance = Random(0), 0, Budget(self.model.budget.steps // 10)
        for _ in range(_SAMPLE_WALKS):
            node = 0
            for _ in range(_SAMPLE_LENGTH):
                if not self.successors[node]:
                    break
                weights = self.rows[node].weights
                # The weights must fit in floats.
                excess = max(0, self.rows[node].out_of.bit_length() - 500)
                node = random.choices(self.successors[node], [weight >> excess for weight in weights])[0]
                allowance.try_spend(3)
            if node in self.unexplored:
                escaped += 1
            if escaped > 1 or not allowance.try_spend(1):
                break
        return escaped <= 1

    @cached_property
    def components(self) -> list[list[int]]:
        """The strongly connected components, each after all those that it leads to."""
        return list(components([0], self.successors, range(len(self.successors))))


class _HasErrorBound(Protocol):
    @property
    def error(self) -> Fraction | None: ...


B = TypeVar("B", bound=_HasErrorBound)


def explore_and_solve(
    model: TransitionModel, budget: Budget, solve: Callable[[StateGraph, Budget], B | None]
) -> tuple[StateGraph, B] | None:
    """Build the state graph and solve it. Return both, or None if there is no answer within the budget.

    A small part of the budget is tried first, as an unbounded counter would use all of it to no purpose.
    """
    found = None
    first = max(budget.steps // 10, _FIRST_TRY_STEPS)
    for steps in (first, budget.steps) if 4 * first < budget.steps else (budget.steps,):
        if steps > _FIRST_TRY_STEPS:
            # An earlier model is full of cycles, and the collector is paused.
            collect_garbage()
        model.budget = budget.fresh("Exploring", steps)
        graph = StateGraph(model)
        answer = solve(graph, model.budget if graph.unexplored else budget)
        if answer is not None:
            found = graph, answer
        if not graph.unexplored or (answer is not None and (answer.error or 0) < _NEGLIGIBLE_ERROR):
            break
        del graph
    return found
