"""Bound the states from which a run can reach some endings."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.sets.diagrams import FULL
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace


class Outlook(NamedTuple):
    """The states that `surely` can reach the endings, and those that `maybe` can. Mostly they are the same."""

    surely: Sets
    maybe: Sets
    finished: bool


def retraced(space: StateSpace, endings: Container[str], runs: Iterable[Sequence[FlowEdge]], steps: float) -> Sets:
    """Return states that surely reach some endings, by working back along runs that do."""
    search = BackwardSearch(space, {at: FULL for at in space.edges if space.locations[at].ending in endings}, False)
    with space.budget.allowing(steps):
        for run in runs:
            search.retrace(run)
    return search.sets


def outlook(
    space: StateSpace, endings: Container[str], steps: float, known: Sets | None = None, final: bool = True
) -> Outlook:
    """Work back from some endings and the states `known` to reach them, in at most so many steps.

    An attempt that does not finish has a useful upper bound only if it is `final`.
    """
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
    if unfinished and not final:
        return Outlook(lower.sets, dict.fromkeys(space.edges, FULL), False)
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
