"""The state space: sets of states at the locations that runs may reach, and their preimages along edges.

A set at a location only has to be right for the states that runs reach there. So it is kept free of any cut that lies
outside the location's bounds, which keeps it small.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from copy import copy
from functools import reduce
from typing import Protocol, TypeAlias

from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge, GuardedCommand, Location
from fatum_tui.analysis.proof.program.expressions import (
    ALWAYS,
    Value,
    as_set,
    bounds_of,
    conjuncts,
    members,
    reads_of,
)
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.implications import Implications
from fatum_tui.analysis.proof.program.narrowing import Bounds
from fatum_tui.analysis.proof.program.reachable import WEIGHING, ReachableGraph
from fatum_tui.analysis.proof.sets.cases import Cases, CaseSplitter
from fatum_tui.analysis.proof.sets.conditions import Conditions
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, Diagrams, StateSet
from fatum_tui.model.terms import ROUND_SLOT

# A set of states at each of some locations. At any other it is empty.
Sets: TypeAlias = dict[int, StateSet]
_LATCH_KINDS = ("once", "visited", "event")
_TOP_KINDS = ("flow", "resource", "maximum", "status", "timer")


class Shortcut(Protocol):
    """Finds states that lead to some sets, without following each step."""

    def reaching(self, location: int, sets: Sets) -> StateSet: ...


class DropShortcut(Protocol):
    """Finds states that drops bring within the inventory limit, without following each drop."""

    def keeping(self, location: int, target: StateSet) -> StateSet: ...


class StateSpace(ReachableGraph):
    """Builds sets of states, with their variables in some `order`."""

    def __init__(self, graph: ControlFlowGraph, start: int = ENTRY, state: Sequence[int] = ()) -> None:
        super().__init__(graph, start, state)
        self._implications: dict[int, Implications | None] = {}
        self._latches = as_set(number.slot for number in self.adventure.numbers if number.kind in _LATCH_KINDS)
        self._use_order(self._variable_order())

    def reordered(self, order: list[int]) -> "StateSpace":
        """Return the same space with its variables in another order. The two share no diagram."""
        space = copy(self)
        space._use_order(order)
        return space

    def _use_order(self, order: list[int]) -> None:
        self.order, self.diagrams = order, Diagrams(order, self.budget)
        self.conditions = Conditions(self.variables, self.diagrams, self.tuning)
        self.summaries: dict[Location, Shortcut] = {}
        self._guards: dict[tuple[int, GuardedCommand], StateSet] = {}
        self._substituted: dict[tuple[tuple[int, Value], ...], dict[StateSet, StateSet]] = {}
        self._splitter = CaseSplitter(self.graph, self.conditions, self.diagrams)
        self._stranded: dict[tuple[Value, ...], StateSet] = {}
        self.drops: DropShortcut | None = None
        self.overloaded = self.condition(WEIGHING, self.graph.overloaded) if self.weighing else EMPTY

    def _variable_order(self) -> list[int]:
        """Put what changes most on top, and the rest in the order of use, so that related numbers are neighbours."""
        numbers, size = self.adventure.numbers, self.variables.size
        order = [*range(self.variables.slots, size), ROUND_SLOT, *range(len(numbers), self.variables.slots)]
        for number in numbers:
            if number.kind in _TOP_KINDS:
                order += [number.slot, *(slot for slot in (number.max_slot, number.timer_slot) if slot is not None)]
        met = 0
        for region in reversed(self.regions):
            for location in region:
                for edge in () if location in self.weighing or location == ENTRY else self.edges[location]:
                    touched = (edge.command.reads | edge.command.writes) & self.variables.of_state & ~met
                    order += members(touched)
                    met |= touched
        return list(dict.fromkeys([*order, *range(size)]))

    def condition(self, location: int, condition: Value) -> StateSet:
        return self.conditions.at_least(self.localised(location, condition))

    def guard(self, location: int, command: GuardedCommand) -> StateSet:
        found = self._guards.get((location, command))
        if found is None:
            found = self._guards[location, command] = self.condition(location, command.guard)
        return found

    def landing(self, edge: FlowEdge, target: StateSet) -> StateSet:
        """Return the states and dice with which an edge's command would end in a set, leaving its guard aside."""
        return self.substitute(edge.source, edge.command, target, self.bounds_at[edge.head])

    def restricted(self, location: int, diagram: StateSet) -> StateSet:
        """Return a set without the cuts that lie outside a location's bounds."""
        return self.substitute(location, self.graph.no_change, diagram, None)

    def without_sums(self, location: int, diagram: StateSet) -> StateSet:
        """Return a set with each of a fight's `sums` replaced by the numbers that it adds up."""
        command = self.graph.command(ALWAYS, dict(self.variables.sums))
        return self.substitute(location, command, diagram, self.bounds_at[location])

    def substitute(
        self, location: int, command: GuardedCommand, target: StateSet, cut_within: Bounds | None
    ) -> StateSet:
        """Return the states that a command's updates take into a set, whose cuts lie within some bounds if known."""
        if target <= FULL:
            return target
        diagrams, bounds = self.diagrams, self.bounds_at[location]
        values: dict[int, Value] = {}
        replaced = 0
        for slot in members(diagrams.support[target] & self.variables.of_state):
            if slot in command.updates:
                values[slot] = self.localised(location, command.updates[slot])
            elif cut_within is None or bounds[slot] != cut_within[slot]:
                values[slot] = self.graph.make.variable(slot, bounds[slot])
            else:
                continue
            replaced |= 1 << slot
        self.budget.spend(0.6 + diagrams.support[target].bit_count() / 15)
        cache = self._substituted.setdefault(tuple(values.items()), {})
        if not values or target in cache:
            return cache.get(target, target)
        support, level = diagrams.support, diagrams.level
        in_order = all(not reads_of(value) & ~(1 << slot) for slot, value in values.items())

        def visit(each: StateSet) -> StateSet:
            if not support[each] & replaced:
                return each
            found = cache.get(each)
            if found is None:
                slot, cuts, children = diagrams.variable[each], diagrams.cuts[each], diagrams.children[each]
                if slot in values:
                    low, high = bounds_of(values[slot])
                    first, last = bisect_right(cuts, low), bisect_right(cuts, high)
                    cuts, children = cuts[first:last], children[first : last + 1]
                parts = tuple(map(visit, children))
                if not cuts:
                    found = parts[0]
                elif slot not in values and (in_order or min(map(level.__getitem__, parts)) > level[each]):
                    found = diagrams.node(slot, cuts, parts)
                else:
                    found = self.conditions.by_cases(values.get(slot, self.variables.inputs[slot]), cuts, parts)
                cache[each] = found
            return found

        return visit(target)

    def preimage(self, edge: FlowEdge, target: StateSet, upper: bool, hidden: int = 0) -> StateSet:
        """Return the states from which some dice take an edge into a set. It may still depend on state unknowns.

        For an `upper` bound the unknowns help, and so may any values of the `hidden` variables.
        """
        diagrams, variables = self.diagrams, self.variables
        if target == EMPTY:
            return EMPTY
        cases = self._cases(edge, edge.command.writes & diagrams.support[target])
        found = EMPTY
        for guard, command in [(self.guard(edge.source, edge.command), edge.command)] if cases is None else cases:
            landing = guard and self.substitute(edge.source, command, target, self.bounds_at[edge.head])
            if hidden:
                guard, landing = (diagrams.quantify(each, hidden, diagrams.either) for each in (guard, landing))
            if diagrams.support[guard] & diagrams.support[landing] <= variables.of_state:
                guard, landing = self._rolled(guard, upper), self._rolled(landing, upper)
            found = diagrams.either(found, self._rolled(diagrams.both(guard, landing), upper))
        return found

    def may_reach(self, edge: FlowEdge, target: StateSet) -> StateSet:
        """Return a cheap upper bound of a preimage, from the guard's simplest tests and the way each number moves."""
        for slot in members(edge.command.writes & self.diagrams.support[target]):
            for rises in reversed(self.graph.ways_of(slot, edge.command.updates[slot])):
                target = self.diagrams.closed(target, slot, upwards=not rises)
        tests = [part for part in conjuncts(edge.command.guard) if reads_of(part) <= self.variables.of_state]
        plain = self.graph.make.all_of([part for part in tests if reads_of(part).bit_count() <= 2])
        return self.diagrams.both(self.restricted(edge.source, target), self.condition(edge.source, plain))

    def _cases(self, edge: FlowEdge, wanted: int) -> Cases | None:
        command, variables = edge.command, self.variables
        if command.reads <= variables.of_state or command.reads & variables.rolled_unknowns:
            return None
        updates = {slot: self.localised(edge.source, command.updates[slot]) for slot in members(wanted)}
        return self._splitter.cases(self.localised(edge.source, command.guard), updates)

    def find_implications(self, region: list[int]) -> None:
        """Work out what `simplified` needs for a region, if it is large enough to gain by that."""
        number = self.region_of[region[0]]
        if number not in self._implications and len(region) >= self.tuning.min_region_for_implications:
            self._implications[number] = None
            # It is tried only once, so it is not to be cut short by whichever search happens to come first.
            with self.budget.beyond(self.budget.steps * self.tuning.implications_share):
                self._implications[number] = Implications(self.graph, region, self.into, self.bounds_at, self.start)

    def simplified(self, edge: FlowEdge, diagram: StateSet) -> StateSet:
        """Add states which no run is in, so that a set need not ask for what a flag that an edge tests implies.

        Where a choice can be made once and surely gives a key, nobody has made it and lacks the key.
        """
        diagrams, implications = self.diagrams, self._implications.get(self.region_of[edge.source])
        make, inputs = self.graph.make, self.variables.inputs
        for once in members(diagrams.support[diagram] & reads_of(edge.command.guard) & self._latches):
            implied = implications.implied(edge.source, once) if implications else 0
            if any(self.bounds_at[edge.source][flag][1] <= 0 for flag in members(implied)):
                diagram = diagrams.quantify(diagram, 1 << once, diagrams.either)
            elif implied := implied & diagrams.support[diagram]:
                raising = self.graph.command(ALWAYS, {flag: make.most(inputs[flag], 1) for flag in members(implied)})
                held = self.substitute(edge.source, raising, diagram, self.bounds_at[edge.source])
                diagram = diagrams.either(diagram, diagrams.both(diagrams.at_least(once, 1), held))
        return diagram

    def _rolled(self, diagram: StateSet, upper: bool) -> StateSet:
        diagrams = self.diagrams
        if diagrams.support[diagram] <= self.variables.of_state:
            return diagram
        diagram = diagrams.quantify(
            diagram, self.variables.rolled_unknowns, diagrams.either if upper else diagrams.both
        )
        return diagrams.quantify(diagram, self.variables.dice, diagrams.either)

    def known(self, diagram: StateSet, upper: bool, hidden: int = 0) -> StateSet:
        """Return an `upper` or a lower bound of a set that depends on state unknowns, or on `hidden` variables."""
        diagrams = self.diagrams
        return diagrams.quantify(
            diagram, self.variables.state_unknowns | hidden, diagrams.either if upper else diagrams.both
        )

    def moving(self, edges: Iterable[FlowEdge], sets: Sets, upper: bool, among: StateSet = FULL) -> StateSet:
        """Bound the states `among` some that one of a location's edges takes into `sets`."""
        diagrams, found, source = self.diagrams, EMPTY, ENTRY
        for edge in edges:
            target = sets.get(edge.head, EMPTY)
            if target == EMPTY or found == FULL or not self.is_move(edge):
                continue
            # A loop that leaves a set as it is takes in nothing from outside it.
            idle = edge.head == edge.source and not edge.command.writes & diagrams.support[target]
            if not idle or diagrams.both(among, target) != EMPTY:
                before = diagrams.both(among, self.preimage(edge, target, upper))
                found, source = diagrams.either(found, before), edge.source
        return self.known(self.if_overloaded(source, found) if source in self.weighing else found, upper)

    def if_overloaded(self, location: int, diagram: StateSet) -> StateSet:
        return self.restricted(location, self.diagrams.both(diagram, self.overloaded))

    def offering(self, location: int, upper: bool, action: str | None = None) -> StateSet:
        """Bound the states within the inventory limit in which an action is offered, or any action if None."""
        found = EMPTY
        for offer, condition in self.graph.offers.get(location, ()):
            if found != FULL and action in (None, offer.action.id):
                found = self.diagrams.either(found, self.condition(location, condition))
        return self.known(found, upper)

    def stuck(self, location: int, upper: bool) -> StateSet:
        """Bound the states in which the player is to choose and nothing is offered."""
        if not self.locations[location].chooses:
            return EMPTY
        if location not in self.weighing:
            return self.diagrams.complement(self.offering(location, not upper))
        conditions = tuple([condition for _, condition in self.graph.offers.get(location, ())])
        if conditions not in self._stranded:
            drops = [self.condition(WEIGHING, condition) for condition in reversed(conditions)]
            self._stranded[conditions] = self.diagrams.without(
                self.overloaded, reduce(self.diagrams.either, drops, EMPTY)
            )
        return self.known(self.restricted(location, self._stranded[conditions]), upper)
