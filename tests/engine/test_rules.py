"""The rules of play, as the walkthroughs in tests/cases pin them."""

import pytest

from fatum_tui import load
from fatum_tui.analysis.walkthroughs.parse import read_walkthrough
from fatum_tui.analysis.walkthroughs.run import replay
from tests.support import CASES

WALKTHROUGHS = sorted(CASES.glob("rules/*/walkthroughs/*.yaml"))


@pytest.mark.parametrize("file", WALKTHROUGHS, ids=lambda file: f"{file.parent.parent.name}/{file.stem}")
def test_the_rule_holds(file):
    walkthrough = read_walkthrough(file)
    runs = list(replay(load(file.parent.parent), walkthrough))
    assert len(runs) > sum(step.move is not None for step in walkthrough.steps)
    assert any(step.expect for step in walkthrough.steps)
