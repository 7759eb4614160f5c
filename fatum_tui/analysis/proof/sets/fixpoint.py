"""Backward reachability: the states from which some choices and some dice lead to a goal."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush

from fatum_tui.analysis.proof.program.edges import FlowEdge, SceneCopy
from fatum_tui.analysis.proof.program.expressions import Interval, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.drops import keeping
from fatum_tui.analysis.proof.sets.fights import summary_at
from fatum_tui.analysis.proof.sets.induction import Induction, loops_moving
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace

_FAR = 2**62


class BackwardSearch:
    """Grows `sets` from the goal, a region at a time, towards a lower or an `upper` bound of the states that reach it.

    A lower bound is true at every moment. An upper bound is true only once it is complete. Either may leave out some
    `hidden` variables. `history` has each set that a location has had, with the time at which it got it.
    An upper bound may keep only the cuts within some `windows`. `postponed` has the locations at which a step was put
    off, each with the set that it would have made, if that is known. A lower bound may say which edges it `follows`.
    """

    def __init__(
        self,
        space: StateSpace,
        goal: Sets,
        upper: bool,
        hidden: int = 0,
        follows: Callable[[FlowEdge], bool] | None = None,
    ) -> None:
        self.space, self.diagrams, self.upper, self.hidden = space, space.diagrams, upper, hidden
        self._follows = follows
        self.sets = {location: each for location, each in goal.items() if each != EMPTY}
        self.history: dict[int, list[tuple[int, StateSet]]] = defaultdict(list)
        for location, each in self.sets.items():
            self.history[location].append((0, each))
        self.stopped = False
        self._stops: Callable[[int], bool] | None = None
        self._time = 0
        # The sets before their unknowns are removed, since two edges may need opposite answers.
        self._partial: Sets = {}
        self._followed: dict[FlowEdge, StateSet] = {}
        self._chances: Counter[SceneCopy] = Counter()
        self.windows: dict[int, Interval] = {}
        self._most_size: float = _FAR
        self.postponed: Sets = {}

    def run(self, stops: Callable[[int], bool]) -> None:
        """Solve every region that leads to the goal. `stops` is asked whenever a set grows, and can end the search."""
        space, self._stops, self.stopped = self.space, stops, False
        waiting: list[int] = []
        met: set[int] = set()
        grown: Iterable[int] = list(self.sets)
        while not self.stopped:
            for location in grown:
                for edge in space.into[location]:
                    if (number := space.region_of[edge.source]) not in met:
                        met.add(number)
                        heappush(waiting, number)
            if not waiting:
                return
            region = space.regions[heappop(waiting)]
            self.solve(region)
            grown = [location for location in region if location in self.sets]

    def solve(self, region: list[int], largest: int = _FAR) -> bool:
        """Complete the sets of one region, given those of the regions that it leads to. Returns whether it did.

        A step that would make a set large is put off, since another may well make it simple first.
        It is never taken if the set would have more than the `largest` number of cuts.
        """
        tuning = self.space.tuning
        self._most_size = tuning.first_set_size
        waiting = region[::-1]
        if not self.upper:
            self.space.find_implications(region)
        while True:
            self.postponed = {}
            self._iterate(region, waiting)
            waiting = list(self.postponed)
            if not waiting or self.stopped or self._most_size >= largest:
                return not waiting and not self.stopped
            self._most_size = min(self._most_size * tuning.set_size_factor, largest)
            if not self.upper:
                waiting += [at for at in self._accelerate(region, waiting) if at in region]

    def finish_scene(self, location: int) -> None:
        """Complete the sets of the scene in which the search was stopped, so that a run can go round in it."""
        space, region = self.space, self.space.region_of[location]
        self._stops, self.stopped = None, False
        self.solve([at for at in space.in_scene[space.locations[location].scene] if space.region_of[at] == region])

    def retrace(self, run: Sequence[FlowEdge]) -> None:
        """Work back along a run that reaches the goal.

        It does one errand at a time, so that the sets stay small. Taking all the ways at once mixes every half-done
        errand with every other.
        """
        self._most_size = self.space.tuning.max_retraced_size
        for edge in reversed(run):
            self.space.find_implications(self.space.regions[self.space.region_of[edge.source]])
            self._update(edge.source, edge.head)

    def _iterate(self, region: list[int], first: Iterable[int]) -> None:
        space = self.space
        queued = set(first)
        # A scene is finished before the next. Costly ones wait, so as to be solved once for all that lies beyond.
        this_scene, others, costly = deque[int](), deque[int](), deque[int]()
        for location in dict.fromkeys(first):
            (costly if space.is_in_fight(location) else others).append(location)
        inside, rounds = set(region), Counter[int]()
        while queued and not self.stopped:
            location = (this_scene or others or costly).popleft()
            queued.remove(location)
            if rounds[location] > self._most_size:
                self.postponed.setdefault(location, EMPTY)
                continue
            if not self._update(location):
                continue
            scene = space.locations[location].scene_copy
            again = [edge.source for head in self._spread(location, inside) for edge in space.into[head]]
            rounds[location] += 1
            if rounds[location] % (3 if self._follows else space.tuning.accelerate_after) == 0 and self._is_due(scene):
                own = [at for at in region if space.locations[at].scene_copy == scene]
                # Along a few chosen edges the whole loop is cheap to try, unless this location loops by itself.
                whole = self._follows and location not in again
                again += self._accelerate(region if whole else own, [location])
            for source in again:
                if source not in queued and source in inside:
                    queued.add(source)
                    near = space.locations[source].scene_copy == scene
                    (this_scene if near else costly if space.is_in_fight(source) else others).append(source)

    def _spread(self, location: int, inside: set[int]) -> list[int]:
        """Carry a new set back along the edges that ask and change nothing, and return every location that grew.

        Done at once, this keeps the sets equal wherever the player can walk to and fro, so that they share all work.
        Each grows only once here: a number that creeps round a loop must come back to be counted and accelerated.
        """
        space, grown, seen = self.space, [location], {location}
        for head in grown:
            for edge in space.into[head]:
                free = edge.source in inside and edge.source not in seen and space.is_free(edge)
                if free and not self.stopped and self._update(edge.source, head):
                    grown.append(edge.source)
                    seen.add(edge.source)
        return grown

    def _is_due(self, scene: SceneCopy) -> bool:
        """Whether to look for creeping cuts in a scene now. It is done less often each time that it does not help."""
        self._chances[scene] += 1
        return self._chances[scene] & (self._chances[scene] - 1) == 0

    def _update(self, location: int, head: int | None = None) -> bool:
        """Bring a location's set up to date with those of its heads, or of one, and return whether it grew."""
        space, diagrams = self.space, self.diagrams
        old = self.sets.get(location, EMPTY)
        if old == FULL:
            return False
        space.budget.spend(0.3 + len(space.edges[location]) / 30)
        found = self._partial.get(location, old)
        fight = None if self.hidden >> len(space.adventure.numbers) & 1 else summary_at(space, location)
        if fight is not None:
            self._partial[location] = found = diagrams.either(found, fight.reaching(location, self.sets))
        for offered, edges in space.branching_actions(location):
            if all(self.sets.get(each.head) == FULL for each in edges):
                self._partial[location] = found = diagrams.either(found, space.condition(location, offered))
        for edge, simple in space.simplest_first(location) if found != FULL else ():
            target = self.sets.get(edge.head, EMPTY)
            if target == self._followed.get(edge, EMPTY) or head not in (None, edge.head):
                continue
            if self._follows and not self._follows(edge):
                continue
            if edge.head == location and not edge.command.writes & diagrams.support[target]:
                continue
            if self._adds_nothing(edge, simple, target, found):
                self._followed[edge] = target
                continue
            more = None
            space.budget.spend(0.5)
            if simple or self._most_size > space.tuning.first_set_size:
                with space.budget.allowing(space.tuning.steps_per_cut * (self._most_size + diagrams.size(target))):
                    more = diagrams.either(found, self._preimage(edge, target, found))
                    more = more if self.upper else space.simplified(edge, more)
            if more is None or self._size(more) > max(self._most_size, self._size(found)):
                self.postponed[location] = space.known(more or self.postponed.get(location, EMPTY), self.upper)
                continue
            self._partial[location] = found = more
            self._followed[edge] = target
            if found == FULL:
                break
        return self._grow(location, space.known(found, self.upper, self.hidden))

    def _adds_nothing(self, edge: FlowEdge, simple: bool, target: StateSet, found: StateSet) -> bool:
        """Whether an edge is plainly no gain. That is looked at only where its preimage would cost far more."""
        tuning = self.space.tuning
        is_complex = not simple or edge.command.reads.bit_count() > tuning.many_reads
        if self.hidden or not found or not (is_complex or edge.rolls):
            return False
        if not is_complex and self.diagrams.size(target) > tuning.first_set_size:
            return False
        return self.diagrams.without(self.space.may_reach(edge, target), found) == EMPTY

    def _size(self, partial: StateSet) -> int:
        return self.diagrams.size(self.space.known(partial, self.upper, self.hidden))

    def _preimage(self, edge: FlowEdge, target: StateSet, found: StateSet) -> StateSet:
        space, diagrams = self.space, self.diagrams
        helping = self.hidden if self.upper else 0
        before = space.preimage(edge, target, self.upper, helping)
        if edge.source not in space.weighing or helping & reads_of(space.graph.overloaded):
            return before
        if space.is_move(edge):
            return space.if_overloaded(edge.source, diagrams.without(before, found))
        if diagrams.support[space.overloaded] & space.variables.state_unknowns and self.upper:
            return before
        return keeping(space, edge.source, before)

    def include(self, sets: Sets) -> list[int]:
        """Add states that are known in some other way to reach the goal, and return the locations that grew."""
        grown = [location for location, more in sets.items() if self._grow(location, more)]
        for location in grown:
            self._partial[location] = self.diagrams.either(self._partial.get(location, EMPTY), self.sets[location])
        return grown

    def _grow(self, location: int, more: StateSet) -> bool:
        old = self.sets.get(location, EMPTY)
        new = self.diagrams.either(old, more)
        if new != old and self.windows:
            new = self.diagrams.coarsened(new, self.windows, self.diagrams.either)
        if new == old:
            return False
        self.sets[location] = new
        if new != more and location in self._partial:
            self._partial[location] = self.diagrams.either(self._partial[location], new)
        self._time += 1
        self.history[location].append((self._time, new))
        self.stopped = self.stopped or (self._stops is not None and self._stops(location))
        return True

    def _accelerate(self, region: list[int], slow: list[int]) -> list[int]:
        """Deal with variables whose cuts creep on, a step in each round. Returns the locations to look at again."""
        space, diagrams = self.space, self.diagrams
        # Whether each such variable has to fall in a run, and so has cuts that rise.
        falls: dict[int, bool] = {}
        for location in slow:
            history = self.history[location]
            if len(history) < 2:
                continue
            before = diagrams.spans(history[(len(history) - 1) // 2][1])
            for slot, (low, high) in diagrams.spans(history[-1][1]).items():
                least, most = before.get(slot, (low, high))
                bottom, top = space.bounds_at[location][slot]
                if not self.upper and (high > most or low < least):
                    less_will_do = diagrams.closed(history[-1][1], slot, upwards=False) == history[-1][1]
                    falls[slot] = falls.get(slot, True) and (less_will_do or low >= least)
                elif high > most and top - high > space.tuning.widen_beyond:
                    self.windows[slot] = self.windows.get(slot, (-_FAR, _FAR))[0], high
                elif low < least and low - bottom > space.tuning.widen_beyond:
                    self.windows[slot] = low, self.windows.get(slot, (-_FAR, _FAR))[1]
        edges = self._follows and {at: list(filter(self._follows, space.edges[at])) for at in region}
        attempts = [(region, falls)] if falls else []
        if len({space.locations[location].scene_copy for location in region}) > 1 and not self._follows:
            # Across scenes, one large number is tried at a time, on the short rounds that move it.
            bounds = space.bounds_at[slow[0]]
            wide = [slot for slot in falls if bounds[slot][1] - bounds[slot][0] > space.tuning.wide_range]
            attempts = [
                (loop, {slot: falls[slot]}) for slot in wide for loop in loops_moving(space, region, slot, falls[slot])
            ]
        grown = []
        for loop, ranking in attempts:
            proved: Sets = {}
            with space.budget.allowing(
                space.tuning.acceleration_steps + space.tuning.acceleration_steps_per_location * len(loop)
            ):
                induction = Induction(space, self.sets, self.hidden, loop, ranking, edges, errands=bool(edges))
                proved = induction.run(space.tuning.max_induction_size)
            grown += self.include(proved)
        for location in grown:
            self._chances[space.locations[location].scene_copy] = 0
        return [edge.source for location in grown for edge in space.into[location]]
