"""Can a run get there? A real run shows that it can, and a projection with no route shows that it cannot."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from fatum_tui.analysis.graphs import distances
from fatum_tui.analysis.proof.lens import RefinementLoop
from fatum_tui.analysis.proof.precision import Precision
from fatum_tui.analysis.proof.projection import AbstractGraph
from fatum_tui.analysis.proof.scouting import SearchNode
from fatum_tui.analysis.proof.summaries import Intervals, Summary
from fatum_tui.analysis.proof.unknowns import SplitHint
from fatum_tui.analysis.proof.world import ProofContext


class Goal(NamedTuple):
    """Some places, or only the states there for which `question` gives 1 and which are `wanted`.

    A `straight` search starts from the beginning of a run, and not from wherever earlier ones got to.
    """

    places: Collection[int]
    question: Callable[[int, Intervals], Summary] | None = None
    wanted: Callable[[SearchNode], bool] = lambda _: True
    straight: bool = False


class ReachabilityQuery:
    """Each round is a search, and then a closer projection. It ends `found`, `impossible`, or neither."""

    def __init__(
        self, world: ProofContext, goal: Goal, origin: SearchNode | None = None, precision: Precision | None = None
    ) -> None:
        self._world, self._goal, self._origin = world, goal, origin
        self.lens = RefinementLoop(world, precision or {})
        self.found: SearchNode | None = None
        self.impossible = False
        self.spent = 0.0

    @property
    def over(self) -> bool:
        return self.lens.worn_out or self.found is not None or self.impossible

    def finish(self) -> "ReachabilityQuery":
        while not self.over:
            self.round()
        return self

    def round(self) -> None:
        world, goal = self._world, self._goal
        within = world.leading_to(goal.places)
        if self.lens.rounds == 0 and self._origin is None and not self.lens.precision:
            self._guess()
        graph = self.lens.project(within, self._origin)
        goals, doubts = self._goals(graph)
        distance = distances(goals, graph.backward, lambda node: graph.places[node] in within)
        if 0 not in distance:
            self.impossible = True
            return
        starts = [self._origin] if self._origin else world.hunter.beginnings if goal.straight else []
        self.found, nearest = world.hunter.hunt(graph, distance, self.lens.patience, goal.wanted, starts)
        if self.found is None:
            self.lens.adjust(graph, self.lens.blame(graph).for_route(nearest, distance, doubts))

    def _guess(self) -> None:
        """The numbers that are read at the goal, or just before it, are nearly always needed."""
        world = self._world
        goals, doubts = self._goals(world.plain)
        if goals and not doubts:
            doubts = self.lens.blame(world.plain).for_approach(distances(goals, world.plain.backward))
        self.lens.follow(world.refiner.refined({}, doubts, most_slots=4))

    def _goals(self, graph: AbstractGraph) -> tuple[list[int], list[SplitHint]]:
        places = [place for place in self._goal.places if place not in self._world.ruled_out]
        nodes = [node for place in places for node in graph.at.get(place, ())]
        question = self._goal.question
        if question is None:
            return nodes, []
        answers = {node: question(graph.places[node], plan.spans) for node in nodes if (plan := graph.plans[node])}
        goals = [node for node, answer in answers.items() if answer.may_give(1)]
        return goals, sorted({doubt for node in goals for doubt in answers[node].doubts})
