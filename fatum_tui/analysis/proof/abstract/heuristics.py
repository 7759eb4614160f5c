"""Heuristics that choose which slots to track next when an abstract graph is too coarse. They prove nothing."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.interpreter import ABSENT
from fatum_tui.analysis.proof.abstract.intervals import EXACTLY, SplitHint
from fatum_tui.analysis.proof.abstract.precision import Precision, Refiner
from fatum_tui.analysis.proof.abstract.summaries import StepSummary


class _NodeEdge(NamedTuple):
    """An edge at a node, with the nodes that each of its cases may lead to."""

    summary: StepSummary
    heads: Sequence[tuple[int, ...]]

    def guard(self) -> list[SplitHint]:
        return self.summary.deciding(lambda case: self.summary.cases[case].result == ABSENT)

    def steering(self, is_wanted: Callable[[int], bool]) -> list[SplitHint]:
        """What decides whether it leads to a node that is wanted."""
        return self.summary.deciding(lambda case: any(map(is_wanted, self.heads[case])))

    def changing(self, slot: int) -> list[SplitHint]:
        """What decides whether, and how far, it changes a slot."""
        if slot not in self.summary.depends_on:
            return []
        deltas = [[change[3:] for change in case.changes if change[0] == slot] for case in self.summary.cases]
        hints = sorted(self.summary.depends_on[slot]) + self.summary.deciding(
            lambda case: max(deltas[case], default=(0, 0))
        )
        return [hint for hint in hints if hint[0] != slot]


class RefinementHeuristics:
    """Suggests finer precisions for one abstract graph."""

    def __init__(self, graph: AbstractGraph, refiner: Refiner, too_expensive: Container[int] = ()) -> None:
        self._graph, self._refiner, self._too_expensive = graph, refiner, too_expensive
        self._cfg, self._tuning = graph.invariants.cfg, graph.invariants.tuning

    def for_route(
        self, stalled_at: int | None, distance: Mapping[int, int], at_goal: Iterable[SplitHint] = ()
    ) -> Precision | None:
        """Refine a spurious counterexample.

        The graph has a route from node 0 to a goal, but real play stopped at `stalled_at`.
        """
        graph, refined, stable = self._graph, self._refined, self._refiner.stable
        route = list(self._route(0, distance))[::-1]
        ahead = [] if stalled_at is None else list(self._route(stalled_at, distance))
        obstacles = [self._of_declared_numbers([*hints, *self._of_writers([edge])]) for _, edge, hints in ahead[:3]]
        obstacles = obstacles or [list(at_goal)]
        edges = [edge for _, edge, _ in ahead + route]
        overloaded = any(self._cfg.locations[graph.locations[node]].overloaded for node, _, _ in route)
        few_items = len(self._cfg.inventory_slots) <= self._tuning.max_tracked_items
        inventory = [(slot, EXACTLY) for slot in self._cfg.inventory_slots if overloaded and few_items]
        return (
            next(filter(None, map(refined, map(stable, obstacles))), None)
            or refined(
                stable(
                    self._of_declared_numbers(self._of_writers(edges, self._refiner.without_volatile(graph.precision)))
                )
            )
            or next(filter(None, map(refined, obstacles)), None)
            or refined(self._of_declared_numbers(self._of_writers(edges)), max_slots=2)
            or self._exact()
            or refined(inventory, len(inventory))
            or refined(chain.from_iterable(hints for _, _, hints in ahead + route))
        )

    def for_approach(self, distance: Mapping[int, int]) -> list[SplitHint]:
        """Return the hints from the guard of the last action on the route to a goal."""
        locations = self._cfg.locations
        actions = [edge for node, edge, _ in self._route(0, distance) if locations[self._graph.locations[node]].chooses]
        return self._of_declared_numbers(actions[-1].guard()) if actions else []

    def for_progress(
        self, losing: Iterable[int], is_good: Callable[[int], bool], max_slots: int = 2
    ) -> Precision | None:
        """Refine for nodes that may have a route to a good node, but none that is sure."""
        graph, refined = self._graph, self._refined
        region = distances(losing, graph.onward, lambda node: not is_good(node))
        graph.invariants.budget.spend(len(region) / 5)
        border = [node for node in region if any(map(is_good, graph.onward[node]))][: self._tuning.max_inspected_nodes]
        exits = [edge for node in border for edge in self._edges(node) if any(map(is_good, chain(*edge.heads)))]
        others = [edge for node in islice(region, self._tuning.max_inspected_nodes) for edge in self._edges(node)]
        steering = [hint for edge in exits for hint in edge.steering(is_good)]
        guards, stable = list(chain.from_iterable(map(_NodeEdge.guard, exits))), self._refiner.stable
        return (
            refined(stable(guards), max_slots)
            or refined(guards, max_slots)
            or refined(stable(self._of_declared_numbers(steering)), max_slots)
            or refined(self._of_declared_numbers(steering), max_slots)
            or self._exact()
            or refined(self._of_declared_numbers(self._of_writers(exits + others)), max_slots)
            or refined(steering, max_slots)
            or refined(chain.from_iterable(sorted(edge.summary.hints) for edge in exits + others))
        )

    def _refined(self, hints: Iterable[SplitHint], max_slots: int = 3) -> Precision | None:
        affordable = (hint for hint in hints if hint[0] not in self._too_expensive)
        return self._refiner.refined(self._graph.precision, affordable, max_slots)

    def _exact(self) -> Precision | None:
        """Track the same slots, with a cell for each value."""
        return self._refined([(slot, EXACTLY) for slot in self._graph.slots], len(self._graph.slots))

    def _edges(self, node: int) -> Iterator[_NodeEdge]:
        expansion, heads = self._graph.expansions[node], self._graph.heads[node]
        for summary, first in zip(expansion.summaries, expansion.offsets, strict=True) if expansion else ():
            yield _NodeEdge(summary, heads[first : first + len(summary.cases)])

    def _route(self, node: int, distance: Mapping[int, int]) -> Iterator[tuple[int, _NodeEdge, list[SplitHint]]]:
        """Yield a shortest route.

        Each item is a node, its edge, and the hints that decide whether the edge keeps to the route.
        """
        while distance.get(node):
            head = next(head for head in self._graph.onward[node] if distance.get(head) == distance[node] - 1)
            edge = next(edge for edge in self._edges(node) if head in chain(*edge.heads))
            # A number may have moved within its cell, and not into the next.
            valuations = [self._graph.valuations[other] for heads in edge.heads if head in heads for other in heads]
            split = [slot for slot, *cells in zip(self._graph.slots, *valuations, strict=True) if len(set(cells)) > 1]
            yield node, edge, edge.guard() + edge.steering(head.__eq__) + [(slot, EXACTLY) for slot in split]
            node = head

    def _of_writers(self, edges: Iterable[_NodeEdge], slots: Iterable[int] | None = None) -> Iterator[SplitHint]:
        return (
            hint
            for edge in edges
            for slot in (self._graph.slots if slots is None else slots)
            for hint in edge.changing(slot)
        )

    def _of_declared_numbers(self, hints: Iterable[SplitHint]) -> list[SplitHint]:
        """Drop the hints about enemies' numbers and maxima, which come with every blow and seldom matter."""
        numbers = self._cfg.adventure.numbers
        return [hint for hint in hints if hint[0] < len(numbers) and numbers[hint[0]].kind != "maximum"]
