"""Planning: find a run that gathers what a question needs, by means-ends analysis.

A relaxed search goes through closed ways, and notes what each needs. Every need is traced back to an edge that meets
it, until one can really be reached. The run goes there, and the rest is planned again. This only ever finds witnesses.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.expressions import evaluate
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, StateSet
from fatum_tui.analysis.proof.sets.space import Adjustment
from fatum_tui.model.access import flow_slots

# What a change to a number costs, beside one edge; and one that no edge makes.
_NEED_COST, _HOPELESS_COST = 40, 400
_MOST_NEEDS_TRACED = 60


class _RelaxedRoute(NamedTuple):
    """A way to a location, the changes that it `needs` made first, and roughly the state in which it arrives."""

    cost: float
    location: int
    state: tuple[int, ...]
    needs: tuple[Adjustment, ...] = ()
    edge: FlowEdge | None = None
    before: "_RelaxedRoute | None" = None

    def edges(self) -> list[FlowEdge]:
        found, route = [], self
        while route.edge is not None and route.before is not None:
            found.append(route.edge)
            route = route.before
        return found[::-1]


class Planner:
    """Makes runs towards questions, and has the walker record them."""

    def __init__(self, walker: Walker) -> None:
        self._walker, self._space, self._diagrams = walker, walker.space, walker.space.diagrams
        space, variables = walker.space, walker.space.variables
        self._flow = flow_slots(space.adventure)
        # Fights and dice are left to the real run.
        self._ignored = -1 << len(space.adventure.numbers)
        self._steady = variables.of_state & ~self._ignored
        self._guards: dict[FlowEdge, StateSet] = {}
        # What a run lacked when it was too late to get it. The next sees to that first.
        self._missed: list[Adjustment] = []

    def plan(self, question: Question, tries: int) -> None:
        """Try so many times: first from a known state nearby, and then from the start."""
        walker = self._walker
        away = distances(question.certain, self._space.sources)
        nearby = next((walker.pool[location] for location in away if walker.pool.get(location)), [walker.start])
        self._missed = []
        for attempt in range(tries):
            visit: Visit | None = walker.start if attempt else walker.rng.choice(nearby)
            seen: set[tuple[object, ...]] = set()
            while visit is not None and question.is_open and visit[:2] not in seen:
                if len(seen) == self._space.tuning.plan_length:
                    break
                seen.add(visit[:2])
                visit = self._advance(visit, question, away)

    def _advance(self, visit: Visit, question: Question, away: Container[int]) -> Visit | None:
        """Go to the goal or, if it needs more, to the most pressing edge that helps."""
        space, routes = self._space, self._routes(visit, away)
        goals = [self._into(route, each) for at, each in question.certain.items() for route in routes[at]]
        goal = min(filter(None, goals), key=lambda route: route.cost, default=None)
        if goal is None:
            del self._missed[:]
            return None
        needs = list(dict.fromkeys([*(each for each in self._missed if not each.is_met(visit.state)), *goal.needs]))
        if not needs:
            return self._follow(visit, goal.edges(), [question.certain[goal.location]])
        ready = []
        for need in needs:
            means = min(self._means(need, visit, routes), key=lambda route: route.cost, default=None)
            if means is not None and means.edge is not None and not means.needs:
                # What lies before a point of no return comes first, and a counter last, since it may be a clock.
                counts = space.adventure.numbers[need.slot].high > 1 and need not in self._missed
                ready.append(((-space.region_of[means.edge.source], counts, means.cost), means))
            elif means is not None:
                needs += [each for each in means.needs if each not in needs and len(needs) < _MOST_NEEDS_TRACED]
            elif need in goal.needs or not ready:
                if need in self._missed:
                    self._missed.remove(need)
                elif visit.trail is not None:
                    self._missed.append(need)
                return None
        if not ready:
            self._missed += [each for each in goal.needs if each not in self._missed]
            return None
        wanted = [self._beyond(each, visit.state) for each in needs]
        return self._follow(visit, min(ready, key=lambda each: each[0])[1].edges(), wanted)

    def _routes(self, visit: Visit, within: Container[int]) -> dict[int, list[_RelaxedRoute]]:
        """Return the cheapest route to each location, for each conversation and call that may be open there."""
        space, order = self._space, count()
        found: dict[int, list[_RelaxedRoute]] = defaultdict(list)
        kept = [each for each in self._missed if each.is_met(visit.state)]
        waiting, done = [(0.0, next(order), _RelaxedRoute(0, visit.location, visit.state))], set()
        while waiting:
            route = heappop(waiting)[2]
            key = (route.location, *[route.state[slot] for slot in self._flow])
            if key in done:
                continue
            done.add(key)
            found[route.location].append(route)
            space.budget.spend(1 + len(space.edges[route.location]) / 5)
            for edge in space.edges[route.location]:
                flows = any(slot in edge.command.updates for slot in self._flow)
                if edge.head in within and (flows or (edge.head, *key[1:]) not in done):
                    after = self._along(route, edge, self._guard(edge))
                    if after is not None and all(each.is_met(after.state) for each in kept):
                        heappush(waiting, (after.cost, next(order), after))
        return found

    def _guard(self, edge: FlowEdge) -> StateSet:
        if edge not in self._guards:
            guard = self._space.guard(edge.source, edge.command)
            self._guards[edge] = self._diagrams.quantify(guard, self._ignored, self._diagrams.either)
        return self._guards[edge]

    def _into(self, route: _RelaxedRoute, wanted: StateSet) -> _RelaxedRoute | None:
        """Return a route with the changes that would put its state in a set."""
        if self._diagrams.given(wanted, route.state) != EMPTY:
            return route
        self._space.budget.spend(2 + self._diagrams.size(wanted) / 4)
        cost, changes = self._space.nearest(route.location, wanted, route.state, self._cost_of)
        state = list(route.state)
        for change in changes or ():
            state[change.slot] = change.value
        needs = tuple([change for change in changes or () if self._steady >> change.slot & 1])
        return (
            None
            if changes is None
            else _RelaxedRoute(route.cost + cost, route.location, tuple(state), route.needs + needs, *route[4:])
        )

    def _cost_of(self, change: Adjustment) -> float | None:
        if change.slot in self._flow:
            return None
        return _NEED_COST if (change.slot, change.rises) in self._space.movers else _HOPELESS_COST

    def _along(self, route: _RelaxedRoute, edge: FlowEdge, guard: StateSet) -> _RelaxedRoute | None:
        """Lengthen a route by an edge. Numbers that turn on dice or enemies are left as they are."""
        opened = self._into(route, guard)
        if opened is None:
            return None
        state = opened.state
        if edge.command.updates:
            self._space.budget.spend(0.3 + len(edge.command.updates) / 4)
            numbers = list(state)
            for slot, new in edge.command.updates.items():
                if isinstance(new, int) or not new.reads & self._ignored:
                    numbers[slot] = evaluate(new, state, {}, {})
            state = tuple(numbers)
        return _RelaxedRoute(opened.cost + 1 + self._walker.rng.random(), edge.head, state, opened.needs, edge, route)

    def _beyond(self, need: Adjustment, state: tuple[int, ...]) -> StateSet:
        """Return the states in which a number has come nearer to what is needed."""
        above = self._diagrams.at_least(need.slot, state[need.slot] + need.rises)
        return above if need.rises else self._diagrams.complement(above)

    def _means(self, need: Adjustment, visit: Visit, routes: dict[int, list[_RelaxedRoute]]) -> Iterator[_RelaxedRoute]:
        """Yield the routes whose last edge helps with a need."""
        space, diagrams = self._space, self._diagrams
        for edge in self._space.movers.get((need.slot, need.rises), ()):
            for route in routes.get(edge.source, ()) if routes.get(edge.head) else ():
                helps = space.landing(edge, self._beyond(need, route.state))
                helps = diagrams.both(self._guard(edge), diagrams.quantify(helps, self._ignored, diagrams.either))
                means = self._along(route, edge, helps)
                if means is not None and not any(
                    each.slot == need.slot or self._cost_of(each) != _NEED_COST for each in means.needs
                ):
                    yield means

    def _follow(self, visit: Visit, edges: list[FlowEdge], wanted: list[StateSet]) -> Visit | None:
        """Take some edges, the last into as many `wanted` sets as can be. Within a scene, search for the way."""
        walker, locations, order = self._walker, self._space.locations, count()
        waiting, seen = [(0, 0, 0, next(order), visit)], {visit[:2]}
        best, patience, furthest = (0, 0), self._space.tuning.plan_patience, visit
        while edges and waiting and patience:
            back, danger, strayed, _, at = heappop(waiting)
            position, patience = -back, patience - 1
            if position == len(edges):
                return at
            if (back, danger) < best:
                best, patience, furthest = (back, danger), self._space.tuning.plan_patience, at
            scene = locations[at.location].scene
            stay = next(
                (n for n in range(position, len(edges)) if locations[edges[n].source].scene != scene), len(edges)
            )
            options = walker.options(at)
            fights = walker.danger(at) != 0
            planned = [] if fights else [option for option in options if option[0] is edges[position]]
            for edge, dice in planned or options:
                last = edge is edges[-1] and stay == len(edges)
                if last and (after := self._take_into(at, edge, dice, wanted)):
                    walker.record(after, keep=True)
                    return after
                onward = edge in edges[position:stay]
                leaves = locations[edge.head].scene != scene
                if (onward or not leaves) and (after := walker.take(at, edge, dice)) and after[:2] not in seen:
                    seen.add(after[:2])
                    walker.record(after)
                    reached = stay if leaves else position + bool(planned)
                    heappush(waiting, (-reached, walker.danger(after), strayed + 1, next(order), after))
        return None if furthest is visit else furthest

    def _take_into(self, visit: Visit, edge: FlowEdge, dice: StateSet, wanted: list[StateSet]) -> Visit | None:
        diagrams = self._diagrams
        for each in wanted:
            if diagrams.support[each] & edge.command.writes:
                narrower = diagrams.both(dice, diagrams.given(self._space.landing(edge, each), visit.state))
                dice = dice if narrower == EMPTY else narrower
        return self._walker.take(visit, edge, dice)
