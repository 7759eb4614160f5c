"""The doom check: can one move take a run that could end well to a choice from which it can only fail?"""

from collections import defaultdict

from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.program.graph import ENTRY
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Question, Walker
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace

_MOST_TRIES = 20


class DoomCheck:
    """Asks, for each scene, whether a run reaches a hopeful state from which one move is doomed in that scene.

    `failing` bounds the states that can reach a failure. It is None where every run is known to be able to end.
    """

    def __init__(self, walker: Walker, hope: Outlook, failing: Outlook | None) -> None:
        self._walker, self._hope, self._failing = walker, hope, failing
        self._space: StateSpace = walker.space
        self._choosing: dict[str, list[int]] = defaultdict(list)
        for location in self._space.edges:
            if self._space.locations[location].chooses and hope.surely.get(location) != FULL:
                self._choosing[self._space.locations[location].scene].append(location)

    def question(self, scene: str) -> Question:
        if scene not in self._choosing:
            return Question({})
        possible = self._brink(self._on_the_way(scene, upper=True), upper=True)
        certain = self._brink(self._on_the_way(scene, upper=False), upper=False) if possible else {}
        return Question(possible, None if certain == possible else certain)

    def _on_the_way(self, scene: str, upper: bool) -> Sets:
        """Bound the doomed states of a scene, and the states in the middle of a move that can come to them."""
        space, diagrams = self._space, self._space.diagrams
        hope = self._hope.surely if upper else self._hope.maybe
        sets: Sets = {}
        for location in self._choosing[scene]:
            lost = diagrams.without(diagrams.complement(hope.get(location, EMPTY)), space.stuck(location, not upper))
            if self._failing is not None:
                lost = diagrams.both(
                    lost, (self._failing.maybe if upper else self._failing.surely).get(location, EMPTY)
                )
            if lost != EMPTY:
                sets[location] = lost
        waiting = dict.fromkeys(sets)
        while waiting:
            del waiting[head := next(iter(waiting))]
            for source in dict.fromkeys([edge.source for edge in space.into[head]]):
                if space.locations[source].pause is not None:
                    new = space.moving(space.edges[source], sets, upper)
                    if new != sets.get(source, EMPTY):
                        sets[source], waiting[source] = new, None
        return sets

    def _brink(self, on_the_way: Sets, upper: bool) -> Sets:
        """Bound the hopeful states from which a move can set out that way."""
        space = self._space
        hope = self._hope.maybe if upper else self._hope.surely
        found: Sets = {}
        for source in dict.fromkeys([edge.source for head in on_the_way for edge in space.into[head]]):
            if source != ENTRY and space.locations[source].pause is None and source in hope:
                found[source] = space.moving(space.edges[source], on_the_way, upper, hope[source])
        return {source: each for source, each in found.items() if each != EMPTY}

    def fall(self, scene: str, visit: Visit) -> Visit | None:
        """Make the move that dooms a witness of a scene's question."""
        walker, sets = self._walker, self._on_the_way(scene, upper=False)
        for _ in range(_MOST_TRIES):
            at: Visit | None = visit
            while at is not None:
                options = [each for each in walker.options(at) if each[0].head in sets and self._space.is_move(each[0])]
                tries = [walker.take(at, edge, dice, sets[edge.head]) for edge, dice in options]
                at = next(filter(None, tries), None)
                if at is not None and self._space.locations[at.location].chooses:
                    return at
        return None
