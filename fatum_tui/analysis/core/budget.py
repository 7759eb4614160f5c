"""A limit on work, counted in steps rather than seconds, so that a result is the same on every machine.

Each analysis has its own scale. The proof's step is about one run of the engine, and the odds' about a microsecond.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

# Called now and then with the task under way, and the share of the budget that is spent.
ProgressCallback: TypeAlias = Callable[[str, float], None]

_MOST_STEPS_BETWEEN_REPORTS = 5_000


class BudgetExceeded(Exception):
    """The work took more steps than it was allowed."""


class Budget:
    """Counts the steps `spent`, and raises `BudgetExceeded` once they pass the limit."""

    def __init__(self, steps: int, progress: ProgressCallback | None = None, task: str = "") -> None:
        self.steps, self.task = steps, task
        self.spent: float = 0
        self._limit: float = steps
        self._progress = progress
        self._report_every = min(steps // 100, _MOST_STEPS_BETWEEN_REPORTS)
        self._next_report: float = self._report_every

    @property
    def left(self) -> float:
        return max(self._limit - self.spent, 0)

    @property
    def exceeded(self) -> bool:
        return self.spent > self._limit

    def spend(self, steps: float = 1) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise BudgetExceeded
        if self.spent > self._next_report:
            self._next_report = self.spent + self._report_every
            if self._progress:
                self._progress(self.task, min(self.spent / self.steps, 1))

    def try_spend(self, steps: float) -> bool:
        """Spend without raising, and return whether the work may go on. For work that can stop anywhere."""
        with suppress(BudgetExceeded):
            self.spend(steps)
        return not self.exceeded

    def fresh(self, task: str, steps: int | None = None) -> "Budget":
        """Return a separate, unspent budget with the same progress callback: as large as this one, or of `steps`."""
        return Budget(steps or self.steps, self._progress, task)

    @contextmanager
    def allowing(self, steps: float, task: str = "") -> Iterator[None]:
        """Give a block a part of this budget, and abandon the block when that is spent. Its results so far stand.

        A block with no `task` is a detail of the enclosing one, which is abandoned too if its own steps have run out.
        """
        outer = self._limit
        self._limit = min(outer, self.spent + steps)
        self.task = task or self.task
        try:
            yield
        except BudgetExceeded:
            if outer < self.spent and not task:
                raise
        finally:
            self._limit = outer

    @contextmanager
    def beyond(self, steps: float) -> Iterator[None]:
        """Give a block steps of its own, even if this budget is spent, and abandon the block when they are."""
        outer, self._limit = self._limit, self.spent + steps
        try:
            with suppress(BudgetExceeded):
                yield
        finally:
            self._limit = outer
