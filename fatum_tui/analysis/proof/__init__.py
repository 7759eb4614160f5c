"""Proving an adventure free of dead ends and traps, or finding the run that falls into one.

Small adventures are searched state by state (`exhaustive`). For the rest the engine is run on ranges (`machine`),
which gives bounds for every number at every place (`survey`), and graphs that follow only a few numbers
(`projection`). A graph can rule a flaw out; only a real run (`searching`) can show one.
"""

from fatum_tui.analysis.core.budget import Budget, ProgressCallback
from fatum_tui.analysis.proof.prove import investigate, usual_budget
from fatum_tui.analysis.proof.report import Report, report
from fatum_tui.model.adventure import Adventure

__all__ = ["Report", "prove", "usual_budget"]


def prove(adventure: Adventure, steps: int | None = None, progress: ProgressCallback | None = None) -> Report:
    limit = usual_budget(adventure) if steps is None else steps
    budget = Budget(limit, progress)
    ledger = investigate(adventure, budget)
    return report(ledger, min(round(budget.spent), limit))
