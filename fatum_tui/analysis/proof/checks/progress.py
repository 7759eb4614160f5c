"""Clearing places, backwards from the endings: from every state of a cleared place, a goal can be reached.

Most fall with no number followed at all. For each of the rest, the numbers that its ways out turn on are followed:
first nearby, over all their values; and if that is not enough, through the whole adventure from its beginning.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice

from fatum_tui.analysis.core.graphs import components, distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, TooLarge
from fatum_tui.analysis.proof.abstract.precision import Precision, combined
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.winning_region import WinningRegion
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode

_MOST_NEAR_ROUNDS = 10
_MOST_NEAR_WEIGHT = 20_000


@dataclass
class ProgressAttempt:
    """`near_rounds` counts the looks at the place's surroundings, until `whole` says that those will not do."""

    place: int
    lens: RefinementLoop
    whole: bool = False
    near_rounds: int = 0
    failed: bool = False
    spent: float = 0


class GoalAlwaysReachable:
    # Whether a place that has a hopeless state can never be cleared.
    stays_unclear = True

    def __init__(self, world: ProofContext, cleared: set[int]) -> None:
        self.world, self.cleared = world, cleared
        self.attempts: dict[int, ProgressAttempt] = {}
        # All that had to be followed to clear places from nearby.
        self.useful: Precision = {}

    def may_stop(self, place: int) -> bool:
        """Whether a dead end at this place would be no obstacle."""
        raise NotImplementedError

    def met(self, find: SearchNode, hopeless: bool) -> bool:
        """A real run has come to a state with no sure way out or, if `hopeless`, with none. Is that the last word?"""
        return hopeless

    def regions(self) -> list[list[int]]:
        """The sets of places that lead round to one another, the last in the story first."""
        survey = self.world.survey
        return list(components(survey.depth, survey.onward, survey.depth))

    def clear(self, region: Collection[int]) -> list[int]:
        """Gives the places that could not be cleared."""
        while left := self._clear_plainly(region):
            attempts = [self._attempt(place, left) for place in left if self._borders(place) or place in self.attempts]
            before = len(self.cleared)
            while len(self.cleared) == before:
                attempt = min((each for each in attempts if not each.failed), key=lambda each: each.spent, default=None)
                if attempt is None:
                    return left
                self.try_once(attempt, left)
        return []

    def try_once(self, attempt: ProgressAttempt, left: list[int]) -> None:
        spent = self.world.budget.spent
        if attempt.whole:
            attempt.failed = self._try_whole(attempt, left) or attempt.lens.worn_out
        elif not self._try_near(attempt) or attempt.near_rounds >= _MOST_NEAR_ROUNDS:
            attempt.whole = True
            attempt.lens.precision = self.world.refiner.lean(attempt.lens.precision)
            # Looking at the whole adventure is dear, so other places get their turn first.
            attempt.spent += len(self.world.places)
        attempt.spent += self.world.budget.spent - spent

    def _borders(self, place: int) -> bool:
        """Whether the reader chooses here, and one action may lead to a cleared place."""
        places, onward = self.world.places, self.world.survey.onward
        acting = distances([place], onward, lambda other: places[other].pause is not None)
        return places[place].chooses and any(not self.cleared.isdisjoint(onward[other]) for other in acting)

    def _uncleared_from(self, places: list[int]) -> dict[int, int]:
        return distances(places, self.world.survey.onward, lambda place: place not in self.cleared)

    def _clear_plainly(self, region: Collection[int]) -> list[int]:
        plain = self.world.plain
        self.cleared.update(self.world.ruled_out.intersection(region))
        nodes = [plain.at[place][0] for place in region if place not in self.cleared]
        won = WinningRegion(plain, self.may_stop, thorough=False).winning(nodes, self.goal_in(plain))
        self.cleared.update(map(plain.places.__getitem__, won))
        return [place for place in region if place not in self.cleared]

    def goal_in(self, graph: AbstractGraph) -> Callable[[int], bool]:
        return lambda node: graph.places[node] in self.cleared

    def _attempt(self, place: int, left: list[int]) -> ProgressAttempt:
        if place not in self.attempts:
            world = self.world
            moves = [
                way.move for way, _ in world.plain.ways(world.plain.at[place][0]) if way.leaf.result in self.cleared
            ]
            spans = world.survey.boxes[place].__getitem__
            doubts = [doubt for move in moves for doubt in sorted(world.atlas.offered(place, move, spans).doubts)]
            # A way on with the story is likelier to be sure than a way to die.
            only_ends = all(
                world.places[onward].ending for onward in self.cleared.intersection(world.survey.onward[place])
            )
            precision = world.refiner.refined({}, doubts) or {}
            self.attempts[place] = ProgressAttempt(
                place, RefinementLoop(world, precision), spent=len(left) * (only_ends + (not doubts))
            )
        return self.attempts[place]

    def _try_near(self, attempt: ProgressAttempt) -> bool:
        """Whether it is worth looking nearby again."""
        world, lens = self.world, attempt.lens
        attempt.near_rounds += 1
        nearby = self._uncleared_from([attempt.place])
        within = set(islice(nearby, 24 << attempt.near_rounds))
        graph = AbstractGraph(world.survey, lens.precision, within, _MOST_NEAR_WEIGHT)
        try:
            graph.from_anywhere_in([attempt.place])
        except TooLarge:
            return False
        is_good = self._good_nodes(graph, within)
        lost = [node for node in graph.at[attempt.place] if not is_good(node)]
        if not lost:
            self.cleared.add(attempt.place)
            self.useful = combined(self.useful, lens.precision)
            return False
        unexplored = [node for node, place in enumerate(graph.places) if place in nearby and place not in within]
        hopeful = self._hopeful(graph, within, is_good, unexplored)
        if not all(node in hopeful for node in lost):
            return False
        closer = lens.blame(graph).for_escape(lost, is_good)
        lens.follow(closer)
        return bool(closer or unexplored)

    def _try_whole(self, attempt: ProgressAttempt, left: list[int]) -> bool:
        """Whether it is now known that the place cannot be cleared."""
        world, lens, within = self.world, attempt.lens, set(self._uncleared_from(left))
        graph = lens.project(world.leading_to(sorted(within)))
        is_good = self._good_nodes(graph, within)
        self.cleared.update([place for place in left if all(map(is_good, graph.at.get(place, ())))])
        if attempt.place in self.cleared:
            return False
        lost = [node for node in graph.at[attempt.place] if not is_good(node)]
        hopeful = self._hopeful(graph, within, is_good, [])
        ahead = distances(lost, graph.onward, lambda node: not is_good(node))
        choosing = [node for node in ahead if world.places[graph.places[node]].chooses]
        hopeless = [node for node in choosing if node not in hopeful]
        distance = distances(hopeless or lost, graph.backward)
        found, nearest = world.hunter.hunt(graph, distance, lens.patience)
        if found is not None and hopeless and not self.stays_unclear:
            found = world.hunter.straighter(found, graph, distance)
        if found is not None and self.met(found, bool(hopeless)):
            return self.stays_unclear
        blame = lens.blame(graph)
        fewer = blame.for_route(nearest, distance) if found is None else None
        lens.adjust(graph, fewer, None if hopeless and fewer else blame.for_escape(lost, is_good))
        return False

    def _good_nodes(self, graph: AbstractGraph, within: set[int]) -> Callable[[int], bool]:
        nodes = [node for node, place in enumerate(graph.places) if place in within]
        is_goal = self.goal_in(graph)
        won = WinningRegion(graph, self.may_stop, thorough=True).winning(nodes, is_goal)
        return lambda node: node in won or is_goal(node)

    def _hopeful(
        self, graph: AbstractGraph, within: set[int], is_good: Callable[[int], bool], unexplored: list[int]
    ) -> dict[int, int]:
        """The nodes from which a goal may be in reach."""
        ends = [node for node in range(len(graph.places)) if is_good(node) or self.may_end(graph, node, within)]
        return distances(ends + unexplored, graph.backward)

    def may_end(self, graph: AbstractGraph, node: int, within: set[int]) -> bool:
        """Whether a node that is not surely good may still be a goal itself."""
        return False
