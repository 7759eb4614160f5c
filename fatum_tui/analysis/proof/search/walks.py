"""Random walks, which gather real states at every location and so answer most questions by example."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from itertools import takewhile

from fatum_tui.analysis.proof.program.edges import FlowEdge, GuardedCommand
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.outcomes import OutcomeCache
from fatum_tui.analysis.proof.search.runs import Runner, Visit
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, Diagrams, StateSet
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.engine.actions import Offer

_KEENNESS = (0, 1, 3, 10)
# A region gets so many times its steps while no way out is known; and how much of a resource is plenty.
_PERSISTENCE, _PLENTY = 30, 8
# The making of a character gets so many times its steps.
_CHARACTER_FACTOR = 8


class Question:
    """Does a run reach some states? They include those that are `certain`, and are all among the `possible`.

    It is settled by a `witness`, or by being `refuted`.
    """

    def __init__(self, possible: Sets, certain: Sets | None = None) -> None:
        self.possible = {location: each for location, each in possible.items() if each != EMPTY}
        self.certain = self.possible
        if certain not in (None, possible):
            self.certain = {location: each for location, each in (certain or {}).items() if each != EMPTY}
        self.witness: Visit | None = None

    @property
    def refuted(self) -> bool:
        return not self.possible

    @property
    def is_open(self) -> bool:
        return self.witness is None and not self.refuted

    def rule_out(self, unreachable: Sets, diagrams: Diagrams) -> None:
        """Leave out some states that no run reaches."""
        for sets in (self.possible, self.certain):
            for location in [at for at in sets if at in unreachable]:
                sets[location] = diagrams.without(sets[location], unreachable[location])
                if sets[location] == EMPTY:
                    del sets[location]


class Walker(Runner):
    """Walks the graph, and keeps a sample of the states at each location in `pool`.

    `best` has the last few at each that some search found most promising, and `near_misses` those that guided
    searches ended with. `unreachable` has the sets that refinement has refuted.
    """

    def __init__(self, space: StateSpace, results: ProofResults, start: Visit | None = None) -> None:
        super().__init__(space, start)
        self._results = results
        self.pool: dict[int, list[Visit]] = defaultdict(list, {self.start.location: [self.start]})
        tuning = space.tuning
        affordable = tuning.pool_bytes // (len(space.edges) * (8 * space.variables.size + 100))
        self._room = dict.fromkeys(space.edges, min(max(affordable, 2), tuning.states_per_location))
        # Plans start from the entrances of regions, so a large region's has room for many.
        for region in space.regions:
            self._room[region[0]] = max(self._room[region[0]], min(len(region), tuning.states_per_location))
        self.best: dict[int, deque[Visit]] = defaultdict(lambda: deque(maxlen=4))
        self.unreachable: list[Sets] = []
        self.outcomes = OutcomeCache(self)
        self.near_misses: deque[Visit] = deque(maxlen=60)
        self._resources = [each.slot for each in space.adventure.numbers if each.kind == "resource" or each.currency]
        self._seen: Counter[int] = Counter()
        self._taken: set[FlowEdge] = set()
        self._watched: dict[int, list[Question]] = defaultdict(list)
        self._changes: dict[GuardedCommand, list[tuple[int, int]]] = {}

    def moved_to(self, space: StateSpace) -> Walker:
        """Return a walker that knows the same states, in a reordered space."""
        walker = Walker(space, self._results, self.start)
        walker.pool, walker.best, walker._seen, walker._taken = self.pool, self.best, self._seen, self._taken
        return walker

    def watch(self, question: Question) -> Question:
        """Have every state that is met, or was kept, tried as a question's witness."""
        for location, certain in question.certain.items():
            self._watched[location] = [*(each for each in self._watched[location] if each.is_open), question]
            question.witness = question.witness or next(self.within(location, certain), None)
        return question

    def question_about(self, place: str) -> Question:
        """Return a watched question of whether a run reaches a scene or an ending."""
        return self.watch(Question(dict.fromkeys(self.space.at_place.get(place, ()), FULL)))

    def within(self, location: int, diagram: StateSet) -> Iterator[Visit]:
        """Yield the kept states at a location that are in a set."""
        visits = [*self.best.get(location, ()), *self.pool.get(location, ())]
        self.space.budget.spend(len(visits) / 12)
        return (visit for visit in visits if self._diagrams.given(diagram, visit.state) == FULL)

    def record(self, visit: Visit, keep: bool = False) -> None:
        location, scene = visit.location, self.space.locations[visit.location]
        for question in self._watched.get(location, ()):
            if question.witness is None and self.is_in(question.certain, visit):
                question.witness = visit
        if visit.trail is not None and (edge := visit.trail[0]) not in self._taken:
            self._taken.add(edge)
            # A return or an interrupt may pass through a scene that the player never sees.
            if scene.pause is None:
                self._results.reached.update(filter(None, (scene.scene, scene.ending)))
            if isinstance(edge.choice, Offer):
                self._results.offered.add((self.space.locations[edge.source].scene, edge.choice.action.id))
        self._seen[location] += 1
        kept = self.pool[location]
        if len(kept) < self._room[location]:
            kept.append(visit)
        elif keep or self.rng.randrange(self._seen[location]) < 2 * self._room[location]:
            kept[self.rng.randrange(1, len(kept))] = visit

    def explore(self, hope: Sets, steps: int) -> None:
        """Walk about that many steps, a region at a time, and mostly in states that can still end well."""
        for region in reversed(self.space.regions):
            factor = _CHARACTER_FACTOR if self.space.makes_character(region[0]) else 1
            self._explore_region(region, hope, steps * len(region) / len(self.space.edges) * factor)

    def _explore_region(self, region: list[int], hope: Sets, steps: float) -> None:
        space, rng, inside, walked = self.space, self.rng, set(region), 0
        onward = {edge.head for at in region for edge in space.edges[at] if edge.head in hope} - inside
        while known := [at for at in region if self.pool.get(at) and space.edges[at]]:
            # Nothing beyond can be explored until a way out is found.
            if walked >= steps * (1 if not onward or any(map(self.pool.get, onward)) else _PERSISTENCE):
                return
            location = min(rng.choices(known, k=3), key=self._seen.__getitem__) if walked else known[0]
            visit = max(rng.choices(self.pool[location], k=rng.choice((1, 3))), key=self._reserves)
            hopeful = rng.random() < 0.9 and self.is_in(hope, visit)
            walk = self.walk(visit, hope if hopeful else None, space.tuning.walk_length)
            walked += 1 + len(list(takewhile(lambda each: each.location in inside, walk)))

    def _reserves(self, visit: Visit) -> int:
        """Measure how far a state is from running out of anything."""
        return sum([min(visit.state[slot], _PLENTY) for slot in self._resources])

    def walk(self, visit: Visit, within: Sets | None, steps: int) -> Iterator[Visit]:
        """Yield the states of a walk that keeps `within` some sets. It prefers the edges that it has taken least.

        Each walk has its own tastes, such as to spend all or to hoard, which take it to the ends of numbers' ranges.
        """
        rng, space = self.rng, self.space
        keenness, general = rng.choice(_KEENNESS), rng.choice([-1, -1, 0, 1])
        tastes: dict[int, float] = defaultdict(lambda: keenness * (general + rng.uniform(-1, 1)))
        weariness: dict[FlowEdge, float] = {}
        for _ in range(steps):
            options = self.options(visit)
            for edge, dice in options:
                if edge not in weariness:
                    liking = sum([tastes[slot] * way for slot, way in self._changes_of(edge.command)])
                    ends = space.locations[edge.head].ending is not None
                    weariness[edge] = rng.random() - liking + (steps if ends else 0)
                if edge not in self._taken and (after := self.take(visit, edge, dice)):
                    self.record(after)
                    weariness[edge] -= 1
            for edge, dice in sorted(options, key=lambda option: weariness[option[0]]):
                target = FULL if within is None else within.get(edge.head, EMPTY)
                weariness[edge] += 0.5 + rng.random()
                if target != EMPTY and (after := self.take(visit, edge, dice, target)):
                    break
            else:
                return
            self.record(visit := after)
            yield visit

    def _changes_of(self, command: GuardedCommand) -> list[tuple[int, int]]:
        """Return the character's numbers that a command only raises, with 1, or only lowers, with -1."""
        if command not in self._changes:
            numbers, graph = self.space.adventure.numbers, self.space.graph
            own = [slot for slot in command.updates if slot < len(numbers) and numbers[slot].kind in _OWN_KINDS]
            changes = [(slot, *graph.change_of(slot, command.updates[slot])) for slot in own]
            self._changes[command] = [
                (slot, 1 if high > 0 and (low >= 0 or numbers[slot].kind == "resource") else -1)
                for slot, low, high in changes
                if low >= 0 or high <= 0 or numbers[slot].kind == "resource"
            ]
        return self._changes[command]


_OWN_KINDS = ("value", "resource", "item", "event", "status", "ability")
