"""The best play as a few rules for each scene, in place of a move for each of thousands of states.

A reader takes the first rule whose action is on offer and whose conditions hold, and if there is none may take
anything. Sets of a scene's states are integers, with a bit for each state.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from math import log
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.odds.chain.cached_step import ForkChoice
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.policy_iteration import OptimalPolicy
from fatum_tui.engine.actions import Offer

_MOST_RULES = 100


class Clause(NamedTuple):
    """The number in `slot` lies in this range. None is no limit."""

    slot: int
    low: int | None
    high: int | None


class Rule(NamedTuple):
    choice: ForkChoice
    when: tuple[Clause, ...]


class SceneRules(NamedTuple):
    """With no `scene`, it is for the choice of character. Unless it is `complete`, more rules were needed."""

    scene: str | None
    rules: list[Rule]
    complete: bool


def advise(graph: StateGraph, best: OptimalPolicy, goals: Iterable[int], budget: Budget) -> list[SceneRules]:
    """For the scenes on the way that offer a choice, in the order in which the way comes to them."""
    moves = _most_direct(graph, best.moves, goals)
    places: dict[str | None, list[int]] = defaultdict(list)
    met, waiting = {0}, [0]
    for node in waiting:
        good = moves.get(node, ())
        if 0 < len(good) < len(graph.rows[node].moves):
            point = graph.point(node)
            places[point.scene if point.created else None].append(node)
        for position in good:
            for after in graph.following(node, position):
                if after not in met:
                    met.add(after)
                    waiting.append(after)
    return [_advice(graph, moves, scene, nodes, Budget(budget.steps // len(places))) for scene, nodes in places.items()]


def _most_direct(graph: StateGraph, best: dict[int, list[int]], goals: Iterable[int]) -> dict[int, list[int]]:
    """Of equally good moves, those that can bring the goal nearer. They make no detours, and never go round for ever.

    Equally good characters are all kept: no choice of character is a detour.
    """
    leading_to: list[list[int]] = [[] for _ in graph.states]
    for node, positions in best.items():
        for position in positions:
            for after in graph.following(node, position):
                leading_to[after].append(node)
    far = distances(goals, leading_to)

    def is_direct(node: int, position: int) -> bool:
        return any(far.get(after) == far[node] - 1 for after in graph.following(node, position))

    return {
        node: [at for at in positions if is_direct(node, at)]
        if len(positions) > 1 and graph.point(node).created
        else positions
        for node, positions in best.items()
        if node in far
    }


def _advice(
    graph: StateGraph, moves: dict[int, list[int]], scene: str | None, nodes: list[int], budget: Budget
) -> SceneRules:
    choices: dict[Hashable, ForkChoice] = {}
    good_in: dict[Hashable, list[int]] = defaultdict(list)
    bad_in: dict[Hashable, list[int]] = defaultdict(list)
    for bit, node in enumerate(nodes):
        good_moves = set(moves[node])
        for position, move in enumerate(graph.rows[node].moves):
            key = (id(move.choice.action), move.choice.target) if isinstance(move.choice, Offer) else move.choice
            choices[key] = move.choice
            (good_in if position in good_moves else bad_in)[key].append(bit)
    options = [(choices[key], _set_of(good), _set_of(bad_in[key])) for key, good in good_in.items()]
    left = (1 << len(nodes)) - 1
    rules: list[Rule] = []
    try:
        clauses = _clauses(graph, nodes, budget)
        while left and len(rules) < _MOST_RULES:
            drafts = [
                (choice, *_conditions(good & left, bad & left, clauses, budget))
                for choice, good, bad in options
                if good & left
            ]
            choice, when, settled = max(drafts, key=lambda draft: draft[2].bit_count() / (1 + len(draft[1])))
            rules.append(Rule(choice, when))
            left &= ~settled
    except BudgetExceeded:
        pass
    return SceneRules(scene, rules, not left)


def _set_of(bits: Iterable[int]) -> int:
    packed = bytearray()
    for bit in bits:
        packed.extend(bytes(bit // 8 + 1 - len(packed)))
        packed[-1] |= 1 << bit % 8
    return int.from_bytes(packed, "little")


def _clauses(graph: StateGraph, nodes: list[int], budget: Budget) -> list[tuple[Clause, int]]:
    """Every threshold that parts the states, with those for which it holds. The author's own numbers come first."""
    states = [graph.states[node] for node in nodes]
    varying = 0
    for state in states:
        varying |= state ^ states[0]
    numbers, everything = graph.machine.adventure.numbers, (1 << len(nodes)) - 1
    slots = [slot for slot, field in enumerate(graph.machine.packing.fields) if field.mask & varying]
    clauses = []
    for slot in sorted(slots, key=lambda slot: slot < len(numbers) and numbers[slot].kind in ("round", "timer")):
        holding: dict[int, list[int]] = defaultdict(list)
        for bit, state in enumerate(states):
            holding[graph.machine.packing.fields[slot].unpack(state)].append(bit)
        budget.spend(len(states) + len(holding) * len(states) // 100)
        values, below = sorted(holding), 0
        for value, following in pairwise(values):
            below |= _set_of(holding[value])
            clauses += [(Clause(slot, None, value), below), (Clause(slot, following, None), everything ^ below)]
    return clauses


def _conditions(
    good: int, bad: int, clauses: list[tuple[Clause, int]], budget: Budget
) -> tuple[tuple[Clause, ...], int]:
    """Conditions that hold in none of the `bad` states and in many of the `good`, with those good ones."""
    chosen: dict[Clause, int] = {}
    kept, wrong = good, bad
    while wrong:
        budget.spend(len(clauses) * (2 + good.bit_length() // 2000))
        purity = log(kept.bit_count() / (kept | wrong).bit_count())
        gains = []
        for clause, holds in clauses:
            if (right := (kept & holds).bit_count()) and wrong & ~holds:
                gains.append((right * (log(right / (right + (wrong & holds).bit_count())) - purity), clause, holds))
        _, clause, holds = max(gains, key=lambda gain: gain[0])
        chosen[clause] = holds
        kept, wrong = kept & holds, wrong & holds
    # An early condition may have been made needless by later ones.
    for clause in list(chosen):
        others = good | bad
        for other, holds in chosen.items():
            others &= -1 if other == clause else holds
        if not others & bad:
            del chosen[clause]
            kept = others
    return _joined(chosen), kept


def _joined(clauses: Iterable[Clause]) -> tuple[Clause, ...]:
    ranges: dict[int, Clause] = {}
    for slot, low, high in clauses:
        other = ranges.get(slot, Clause(slot, None, None))
        ranges[slot] = Clause(slot, other.low if low is None else low, other.high if high is None else high)
    return tuple(sorted(ranges.values(), key=lambda clause: clause.slot))
