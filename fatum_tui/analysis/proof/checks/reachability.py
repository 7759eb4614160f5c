"""Can a run get there? A real run shows that it can, and a projection with no route shows that it cannot."""

from collections.abc import Callable, Collection, Hashable, Iterable
from functools import partial
from heapq import heapify, heappop, heappush
from typing import NamedTuple, TypeVar

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.intervals import SplitHint
from fatum_tui.analysis.proof.abstract.precision import Precision
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.abstract.summaries import Intervals, Summary
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.engine.actions import Offer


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


_Subject = TypeVar("_Subject", bound=Hashable)


class _Question(NamedTuple):
    pursuit: ReachabilityQuery
    scene: str
    is_open: Callable[[], bool]
    rule_out: Callable[[], None]


class ReachabilityChecks:
    """Each `find` can be cut short and called again: its questions go on where they stopped."""

    def __init__(self, world: ProofContext) -> None:
        self._world, self._ledger = world, world.ledger
        self._asked: dict[tuple[str, Hashable], _Question] = {}

    def find_dead_ends(self) -> None:
        world, boxes = self._world, self._world.survey.boxes
        doubtful = {}
        for scene in self._ledger.scenes_undecided("dead-end"):
            places = self._choosing_in(scene)
            if places := [at for at in places if world.atlas.stuck(at, boxes[at].__getitem__).may_give(1)]:
                doubtful[scene] = places
            else:
                self._ledger.cleared["dead-end"].add(scene)
        # Late scenes first: their projections serve for earlier ones.
        in_order = sorted(doubtful, key=lambda scene: -world.survey.depth[doubtful[scene][0]])
        self._take_turns("dead-end", in_order, lambda scene: self._ask_dead_end(scene, doubtful[scene]))

    def straighten_dead_ends(self) -> None:
        """They may have been stumbled on, at the end of a long ramble."""
        world, witnesses = self._world, self._ledger.witnesses["dead-end"]
        for scene, visit in list(witnesses.items()):
            with world.budget.allowing(world.budget.left / 2):
                goal = self._dead_end(self._choosing_in(scene))._replace(straight=True)
                found = ReachabilityQuery(world, goal).finish().found
                if found is not None and len(found.visit.run()) < len(visit.run()):
                    witnesses[scene] = found.visit

    def find_places(self) -> None:
        world = self._world
        named: dict[str, list[int]] = {name: [] for name in self._ledger.places_undecided()}
        for place in world.survey.depth:
            for name in (world.places[place].scene, world.places[place].ending):
                named.get(name or "", []).append(place)
        self._ledger.unreachable.update(name for name, places in named.items() if not places)
        # Early scenes first: what is learnt of them settles many of those behind.
        in_order = sorted(filter(named.get, named), key=lambda name: world.survey.depth[named[name][0]])
        self._take_turns("place", in_order, lambda name: self._ask_place(name, named[name]))

    def find_actions(self) -> None:
        depth, in_scene = self._world.survey.depth, self._world.in_scene
        in_order = sorted(self._ledger.actions_undecided(), key=lambda named: -depth[in_scene[named[0]][0]])
        self._take_turns("action", in_order, lambda named: self._ask_action(*named))

    def _take_turns(self, kind: str, subjects: Iterable[_Subject], ask: Callable[[_Subject], _Question]) -> None:
        """The question that has cost least gets the next round, so that a hard one cannot starve the easy ones."""
        budget = self._world.budget
        for subject in subjects:
            if (kind, subject) not in self._asked:
                self._asked[kind, subject] = ask(subject)
        questions = [question for (its_kind, _), question in self._asked.items() if its_kind == kind]
        waiting = [(question.pursuit.spent, turn) for turn, question in enumerate(questions)]
        heapify(waiting)
        while waiting:
            _, turn = heappop(waiting)
            pursuit, scene, is_open, rule_out = questions[turn]
            if is_open() and not pursuit.over:
                before = budget.spent
                try:
                    pursuit.round()
                finally:
                    pursuit.spent += budget.spent - before
                    if kind == "dead-end":
                        self._ledger.hard["dead-end", scene] = list(pursuit.lens.precision)
                if pursuit.impossible:
                    rule_out()
                heappush(waiting, (pursuit.spent, turn))

    def _choosing_in(self, scene: str) -> list[int]:
        return [place for place in self._world.in_scene[scene] if self._world.places[place].chooses]

    def _dead_end(self, places: list[int]) -> Goal:
        return Goal(places, self._world.atlas.stuck, lambda find: not self._world.player.offers(find.visit.state))

    def _ask_dead_end(self, scene: str, places: list[int]) -> _Question:
        world, ledger = self._world, self._ledger
        # What the reader may use anywhere is seldom what keeps a scene from being a dead end.
        doubts = [
            doubt
            for place in places
            for position, move in enumerate(world.atlas.moves(place))
            if isinstance(move, Offer) and move.action.kind != "use"
            for doubt in sorted(world.atlas.offered(place, position, world.survey.boxes[place].__getitem__).doubts)
        ]
        pursuit = ReachabilityQuery(
            world, self._dead_end(places), precision=world.refiner.refined({}, doubts, most_slots=4)
        )
        rule_out = partial(ledger.cleared["dead-end"].add, scene)
        return _Question(pursuit, scene, lambda: scene not in ledger.witnesses["dead-end"], rule_out)

    def _ask_place(self, name: str, places: list[int]) -> _Question:
        def rule_out() -> None:
            self._ledger.unreachable.add(name)
            self._world.ruled_out.update(places)

        return _Question(
            ReachabilityQuery(self._world, Goal(places)), name, lambda: name not in self._ledger.reached, rule_out
        )

    def _ask_action(self, scene: str, action: str) -> _Question:
        world, ledger = self._world, self._ledger

        def offered(place: int, spans: Intervals) -> Summary:
            moves = enumerate(world.atlas.moves(place))
            named = [position for position, move in moves if isinstance(move, Offer) and move.action.id == action]
            answers = [world.atlas.offered(place, position, spans) for position in named]
            return next((answer for answer in answers if answer.may_give(1)), answers[0])

        def shows(find: SearchNode) -> bool:
            return any(offer.action.id == action for offer in world.player.offers(find.visit.state))

        places = [place for place in self._choosing_in(scene) if not world.places[place].laden]
        pursuit, rule_out = (
            ReachabilityQuery(world, Goal(places, offered, shows)),
            partial(ledger.never_offered.add, (scene, action)),
        )
        return _Question(pursuit, scene, lambda: (scene, action) not in ledger.offered, rule_out)
