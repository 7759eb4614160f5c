"""Enumerating every outcome of the dice, by replaying a piece of the engine once for each branch (depth first).

for branch in every_branch():
    step = Step(adventure, state, branch)
    step.finish(step.act(offer))
    odds[step.state()] += branch.chance
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from math import lcm, prod
from typing import TypeVar

from fatum_tui.probability import Distribution, distribution, faces_giving, from_weights
from fatum_tui.probability.dice_source import DiceResult, DiceSpec

T = TypeVar("T", bound=Hashable)


class DiceEnumerator:
    """A dice source that follows one branch through the forks of a replay, and can then advance to the next.

    The replay must meet the same forks whenever it is given the same results. So far, the current branch has the
    probability `weight / out_of`, and has rolled `throws`. With `quick`, dice that are slow to count are refused.
    """

    def __init__(self, quick: bool = False) -> None:
        self._quick = quick
        self._taken: list[int] = []
        self._widths: list[int] = []
        self._depth = 0
        self.weight = self.out_of = 1
        self.throws: list[tuple[DiceSpec, tuple[int, ...]]] = []

    def fork(self, width: int) -> int:
        """Return the current branch's pick from `range(width)`, leaving its probability alone."""
        if width == 1:
            return 0
        depth = self._depth
        self._depth = depth + 1
        if depth == len(self._taken):
            self._taken.append(0)
            self._widths.append(width)
        return self._taken[depth]

    def draw(self, outcomes: Distribution[T]) -> T:
        """Return the current branch's pick from a distribution, and multiply in its probability."""
        position = self.fork(len(outcomes.results))
        self.weight *= outcomes.weights[position]
        self.out_of *= outcomes.out_of
        return outcomes.results[position]

    def roll(self, throw: DiceSpec) -> DiceResult:
        """Draw a throw's result. Raises `TooManyResults` if there are too many to list."""
        values = self.draw(distribution(throw, self._quick))
        self.throws.append((throw, values))
        return DiceResult(values)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.weight, self.out_of)

    @property
    def breadth(self) -> int:
        """How many branches there are, if all fork as the current one has."""
        return prod(self._widths)

    def faces(self) -> tuple[int, ...]:
        """Return faces with which a walkthrough would take this branch."""
        return tuple([face for throw, values in self.throws for face in faces_giving(throw, values)])

    def advance(self) -> bool:
        """Move on to the next branch, and return whether there is one."""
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


def every_branch(quick: bool = False) -> Iterator[DiceEnumerator]:
    """Yield one `DiceEnumerator` repeatedly, until the loop body has been down every branch."""
    branch = DiceEnumerator(quick)
    yield branch
    while branch.advance():
        yield branch


def merge_branches(branches: Iterable[tuple[T, int, int]]) -> Distribution[T]:
    """Gather branches, each a `(result, weight, out_of)`, into one distribution, adding up those with equal results."""
    weights: dict[tuple[T, int], int] = defaultdict(int)
    for result, weight, out_of in branches:
        weights[result, out_of] += weight
    common = lcm(*{out_of for _, out_of in weights})
    total: dict[T, int] = defaultdict(int)
    for (result, out_of), weight in weights.items():
        total[result] += weight * (common // out_of)
    return from_weights(total)


class ForkReached(Exception):
    """A replay has come to the first fork after its `PrefixChooser`'s prefix. It carries that fork's weights."""

    def __init__(self, weights: tuple[int, ...], out_of: int) -> None:
        self.weights, self.out_of = weights, out_of


class PrefixChooser(DiceEnumerator):
    """A dice source that takes the given picks at the first forks, and raises `ForkReached` at the next.

    It lets the caller expand the tree of branches one fork at a time, and cache the parts.
    """

    def __init__(self, prefix: tuple[int, ...]) -> None:
        super().__init__()
        self._prefix = iter(prefix)

    def draw(self, outcomes: Distribution[T]) -> T:
        position = next(self._prefix, None) if len(outcomes.results) > 1 else 0
        if position is None:
            raise ForkReached(outcomes.weights, outcomes.out_of)
        return outcomes.results[position]
