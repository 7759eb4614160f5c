"""Run the proof's methods and checks in order, and share the budget among them."""

from fatum_tui.analysis.core.budget import Budget, ProgressCallback
from fatum_tui.analysis.proof.checks.doom import DoomCheck
from fatum_tui.analysis.proof.checks.reachability import ReachabilityChecks
from fatum_tui.analysis.proof.checks.traps import TrapCheck
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.report import ProofReport, report
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.exhaustive import ExhaustiveSearch
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING, Tuning
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.adventure import Adventure
from fatum_tui.runtime import collect_garbage, gc_thresholds, recursion_limit

# Formulas nest 100 deep, and each level takes several calls here.
_RECURSION_LIMIT = 5_000
# More frequent collections would only rescan the same states.
_GC_THRESHOLDS = (20_000, 20, 50)


def default_budget(adventure: Adventure, tuning: Tuning = DEFAULT_TUNING) -> int:
    """Return the steps that a proof gets when no budget is given."""
    return max(tuning.min_budget, tuning.base_budget + tuning.budget_per_scene * len(adventure.scenes))


def prove(adventure: Adventure, steps: int | None = None, progress: ProgressCallback | None = None) -> ProofReport:
    """Check an adventure within a budget of `steps`, and return the verdict with its findings."""
    limit = default_budget(adventure) if steps is None else steps
    budget = Budget(limit, progress)
    results = analyse(adventure, budget)
    return report(results, min(round(budget.spent), limit))


def analyse(
    adventure: Adventure,
    budget: Budget,
    exhaustively: bool = True,
    by_abstraction: bool = True,
    tuning: Tuning = DEFAULT_TUNING,
) -> ProofResults:
    """Decide as much as the budget allows, by exhaustive search and by abstraction.

    Either method can be left out, to compare them.
    """
    with recursion_limit(_RECURSION_LIMIT), gc_thresholds(*_GC_THRESHOLDS):
        results = ProofResults(adventure)
        successors = Successors(adventure, AccessIndex(adventure), budget, tuning, sampling=False)
        search = ExhaustiveSearch(successors, results)
        max_states = tuning.exhaustive_bytes // successors.bytes_per_state
        if exhaustively:
            first_steps = min(tuning.first_exhaustive_steps, budget.left * tuning.first_exhaustive_share)
            with budget.allowing(first_steps, "trying every state"):
                _try_every_state(search, results, max_states)
        if by_abstraction and not results.exhaustive:
            with budget.allowing(budget.left, "bounding every number"):
                _prove_by_abstraction(ProofContext(successors, results, budget))
        if exhaustively and not results.settled():
            collect_garbage()
            with budget.allowing(budget.left, "trying every state"):
                _try_every_state(search, results, max_states)
        return results


def _try_every_state(search: ExhaustiveSearch, results: ProofResults, max_states: int) -> None:
    """Continue the exhaustive search. If it completes, its results replace all others."""
    if search.search(max_states):
        for witnesses in results.witnesses.values():
            witnesses.clear()
        search.record_dead_ends()
        search.record_traps()
        search.record_doom()
        results.mark_exhaustive()


def _prove_by_abstraction(context: ProofContext) -> None:
    """Run each check on the abstraction.

    The verdict comes first, and may take nearly all the budget. The warnings stop sooner, to keep a check short.
    """
    budget, tuning = context.budget, context.tuning
    total = budget.spent + budget.left
    reachability, traps = ReachabilityChecks(context), TrapCheck(context)
    with budget.allowing(budget.left * tuning.exploration_share, "playing the adventure"):
        context.witness_search.explore(context.coarsest_graph)
    with budget.allowing(budget.left * tuning.first_dead_end_share, "seeking dead ends"):
        reachability.find_dead_ends()
    with budget.allowing(budget.left * tuning.trap_share, "seeking traps"):
        traps.run()
    with budget.allowing(budget.left * tuning.second_dead_end_share, "seeking dead ends"):
        reachability.find_dead_ends()
    for_warnings = max(budget.left - total * tuning.reserve_after_warnings, budget.left * tuning.min_warning_share)
    with budget.allowing(for_warnings, "seeking warnings"):
        with budget.allowing(budget.left * tuning.shortening_share, "shortening walkthroughs"):
            reachability.shorten_dead_ends()
        with budget.allowing(budget.left * tuning.unreachable_share, "seeking unreachable scenes"):
            reachability.find_unreachable()
        # A flaw leaves doom undecided in the scenes before it however long one looks, so it is not worth waiting for.
        flawed = context.results.witnesses["dead-end"] or context.results.witnesses["trap"]
        doom_share = tuning.doom_share_if_flawed if flawed else tuning.doom_share
        with budget.allowing(budget.left * doom_share, "seeking doomed runs"):
            DoomCheck(context, traps.useful_precision).run()
        with budget.allowing(budget.left * tuning.never_offered_share, "seeking actions never offered"):
            reachability.find_never_offered()
        reachability.find_unreachable()
        reachability.find_never_offered()
