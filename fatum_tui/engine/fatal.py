"""Find out whether an action is visibly fatal: however the dice fall, a resource runs out and the run is lost."""

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.masked_step import DependsOnHidden, MaskedState, MaskedStep, is_unknown
from fatum_tui.engine.roll_odds import is_open
from fatum_tui.model.access import AccessIndex
from fatum_tui.model.paths import Test
from fatum_tui.probability import TooManyResults
from fatum_tui.probability.enumerate import every_branch

_MOST_BRANCHES = 1000


class _OpenTestsStep(MaskedStep):
    """A masked step that rolls only the tests whose odds the player may know."""

    def attempt(self, test: Test) -> int:
        if not is_open(test, self):
            raise DependsOnHidden
        return super().attempt(test)


def is_fatal(masked: MaskedState, access: AccessIndex, offer: Offer) -> bool:
    try:
        for count, branch in enumerate(every_branch(quick=True)):
            if count == _MOST_BRANCHES or not _dies(_OpenTestsStep(masked, access, branch), masked, offer):
                return False
    except (DependsOnHidden, TooManyResults):
        return False
    return True


def _dies(step: MaskedStep, masked: MaskedState, offer: Offer) -> bool:
    """Play the action up to the next scene. Where a choice leads, and what waits there, is the story's secret."""
    stage, defeated = step.act(offer), False
    while stage is not None and stage.kind != "enter":
        defeated = defeated or stage.kind == "defeat"
        stage = step.advance(stage)
    ending = None if step.ending is None else step.adventure.endings[step.ending]
    if ending is None or not ending.failure:
        return False
    if not defeated and (ending.when is None or not step.holds(ending.when)):
        return False
    numbers = step.adventure.numbers
    return any(
        not is_unknown(left) and left <= 0 < masked.number(slot)
        for slot, left in step.written.items()
        if slot < len(numbers) and numbers[slot].kind == "resource" and numbers[slot].visible
    )
