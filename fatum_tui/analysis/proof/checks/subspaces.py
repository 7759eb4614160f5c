"""Seek doom in what follows from one real state, where a book's hopeful states are too many to describe.

With the character fixed and part of the story past, they are often few. This only finds witnesses.
"""

from fatum_tui.analysis.proof.checks.doom import DoomCheck
from fatum_tui.analysis.proof.checks.outlook import Outlook
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.runs import Visit
from fatum_tui.analysis.proof.search.walks import Walker
from fatum_tui.analysis.proof.sets.space import StateSpace


class SubspaceSearch:
    """Starts from a state along a known run: a later one after each try that proves too large, or else an earlier."""

    def __init__(self, walker: Walker, results: ProofResults, hope: Outlook) -> None:
        self._walker, self._results, self._hope = walker, results, hope
        self._budget, self._tuning = walker.space.budget, walker.space.tuning
        self._lateness = 0.5

    def work(self, effort: int) -> None:
        """Make as many tries as the level of `effort` allows."""
        for _ in range(self._tuning.subspace_tries * (1 + effort)):
            if origin := self._origin():
                solved = self._search_from(origin)
                self._lateness = self._lateness * 0.6 if solved else (1 + self._lateness) / 2

    def _origin(self) -> Visit | None:
        """Return a state on the way to one that may be doomed, in a scene where none is known to be."""
        walker, space = self._walker, self._walker.space
        places = [at for scene in self._results.scenes_undecided("doomed") for at in space.at_place.get(scene, ())]
        known = [visit for at in places for visit in walker.pool.get(at, ())]
        self._budget.spend(len(known) / 12)
        doubtful = [visit for visit in known if not walker.is_in(self._hope.surely, visit)]
        steps = walker.rng.choice(doubtful or known).steps() if known else []
        heads = [space.locations[edge.head] for edge, _ in steps[:-1]]
        stops = [n for n, head in enumerate(heads, 1) if head.chooses and not space.adventure.scenes[head.scene].combat]
        return walker.along(steps[: stops[round(self._lateness * (len(stops) - 1))]])[-1] if stops else None

    def _search_from(self, origin: Visit) -> bool:
        """Seek doom in what follows from a state, and return whether that was small enough."""
        budget, tuning, hope = self._budget, self._tuning, None
        space = StateSpace(self._walker.space.graph, origin.location, origin.state)
        with budget.allowing(tuning.subspace_steps):
            hope = Outlook(space, self._hope.endings).grow_and_reorder(budget.left, tuning.max_subspace_size)
        if hope is None or not hope.finished:
            return False
        walker = Walker(hope.space, self._results, origin)
        doom = DoomCheck(walker, self._results, hope, whole=False)
        try:
            with budget.allowing(tuning.subspace_steps):
                walker.explore(hope.surely, 2 * len(space.edges))
                doom.work(0)
        finally:
            doom.explain()
        return True
