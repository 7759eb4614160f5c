"""Solve a reachability game on an abstract graph, with attractors and ranking functions.

A node wins if a lucky player can surely reach a goal from it, whatever the untracked numbers are. Either some edge
gets nearer, or some edge comes back among the same nodes with a ranking function improved, which cannot go on for
ever, since every number is bounded.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, Expansion
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.summaries import SummaryCase, tree_holds
from fatum_tui.engine.actions import Offer
from fatum_tui.model.terms import HEALTH

# Whether it is good enough to go by this case to this node.
TargetTest: TypeAlias = Callable[[SummaryCase, int], bool]
CaseFilter: TypeAlias = Callable[[SummaryCase], bool]

_WORSE, _SAME, _BETTER = -1, 0, 1


class RankingFunction(NamedTuple):
    """Some slots, and the direction in which they must move: 1 for up and -1 for down."""

    slots: Collection[int]
    sign: int

    def trend(self, case: SummaryCase) -> int:
        trend = _SAME
        for slot, _, _, least, most in case.changes:
            if slot in self.slots:
                worst = least if self.sign > 0 else -most
                if worst < 0:
                    return _WORSE
                trend = _BETTER if worst else trend
        return trend


class WinningRegion:
    """Computes the winning nodes of a graph.

    `dead_end_is_harmless` says of a location whether a dead end there counts as a goal, or is proved absent.
    """

    def __init__(self, graph: AbstractGraph, dead_end_is_harmless: Callable[[int], bool], thorough: bool) -> None:
        self._graph, self._dead_end_is_harmless, self._thorough = graph, dead_end_is_harmless, thorough
        self._cfg = graph.invariants.cfg
        self._covers: dict[int, list[list[int]]] = {}

    def winning(self, nodes: Iterable[int], is_goal: Callable[[int], bool]) -> set[int]:
        """Return those of `nodes` that win."""
        listed = [node for node in nodes if self._graph.expansions[node] is not None]
        won: set[int] = set()

        def is_target(_: SummaryCase, head: int) -> bool:
            return head in won or is_goal(head)

        for component in components(listed, self._graph.onward, set(listed)):
            won.update(self._solve(set(component), is_target, lambda _: True, 2 if self._thorough else 1))
        return won

    def _solve(self, nodes: set[int], is_target: TargetTest, allowed: CaseFilter, depth: int) -> set[int]:
        """Return the winning nodes. `depth` 1 tries a fight's ranking functions, and 2 also those of counters."""
        won: set[int] = set()

        def good(case: SummaryCase, head: int) -> bool:
            return (head in won and allowed(case)) or is_target(case, head)

        todo = set(nodes)
        while True:
            touched = self._attract(todo, nodes, won, good, allowed)
            gained = self._by_fights(touched, nodes - won, good, allowed) if depth >= 1 else set()
            if not gained and depth >= 2:
                gained = self._by_counters(nodes - won, good, allowed)
            if not gained:
                return won
            won |= gained
            todo = {tail for node in gained for tail in self._graph.backward[node] if tail in nodes} - won

    def _attract(
        self, todo: set[int], nodes: set[int], won: set[int], good: TargetTest, allowed: CaseFilter
    ) -> set[int]:
        """Add the attractor of the good nodes to `won`, and return the nodes that were looked at in vain."""
        touched = set()
        while todo:
            node = todo.pop()
            if self._wins(node, good, allowed):
                won.add(node)
                todo.update([tail for tail in self._graph.backward[node] if tail in nodes and tail not in won])
            else:
                touched.add(node)
        return touched - won

    def _by_fights(self, touched: set[int], nodes: set[int], good: TargetTest, allowed: CaseFilter) -> set[int]:
        adventure, locations = self._cfg.adventure, self._cfg.locations
        scenes = dict.fromkeys(locations[self._graph.locations[node]].scene for node in sorted(touched))
        fights: dict[str, set[int]] = {scene: set() for scene in scenes if scene and adventure.scenes[scene].combat}
        for node in nodes if fights else ():
            fights.get(locations[self._graph.locations[node]].scene, set()).add(node)
        gained: set[int] = set()
        for scene, members in fights.items():
            combat = adventure.scenes[scene].combat
            assert combat is not None
            if self._has_exit(members, good):
                enemies = {len(adventure.numbers) + enemy.offsets[HEALTH] for enemy in combat.enemies}
                gained |= self._by_ranking(RankingFunction(enemies, -1), members, good, allowed, 0) or self._by_ranking(
                    RankingFunction((combat.health,), -1), members, good, allowed, 0
                )
        return gained

    def _by_counters(self, nodes: set[int], good: TargetTest, allowed: CaseFilter) -> set[int]:
        if not nodes or not self._has_exit(nodes, good):
            return set()
        for ranking in self._counters(nodes, good):
            if gained := self._by_ranking(ranking, nodes, good, allowed, 1):
                return gained
        return set()

    def _has_exit(self, nodes: set[int], good: TargetTest) -> bool:
        return any(
            good(transition.case, head)
            for node in nodes
            for transition, heads in self._graph.transitions(node)
            for head in heads
        )

    def _counters(self, nodes: set[int], good: TargetTest) -> list[RankingFunction]:
        """Return ranking functions on slots that are tracked or that an exit depends on, and that surely change."""
        relevant = set(self._graph.slots)
        moved: Counter[tuple[int, int]] = Counter()
        for node in sorted(nodes):
            expansion = self._graph.expansions[node]
            assert expansion is not None
            for transition, heads in self._graph.transitions(node):
                if any(good(transition.case, head) for head in heads):
                    relevant.update(slot for slot, _ in expansion.summaries[transition.edge].hints)
                if not nodes.isdisjoint(heads):
                    for slot, low, high, least, most in transition.case.changes:
                        if least > 0 or most < 0:
                            moved[slot, 1 if least > 0 else -1] += 1 if low < high else 0
        self._cfg.summariser.budget.spend(len(nodes) / 4)
        useful_precision = [key for key, ranges in moved.most_common() if ranges and key[0] in relevant]
        return [
            RankingFunction((slot,), sign)
            for slot, sign in useful_precision[: self._graph.invariants.tuning.max_ranking_functions]
        ]

    def _by_ranking(
        self, ranking: RankingFunction, nodes: set[int], good: TargetTest, allowed: CaseFilter, depth: int
    ) -> set[int]:
        """Return the largest part of `nodes` from which the player can win, or come back with the ranking improved."""

        def is_target(case: SummaryCase, head: int) -> bool:
            return good(case, head) or (head in nodes and allowed(case) and ranking.trend(case) == _BETTER)

        def never_worse(case: SummaryCase) -> bool:
            return allowed(case) and ranking.trend(case) != _WORSE

        while (kept := self._solve(nodes, is_target, never_worse, depth)) != nodes:
            nodes = kept
        return nodes

    def _wins(self, node: int, good: TargetTest, allowed: CaseFilter) -> bool:
        graph = self._graph
        expansion, heads = graph.expansions[node], graph.heads[node]
        assert expansion is not None
        self._cfg.summariser.budget.spend(0.1 + len(heads) / 50)
        # Each drop leaves less to drop, so one that changes nothing else is a step on. An interrupt may undo it.
        dropping = not self._cfg.adventure.flow.interrupts and (
            self._cfg.locations[graph.locations[node]].overloaded and self._cfg.locations[graph.locations[node]].chooses
        )
        fine = [
            transition.case.result != ABSENT
            and all(
                good(transition.case, head) or (dropping and head == node and allowed(transition.case))
                for head in targets
            )
            for transition, targets in zip(expansion.transitions, heads, strict=True)
        ]
        if any(self._move_wins(expansion, edge, fine) for edge in range(len(expansion.summaries))):
            return True
        fine = [
            ok or transition.case.result == ABSENT for transition, ok in zip(expansion.transitions, fine, strict=True)
        ]
        return any(
            all(self._move_wins(expansion, edge, fine) for edge in cover) for cover in self._covering(node, expansion)
        )

    def _move_wins(self, expansion: Expansion, edge: int, fine: list[bool]) -> bool:
        first = expansion.offsets[edge]
        return tree_holds(expansion.summaries[edge].tree, lambda case: fine[first + case])

    def _covering(self, node: int, expansion: Expansion) -> list[list[int]]:
        """Return sets of edges of which one is surely on offer, though there is no telling which."""
        if id(expansion) not in self._covers:
            location = self._graph.locations[node]
            edges = self._cfg.edges(location)
            covers = self._covers[id(expansion)] = []
            if not self._cfg.locations[location].chooses:
                return covers
            if self._dead_end_is_harmless(location) or not self._cfg.dead_end(location, expansion.intervals).may_give(
                1
            ):
                covers.append(list(range(len(edges))))
            if self._cfg.locations[location].overloaded:
                drops = {
                    edge.action.subject: position for position, edge in enumerate(edges) if isinstance(edge, Offer)
                }
                spare = {slot: position for slot, position in drops.items() if slot not in self._graph.precision}
                if self._cfg.fits_without(spare, expansion.intervals):
                    covers.append(list(spare.values()))
        return self._covers[id(expansion)]
