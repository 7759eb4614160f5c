"""Guided local search: a beam search for the run whose numbers come nearest to some states.

A number that is still wrong when a pass ends counts for more in the next. This only finds witnesses.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import itemgetter
from typing import TypeAlias

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.expressions import members
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Adjustment, Sets, StateSpace

# A state's distance, and then the health of its enemies.
_Score: TypeAlias = tuple[float, int]
# Each pass draws its settings from these. The states that a cell may try with no gain, alone and in a loop:
_WIDTHS = ((1, 4), (1, 4), (2, 8))
# How far from its goal it starts, and from how many states. With no radius, it starts at the beginning.
_RADII = (4, 8, 16, 1_000, 0)
_STARTS = (3, 30, 100)
_MOST_BEST_STARTS = 150
# Other things being equal, most passes win a fight. The rest draw it out.
_HASTES = (1, 1, 1, -1)
# A potion or a flag counts for more than the points of health that it gives back.
_SCARCE_WEIGHT, _SCARCE_RANGE = 12, 5
_WEIGHT_FACTORS, _MISS_FACTOR = (1, 2, 4), 1.5
_FORGETTING = 0.15


class _Distance:
    """Measures how far a state's numbers are from a set at a `goal`. A change that no edge makes is infinitely far."""

    def __init__(self, space: StateSpace, goal: int, wanted: StateSet, weights: dict[int, float]) -> None:
        self._space, self._goal, self._weights, diagrams = space, goal, weights, space.diagrams
        enemies = space.variables.of_state >> len(space.adventure.numbers) << len(space.adventure.numbers)
        self._wanted, self._outside = wanted, diagrams.quantify(wanted, enemies, diagrams.either)
        self.support = diagrams.support[wanted]
        self._steady = itemgetter(0, *members(self.support & ~space.variables.volatile))
        # The last region on the way in which each number can fall, and rise. Anything weighed can be dropped.
        weighed = diagrams.support[space.overloaded] & self.support
        self._last: dict[tuple[int, bool], float] = {(slot, False): 0 for slot in members(weighed)}
        for movement in ((slot, rises) for slot in members(self.support) for rises in (False, True)):
            regions = (space.region_of[edge.head] for edge in space.movers.get(movement, ()))
            self._last.setdefault(movement, min((n for n in regions if n >= space.region_of[goal]), default=inf))
        self._lasts, self._numbers = sorted(set(self._last.values())), itemgetter(0, *members(self.support))
        self._lasting: dict[object, dict[StateSet, float]] = defaultdict(dict)
        self._known: dict[object, float] = {}

    def of(self, visit: Visit) -> float:
        space, (location, state, _) = self._space, visit
        # Regions in which the same changes are still ahead share their answers.
        stage = bisect_right(self._lasts, region := space.region_of[location])
        here = space.locations[location].scene == space.locations[self._goal].scene
        key = stage, here, self._numbers(state)
        if key not in self._known:
            lasting = self._lasting[stage, self._steady(state)]
            self._known[key] = self._measure(self._wanted if here else self._outside, state, region, lasting)
        return self._known[key]

    def _measure(self, wanted: StateSet, state: tuple[int, ...], region: int, lasting: dict[StateSet, float]) -> float:
        """Work out a distance. `lasting` has those to the nodes that read no volatile number."""
        diagrams, volatile = self._space.diagrams, self._space.variables.volatile
        passing, before = {EMPTY: inf, FULL: 0.0}, len(lasting)

        def cheapest(each: StateSet) -> float:
            known = passing if each <= FULL or diagrams.support[each] & volatile else lasting
            if each not in known:
                slot, cuts, children = diagrams.variable[each], diagrams.cuts[each], diagrams.children[each]
                own = bisect_right(cuts, number := state[slot])
                best = cheapest(children[own])
                for rises, cells in ((False, range(own - 1, -1, -1)), (True, range(own + 1, len(children)))):
                    for cell in cells if self._last[slot, rises] <= region else ():
                        cost = self._weights[slot] * (cuts[cell - 1] - number if rises else number + 1 - cuts[cell])
                        if cost >= best:
                            break
                        best = min(best, cost + cheapest(children[cell]))
                known[each] = best
            return known[each]

        found = cheapest(wanted)
        self._space.budget.spend(0.5 + (len(passing) + len(lasting) - before) / 4)
        return found

    def wrong(self, visit: Visit) -> tuple[Adjustment, ...]:
        """Return the numbers that keep a state from the set."""
        _, changes = self._space.nearest(
            self._goal,
            self._wanted,
            visit.state,
            lambda each: self._weights[each.slot] if self._last[each.slot, each.rises] < inf else None,
        )
        return changes or ()


class GuidedSearch:
    """Makes passes towards a question's states, through those that are in `hope` if it is given.

    `missed` counts, for each number, the passes that ended with it wrong.
    """

    def __init__(self, walker: Walker, hope: Sets | None, question: Question) -> None:
        self._walker, self._space, self._hope, self._question = walker, walker.space, hope, question
        numbers = walker.space.adventure.numbers
        self._weights: dict[int, float] = {}
        for slot, (low, high) in walker.space.diagrams.spans(*question.certain.values()).items():
            plentiful = slot >= len(numbers) or numbers[slot].kind == "resource" or numbers[slot].currency
            self._weights[slot] = 1.0 if plentiful or high - low > _SCARCE_RANGE else _SCARCE_WEIGHT
        self.missed: Counter[int] = Counter()
        self._first = dict(self._weights)
        # How many numbers the last pass to each location left wrong.
        self._wrong = dict.fromkeys(question.certain, 1.0)

    def run(self, steps: float) -> None:
        """Make one pass."""
        walker, space, rng = self._walker, self._space, self._walker.rng
        if rng.random() < _FORGETTING:
            self._weights = dict(self._first)
        goal = rng.choices(list(self._wrong), [each**-2 for each in self._wrong.values()])[0]
        weights = {slot: weight * rng.choice(_WEIGHT_FACTORS) for slot, weight in self._weights.items()}
        distance = _Distance(space, goal, self._question.certain[goal], weights)
        away = distances([goal], space.sources)
        best: dict[int, tuple[_Score, int, Visit]] = {}
        with space.budget.allowing(steps):
            self._beam(distance, away, best)
        for location, (_, _, visit) in best.items():
            if space.locations[location].chooses and not any(visit is each for each in walker.best[location]):
                walker.best[location].append(visit)
        wrong = distance.wrong((best.get(goal) or min(best.values()))[2]) if best else ()
        self._wrong[goal] = len(wrong) or self._wrong[goal] + 10
        for slot, _, _ in wrong:
            self._weights[slot] *= _MISS_FACTOR
            self.missed[slot] += 1

    def _starts(self, away: dict[int, int]) -> list[Visit]:
        walker, rng, radius = self._walker, self._walker.rng, self._walker.rng.choice(_RADII)
        places = [at for at in away if walker.pool.get(at) and away[at] <= radius] if radius else []
        best = [visit for at in places for visit in walker.best.get(at, ())]
        others = [rng.choice(walker.pool[at]) for at in rng.choices(places, k=rng.choice(_STARTS))] if places else []
        return [*others, *rng.sample(best, min(len(best), _MOST_BEST_STARTS))] or [walker.start]

    def _beam(self, distance: _Distance, away: dict[int, int], best: dict[int, tuple[_Score, int, Visit]]) -> None:
        """Search a region at a time, and return the nearest state at each location.

        States compete only within a cell: a location, and the values of a few counters that the question turns on.
        So a run that has spent its days does not crowd out one that has them left.
        """
        walker, space, rng, numbers = self._walker, self._space, self._walker.rng, self._space.adventure.numbers
        space.budget.spend(len(away) / 10)
        tracked = [slot for slot in members(self._question.tracked) if slot < len(numbers)]
        counters = [slot for slot in tracked if numbers[slot].kind == "value"]
        niche = rng.sample(counters, min(len(counters), rng.choice((0, 2, 2))))
        widths, haste = (2, 2) if niche else rng.choice(_WIDTHS), rng.choice(_HASTES)
        enemies = slice(len(numbers), space.variables.slots)
        waiting: list[tuple[int, _Score, int, Visit]] = []
        order, seen = count(0, -1), set()
        cells: dict[tuple[int, ...], tuple[_Score, int]] = {}

        def push(visit: Visit, gap: float | None = None) -> None:
            at, state, _ = visit
            if at not in away or not (self._hope is None or walker.is_in(self._hope, visit)):
                return
            if (gap := distance.of(visit) if gap is None else gap) < inf:
                heappush(waiting, (-space.region_of[at], (gap, haste * sum(state[enemies])), next(order), visit))

        for start in self._starts(away):
            push(start)
        while waiting and self._question.is_open:
            region, score, serial, visit = heappop(waiting)
            at, cell = visit.location, (visit.location, *[visit.state[slot] for slot in niche])
            best[at] = min(best.get(at, (score, serial, visit)), (score, serial, visit))
            least, stale = cells.get(cell, ((inf, 0), 0))
            cells[cell] = (score, 1) if score < least else (least, stale + 1)
            if cells[cell][1] > widths[len(space.regions[-region]) > 1]:
                continue
            for edge, after in self._successors(visit, distance, away):
                if after[:2] not in seen:
                    seen.add(after[:2])
                    walker.record(after)
                    same = not edge.command.writes & distance.support and space.region_of[edge.head] == -region
                    push(after, score[0] if same else None)

    def _successors(self, visit: Visit, distance: _Distance, away: dict[int, int]) -> Iterator[tuple[FlowEdge, Visit]]:
        walker, space = self._walker, self._space
        for edge, dice in walker.options(visit):
            varies = edge.command.writes & distance.support and edge.command.reads > space.variables.of_state
            making = visit.trail is None or not space.locations[visit.location].created
            for _ in range((8 if making else 2) if varies else 1) if edge.head in away else ():
                if after := walker.take(visit, edge, dice):
                    yield edge, after
