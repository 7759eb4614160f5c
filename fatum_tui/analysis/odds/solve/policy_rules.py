"""Summarise an optimal policy as a short decision list for each scene, learnt by sequential covering.

A player takes the first rule whose action is on offer and whose conditions hold, and if there is none may take
anything. Sets of a scene's states are integers, with a bit for each state.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import pairwise
from math import log
from typing import NamedTuple

from fatum_tui.analysis.core.budget import Budget, BudgetExceeded
from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.odds.chain.cached_step import PlayerChoice
from fatum_tui.analysis.odds.chain.graph import StateGraph
from fatum_tui.analysis.odds.solve.policy_iteration import OptimalPolicy
from fatum_tui.engine.actions import Offer

_MOST_RULES = 100


class RangeCondition(NamedTuple):
    """The condition that the number in `slot` lies in a range. None is no limit."""

    slot: int
    low: int | None
    high: int | None


class PolicyRule(NamedTuple):
    """A choice to make when all of some conditions hold."""

    choice: PlayerChoice
    when: tuple[RangeCondition, ...]


class SceneRules(NamedTuple):
    """A scene's decision list or, with no `scene`, that for the character. Unless `complete`, it was cut short."""

    scene: str | None
    rules: list[PolicyRule]
    complete: bool


def extract_rules(graph: StateGraph, best: OptimalPolicy, goals: Iterable[int], budget: Budget) -> list[SceneRules]:
    """Return the rules for each scene where the choice matters, in the order in which best play comes to them."""
    moves = _most_direct(graph, best.moves, goals)
    nodes_by_scene: dict[str | None, list[int]] = defaultdict(list)
    met, waiting = {0}, [0]
    for node in waiting:
        good = moves.get(node, ())
        if 0 < len(good) < len(graph.rows[node].moves):
            point = graph.point(node)
            nodes_by_scene[point.scene if point.created else None].append(node)
        for position in good:
            for successor in graph.move_successors(node, position):
                if successor not in met:
                    met.add(successor)
                    waiting.append(successor)
    steps = max(budget.steps // max(len(nodes_by_scene), 1), 1)
    return [
        _scene_rules(graph, moves, scene, nodes, budget.fresh("Putting the best play into rules", steps))
        for scene, nodes in nodes_by_scene.items()
    ]


def _most_direct(graph: StateGraph, best: dict[int, list[int]], goals: Iterable[int]) -> dict[int, list[int]]:
    """Keep, of the optimal moves, those that can bring the goal nearer, so that play neither detours nor cycles.

    Equally good characters are all kept: no choice of character is a detour.
    """
    leading_to: list[list[int]] = [[] for _ in graph.states]
    for node, positions in best.items():
        for position in positions:
            for successor in graph.move_successors(node, position):
                leading_to[successor].append(node)
    distance = distances(goals, leading_to)

    def is_direct(node: int, position: int) -> bool:
        return any(distance.get(successor) == distance[node] - 1 for successor in graph.move_successors(node, position))

    direct = {}
    for node, positions in best.items():
        if node not in distance:
            continue
        if len(positions) > 1 and graph.point(node).created:
            direct[node] = [position for position in positions if is_direct(node, position)]
        else:
            direct[node] = positions
    return direct


def _scene_rules(
    graph: StateGraph, moves: dict[int, list[int]], scene: str | None, nodes: list[int], budget: Budget
) -> SceneRules:
    """Cover the nodes greedily, each time with the rule that covers most of them for its length."""
    choices: dict[Hashable, PlayerChoice] = {}
    good_in: dict[Hashable, list[int]] = defaultdict(list)
    bad_in: dict[Hashable, list[int]] = defaultdict(list)
    for bit, node in enumerate(nodes):
        good_moves = set(moves[node])
        for position, move in enumerate(graph.rows[node].moves):
            key = (id(move.choice.action), move.choice.target) if isinstance(move.choice, Offer) else move.choice
            choices[key] = move.choice
            (good_in if position in good_moves else bad_in)[key].append(bit)
    options = [(choices[key], _bit_set(good), _bit_set(bad_in[key])) for key, good in good_in.items()]
    uncovered = (1 << len(nodes)) - 1
    rules: list[PolicyRule] = []
    try:
        conditions = _candidate_conditions(graph, nodes, budget)
        while uncovered and len(rules) < _MOST_RULES:
            drafts = [
                (choice, *_grow_rule(good & uncovered, bad & uncovered, conditions, budget))
                for choice, good, bad in options
                if good & uncovered
            ]
            choice, when, covered = max(drafts, key=lambda draft: draft[2].bit_count() / (1 + len(draft[1])))
            rules.append(PolicyRule(choice, when))
            uncovered &= ~covered
    except BudgetExceeded:
        pass
    return SceneRules(scene, rules, not uncovered)


def _bit_set(bits: Iterable[int]) -> int:
    """Return the integer with these bits set, which must come in ascending order."""
    packed = bytearray()
    for bit in bits:
        packed.extend(bytes(bit // 8 + 1 - len(packed)))
        packed[-1] |= 1 << (bit % 8)
    return int.from_bytes(packed, "little")


def _candidate_conditions(graph: StateGraph, nodes: list[int], budget: Budget) -> list[tuple[RangeCondition, int]]:
    """Return every threshold that splits the states, with those where it holds. The author's numbers come first."""
    states = [graph.states[node] for node in nodes]
    varying = 0
    for state in states:
        varying |= state ^ states[0]
    numbers, everything = graph.model.adventure.numbers, (1 << len(nodes)) - 1
    slots = [slot for slot, field in enumerate(graph.model.codec.fields) if field.mask & varying]
    conditions = []
    for slot in sorted(slots, key=lambda slot: slot < len(numbers) and numbers[slot].kind in ("round", "timer")):
        states_by_value: dict[int, list[int]] = defaultdict(list)
        for bit, state in enumerate(states):
            states_by_value[graph.model.codec.fields[slot].unpack(state)].append(bit)
        budget.spend(len(states) + len(states_by_value) * len(states) // 100)
        values, below = sorted(states_by_value), 0
        for value, following in pairwise(values):
            below |= _bit_set(states_by_value[value])
            conditions += [
                (RangeCondition(slot, None, value), below),
                (RangeCondition(slot, following, None), everything ^ below),
            ]
    return conditions


def _grow_rule(
    good: int, bad: int, conditions: list[tuple[RangeCondition, int]], budget: Budget
) -> tuple[tuple[RangeCondition, ...], int]:
    """Add conditions by FOIL's information gain until no `bad` state is left. Return them and the `good` covered."""
    chosen: dict[RangeCondition, int] = {}
    kept, wrong = good, bad
    while wrong:
        budget.spend(len(conditions) * (2 + good.bit_length() // 2000))
        log_precision = log(kept.bit_count() / (kept | wrong).bit_count())
        gains = []
        for condition, holds in conditions:
            right = (kept & holds).bit_count()
            if right and (wrong & ~holds):
                precision = right / (right + (wrong & holds).bit_count())
                gains.append((right * (log(precision) - log_precision), condition, holds))
        _, condition, holds = max(gains, key=lambda gain: gain[0])
        chosen[condition] = holds
        kept, wrong = kept & holds, wrong & holds
    # An early condition may have been made needless by later ones.
    for condition in list(chosen):
        others = good | bad
        for other, holds in chosen.items():
            if other != condition:
                others &= holds
        if not (others & bad):
            del chosen[condition]
            kept = others
    return _merge_by_slot(chosen), kept


def _merge_by_slot(conditions: Iterable[RangeCondition]) -> tuple[RangeCondition, ...]:
    ranges: dict[int, RangeCondition] = {}
    for slot, low, high in conditions:
        other = ranges.get(slot, RangeCondition(slot, None, None))
        ranges[slot] = RangeCondition(slot, other.low if low is None else low, other.high if high is None else high)
    return tuple(sorted(ranges.values(), key=lambda condition: condition.slot))
