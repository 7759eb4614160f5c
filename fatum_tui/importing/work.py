"""Count the work of an import, so that a story that multiplies as it is written out is refused quickly."""

from __future__ import annotations

from fatum_tui.importing.files import refuse
from fatum_tui.importing.story import Body
from fatum_tui.importing.walk import size_of, statements_in
from fatum_tui.model.errors import Source

MOST_STEPS_TO_READ = 500_000
MOST_STEPS_TO_WRITE = 1_000_000


class WorkBudget:
    """The steps that a reader or the writer has `spent`. `advice` says how to make a story need fewer."""

    def __init__(self, limit: int, advice: str) -> None:
        self.spent, self._limit, self._advice = 0, limit, advice

    def spend(self, steps: int, source: Source) -> None:
        self.spent += steps
        if self.spent > self._limit:
            refuse(source, f"this passes the limit of {self._limit:,} steps of work for an import. {self._advice}")


def steps_in(body: Body) -> int:
    """Count the steps of going through a body once: its statements and their terms."""
    return sum(1 for _ in statements_in(body)) + size_of(body)
