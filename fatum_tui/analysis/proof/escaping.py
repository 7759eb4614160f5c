"""Clearing places, backwards from the endings: from every state of a cleared place, a goal can be reached.

Most fall with no number followed at all. For each of the rest, the numbers that its ways out turn on are followed:
first nearby, over all their values; and if that is not enough, through the whole adventure from its beginning.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice

from fatum_tui.analysis.proof.blame import Blame
from fatum_tui.analysis.proof.forcing import Forcing
from fatum_tui.analysis.proof.graphs import components, distances
from fatum_tui.analysis.proof.precision import Precision, combined
from fatum_tui.analysis.proof.projection import Projection, TooLarge
from fatum_tui.analysis.proof.pursuit import patience
from fatum_tui.analysis.proof.searching import Find
from fatum_tui.analysis.proof.world import World

_MOST_NEAR_ROUNDS = 10
_MOST_WHOLE_ROUNDS = 12
_MOST_NEAR_NODES = 12_000


@dataclass
class Attempt:
    place: int
    precision: Precision
    affordable: Precision
    whole: bool = False
    rounds: int = 0
    failed: bool = False
    spent: float = 0


class Escape:
    def __init__(self, world: World, cleared: set[int]) -> None:
        self.world, self.cleared = world, cleared
        self.attempts: dict[int, Attempt] = {}
        # All that had to be followed to clear places from nearby.
        self.useful: Precision = {}

    def may_stop(self, place: int) -> bool:
        """Whether a dead end at this place would be no obstacle."""
        raise NotImplementedError

    def met(self, find: Find, hopeless: bool) -> bool:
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

    def try_once(self, attempt: Attempt, left: list[int]) -> None:
        spent = self.world.budget.spent
        attempt.rounds += 1
        self.world.ledger.hard[self.world.places[attempt.place].scene] = list(attempt.precision)
        try:
            (self._try_whole if attempt.whole else self._try_near)(attempt, left)
        except TooLarge:
            attempt.precision = attempt.affordable
            self._move_on(attempt)
        if attempt.rounds >= (_MOST_WHOLE_ROUNDS if attempt.whole else _MOST_NEAR_ROUNDS):
            self._move_on(attempt)
        attempt.spent += self.world.budget.spent - spent

    def _move_on(self, attempt: Attempt) -> None:
        attempt.failed = attempt.whole
        attempt.whole, attempt.rounds = True, 0
        # Looking at the whole adventure is dear, so other places get their turn first.
        attempt.spent += len(self.world.places)

    def _borders(self, place: int) -> bool:
        return not self.cleared.isdisjoint(self.world.survey.onward[place])

    def _clear_plainly(self, region: Collection[int]) -> list[int]:
        plain = self.world.plain
        self.cleared.update(self.world.ruled_out.intersection(region))
        nodes = [plain.at[place][0] for place in region if place not in self.cleared]
        won = Forcing(plain, self.may_stop, thorough=False).winning(nodes, self.goal_in(plain))
        self.cleared.update(map(plain.places.__getitem__, won))
        return [place for place in region if place not in self.cleared]

    def goal_in(self, graph: Projection) -> Callable[[int], bool]:
        return lambda node: graph.places[node] in self.cleared

    def _attempt(self, place: int, left: list[int]) -> Attempt:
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
            self.attempts[place] = Attempt(place, precision, {}, spent=len(left) * (only_ends + (not doubts)))
        return self.attempts[place]

    def _try_near(self, attempt: Attempt, left: list[int]) -> None:
        world = self.world
        nearby = distances([attempt.place], world.survey.onward, set(left).__contains__)
        within = set(islice(nearby, 24 << attempt.rounds))
        graph = Projection(world.survey, attempt.precision, within, _MOST_NEAR_NODES)
        graph.from_anywhere_in([attempt.place])
        attempt.affordable = attempt.precision
        is_good = self._good_nodes(graph, within)
        lost = [node for node in graph.at[attempt.place] if not is_good(node)]
        if not lost:
            self.cleared.add(attempt.place)
            self.useful = combined(self.useful, attempt.precision)
            return
        unexplored = [node for node, place in enumerate(graph.places) if place in nearby and place not in within]
        hopeful = self._hopeful(graph, within, is_good, unexplored)
        closer = (
            Blame(graph, world.refiner).for_escape(lost, is_good) if all(node in hopeful for node in lost) else None
        )
        if closer is None and not (unexplored and all(node in hopeful for node in lost)):
            self._move_on(attempt)
        attempt.precision = closer or attempt.precision

    def _try_whole(self, attempt: Attempt, left: list[int]) -> None:
        world, within = self.world, set(left)
        graph = world.project(attempt.precision, world.leading_to(left))
        attempt.affordable = attempt.precision
        is_good = self._good_nodes(graph, within)
        self.cleared.update([place for place in left if all(map(is_good, graph.at.get(place, ())))])
        if attempt.place in self.cleared:
            return
        lost = [node for node in graph.at[attempt.place] if not is_good(node)]
        hopeful = self._hopeful(graph, within, is_good, [])
        ahead = distances(lost, graph.onward, lambda node: not is_good(node))
        choosing = [node for node in ahead if world.places[graph.places[node]].chooses]
        hopeless = [node for node in choosing if node not in hopeful]
        distance = distances(hopeless or choosing[: len(lost)], graph.backward)
        found, nearest = world.hunt(graph, distance, patience(attempt.rounds))
        if found is not None and self.met(found, bool(hopeless)):
            attempt.failed = attempt.place not in self.cleared and self.gives_up_when_met
            return
        blame = Blame(graph, world.refiner)
        closer = blame.for_route(0, nearest, distance) if found is None else None
        if not hopeless or closer is None:
            sure = blame.for_escape(lost, is_good)
            closer = combined(closer, sure) if closer and sure else closer or sure
        attempt.precision = closer or attempt.precision
        if closer is None:
            attempt.rounds += _MOST_WHOLE_ROUNDS // (1 if found else 3)

    gives_up_when_met = True

    def _good_nodes(self, graph: Projection, within: set[int]) -> Callable[[int], bool]:
        nodes = [node for node, place in enumerate(graph.places) if place in within]
        is_goal = self.goal_in(graph)
        won = Forcing(graph, self.may_stop, thorough=True).winning(nodes, is_goal)
        return lambda node: node in won or is_goal(node)

    def _hopeful(
        self, graph: Projection, within: set[int], is_good: Callable[[int], bool], unexplored: list[int]
    ) -> dict[int, int]:
        """The nodes from which a goal may be in reach."""
        ends = [node for node in range(len(graph.places)) if is_good(node) or self.may_end(graph, node, within)]
        return distances(ends + unexplored, graph.backward)

    def may_end(self, graph: Projection, node: int, within: set[int]) -> bool:
        """Whether a node that is not surely good may still be a goal itself."""
        return False
