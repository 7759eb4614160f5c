"""The doom check: can a run that could end well come to a state from which every ending is a failure?"""

from functools import partial

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.locations import ENTRY
from fatum_tui.analysis.proof.abstract.precision import Precision
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.progress import GoalAlwaysReachable
from fatum_tui.analysis.proof.checks.reachability import ReachabilityGoal, ReachabilityQuery
from fatum_tui.analysis.proof.checks.winning_region import WinningRegion
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.engine.state import State


class DoomCheck(GoalAlwaysReachable):
    """Proves each location from all of whose states a good ending is reachable, and seeks witnesses in the rest."""

    def __init__(self, context: ProofContext, useful_precision: Precision) -> None:
        endings = {
            location: context.locations[location].ending
            for location in context.invariants.depth
            if location not in context.ruled_out
        }
        failure = {
            location: context.adventure.endings[ending].failure for location, ending in endings.items() if ending
        }
        super().__init__(context, {location for location, fails in failure.items() if not fails})
        self._failures = [location for location, fails in failure.items() if fails]
        self._trap_precision = useful_precision
        self._refinement = RefinementLoop(context, {})
        # States on runs that ended well, and what was tracked to find the last such run.
        self._ending_well: set[State] = set()
        self._guiding: Precision = {}
        self._wanted: list[Precision | None] = []

    def dead_end_is_harmless(self, location: int) -> bool:
        return self.context.locations[location].scene in self.context.results.proved_free["dead-end"]

    def run(self) -> None:
        """Decide as many scenes as the budget allows."""
        context = self.context
        if not self.proved or not self._failures:
            context.results.proved_free["doomed"].update(context.adventure.scenes)
            return
        with context.budget.allowing(context.budget.left * context.tuning.doom_regions_share):
            self._prove_all_regions()
        while context.results.scenes_undecided("doomed") and not self._refinement.exhausted:
            self._round(self._refinement.build_graph(context.leading_to(self._unproved())))

    def _unproved(self) -> list[int]:
        return [location for location in self.context.invariants.depth if location not in self.proved]

    def _prove_all_regions(self) -> None:
        context = self.context
        try:
            for region in self.regions():
                self.prove_region(region)
        finally:
            left = {
                context.locations[location].scene
                for location in self._unproved()
                if context.locations[location].chooses
            }
            context.results.proved_free["doomed"].update(context.adventure.scenes.keys() - left)

    def _round(self, graph: AbstractGraph) -> None:
        """Prove what this graph can, search for witnesses among the rest, and refine."""
        context, results = self.context, self.context.results
        left, is_goal = self._unproved(), self.goal_in(graph)
        nodes = [node for location in left for node in graph.at.get(location, ())]
        won = WinningRegion(graph, self.dead_end_is_harmless, thorough=True).winning(nodes, is_goal)
        good = won.union(filter(is_goal, range(len(graph.locations))))
        may_win = distances(sorted(good), graph.backward)
        newly = [location for location in left if good.issuperset(graph.at.get(location, ()))]
        self.proved.update(newly)
        suspects, approach = self._suspects(graph, good, may_win)
        results.proved_free["doomed"].update(context.adventure.scenes.keys() - suspects.keys())
        heuristics = self._refinement.heuristics(graph)
        just_lost = partial(self._just_lost, graph, may_win)
        cannot_win = {scene: [node for node in nodes if node not in may_win] for scene, nodes in suspects.items()}
        for scene in filter(cannot_win.__getitem__, results.scenes_undecided("doomed")):
            distance = distances(cannot_win[scene], graph.backward, approach.__contains__)
            found, nearest = context.witness_search.find_witness(
                graph, distance, self._refinement.stall_limit, just_lost
            )
            if found is None:
                self._wanted.append(heuristics.for_route(nearest, distance))
            else:
                with context.budget.allowing(context.budget.left * context.tuning.doom_witness_share):
                    self._locate_doom(context.witness_search.shorten(found, graph, distance, just_lost))
        if undecided := results.scenes_undecided("doomed"):
            # Either a suspect can still end well, or the node before it cannot.
            losing = [node for scene in undecided for node in suspects[scene]]
            before = [tail for node in losing for tail in graph.backward[node] if tail not in good]
            unsure = [node for node in (*losing, *before) if node in may_win]
            self._wanted.append(heuristics.for_progress(unsure, good.__contains__, max_slots=3))
            if self._refinement.rounds == 2:
                self._wanted.append(self._trap_precision)
            if newly:
                self._prove_all_regions()
        self._refinement.refine(graph, *self._wanted)
        self._wanted.clear()

    def _suspects(
        self, graph: AbstractGraph, good: set[int], may_win: dict[int, int]
    ) -> tuple[dict[str, list[int]], set[int]]:
        """Return by scene the nodes that may be doomed one action after one that may not be, and those on the way."""
        locations = [self.context.locations[location] for location in graph.locations]
        failures = [node for location in self._failures for node in graph.at.get(location, ())]
        failing = distances(failures, graph.backward, lambda node: node not in good)
        deciding = [node for node in may_win if locations[node].pause is None and graph.locations[node] != ENTRY]
        acting = distances(deciding, graph.onward, lambda node: locations[node].pause is not None)
        suspects: dict[str, list[int]] = {}
        for node in sorted({head for tail in acting for head in graph.onward[tail]}):
            if node in failing and locations[node].chooses:
                suspects.setdefault(locations[node].scene, []).append(node)
        return suspects, {0, *acting}

    def _just_lost(self, graph: AbstractGraph, may_win: dict[int, int], candidate: SearchNode) -> bool:
        """Return whether the state before this one may still have had a good ending in reach."""
        before = candidate.trace.before
        return (
            before is not None
            and graph.node_of(self.context.novelty.evaluate(before).location, before.state.numbers) in may_win
        )

    def _locate_doom(self, candidate: SearchNode) -> None:
        """Bisect a run that can no longer end well for the action that doomed it, and record the witness."""
        if ReachabilityQuery(self.context, ReachabilityGoal(self._failures), candidate).finish().found is None:
            return
        run = candidate.trace.run()
        well, doomed = -1, len(run) - 1
        probe = doomed - 1
        while doomed - well > 1:
            verdict = self._can_end_well(run[probe])
            if verdict is None:
                return
            well, doomed = (probe, doomed) if verdict else (well, probe)
            probe = (well + doomed) // 2
        if well >= 0:
            self.context.results.witnesses["doomed"].setdefault(run[doomed].state.scene, run[doomed])

    def _can_end_well(self, trace: TraceNode) -> bool | None:
        """Return whether a good ending is reachable from a state, or None if that stays undecided."""
        context = self.context
        candidate = context.novelty.evaluate(trace)
        if candidate.location in self.proved or trace.state in self._ending_well:
            return True
        goals = [location for location in sorted(self.proved) if context.locations[location].pause is None]
        query = ReachabilityQuery(context, ReachabilityGoal(goals), candidate, self._guiding).finish()
        if query.impossible:
            self._wanted.append(query.refinement.precision)
            return False
        if query.found is None:
            return None
        self._ending_well.update(step.state for step in query.found.trace.run())
        self._guiding = query.refinement.precision
        return True
