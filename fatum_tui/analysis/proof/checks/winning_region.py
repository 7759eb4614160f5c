"""From which nodes can a lucky reader surely reach a goal, whatever the numbers that are not followed?

Either some move gets nearer; or some move brings the reader back among the same nodes with a number moved one way,
which cannot go on for ever, since every number is bounded.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, Plan
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.summaries import SummaryCase, holds
from fatum_tui.engine.actions import Offer
from fatum_tui.model.terms import HEALTH

# Whether it is good enough to go by this leaf to this node.
Aim: TypeAlias = Callable[[SummaryCase, int], bool]
Permit: TypeAlias = Callable[[SummaryCase], bool]

_MOST_MEASURES = 6
_BACK, _STILL, _ON = -1, 0, 1


class RankingFunction(NamedTuple):
    """Some slots, and the way that they are to move: 1 for up and -1 for down."""

    slots: Collection[int]
    sign: int

    def trend(self, leaf: SummaryCase) -> int:
        trend = _STILL
        for slot, _, _, least, most in leaf.shifts:
            if slot in self.slots:
                worst = least if self.sign > 0 else -most
                if worst < 0:
                    return _BACK
                trend = _ON if worst else trend
        return trend


class WinningRegion:
    """`may_stop` says of a place whether a dead end there is no obstacle: it counts as a goal, or there is none."""

    def __init__(self, graph: AbstractGraph, may_stop: Callable[[int], bool], thorough: bool) -> None:
        self._graph, self._may_stop, self._thorough = graph, may_stop, thorough
        self._atlas = graph.survey.atlas
        self._covers: dict[int, list[list[int]]] = {}

    def winning(self, nodes: Iterable[int], is_goal: Callable[[int], bool]) -> set[int]:
        """Those of `nodes` that win."""
        listed = [node for node in nodes if self._graph.plans[node] is not None]
        won: set[int] = set()

        def aim(_: SummaryCase, head: int) -> bool:
            return head in won or is_goal(head)

        for component in components(listed, self._graph.onward, set(listed)):
            won.update(self._solve(set(component), aim, lambda _: True, 2 if self._thorough else 1))
        return won

    def _solve(self, nodes: set[int], aim: Aim, permit: Permit, depth: int) -> set[int]:
        """With `depth` 1 a fight's own measures are tried, and with 2 others, which may pass through fights."""
        won: set[int] = set()

        def good(leaf: SummaryCase, head: int) -> bool:
            return (head in won and permit(leaf)) or aim(leaf, head)

        todo = set(nodes)
        while True:
            touched = self._attract(todo, nodes, won, good, permit)
            gained = self._by_fights(touched, nodes - won, good, permit) if depth >= 1 else set()
            if not gained and depth >= 2:
                gained = self._by_counters(nodes - won, good, permit)
            if not gained:
                return won
            won |= gained
            todo = {tail for node in gained for tail in self._graph.backward[node] if tail in nodes} - won

    def _attract(self, todo: set[int], nodes: set[int], won: set[int], good: Aim, permit: Permit) -> set[int]:
        """Add to `won`, and give the nodes that were looked at in vain."""
        touched = set()
        while todo:
            node = todo.pop()
            if self._wins(node, good, permit):
                won.add(node)
                todo.update([tail for tail in self._graph.backward[node] if tail in nodes and tail not in won])
            else:
                touched.add(node)
        return touched - won

    def _by_fights(self, touched: set[int], nodes: set[int], good: Aim, permit: Permit) -> set[int]:
        adventure, places = self._atlas.adventure, self._atlas.places
        scenes = dict.fromkeys(places[self._graph.places[node]].scene for node in sorted(touched))
        fights: dict[str, set[int]] = {scene: set() for scene in scenes if scene and adventure.scenes[scene].combat}
        for node in nodes if fights else ():
            fights.get(places[self._graph.places[node]].scene, set()).add(node)
        gained: set[int] = set()
        for scene, members in fights.items():
            combat = adventure.scenes[scene].combat
            assert combat is not None
            if self._has_exit(members, good):
                enemies = {len(adventure.numbers) + enemy.offsets[HEALTH] for enemy in combat.enemies}
                gained |= self._by_measure(RankingFunction(enemies, -1), members, good, permit, 0) or self._by_measure(
                    RankingFunction((combat.health,), -1), members, good, permit, 0
                )
        return gained

    def _by_counters(self, nodes: set[int], good: Aim, permit: Permit) -> set[int]:
        if not nodes or not self._has_exit(nodes, good):
            return set()
        for measure in self._counters(nodes, good):
            if gained := self._by_measure(measure, nodes, good, permit, 1):
                return gained
        return set()

    def _has_exit(self, nodes: set[int], good: Aim) -> bool:
        return any(good(way.leaf, head) for node in nodes for way, heads in self._graph.ways(node) for head in heads)

    def _counters(self, nodes: set[int], good: Aim) -> list[RankingFunction]:
        """Slots that are followed, or that a way out turns on, and that some move surely moves."""
        doubted = set(self._graph.slots)
        moved: Counter[tuple[int, int]] = Counter()
        for node in sorted(nodes):
            plan = self._graph.plans[node]
            assert plan is not None
            for way, heads in self._graph.ways(node):
                if any(good(way.leaf, head) for head in heads):
                    doubted.update(slot for slot, _ in plan.summaries[way.move].doubts)
                if not nodes.isdisjoint(heads):
                    for slot, low, high, least, most in way.leaf.shifts:
                        if least > 0 or most < 0:
                            moved[slot, 1 if least > 0 else -1] += low < high
        self._atlas.summariser.budget.spend(len(nodes) / 4)
        useful = [key for key, ranges in moved.most_common() if ranges and key[0] in doubted]
        return [RankingFunction((slot,), sign) for slot, sign in useful[:_MOST_MEASURES]]

    def _by_measure(self, measure: RankingFunction, nodes: set[int], good: Aim, permit: Permit, depth: int) -> set[int]:
        """The largest part of `nodes` from which the reader can win, or come back to it with the measure moved on."""

        def aim(leaf: SummaryCase, head: int) -> bool:
            return good(leaf, head) or (head in nodes and permit(leaf) and measure.trend(leaf) == _ON)

        def never_back(leaf: SummaryCase) -> bool:
            return permit(leaf) and measure.trend(leaf) != _BACK

        while (kept := self._solve(nodes, aim, never_back, depth)) != nodes:
            nodes = kept
        return nodes

    def _wins(self, node: int, good: Aim, permit: Permit) -> bool:
        graph = self._graph
        plan, heads = graph.plans[node], graph.heads[node]
        assert plan is not None
        self._atlas.summariser.budget.spend(0.1 + len(heads) / 50)
        # Each drop leaves less to drop, so one that changes nothing else is a step on.
        dropping = self._atlas.places[graph.places[node]].laden and self._atlas.places[graph.places[node]].chooses
        fine = [
            way.leaf.result != ABSENT
            and all(good(way.leaf, head) or (dropping and head == node and permit(way.leaf)) for head in some)
            for way, some in zip(plan.ways, heads, strict=True)
        ]
        if any(self._move_wins(plan, move, fine) for move in range(len(plan.summaries))):
            return True
        fine = [ok or way.leaf.result == ABSENT for way, ok in zip(plan.ways, fine, strict=True)]
        return any(all(self._move_wins(plan, move, fine) for move in cover) for cover in self._covering(node, plan))

    def _move_wins(self, plan: Plan, move: int, fine: list[bool]) -> bool:
        first = plan.firsts[move]
        return holds(plan.summaries[move].tree, lambda leaf: fine[first + leaf])

    def _covering(self, node: int, plan: Plan) -> list[list[int]]:
        """Sets of moves of which one is surely on offer, though there is no telling which."""
        if id(plan) not in self._covers:
            place = self._graph.places[node]
            moves = self._atlas.moves(place)
            covers = self._covers[id(plan)] = []
            if not self._atlas.places[place].chooses:
                return covers
            if self._may_stop(place) or not self._atlas.stuck(place, plan.spans).may_give(1):
                covers.append(list(range(len(moves))))
            if self._atlas.places[place].laden:
                drops = {
                    move.action.subject: position for position, move in enumerate(moves) if isinstance(move, Offer)
                }
                spare = {slot: position for slot, position in drops.items() if slot not in self._graph.precision}
                if self._atlas.fits_without(spare, plan.spans):
                    covers.append(list(spare.values()))
        return self._covers[id(plan)]
