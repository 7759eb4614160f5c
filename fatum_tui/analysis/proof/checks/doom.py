"""The doom check: can one move take a run that could end well to a choice from which it can only fail?"""

from collections import defaultdict

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.program.graph import ENTRY
from fatum_tui.analysis.proof.search.climbing import corner
from fatum_tui.analysis.proof.search.descent import Descent
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fights import summary_at
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace

_MOST_TRIES = 20
_RADII = (None, 4, 8, 8, 16, 1_000)


class DoomCheck:
    """Asks, for each scene, whether a run reaches a hopeful state from which one move is doomed in that scene.

    `failing` bounds the states that can reach a failure. It is None where every run is known to be able to end.
    `fallen` has a run that has just been doomed, for each scene in which one is found.
    """

    def __init__(self, walker: Walker, hope: Outlook, failing: Outlook | None) -> None:
        self._walker, self._hope, self._failing = walker, hope, failing
        self._space: StateSpace = walker.space
        self._choosing: dict[str, list[int]] = defaultdict(list)
        for location in self._space.edges:
            if self._space.locations[location].chooses and hope.surely.get(location) != FULL:
                self._choosing[self._space.locations[location].scene].append(location)
        self._descent = Descent(walker, hope.surely)
        self._passes = 0
        self.fallen: dict[str, Visit] = {}

    def rough_brink(self, scene: str) -> Sets:
        """Return a cheap upper bound on a scene's question, in which a blow may do any harm."""
        return self._brink(self._on_the_way(scene, upper=True, rough=True), upper=True, rough=True)

    def question(self, scene: str) -> Question:
        possible = self._brink(self._on_the_way(scene, upper=True), upper=True)
        certain = self._brink(self._on_the_way(scene, upper=False), upper=False) if possible else {}
        return Question(possible, None if certain == possible else certain)

    def descend(self, brinks: dict[str, Sets], origin: Visit | None = None) -> None:
        """Make one pass that aims at one of some scenes' brinks, and may find doom in any."""
        walker, space = self._walker, self._space
        goal, brink = walker.rng.choice(list(walker.rng.choice(list(brinks.values())).items()))
        # A pass over everything may serve many scenes, but one that starts near its goal is far cheaper.
        radius = walker.rng.choice(_RADII) if self._passes > 2 and not origin else None
        self._passes += 1
        goals = [goal] if radius else [at for each in brinks.values() for at in each]
        within = {at: away for at, away in distances(goals, space.sources).items() if away <= (radius or away)}
        for slip in self._descent.run(goal, corner(walker, goal, brink), within, origin):
            at: Visit | None = slip
            while at and space.locations[at.location].pause and (options := walker.options(at)):
                at = walker.take(at, *walker.rng.choice(options))
            if at and space.locations[at.location].scene not in self.fallen and self._is_doomed(at):
                steps = [edge for edge, _ in at.steps()]
                # Doom that comes before the first choice is no run's doing.
                if any(space.locations[edge.head].pause is None for edge in steps[:-1]):
                    self.fallen[space.locations[at.location].scene] = at

    def _lost(self, location: int, upper: bool) -> StateSet:
        """Bound the doomed states of a location."""
        space, diagrams = self._space, self._space.diagrams
        hope = self._hope.surely if upper else self._hope.maybe
        lost = diagrams.without(diagrams.complement(hope.get(location, EMPTY)), space.stuck(location, not upper))
        if self._failing is None:
            return lost
        return diagrams.both(lost, (self._failing.maybe if upper else self._failing.surely).get(location, EMPTY))

    def _holds(self, diagram: StateSet, visit: Visit) -> bool:
        return self._space.diagrams.given(diagram, visit.state) == FULL

    def _is_doomed(self, visit: Visit) -> bool:
        at = visit.location
        hopeless = self._space.locations[at].chooses and not self._holds(self._hope.maybe.get(at, EMPTY), visit)
        return hopeless and self._holds(self._lost(at, upper=False), visit)

    def _moving(self, source: int, sets: Sets, upper: bool, rough: bool, among: StateSet = FULL) -> StateSet:
        space = self._space
        return space.moving(space.edges[source], sets, upper, among, rough and summary_at(space, source) is not None)

    def _on_the_way(self, scene: str, upper: bool, rough: bool = False) -> Sets:
        """Bound the doomed states of a scene, and the states in the middle of a move that can come to them."""
        space = self._space
        sets = {at: lost for at in self._choosing.get(scene, ()) if (lost := self._lost(at, upper)) != EMPTY}
        waiting = dict.fromkeys(sets)
        while waiting:
            del waiting[head := next(iter(waiting))]
            for source in dict.fromkeys([edge.source for edge in space.into[head]]):
                if space.locations[source].pause is not None:
                    new = self._moving(source, sets, upper, rough)
                    if new != sets.get(source, EMPTY):
                        sets[source], waiting[source] = new, None
        return sets

    def _brink(self, on_the_way: Sets, upper: bool, rough: bool = False) -> Sets:
        """Bound the hopeful states from which a move can set out that way."""
        space = self._space
        hope = self._hope.maybe if upper else self._hope.surely
        found: Sets = {}
        for source in dict.fromkeys([edge.source for head in on_the_way for edge in space.into[head]]):
            if source != ENTRY and space.locations[source].pause is None and source in hope:
                found[source] = self._moving(source, on_the_way, upper, rough, hope[source])
        return {source: each for source, each in found.items() if each != EMPTY}

    def fall(self, scene: str, visit: Visit) -> None:
        """Make the move that dooms a witness of a scene's question."""
        walker, sets = self._walker, self._on_the_way(scene, upper=False)
        for _ in range(_MOST_TRIES):
            at: Visit | None = visit
            while at is not None:
                options = [each for each in walker.options(at) if each[0].head in sets and self._space.is_move(each[0])]
                tries = [walker.take(at, edge, dice, sets[edge.head]) for edge, dice in options]
                at = next(filter(None, tries), None)
                if at is not None and self._space.locations[at.location].chooses:
                    self.fallen[scene] = at
                    return

    def shortened(self, scene: str) -> Visit:
        """Return a shorter run that is doomed by the same last move."""
        walker, locations, steps = self._walker, self._space.locations, self.fallen[scene].steps()
        start = max(n for n, (edge, _) in enumerate(steps) if locations[edge.source].pause is None)
        last_move, found = steps[start:], [self.fallen[scene]]

        def will_do(visit: Visit) -> bool:
            end = walker.replayed(visit, last_move)
            if end and self._is_doomed(end) and self._holds(self._hope.surely.get(visit.location, EMPTY), visit):
                found.append(end)
            return found[-1] is end

        walker.shortened(walker.after(steps[:start]), will_do)
        return found[-1]
