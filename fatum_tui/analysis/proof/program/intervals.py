"""Interval analysis: for each location, bounds on every number that hold in all runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import chain, compress, count, product
from operator import is_not

from fatum_tui.analysis.core.graphs import components, distances
from fatum_tui.analysis.proof.program.edges import ENTRY, FlowEdge, GuardedCommand
from fatum_tui.analysis.proof.program.expressions import Interval, members
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.loop_bounds import LoopBounds, UpdateBounds
from fatum_tui.analysis.proof.program.narrowing import Bounds
from fatum_tui.analysis.proof.program.transfer import NewBounds, Transfer
from fatum_tui.model.terms import BILLION, ROUND_SLOT

_TIGHTENINGS = 4
_GATHERED_KINDS = ("item", "value", "maximum")


def _hull(every: Iterable[Bounds], slot: int) -> Interval:
    lows, highs = zip(*[bounds[slot] for bounds in every], strict=True)
    return min(lows), max(highs)


class IntervalAnalysis:
    """Computes the bounds as a fixpoint, for the runs that go on from a `state` at `start`, or for all.

    `bounds_at` has every location that a run may reach, and `edges` those of its edges that may be taken.
    A command that keeps pushing a number outwards is widened: it is run as if the number were already far out.
    """

    def __init__(self, graph: ControlFlowGraph, start: int = ENTRY, state: Sequence[int] = ()) -> None:
        self._graph, self._variables = graph, graph.variables
        self.bounds_at: dict[int, list[Interval]] = {}
        self.edges: dict[int, list[FlowEdge]] = {}
        self._effects = Transfer(graph)
        self._pushes: Counter[tuple[FlowEdge, int, bool]] = Counter()
        # The variables whose bounds have grown at each location since its edges were last followed.
        self._grown: Counter[int] = Counter()
        self._pushed: set[tuple[int, bool]] = set()
        self._last: dict[FlowEdge, NewBounds] = {}
        self._maximum_of = {each.slot: each.max_slot for each in graph.adventure.numbers if each.max_slot is not None}
        self._fits = GuardedCommand(graph.make.negation(graph.overloaded), {})
        self._overloaded = GuardedCommand(graph.overloaded, {})
        self._changes: dict[GuardedCommand, GuardedCommand] = {}
        self.bounds_at[start] = [(number, number) for number in state or (0,) * self._variables.size]
        heads = [list(dict.fromkeys([edge.head for edge in edges])) for edges in graph.edges]
        for region in reversed(list(components([start], heads, range(len(heads))))):
            self._solve(region)
        rebuilt = graph.rebuild(self.bounds_at) if start == ENTRY else []
        for location in rebuilt:
            self.edges[location] = [edge for edge, _ in self._possible(location) if edge.head in self.bounds_at]
        reached = distances([start], {at: [edge.head for edge in edges] for at, edges in self.edges.items()})
        self.edges = {location: edges for location, edges in self.edges.items() if location in reached}

    def _solve(self, region: list[int]) -> None:
        """Bound the numbers in a region, and pass what leaves it on to the next."""
        position = {location: place for place, location in enumerate(region)}
        entering = {at: tuple(self.bounds_at[at]) for at in region if at in self.bounds_at}
        self._iterate(region, position)
        for _ in range(_TIGHTENINGS):
            if not (entering and self._tighten(position, entering)):
                break
        for edge in (edge for at in region for edge in self.edges.get(at, ()) if edge.head not in position):
            bounds = self.bounds_at[edge.source]
            self._join(edge.head, bounds, self._effects.of(self._command_of(edge), bounds) or {}, None)

    def _command_of(self, edge: FlowEdge) -> GuardedCommand:
        return self._fits if edge.choice is None and self._graph.weighs(edge.source) else edge.command

    def _commands(self, location: int) -> list[tuple[FlowEdge, GuardedCommand]]:
        graph = self._graph
        commands = [(edge, edge.command) for edge in graph.edges[location]]
        if graph.weighs(location):
            drops = commands[1:] if self._effects.of(self._overloaded, self.bounds_at[location]) is not None else []
            commands = [(commands[0][0], self._fits), *drops]
        graph.budget.spend(0.5 + len(commands) / 5)
        return commands

    def _possible(self, location: int) -> list[tuple[FlowEdge, GuardedCommand]]:
        return [
            each for each in self._commands(location) if self._effects.of(each[1], self.bounds_at[location]) is not None
        ]

    def _iterate(self, region: list[int], position: dict[int, int]) -> None:
        self._pushes, self._pushed, self._last = Counter(), set(), {}
        waiting = {place for place, location in enumerate(region) if location in self.bounds_at}
        # It works in sweeps: what comes back along a loop waits for the next, so that changes travel together.
        while waiting:
            sweep = sorted(waiting)
            while sweep:
                place = heappop(sweep)
                waiting.remove(place)
                for grown in self._visit(region[place], position):
                    if position[grown] not in waiting:
                        waiting.add(position[grown])
                        if position[grown] > place:
                            heappush(sweep, position[grown])

    def _tighten(self, region: dict[int, int], entering: Mapping[int, Bounds]) -> bool:
        """Narrow a region's bounds to what its edges can add up to, and return whether that changed any."""
        graph, numbers = self._graph, self._graph.adventure.numbers
        edges = [edge for at in region for edge in self.edges.get(at, ()) if edge.head in region]
        written = {slot for command in {edge.command for edge in edges} for slot in command.updates}
        inside = [self.bounds_at[at] for at in region if at in self.bounds_at]
        wide = [slot for slot in written if slot < len(numbers) and slot != ROUND_SLOT and numbers[slot].high > 1]
        # The sign of bounds that may be too wide is something gathered here, which came in with a bound.
        gathered = {slot: _hull(entering.values(), slot)[1] for slot in wide if numbers[slot].kind in _GATHERED_KINDS}
        if not any(most < min(_hull(inside, slot)[1], BILLION // 2) for slot, most in gathered.items()):
            return False
        graph.budget.spend(len(edges) / 3 + len(written) * len(inside) / 50)
        first, now = ({slot: _hull(each, slot) for slot in written} for each in (entering.values(), inside))
        # Widening may have gone further than any edge really does.
        made, changes = dict(first), {edge: self._changes_of(edge) for edge in edges}
        for slot, ((fall, rise), (least, most)) in (each for edge in edges for each in changes[edge].items()):
            low, high = made[slot]
            made[slot] = min(low, least) if fall < 0 else low, max(high, most) if rise > 0 else high
        arrivals = {edge: graph.locations[edge.source].scene for edge in edges if self._is_first_arrival(edge)}
        loops = LoopBounds(changes, list(entering), arrivals, wide, graph.budget)
        tighter = {}
        for slot in wide:
            low = int(max(now[slot][0], made[slot][0], first[slot][0] - loops.total((slot, False))))
            high = int(min(now[slot][1], made[slot][1], first[slot][1] + loops.total((slot, True))))
            if (low, high) != now[slot]:
                tighter[slot] = low, high
        for bounds, (slot, (low, high)) in product(inside, tighter.items()):
            bounds[slot] = min(max(bounds[slot][0], low), high), max(min(bounds[slot][1], high), low)
        for location in region.keys() & self.edges if tighter else ():
            self.edges[location] = [
                edge for edge, _ in self._possible(location) if edge.head in self.bounds_at or edge.head not in region
            ]
        return bool(tighter)

    def _changes_of(self, edge: FlowEdge) -> dict[int, UpdateBounds]:
        command, bounds = edge.command, self.bounds_at[edge.source]
        if command not in self._changes:
            changes = {slot: self._variables.change(slot, new) for slot, new in command.updates.items()}
            self._changes[command] = GuardedCommand(command.guard, changes)
        by, to = self._effects.of(self._changes[command], bounds), self._effects.of(command, bounds)
        return {slot: UpdateBounds(by[slot], to[slot]) for slot in command.updates if by and to}

    def _is_first_arrival(self, edge: FlowEdge) -> bool:
        """Whether an edge enters a scene that has never been left. No run does that twice."""
        scene, _, _, pause, *_ = self._graph.locations[edge.source]
        visits, bounds = self._graph.adventure.visits.get(scene), self.bounds_at[edge.source]
        if pause is None or pause.stage.kind != "enter" or visits is None:
            return False
        narrowed = self._effects.of(GuardedCommand(edge.command.guard, {}), bounds) or {}
        return narrowed.get(visits, bounds[visits])[1] == 0

    def _visit(self, location: int, region: dict[int, int]) -> list[int]:
        """Follow a location's edges, and return the locations whose bounds grew."""
        bounds, commands = tuple(self.bounds_at[location]), self._commands(location)
        changed, before = self._grown.pop(location, 0), set(self.edges.get(location, ()))
        grown, taken = [], []
        for edge, command in commands:
            if edge.head == location and edge in before and not command.reads & changed:
                taken.append(edge)
                continue
            effect = self._effects.of(command, bounds)
            if effect is None:
                continue
            taken.append(edge)
            if edge.head not in region:
                continue
            if command.updates and effect != self._last.get(edge):
                last, self._last[edge] = self._last.get(edge) or {}, effect
                effect = self._widened(edge, bounds, effect, last)
            # What a guard reads may be less narrowed than before, though its own bounds are the same.
            slots = members(changed | command.reads & self._variables.of_state) if edge in before else None
            if self._join(edge.head, bounds, effect, () if edge.head == location else slots):
                grown.append(edge.head)
        self.edges[location] = taken
        return grown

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
        wider = self._effects.of(edge.command, far_out) or {}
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
