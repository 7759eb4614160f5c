"""Find which flags imply which, such as that whoever has asked a once-only question knows the answer.

Intervals cannot say that. Without it, a set has to describe every way in which each answer might have been lost.
"""

from collections.abc import Mapping

from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set, members
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.program.narrowing import Bounds, Narrowing

_FLAG_KINDS = ("once", "visited", "event", "item", "ability", "trait")


class Implications:
    """A dataflow analysis of one region, over the flags that it raises. A flag is up when it is 1 or more.

    Each location has a square matrix of bits in one integer. A flag's row has the flags that may be down while it is
    up, and the last row has those that may be down at all.
    """

    def __init__(
        self,
        graph: ControlFlowGraph,
        region: list[int],
        into: Mapping[int, list[FlowEdge]],
        bounds: Mapping[int, Bounds],
        start: int,
    ) -> None:
        numbers, inside = graph.adventure.numbers, set(region)
        edges = [edge for location in region for edge in into[location] if edge.source in inside]
        moves = [edge for edge in edges if not graph.weighs(edge.source)]
        written = {slot for edge in moves for slot in edge.command.updates if slot < len(numbers)}
        flags = sorted(slot for slot in written if numbers[slot].kind in _FLAG_KINDS)[: graph.tuning.max_flags]
        self._flags, self._index, self._watched = flags, {slot: at for at, slot in enumerate(flags)}, as_set(flags)
        self._width = len(flags)
        self._whole_row = (1 << len(flags)) - 1
        self._matrices = dict.fromkeys(region, 0)
        self._every_row = self._rows((2 << len(flags)) - 1)
        entering = [edge for location in region for edge in into[location] if edge.source not in inside]
        ways_in = [(edge.head, bounds[edge.source], edge.command.writes) for edge in entering]
        for head, before, writes in ways_in + [(start, bounds[start], 0)] * (start in inside):
            up = as_set(at for at, slot in enumerate(flags) if before[slot][1] or writes >> slot & 1)
            self._matrices[head] |= self._rows(up | 1 << len(flags)) * self._whole_row
        edges = [edge for edge in edges if edge.head != edge.source or edge.command.writes & self._watched]
        effects = {edge: self._effect(edge, bounds[edge.source]) for edge in edges}
        followed: dict[FlowEdge, int] = {}
        while any(followed.get(edge) != self._matrices[edge.source] for edge in edges):
            graph.budget.spend(len(edges) / 30)
            for edge in edges:
                if followed.get(edge) != (matrix := self._matrices[edge.source]):
                    graph.budget.spend(0.1 + any(effects[edge]) * (0.5 + len(flags) ** 2 / 30_000))
                    followed[edge] = matrix
                    self._matrices[edge.head] |= self._after(matrix, *effects[edge]) if any(effects[edge]) else matrix
            edges.reverse()

    def implied(self, location: int, flag: int) -> int:
        """Return the set of other flags that are up in every run in which this one is."""
        if flag not in self._index:
            return 0
        row = self._matrices[location] >> self._index[flag] * self._width
        return as_set(self._flags[at] for at in members(self._whole_row & ~row)) & ~(1 << flag)

    def _rows(self, rows: int) -> int:
        """Return the matrix with the first bit of some rows. Multiplied by a row, it has that in each."""
        return sum(1 << row * self._width for row in members(rows))

    def _effect(self, edge: FlowEdge, bounds: Bounds) -> tuple[int, ...]:
        """Return the flags that an edge needs up and needs down, and those that it writes and may leave up or down."""
        command, found = edge.command, [0, 0, 0, 0]
        narrowing = Narrowing(bounds)
        if (command.reads | command.writes) & self._watched:
            narrowing.assume(command.guard, 0, narrowing.of(command.guard)[1] + 1)
        for each, (low, high) in narrowing.assumed.items():
            if each.kind == "variable" and each.data in self._index and (low > 0 or high <= 0):
                found[high <= 0] |= 1 << self._index[each.data]
        for slot in members(command.writes & self._watched):
            low, high = narrowing.of(command.updates[slot])
            found[2] |= (high > 0) << self._index[slot]
            found[3] |= (low <= 0) << self._index[slot]
        return tuple(found)

    def _after(self, matrix: int, needs_up: int, needs_down: int, raises: int, lowers: int) -> int:
        down = matrix >> self._width * self._width & ~needs_up
        for row in members(needs_up):
            down &= matrix >> row * self._width
        matrix &= self._every_row * (down & ~raises) & ~(self._rows(needs_down) * self._whole_row)
        return matrix | self._every_row * lowers | self._rows(raises) * (down & ~raises)
