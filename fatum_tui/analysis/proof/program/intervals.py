"""Interval analysis: for each location, bounds on every number that hold in all runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import chain, compress, count
from operator import is_not, itemgetter
from typing import TypeAlias

from fatum_tui.analysis.core.graphs import components
from fatum_tui.analysis.proof.program.expressions import Expression, Interval, Value, combined_bounds, members
from fatum_tui.analysis.proof.program.graph import ENTRY, ControlFlowGraph, FlowEdge, GuardedCommand
from fatum_tui.model.terms import ROUND_SLOT

Bounds: TypeAlias = Sequence[Interval]
# The new bounds of each variable that a command narrows or writes, or None if its guard cannot hold.
_NewBounds: TypeAlias = dict[int, Interval] | None
_MOST_NESTED_CHOICES = 2


class Narrowing:
    """The bounds of expressions within some bounds on the state, narrowed by the conditions that are assumed."""

    def __init__(self, bounds: Sequence[Interval], assumed: dict[Expression, Interval], depth: int = 0) -> None:
        self._bounds, self.assumed, self._depth = bounds, assumed, depth
        self._known: dict[Expression, Interval] = {}

    def of(self, value: Value) -> Interval:
        if isinstance(value, int):
            return value, value
        if value.kind == "variable":
            own = self._bounds[value.data] if value.data < len(self._bounds) else (value.low, value.high)
            return self.assumed.get(value, own)
        if value not in self._known:
            if value.kind == "if":
                low, high = self._of_choice(value)
            else:
                low, high = combined_bounds(value.kind, value.data, [self.of(part) for part in value.parts])
            least, most = self.assumed.get(value, (low, high))
            # If they do not meet, no state gets here, and any bounds will do.
            self._known[value] = (max(low, least), min(high, most)) if least <= high and low <= most else (least, most)
        return self._known[value]

    def _of_choice(self, choice: Expression) -> Interval:
        condition, then, otherwise = choice.parts
        assert isinstance(condition, Expression)
        low, high = self.of(condition)
        if low >= 0 or high < 0:
            return self.of(then if low >= 0 else otherwise)
        found = []
        for branch, within in ((then, (0, high)), (otherwise, (low, -1))):
            if isinstance(branch, int) or self._depth == _MOST_NESTED_CHOICES or not branch.reads & condition.reads:
                found.append(self.of(branch))
            elif (inner := Narrowing(self._bounds, dict(self.assumed), self._depth + 1)).assume(condition, *within):
                found.append(inner.of(branch))
        return (min(found)[0], max(high for _, high in found)) if found else self.of(then)

    def assume(self, value: Value, least: int, most: int) -> bool:
        """Narrow to the states in which a value lies between these. Returns false if there are surely none."""
        possible = self._narrow(value, least, most)
        self._known = {}
        return possible

    def _narrow(self, value: Value, least: int, most: int) -> bool:
        low, high = self.of(value)
        if least <= low and high <= most:
            return True
        least, most = max(low, least), min(high, most)
        if least > most or isinstance(value, int):
            return False
        self.assumed[value] = self._known[value] = least, most
        parts = [(part, *self.of(part)) for part in value.parts]
        wanted = []
        if value.kind == "sum":
            low, high = combined_bounds("sum", value.data, [part[1:] for part in parts])
            for (part, bottom, top), factor in zip(parts, value.data[1], strict=True):
                # How far the part may be from the end that makes the sum highest, and from the other.
                fall, rise = (high - least) // abs(factor), (most - low) // abs(factor)
                wanted.append((part, top - fall, bottom + rise) if factor > 0 else (part, top - rise, bottom + fall))
        elif value.kind == "min":
            for (part, _, top), (_, other, _) in zip(parts, parts[::-1], strict=True):
                wanted.append((part, least, most if other > most else top))
        elif value.kind == "max":
            for (part, bottom, _), (_, _, other) in zip(parts, parts[::-1], strict=True):
                wanted.append((part, least if other < least else bottom, most))
        elif value.kind == "quotient":
            wanted.append((value.parts[0], least * value.data, (most + 1) * value.data - 1))
        elif value.kind == "if":
            (condition, bottom, top), then, otherwise = parts
            if bottom >= 0 or otherwise[1] > most or otherwise[2] < least:
                wanted += [(condition, 0, top), (then[0], least, most)]
            elif top < 0 or then[1] > most or then[2] < least:
                wanted += [(condition, bottom, -1), (otherwise[0], least, most)]
        return all(self._narrow(*each) for each in wanted)


class IntervalAnalysis:
    """Computes the bounds as a fixpoint.

    `bounds_at` has every location that a run may reach, and `edges` those of its edges that may be taken.
    A command that keeps pushing a number outwards is widened: it is run as if the number were already far out.
    """

    def __init__(self, graph: ControlFlowGraph) -> None:
        self._graph, self._variables = graph, graph.variables
        self.bounds_at: dict[int, list[Interval]] = {}
        self.edges: dict[int, list[FlowEdge]] = {}
        self._effects: dict[GuardedCommand, tuple[Callable[[Bounds], object], dict[object, _NewBounds]]] = {}
        self._pushes: Counter[tuple[FlowEdge, int, bool]] = Counter()
        # The variables whose bounds have grown at each location since its edges were last followed.
        self._grown: Counter[int] = Counter()
        self._pushed: set[tuple[int, bool]] = set()
        self._last: dict[FlowEdge, _NewBounds] = {}
        self._maximum_of = {each.slot: each.max_slot for each in graph.adventure.numbers if each.max_slot is not None}
        self._fits = GuardedCommand(graph.make.negation(graph.overloaded), {})
        self._overloaded = GuardedCommand(graph.overloaded, {})
        self._fixpoint()
        if graph.wanting_bounds & self.bounds_at.keys():
            graph.rebuild(self.bounds_at)
            self._fixpoint()

    def _fixpoint(self) -> None:
        self.bounds_at, self.edges = {ENTRY: [(0, 0)] * self._variables.size}, {}
        self._pushes, self._last = Counter(), {}
        heads = [list(dict.fromkeys([edge.head for edge in edges])) for edges in self._graph.edges]
        for region in reversed(list(components([ENTRY], heads, range(len(heads))))):
            self._pushed = set()
            position = {location: place for place, location in enumerate(region)}
            waiting = {place for place, location in enumerate(region) if location in self.bounds_at}
            # It works in sweeps: what comes back along a loop waits for the next, so that changes travel together.
            while waiting:
                sweep = sorted(waiting)
                while sweep:
                    place = heappop(sweep)
                    waiting.remove(place)
                    for grown in self._visit(region[place], position):
                        if grown in position and position[grown] not in waiting:
                            waiting.add(position[grown])
                            if position[grown] > place:
                                heappush(sweep, position[grown])

    def _visit(self, location: int, region: dict[int, int]) -> list[int]:
        """Follow a location's edges, and return the locations whose bounds grew."""
        graph, bounds = self._graph, tuple(self.bounds_at[location])
        commands = [(edge, edge.command) for edge in graph.edges[location]]
        if graph.weighs(location):
            drops = commands[1:] if self._effect(self._overloaded, bounds) is not None else []
            commands = [(commands[0][0], self._fits), *drops]
        graph.budget.spend(0.5 + len(commands) / 5)
        changed, before = self._grown.pop(location, 0), set(self.edges.get(location, ()))
        grown, taken = [], []
        for edge, command in commands:
            if edge.head == location and edge in before and not command.reads & changed:
                taken.append(edge)
                continue
            effect = self._effect(command, bounds)
            if effect is None:
                continue
            taken.append(edge)
            if command.updates and edge.head in region and effect != self._last.get(edge):
                last, self._last[edge] = self._last.get(edge) or {}, effect
                effect = self._widened(edge, bounds, effect, last)
            # What a guard reads may be less narrowed than before, though its own bounds are the same.
            slots = members(changed | command.reads & self._variables.of_state) if edge in before else None
            if self._join(edge.head, bounds, effect, () if edge.head == location else slots):
                grown.append(edge.head)
        self.edges[location] = taken
        return grown

    def _effect(self, command: GuardedCommand, bounds: Bounds) -> _NewBounds:
        if command not in self._effects:
            read = list(members(command.reads & self._variables.of_state))
            self._effects[command] = (itemgetter(*read) if read else len), {}
        key_of, effects = self._effects[command]
        key = key_of(bounds)
        if key not in effects:
            self._graph.budget.spend(2 + command.reads.bit_count() / 2)
            narrowing = Narrowing(bounds, {})
            effects[key] = None
            if narrowing.assume(command.guard, 0, narrowing.of(command.guard)[1] + 1):
                assumed = narrowing.assumed.items()
                new = {
                    each.data: within for each, within in assumed if each.kind == "variable" and each.data < len(bounds)
                }
                new |= {slot: narrowing.of(value) for slot, value in command.updates.items()}
                effects[key] = new
        return effects[key]

    def _widened(
        self, edge: FlowEdge, bounds: Bounds, effect: dict[int, Interval], last: dict[int, Interval]
    ) -> dict[int, Interval]:
        steps, limits = self._graph.tuning.widening_steps, self._variables.limits
        opened: dict[int, Interval] = {}
        given_up: dict[int, Interval] = {}
        for slot, (low, high) in effect.items():
            for upwards in (False, True):
                pushing = high > bounds[slot][1] if upwards else low < bounds[slot][0]
                if pushing and (low, high)[upwards] != last.get(slot, (None, None))[upwards]:
                    self._pushes[edge, slot, upwards] += 1
                    pushes = self._pushes[edge, slot, upwards]
                    if pushes == 1 and (slot, upwards) not in self._pushed:
                        self._pushed.add((slot, upwards))
                        continue
                    fleeting = slot == ROUND_SLOT or slot >= len(self._graph.adventure.numbers)
                    ahead = [step for step in steps if step > (high if upwards else -low) and not fleeting]
                    if upwards and slot in self._maximum_of and bounds[self._maximum_of[slot]][1] >= high:
                        ahead.append(bounds[self._maximum_of[slot]][1])
                    least, most = opened.get(slot, bounds[slot])
                    if upwards:
                        opened[slot] = least, max(most, min([*ahead, limits[slot][1]]))
                    else:
                        opened[slot] = min(least, -min([*ahead, -limits[slot][0]])), most
                    if pushes > 2 * len(steps) + 4:
                        given_up[slot] = (low, limits[slot][1]) if upwards else (limits[slot][0], high)
        if not opened:
            return effect
        far_out = list(bounds)
        for slot in opened:
            far_out[slot] = opened[slot]
        wider = self._effect(edge.command, far_out) or {}
        result = dict(effect)
        for slot, (low, high) in [*wider.items(), *given_up.items()]:
            if slot in opened:
                result[slot] = min(low, result[slot][0]), max(high, result[slot][1])
        return result

    def _join(self, head: int, bounds: Bounds, effect: dict[int, Interval], slots: Iterable[int] | None) -> bool:
        """Join what arrives into a location's bounds, and return whether they grew.

        Beside those in the `effect`, only some `slots` can bring anything new. None stands for all.
        """
        old, limits = self.bounds_at.get(head), self._variables.limits
        if old is not None and self._graph.locations[head].ending is not None:
            return False
        if slots is None:
            self._graph.budget.spend(0.2 + len(bounds) / 500)
            slots = () if old is None else compress(count(), map(is_not, old, bounds))
        merged, grown = self.bounds_at.setdefault(head, old or list(bounds)), 0
        for slot in chain(effect, slots):
            new = effect.get(slot) or bounds[slot]
            low, high = new if old is None else old[slot]
            if old is None or new[0] < low or new[1] > high:
                least, most = limits[slot]
                hull = min(max(min(low, new[0]), least), most), max(min(max(high, new[1]), most), least)
                if hull != merged[slot]:
                    merged[slot], grown = new if hull == new else hull, grown | 1 << slot
        self._grown[head] |= grown
        return old is None or grown > 0
