"""When a projection is too vague to answer: which numbers to follow next. These are guesses, and prove nothing."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, SplitHint
from fatum_tui.analysis.proof.abstract.precision import Precision, Refiner
from fatum_tui.analysis.proof.abstract.summaries import Summary

_NEAR = 400
_SMALL_PACK = 12


class _Move(NamedTuple):
    """A move at a node, with the nodes that each of its leaves may lead to."""

    summary: Summary
    heads: Sequence[tuple[int, ...]]

    def guard(self) -> list[SplitHint]:
        return self.summary.deciding(lambda leaf: self.summary.leaves[leaf].result == ABSENT)

    def steering(self, is_wanted: Callable[[int], bool]) -> list[SplitHint]:
        """What decides whether it leads to a node that is wanted."""
        return self.summary.deciding(lambda leaf: any(map(is_wanted, self.heads[leaf])))

    def changing(self, slot: int) -> list[SplitHint]:
        """What decides whether, and how far, it changes a slot."""
        if slot not in self.summary.feeds:
            return []
        rises = [[shift[3:] for shift in leaf.shifts if shift[0] == slot] for leaf in self.summary.leaves]
        doubts = sorted(self.summary.feeds[slot]) + self.summary.deciding(lambda leaf: max(rises[leaf], default=(0, 0)))
        return [doubt for doubt in doubts if doubt[0] != slot]


class RefinementHeuristics:
    def __init__(self, graph: AbstractGraph, refiner: Refiner, too_dear: Container[int] = ()) -> None:
        self._graph, self._refiner, self._too_dear = graph, refiner, too_dear
        self._atlas = graph.survey.atlas

    def for_route(
        self, stalled_at: int | None, distance: Mapping[int, int], at_goal: Iterable[SplitHint] = ()
    ) -> Precision | None:
        """The projection has a route from node 0 to a goal, but real play got no further than `stalled_at`."""
        graph, refined, steady = self._graph, self._refined, self._refiner.steady
        route = list(self._route(0, distance))[::-1]
        ahead = [] if stalled_at is None else list(self._route(stalled_at, distance))
        obstacles = [self._of_story([*doubts, *self._of_writers([move])]) for _, move, doubts in ahead[:3]]
        obstacles = obstacles or [list(at_goal)]
        moves = [move for _, move, _ in ahead + route]
        laden = any(self._atlas.places[graph.places[node]].laden for node, _, _ in route)
        pack = [(slot, EXACTLY) for slot in self._atlas.roomy if laden and len(self._atlas.roomy) <= _SMALL_PACK]
        return (
            next(filter(None, map(refined, map(steady, obstacles))), None)
            or refined(steady(self._of_story(self._of_writers(moves, self._refiner.lean(graph.precision)))))
            or next(filter(None, map(refined, obstacles)), None)
            or refined(self._of_story(self._of_writers(moves)), most_slots=2)
            or self._sharpened()
            or refined(pack, len(pack))
            or refined(chain.from_iterable(doubts for _, _, doubts in ahead + route))
        )

    def for_approach(self, distance: Mapping[int, int]) -> list[SplitHint]:
        """What guards the last action on the way to a goal."""
        places = self._atlas.places
        actions = [move for node, move, _ in self._route(0, distance) if places[self._graph.places[node]].chooses]
        return self._of_story(actions[-1].guard()) if actions else []

    def for_escape(self, lost: Iterable[int], is_good: Callable[[int], bool], most_slots: int = 2) -> Precision | None:
        """From `lost` there may be a way to a good node, but none that is sure."""
        graph, refined = self._graph, self._refined
        region = distances(lost, graph.onward, lambda node: not is_good(node))
        graph.survey.budget.spend(len(region) / 5)
        brink = [node for node in region if any(map(is_good, graph.onward[node]))][:_NEAR]
        exits = [move for node in brink for move in self._moves(node) if any(map(is_good, chain(*move.heads)))]
        others = [move for node in islice(region, _NEAR) for move in self._moves(node)]
        steering = [doubt for move in exits for doubt in move.steering(is_good)]
        guards, steady = list(chain.from_iterable(map(_Move.guard, exits))), self._refiner.steady
        return (
            refined(steady(guards), most_slots)
            or refined(guards, most_slots)
            or refined(steady(self._of_story(steering)), most_slots)
            or refined(self._of_story(steering), most_slots)
            or self._sharpened()
            or refined(self._of_story(self._of_writers(exits + others)), most_slots)
            or refined(steering, most_slots)
            or refined(chain.from_iterable(sorted(move.summary.doubts) for move in exits + others))
        )

    def _refined(self, doubts: Iterable[SplitHint], most_slots: int = 3) -> Precision | None:
        affordable = (doubt for doubt in doubts if doubt[0] not in self._too_dear)
        return self._refiner.refined(self._graph.precision, affordable, most_slots)

    def _sharpened(self) -> Precision | None:
        """Follow the same numbers, but one by one."""
        return self._refined([(slot, EXACTLY) for slot in self._graph.slots], len(self._graph.slots))

    def _moves(self, node: int) -> Iterator[_Move]:
        plan, heads = self._graph.plans[node], self._graph.heads[node]
        for summary, first in zip(plan.summaries, plan.firsts, strict=True) if plan else ():
            yield _Move(summary, heads[first : first + len(summary.leaves)])

    def _route(self, node: int, distance: Mapping[int, int]) -> Iterator[tuple[int, _Move, list[SplitHint]]]:
        """A shortest one: each node, its move, and what decides whether that move keeps to the route."""
        while distance.get(node):
            head = next(head for head in self._graph.onward[node] if distance.get(head) == distance[node] - 1)
            move = next(move for move in self._moves(node) if head in chain(*move.heads))
            # A number may have moved within its band, and not into the next.
            cells = [self._graph.cells[other] for heads in move.heads if head in heads for other in heads]
            split = [slot for slot, *bands in zip(self._graph.slots, *cells, strict=True) if len(set(bands)) > 1]
            yield node, move, move.guard() + move.steering(head.__eq__) + [(slot, EXACTLY) for slot in split]
            node = head

    def _of_writers(self, moves: Iterable[_Move], slots: Iterable[int] | None = None) -> Iterator[SplitHint]:
        return (
            doubt
            for move in moves
            for slot in (self._graph.slots if slots is None else slots)
            for doubt in move.changing(slot)
        )

    def _of_story(self, doubts: Iterable[SplitHint]) -> list[SplitHint]:
        """Enemies' numbers and maxima are in doubt at every blow, and seldom what matters."""
        numbers = self._atlas.adventure.numbers
        return [doubt for doubt in doubts if doubt[0] < len(numbers) and numbers[doubt[0]].kind != "maximum"]
