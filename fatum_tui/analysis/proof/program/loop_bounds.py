"""Loop bound analysis: how far a number can move in a region, given how often each edge can be taken.

Intervals alone take a reward in a loop to be had for ever, though it is given once, or once a day for four days.
"""

from collections import defaultdict
from collections.abc import Container, Hashable, Mapping, Sequence
from math import inf
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.core.graphs import components, distances
from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import Interval

# A slot, and whether it rises or falls.
Movement: TypeAlias = tuple[int, bool]
# Edges that are taken at most so many times between them, and what they have in common.
_Quota: TypeAlias = tuple[float, Hashable]
# Small quotas give the best bounds. A later round can use a counter that is known to be refilled only so often.
_LARGEST_QUOTAS = (1, 4, 100)


class UpdateBounds(NamedTuple):
    """Bounds on how much an edge moves a number `by`, and on what it moves it `to`."""

    by: Interval
    to: Interval


class LoopBounds:
    """Bounds the total movement of the `wanted` numbers over some edges, given the `changes` that those make.

    A run comes in at one of the `entrances`, and makes at most one of the `first_arrivals` of each scene.
    """

    def __init__(
        self,
        changes: Mapping[FlowEdge, Mapping[int, UpdateBounds]],
        entrances: Sequence[int],
        first_arrivals: Mapping[FlowEdge, str],
        wanted: Container[int],
        budget: Budget,
    ) -> None:
        self._edges, self._entrances, self._wanted, self._budget = list(changes), entrances, wanted, budget
        # The least and the most that each edge may move a number.
        self._movers: dict[Movement, dict[FlowEdge, Interval]] = defaultdict(dict)
        for edge in changes:
            for slot, ((low, high), _) in changes[edge].items():
                if high > 0:
                    self._movers[slot, True][edge] = low, high
                if low < 0:
                    self._movers[slot, False][edge] = -high, -low
        self._quotas: dict[FlowEdge, _Quota] = {edge: (1, scene) for edge, scene in first_arrivals.items()}
        self._totals = dict.fromkeys(self._movers, inf)
        for largest in _LARGEST_QUOTAS:
            limited = len(self._quotas) if largest > 1 else -1
            for (slot, rises), movers in self._movers.items():
                sure = {edge: changes[edge][slot].to for edge, (least, _) in movers.items() if least > 0}
                if sure and (refills := self.total((slot, not rises))) < inf:
                    span = max(high for _, high in sure.values()) - min(sure.values())[0]
                    times = 1 + int(span + refills) // min(movers[edge][0] for edge in sure)
                    for edge, (low, high) in sure.items():
                        # A counter that only goes one way comes to each value once.
                        quota = (1, (slot, "to", low)) if low == high and not refills else (times, (slot, rises))
                        if quota[0] <= largest and quota[0] < self._quotas.get(edge, (inf,))[0]:
                            self._quotas[edge] = quota
            if len(self._quotas) > limited:
                self._add_up()

    def total(self, movement: Movement) -> float:
        """Return a bound on the sum of a number's rises, or of its falls, which may be infinite."""
        return self._totals.get(movement, 0)

    def _add_up(self) -> None:
        """Cut runs at each edge that has a quota, and bound each piece by the longest path through the other edges."""
        self._budget.spend(len(self._edges) / 5)
        free = [edge for edge in self._edges if edge not in self._quotas]
        heads: dict[int, list[int]] = {at: [] for edge in self._edges for at in (edge.source, edge.head)}
        for edge in free:
            heads[edge.source].append(edge.head)
        loop_of = {at: number for number, loop in enumerate(components(heads, heads, heads)) for at in loop}
        into: dict[int, list[FlowEdge]] = defaultdict(list)
        for edge in self._edges:
            if edge in self._quotas or loop_of[edge.source] != loop_of[edge.head]:
                into[loop_of[edge.head]].append(edge)
        sources = {n: [loop_of[edge.source] for edge in into[n] if edge not in self._quotas] for n in loop_of.values()}
        for movement, movers in self._movers.items():
            wanted = movement[0] in self._wanted or (movement[0], not movement[1]) in self._movers
            if not wanted or any(loop_of[e.source] == loop_of[e.head] and e not in self._quotas for e in movers):
                continue
            longest: dict[int, int] = defaultdict(int)
            pieces: dict[_Quota, int] = defaultdict(int)
            for number in sorted(distances([loop_of[edge.head] for edge in movers], sources)):
                self._budget.spend(len(into[number]) / 10)
                for edge in into[number]:
                    # An edge that stays where it is need not cut the run.
                    length = movers.get(edge, (0, 0))[1] + (0 if edge.source == edge.head else longest[number])
                    if edge in self._quotas:
                        pieces[self._quotas[edge]] = max(pieces[self._quotas[edge]], length)
                    else:
                        longest[loop_of[edge.source]] = max(longest[loop_of[edge.source]], length)
            first = max((longest[loop_of[at]] for at in self._entrances if at in loop_of), default=0)
            total = first + sum(times * length for (times, _), length in pieces.items())
            self._totals[movement] = min(self._totals[movement], total)
