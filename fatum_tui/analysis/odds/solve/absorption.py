"""The absorption probabilities of the absorbing Markov chain that results when the player picks uniformly.

The first node's probability is propagated through the strongly connected components in topological order. A component
with a cycle is solved as a linear system.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.linear import (
    EQUATION_BYTES,
    TERM_BYTES,
    CommonDenominator,
    Equation,
    solve,
    solve_iteratively,
)

K = TypeVar("K", bound=Hashable)
# A bound wider than this is no better than simulating.
WIDEST_BOUND = Fraction(1, 1000)
_SPARE_BITS = 128


class Absorption(NamedTuple, Generic[K]):
    """The probability of being absorbed under each label, and under None that of never being absorbed.

    Each true probability is no less, and no more than `error` more. `error` is None if they are exact.
    """

    chances: dict[K | None, Fraction]
    error: Fraction | None


def absorption_probabilities(
    graph: StateGraph, label_of: Callable[[int], K | None], budget: Budget
) -> Absorption[K] | None:
    """Solve the chain exactly or, failing that, in fixed point. Return None if the error bound is too wide.

    `label_of` labels each absorbing node.
    """
    if not graph.unexplored:
        try:
            return Absorption(
                _propagate(
                    graph, label_of, CommonDenominator(budget.fresh("Solving in fractions"), room=graph.room_to_solve)
                ),
                None,
            )
        except BudgetExceeded:
            pass
    if not graph.mostly_explored():
        return None
    try:
        chances = _propagate(
            graph,
            label_of,
            CommonDenominator(budget.fresh("Solving in decimals"), working_bits(graph), graph.room_to_solve),
        )
    except BudgetExceeded:
        return None
    # Every rounding and every unexplored state only loses probability, so what is missing bounds each error.
    error = 1 - sum(chances.values(), Fraction())
    return Absorption(chances, error) if error <= WIDEST_BOUND else None


def working_bits(graph: StateGraph) -> int:
    """Return the binary places to use for a graph in fixed point."""
    return _SPARE_BITS + 2 * max(row.out_of for row in graph.rows).bit_length()


def require_room(graph: StateGraph, component: list[int], by_move: bool = False) -> None:
    """Raise `BudgetExceeded` unless there is memory for an equation for each member, or for each of their moves."""
    equations = sum(len(graph.rows[node].moves) for node in component) if by_move else len(component)
    terms = sum(len(graph.successors[node]) for node in component)
    if EQUATION_BYTES * equations + TERM_BYTES * terms > graph.room_to_solve:
        raise BudgetExceeded


def _propagate(
    graph: StateGraph, label_of: Callable[[int], K | None], fractions: CommonDenominator
) -> dict[K | None, Fraction]:
    amounts = fractions.amounts
    amounts[0] = fractions.one
    # What is absorbed stays among the amounts, under a negative key for each label.
    keys: dict[K | None, int] = {}

    def key_of(label: K | None) -> int:
        return keys.setdefault(label, -1 - len(keys))

    for component in reversed(graph.components):
        node = component[0]
        if not graph.successors[node]:
            amount = amounts.pop(node, 0)
            if node not in graph.unexplored:
                amounts[key_of(label_of(node))] += amount
            continue
        if len(component) == 1 and _propagate_from(graph, node, fractions):
            continue
        require_room(graph, component)
        equations = _equations(graph, component, amounts)
        if equations is None:
            amounts[key_of(None)] += sum([amounts.pop(member, 0) for member in component])
            continue
        shares = _solve_component(equations, fractions)
        for member, share in zip(component, shares, strict=True):
            successors = graph.successors[member]
            fractions.budget.spend(2 + (len(successors) + 8) * (1000 + share.bit_length()) // 5000)
            for successor, weight in zip(successors, graph.rows[member].weights, strict=True):
                amounts[successor] += share * weight
        for member in component:
            amounts.pop(member, 0)
    return {label: Fraction(amounts[key], fractions.one) for label, key in keys.items()}


def _propagate_from(graph: StateGraph, node: int, fractions: CommonDenominator) -> bool:
    """Pass on the probability of a node that is a component by itself. Return whether it has any way out."""
    amounts, successors, row = fractions.amounts, graph.successors[node], graph.rows[node]
    leaving = row.out_of * len(row.moves)
    if node in successors:
        leaving -= sum([weight for successor, weight in zip(successors, row.weights, strict=True) if successor == node])
        if not leaving:
            return False
    share = fractions.share(amounts.pop(node, 0), leaving)
    fractions.budget.spend(2 + (len(successors) + 8) * (1000 + share.bit_length()) // 10_000)
    for successor, weight in zip(successors, row.weights, strict=True):
        amounts[successor] += share * weight
    amounts.pop(node, 0)
    return True


def _equations(graph: StateGraph, component: list[int], amounts: dict[int, int]) -> list[Equation] | None:
    """Return a component's linear system, or None if it has no way out.

    Each unknown is what a member passes on for each unit of weight, over all its visits.
    """
    equations = {
        node: Equation(graph.rows[node].out_of * len(graph.rows[node].moves), amounts.get(node, 0), {})
        for node in component
    }
    closed = True
    for position, node in enumerate(component):
        for successor, weight in zip(graph.successors[node], graph.rows[node].weights, strict=True):
            if successor in equations:
                terms = equations[successor].terms
                terms[position] = terms.get(position, 0) + weight
            else:
                closed = False
    return None if closed else list(equations.values())


def _solve_component(equations: list[Equation], fractions: CommonDenominator) -> list[int]:
    if fractions.bits is None:
        return fractions.divided(*solve(equations, fractions.budget, room=fractions.room))
    # Elimination is best, unless the component is so tangled that its equations fill in.
    size = sum(len(equation.terms) + 1 for equation in equations)
    allowance = Budget(min(200 * size, int(fractions.budget.left) * 2 // 3))
    try:
        shares, _ = solve(
            [Equation(each.diagonal, each.constant, each.terms) for each in equations],
            allowance,
            fractions.bits,
            fractions.room - TERM_BYTES * size,
        )
    except BudgetExceeded:
        shares = None
    fractions.budget.spend(allowance.spent)
    return shares or solve_iteratively(equations, fractions)
