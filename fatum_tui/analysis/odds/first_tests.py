"""The exact odds of the first test that an action rolls, quickly enough to show beside each action."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import State
from fatum_tui.engine.stop_at_test import StopAtTest
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults
from fatum_tui.probability.enumerate import every_branch

_MOST_BRANCHES = 12_000


class FirstTest(NamedTuple):
    """A test, with the probability of each outcome by position or, for a plain roll, of each total.

    They add up to the probability that this test comes first: to 1, unless earlier dice decide that.
    """

    test: Test
    chances: dict[int, Fraction]


def first_tests(adventure: Adventure, state: State, offer: Offer) -> list[FirstTest] | None:
    """Enumerate an offer's dice up to its first test. Return [] if it rolls none, and None if there are too many."""
    found: dict[int, FirstTest] = {}
    try:
        for count, branch in enumerate(every_branch()):
            if count == _MOST_BRANCHES:
                return None
            step = StopAtTest(adventure, state, branch)
            if (test := step.first_test(offer)) is not None:
                position = step.decide(test)
                first = found.setdefault(id(test), FirstTest(test, defaultdict(Fraction)))
                first.chances[position if test.outcomes else step.test_variables["total"]] += branch.chance
    except TooManyResults:
        return None
    return [FirstTest(test, dict(sorted(chances.items()))) for test, chances in found.values()]
