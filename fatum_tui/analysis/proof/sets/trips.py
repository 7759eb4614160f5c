"""Work back along one trip from a hub at a time, and keep only what adds much for its size.

A search of a whole open world takes in every half-useful sale and fight, and can never give one back.
"""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from math import log
from random import Random
from typing import TypeAlias

from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import members, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace

_EdgePath: TypeAlias = tuple[FlowEdge, ...]
# An edge that changes something or leaves, and the whole way from the hub, along it, and back.
_Trip: TypeAlias = tuple[FlowEdge, _EdgePath]
# A trip is taken at once if it is worth so much, and otherwise if it is worth this part of the best one.
_GREAT_WORTH, _NEAR_THE_BEST = 0.04, 0.25
# A round that gains nothing multiplies the effort, and draws a new cost for testing each number, to vary the paths.
_EFFORT_FACTOR, _EFFORT_FOR_FIGHTS, _MOST_EFFORT = 1.4, 4, 64
_WEIGHTS = (0.1, 1, 20)
# The cuts that a set away from the hub may have, to be kept for later trips.
_PLAIN_SIZE = 2


class TripSearch:
    """Grows `found`, the states at a `hub` that can come to a location whose set in the `goal` is full."""

    def __init__(self, space: StateSpace, region: list[int], goal: Sets, hub: int) -> None:
        self._space, self._diagrams, self.hub, self.found = space, space.diagrams, hub, EMPTY
        self._goal = {at for at in goal if goal[at] == FULL}
        self._inside = set(region) - self._goal
        # The plain sets that any trip has found, taken or not. A later one may end in them.
        self._plain = dict.fromkeys(self._goal, FULL)
        self._goods = {each.slot for each in space.adventure.numbers if each.kind == "item" and not each.currency}
        self._missed_shares: dict[StateSet, float] = {EMPTY: 1, FULL: 0}
        self._effort, self._rng = 1.0, Random(0)
        self._weights = [1.0] * space.variables.size
        # The steps that each trip took when it was last tried.
        self._steps: dict[_Trip, float] = {}
        self._plan()

    def run(self) -> None:
        """Go on until every state is found, or no trip is worth taking."""
        while self.found != FULL and self._effort <= _MOST_EFFORT:
            before, worth = self.found, {trip: self._try(trip, _GREAT_WORTH) for trip in self._trips}
            least = max(max(worth.values(), default=0) * _NEAR_THE_BEST, _GREAT_WORTH / self._effort)
            for trip in sorted((each for each in worth if worth[each] >= least), key=lambda each: -worth[each]):
                self._try(trip, least)
            if self.found == before:
                self._effort *= _EFFORT_FACTOR
                self._weights = self._rng.choices(_WEIGHTS, k=len(self._weights))
                self._plan()

    def _plan(self) -> None:
        """List the trips, cheapest first."""
        space, trips = self._space, dict[frozenset[object], _Trip]()
        there, back = self._cheapest_paths(forwards=True), self._cheapest_paths(forwards=False)
        for edge in (edge for at in there if at not in space.weighing for edge in space.edges[at]):
            if edge.head in self._goal or (edge.command.writes and edge.head in back):
                path = (*there[edge.source], edge, *back.get(edge.head, ()))
                if self._effort >= _EFFORT_FOR_FIGHTS or not any(space.is_in_fight(each.source) for each in path):
                    trips.setdefault(frozenset([edge.head, *map(_action_of, path)]), (edge, path))
        self._trips = sorted(trips.values(), key=lambda trip: sum(map(self._cost, trip[1])))
        space.budget.spend(sum(len(path) for _, path in self._trips) / 5)

    def _try(self, trip: _Trip, least: float) -> float:
        """Take a trip if that makes the set no larger, or is worth the `least`. Otherwise return what it is worth."""
        budget, steps = self._space.budget, self._space.tuning.trip_steps * self._effort
        if self.found == FULL or self._steps.get(trip, 0) > steps or not self._may_help(trip[0]):
            return 0
        before, found = budget.spent, self._along(trip[1], 2 * steps)
        self._steps[trip] = budget.spent - before
        growth = self._diagrams.size(found) - self._diagrams.size(self.found)
        if (
            growth > 0
            and (worth := (1 - self._missed_share(found) / self._missed_share(self.found)) / (2 + growth)) < least
        ):
            return worth
        self.found = found
        return 0

    def _may_help(self, edge: FlowEdge) -> bool:
        """Whether an edge reaches the goal, or moves a number in a way that can take a state into the set."""
        outcomes = [each.head for each in self._space.edges[edge.source] if each.choice is edge.choice]
        return any(head in self._goal or (head != edge.head and head in self._plain) for head in outcomes) or any(
            self._diagrams.closed(self.found, slot, upwards=not rises) != self.found
            for slot in members(edge.command.writes & self._diagrams.support[self.found])
            for rises in self._space.graph.ways_of(slot, edge.command.updates[slot])
        )

    def _along(self, path: _EdgePath, steps: float) -> StateSet:
        """Return the states at the hub that are found with only the actions of a path."""
        space, actions = self._space, set(map(_action_of, path))
        heads = {edge.source: [each.head for each in path if each.source == edge.source] for edge in path}
        goal = {edge.head: self._plain.get(edge.head, EMPTY) for at in heads for edge in space.edges[at]}
        goal[self.hub] = self.found
        search = BackwardSearch(space, goal, upper=False, follows=lambda edge: _action_of(edge) in actions)
        with space.budget.allowing(steps):
            for loop in components([self.hub], heads, heads):
                search.solve(loop, space.tuning.first_set_size + 2 * self._diagrams.size(self.found))
        for at, each in search.sets.items():
            if self._diagrams.size(each) <= _PLAIN_SIZE and at in heads and at != self.hub:
                self._plain[at] = each
        return search.sets.get(self.hub, EMPTY)

    def _missed_share(self, diagram: StateSet) -> float:
        """Return the share of the hub's states that are not in a set. Small numbers count for more than large ones."""
        if diagram not in self._missed_shares:
            self._space.budget.spend(0.3)
            slot = self._diagrams.variable[diagram]
            least, most = bounds = self._space.bounds_at[self.hub][slot]
            scale = _weight_of_goods if slot in self._goods else _weight_of_amounts
            parts = [
                (scale(high - least + 1) - scale(low - least)) * self._missed_share(child)
                for (low, high), child in self._diagrams.cells(diagram, bounds)
            ]
            self._missed_shares[diagram] = max(sum(parts) / scale(most - least + 1), 1e-300)
        return self._missed_shares[diagram]

    def _cost(self, edge: FlowEdge) -> float:
        """Measure how much an edge asks of a state, and how much it changes. Losses count most."""
        space, command = self._space, edge.command
        asked = reads_of(space.localised(edge.source, command.guard)) & space.variables.of_state
        losses = sum(False in space.graph.ways_of(slot, new) for slot, new in command.updates.items())
        return 0.1 + sum(map(self._weights.__getitem__, members(asked))) + 2 * losses + 0.3 * len(command.updates)

    def _cheapest_paths(self, forwards: bool) -> dict[int, _EdgePath]:
        """Return a path from the hub to each location, or else from each to the hub, by Dijkstra's algorithm."""
        space, order, paths = self._space, count(1), dict[int, _EdgePath]()
        waiting: list[tuple[float, int, int, _EdgePath]] = [(0, 0, self.hub, ())]
        while waiting:
            cost, _, at, path = heappop(waiting)
            if at in paths:
                continue
            paths[at] = path
            for edge in space.edges[at] if forwards else space.into[at]:
                other, longer = (edge.head, (*path, edge)) if forwards else (edge.source, (edge, *path))
                if other in self._inside and other not in paths and not (edge.source in space.weighing and edge.choice):
                    heappush(waiting, (cost + self._cost(edge), next(order), other, longer))
        return paths


def _weight_of_goods(number: int) -> float:
    """Weigh the counts of an item below a number. Having none is half of all."""
    return number / (number + 1)


def _weight_of_amounts(number: int) -> float:
    """Weigh the values below a number, on a logarithmic scale."""
    return log(1 + number / 4)


def _action_of(edge: FlowEdge) -> tuple[int, int]:
    """Return what all the edges of one action at one location have in common."""
    return edge.source, id(edge.choice)


def hub_among(space: StateSpace, locations: list[int]) -> int:
    """Return the location whose scene leads to most others. A way that also leads back counts for more."""
    copies = {at: space.locations[at].scene_copy for at in space.edges}
    links = {(copies[source], copies[head]) for head in space.edges for source in space.sources[head]}
    ways = Counter(scene for scene, other in links for _ in range(3 if (other, scene) in links else 1))
    return min(locations, key=lambda at: (at in space.weighing, -ways[copies[at]]))
