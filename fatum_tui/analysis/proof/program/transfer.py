"""The transfer function of the interval analysis: the bounds that a command makes of some others."""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from fatum_tui.analysis.proof.program.edges import GuardedCommand
from fatum_tui.analysis.proof.program.expressions import Interval, conjuncts, members
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.narrowing import Bounds, Narrowing

# The new bounds of each variable that a command narrows or writes, or None if its guard cannot hold.
NewBounds: TypeAlias = dict[int, Interval] | None
_OPERATIONS_PER_STEP = 6


class Transfer:
    """Runs commands on bounds, and caches each result by the bounds that it read."""

    def __init__(self, graph: ControlFlowGraph) -> None:
        self._graph = graph
        self._caches: dict[GuardedCommand, tuple[Callable[[Bounds], object], dict[object, NewBounds]]] = {}
        # The part of a guard that could not hold when it was last tried. It mostly still cannot.
        self._obstacles: dict[GuardedCommand, GuardedCommand] = {}
        # A costly command is run on the hull of all the bounds that it has met, which soon stops growing.
        self._hulls: dict[GuardedCommand, Bounds] = {}

    def of(self, command: GuardedCommand, bounds: Bounds) -> NewBounds:
        if command in self._obstacles and self.of(self._obstacles[command], bounds) is None:
            return None
        if command in self._hulls:
            self._graph.budget.spend(len(bounds) / 60)
            pairs = zip(self._hulls[command], bounds, strict=True)
            bounds = self._hulls[command] = [(min(old[0], new[0]), max(old[1], new[1])) for old, new in pairs]
        if command not in self._caches:
            read = list(members(command.reads & self._graph.variables.of_state))
            self._caches[command] = (itemgetter(*read) if read else len), {}
        key_of, cache = self._caches[command]
        if (key := key_of(bounds)) not in cache:
            narrowing = Narrowing(bounds)
            cache[key] = self._run(command, narrowing, len(bounds))
            if narrowing.operations > self._graph.tuning.costly_operations:
                self._hulls[command] = tuple(bounds)
            self._graph.budget.spend(0.5 + narrowing.operations / _OPERATIONS_PER_STEP)
        return cache[key]

    def _run(self, command: GuardedCommand, narrowing: Narrowing, size: int) -> NewBounds:
        self._obstacles.pop(command, None)
        most = narrowing.of(command.guard)[1]
        if most < 0 and len(parts := conjuncts(command.guard)) > 1:
            obstacle = min(parts, key=lambda part: narrowing.of(part)[1])
            self._obstacles[command] = self._graph.command(obstacle, {})
        if not narrowing.assume(command.guard, 0, most + 1):
            return None
        assumed = () if command in self._hulls else narrowing.assumed.items()
        new = {each.data: within for each, within in assumed if each.kind == "variable" and each.data < size}
        return new | {slot: narrowing.of(value) for slot, value in command.updates.items()}
