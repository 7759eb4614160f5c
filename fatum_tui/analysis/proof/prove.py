"""Run the proof's methods and checks in order, and share the budget among them."""

from collections.abc import Iterator
from contextlib import contextmanager

from fatum_tui.analysis.core.budget import Budget, ProgressCallback
from fatum_tui.analysis.core.carrying import with_any_character
from fatum_tui.analysis.proof.checks.schedule import Checks, trace_to
from fatum_tui.analysis.proof.program.graph import ControlFlowGraph
from fatum_tui.analysis.proof.report import ProofReport, replay, report
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.exhaustive import ExhaustiveSearch
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.analysis.proof.sets.space import StateSpace
from fatum_tui.analysis.proof.tuning import DEFAULT_TUNING, Tuning
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.model.adventure import Adventure
from fatum_tui.runtime import gc_thresholds, recursion_limit

# Formulas nest 100 deep, and each level takes several calls here.
_RECURSION_LIMIT = 5_000


@contextmanager
def _tuned_interpreter() -> Iterator[None]:
    """Allow deep recursion, and collect only young garbage: recursive closures leave much, and the rest lasts."""
    with recursion_limit(_RECURSION_LIMIT), gc_thresholds(100_000, 10**9, 10**9):
        yield


def default_budget(adventure: Adventure, tuning: Tuning = DEFAULT_TUNING) -> int:
    """Return the steps that a proof gets when no budget is given."""
    return max(tuning.min_budget, tuning.base_budget + tuning.budget_per_scene * len(adventure.scenes))


def prove(adventure: Adventure, steps: int | None = None, progress: ProgressCallback | None = None) -> ProofReport:
    """Check an adventure within a budget of `steps`, and return the verdict with its findings."""
    limit = default_budget(adventure) if steps is None else steps
    budget = Budget(limit, progress)
    results = analyse(adventure, budget, overtime=limit if steps is None else 0)
    return report(results, min(round(budget.spent), limit))


def run_to(
    adventure: Adventure, ending: str, steps: int | None = None, progress: ProgressCallback | None = None
) -> list[Playthrough] | None:
    """Return a real run that reaches an ending, with an entry for each move, or None if none is found in `steps`."""
    budget = Budget(default_budget(adventure) if steps is None else steps, progress)
    with _tuned_interpreter(), budget.allowing(budget.left, "Seeking a way to the ending"):
        space = StateSpace(ControlFlowGraph(with_any_character(adventure), budget, DEFAULT_TUNING))
        trace = trace_to(space, ending)
        return None if trace is None else replay(space.adventure, trace)
    return None


def analyse(
    adventure: Adventure,
    budget: Budget,
    exhaustively: bool = True,
    symbolically: bool = True,
    tuning: Tuning = DEFAULT_TUNING,
    overtime: int = 0,
) -> ProofResults:
    """Decide as much as the budget allows, by trying every state and by reasoning about sets of them.

    Either method can be left out, to compare them. The verdict alone may take `overtime` steps more.
    """
    with _tuned_interpreter():
        adventure = with_any_character(adventure)
        results = ProofResults(adventure)
        successors = Successors(adventure, budget, tuning)
        search = ExhaustiveSearch(successors, results)
        max_states = tuning.exhaustive_bytes // successors.bytes_per_state
        if exhaustively:
            first_steps = min(tuning.first_exhaustive_steps, budget.left * tuning.first_exhaustive_share)
            with budget.allowing(first_steps if symbolically else budget.left, "Trying every state"):
                _try_every_state(search, results, max_states)
        checks = None
        if symbolically and (results.witnesses["doomed"] or not results.exhaustive):
            checks = _reason_about_sets(successors, results, budget, tuning, 0 if results.exhaustive else overtime)
        if exhaustively and not results.settled():
            with budget.allowing(budget.left, "Trying every state"):
                _try_every_state(search, results, max_states)
        results.forget_excused()
        if checks is not None:
            checks.explain_doom()
        return results


def _reason_about_sets(
    successors: Successors, results: ProofResults, budget: Budget, tuning: Tuning, overtime: int
) -> Checks | None:
    """Make the program and run the checks on it. Returns None if the steps ran out before there were any."""
    space = checks = None
    budget.task, end = "Bounding every number", budget.spent + budget.left + overtime
    with budget.beyond(end - budget.spent):
        space = StateSpace(ControlFlowGraph(results.adventure, budget, tuning))
    if space is not None:
        # A program that took most of the budget to make is checked in the overtime.
        with budget.beyond(max(budget.left, min(overtime / 2, end - budget.spent))):
            checks = Checks(space, successors, results)
            if not results.exhaustive:
                checks.run(round(end - budget.spent - budget.left))
    return checks


def _try_every_state(search: ExhaustiveSearch, results: ProofResults, max_states: int) -> None:
    """Continue the exhaustive search. If it completes, its results replace all others."""
    if search.search(max_states):
        for witnesses in results.witnesses.values():
            witnesses.clear()
        results.causes.clear()
        search.record_dead_ends()
        search.record_traps()
        search.record_doom()
        results.mark_exhaustive()
