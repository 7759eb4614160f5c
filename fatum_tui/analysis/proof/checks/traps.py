"""The trap check: can a run enter a loop from which it reaches no ending and no dead end?"""

from collections import Counter

from fatum_tui.analysis.core.graphs import closed_components
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.progress import GoalAlwaysReachable, ProgressAttempt
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.exhaustive import ExhaustiveSearch
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.analysis.proof.search.successors import TraceNode


class TrapCheck(GoalAlwaysReachable):
    """Proves each location that no inescapable loop passes through, other than the loops already reported."""

    counterexample_is_final = False

    def __init__(self, context: ProofContext) -> None:
        # No run comes back to its beginning or to character creation, or goes on from an ending.
        locations = context.locations
        passed = {
            location
            for location in context.invariants.depth
            if not (locations[location].chooses or locations[location].pause)
        }
        super().__init__(context, passed)
        self._given_up: set[str] = set()

    def dead_end_is_harmless(self, location: int) -> bool:
        return True

    def may_end(self, graph: AbstractGraph, node: int, within: set[int]) -> bool:
        expansion, location = graph.expansions[node], graph.locations[node]
        return (
            expansion is not None
            and location in within
            and self.context.cfg.dead_end(location, expansion.intervals).may_give(1)
        )

    def run(self) -> None:
        """Decide as many scenes as the budget allows, a strongly connected component at a time."""
        context = self.context
        try:
            for region in self.regions():
                if len(region) == 1 and region[0] not in context.invariants.onward[region[0]]:
                    self.proved.update(region)
                    continue
                with context.budget.allowing(context.budget.left * self.context.tuning.trap_region_share):
                    self._settle(region)
                self._give_up([location for location in region if location not in self.proved])
        finally:
            left = {
                context.locations[location].scene
                for location in context.invariants.depth
                if location not in self.proved
            }
            context.results.proved_free["trap"].update(context.adventure.scenes.keys() - left - self._given_up)

    def try_once(self, attempt: ProgressAttempt, left: list[int]) -> None:
        tracked_slots, locations, followed = (
            self.context.results.tracked_slots,
            self.context.locations,
            list(attempt.refinement.precision),
        )
        for location in left:
            if location == attempt.location or location not in self.attempts:
                tracked_slots["trap", locations[location].scene] = followed
        super().try_once(attempt, left)

    def _settle(self, region: list[int]) -> None:
        """Prove each location of a region, or give up on it."""
        while left := self.prove_region(region):
            # With no way out in sight, a location deep in the loop is the one to look at.
            deep = next(closed_components(left, self.context.invariants.onward))
            location = max(deep, key=lambda location: self.context.locations[location].chooses)
            if self.attempts.keys().isdisjoint(deep):
                self.attempts[location] = ProgressAttempt(location, RefinementLoop(self.context, {}), is_global=True)
            else:
                self._give_up([next(location for location in deep if location in self.attempts)])

    def _give_up(self, locations: list[int]) -> None:
        """Leave these locations' scenes undecided, so that the rest can be proved but for loops through them."""
        for location in locations:
            self._given_up.add(self.context.locations[location].scene)
            self.proved.add(location)

    def on_counterexample(self, candidate: SearchNode, cannot_win: bool) -> bool:
        """Search on from a suspect state for a trap, and return whether a new one was found."""
        results = self.context.results
        before = len(self.proved)
        onward = ExhaustiveSearch(self.context.successors, results, candidate.trace)
        complete = False
        tuning = self.context.tuning
        per_state = tuning.sure_loop_steps_per_state if cannot_win else tuning.loop_steps_per_state
        with self.context.budget.allowing(tuning.max_loop_states * per_state):
            complete = onward.search(tuning.max_loop_states)
        if complete:
            onward.record_traps()
        elif cannot_win:
            self._random_walk(candidate)
        for scene in results.witnesses["trap"]:
            self.proved.update(self.context.in_scene[scene])
        return len(self.proved) > before

    def _random_walk(self, candidate: SearchNode) -> None:
        """Find the loop of a trap that has too many states to list, by a random walk."""
        successors, trace = self.context.novelty.successors, candidate.trace
        walk: list[TraceNode] = []
        length = self.context.tuning.random_walk_length
        for _ in range(length):
            walk.append(trace)
            offer = successors.rng.choice(successors.offers(trace.state))
            state, throws = successors.rng.choice(list(successors.outcomes(trace.state, offer).items()))
            trace = TraceNode(state, trace, offer, throws)
        loop = [scene for scene, _ in Counter(trace.state.scene for trace in walk[length // 2 :]).most_common()]
        self.context.results.record_trap(next(trace for trace in walk if trace.state.scene in loop), loop)
