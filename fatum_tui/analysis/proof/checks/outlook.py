"""Bound the states from which a run can reach some endings."""

from collections.abc import Iterable, Sequence

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.analysis.proof.program.edges import FlowEdge
from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, StateSet
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.sifting import better_order, converter
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.terms import Read


class Outlook:
    """The states that `surely` can reach some endings, and those that `maybe` can.

    Both are true at every moment. Once the work is `finished`, they are mostly the same.
    """

    def __init__(self, space: StateSpace, endings: Sequence[str]) -> None:
        self.space, self.endings = space, endings
        self._goal = goal = {location: FULL for location in space.edges if space.locations[location].ending in endings}
        self._search = BackwardSearch(space, goal, upper=False)
        self.surely, self.maybe = self._search.sets, dict.fromkeys(space.edges, FULL)
        self._regions = [region for region in space.regions if space.locations[region[0]].ending is None]
        self._solved, self._size_limit = 0, space.tuning.first_hope_size
        self._hardest: list[StateSet] = []

    @property
    def finished(self) -> bool:
        return self._solved == len(self._regions)

    def grow_and_reorder(self, steps: float, largest: int) -> "Outlook":
        """Grow with ever larger sets. Returns this outlook, or one in a better order of the variables."""
        budget, outlook, end = self.space.budget, self, self.space.budget.spent + steps
        while True:
            outlook.grow(end - budget.spent, min(outlook._size_limit, largest))
            if outlook.finished or budget.spent > end - steps / 10 or outlook._size_limit >= largest:
                return outlook
            outlook._size_limit *= self.space.tuning.set_size_factor
            outlook = outlook._reordered()

    def grow(self, steps: float, largest: int) -> None:
        """Work back for at most so many steps, with sets of at most the `largest` number of cuts."""
        budget, tuning = self.space.budget, self.space.tuning
        end = budget.spent + steps
        unsolved = self._regions[self._solved :]
        for number, region in enumerate(unsolved, self._solved):
            # A region that cannot be finished leaves a little for those before it.
            with budget.allowing((end - budget.spent) * tuning.region_share):
                if self._search.solve(region, largest) and number == self._solved:
                    self._solved += 1
            if number == self._solved:
                self._hardest = self._latest_sets()
        if self.finished and unsolved:
            self.maybe = self._upper_bound(0, budget.left / 4) if self.space.variables.has_unknowns else self.surely

    def _latest_sets(self) -> list[StateSet]:
        """Return the sets that were put off as too large, and then the others, the latest first."""
        latest = sorted((each[-1] for each in self._search.history.values() if each), reverse=True)
        return [*self._search.postponed.values(), *(each for _, each in latest)]

    def _reordered(self) -> "Outlook":
        """Return the same bounds in a space whose order suits the hardest sets much better, or else these."""
        if (order := better_order(self.space, self._hardest)) is not None:
            outlook = Outlook(self.space.reordered(order), self.endings)
            convert = converter(self.space.diagrams, outlook.space.diagrams)
            with self.space.budget.allowing(self.space.tuning.converting_steps):
                for sets in (self._small_sets(), self.surely):
                    outlook._search.include({at: convert(each) for at, each in sets.items()})
                outlook._solved, outlook._size_limit = self._solved, self._size_limit
                return outlook
        return self

    def _small_sets(self) -> Sets:
        """Return the latest set at each unsolved location that is small enough to ask questions about."""
        size, largest = self.space.diagrams.size, self.space.tuning.max_unfinished_size
        return {
            at: next((each for _, each in reversed(self._search.history[at]) if size(each) <= largest), EMPTY)
            for region in self._regions[self._solved :]
            for at in region
        }

    def include_unavoidable(self) -> None:
        """Add the locations from which no other ending can be reached without passing one where all is well.

        That holds only if every run is known to be able to end.
        """
        space = self.space
        others = [at for at in space.edges if space.locations[at].ending not in (None, *self.endings)]
        at_risk = distances(others, space.sources, lambda at: self.surely.get(at) != FULL)
        self._search.include({at: FULL for at in space.edges if at not in at_risk})

    def retrace(self, runs: Iterable[Sequence[FlowEdge]], steps: float) -> None:
        """Add the states that are found by working back along some runs that reach the endings."""
        space, along = self.space, BackwardSearch(self.space, self._goal, upper=False)
        with space.budget.allowing(steps):
            for run in runs:
                along.retrace(run)
        self._search.include(along.sets)

    def give_up(self, steps: float) -> None:
        """Go back to lower bounds that are small enough to ask questions about, and find what upper ones there are.

        Those follow one ending's numbers at a time.
        """
        space, end = self.space, self.space.budget.spent + steps
        self.surely = self.surely | self._small_sets()
        inputs = AccessIndex(space.adventure).inputs
        watched = [inputs(ending.when) for ending in space.adventure.endings.values() if ending.when is not None]
        views = [as_set(atom.slot for atom in atoms if isinstance(atom, Read)) for atoms in watched] or [0]
        for done, lethal in enumerate(views):
            upper = self._upper_bound(lethal, (end - space.budget.spent) / (len(views) - done))
            self.maybe = {at: space.diagrams.both(each, upper[at]) for at, each in self.maybe.items() if at in upper}

    def _upper_bound(self, lethal: int, steps: float) -> Sets:
        """Grow the lower bound to an upper one. Where unfinished, only flags, items and `lethal` numbers count."""
        space = self.space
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
