"""Work is counted in steps, never in seconds, so that a result repeats."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

# Told what is being done, and the steps spent so far.
Progress: TypeAlias = Callable[[str, int], None]

_REPORT_EVERY = 5_000


class OutOfSteps(Exception):
    pass


class Budget:
    """A step is one run of the engine, or about as much other work."""

    def __init__(self, steps: int, progress: Progress | None = None) -> None:
        self.spent = 0.0
        self.task = ""
        self._limit = float(steps)
        self._progress = progress
        self._next_report = _REPORT_EVERY

    @property
    def left(self) -> float:
        return max(self._limit - self.spent, 0)

    def spend(self, steps: float = 1) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise OutOfSteps
        if self.spent >= self._next_report:
            self._next_report = int(self.spent) + _REPORT_EVERY
            if self._progress:
                self._progress(self.task, int(self.spent))

    @contextmanager
    def allowing(self, steps: float, task: str = "") -> Iterator[None]:
        """The block is abandoned once it has spent so many steps. Whatever it settled by then stands.

        A block with no `task` is a detail of another, which is abandoned too if its own steps have run out.
        """
        outer = self._limit
        self._limit = min(outer, self.spent + steps)
        self.task = task or self.task
        try:
            yield
        except OutOfSteps:
            if outer < self.spent and not task:
                raise
        finally:
            self._limit = outer
