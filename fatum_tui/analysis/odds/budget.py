"""Work is counted in steps rather than seconds, so that an answer is the same on every machine."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

# A step is about a microsecond's work, and stands for no more than about fifty bytes kept.
DEFAULT_STEPS = 10_000_000
# By the number of enemies. With one, the whole command is to take under a second, and with two under five.
_FIGHT_STEPS = (420_000, 1_400_000, 4_000_000)
_REPORTS = 100

# Told what is under way, and the share of its budget that is spent.
Progress: TypeAlias = Callable[[str, float], None]


def steps_for_a_fight(enemies: int) -> int:
    return _FIGHT_STEPS[min(enemies, len(_FIGHT_STEPS)) - 1]


class OutOfReach(Exception):
    """The budget is spent."""


class Budget:
    def __init__(self, steps: int, work: str = "", progress: Progress | None = None) -> None:
        self.steps, self.spent = steps, 0
        self._work, self._progress = work, progress
        self._next_report = steps // _REPORTS

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._next_report:
            if self.spent > self.steps:
                raise OutOfReach
            self._next_report = min(self.spent + self.steps // _REPORTS, self.steps)
            if self._progress:
                self._progress(self._work, self.spent / self.steps)

    def afford(self, steps: int) -> bool:
        """Spend, for work that has an answer wherever it stops. Says whether it may go on."""
        with suppress(OutOfReach):
            self.spend(steps)
        return self.spent <= self.steps

    def anew(self, work: str, steps: int | None = None) -> "Budget":
        """As much again, or so many steps, for the next piece of work."""
        return Budget(steps or self.steps, work, self._progress)
