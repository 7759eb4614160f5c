"""Reachability checks: dead ends, unreachable scenes and endings, and actions never offered.

A witness shows that a goal is reachable, and an abstract graph with no route to it proves that it is not.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from functools import partial
from heapq import heapify, heappop, heappush
from typing import NamedTuple, TypeVar

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.intervals import SplitHint
from fatum_tui.analysis.proof.abstract.precision import Precision
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.abstract.summaries import Intervals, StepSummary
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.engine.actions import Offer


class ReachabilityGoal(NamedTuple):
    """The states to reach: those at `locations` that are `wanted`.

    `predicate` is the abstract form of `wanted`, and gives 1 where it may hold. With `from_start`, the search begins
    at the start of a run, and not wherever earlier searches got to.
    """

    locations: Collection[int]
    predicate: Callable[[int, Intervals], StepSummary] | None = None
    wanted: Callable[[SearchNode], bool] = lambda _: True
    from_start: bool = False


class ReachabilityQuery:
    """Decides whether one goal is reachable, by counterexample-guided refinement.

    It ends `found`, `impossible`, or with neither.
    """

    def __init__(
        self,
        context: ProofContext,
        goal: ReachabilityGoal,
        origin: SearchNode | None = None,
        precision: Precision | None = None,
    ) -> None:
        self._context, self._goal, self._origin = context, goal, origin
        self.refinement = RefinementLoop(context, precision or {})
        self.found: SearchNode | None = None
        self.impossible = False
        self.spent = 0.0

    @property
    def over(self) -> bool:
        return self.refinement.exhausted or self.found is not None or self.impossible

    def finish(self) -> "ReachabilityQuery":
        """Run rounds until the query is over."""
        while not self.over:
            self.round()
        return self

    def round(self) -> None:
        """Build the abstract graph, search along its routes for a witness, and refine if there is none."""
        context, goal = self._context, self._goal
        within = context.leading_to(goal.locations)
        if self.refinement.rounds == 0 and self._origin is None and not self.refinement.precision:
            self._initial_precision()
        graph = self.refinement.build_graph(within, self._origin)
        goals, hints = self._goals(graph)
        distance = distances(goals, graph.backward, lambda node: graph.locations[node] in within)
        if 0 not in distance:
            self.impossible = True
            return
        starts = [self._origin] if self._origin else context.witness_search.initial_states if goal.from_start else []
        self.found, nearest = context.witness_search.find_witness(
            graph, distance, self.refinement.stall_limit, goal.wanted, starts
        )
        if self.found is None:
            self.refinement.refine(graph, self.refinement.heuristics(graph).for_route(nearest, distance, hints))

    def _initial_precision(self) -> None:
        """Track the numbers that are read at the goal or just before it, which are nearly always needed."""
        context = self._context
        goals, hints = self._goals(context.coarsest_graph)
        if goals and not hints:
            hints = self.refinement.heuristics(context.coarsest_graph).for_approach(
                distances(goals, context.coarsest_graph.backward)
            )
        self.refinement.track(context.refiner.refined({}, hints, max_slots=4))

    def _goals(self, graph: AbstractGraph) -> tuple[list[int], list[SplitHint]]:
        """Return the nodes that may be goals, and the hints that would decide whether they are."""
        locations = [location for location in self._goal.locations if location not in self._context.ruled_out]
        nodes = [node for location in locations for node in graph.at.get(location, ())]
        predicate = self._goal.predicate
        if predicate is None:
            return nodes, []
        answers = {
            node: predicate(graph.locations[node], expansion.intervals)
            for node in nodes
            if (expansion := graph.expansions[node])
        }
        goals = [node for node, answer in answers.items() if answer.may_give(1)]
        return goals, sorted({hint for node in goals for hint in answers[node].hints})


_Subject = TypeVar("_Subject", bound=Hashable)


class _PendingQuery(NamedTuple):
    """A query, with how to tell that it still matters and how to record that its goal is unreachable."""

    query: ReachabilityQuery
    scene: str
    is_open: Callable[[], bool]
    rule_out: Callable[[], None]


class ReachabilityChecks:
    """Runs the reachability queries. Each `find_` method can be cut short and called again to go on."""

    def __init__(self, context: ProofContext) -> None:
        self._context, self._results = context, context.results
        self._pending: dict[tuple[str, Hashable], _PendingQuery] = {}

    def find_dead_ends(self) -> None:
        """Decide for each scene whether a run can reach a dead end in it."""
        context, bounds_at = self._context, self._context.invariants.bounds_at
        suspects = {}
        for scene in self._results.scenes_undecided("dead-end"):
            locations = self._choosing_in(scene)
            if locations := [at for at in locations if context.cfg.dead_end(at, bounds_at[at].__getitem__).may_give(1)]:
                suspects[scene] = locations
            else:
                self._results.proved_free["dead-end"].add(scene)
        # Late scenes first: their abstract graphs serve for earlier ones.
        in_order = sorted(suspects, key=lambda scene: -context.invariants.depth[suspects[scene][0]])
        self._run_queries("dead-end", in_order, lambda scene: self._query_dead_end(scene, suspects[scene]))

    def shorten_dead_ends(self) -> None:
        """Shorten the dead-end counterexamples, which may have been found at the end of a long exploration."""
        context, witnesses = self._context, self._results.witnesses["dead-end"]
        for scene, trace in list(witnesses.items()):
            with context.budget.allowing(context.budget.left * context.tuning.shorten_dead_end_share):
                goal = self._dead_end(self._choosing_in(scene))._replace(from_start=True)
                found = ReachabilityQuery(context, goal).finish().found
                if found is not None and len(found.trace.run()) < len(trace.run()):
                    witnesses[scene] = found.trace

    def find_unreachable(self) -> None:
        """Decide whether each scene and ending not yet reached is reachable."""
        context = self._context
        named: dict[str, list[int]] = {name: [] for name in self._results.places_undecided()}
        for location in context.invariants.depth:
            for name in (context.locations[location].scene, context.locations[location].ending):
                named.get(name or "", []).append(location)
        self._results.unreachable.update(name for name, locations in named.items() if not locations)
        # Early scenes first: what is learnt of them settles many of those behind.
        in_order = sorted(filter(named.get, named), key=lambda name: context.invariants.depth[named[name][0]])
        self._run_queries("place", in_order, lambda name: self._query_place(name, named[name]))

    def find_never_offered(self) -> None:
        """Decide whether each action not yet seen on offer can be offered."""
        depth, in_scene = self._context.invariants.depth, self._context.in_scene
        in_order = sorted(self._results.actions_undecided(), key=lambda named: -depth[in_scene[named[0]][0]])
        self._run_queries("action", in_order, lambda named: self._query_action(*named))

    def _run_queries(self, kind: str, subjects: Iterable[_Subject], ask: Callable[[_Subject], _PendingQuery]) -> None:
        """Give each next round to the query that has cost least, so that a hard one cannot starve the easy ones."""
        budget = self._context.budget
        for subject in subjects:
            if (kind, subject) not in self._pending:
                self._pending[kind, subject] = ask(subject)
        queries = [pending for (its_kind, _), pending in self._pending.items() if its_kind == kind]
        waiting = [(pending.query.spent, turn) for turn, pending in enumerate(queries)]
        heapify(waiting)
        while waiting:
            _, turn = heappop(waiting)
            query, scene, is_open, rule_out = queries[turn]
            if is_open() and not query.over:
                before = budget.spent
                try:
                    query.round()
                finally:
                    query.spent += budget.spent - before
                    if kind == "dead-end":
                        self._results.tracked_slots["dead-end", scene] = list(query.refinement.precision)
                if query.impossible:
                    rule_out()
                heappush(waiting, (query.spent, turn))

    def _choosing_in(self, scene: str) -> list[int]:
        return [location for location in self._context.in_scene[scene] if self._context.locations[location].chooses]

    def _dead_end(self, locations: list[int]) -> ReachabilityGoal:
        return ReachabilityGoal(
            locations,
            self._context.cfg.dead_end,
            lambda candidate: not self._context.successors.offers(candidate.trace.state),
        )

    def _query_dead_end(self, scene: str, locations: list[int]) -> _PendingQuery:
        context, results = self._context, self._results
        # What the player may use anywhere is seldom what keeps a scene from being a dead end.
        hints = [
            hint
            for location in locations
            for position, edge in enumerate(context.cfg.edges(location))
            if isinstance(edge, Offer) and edge.action.kind != "use"
            for hint in sorted(
                context.cfg.offered(location, position, context.invariants.bounds_at[location].__getitem__).hints
            )
        ]
        query = ReachabilityQuery(
            context, self._dead_end(locations), precision=context.refiner.refined({}, hints, max_slots=4)
        )
        rule_out = partial(results.proved_free["dead-end"].add, scene)
        return _PendingQuery(query, scene, lambda: scene not in results.witnesses["dead-end"], rule_out)

    def _query_place(self, name: str, locations: list[int]) -> _PendingQuery:
        def rule_out() -> None:
            self._results.unreachable.add(name)
            self._context.ruled_out.update(locations)

        return _PendingQuery(
            ReachabilityQuery(self._context, ReachabilityGoal(locations)),
            name,
            lambda: name not in self._results.reached,
            rule_out,
        )

    def _query_action(self, scene: str, action: str) -> _PendingQuery:
        context, results = self._context, self._results

        def offered(location: int, intervals: Intervals) -> StepSummary:
            edges = enumerate(context.cfg.edges(location))
            named = [position for position, edge in edges if isinstance(edge, Offer) and edge.action.id == action]
            answers = [context.cfg.offered(location, position, intervals) for position in named]
            return next((answer for answer in answers if answer.may_give(1)), answers[0])

        def shows(candidate: SearchNode) -> bool:
            return any(offer.action.id == action for offer in context.successors.offers(candidate.trace.state))

        locations = [location for location in self._choosing_in(scene) if not context.locations[location].overloaded]
        query, rule_out = (
            ReachabilityQuery(context, ReachabilityGoal(locations, offered, shows)),
            partial(results.never_offered.add, (scene, action)),
        )
        return _PendingQuery(query, scene, lambda: (scene, action) not in results.offered, rule_out)
