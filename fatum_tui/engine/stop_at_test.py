"""Play an action as far as its first test, so that the test can be decided for every fall of the dice."""

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.step import Step
from fatum_tui.model.paths import Test


class _TestReached(Exception):
    def __init__(self, test: Test) -> None:
        self.test = test


class StopAtTest(Step):
    """A step that stops just before it would roll a test."""

    def first_test(self, offer: Offer) -> Test | None:
        """Start an action, and return the test that it comes to, if any. `decide` may then be called many times."""
        try:
            self.act(offer)
        except _TestReached as reached:
            return reached.test
        return None

    def attempt(self, test: Test) -> int:
        raise _TestReached(test)
