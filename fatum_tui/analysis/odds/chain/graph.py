"""Every state that a reader can reach, as far as the budget goes."""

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

_STATE_STEPS = 10
_FIRST_TRY = 1_000_000
_NEGLIGIBLE = 1e-15
_SAMPLE_WALKS, _SAMPLE_LENGTH = 400, 2000


class StateRow:
    """The moves of a state, shared by all the states that have the same.

    `weights` has one for each way of each move. Those of each move add up to `out_of`, and `spans` says which they are.
    """

    __slots__ = ("moves", "out_of", "spans", "weights")

    def __init__(self, moves: tuple[ChainMove, ...]) -> None:
        self.moves = moves
        self.out_of = lcm(*[move.out_of for move in moves])
        self.weights: list[int] = []
        self.spans: list[slice] = []
        for move in moves:
            self.spans.append(slice(len(self.weights), len(self.weights) + len(move.weights)))
            self.weights += [weight * (self.out_of // move.out_of) for weight in move.weights]


class StateGraph:
    """Nodes count from 0, where a run begins. `onward` has the node at the end of each way of a node's row.

    A node with nothing onward is `unexplored`, or else a run stops there: it is over, at a dead end or at a `stop`.
    """

    def __init__(self, machine: TransitionModel, stop: Callable[[ControlPoint], bool] | None = None) -> None:
        self.machine = machine
        self.states = [machine.first_state]
        self.rows: list[StateRow] = []
        self.onward: list[tuple[int, ...]] = []
        self.unexplored: set[int] = set()
        self._explore(stop)

    def result(self, node: int) -> str | None:
        """The ending, or how the fight came out."""
        return self.point(node).result or None

    def following(self, node: int, move: int) -> tuple[int, ...]:
        return self.onward[node][self.rows[node].spans[move]]

    def point(self, node: int) -> ControlPoint:
        return self.machine.point(self.states[node])

    def _explore(self, stop: Callable[[ControlPoint], bool] | None) -> None:
        machine, states = self.machine, self.states
        budget, size = machine.budget, 1 + machine.state_steps // 2
        nodes = {states[0]: 0}
        nothing = StateRow(())
        rows = {nothing.moves: nothing}

        def node_of(after: int) -> int:
            state = machine.passed_through(after)
            node = nodes[after] = nodes.setdefault(state, len(states))
            if node == len(states):
                states.append(state)
            return node

        for node, state in enumerate(states):
            row: StateRow | None = nothing
            onward: tuple[int, ...] = ()
            if budget.exceeded:
                if self.point(node).phase != "over":
                    self.unexplored.add(node)
            elif stop is None or not stop(machine.point(state)):
                try:
                    played, met = machine.moves(state), len(nodes)
                    afters = [state & kept | written for _, ways in played for kept, written in ways]
                    onward = tuple([nodes.get(after) or node_of(after) for after in afters])
                    budget.spend(_STATE_STEPS + (len(afters) // 4 + len(nodes) - met) * size)
                    moves = tuple([move for move, _ in played])
                    row = rows.get(moves)
                    if row is None:
                        row = rows[moves] = StateRow(moves)
                        budget.spend(4 + len(afters) // 2 + len(moves))
                except (BudgetExceeded, TooManyResults):
                    self.unexplored.add(node)
                    onward = ()
            self.rows.append(row or nothing)
            self.onward.append(onward)

    def mostly_explored(self) -> bool:
        """A quick guess at whether solving could give a useful bound: few random runs leave what is explored."""
        random, strays, allowance = Random(0), 0, Budget(self.machine.budget.steps // 10)
        for _ in range(_SAMPLE_WALKS if self.unexplored else 0):
            node = 0
            for _ in range(_SAMPLE_LENGTH):
                if not self.onward[node]:
                    break
                weights = self.rows[node].weights
                excess = max(0, self.rows[node].out_of.bit_length() - 500)
                node = random.choices(self.onward[node], [weight >> excess for weight in weights])[0]
                allowance.try_spend(3)
            strays += node in self.unexplored
            if strays > 1 or not allowance.try_spend(1):
                break
        return strays <= 1

    @cached_property
    def components(self) -> list[list[int]]:
        """The largest groups of nodes that all lead to each other. Each comes after all those that it leads to."""
        return list(components([0], self.onward, range(len(self.onward))))


class _Bounded(Protocol):
    @property
    def error(self) -> Fraction | None: ...


B = TypeVar("B", bound=_Bounded)


def explore_and_solve(
    machine: TransitionModel, budget: Budget, solve: Callable[[StateGraph, Budget], B | None]
) -> tuple[StateGraph, B] | None:
    """First on a small part of the budget: a counter with no end would use all of it, and to no purpose."""
    found = None
    first = max(budget.steps // 10, _FIRST_TRY)
    for steps in (first, budget.steps) if 4 * first < budget.steps else (budget.steps,):
        machine.budget = budget.fresh("Exploring", steps)
        graph = StateGraph(machine)
        answer = solve(graph, machine.budget if graph.unexplored else budget)
        if answer is not None:
            found = graph, answer
        if not graph.unexplored or (answer is not None and (answer.error or 0) < _NEGLIGIBLE):
            break
    return found
