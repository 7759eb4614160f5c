"""Follow a route with a real run: a best-first search, which wins the fights and strays where the route fails."""

from collections.abc import Callable, Collection, Sequence
from heapq import heappop, heappush
from itertools import count

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import Expression, as_set, directions, members, reads_of
from fatum_tui.analysis.proof.search.runs import Rolled, Visit
from fatum_tui.analysis.proof.search.walks import Walker
from fatum_tui.analysis.proof.sets.boxes import Adjustment
from fatum_tui.analysis.proof.sets.diagrams import StateSet

# Loops are looked for among so many of a run's last edges, and so many are tried.
_LONGEST_LOOP, _MOST_LOOPS = 200, 8
_MOST_TRIES = 8


def shortfall(needs: Collection[Adjustment], visit: Visit) -> int:
    state = visit.state
    return sum([max(value - state[slot] if rises else state[slot] - value, 0) for slot, value, rises in needs])


class Follower:
    """Leads real runs, and has the walker record them."""

    def __init__(self, walker: Walker) -> None:
        self._walker, self._space, self._diagrams = walker, walker.space, walker.space.diagrams
        self._first_enemy = len(walker.space.adventure.numbers)
        self._resources = [each.slot for each in walker.space.adventure.numbers if each.kind == "resource"]
        self._fights = {scene.id for scene in walker.space.adventure.scenes.values() if scene.combat}
        self._directions: dict[Expression, tuple[int, int]] = {}
        self._luckiest: dict[tuple[FlowEdge, StateSet, int], StateSet] = {}

    def follow(
        self,
        visit: Visit,
        edges: Sequence[FlowEdge],
        needs: Collection[Adjustment],
        allows: Callable[[Visit], bool],
        is_done: Callable[[Visit], bool],
        patience: int,
    ) -> Visit:
        """Return the first state found that `is_done`, or else the furthest, once so many have brought no headway.

        Of the states at a location whose latest change is the same, it searches on only from those nearer to the
        `needs`. So it can buy in one place to sell in another, without trying every mixture of goods.
        """
        walker, order = self._walker, count()
        # How far along each edge leads. Within a fight, the route is no guide.
        ranks = {edge: rank for rank, edge in enumerate(edges, 1) if not self._is_fought(edge)}
        steady = ~self._space.variables.volatile & ~as_set(need.slot for need in needs)
        # Each has its rank negated, how far it has strayed since, the slots changed, and how often it was tried.
        waiting: list[tuple[int, float, int, Visit, list[int], int]] = [(0, 0, next(order), visit, [], 0)]
        scores: dict[tuple[object, ...], tuple[int, int]] = {}
        best, left = waiting[0], patience
        while waiting and left:
            back, strayed, _, at, changed, tries = node = heappop(waiting)
            best, left = (node, patience) if node[:2] < best[:2] else (best, left - 1)
            # First the route's own edge, then every edge, and then other rolls.
            options = [each for each in walker.options(at) if tries < 2 or each[0].rolls]
            planned = [each for each in options if not tries and ranks.get(each[0]) == 1 - back]
            if planned or (tries < _MOST_TRIES and any(edge.rolls for edge, _ in options)):
                heappush(waiting, (back, strayed + 2 + tries, next(order), at, changed, tries + 1 + (not planned)))
            for edge, dice in planned or options:
                if after := walker.take(at, edge, self._dice(at, edge, dice, needs, lucky=tries < 2)):
                    walker.record(after, keep=bool(planned))
                if after is None or not allows(after):
                    continue
                self._space.budget.spend(1)
                rank = max(-back, ranks.get(edge, 0))
                written = [
                    slot for slot in members(edge.command.writes & steady) if after.state[slot] != at.state[slot]
                ]
                differs = [slot for slot in dict.fromkeys(written + changed) if after.state[slot] != visit.state[slot]]
                latest = [(slot, after.state[slot]) for slot in differs[:1]]
                key = (edge.head, rank, *latest, after.state[self._first_enemy :])
                score = short, peril = shortfall(needs, after), self._peril(after)
                if 0 < short < (shortfall(needs, at) if is_done(after) else scores.get(key, score)[0]):
                    after, left = self._repeated(after, needs, allows), patience
                if is_done(after):
                    return after
                if key not in scores or score < scores[key]:
                    scores[key] = score
                    cost = min(peril - self._peril(at), 1) + 0.1 if self._is_fought(edge) else 1
                    heappush(waiting, (-rank, (strayed + cost) * (rank == -back), next(order), after, differs, 0))
        return best[3]

    def _is_fought(self, edge: FlowEdge) -> bool:
        scene = self._space.locations[edge.source].scene
        return scene in self._fights and scene == self._space.locations[edge.head].scene

    def _peril(self, visit: Visit) -> int:
        """Measure how badly a fight is going: what the enemies have left, less the character's resources."""
        enemies = visit.state[self._first_enemy : self._space.variables.slots]
        return sum(enemies) - 3 * sum([visit.state[slot] for slot in self._resources])

    def _dice(self, at: Visit, edge: FlowEdge, dice: StateSet, needs: Collection[Adjustment], lucky: bool) -> StateSet:
        """Narrow the dice that take an edge to those that meet the needs, as far as any do.

        `lucky` dice then do most for the character's numbers, and most against the enemies'.
        """
        diagrams, variables, updates = self._diagrams, self._space.variables, edge.command.updates
        falling = -1 << self._first_enemy
        for need in needs if edge.command.reads & variables.dice else ():
            rolled = reads_of(updates.get(need.slot, 0)) & ~variables.of_state
            falling |= (not need.rises) << need.slot
            if 0 < rolled.bit_count() <= 2:
                landing = self._space.landing(edge, self._meeting(*need))
                dice = diagrams.both(dice, diagrams.given(landing, at.state)) or dice
        if lucky and (key := (edge, dice, falling & edge.command.writes)) not in self._luckiest:
            ways = [directions(updates[slot], self._directions)[:: 1 - 2 * (falling >> slot & 1)] for slot in updates]
            for up, down in [*ways, directions(edge.command.guard, self._directions)]:
                for die in members((up | down) & variables.dice):
                    rises = bool(up >> die & 1)
                    dice = diagrams.both(dice, self._meeting(die, variables.limits[die][rises], rises)) or dice
            self._luckiest[key] = dice
        return self._luckiest[key] if lucky else dice

    def _meeting(self, variable: int, value: int, rises: bool) -> StateSet:
        above = self._diagrams.at_least(variable, value + (not rises))
        return above if rises else self._diagrams.complement(above)

    def _repeated(self, visit: Visit, needs: Collection[Adjustment], allows: Callable[[Visit], bool]) -> Visit:
        """Go round the loops that a run has just made, each for as long as that brings the needs nearer."""
        steps: list[tuple[FlowEdge, Rolled]] = []
        trail = visit.trail
        while trail and len(steps) < _LONGEST_LOOP:
            steps.append(trail[:2])
            trail = trail[2]
        self._space.budget.spend(len(steps) / 20)
        for first in [n for n, (edge, _) in enumerate(steps) if edge.source == visit.location][:_MOST_LOOPS]:
            while (after := self._walker.replayed(visit, steps[first::-1])) and allows(after):
                if shortfall(needs, after) >= shortfall(needs, visit):
                    break
                visit = after
        self._walker.record(visit, keep=True)
        return visit
