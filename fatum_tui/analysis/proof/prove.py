"""The order of work, and how the budget is shared."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.checks.doom import Doom
from fatum_tui.analysis.proof.checks.reachability import ReachabilityChecks
from fatum_tui.analysis.proof.checks.traps import Traps
from fatum_tui.analysis.proof.context import ProofContext
from fatum_tui.analysis.proof.results import ProofResults
from fatum_tui.analysis.proof.search.exhaustive import Exhaustive
from fatum_tui.analysis.proof.search.successors import Successors
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.adventure import Adventure

_FIRST_LOOK = 25_000
_EXHAUSTIVE_BYTES = 80_000_000
_DEEPEST_CALLS = 5_000


def usual_budget(adventure: Adventure) -> int:
    return max(700_000, 500_000 + 500 * len(adventure.scenes))


def investigate(
    adventure: Adventure, budget: Budget, exhaustively: bool = True, by_ranges: bool = True
) -> ProofResults:
    """Each of the two methods can be left out, to compare them."""
    with _room_to_work():
        ledger = ProofResults(adventure)
        player = Successors(adventure, AccessIndex(adventure), budget, sampling=False)
        search = Exhaustive(player, ledger)
        most_states = _EXHAUSTIVE_BYTES // player.bytes_per_state
        if exhaustively:
            with budget.allowing(min(_FIRST_LOOK, budget.left / 2), "trying every state"):
                _try_every_state(search, ledger, most_states)
        if by_ranges and not ledger.exhaustive:
            with budget.allowing(budget.left, "bounding every number"):
                _prove_by_abstraction(ProofContext(player, ledger, budget))
        if exhaustively and not ledger.settled():
            gc.collect()
            with budget.allowing(budget.left, "trying every state"):
                _try_every_state(search, ledger, most_states)
        return ledger


def _try_every_state(search: Exhaustive, ledger: ProofResults, most_states: int) -> None:
    if search.search(most_states):
        for witnesses in ledger.witnesses.values():
            witnesses.clear()
        search.note_dead_ends()
        search.note_traps()
        search.note_doom()
        ledger.close()


def _prove_by_abstraction(world: ProofContext) -> None:
    """The verdict comes first, and may take nearly all. The warnings stop sooner, to keep a check short."""
    budget = world.budget
    whole = budget.spent + budget.left
    reaching, traps = ReachabilityChecks(world), Traps(world)
    with budget.allowing(budget.left / 8, "playing the adventure"):
        world.hunter.roam(world.plain)
    with budget.allowing(budget.left / 2, "seeking dead ends"):
        reaching.find_dead_ends()
    with budget.allowing(budget.left * 0.8, "seeking traps"):
        traps.find()
    with budget.allowing(budget.left * 0.8, "seeking dead ends"):
        reaching.find_dead_ends()
    with budget.allowing(max(budget.left - whole / 4, budget.left / 2), "seeking warnings"):
        with budget.allowing(budget.left / 8, "shortening walkthroughs"):
            reaching.straighten_dead_ends()
        with budget.allowing(budget.left / 2, "seeking unreachable scenes"):
            reaching.find_places()
        # A flaw leaves doom undecided in the scenes before it however long one looks, so it is not worth waiting for.
        flawed = world.ledger.witnesses["dead-end"] or world.ledger.witnesses["trap"]
        with budget.allowing(budget.left / (8 if flawed else 2), "seeking doomed runs"):
            Doom(world, traps.useful).find()
        with budget.allowing(budget.left * 0.7, "seeking actions never offered"):
            reaching.find_actions()
        reaching.find_places()
        reaching.find_actions()


@contextmanager
def _room_to_work() -> Iterator[None]:
    """Formulas nest 100 deep, and each level takes several calls here. Frequent collections only rescan states."""
    depth, thresholds = sys.getrecursionlimit(), gc.get_threshold()
    sys.setrecursionlimit(max(depth, _DEEPEST_CALLS))
    gc.set_threshold(20_000, 20, 50)
    try:
        yield
    finally:
        sys.setrecursionlimit(depth)
        gc.set_threshold(*thresholds)
