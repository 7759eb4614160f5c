"""Traps. A place is cleared once no loop that a run cannot leave passes through it, save those already reported."""

from collections import Counter

from fatum_tui.analysis.core.graphs import closed_components
from fatum_tui.analysis.proof.abstract.graph import AbstractGraph
from fatum_tui.analysis.proof.abstract.refinement import RefinementLoop
from fatum_tui.analysis.proof.checks.progress import GoalAlwaysReachable, ProgressAttempt
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.search.exhaustive import Exhaustive
from fatum_tui.analysis.proof.search.novelty import SearchNode
from fatum_tui.analysis.proof.search.successors import TraceNode

_SMALL_LOOP = 600
_WANDERING = 400
_SHARE_OF_ONE_REGION = 0.8


class Traps(GoalAlwaysReachable):
    stays_unclear = False

    def __init__(self, world: ProofContext) -> None:
        # No run comes back to its beginning or to character creation, or goes on from an ending.
        places = world.places
        passed = {place for place in world.survey.depth if not (places[place].chooses or places[place].pause)}
        super().__init__(world, passed)
        self._given_up: set[str] = set()

    def may_stop(self, place: int) -> bool:
        return True

    def may_end(self, graph: AbstractGraph, node: int, within: set[int]) -> bool:
        plan, place = graph.plans[node], graph.places[node]
        return plan is not None and place in within and self.world.atlas.stuck(place, plan.spans).may_give(1)

    def find(self) -> None:
        world = self.world
        try:
            for region in self.regions():
                if len(region) == 1 and region[0] not in world.survey.onward[region[0]]:
                    self.cleared.update(region)
                    continue
                with world.budget.allowing(world.budget.left * _SHARE_OF_ONE_REGION):
                    self._settle(region)
                self._give_up([place for place in region if place not in self.cleared])
        finally:
            left = {world.places[place].scene for place in world.survey.depth if place not in self.cleared}
            world.ledger.cleared["trap"].update(world.adventure.scenes.keys() - left - self._given_up)

    def try_once(self, attempt: ProgressAttempt, left: list[int]) -> None:
        hard, places, followed = self.world.ledger.hard, self.world.places, list(attempt.lens.precision)
        for place in left:
            if place == attempt.place or place not in self.attempts:
                hard["trap", places[place].scene] = followed
        super().try_once(attempt, left)

    def _settle(self, region: list[int]) -> None:
        while left := self.clear(region):
            # With no way out in sight, a place deep in the loop is the one to look at.
            deep = next(closed_components(left, self.world.survey.onward))
            place = max(deep, key=lambda place: self.world.places[place].chooses)
            if self.attempts.keys().isdisjoint(deep):
                self.attempts[place] = ProgressAttempt(place, RefinementLoop(self.world, {}), whole=True)
            else:
                self._give_up([next(place for place in deep if place in self.attempts)])

    def _give_up(self, places: list[int]) -> None:
        """The rest is then proved but for loops through these scenes, which stay undecided."""
        for place in places:
            self._given_up.add(self.world.places[place].scene)
            self.cleared.add(place)

    def met(self, find: SearchNode, hopeless: bool) -> bool:
        ledger = self.world.ledger
        before = len(self.cleared)
        onward = Exhaustive(self.world.player, ledger, find.visit)
        complete = False
        with self.world.budget.allowing(_SMALL_LOOP * (6 if hopeless else 2)):
            complete = onward.search(_SMALL_LOOP)
        if complete:
            onward.note_traps()
        elif hopeless:
            self._wander(find)
        for scene in ledger.witnesses["trap"]:
            self.cleared.update(self.world.in_scene[scene])
        return len(self.cleared) > before

    def _wander(self, find: SearchNode) -> None:
        """The run is surely trapped, among too many states to list. The loop is where it keeps coming back to."""
        player, visit = self.world.scout.player, find.visit
        trail: list[TraceNode] = []
        for _ in range(_WANDERING):
            trail.append(visit)
            offer = player.luck.choice(player.offers(visit.state))
            state, throws = player.luck.choice(list(player.outcomes(visit.state, offer).items()))
            visit = TraceNode(state, visit, offer, throws)
        loop = [scene for scene, _ in Counter(visit.state.scene for visit in trail[_WANDERING // 2 :]).most_common()]
        self.world.ledger.note_trap(next(visit for visit in trail if visit.state.scene in loop), loop)
