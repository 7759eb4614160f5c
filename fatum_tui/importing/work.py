"""Count the work of an import, so that a story that multiplies as it is written out is refused quickly."""

from __future__ import annotations

from fatum_tui.importing.files import refuse
from fatum_tui.importing.story import Body
from fatum_tui.importing.walk import size_of, statements_in
from fatum_tui.model.errors import Source

MOST_STEPS = 500_000


class WorkBudget:
    """The steps that are left to a reader or to the writer. `advice` says how to make a story need fewer."""

    def __init__(self, advice: str) -> None:
        self._left, self._advice = MOST_STEPS, advice

    def spend(self, steps: int, source: Source) -> None:
        self._left -= steps
        if self._left < 0:
            refuse(source, f"this passes the limit of {MOST_STEPS:,} steps of work for an import. {self._advice}")


def steps_in(body: Body) -> int:
    """Count the steps of going through a body once: its statements and their terms."""
    return sum(1 for _ in statements_in(body)) + size_of(body)
