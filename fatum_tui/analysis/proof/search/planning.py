"""Planning: find a run that gathers what a question needs, by means-ends analysis. This only ever finds witnesses.

A route to the goal shows what is needed, and a route to an edge that helps shows what that needs in its turn. The run
follows the first route that needs nothing new. If it is too late for something, it starts again from the latest known
state in which it is not. The way across a region is found once and then replayed, so a long run costs little.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain
from math import inf

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.search.following import Follower, shortfall
from fatum_tui.analysis.proof.search.routes import Finish, Needs, RelaxedRoute, Router, Setbacks
from fatum_tui.analysis.proof.search.runs import Rolled, Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.boxes import Adjustment
from fatum_tui.analysis.proof.sets.diagrams import FULL

# How many edges before a goal are asked for what they need, and how many ways across from a location are kept.
_APPROACH, _MOST_CROSSINGS = 3, 8


class Planner:
    """Makes runs towards questions, and has the walker record them. It learns from each try for the next."""

    def __init__(self, walker: Walker) -> None:
        self.walker, self.router, self.follower, self._space = walker, Router(walker), Follower(walker), walker.space
        self.crossings: dict[int, list[list[tuple[FlowEdge, Rolled]]]] = defaultdict(list)
        self.setbacks: dict[Question, Setbacks] = defaultdict(Counter)
        self._tried: Counter[Question] = Counter()
        self._depths = list(accumulate(map(len, walker.space.regions)))

    def plan(self, question: Question, tries: int) -> None:
        """Try so many more times. Every other try starts further back and looks further, and each is more patient."""
        space, near = self._space, dict.fromkeys(question.certain)
        for _ in range(_APPROACH if question.is_open else 0):
            near |= dict.fromkeys([source for at in near for source in space.sources[at]])
        last = self._tried[question] + tries
        while question.is_open and near and (attempt := self._tried[question]) < last:
            self._tried[question] += 1
            horizon = space.tuning.plan_horizon * attempt * (attempt % 2)
            known, missed = -1, {} if attempt & 2 else self._first_needs(question, near)
            while question.is_open and len(missed) > known:
                known, start = len(missed), self._start(question, near, missed, horizon)
                patience = space.tuning.plan_patience * 3**attempt
                missed |= _PlannedRun(self, question, start, missed).go(horizon, patience)
            if question.witness:
                # What lies just beyond is often asked about next, and a walk costs less than a plan.
                list(self.walker.walk(question.witness, None, _APPROACH))

    def work(self, question: Question, effort: int) -> None:
        """Try twice more, for as long as the level of `effort` allows."""
        space, tuning = self._space, self._space.tuning
        steps = tuning.plan_steps + tuning.plan_steps_per_location * len(space.edges)
        with space.budget.allowing(steps * tuning.effort_factor ** min(effort, tuning.max_plan_effort)):
            self.plan(question, tries=2)

    def before(self, regions: int, locations: int) -> int:
        """Return the region that comes so many locations before the last of a set."""
        return bisect_left(self._depths, self._depths[(regions & -regions).bit_length() - 1] + locations)

    def _first_needs(self, question: Question, near: dict[int, None]) -> Needs:
        """Return what the last few edges ask of a known state."""
        visit = next((self.walker.rng.choice(pool) for at in near if (pool := self.walker.pool.get(at))), None)
        ends = self.router.into(question.certain)
        route = visit and self.router.route(visit, ends, near.__contains__, {}, self.setbacks[question])
        return dict(route.needs) if route else {}

    def _start(self, question: Question, near: dict[int, None], needs: Needs, margin: int) -> Visit:
        """Return the latest known state with each need met or still to be had, with a margin of so many locations.

        Of those at one place it takes the nearest to the needs, and on a first try the one that has done most.
        """
        space, region_of = self._space, self._space.region_of
        goals = as_set(map(region_of.__getitem__, question.certain))
        suppliers = {need: self.router.suppliers(need, region) for need, (region, _) in needs.items()}
        latest = {need: self.before(each, margin) for need, each in suppliers.items() if each}
        nearby = {} if margin else near
        entrances = (region[0] for region in space.regions[self.before(goals, margin) :])
        best, least = self.walker.start, inf
        for tried, location in enumerate(chain(nearby, entrances)):
            if not least or (least < inf and tried > len(nearby)):
                break
            here, pool = region_of[location], self.walker.pool.get(location, ())
            space.budget.spend(0.3 + len(pool) / 8)
            if pool and (to_come := self.router.ahead[here]) & goals:
                wanted = [need for need, (region, _) in needs.items() if to_come >> region & 1]
                late = [need for need in wanted if not suppliers[need] & to_come or here < latest[need]]
                if fit := [visit for visit in pool if all(need.is_met(visit.state) for need in late)]:
                    self.walker.rng.shuffle(fit)
                    is_first = self._tried[question] == 1
                    visit = min(fit, key=lambda each: (shortfall(wanted, each), is_first and each.state.count(0)))
                    if shortfall(wanted, visit) < least:
                        best, least = visit, shortfall(wanted, visit)
        return best


class _PlannedRun:
    """One run towards a question. Of its needs, those that are met are kept, and the rest are due."""

    def __init__(self, planner: Planner, question: Question, visit: Visit, needs: Needs) -> None:
        self._planner, self._router, self._space = planner, planner.router, planner.walker.space
        self._question, self._setbacks, self._region_of = question, planner.setbacks[question], self._space.region_of
        self._goals = as_set(map(self._region_of.__getitem__, question.certain))
        # The least that each need has fallen short by.
        self._least: dict[Adjustment, int] = {}
        self._arrive(visit, needs)

    def _arrive(self, visit: Visit, needs: Needs) -> None:
        """Go on from a state, with the needs that still lie ahead. Each that is due has the regions that supply it."""
        to_come = self._ahead(visit.location)
        self._visit, self._here, self._goals = visit, self._region_of[visit.location], self._goals & to_come
        self._needs = {need: gate for need, gate in needs.items() if to_come >> gate[0] & 1}
        self._kept = [need for need in self._needs if need.is_met(visit.state)]
        due = {need: shortfall([need], visit) for need in self._needs if need not in self._kept}
        self._due = {need: self._router.suppliers(need, needs[need][0]) & to_come for need in due}
        self._entering: dict[int, bool] = {}
        self._least = {need: min(short, self._least.get(need, short)) for need, short in due.items()}

    def go(self, horizon: int, patience: int) -> Needs:
        """Go on until the question is answered or the run fails. Returns what the next should see to in good time.

        It takes one region at a time, until the goal or a need's last chance is within a horizon of so many locations.
        """
        planner, failures_left, tried = self._planner, self._space.tuning.plan_failures, set()
        entered = self._visit
        while self._question.is_open and self._goals and all(self._due.values()) and failures_left:
            here, chances = self._here, self._due.values() or [1 << self._goals.bit_length() - 1]
            stop = max([planner.before(each, horizon) for each in chances])
            # Within a region it goes on by itself, so that the whole way across becomes known.
            if (is_far := here > stop) and self._visit is entered and self._replay_crossings(stop):
                entered = self._visit
                continue
            ends = self._exits if is_far else self._means if self._due else self._router.into(self._question.certain)
            if not (route := self._router.route(self._visit, ends, self._may_enter, self._needs, self._setbacks)):
                break
            errand = (route.location, route.needs, *self._least.items())
            if not (self._add_needs(route) or self._follow(route, is_far, patience)) or errand in tried:
                failures_left -= 1
                stuck = [edge for edge in route.edges if edge.source == self._visit.location]
                self._setbacks.update({*stuck, *route.edges[-1:]})
            tried.add(errand)
            if self._here != here:
                if is_far:
                    known = planner.crossings[entered.location]
                    known[:] = sorted([*known, self._visit.steps(since=entered)], key=len)[:_MOST_CROSSINGS]
                entered = self._visit
        planner.walker.record(self._visit, keep=True)
        self._setbacks.update(need.slot for need in self._due)
        late = {self._needs[need] for need, suppliers in self._due.items() if not suppliers}
        return {need: gate for need, gate in self._needs.items() if gate in late or gate[0] != self._here}

    def _ahead(self, location: int) -> int:
        return self._router.ahead[self._region_of[location]]

    def _may_enter(self, location: int) -> bool:
        """Whether the goal and a chance of each need lie ahead of a location."""
        if (region := self._region_of[location]) not in self._entering:
            self._entering[region] = all(map(self._ahead(location).__and__, (self._goals, *self._due.values())))
        return self._entering[region]

    def _allows(self, visit: Visit) -> bool:
        return bool(self._ahead(visit.location) & self._goals) and not shortfall(self._kept, visit)

    def _replay_crossings(self, stop: int) -> bool:
        """Take known ways across regions as far as one, and return whether any served."""
        walker, visit, before = self._planner.walker, self._visit, self._visit
        while self._region_of[visit.location] > stop:
            known = (steps for steps in self._planner.crossings[visit.location] if self._may_enter(steps[-1][0].head))
            replayed = (walker.replayed(visit, steps) for steps in known)
            if not (after := next((each for each in replayed if each and self._allows(each)), None)):
                break
            walker.record(visit := after, keep=True)
        self._arrive(visit, self._needs)
        return visit is not before

    def _exits(self, location: int) -> list[Finish]:
        return [(None, FULL)] if self._region_of[location] != self._here and self._may_enter(location) else []

    def _means(self, location: int) -> Iterator[Finish]:
        """End a route by an edge that helps with a need, and passes no other by."""
        for need in self._due:
            for edge, helps in self._router.helping(location, need):
                others = [each for other, each in self._due.items() if other.slot not in edge.command.updates]
                if all(map(self._ahead(edge.head).__and__, (self._goals, 1 << self._needs[need][0], *others))):
                    yield edge, helps

    def _add_needs(self, route: RelaxedRoute) -> bool:
        """Take on a route's needs, in place of any that go against them. Returns whether one is newly due."""
        needs, due = self._needs, self._due
        for need, gate in reversed(route.needs):
            opposite = [each for each in needs if each.slot == need.slot and each.rises != need.rises]
            against = [each for each in opposite if (each.value - need.value) * (1 if each.rises else -1) > 0]
            if not against or not need.is_met(self._visit.state):
                needs = {need: gate} | {each: its for each, its in needs.items() if each not in against}
        self._arrive(self._visit, needs)
        return bool(self._due.keys() - due.keys())

    def _follow(self, route: RelaxedRoute, is_far: bool, patience: int) -> bool:
        """Follow a route, and return whether it served."""

        def is_done(visit: Visit) -> bool:
            is_nearer = any(shortfall([need], visit) < least for need, least in self._least.items())
            return is_nearer or not self._question.is_open or (is_far and bool(self._exits(visit.location)))

        before, self._kept = self._visit, route.kept
        needs = [*self._kept, *self._due]
        after = self._planner.follower.follow(before, route.edges, needs, self._allows, is_done, patience)
        served, taken = is_done(after), {edge for edge, _ in after.steps(since=before)}
        self._arrive(after, {need: gate for need, gate in self._needs.items() if gate[1] not in taken})
        return served
