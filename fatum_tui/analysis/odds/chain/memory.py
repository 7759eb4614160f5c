"""A limit on memory, counted from what is kept and never measured, so that a result is the same on every machine.

The sizes that the callers add are those of 64-bit CPython, roughly.
"""

from fatum_tui.analysis.core.budget import BudgetExceeded
from fatum_tui.analysis.odds.default_budget import DEFAULT_STEPS

# On the default budget these two and the interpreter itself stay within 300 MB.
_EXPLORING_BYTES_PER_STEP = 24
_SOLVING_BYTES_PER_STEP = 2


class MemoryCount:
    """Counts the bytes `kept` while exploring on a budget of `steps`. A budget under the default has as much room."""

    def __init__(self, steps: int) -> None:
        self._steps = max(steps, DEFAULT_STEPS)
        self._limit = _EXPLORING_BYTES_PER_STEP * self._steps
        self.kept: float = 0

    @property
    def exceeded(self) -> bool:
        return self.kept > self._limit

    @property
    def room_to_solve(self) -> int:
        """The bytes that a solver may use for its equations and long numbers."""
        return int(max(self._limit - self.kept, 0)) + _SOLVING_BYTES_PER_STEP * self._steps

    def add(self, size: float) -> None:
        self.kept += size
        if self.kept > self._limit:
            raise BudgetExceeded
