"""Works out the exact odds of the test that an action rolls first."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from fatum_tui.analysis.odds.first_tests import first_tests
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.playthrough import Playthrough
from fatum_tui.engine.view import Choice
from fatum_tui.model.paths import Test
from fatum_tui.model.walk import tests_on
from fatum_tui.text.report import percent
from fatum_tui.text.terms import TermFormatter, clipped_list

_MAX_DENOMINATOR = 10**6


class ActionOdds(NamedTuple):
    """A test and the chance of each of its outcomes. `roll` is the test in words.

    `chances` is empty for a plain roll, and if there are too many results to count.
    """

    name: str
    roll: str
    hidden: bool
    outcomes: tuple[str, ...]
    chances: tuple[Fraction, ...]

    def outcome_percents(self) -> list[str]:
        """List each outcome with its chance, as in "success 58%"."""
        return [f"{id} {percent(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=False)]

    def brief(self) -> str:
        """Sum up the odds, as in "success 58%, failure 42%"."""
        if not self.chances:
            return "too many results to count" if self.outcomes else "a plain roll"
        return clipped_list(self.outcome_percents())

    def __str__(self) -> str:
        outcomes = [
            f"{id} {_percent_and_fraction(chance)}" for id, chance in zip(self.outcomes, self.chances, strict=False)
        ]
        heading = " ".join(filter(None, ("Hidden test" if self.hidden else "Test", self.name)))
        return f"{heading}, {self.roll}: {'; '.join(outcomes) or self.brief()}."


def _percent_and_fraction(chance: Fraction) -> str:
    """Format a chance as a percentage and, if that is short enough, as a fraction: "66.7%, 2 in 3"."""
    exact = 1 < chance.denominator <= _MAX_DENOMINATOR
    return f"{percent(chance)}, {chance.numerator} in {chance.denominator}" if exact else percent(chance)


class OddsCache:
    """Remembers the odds of one run's actions, which a front end asks for at every redraw."""

    def __init__(self) -> None:
        self._run: Playthrough | None = None
        self._odds: dict[Choice, list[ActionOdds]] = {}

    def get(self, run: Playthrough, choice: Choice, screen_reader: bool) -> list[ActionOdds]:
        if run is not self._run:
            self._run, self._odds = run, {}
        if choice not in self._odds:
            offer = run.offers[run.view.actions.index(choice)]
            # An action that asks has an offer for each of its answers.
            alike = [
                each for each in run.every_offer if (each.action.id, each.target) == (offer.action.id, offer.target)
            ]
            self._odds[choice] = [odds for each in alike for odds in _first_test_odds(run, each, screen_reader)]
        return self._odds[choice]


def _first_test_odds(run: Playthrough, offer: Offer, screen_reader: bool) -> list[ActionOdds]:
    """Return the odds of an action's first test. There are several only where dice decide which comes first."""
    formatter = TermFormatter(run.adventure, screen_reader)

    def odds(test: Test, chances: Iterable[Fraction]) -> ActionOdds:
        ids = tuple(outcome.id for outcome in test.outcomes)
        return ActionOdds(test.name or test.id, formatter.test(test), test.display == "hidden", ids, tuple(chances))

    tests = first_tests(run.adventure, run.state, offer)
    if tests is None:
        return [odds(test, ()) for test in tests_on(offer.action.path)]
    return [odds(test, (found.get(n, Fraction()) for n in range(len(test.outcomes)))) for test, found in tests]
