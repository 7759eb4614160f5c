"""The greatest probability of reaching a goal in the Markov decision process, and the moves that attain it.

The strongly connected components are solved from the last to the first: by backward induction where there is no
cycle, and by policy iteration where there is. The player is taken to know everything but the dice.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from heapq import heapify, heappop, heappush
from operator import mul
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.absorption import WIDEST_BOUND, require_room, working_bits
from fatum_tui.analysis.odds.solve.linear import CommonDenominator, Equation, solve, steps_to_multiply


class OptimalPolicy(NamedTuple):
    """The optimal probability of the goal, and the optimal moves.

    The true probability is no less than `chance`, and no more than `error` more. `error` is None if it is exact.
    `moves` has, for each node from which the goal can be reached, the positions of the moves that lose no probability.
    Some of them may only put off the end.
    """

    chance: Fraction
    error: Fraction | None
    moves: dict[int, list[int]]


class _ComponentMove(NamedTuple):
    """A move of a component's member: the weight that leaves the component, its value, and the weights that stay."""

    leaving: int
    value: int
    staying: dict[int, int]


def best_play(
    graph: StateGraph, is_goal: Callable[[int], bool], budget: Budget, picks_character: bool = True
) -> OptimalPolicy | None:
    """Find the optimal policy exactly or, failing that, in fixed point. Return None if the error bound is too wide.

    Unless the player `picks_character`, every character is equally likely.
    """
    solve_for = partial(_backward_induction, graph, picks_character)
    if not graph.unexplored:
        try:
            return solve_for(
                is_goal, CommonDenominator(budget.fresh("Finding the best play"), room=graph.room_to_solve)
            )
        except BudgetExceeded:
            pass
    elif not any(map(is_goal, range(len(graph.states)))):
        return None
    bits = working_bits(graph)
    try:
        best = solve_for(
            is_goal, CommonDenominator(budget.fresh("Finding the best play in decimals"), bits, graph.room_to_solve)
        )
        most = Fraction(1) if graph.unexplored else best.chance
        # Where the unexplored frontier is wide, a player can always make for it, and 1 is the only bound to be had.
        if best.chance < 1 and 0 < len(graph.unexplored) < len(graph.states) // 10:
            fractions = CommonDenominator(budget.fresh("Bounding the error"), bits, graph.room_to_solve)
            most = solve_for(lambda node: node in graph.unexplored or is_goal(node), fractions).chance
    except BudgetExceeded:
        return None
    if best.chance == 1:
        # Nothing that was left out or rounded away could have made it more.
        return best
    # Each component is solved exactly, and only its results are rounded: once, by less than one unit.
    error = most - best.chance + Fraction(len(graph.components), 1 << bits)
    return best._replace(error=error) if error <= WIDEST_BOUND else None


def _backward_induction(
    graph: StateGraph, picks_character: bool, is_goal: Callable[[int], bool], fractions: CommonDenominator
) -> OptimalPolicy:
    value = fractions.amounts
    moves: dict[int, list[int]] = {}
    for component in graph.components:
        node = component[0]
        successors, row = graph.successors[node], graph.rows[node]
        if not successors:
            value[node] = fractions.one if is_goal(node) else 0
            continue
        if len(component) > 1:
            edges = sum([len(graph.successors[member]) + 16 for member in component])
            fractions.budget.spend(edges * (1000 + fractions.one.bit_length()) // 5000)
            require_room(graph, component, by_move=True)
            _policy_iteration(graph, component, fractions, moves)
            continue
        fractions.budget.spend(3 + (len(successors) + 8) * (1000 + fractions.one.bit_length()) // 10_000)
        # The node itself is worth nothing yet, so these are the totals of the edges that lead out of it.
        weighted = list(map(mul, row.weights, map(value.__getitem__, successors)))
        totals = [sum(weighted[span]) for span in row.slices]
        if not picks_character and not graph.point(node).created:
            value[node] = fractions.share(sum(totals), row.out_of * len(totals))
        elif node in successors:
            _solve_self_loop(graph, node, totals, fractions, moves)
        elif most := max(totals):
            moves[node] = [position for position, total in enumerate(totals) if total == most]
            value[node] = fractions.share(most, row.out_of)
    return OptimalPolicy(Fraction(value[0], fractions.one), None, moves)


def _solve_self_loop(
    graph: StateGraph, node: int, totals: list[int], fractions: CommonDenominator, moves: dict[int, list[int]]
) -> None:
    """Solve a node that can lead to itself: a move is worth what it would be if repeated until it left."""
    row = graph.rows[node]
    edges = zip(graph.successors[node], row.weights, strict=True)
    staying = [weight if successor == node else 0 for successor, weight in edges]
    most, divisor, optimal = 0, 1, []
    idle = []
    for position, span in enumerate(row.slices):
        leaving, total = row.out_of - sum(staying[span]), totals[position]
        if not leaving:
            idle.append(position)
            continue
        # Compare total / leaving with most / divisor, without dividing.
        this, best = total * divisor, most * leaving
        if this > best:
            most, divisor, optimal = total, leaving, [position]
        elif this == best:
            optimal.append(position)
    if most:
        moves[node] = sorted(optimal + idle) if idle else optimal
        fractions.amounts[node] = fractions.share(most, divisor)


def _policy_iteration(
    graph: StateGraph, component: list[int], fractions: CommonDenominator, moves: dict[int, list[int]]
) -> None:
    """Solve a component by policy iteration, from a proper policy, switching only to strictly better moves.

    So it never settles on going round for ever, which would look as good as the best way out and be worth nothing.
    """
    positions = {node: position for position, node in enumerate(component)}
    candidates = [_component_moves(graph, node, positions, fractions.amounts) for node in component]
    if not any(move.value for each in candidates for move in each):
        fractions.amounts.update(dict.fromkeys(component, 0))
        return
    out_of = [graph.rows[node].out_of for node in component]
    optimal = [[0] for _ in candidates]
    policy = _initial_policy(candidates)
    improved = True
    while improved:
        chosen = [each[position] for each, position in zip(candidates, policy, strict=True)]
        equations = [Equation(n, move.value, dict(move.staying)) for n, move in zip(out_of, chosen, strict=True)]
        values, denominator = solve(equations, fractions.budget, room=fractions.room)
        improved = False
        for member, each in enumerate(candidates):
            if len(each) > 1:
                fractions.budget.spend(2 * len(each) * steps_to_multiply(denominator))
                totals = [
                    move.value * denominator + sum([weight * values[at] for at, weight in move.staying.items()])
                    for move in each
                ]
                most = max(totals)
                optimal[member] = [position for position, total in enumerate(totals) if total == most]
                if totals[policy[member]] < most:
                    policy[member], improved = optimal[member][0], True
    moves.update(zip(component, optimal, strict=True))
    fractions.amounts.update(zip(component, fractions.divided(values, denominator), strict=True))


def _component_moves(
    graph: StateGraph, node: int, positions: dict[int, int], value: dict[int, int]
) -> list[_ComponentMove]:
    row, candidates = graph.rows[node], []
    for span in row.slices:
        leaving = total = 0
        staying: dict[int, int] = {}
        for successor, weight in zip(graph.successors[node][span], row.weights[span], strict=True):
            if successor in positions:
                staying[positions[successor]] = staying.get(positions[successor], 0) + weight
            else:
                leaving += weight
                total += weight * value[successor]
        candidates.append(_ComponentMove(leaving, total, staying))
    return candidates


def _initial_policy(candidates: list[list[_ComponentMove]]) -> list[int]:
    """Return a proper policy: for each member, a move towards the most valuable exit that it can reach."""
    waiting = []
    leading_to: list[list[tuple[int, int]]] = [[] for _ in candidates]
    for member, each in enumerate(candidates):
        for position, (leaving, value, staying) in enumerate(each):
            if leaving:
                waiting.append((-(value // leaving), 0, member, position))
            for successor in staying:
                leading_to[successor].append((member, position))
    heapify(waiting)
    found: dict[int, int] = {}
    while waiting:
        negated_value, distance, member, position = heappop(waiting)
        if member not in found:
            found[member] = position
            for earlier, earlier_position in leading_to[member]:
                if earlier not in found:
                    heappush(waiting, (negated_value, distance + 1, earlier, earlier_position))
    return [found[member] for member in range(len(candidates))]
