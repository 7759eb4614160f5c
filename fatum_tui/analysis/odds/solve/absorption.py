"""Where runs stop, for a reader who picks evenly: the chance of the first node is passed on, loop by loop."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.linear import CommonDenominator, Equation, solve

K = TypeVar("K", bound=Hashable)
# A bound wider than this is no better than simulating.
WIDEST_BOUND = Fraction(1, 1000)
_SPARE_BITS = 128
_SETTLED_BITS = 60


class Absorption(NamedTuple, Generic[K]):
    """Under None are the runs that stop nowhere. Each true chance is no less, and no more than `error` more."""

    chances: dict[K | None, Fraction]
    error: Fraction | None


def absorption_probabilities(
    graph: StateGraph, sort: Callable[[int], K | None], budget: Budget
) -> Absorption[K] | None:
    """`sort` labels each node at which runs stop. `error` is None if it is exact; there is no answer if it is wide."""
    if not graph.unexplored:
        try:
            return Absorption(_pass_on(graph, sort, CommonDenominator(budget.fresh("Solving in fractions"))), None)
        except BudgetExceeded:
            pass
    if not graph.mostly_explored():
        return None
    try:
        chances = _pass_on(graph, sort, CommonDenominator(budget.fresh("Solving in decimals"), working_bits(graph)))
    except BudgetExceeded:
        return None
    # Every rounding and every unexplored state only loses chance, so what is missing bounds each error.
    error = 1 - sum(chances.values(), Fraction())
    return Absorption(chances, error) if error <= WIDEST_BOUND else None


def working_bits(graph: StateGraph) -> int:
    return _SPARE_BITS + 2 * max(row.out_of for row in graph.rows).bit_length()


def _pass_on(graph: StateGraph, sort: Callable[[int], K | None], ledger: CommonDenominator) -> dict[K | None, Fraction]:
    amounts = ledger.amounts
    amounts[0] = ledger.one
    # What has stopped stays in the ledger, under a negative key for each label.
    keys: dict[K | None, int] = {}
    for component in reversed(graph.components):
        node = component[0]
        if not graph.onward[node]:
            amount = amounts.pop(node, 0)
            if node not in graph.unexplored:
                amounts[keys.setdefault(sort(node), ~len(keys))] += amount
            continue
        if len(component) == 1 and _pass_from(graph, node, ledger):
            continue
        if equations := _equations(graph, component, amounts):
            shares = _through_loop(equations, ledger)
        else:
            amounts[keys.setdefault(None, ~len(keys))] += sum([amounts.pop(member, 0) for member in component])
            continue
        for member, share in zip(component, shares, strict=True):
            onward = graph.onward[member]
            ledger.budget.spend(2 + (len(onward) + 8) * (1000 + share.bit_length()) // 5000)
            for after, weight in zip(onward, graph.rows[member].weights, strict=True):
                amounts[after] += share * weight
        for member in component:
            amounts.pop(member, 0)
    return {label: Fraction(amounts[key], ledger.one) for label, key in keys.items()}


def _pass_from(graph: StateGraph, node: int, ledger: CommonDenominator) -> bool:
    """For a node that is in no loop with another. Says whether there is any way out of it."""
    amounts, onward, row = ledger.amounts, graph.onward[node], graph.rows[node]
    leaving = row.out_of * len(row.moves)
    if node in onward:
        leaving -= sum(compress(row.weights, map(node.__eq__, onward)))
        if not leaving:
            return False
    share = ledger.share(amounts.pop(node, 0), leaving)
    ledger.budget.spend(2 + (len(onward) + 8) * (1000 + share.bit_length()) // 10_000)
    for after, weight in zip(onward, row.weights, strict=True):
        amounts[after] += share * weight
    amounts.pop(node, 0)
    return True


def _equations(graph: StateGraph, component: list[int], amounts: dict[int, int]) -> list[Equation] | None:
    """Each unknown is what a member passes on for each unit of weight, over all its visits. None with no way out."""
    equations = {
        node: Equation(graph.rows[node].out_of * len(graph.rows[node].moves), amounts.get(node, 0), {})
        for node in component
    }
    closed = True
    for position, node in enumerate(component):
        for after, weight in zip(graph.onward[node], graph.rows[node].weights, strict=True):
            if after in equations:
                terms = equations[after].terms
                terms[position] = terms.get(position, 0) + weight
            else:
                closed = False
    return None if closed else list(equations.values())


def _through_loop(equations: list[Equation], ledger: CommonDenominator) -> list[int]:
    if ledger.bits is None:
        return ledger.divided(*solve(equations, ledger.budget))
    # Elimination is best, unless the loop is so tangled that its equations fill up.
    size = sum(len(equation.terms) + 1 for equation in equations)
    allowance = Budget(min(200 * size, int(ledger.budget.left) * 2 // 3))
    try:
        copies = [Equation(equation.own, equation.constant, equation.terms) for equation in equations]
        shares, _ = solve(copies, allowance, ledger.bits)
    except BudgetExceeded:
        ledger.budget.spend(allowance.spent)
        return _swept(equations, ledger)
    ledger.budget.spend(allowance.spent)
    return shares


def _swept(equations: list[Equation], ledger: CommonDenominator) -> list[int]:
    """Go round a loop again and again. The shares rise towards their true values, and never pass them."""
    shares = [0] * len(equations)
    budget, cost = ledger.budget, sum(4 + len(equation.terms) for equation in equations) // 5 + 1
    sweeps = int(budget.left) // 2 // cost
    for _ in range(sweeps):
        budget.spend(cost)
        risen = 0
        for unknown, equation in enumerate(equations):
            total = equation.constant
            for other, weight in equation.terms.items():
                total += weight * shares[other]
            share = total // equation.own
            risen += (share - shares[unknown]) * equation.own
            shares[unknown] = share
        if risen <= ledger.one >> _SETTLED_BITS:
            break
    return shares
