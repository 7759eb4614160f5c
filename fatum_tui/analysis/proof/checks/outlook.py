"""Bound the states from which a run can reach some endings."""

from collections.abc import Container
from typing import NamedTuple

from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


class Outlook(NamedTuple):
    """The states that `surely` can reach the endings, and those that `maybe` can. Mostly they are the same."""

    surely: Sets
    maybe: Sets
    finished: bool


def outlook(space: StateSpace, endings: Container[str], steps: float, known: Sets | None = None) -> Outlook:
    """Work back from some endings and the states `known` to reach them, in at most so many steps."""
    budget, tuning, variables = space.budget, space.tuning, space.variables
    regions = [region for region in space.regions if space.locations[region[0]].ending is None]
    goal = {location: FULL for location in space.edges if space.locations[location].ending in endings}
    lower = BackwardSearch(space, goal | (known or {}), upper=False)
    end = budget.spent + steps
    unfinished = {region[0] for region in regions}
    for region in regions:
        with budget.allowing((end - budget.spent) * tuning.region_share):
            lower.solve(region)
            unfinished.remove(region[0])
    if not (unfinished or variables.state_unknowns or variables.rolled_unknowns):
        return Outlook(lower.sets, lower.sets, True)
    upper = BackwardSearch(space, lower.sets, upper=True)
    for region in regions:
        upper.hidden = 0
        if region[0] in unfinished:
            for location in region:
                upper.sets.pop(location, None)
            ranges = enumerate(space.bounds_at[region[0]])
            upper.hidden = as_set(slot for slot, (low, high) in ranges if high - low > tuning.narrow_range)
        finished = False
        with budget.allowing((end - budget.spent) * tuning.region_share):
            upper.solve(region)
            finished = True
        if not finished:
            upper.sets |= dict.fromkeys(region, FULL)
    return Outlook(lower.sets, upper.sets, not unfinished)
