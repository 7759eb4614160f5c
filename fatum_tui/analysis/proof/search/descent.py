"""Beam search for the runs that have least in hand and can still end well. Doom is one slip away from those."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from math import inf

from fatum_tui.analysis.proof.program.expressions import Interval, members
from fatum_tui.analysis.proof.program.graph import ENTRY
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.space import Sets

_WEIGHTS = (1, 2, 4, 8)
# A potion or a flag counts for more than the points of health that it gives back.
_SCARCE_WEIGHT, _SCARCE_RANGE = 12, 5
_RESERVES = (0, 0, 0, 1, 2, 3, 5, 8)
# The states that a location may try with no gain, alone and in a loop.
_WIDTHS = ((1, 4), (1, 4), (2, 8))


class Descent:
    """Makes passes over the graph, each with its own weights on the numbers that `hope` turns on."""

    def __init__(self, walker: Walker, hope: Sets) -> None:
        self._walker, self._space, self._hope = walker, walker.space, hope
        space, diagrams = walker.space, walker.space.diagrams
        own = (1 << len(space.adventure.numbers)) - 1
        # The variables that matter in each region or after it.
        self._live: list[int] = []
        for number, region in enumerate(space.regions):
            self._live.append(0)
            for at in region:
                self._live[number] |= diagrams.support[hope.get(at, EMPTY)] & own
                for edge in space.edges[at]:
                    self._live[number] |= self._live[space.region_of[edge.head]]
        # Whether more of a number mostly helps, and its lowest and highest cut.
        self._helps: Counter[int] = Counter()
        self._spans = diagrams.spans(*hope.values())
        for each in diagrams.nodes_of(*hope.values()):
            first, last = diagrams.children[each][0], diagrams.children[each][-1]
            self._helps[diagrams.variable[each]] += (first == EMPTY or last == FULL) - (first == FULL or last == EMPTY)
        self._best: dict[int, list[Visit]] = defaultdict(list, {ENTRY: [walker.start]})

    def _aims(
        self, goal: int, wanted: Mapping[int, Interval], within: Collection[int]
    ) -> dict[int, list[tuple[int, int, int, int]]]:
        """Return for each region its numbers, the range aimed at for each, and its weight."""
        space, rng = self._space, self._walker.rng
        before, after = {}, {}
        for slot in sorted({*members(self._live[-1]), *wanted} & {*range(len(space.adventure.numbers))}):
            space.budget.spend(0.5)
            low, high = self._spans.get(slot, (1, 1))
            resource = space.adventure.numbers[slot].kind == "resource"
            end = rng.randint(low - 1, high) if rng.random() < 0.1 else low - 1 if self._helps[slot] >= 0 else high
            least, most = wanted.get(slot, (end, end))
            weight = rng.choice(_WEIGHTS) * (1 if resource or high - low > _SCARCE_RANGE else _SCARCE_WEIGHT)
            after[slot] = slot, least, most, weight * (4 if slot in wanted else 1)
            # The way to the goal may take some more.
            reserve = rng.choice(_RESERVES) * resource
            before[slot] = slot, least + reserve, most + reserve, after[slot][3]
        return {
            number: [
                aim
                for slot, aim in (before if number > space.region_of[goal] else after).items()
                if self._live[number] >> slot & 1 or (slot in wanted and number >= space.region_of[goal])
            ]
            for number in {space.region_of[at] for at in within}
        }

    def run(
        self, goal: int, wanted: Mapping[int, Interval], within: Collection[int], origin: Visit | None
    ) -> Iterator[Visit]:
        """Make one pass that aims for some `wanted` ranges at a `goal`, and yield each state that is not hopeful.

        It starts from an `origin` if it has one, and otherwise from some of the states that are known.
        """
        walker, space, rng, given = self._walker, self._space, self._walker.rng, self._space.diagrams.given
        aims, enemies = self._aims(goal, wanted, within), slice(len(space.adventure.numbers), space.variables.slots)
        space.budget.spend(len(aims))
        waiting: list[tuple[int, float, int, Visit]] = []
        share, starts = rng.choice(((0, 1), (0.1, 2), (0.5, 2))) if ENTRY in within else (1, 3)
        # Other things being equal, most passes win a fight. The rest draw it out, and leave it to those.
        haste = rng.choice((1, 1, 1, -1)) / 1000
        order, seen, widths = count(), set(), rng.choice(_WIDTHS)

        def push(visit: Visit) -> None:
            if visit.location in within and visit[:2] not in seen:
                seen.add(visit[:2])
                region, state = space.region_of[visit.location], visit.state
                space.budget.spend(0.3 + len(aims[region]) / 30)
                gaps = [weight * max(low - state[at], state[at] - high, 0) for at, low, high, weight in aims[region]]
                heappush(waiting, (-region, sum(gaps) + haste * sum(state[enemies]), -next(order), visit))

        if origin:
            push(origin)
        for at in () if origin else within:
            for known in (self._best.get(at), walker.pool.get(at)):
                for visit in rng.choices(known, k=starts) if known and (at == ENTRY or rng.random() < share) else ():
                    if given(self._hope.get(at, EMPTY), visit.state) == FULL:
                        push(visit)
        best: dict[int, tuple[float, Visit]] = {}
        stale: Counter[int] = Counter()
        while waiting:
            _, gap, _, visit = heappop(waiting)
            at, region = visit.location, space.region_of[visit.location]
            if gap < best.get(at, (inf,))[0]:
                best[at], stale[at] = (gap, visit), 0
            stale[at] += 1
            for edge, dice in walker.options(visit) if stale[at] <= widths[len(space.regions[region]) > 1] else ():
                varies = edge.command.reads > space.variables.of_state and edge.command.writes & self._live[region]
                for _ in range((2 if space.locations[at].created and at != ENTRY else 8) if varies else 1):
                    if after := walker.take(visit, edge, dice):
                        walker.record(after)
                        if given(self._hope.get(after.location, EMPTY), after.state) == FULL:
                            push(after)
                        else:
                            yield after
        for _, visit in best.values():
            self._best[visit.location].append(visit)
            walker.record(visit, keep=rng.random() < 0.2)
