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
    """A test, with the probability of each outcome by position or, for a plain roll, of each total.

    They add up to the probability that this test comes first: to 1, unless earlier dice decide that.
    """

    test: Test
    chances: dict[int, Fraction]


class _TestDecided(Exception):
    def __init__(self, test: Test, result: int) -> None:
        self.test, self.result = test, result


class _FirstTestStep(Step):
    """A step that stops at its first test, by raising `_TestDecided`."""

    def attempt(self, test: Test) -> int:
        position = self.decide(test)
        raise _TestDecided(test, position if test.outcomes else self.test_variables["total"])


def first_tests(adventure: Adventure, state: State, offer: Offer) -> list[FirstTest] | None:
    """Enumerate an offer's dice up to its first test. Return [] if it rolls none, and None if there are too many."""
    found: dict[int, FirstTest] = {}
    try:
        for count, branch in enumerate(every_branch()):
            if count == _MOST_BRANCHES:
                return None
            try:
                _FirstTestStep(adventure, state, branch).act(offer)
            except _TestDecided as decided:
                first = found.setdefault(id(decided.test), FirstTest(decided.test, defaultdict(Fraction)))
                first.chances[decided.result] += branch.chance
    except TooManyResults:
        return None
    return [FirstTest(test, dict(sorted(chances.items()))) for test, chances in found.values()]
