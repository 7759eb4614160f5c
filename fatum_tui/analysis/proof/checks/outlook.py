"""Bound the states from which a run can reach some endings."""

from collections.abc import Iterable, Sequence

from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.terms import Read


class Outlook:
    """The states that `surely` can reach some endings, and those that `maybe` can.

    Both are true at every moment. Once the work is `finished`, they are mostly the same.
    """

    def __init__(self, space: StateSpace, endings: Sequence[str]) -> None:
        self._space, self.endings = space, endings
        self._goal = goal = {location: FULL for location in space.edges if space.locations[location].ending in endings}
        self._search = BackwardSearch(space, goal, upper=False)
        self.surely, self.maybe = self._search.sets, dict.fromkeys(space.edges, FULL)
        self._regions = [region for region in space.regions if space.locations[region[0]].ending is None]
        self._solved = 0

    @property
    def finished(self) -> bool:
        return self._solved == len(self._regions)

    def grow(self, steps: float, largest: int) -> None:
        """Work back for at most so many steps, with sets of at most the `largest` number of cuts."""
        budget, tuning = self._space.budget, self._space.tuning
        end = budget.spent + steps
        unsolved = self._regions[self._solved :]
        for number, region in enumerate(unsolved, self._solved):
            # A region that cannot be finished leaves a little for those before it.
            with budget.allowing((end - budget.spent) * tuning.region_share):
                if self._search.solve(region, largest) and number == self._solved:
                    self._solved += 1
        if self.finished and unsolved:
            self.maybe = self._upper_bound(0, budget.left / 4) if self._space.variables.has_unknowns else self.surely

    def retrace(self, runs: Iterable[Sequence[FlowEdge]], steps: float) -> None:
        """Add the states that are found by working back along some runs that reach the endings."""
        space, along = self._space, BackwardSearch(self._space, self._goal, upper=False)
        with space.budget.allowing(steps):
            for run in runs:
                along.retrace(run)
        self._search.include(along.sets)

    def give_up(self, steps: float) -> None:
        """Go back to lower bounds that are small enough to ask questions about, and find what upper ones there are.

        Those follow one ending's numbers at a time.
        """
        space, end = self._space, self._space.budget.spent + steps
        self.surely = dict(self.surely)
        for location in (at for region in self._regions[self._solved :] for at in region if at in self.surely):
            sets = (each for _, each in reversed(self._search.history[location]))
            small = (each for each in sets if space.diagrams.size(each) <= space.tuning.max_unfinished_size)
            self.surely[location] = next(small, EMPTY)
        inputs = AccessIndex(space.adventure).inputs
        watched = [inputs(ending.when) for ending in space.adventure.endings.values() if ending.when is not None]
        views = [as_set(atom.slot for atom in atoms if isinstance(atom, Read)) for atoms in watched] or [0]
        for done, lethal in enumerate(views):
            upper = self._upper_bound(lethal, (end - space.budget.spent) / (len(views) - done))
            self.maybe = {at: space.diagrams.both(each, upper[at]) for at, each in self.maybe.items() if at in upper}

    def _upper_bound(self, lethal: int, steps: float) -> Sets:
        """Grow the lower bound to an upper one. Where unfinished, only flags, items and `lethal` numbers count."""
        space = self._space
        budget, upper = space.budget, BackwardSearch(space, self.surely, upper=True)
        end = budget.spent + steps
        for number, region in enumerate(self._regions):
            if number >= self._solved:
                needed = space.diagrams.spans(*[upper.sets.pop(location, EMPTY) for location in region])
                numbers = [each for each in space.adventure.numbers if each.slot in needed]
                # Whoever has any of an item may as well have plenty. Having none is what dooms.
                upper.windows = {each.slot: (1, 1) for each in numbers if each.kind == "item"}
                flags = [each.slot for each in numbers if each.high == 1]
                upper.hidden = space.variables.of_state & ~as_set([*upper.windows, *flags]) & ~lethal
            finished = False
            with budget.allowing((end - budget.spent) * space.tuning.region_share):
                finished = upper.solve(region)
            if not finished:
                upper.sets |= dict.fromkeys(region, FULL)
        return upper.sets
