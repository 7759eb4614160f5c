"""Ranking functions: show that a loop reaches its goal without following it a turn at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import permutations

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.edges import FlowEdge, SceneCopy
from fatum_tui.analysis.proof.program.expressions import ALWAYS, NEVER, Value, as_set, bounds_of, conjuncts, reads_of
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.drops import keeping
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


def loops_moving(space: StateSpace, region: list[int], slot: int, falls: bool) -> list[list[int]]:
    """Return a few short loops that move a number one way, each as all the locations of its scenes."""
    inside, locations = set(region), space.locations
    lasting = space.variables.of_state & ~space.variables.volatile & ~(1 << slot)
    found: dict[frozenset[SceneCopy], int] = {}
    for edge in (edge for location in region for edge in space.edges[location]):
        if edge.head in inside and slot in edge.command.updates:
            low, high = space.graph.change_of(slot, edge.command.updates[slot])
            if low < 0 if falls else high > 0:
                space.budget.spend(len(region) / 5)
                away = distances([edge.source], space.sources, inside.__contains__)
                way = [edge.head]
                while away[way[-1]]:
                    way.append(
                        min((each.head for each in space.edges[way[-1]] if each.head in away), key=away.__getitem__)
                    )
                # A loop that asks for or changes other lasting numbers can seldom be gone round at will.
                ties = ((edge.command.reads | edge.command.writes) & lasting).bit_count()
                ties += low < 0 < high
                found.setdefault(frozenset(locations[at].scene_copy for at in way), ties * len(region) + len(way))
    best = sorted(found, key=found.__getitem__)[: space.tuning.max_loops_ranked]
    return [[at for at in region if locations[at].scene_copy in scenes] for scenes in best]


def without_last_blows(space: StateSpace, location: int, escaped: Sets) -> list[FlowEdge]:
    """Join each edge that ends the fight to its twin that does not, as if it went on. That makes nothing easier."""
    make, edges = space.graph.make, list(space.edges[location])
    for going, ending in permutations(space.edges[location], 2):
        updates = going.command.updates
        if going in edges and ending in edges and going.head not in escaped and ending.head in escaped:
            parts, others = conjuncts(going.command.guard), conjuncts(ending.command.guard)
            shared = [part for part in parts if part in others]
            opposite = [make.negation(part) for part in parts if part not in shared]
            if (
                len(opposite) == 1
                and opposite == [part for part in others if part not in shared]
                and updates == ending.command.updates
            ):
                command = space.graph.command(make.all_of(shared), updates)
                edges[edges.index(going)] = FlowEdge(location, going.head, command, going.choice, ())
                edges.remove(ending)
    return edges


class Induction:
    """Proves that states reach the goal by a ranking argument, however many steps that takes.

    Each variable in `falls` has a way to move. If from every state of a set some steps move one of them that way and
    none the other way, and end in the set again or in the goal, then the whole set reaches the goal, since every number
    is bounded. The set starts as a hopeful guess, and loses the states for which that fails.
    No step may move a `higher` variable the wrong way, so one that moves it the right way may set the others back.
    `edges` may stand in for the region's own. Steps that change other lasting numbers are taken only if `errands` are.
    """

    def __init__(
        self,
        space: StateSpace,
        sets: Sets,
        hidden: int,
        region: list[int],
        falls: dict[int, bool],
        edges: Mapping[int, list[FlowEdge]] | None = None,
        higher: Mapping[int, bool] = {},
        errands: bool = False,
    ) -> None:
        self._hidden, self._higher, self._errands = hidden, higher, errands
        # Drops are made without regard to the ranking, so it must not want more of anything that is weighed.
        weighed = reads_of(space.graph.overloaded)
        self._falls = {slot: down for slot, down in falls.items() if down or not weighed >> slot & 1}
        self._space, self._sets = space, sets
        self._open = [location for location in region[::-1] if sets.get(location) != FULL]
        self._actions = {at: [] if edges else space.branching_actions(at) for at in self._open}
        edges = edges or space.edges
        self._done = {edge.head for at in self._open for edge in space.edges[at] if sets.get(edge.head) == FULL}
        self._edges = {
            at: [self._ranked(case) for edge in edges[at] for case in space.graph.extreme_cases(edge) or [edge]]
            for at in self._open
        }

    def _gains(self, edge: FlowEdge, falls: Mapping[int, bool]) -> list[Value]:
        """Return how far an edge moves each of some variables its way."""
        graph = self._space.graph
        return [
            graph.make.total([(graph.make.change(new, graph.variables.inputs[slot]), -1 if falls[slot] else 1)])
            for slot, new in edge.command.updates.items()
            if slot in falls
        ]

    def _conditions(self, edge: FlowEdge) -> tuple[Value, Value]:
        """Return the conditions on which an edge loses no ground, and gains some."""
        make, gains = self._space.graph.make, self._gains(edge, self._falls)
        if edge.head in self._done:
            return ALWAYS, NEVER
        if not self._errands and self._is_errand(edge):
            return NEVER, NEVER
        higher = self._gains(edge, self._higher)
        holding = make.all_of([*higher, *gains])
        gaining = make.all_of([holding, make.any_of([make.minus(gain, 1) for gain in gains])])
        if make.all_of(gains) == ALWAYS:
            return holding, gaining
        outranking = make.all_of([*higher, make.any_of([make.minus(gain, 1) for gain in higher])])
        return holding, make.any_of([gaining, outranking])

    def _ranked(self, edge: FlowEdge) -> tuple[FlowEdge, FlowEdge, FlowEdge]:
        """Return an edge, the part of it that loses no ground, and the part that gains some."""
        graph, command = self._space.graph, edge.command
        guards = [graph.make.all_of([command.guard, when]) for when in self._conditions(edge)]
        parts = [graph.command(guard, command.updates) for guard in guards]
        holding, gaining = (FlowEdge(edge.source, edge.head, part, edge.choice, edge.rolls) for part in parts)
        return edge, holding, gaining

    def _always_serves(self, edge: FlowEdge, found: Sets, assumed: Sets) -> bool:
        """Whether an edge will do in every state, whatever is rolled."""
        return any(
            sets.get(edge.head) == FULL and bounds_of(self._space.localised(edge.source, when))[0] >= 0
            for sets, when in zip((found, assumed), self._conditions(edge), strict=True)
        )

    def _is_errand(self, edge: FlowEdge) -> bool:
        """Whether an edge changes something lasting beside the ranking, and so is no part of a plain repeated loop."""
        lasting = ~as_set(self._falls) & ~self._space.variables.volatile & ~self._hidden
        return bool(edge.command.writes & lasting & self._space.diagrams.support[self._sets.get(edge.head, EMPTY)])

    def run(self, largest: float) -> Sets:
        """Return the states that are proved, using no set with more than the `largest` number of cuts."""
        space, diagrams = self._space, self._space.diagrams
        ranked = as_set(self._falls)
        assumed = {at: diagrams.quantify(self._sets.get(at, FULL), ranked, diagrams.either) for at in self._open}
        for _ in range(space.tuning.induction_rounds):
            proved = self.progressing(assumed, largest)
            if all(diagrams.without(assumed[location], proved[location]) == EMPTY for location in self._open):
                return proved
            for location in self._open:
                # What fails for one value of a ranked variable is given up for all, or this would creep too.
                bounds = space.bounds_at[location]
                ends = {slot: bounds[slot][0] + 1 if falls else bounds[slot][1] for slot, falls in self._falls.items()}
                windows = {slot: (end, end) for slot, end in ends.items()}
                lasting = diagrams.coarsened(proved[location], windows, diagrams.both)
                assumed[location] = diagrams.both(assumed[location], lasting)
        return {}

    def progressing(self, assumed: Sets, largest: float) -> Sets:
        """Return states that reach the goal or, losing no ground, can gain some and be in `assumed`."""
        space, diagrams, tuning = self._space, self._space.diagrams, self._space.tuning
        # A large set of the goal's would only be worked back again, which is the search's own job.
        found = {
            at: each for at in self._open if diagrams.size(each := self._sets.get(at, EMPTY)) <= tuning.max_seed_size
        }
        found |= dict.fromkeys(self._done, FULL)
        partial = {at: found.get(at, EMPTY) for at in self._open}
        followed: dict[FlowEdge, StateSet] = {}
        waiting, growths = dict.fromkeys(self._open), Counter[int]()
        while waiting:
            del waiting[location := next(iter(waiting))]
            space.budget.spend(1)
            for offered, edges in self._actions[location]:
                if all(self._always_serves(edge, found, assumed) for edge in edges):
                    partial[location] = diagrams.either(partial[location], space.condition(location, offered))
            for edge, holding, gaining in self._edges[location]:
                for part, sets in ((gaining, assumed), (holding, found)):
                    target = sets.get(edge.head, EMPTY)
                    if partial[location] == FULL or followed.get(part, EMPTY) == target:
                        continue
                    followed[part] = target
                    if space.is_move(edge):
                        more = space.moving([part], sets, upper=False)
                    else:
                        more = keeping(space, location, space.landing(edge, target)) if part is holding else EMPTY
                    more = diagrams.either(partial[location], more)
                    if diagrams.size(space.known(more, False, self._hidden)) <= largest:
                        partial[location] = more
            new = diagrams.either(found.get(location, EMPTY), space.known(partial[location], False, self._hidden))
            if new != found.get(location, EMPTY) and growths[location] < tuning.max_induction_growths:
                found[location] = new
                growths[location] += 1
                waiting.update((edge.source, None) for edge in space.into[location] if edge.source in partial)
        return {at: diagrams.either(found.get(at, EMPTY), self._sets.get(at, EMPTY)) for at in self._open}
