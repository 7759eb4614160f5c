"""The trap check: can a run enter a loop from which it reaches no ending and no dead end?

Such a loop lies within one region. So it is enough that every state of a region can leave it, or come to a dead end.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from fatum_tui.analysis.proof.program.expressions import as_set, members
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.exhaustive import ExhaustiveSearch
from fatum_tui.analysis.proof.search.planning import Planner
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.solver import Solver
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.attrition import leaving_fight
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.progress import Measure, leaving_region, measures
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.analysis.proof.sets.trips import TripSearch, hub_among


def _coarse_views(space: StateSpace, location: int) -> list[int]:
    """Return sets of the character's numbers to leave out in turn, each of which leaves one kind of way out.

    Those are by flags alone; by health and small counters, with no errand; and by flags, values and money.
    """
    numbers, bounds, statuses = space.adventure.numbers, space.bounds_at[location], space.adventure.statuses
    passing = {slot for slot, status in statuses.items() if status.each or status.duration}
    flags = {each.slot for each in numbers if each.high == 1 and each.kind != "timer"} - passing
    counted = {each.slot for each in numbers if each.kind not in ("flow", "round")} - flags
    errands = {each.slot for each in numbers if each.kind in ("once", "visited", "event", "item")}
    money = {each.slot for each in numbers if each.currency}
    values = {each.slot for each in numbers if each.kind == "value"}
    lasting = values | {each.slot for each in numbers if each.kind == "maximum"}
    large = {slot for slot in lasting if bounds[slot][1] - bounds[slot][0] > space.tuning.wide_range}
    return [as_set(counted), as_set(errands | money | large), as_set(counted - values - money)]


class TrapCheck:
    """Proves that no inescapable loop passes through a region, other than those through the scene of a known trap."""

    def __init__(
        self,
        walker: Walker,
        successors: Successors,
        results: ProofResults,
        region: list[int],
        hope: Sets,
    ) -> None:
        self._walker, self._successors, self._results, self._region = walker, successors, results, region
        self._space = space = walker.space
        heads = {edge.head for location in region for edge in space.edges[location]}
        self._escaped = dict.fromkeys(sorted(heads.difference(region)), FULL)
        self._escaped |= {location: FULL for location in region if hope.get(location) == FULL}
        self._hopeful = {
            at: hope[at] for at in region if at in hope and space.diagrams.size(hope[at]) <= space.tuning.first_set_size
        }
        # The locations at which a trap may still be.
        self.suspects = [at for at in region if at in heads and at not in self._escaped and space.locations[at].chooses]
        self._view: BackwardSearch | None = None
        self._coarse = _coarse_views(space, region[0]) if self.suspects else []
        self._last: Visit | None = None
        self._trips: TripSearch | None = None

    @cached_property
    def _search(self) -> BackwardSearch:
        return BackwardSearch(self._space, self._goal(upper=False), upper=False)

    @cached_property
    def _measures(self) -> list[tuple[list[int], Measure]]:
        """The measures of progress still to try, each with its locations. Fights are costly, and only for the first."""
        space, region = self._space, self._region
        calm = [at for at in region if not space.is_in_fight(at)]
        found = [(calm, measure) for measure in measures(space, region)] if calm else []
        return [*found[:2], *[(region, measure) for _, measure in found[:1] if calm != region], *found[2:]]

    def work(self, effort: int) -> None:
        """Go on for as long as the level of `effort` allows."""
        space, tuning = self._space, self._space.tuning
        if effort % 2 and len(self.suspects) >= tuning.min_suspects_for_trips:
            self._take_trips(tuning.trip_search_steps * effort)
        while self.suspects:
            finished = False
            steps = tuning.question_steps * 3 + tuning.question_steps_per_location * 20 * len(self._region)
            with space.budget.allowing(steps * tuning.effort_factor**effort):
                self._solve(effort)
                finished = True
            search = self._search
            self.suspects = self._suspects_among(self._region)
            if not (finished or effort > 1):
                return
            outside = {at: space.diagrams.complement(search.sets.get(at, EMPTY)) for at in self._region}
            question = Question({location: outside[location] for location in self.suspects})
            Solver(self._walker, self._walker.watch(question)).work(effort)
            if effort > 1 and question.is_open:
                # The trap may lie at the end of much earning and training, which only a plan gets through.
                Planner(self._walker).work(question, effort)
            for location in self.suspects:
                self._results.tracked_slots["trap", space.locations[location].scene] = list(
                    members(space.diagrams.support[outside[location]])
                )
            if question.refuted:
                self.suspects = []
            elif question.witness is None or not self._find_loop(question.witness, outside, finished, effort):
                return

    def _solve(self, effort: int) -> None:
        """Grow the lower bound. Ways out that work whatever most numbers are come first: they mostly suffice."""
        space, tuning = self._space, self._space.tuning
        if effort == 1:
            self._seek_progress()
        while self._coarse and self._suspects_among(self._region):
            if self._view is None:
                # What earlier views found by the numbers that this one leaves out would only slow it.
                plain = {at: space.known(each, False, self._coarse[0]) for at, each in self._search.sets.items()}
                self._view = BackwardSearch(space, plain, False, self._coarse[0])
            with space.budget.allowing(tuning.coarse_steps_per_location * (20 + len(self._region))):
                self._view.solve(self._region, tuning.max_coarse_size)
            self._search.include(self._view.sets)
            self._view, self._coarse = None, self._coarse[1:]
        if effort > 1:
            self._seek_progress()
        scenes = dict.fromkeys(space.locations[at].scene for at in self._suspects_among(self._region))
        for scene in scenes if effort and len(scenes) <= tuning.max_stalemates else ():
            self._rule_out_stalemate(scene)
        self._search.solve(self._region)

    def _rule_out_stalemate(self, scene: str) -> None:
        """Add a scene's locations to the lower bound, if it has a fight that can always be brought to an end."""
        space = self._space
        if combat := space.adventure.scenes[scene].combat:
            fight = [at for at in self._region if space.locations[at].scene == scene]
            # Of the sets that are not full, only the dead ends are small enough to be worth their cost.
            known = {at: space.stuck(at, upper=False) for at in fight}
            known |= {at: FULL for at, each in self._search.sets.items() if each == FULL}
            if proved := leaving_fight(space, combat, fight, known):
                self._search = BackwardSearch(space, self._search.sets | proved, upper=False)

    def _take_trips(self, steps: float) -> None:
        """Seek the states that escape from the busiest location in doubt."""
        space = self._space
        if self._trips is None or self._trips.hub not in self.suspects:
            self._trips = TripSearch(space, self._region, self._search.sets, hub_among(space, self.suspects))
        with space.budget.allowing(steps):
            self._trips.run()
        if space.diagrams.size(self._trips.found) <= space.tuning.max_coarse_size:
            self._search.include({self._trips.hub: self._trips.found})
        if self._trips.found == FULL:
            self._view, self._coarse = None, _coarse_views(space, self._region[0])

    def _seek_progress(self) -> None:
        """Try each measure. One that runs out of steps goes to the back."""
        with self._space.budget.allowing(self._space.budget.left * self._space.tuning.progress_share):
            while self._measures:
                self._measures.append(self._measures.pop(0))
                part, measure = self._measures[-1]
                if self._suspects_among(part):
                    hidden = _coarse_views(self._space, part[0])[1]
                    self._search.include(leaving_region(self._space, part, self._search.sets, hidden, measure))
                self._measures.pop()

    def _suspects_among(self, locations: list[int]) -> list[int]:
        among = set(locations)
        return [at for at in self.suspects if at in among and self._search.sets.get(at) != FULL]

    def _goal(self, upper: bool) -> Sets:
        space, known = self._space, self._results.witnesses["trap"]
        goal = {at: FULL if space.locations[at].scene in known else space.stuck(at, upper) for at in self._region}
        goal |= {at: space.diagrams.either(each, goal[at]) for at, each in self._hopeful.items()}
        return goal | self._escaped

    def _find_loop(self, visit: Visit, outside: Sets, finished: bool, effort: int) -> bool:
        """Walk on from a state that is not known to escape, and return whether that showed a new trap."""
        space, tuning, walker = self._space, self._space.tuning, self._walker
        before = len(self._results.witnesses["trap"])
        escaping = self._may_reach({}, effort) if finished else None

        def trapped(each: Visit) -> bool:
            return self._is_outside(escaping, each)

        for _ in range(3 + 2 * effort):
            restart = self._last is None or (not trapped(self._last) and (trapped(visit) or walker.rng.random() < 0.15))
            start = visit if restart or self._last is None else self._last
            walk = [start, *walker.walk(start, outside, tuning.loop_walk_length)]
            walk = [each for each in walk if space.locations[each.location].chooses]
            self._last = walk[-1] if len(walk) > 1 else None
            self._confirm(walk, trapped, effort)
            if len(self._results.witnesses["trap"]) > before:
                self._search, self._last = BackwardSearch(space, self._widened(upper=False), upper=False), None
                return True
        return False

    def _may_reach(self, more: Sets, effort: int) -> Sets | None:
        """Return an upper bound on the states that escape or reach `more`, or None if that takes too long."""
        space, tuning = self._space, self._space.tuning
        with space.budget.allowing(tuning.loop_steps * tuning.effort_factor**effort + 20 * len(self._region)):
            upper = BackwardSearch(space, self._widened(upper=True) | more, upper=True)
            upper.solve(self._region)
            return upper.sets
        return None

    def _widened(self, upper: bool) -> Sets:
        """Return the goal, with all that is already known to reach it."""
        either, known = self._space.diagrams.either, self._search.sets
        return {at: either(each, known.get(at, EMPTY)) for at, each in self._goal(upper).items()}

    def _is_outside(self, sets: Sets | None, visit: Visit) -> bool:
        return sets is not None and self._space.diagrams.given(sets.get(visit.location, EMPTY), visit.state) == EMPTY

    def _confirm(self, walk: list[Visit], trapped: Callable[[Visit], bool], effort: int) -> None:
        """Record the trap in which a walk ends, if it does. Listing its states, if they are few, shows its loop."""
        space, tuning, walker, results = self._space, self._space.tuning, self._walker, self._results
        scenes = [space.locations[each.location].scene for each in walk]
        loop = [scene for scene, _ in Counter(scenes[len(scenes) // 2 :]).most_common()]
        found = ProofResults(space.adventure)
        onward = ExhaustiveSearch(self._successors, found, walker.trace(walk[-1]))
        with space.budget.allowing(tuning.loop_steps):
            if onward.search(tuning.max_loop_states):
                onward.record_traps()
        listed_loop = next((each for each in found.loops.values() if scenes[-1] in each), None)
        elsewhere = {at: FULL for at in self._region if space.locations[at].scene not in loop}
        if trapped(walk[-1]) and (listed_loop or self._is_outside(self._may_reach(elsewhere, effort), walk[-1])):
            loop = listed_loop or loop
            first = next(each for each, scene in zip(walk, scenes, strict=True) if scene in loop and trapped(each))
            results.record_trap(walker.trace(walker.shortened(first, trapped)), loop)
            return
        closed = not found.witnesses["dead-end"] and found.reached.isdisjoint(space.adventure.endings)
        listed = {(each.state.scene, each.state.numbers) for each in onward.traces if closed}

        def inside(each: Visit) -> bool:
            return (space.locations[each.location].scene, each.state[: space.variables.slots]) in listed

        for scene, trace in found.witnesses["trap"].items():
            early = next((each for each, at in zip(walk, scenes, strict=True) if at == scene and inside(each)), None)
            results.record_trap(walker.trace(walker.shortened(early, inside)) if early else trace, found.loops[scene])
