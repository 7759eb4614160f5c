"""When a projection is too vague to answer: which numbers to follow next. These are guesses, and prove nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice

from fatum_tui.analysis.proof.graphs import distances
from fatum_tui.analysis.proof.precision import Precision, Refiner
from fatum_tui.analysis.proof.projection import Projection
from fatum_tui.analysis.proof.unknowns import EXACTLY, Doubt

_NEAR = 400


class Blame:
    def __init__(self, graph: Projection, refiner: Refiner) -> None:
        self._graph, self._refiner = graph, refiner
        self._atlas = graph.survey.atlas

    def for_route(
        self, root: int, stalled_at: int | None, distance: Mapping[int, int], at_goal: Iterable[Doubt] = ()
    ) -> Precision | None:
        """The projection has a route from `root` to a goal, but real play got no further than `stalled_at`."""
        graph, refined = self._graph, self._refiner.refined
        route = list(self._route(root, distance))[::-1]
        ahead = [] if stalled_at is None else list(self._route(stalled_at, distance))
        obstacle = next(filter(None, (self._of_story(self._of_move(*step)) for step in ahead[:3])), [])
        precision = graph.precision
        for doubts in (at_goal, obstacle, self._of_story(self._of_writers(route + ahead))):
            precision = refined(precision, doubts) or precision
        if precision is not graph.precision:
            return precision
        laden = any(self._atlas.places[graph.places[node]].laden for node, _ in route)
        pack = [(slot, EXACTLY) for slot in self._atlas.roomy if laden]
        return (
            self._refiner.sharpened(precision)
            or refined(precision, pack, len(pack))
            or refined(precision, chain.from_iterable(self._of_move(*step) for step in ahead + route))
        )

    def for_approach(self, root: int, distance: Mapping[int, int]) -> list[Doubt]:
        """What guards the last steps to a goal."""
        route = list(self._route(root, distance))[:-4:-1]
        return next(filter(None, (self._of_story(self._of_move(*step)) for step in route)), [])

    def for_escape(self, lost: Iterable[int], is_good: Callable[[int], bool], most_slots: int = 2) -> Precision | None:
        """From `lost` there may be a way to a good node, but none that is sure."""
        graph, refined, precision = self._graph, self._refiner.refined, self._graph.precision
        region = distances(lost, graph.onward, lambda node: not is_good(node))
        moves = ((node, way.move, any(map(is_good, heads))) for node in region for way, heads in graph.ways(node))
        exits: dict[tuple[int, int], None] = {}
        others: dict[tuple[int, int], None] = {}
        for node, move, leads_out in moves:
            (exits if leads_out else others)[node, move] = None
        graph.survey.budget.spend(len(region) / 5)
        near = list(islice(exits, _NEAR))
        return (
            refined(precision, chain.from_iterable(self._of_guard(*step) for step in near), most_slots)
            or refined(
                precision, self._of_story(chain.from_iterable(self._of_move(*step) for step in near)), most_slots
            )
            or self._refiner.sharpened(precision)
            or refined(precision, self._of_writers(list(islice(others, _NEAR))), most_slots)
            or refined(precision, chain.from_iterable(self._of_move(*step) for step in (*near, *islice(others, _NEAR))))
        )

    def _route(self, node: int, distance: Mapping[int, int]) -> Iterator[tuple[int, int]]:
        """A shortest one, as nodes and their moves."""
        while distance.get(node):
            nearer = distance[node] - 1
            ways = self._graph.ways(node)
            move, head = next((way.move, head) for way, heads in ways for head in heads if distance.get(head) == nearer)
            yield node, move
            node = head

    def _of_guard(self, node: int, move: int) -> list[Doubt]:
        plan = self._graph.plans[node]
        assert plan is not None
        if not plan.summaries[move].doubts:
            return []
        return sorted(self._atlas.offered(self._graph.places[node], move, plan.spans).doubts)

    def _of_move(self, node: int, move: int) -> list[Doubt]:
        plan = self._graph.plans[node]
        assert plan is not None
        return self._of_guard(node, move) + sorted(plan.summaries[move].doubts)

    def _of_writers(self, steps: list[tuple[int, int]]) -> Iterator[Doubt]:
        """What decides whether, and how far, the numbers already followed change."""
        for node, move in steps:
            plan = self._graph.plans[node]
            assert plan is not None
            feeds = plan.summaries[move].feeds
            if written := sorted(feeds.keys() & self._graph.precision.keys()):
                yield from (doubt for slot in written for doubt in sorted(feeds[slot]) if doubt[0] != slot)
                yield from self._of_move(node, move)

    def _of_story(self, doubts: Iterable[Doubt]) -> list[Doubt]:
        """Enemies' numbers are in doubt at every blow, and seldom what matters."""
        return [doubt for doubt in doubts if doubt[0] < len(self._atlas.adventure.numbers)]
