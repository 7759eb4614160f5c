"""The exact odds of the test that an action rolls first."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.branching import every_branch
from fatum_tui.analysis.map.phrasing import Phrasing, listed
from fatum_tui.engine.offers import Offer
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.step import Step
from fatum_tui.model.paths import Test

_MOST_BRANCHES = 20_000
_LONGEST_FRACTION = 10**6


class Odds(NamedTuple):
    """`roll` is the test in words. `chances` is empty for a plain roll, and if there are too many results to count."""

    name: str
    roll: str
    hidden: bool
    outcomes: tuple[str, ...]
    chances: tuple[Fraction, ...]

    def brief(self) -> str:
        """Such as "success 58%, failure 42%"."""
        if not self.chances:
            return "too many results to count" if self.outcomes else "a plain roll"
        return listed(f"{id} {percent(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=True))

    def __str__(self) -> str:
        told = [f"{id} {in_full(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=False)]
        heading = " ".join(filter(None, ("Hidden test" if self.hidden else "Test", self.name)))
        return f"{heading}, {self.roll}: {'; '.join(told) or self.brief()}."


def percent(chance: Fraction) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    return "over 99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}".replace(".0%", "%")


def in_full(chance: Fraction) -> str:
    exact = 1 < chance.denominator <= _LONGEST_FRACTION
    return f"{percent(chance)}, {chance.numerator} in {chance.denominator}" if exact else percent(chance)


class _Decided(Exception):
    """`position` is None if the test has too many results to count."""

    def __init__(self, test: Test, position: int | None) -> None:
        self.test, self.position = test, position


class _UpToTheTest(Step):
    def attempt(self, test: Test) -> int:
        try:
            position = self.decide(test)
        except TooManyResults:
            raise _Decided(test, None) from None
        raise _Decided(test, position)


def odds_of(run: Playthrough, offer: Offer, by_ear: bool) -> list[Odds]:
    """There is more than one only where dice decide which test comes first."""
    tests: dict[int, Test] = {}
    chances: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    exact = True
    for count, branch in enumerate(every_branch()):
        try:
            _UpToTheTest(run.adventure, run.state, branch).act(offer)
        except _Decided as decided:
            tests[id(decided.test)] = decided.test
            chances[id(decided.test), decided.position or 0] += branch.chance
            exact = decided.position is not None
        except TooManyResults:
            exact = False
        if not exact or count == _MOST_BRANCHES:
            exact = False
            break
    say = Phrasing(run.adventure, by_ear)
    return [
        Odds(
            test.name or test.id,
            say.test(test),
            test.display == "hidden",
            tuple(outcome.id for outcome in test.outcomes),
            tuple(chances[key, position] for position in range(len(test.outcomes)) if exact),
        )
        for key, test in tests.items()
    ]
