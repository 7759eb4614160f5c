"""The exact odds of the first test that an action rolls, quickly enough to show beside each action."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.core.enumerate import every_branch
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.step import Step
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults

_MOST_BRANCHES = 12_000


class FirstTest(NamedTuple):
    """`chances` is by the position of each possible outcome or, for a plain roll, by total.

    They add up to the chance that this test comes first: to 1, unless earlier dice decide that.
    """

    test: Test
    chances: dict[int, Fraction]


class _Decided(Exception):
    def __init__(self, test: Test, result: int) -> None:
        self.test, self.result = test, result


class _UpToTheTest(Step):
    def attempt(self, test: Test) -> int:
        position = self.decide(test)
        raise _Decided(test, position if test.outcomes else self.figures["total"])


def first_tests(adventure: Adventure, state: State, offer: Offer) -> list[FirstTest] | None:
    """Empty if the action rolls no test, and None if its dice can fall in too many ways to count at once."""
    found: dict[int, FirstTest] = {}
    try:
        for count, branch in enumerate(every_branch()):
            if count == _MOST_BRANCHES:
                return None
            try:
                _UpToTheTest(adventure, state, branch).act(offer)
            except _Decided as decided:
                first = found.setdefault(id(decided.test), FirstTest(decided.test, defaultdict(Fraction)))
                first.chances[decided.result] += branch.chance
    except TooManyResults:
        return None
    return [FirstTest(test, dict(sorted(chances.items()))) for test, chances in found.values()]
