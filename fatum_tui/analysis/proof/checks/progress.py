"""Prove, backwards from the endings, that a goal is reachable from every state of a location.

Most locations are proved on the coarsest graph. For each of the rest, the numbers that its exits depend on are
tracked: first locally, over all their values, and if that is not enough, globally from the start of the adventure.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice

from fatum_tui.analysis.core.graphs import components, distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph, GraphTooLarge
from fatum_tui.analysis.proof.abstract.precision import Precision, combined
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.winning_region import WinningRegion
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode


@dataclass
class ProgressAttempt:
    """The refinement for one location: `local_rounds` on its surroundings, until it `is_global`."""

    location: int
    refinement: RefinementLoop
    is_global: bool = False
    local_rounds: int = 0
    failed: bool = False
    spent: float = 0


class GoalAlwaysReachable:
    """The base of the trap and doom checks. `proved` has the goals and the locations proved so far."""

    # Whether a location that has a state with no exit can never be proved.
    counterexample_is_final = True

    def __init__(self, context: ProofContext, proved: set[int]) -> None:
        self.context, self.proved = context, proved
        self.attempts: dict[int, ProgressAttempt] = {}
        # All that had to be tracked to prove locations locally.
        self.useful_precision: Precision = {}

    def dead_end_is_harmless(self, location: int) -> bool:
        """Whether a dead end at this location would be no obstacle."""
        raise NotImplementedError

    def on_counterexample(self, candidate: SearchNode, cannot_win: bool) -> bool:
        """Handle a real state with no sure exit or, if `cannot_win`, with none.

        Return whether that settles the matter.
        """
        return cannot_win

    def regions(self) -> list[list[int]]:
        """Return the strongly connected components of the locations, the last in the story first."""
        invariants = self.context.invariants
        return list(components(invariants.depth, invariants.onward, invariants.depth))

    def prove_region(self, region: Collection[int]) -> list[int]:
        """Prove what can be proved of a region, and return the locations that are left."""
        while left := self._prove_coarsely(region):
            attempts = [
                self._attempt(location, left)
                for location in left
                if self._borders(location) or location in self.attempts
            ]
            before = len(self.proved)
            while len(self.proved) == before:
                attempt = min((each for each in attempts if not each.failed), key=lambda each: each.spent, default=None)
                if attempt is None:
                    return left
                self.try_once(attempt, left)
        return []

    def try_once(self, attempt: ProgressAttempt, left: list[int]) -> None:
        spent = self.context.budget.spent
        if attempt.is_global:
            attempt.failed = self._try_globally(attempt, left) or attempt.refinement.exhausted
        elif not self._try_locally(attempt) or attempt.local_rounds >= self.context.tuning.max_local_rounds:
            attempt.is_global = True
            attempt.refinement.precision = self.context.refiner.without_volatile(attempt.refinement.precision)
            # Looking at the whole adventure is expensive, so other locations get their turn first.
            attempt.spent += len(self.context.locations)
        attempt.spent += self.context.budget.spent - spent

    def _borders(self, location: int) -> bool:
        """Return whether the player chooses here, and one action may lead to a proved location."""
        locations, onward = self.context.locations, self.context.invariants.onward
        acting = distances([location], onward, lambda other: locations[other].pause is not None)
        return locations[location].chooses and any(not self.proved.isdisjoint(onward[other]) for other in acting)

    def _unproved_from(self, locations: list[int]) -> dict[int, int]:
        return distances(locations, self.context.invariants.onward, lambda location: location not in self.proved)

    def _prove_coarsely(self, region: Collection[int]) -> list[int]:
        coarsest_graph = self.context.coarsest_graph
        self.proved.update(self.context.ruled_out.intersection(region))
        nodes = [coarsest_graph.at[location][0] for location in region if location not in self.proved]
        won = WinningRegion(coarsest_graph, self.dead_end_is_harmless, thorough=False).winning(
            nodes, self.goal_in(coarsest_graph)
        )
        self.proved.update(map(coarsest_graph.locations.__getitem__, won))
        return [location for location in region if location not in self.proved]

    def goal_in(self, graph: AbstractGraph) -> Callable[[int], bool]:
        return lambda node: graph.locations[node] in self.proved

    def _attempt(self, location: int, left: list[int]) -> ProgressAttempt:
        if location not in self.attempts:
            context = self.context
            edges = [
                transition.edge
                for transition, _ in context.coarsest_graph.transitions(context.coarsest_graph.at[location][0])
                if transition.case.result in self.proved
            ]
            intervals = context.invariants.bounds_at[location].__getitem__
            hints = [hint for edge in edges for hint in sorted(context.cfg.offered(location, edge, intervals).hints)]
            # A way on with the story is likelier to be sure than a way to die.
            only_ends = all(
                context.locations[onward].ending
                for onward in self.proved.intersection(context.invariants.onward[location])
            )
            precision = context.refiner.refined({}, hints) or {}
            handicap = (len(left) if only_ends else 0) + (0 if hints else len(left))
            self.attempts[location] = ProgressAttempt(location, RefinementLoop(context, precision), spent=handicap)
        return self.attempts[location]

    def _try_locally(self, attempt: ProgressAttempt) -> bool:
        """Run a local round, and return whether another is worth trying."""
        context, refinement = self.context, attempt.refinement
        attempt.local_rounds += 1
        nearby = self._unproved_from([attempt.location])
        within = set(islice(nearby, context.tuning.local_locations << attempt.local_rounds))
        graph = AbstractGraph(context.invariants, refinement.precision, within, self.context.tuning.max_local_weight)
        try:
            graph.from_anywhere_in([attempt.location])
        except GraphTooLarge:
            return False
        is_good = self._good_nodes(graph, within)
        losing = [node for node in graph.at[attempt.location] if not is_good(node)]
        if not losing:
            self.proved.add(attempt.location)
            self.useful_precision = combined(self.useful_precision, refinement.precision)
            return False
        unexplored = [
            node for node, location in enumerate(graph.locations) if location in nearby and location not in within
        ]
        may_win = self._may_win(graph, within, is_good, unexplored)
        if not all(node in may_win for node in losing):
            return False
        finer = refinement.heuristics(graph).for_progress(losing, is_good)
        refinement.track(finer)
        return bool(finer or unexplored)

    def _try_globally(self, attempt: ProgressAttempt, left: list[int]) -> bool:
        """Run a global round, and return whether the location is now known to be unprovable."""
        context, refinement, within = self.context, attempt.refinement, set(self._unproved_from(left))
        graph = refinement.build_graph(context.leading_to(sorted(within)))
        is_good = self._good_nodes(graph, within)
        self.proved.update([location for location in left if all(map(is_good, graph.at.get(location, ())))])
        if attempt.location in self.proved:
            return False
        losing = [node for node in graph.at[attempt.location] if not is_good(node)]
        may_win = self._may_win(graph, within, is_good, [])
        ahead = distances(losing, graph.onward, lambda node: not is_good(node))
        choosing = [node for node in ahead if context.locations[graph.locations[node]].chooses]
        cannot_win = [node for node in choosing if node not in may_win]
        distance = distances(cannot_win or losing, graph.backward)
        found, nearest = context.witness_search.find_witness(graph, distance, refinement.stall_limit)
        if found is not None and cannot_win and not self.counterexample_is_final:
            found = context.witness_search.shorten(found, graph, distance)
        if found is not None and self.on_counterexample(found, bool(cannot_win)):
            return self.counterexample_is_final
        heuristics = refinement.heuristics(graph)
        for_route = heuristics.for_route(nearest, distance) if found is None else None
        refinement.refine(
            graph, for_route, None if cannot_win and for_route else heuristics.for_progress(losing, is_good)
        )
        return False

    def _good_nodes(self, graph: AbstractGraph, within: set[int]) -> Callable[[int], bool]:
        nodes = [node for node, location in enumerate(graph.locations) if location in within]
        is_goal = self.goal_in(graph)
        won = WinningRegion(graph, self.dead_end_is_harmless, thorough=True).winning(nodes, is_goal)
        return lambda node: node in won or is_goal(node)

    def _may_win(
        self, graph: AbstractGraph, within: set[int], is_good: Callable[[int], bool], unexplored: list[int]
    ) -> dict[int, int]:
        """Return the nodes from which a goal may be reachable."""
        ends = [node for node in range(len(graph.locations)) if is_good(node) or self.may_end(graph, node, within)]
        return distances(ends + unexplored, graph.backward)

    def may_end(self, graph: AbstractGraph, node: int, within: set[int]) -> bool:
        """Whether a node that is not surely good may still be a goal itself."""
        return False
