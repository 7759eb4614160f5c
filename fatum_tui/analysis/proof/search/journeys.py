"""Journeys: fetch what a question needs and carry it there, through however many regions lie between.

The way across a region is found once and then replayed, so a long journey costs little. This only finds witnesses.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection
from heapq import merge
from itertools import chain, islice
from typing import NamedTuple

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.expressions import as_set, members, reads_of
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.search.runs import Rolled, Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.space import Adjustment, Sets

# How many edges before a goal are asked for what they need.
_APPROACH = 4
_MOST_MOVERS = 40
# The cost of an edge that only sets an event, where one step further from the goal costs 1.
_LESSON_COST = -2.5


class _Errand(NamedTuple):
    """A need and an edge that helps with it. It may be only what another errand, which it `serves`, needs first."""

    need: Adjustment
    edge: FlowEdge
    serves: "_Errand | None"

    def is_done(self, visit: Visit) -> bool:
        return self.need.is_met(visit.state)

    def is_due(self, visit: Visit) -> bool:
        return not self.is_done(visit) and (self.serves is None or self.serves.is_due(visit))


class Traveller:
    """Makes runs towards questions, and has the walker record them. They stay in `hope` where they can."""

    def __init__(self, walker: Walker, hope: Sets) -> None:
        self._walker, self._space, self._hope = walker, walker.space, hope
        space = walker.space
        # For each region, the locations just outside it, and the set of regions that it leads to.
        self._exits: list[list[int]] = []
        self._leads_to: list[int] = []
        for number, region in enumerate(space.regions):
            heads = dict.fromkeys([edge.head for location in region for edge in space.edges[location]])
            self._exits.append([head for head in heads if space.region_of[head] != number])
            self._leads_to.append(1 << number)
            for head in self._exits[number]:
                self._leads_to[number] |= self._leads_to[space.region_of[head]]
        self._crossings: dict[int, list[list[tuple[FlowEdge, Rolled]]]] = defaultdict(list)
        self._costs: dict[object, float] = {}
        self._kept: list[Adjustment] = []
        self._events = as_set(number.slot for number in space.adventure.numbers if number.kind == "event")

    def travel(self, question: Question) -> None:
        """Make one journey, from the latest known state that has passed by nothing that is needed."""
        playing = [at for at in question.certain if self._space.locations[at].ending is None]
        goal = self._walker.rng.choice(playing or list(question.certain))
        door, needs = self._approach(goal, question.certain[goal])
        errands = self._errands(needs, door)
        visit: Visit | None = self._start(door, errands)
        for errand in sorted(errands, key=lambda each: self._space.region_of[each.edge.source])[::-1]:
            if visit and errand.is_due(visit):
                self._keep(visit, errands)
                if visit := self._go(visit, errand.edge.source):
                    # What an errand needs may be spent on it.
                    self._keep(visit, [each for each in errands if each.serves is not errand])
                    visit = self._walk(visit, [errand.edge.source], errand.is_done, errand.edge)
        if visit:
            self._keep(visit, errands)
        if visit := self._go(visit, door):
            visit = self._walk(visit, [door], lambda each: each.location == door or not question.is_open)
        self._kept = []
        visit = self._go(visit, goal)
        if visit and (visit := self._walk(visit, [goal], lambda _: not question.is_open, patience=4 * _APPROACH)):
            # What lies just beyond is often asked about next.
            list(self._walker.walk(visit, None, 3))

    def _approach(self, goal: int, wanted: StateSet) -> tuple[int, tuple[Adjustment, ...]]:
        """Step back from some states to a choice that runs have reached. Return that, with what is needed there."""
        space, walker = self._space, self._walker
        for _ in range(_APPROACH):
            sources = [at for at in space.sources[goal] if at != goal]
            if not sources or (walker.pool.get(goal) and space.locations[goal].chooses):
                break
            source = walker.rng.choice([at for at in sources if walker.pool.get(at)] or sources)
            if source not in space.weighing:
                wanted = space.moving(space.edges[source], {goal: wanted}, upper=True)
            goal = source
        return goal, space.nearest(goal, wanted, walker.start.state, lambda _: 1)[1] or ()

    def _errands(self, needs: tuple[Adjustment, ...], goal: int) -> list[_Errand]:
        """Return an errand for each need, and then for what those need in their turn."""
        space, diagrams = self._space, self._space.diagrams
        errands = [_Errand(need, edge, None) for need in needs if (edge := self._mover(need, goal))]
        for errand in errands:
            (slot, value, rises), edge = errand[:2]
            above = diagrams.at_least(slot, value + (not rises))
            wanted = space.moving([edge], {edge.head: above if rises else diagrams.complement(above)}, upper=True)
            for need in self._approach(edge.source, wanted)[1]:
                if all(need.slot != each.need.slot for each in errands) and (mover := self._mover(need, edge.source)):
                    errands.append(_Errand(need, mover, errand))
        return errands

    def _movers(self, need: Adjustment, goal: int) -> list[FlowEdge]:
        """Return the last few edges before a location that help with a need. Enemies are left to the walk."""
        space = self._space
        edges = space.movers.get((need.slot, need.rises), []) if need.slot < len(space.adventure.numbers) else []
        first = bisect_left(edges, space.region_of[goal], key=lambda edge: space.region_of[edge.source])
        edges = [edge for edge in edges[first : first + _MOST_MOVERS] if self._is_before(edge.head, goal)]
        space.budget.spend(len(edges) / 10)
        return edges

    def _mover(self, need: Adjustment, goal: int) -> FlowEdge | None:
        """Return an edge on the way to a location that helps with a need: mostly the least guarded, and the latest."""
        space, rng = self._space, self._walker.rng
        edges = self._movers(need, goal)
        steady = space.variables.of_state & ~space.variables.volatile
        return min(
            edges,
            key=lambda edge: (
                not self._walker.pool.get(edge.source),
                (reads_of(edge.command.guard) & steady).bit_count() + (rng.random() < 0.2),
                space.region_of[edge.source],
            ),
            default=None,
        )

    def _start(self, goal: int, errands: list[_Errand]) -> Visit:
        """Return a known, hopeful state near a location, with each errand done or still ahead."""
        space, walker = self._space, self._walker
        helped = [edge.head for each in errands for edge in self._movers(each.need, goal)]
        places = sorted([goal, *helped, *(each.edge.source for each in errands)], key=space.region_of.__getitem__)
        entrances = chain.from_iterable(islice(self._exits, space.region_of[goal] + 1, None))
        for location in merge(dict.fromkeys(places), entrances, key=space.region_of.__getitem__):
            if self._is_before(location, goal):
                known = list(walker.within(location, self._hope.get(location, EMPTY)))
                for wanted in (errands, [each for each in errands if not self._is_before(location, each.edge.source)]):
                    if fit := [visit for visit in known if not any(each.is_due(visit) for each in wanted)]:
                        return walker.rng.choice(fit)
        return walker.start

    def _keep(self, visit: Visit, errands: list[_Errand]) -> None:
        """Hold on to what has been fetched and not yet used."""
        unused = [each for each in errands if not each.serves or each.serves.is_due(visit)]
        self._kept = [each.need for each in unused if each.is_done(visit)]

    def _is_before(self, location: int, goal: int) -> bool:
        return bool(self._leads_to[self._space.region_of[location]] >> self._space.region_of[goal] & 1)

    def _go(self, visit: Visit | None, goal: int) -> Visit | None:
        """Cross to a location's region."""
        while visit and self._space.region_of[visit.location] != self._space.region_of[goal]:
            if visit := self._cross(visit, goal):
                self._walker.record(visit, keep=True)
        return visit

    def _cross(self, visit: Visit, goal: int) -> Visit | None:
        """Leave a region towards a location: by a way that has served before, or else by a new one."""
        known = self._crossings[visit.location]
        for steps in known:
            after = self._walker.replayed(visit, steps) if self._is_before(steps[-1][0].head, goal) else None
            if after and self._will_do(visit, after):
                return after
        exits = [at for at in self._exits[self._space.region_of[visit.location]] if self._is_before(at, goal)]
        after = self._walk(self._learning(visit), exits, lambda each: each.location in exits) if exits else None
        if after:
            known.append(after.steps(since=visit))
            known.sort(key=len)
        return after

    def _learning(self, visit: Visit) -> Visit:
        """Learn what a region has to teach at no cost, up to the first failure. It saves coming back."""
        space = self._space
        region = space.regions[space.region_of[visit.location]]
        for edge in [edge for at in region if at not in space.weighing for edge in space.edges[at]]:
            if edge.command.writes & self._events and self._cost(edge) <= _LESSON_COST and edge.head in region:
                lesson = _Errand(Adjustment(next(members(edge.command.writes & self._events)), 1, True), edge, None)
                after = self._walk(visit, [edge.source], lesson.is_done, edge)
                if after is None:
                    break
                visit = after
        return visit

    def _will_do(self, before: Visit, after: Visit) -> bool:
        """Whether a move keeps what has been fetched, and keeps hope."""
        kept = all(need.is_met(after.state) for need in self._kept)
        return kept and (self._is_hopeful(after) or not self._is_hopeful(before))

    def _is_hopeful(self, visit: Visit) -> bool:
        return self._space.diagrams.given(self._hope.get(visit.location, EMPTY), visit.state) == FULL

    def _walk(
        self,
        visit: Visit,
        goals: Collection[int],
        done: Callable[[Visit], bool],
        errand: FlowEdge | None = None,
        patience: int = 0,
    ) -> Visit | None:
        """Walk within a region, by the edges that lead nearest to some locations and have been taken least."""
        space, walker = self._space, self._walker
        number = space.region_of[visit.location]
        away = distances(goals, space.sources, lambda at: space.region_of[at] == number)
        space.budget.spend(len(away) / 10)
        costs: dict[FlowEdge, float] = {errand: -space.tuning.journey_length} if errand else {}
        for _ in range(patience or space.tuning.journey_length):
            if done(visit):
                return visit
            options = [each for each in walker.options(visit) if each[0].head in away or each[0] is errand]
            for edge, _ in options:
                if edge not in costs:
                    costs[edge] = away[edge.head] + self._cost(edge) + walker.rng.random() / 2
            for edge, dice in sorted(options, key=lambda option: costs[option[0]]):
                after = walker.take(visit, edge, dice)
                if after and (edge is errand or (patience and edge.head in goals) or self._will_do(visit, after)):
                    break
                costs[edge] += 1
            else:
                return None
            if walker.danger(after) >= walker.danger(visit) or not walker.danger(visit):
                costs[edge] += 1 + walker.rng.random()
            walker.record(visit := after)
        return None

    def _cost(self, edge: FlowEdge) -> float:
        """Rate an edge. Wounding an enemy and learning something are good, and giving anything up is bad."""
        if edge.command not in self._costs:
            numbers, cost = self._space.adventure.numbers, 0.0
            for slot, new in edge.command.updates.items():
                low, high = self._space.graph.change_of(slot, new)
                if slot >= len(numbers):
                    cost -= (low < 0 and high <= 0) / 2
                else:
                    cost += (low < 0 and high <= 0) + _LESSON_COST * (self._events >> slot & 1 and low >= 0)
            self._costs[edge.command] = cost
        return self._costs[edge.command]
