"""Relaxed routes: the cheapest way through the graph for a state whose numbers may be changed, at a cost.

Dice and enemies are ignored, so a route is only a guess. The changes that it makes are what a real run needs.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, bounds_of, evaluate, reads_of
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Walker
from fatum_tui.analysis.proof.sets.boxes import Adjustment, nearest
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Sets
from fatum_tui.model.access import flow_slots

# What it costs to change a number, beside 1 for an edge; to undo a need; and to make a change that no edge can.
_NEED_COST, _UNDOING_COST, _HOPELESS_COST = 30, 50, 400

# Where something is needed: in a region, to take an edge or else to end there.
Gate: TypeAlias = tuple[int, FlowEdge | None]
Needs: TypeAlias = dict[Adjustment, Gate]
# How often runs have failed at each edge, and to change each slot.
Setbacks: TypeAlias = Counter[FlowEdge | int | None]
# A way to end a route, by one more edge or none, with the states that it is open to; and those at each location.
Finish: TypeAlias = tuple[FlowEdge | None, StateSet]
Finishes: TypeAlias = Callable[[int], Iterable[Finish]]


class RelaxedRoute(NamedTuple):
    """Some edges, roughly the state that they lead to, the needs that stay met, and those of each gate found shut."""

    location: int
    state: tuple[int, ...]
    kept: list[Adjustment]
    edges: tuple[FlowEdge, ...] = ()
    needs: tuple[tuple[Adjustment, Gate], ...] = ()


class Router:
    """Finds routes. A set of regions is an integer with a bit for each, and `ahead` has those that each leads to."""

    def __init__(self, walker: Walker) -> None:
        self._walker, self._space, self._diagrams = walker, walker.space, walker.space.diagrams
        space, region_of = walker.space, walker.space.region_of
        self._flow, self._ignored = flow_slots(space.adventure), -1 << len(space.adventure.numbers)
        self.ahead = [1 << number for number in range(len(space.regions))]
        self._behind = list(self.ahead)
        links = sorted({(region_of[source], region_of[head]) for head in region_of for source in space.sources[head]})
        for (one, next_one), (other, next_other) in zip(links, reversed(links), strict=True):
            self.ahead[one] |= self.ahead[next_one]
            self._behind[next_other] |= self._behind[other]
        self._moving = {key: {edge.source for edge in edges} for key, edges in space.movers.items()}
        self._suppliers = {key: as_set(map(region_of.__getitem__, each)) for key, each in self._moving.items()}
        self._guards: dict[int, list[tuple[FlowEdge, StateSet, StateSet]]] = {}
        space.budget.spend(len(region_of) / 2)

    def suppliers(self, need: Adjustment, region: int) -> int:
        """Return the regions on the way to one in which an edge may help with a need."""
        return self._suppliers.get((need.slot, need.rises), 0) & self._behind[region]

    def into(self, sets: Sets) -> Finishes:
        return lambda location: [(None, self._relaxed(sets[location]))] if location in sets else []

    def helping(self, location: int, need: Adjustment) -> Iterator[tuple[FlowEdge, StateSet]]:
        """Yield the edges from a location that may bring a need nearer, each with the states in which it does."""
        space, make = self._space, self._space.graph.make
        may_help = location in self._moving.get((need.slot, need.rises), ())
        for edge, guard, _ in self._edges_from(location) if may_help else ():
            if need.slot in edge.command.updates:
                change = make.change(edge.command.updates[need.slot], space.variables.inputs[need.slot])
                helps = make.total([(change, 1 if need.rises else -1)], -1)
                when = space.condition(location, bounds_of(helps)[1] if reads_of(helps) & self._ignored else helps)
                if (wanted := self._diagrams.both(guard, self._relaxed(when))) != EMPTY:
                    yield edge, wanted

    def route(
        self, visit: Visit, ends: Finishes, may_enter: Callable[[int], bool], needs: Needs, setbacks: Setbacks
    ) -> RelaxedRoute | None:
        """Return the cheapest route to one of some `ends`, by Dijkstra's algorithm.

        It avoids undoing the `needs` that are met, and does not count on those that are not.
        """
        space, given, order, flow = self._space, self._diagrams.given, count(), as_set(self._flow)
        to_come, kept = (
            self.ahead[space.region_of[visit.location]],
            [each for each in needs if each.is_met(visit.state)],
        )
        # Each has a route, its next edge, the states that this is open to, and whether the route ends with it.
        waiting: list[tuple[float, int, RelaxedRoute, FlowEdge | None, StateSet, bool]] = []
        # Each location is searched from once for each conversation and call that may be open there.
        done: set[tuple[int, ...]] = set()

        def add(cost: float, route: RelaxedRoute, edge: FlowEdge | None, wanted: StateSet, last: bool) -> None:
            hindrances = setbacks.get(edge, 0) + (given(wanted, route.state) == EMPTY)
            cost += 1 + self._walker.rng.random() + _NEED_COST * hindrances
            heappush(waiting, (cost, next(order), route, edge, wanted, last))

        def cost_of(change: Adjustment) -> float | None:
            if change.slot in self._flow or (change in needs and change not in kept):
                return None
            base = _NEED_COST if self.suppliers(change, space.region_of[route.location]) & to_come else _HOPELESS_COST
            undoes = any(need.slot == change.slot and need.rises != change.rises for need in kept)
            return base + _NEED_COST * setbacks[change.slot] + _UNDOING_COST * undoes

        add(0, RelaxedRoute(visit.location, visit.state, kept), None, FULL, False)
        while waiting:
            cost, _, route, edge, wanted, last = heappop(waiting)
            space.budget.spend(0.6)
            opened = [route.state[slot] for slot in self._flow]
            if edge and not last and not edge.command.writes & flow and (edge.head, *opened) in done:
                continue
            if given(wanted, route.state) == EMPTY:
                more, changes = nearest(space, wanted, route.state, cost_of)
                if changes is not None:
                    add(cost + more - _NEED_COST, self._changed(visit, route, edge, wanted, changes), edge, FULL, last)
                continue
            after = self._along(route, edge) if edge else route
            if any(needs[need][1] is not edge for need in route.kept if need not in after.kept):
                add(cost + _UNDOING_COST, after, None, FULL, last)
            elif last:
                return after
            elif (key := (after.location, *[after.state[slot] for slot in self._flow])) not in done:
                done.add(key)
                space.budget.spend(0.3 + len(space.edges[after.location]) / 15)
                for edge, guard, fits in self._edges_from(after.location):
                    if given(fits, after.state) == FULL and may_enter(edge.head):
                        add(cost, after, edge, guard, False)
                for end in ends(after.location):
                    add(cost, after, *end, True)
        return None

    def _relaxed(self, diagram: StateSet) -> StateSet:
        return self._diagrams.quantify(diagram, self._ignored, self._diagrams.either)

    def _edges_from(self, location: int) -> list[tuple[FlowEdge, StateSet, StateSet]]:
        """Return the edges other than drops, each with its guard, and what that asks of conversations and calls."""
        space, diagrams = self._space, self._diagrams
        if location not in self._guards:
            moves = [(space.edges[location][0], FULL)] if location in space.weighing else self._walker.moves(location)
            guards, others = [(edge, self._relaxed(guard)) for edge, guard in moves], ~as_set(self._flow)
            self._guards[location] = [(*each, diagrams.quantify(each[1], others, diagrams.either)) for each in guards]
        return self._guards[location]

    def _along(self, route: RelaxedRoute, edge: FlowEdge) -> RelaxedRoute:
        """Lengthen a route by an edge. Numbers that turn on dice or enemies are left as they are."""
        state, kept = route.state, route.kept
        if updates := edge.command.updates:
            self._space.budget.spend(0.3 + len(state) / 1000 + len(updates) / 4)
            numbers = list(state)
            for slot, new in updates.items():
                if not reads_of(new) & self._ignored:
                    numbers[slot] = evaluate(new, state, {}, {})
            state = tuple(numbers)
            kept = [need for need in kept if need.is_met(state)]
        return RelaxedRoute(edge.head, state, kept, (*route.edges, edge), route.needs)

    def _changed(
        self, visit: Visit, route: RelaxedRoute, edge: FlowEdge | None, wanted: StateSet, changes: Iterable[Adjustment]
    ) -> RelaxedRoute:
        """Change a route's state so that it is in a set, and note what that needs, with what was spent on the way."""
        space, state, needs = self._space, list(route.state), list(route.needs)
        for slot, value, rises in changes:
            total, state[slot] = value + visit.state[slot] - state[slot], value
            spending = next((each for each in route.edges if slot in each.command.updates), None)
            if spending and rises and value < total <= space.bounds_at[spending.source][slot][1]:
                needs.append((Adjustment(slot, total, True), (space.region_of[spending.source], spending)))
        gate = space.region_of[route.location], edge
        needs += [(need, gate) for need in self._conditions(wanted, state) if need.slot not in self._flow]
        return route._replace(state=tuple(state), needs=tuple(needs))

    def _conditions(self, diagram: StateSet, state: list[int]) -> Iterator[Adjustment]:
        """Yield the bounds that each number must keep to, for a state to stay in a set."""
        diagrams = self._diagrams
        while diagram > FULL:
            slot, cuts, children = diagrams.variable[diagram], diagrams.cuts[diagram], diagrams.children[diagram]
            own = sum(cut <= state[slot] for cut in cuts)
            shut = [cell for cell, child in enumerate(children) if diagrams.given(child, state) == EMPTY]
            yield from [Adjustment(slot, cuts[cell], True) for cell in shut if cell < own][-1:]
            yield from [Adjustment(slot, cuts[cell - 1] - 1, False) for cell in shut if cell > own][:1]
            diagram = children[own]
