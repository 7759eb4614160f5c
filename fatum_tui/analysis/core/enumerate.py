"""Replaying a piece of the engine down every branch of its dice.

for branch in every_branch():
    step = Step(adventure, state, branch)
    step.finish(step.act(offer))
    odds[step.state()] += branch.chance
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import TypeVar

from fatum_tui.engine.dice_source import DiceResult, DiceSpec
from fatum_tui.probability import Distribution, distribution, faces_giving

T = TypeVar("T", bound=Hashable)


class DiceEnumerator:
    """A source of chance that takes one way through the forks that a replay meets.

    The replay must meet the same forks whenever it is given the same answers. So far, this way has the chance
    `weight / out_of`, and has rolled `throws`.
    """

    def __init__(self) -> None:
        self._taken: list[int] = []
        self._widths: list[int] = []
        self._depth = 0
        self.weight = self.out_of = 1
        self.throws: list[tuple[DiceSpec, tuple[int, ...]]] = []

    def fork(self, ways: int) -> int:
        """One of `range(ways)`, for a fork that is not a matter of chance: it leaves the weight alone."""
        if ways == 1:
            return 0
        depth = self._depth
        self._depth = depth + 1
        if depth == len(self._taken):
            self._taken.append(0)
            self._widths.append(ways)
        return self._taken[depth]

    def draw(self, spread: Distribution[T]) -> T:
        position = self.fork(len(spread.results))
        self.weight *= spread.weights[position]
        self.out_of *= spread.out_of
        return spread.results[position]

    def roll(self, throw: DiceSpec) -> DiceResult:
        """Raises `TooManyResults` for a throw too large to list."""
        values = self.draw(distribution(throw))
        self.throws.append((throw, values))
        return DiceResult(values)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.weight, self.out_of)

    def faces(self) -> tuple[int, ...]:
        """Dice for a walkthrough that goes this way."""
        return tuple([face for throw, values in self.throws for face in faces_giving(throw, values)])

    def turn(self) -> bool:
        """Make ready for the next way, if there is one."""
        taken, widths = self._taken, self._widths
        while taken and taken[-1] + 1 == widths[-1]:
            taken.pop()
            widths.pop()
        if not taken:
            return False
        taken[-1] += 1
        self._depth = 0
        self.weight = self.out_of = 1
        self.throws = []
        return True


def every_branch() -> Iterator[DiceEnumerator]:
    """Yield one `DiceEnumerator` repeatedly, until the loop body has been down every branch."""
    branch = DiceEnumerator()
    yield branch
    while branch.turn():
        yield branch
