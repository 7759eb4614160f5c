"""Doom. A place is cleared once a good ending can be reached from each of its states."""

from functools import partial

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.locations import BEGINNING
from fatum_tui.analysis.proof.abstract.precision import Precision
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.progress import GoalAlwaysReachable
from fatum_tui.analysis.proof.checks.reachability import Goal, ReachabilityQuery
from fatum_tui.analysis.proof.checks.winning_region import WinningRegion
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.analysis.proof.search.successors import TraceNode
from fatum_tui.engine.state import State


class Doom(GoalAlwaysReachable):
    def __init__(self, world: ProofContext, useful: Precision) -> None:
        endings = {place: world.places[place].ending for place in world.survey.depth if place not in world.ruled_out}
        failure = {place: world.adventure.endings[ending].failure for place, ending in endings.items() if ending}
        super().__init__(world, {place for place, fails in failure.items() if not fails})
        self._failures = [place for place, fails in failure.items() if fails]
        self._hint = useful
        self._lens = RefinementLoop(world, {})
        # States on runs that ended well, and what was followed to find the last such run.
        self._ending_well: set[State] = set()
        self._guiding: Precision = {}
        self._wanted: list[Precision | None] = []

    def may_stop(self, place: int) -> bool:
        return self.world.places[place].scene in self.world.ledger.cleared["dead-end"]

    def find(self) -> None:
        world = self.world
        if not self.cleared or not self._failures:
            world.ledger.cleared["doomed"].update(world.adventure.scenes)
            return
        with world.budget.allowing(world.budget.left / 3):
            self._clear_all()
        while world.ledger.scenes_undecided("doomed") and not self._lens.worn_out:
            self._round(self._lens.project(world.leading_to(self._left())))

    def _left(self) -> list[int]:
        return [place for place in self.world.survey.depth if place not in self.cleared]

    def _clear_all(self) -> None:
        world = self.world
        try:
            for region in self.regions():
                self.clear(region)
        finally:
            left = {world.places[place].scene for place in self._left() if world.places[place].chooses}
            world.ledger.cleared["doomed"].update(world.adventure.scenes.keys() - left)

    def _round(self, graph: AbstractGraph) -> None:
        world, ledger = self.world, self.world.ledger
        left, is_goal = self._left(), self.goal_in(graph)
        nodes = [node for place in left for node in graph.at.get(place, ())]
        won = WinningRegion(graph, self.may_stop, thorough=True).winning(nodes, is_goal)
        good = won.union(filter(is_goal, range(len(graph.places))))
        hopeful = distances(sorted(good), graph.backward)
        newly = [place for place in left if good.issuperset(graph.at.get(place, ()))]
        self.cleared.update(newly)
        suspects, approach = self._suspects(graph, good, hopeful)
        ledger.cleared["doomed"].update(world.adventure.scenes.keys() - suspects.keys())
        blame = self._lens.blame(graph)
        just_fell = partial(self._just_fell, graph, hopeful)
        hopeless = {scene: [node for node in nodes if node not in hopeful] for scene, nodes in suspects.items()}
        for scene in filter(hopeless.__getitem__, ledger.scenes_undecided("doomed")):
            distance = distances(hopeless[scene], graph.backward, approach.__contains__)
            found, nearest = world.hunter.hunt(graph, distance, self._lens.patience, just_fell)
            if found is None:
                self._wanted.append(blame.for_route(nearest, distance))
            else:
                with world.budget.allowing(world.budget.left / 2):
                    self._examine(world.hunter.straighter(found, graph, distance, just_fell))
        if undecided := ledger.scenes_undecided("doomed"):
            # Either a suspect can still end well, or the node before it cannot.
            lost = [node for scene in undecided for node in suspects[scene]]
            before = [tail for node in lost for tail in graph.backward[node] if tail not in good]
            unsure = [node for node in (*lost, *before) if node in hopeful]
            self._wanted.append(blame.for_escape(unsure, good.__contains__, most_slots=3))
            if self._lens.rounds == 2:
                self._wanted.append(self._hint)
            if newly:
                self._clear_all()
        self._lens.adjust(graph, *self._wanted)
        self._wanted.clear()

    def _suspects(
        self, graph: AbstractGraph, good: set[int], hopeful: dict[int, int]
    ) -> tuple[dict[str, list[int]], set[int]]:
        """By scene, the nodes that may be doomed one action after one that may not be; and the nodes on the way."""
        places = [self.world.places[place] for place in graph.places]
        failures = [node for place in self._failures for node in graph.at.get(place, ())]
        failing = distances(failures, graph.backward, lambda node: node not in good)
        deciding = [node for node in hopeful if places[node].pause is None and graph.places[node] != BEGINNING]
        acting = distances(deciding, graph.onward, lambda node: places[node].pause is not None)
        suspects: dict[str, list[int]] = {}
        for node in sorted({head for tail in acting for head in graph.onward[tail]}):
            if node in failing and places[node].chooses:
                suspects.setdefault(places[node].scene, []).append(node)
        return suspects, {0, *acting}

    def _just_fell(self, graph: AbstractGraph, hopeful: dict[int, int], find: SearchNode) -> bool:
        before = find.visit.before
        return (
            before is not None and graph.node_of(self.world.scout.find(before).place, before.state.numbers) in hopeful
        )

    def _examine(self, find: SearchNode) -> None:
        """The run can no longer end well. Look back along it for the action that did it."""
        if ReachabilityQuery(self.world, Goal(self._failures), find).finish().found is None:
            return
        run = find.visit.run()
        well, doomed = -1, len(run) - 1
        probe = doomed - 1
        while doomed - well > 1:
            verdict = self._can_end_well(run[probe])
            if verdict is None:
                return
            well, doomed = (probe, doomed) if verdict else (well, probe)
            probe = (well + doomed) // 2
        if well >= 0:
            self.world.ledger.witnesses["doomed"].setdefault(run[doomed].state.scene, run[doomed])

    def _can_end_well(self, visit: TraceNode) -> bool | None:
        world = self.world
        find = world.scout.find(visit)
        if find.place in self.cleared or visit.state in self._ending_well:
            return True
        goals = [place for place in sorted(self.cleared) if world.places[place].pause is None]
        pursuit = ReachabilityQuery(world, Goal(goals), find, self._guiding).finish()
        if pursuit.impossible:
            self._wanted.append(pursuit.lens.precision)
            return False
        if pursuit.found is None:
            return None
        self._ending_well.update(step.state for step in pursuit.found.visit.run())
        self._guiding = pursuit.lens.precision
        return True
