"""The best chance of a goal, for a reader who knows everything but the dice, and the moves that get it."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from heapq import heapify, heappop, heappush
from operator import mul
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.absorption import WIDEST_BOUND, working_bits
from fatum_tui.analysis.odds.solve.linear import CommonDenominator, Equation, solve, steps_to_multiply


class OptimalPolicy(NamedTuple):
    """The true best is no less than `chance`, and no more than `error` more. `error` is None if it is exact.

    `moves` has, for each node from which the goal can be reached, the positions of the moves that lose no chance.
    Some of them may only put off the end.
    """

    chance: Fraction
    error: Fraction | None
    moves: dict[int, list[int]]


class _Option(NamedTuple):
    """One move of a loop's member: the weight that leaves the loop, what that is worth, and the weights that stay."""

    leaving: int
    worth: int
    staying: dict[int, int]


def best_play(
    graph: StateGraph, is_goal: Callable[[int], bool], budget: Budget, picks_character: bool = True
) -> OptimalPolicy | None:
    """Unless the reader `picks_character`, every character is as likely."""
    work_back = partial(_work_back, graph, picks_character)
    if not graph.unexplored:
        try:
            return work_back(is_goal, CommonDenominator(budget.fresh("Finding the best play")))
        except BudgetExceeded:
            pass
    elif not any(map(is_goal, range(len(graph.states)))):
        return None
    bits = working_bits(graph)
    try:
        best = work_back(is_goal, CommonDenominator(budget.fresh("Finding the best play in decimals"), bits))
        most = best.chance
        if graph.unexplored:
            most = Fraction(1)
        # Where the unexplored edge is wide, a reader can always make for it, and 1 is the only bound to be had.
        if best.chance < 1 and 0 < len(graph.unexplored) < len(graph.states) // 10:
            ledger = CommonDenominator(budget.fresh("Bounding the error"), bits)
            most = work_back(lambda node: node in graph.unexplored or is_goal(node), ledger).chance
    except BudgetExceeded:
        return None
    if best.chance == 1:
        # Nothing that was left out or rounded away could have made it more.
        return best
    # Each component is solved exactly, and only its results are rounded: once, by less than one unit.
    error = most - best.chance + Fraction(len(graph.components), 1 << bits)
    return best._replace(error=error) if error <= WIDEST_BOUND else None


def _work_back(
    graph: StateGraph, picks_character: bool, is_goal: Callable[[int], bool], ledger: CommonDenominator
) -> OptimalPolicy:
    worth = ledger.amounts
    moves: dict[int, list[int]] = {}
    for component in graph.components:
        node = component[0]
        onward, row = graph.onward[node], graph.rows[node]
        if not onward:
            worth[node] = ledger.one if is_goal(node) else 0
            continue
        if len(component) > 1:
            ways = sum([len(graph.onward[member]) + 16 for member in component])
            ledger.budget.spend(ways * (1000 + ledger.one.bit_length()) // 5000)
            _best_in_loop(graph, component, ledger, moves)
            continue
        ledger.budget.spend(3 + (len(onward) + 8) * (1000 + ledger.one.bit_length()) // 10_000)
        # The node itself is worth nothing yet, so these are the totals of the ways that lead out of it.
        each = list(map(mul, row.weights, map(worth.__getitem__, onward)))
        totals = [sum(each[span]) for span in row.spans]
        if not picks_character and not graph.point(node).created:
            worth[node] = ledger.share(sum(totals), row.out_of * len(totals))
        elif node in onward:
            _best_with_repeats(graph, node, totals, ledger, moves)
        elif most := max(totals):
            moves[node] = [position for position, total in enumerate(totals) if total == most]
            worth[node] = ledger.share(most, row.out_of)
    return OptimalPolicy(Fraction(worth[0], ledger.one), None, moves)


def _best_with_repeats(
    graph: StateGraph, node: int, totals: list[int], ledger: CommonDenominator, moves: dict[int, list[int]]
) -> None:
    """A move that may change nothing is worth what it would be if it were made until it did."""
    row = graph.rows[node]
    staying = list(map(mul, row.weights, map(node.__eq__, graph.onward[node])))
    most, divisor, good = 0, 1, []
    idle = []
    for position, span in enumerate(row.spans):
        leaving, total = row.out_of - sum(staying[span]), totals[position]
        if not leaving:
            idle.append(position)
        elif (its := total * divisor) > (best := most * leaving):
            most, divisor, good = total, leaving, [position]
        elif its == best:
            good.append(position)
    if most:
        moves[node] = sorted(good + idle) if idle else good
        ledger.amounts[node] = ledger.share(most, divisor)


def _best_in_loop(
    graph: StateGraph, component: list[int], ledger: CommonDenominator, moves: dict[int, list[int]]
) -> None:
    """Policy iteration. It starts from moves that all lead out, and changes one only for a strictly better.

    So it never settles on going round for ever, which would look as good as the best way out and be worth nothing.
    """
    positions = {node: position for position, node in enumerate(component)}
    options = [_options(graph, node, positions, ledger.amounts) for node in component]
    if not any(option.worth for each in options for option in each):
        ledger.amounts.update(dict.fromkeys(component, 0))
        return
    out_of = [graph.rows[node].out_of for node in component]
    good = [[0] for _ in options]
    policy = _ways_out(options)
    improved = True
    while improved:
        chosen = [each[position] for each, position in zip(options, policy, strict=True)]
        equations = [Equation(n, option.worth, dict(option.staying)) for n, option in zip(out_of, chosen, strict=True)]
        worths, denominator = solve(equations, ledger.budget)
        improved = False
        for member, each in enumerate(options):
            if len(each) > 1:
                ledger.budget.spend(2 * len(each) * steps_to_multiply(denominator))
                totals = [
                    option.worth * denominator + sum([weight * worths[at] for at, weight in option.staying.items()])
                    for option in each
                ]
                most = max(totals)
                good[member] = [position for position, total in enumerate(totals) if total == most]
                if totals[policy[member]] < most:
                    policy[member], improved = good[member][0], True
    moves.update(zip(component, good, strict=True))
    ledger.amounts.update(zip(component, ledger.divided(worths, denominator), strict=True))


def _options(graph: StateGraph, node: int, positions: dict[int, int], worth: dict[int, int]) -> list[_Option]:
    row, options = graph.rows[node], []
    for span in row.spans:
        leaving = total = 0
        staying: dict[int, int] = {}
        for after, weight in zip(graph.onward[node][span], row.weights[span], strict=True):
            if after in positions:
                staying[positions[after]] = staying.get(positions[after], 0) + weight
            else:
                leaving += weight
                total += weight * worth[after]
        options.append(_Option(leaving, total, staying))
    return options


def _ways_out(options: list[list[_Option]]) -> list[int]:
    """For each member a move that may bring it nearer a way out: the best way that it can come to, as a first guess."""
    waiting = []
    leading_to: list[list[tuple[int, int]]] = [[] for _ in options]
    for member, each in enumerate(options):
        for position, (leaving, worth, staying) in enumerate(each):
            if leaving:
                waiting.append((-(worth // leaving), 0, member, position))
            for after in staying:
                leading_to[after].append((member, position))
    heapify(waiting)
    found: dict[int, int] = {}
    while waiting:
        promise, distance, member, position = heappop(waiting)
        if member not in found:
            found[member] = position
            for earlier, its_position in leading_to[member]:
                if earlier not in found:
                    heappush(waiting, (promise, distance + 1, earlier, its_position))
    return [found[member] for member in range(len(options))]
