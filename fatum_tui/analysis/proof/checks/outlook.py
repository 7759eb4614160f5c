"""Bound the states from which a run can reach some endings."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from fatum_tui.analysis.proof.program.expressions import as_set
from fatum_tui.analysis.proof.program.graph import FlowEdge
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL
from fatum_tui.analysis.proof.sets.fixpoint import BackwardSearch
from fatum_tui.analysis.proof.sets.space import Sets, StateSpace
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.terms import Read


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
        with budget.allowing((end - budget.spent) * (tuning.lower_share if final else tuning.region_share)):
            lower.solve(region)
            unfinished.remove(region[0])
    if unfinished and not final:
        return Outlook(lower.sets, dict.fromkeys(space.edges, FULL), False)
    if not (unfinished or variables.state_unknowns or variables.rolled_unknowns):
        return Outlook(lower.sets, lower.sets, True)
    views = _lethal_numbers(space) if unfinished else [0]
    maybe: Sets = dict.fromkeys(space.edges, FULL)
    for done, lethal in enumerate(views):
        upper = _upper_bound(space, lower.sets, unfinished, lethal, (end - budget.spent) / (len(views) - done))
        maybe = {at: space.diagrams.both(each, upper[at]) for at, each in maybe.items() if at in upper}
    return Outlook(lower.sets, maybe, not unfinished)


def _lethal_numbers(space: StateSpace) -> list[int]:
    """Return, for each ending that comes by itself, the set of numbers that it watches."""
    inputs = AccessIndex(space.adventure).inputs
    watched = [inputs(ending.when) for ending in space.adventure.endings.values() if ending.when is not None]
    return [as_set(atom.slot for atom in atoms if isinstance(atom, Read)) for atoms in watched] or [0]


def _upper_bound(space: StateSpace, lower: Sets, unfinished: Container[int], lethal: int, steps: float) -> Sets:
    """Grow a lower bound to an upper one. Where it is `unfinished`, only flags, items and `lethal` numbers count."""
    budget, upper = space.budget, BackwardSearch(space, lower, upper=True)
    end = budget.spent + steps
    for region in (region for region in space.regions if space.locations[region[0]].ending is None):
        upper.rough = upper.rough or region[0] in unfinished
        if upper.rough:
            needed = space.diagrams.spans(*[upper.sets.pop(location, EMPTY) for location in region])
            numbers = [each for each in space.adventure.numbers if each.slot in needed]
            # Whoever has any of an item may as well have plenty. Having none is what dooms.
            upper.windows = {each.slot: (1, 1) for each in numbers if each.kind == "item"}
            flags = [each.slot for each in numbers if each.high == 1]
            upper.hidden = space.variables.of_state & ~as_set([*upper.windows, *flags]) & ~lethal
        finished = False
        with budget.allowing((end - budget.spent) * space.tuning.upper_share):
            upper.solve(region)
            finished = True
        if not finished:
            upper.sets |= dict.fromkeys(region, FULL)
    return upper.sets
