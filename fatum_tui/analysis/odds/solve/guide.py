"""Suggests a witness's choices to a run whose dice fall differently, so that learning has successes to start from."""

from collections import Counter, defaultdict
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.odds.witness import WitnessRun
from fatum_tui.engine.actions import Offer
from fatum_tui.engine.state import combat_under_way
from fatum_tui.engine.step import Step
from fatum_tui.model.paths import Action

_MOST_TRIES = 6
ActionIdentity: TypeAlias = str | tuple[str, str]


def action_identity(action: Action) -> ActionIdentity:
    """Return what tells an action from the others on offer. The answers to one question share an id."""
    return action.id if action.answer is None else (action.id, action.answer.example)


class _WitnessChoice(NamedTuple):
    """A choice, the place where it led, and each item or event that it gained, by slot and new amount."""

    action: ActionIdentity
    place: str
    gains: tuple[tuple[int, int], ...]


class WitnessGuide:
    """In each scene, suggests the witness's first choice there that has not yet done for this run what it did then.

    When there is none, as in a fight, it suggests the witness's last choice there.
    """

    def __init__(self, witness: WitnessRun) -> None:
        self.character = witness.character
        self._choices: dict[str, list[_WitnessChoice]] = defaultdict(list)
        self._last: dict[str, ActionIdentity] = {}
        for before, offer, after in witness.choices():
            scene, old, new = before.state.scene, before.state.numbers, after.state.numbers
            self._last[scene] = action_identity(offer.action)
            if combat_under_way(before.adventure, before.state) is None:
                held = [number.slot for number in before.adventure.numbers if number.kind in ("item", "event")]
                gains = tuple((slot, new[slot]) for slot in held if new[slot] > old[slot])
                self._choices[scene].append(_WitnessChoice(action_identity(offer.action), after.state.place, gains))
        self._tries: Counter[tuple[str, int]] = Counter()

    def restart(self) -> None:
        self._tries.clear()

    def suggest(self, scene: str, offers: list[Offer]) -> tuple[ActionIdentity | None, int | None]:
        """Return an action and, unless it is only the last choice here, its position to give to `note`."""
        on_offer = {action_identity(offer.action) for offer in offers}
        for position, choice in enumerate(self._choices.get(scene, ())):
            if choice.action in on_offer and self._tries[scene, position] < _MOST_TRIES:
                return choice.action, position
        return self._last.get(scene), None

    def note(self, scene: str, position: int, step: Step) -> None:
        """Note that a suggestion was taken, and has brought the run to `step`."""
        choice = self._choices[scene][position]
        gained = all(step.numbers[slot] >= amount for slot, amount in choice.gains)
        self._tries[scene, position] += _MOST_TRIES if gained and step.scene == choice.place else 1
