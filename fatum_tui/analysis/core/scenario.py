"""The scenario that `odds` and `simulate` are asked about: the character, the starting point and what to avoid."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fatum_tui.engine.actions import Offer
from fatum_tui.engine.characters import chosen_slots
from fatum_tui.engine.playthrough import settable
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.errors import PlayError, UsageError
from fatum_tui.model.paths import Action
from fatum_tui.model.terms import Read
from fatum_tui.model.walk import destinations, every_action
from fatum_tui.text.grammar import abridged, did_you_mean, listed, quoted

_MOST_LISTED = 40


class Scenario(NamedTuple):
    """An adventure with the conditions under which it is played.

    With no `character`, every valid one is equally likely. `numbers` and `scene` act as a walkthrough's `given`.
    """

    adventure: Adventure
    character: tuple[int, ...] | None = None
    scene: str | None = None
    numbers: tuple[tuple[Read, int], ...] = ()
    avoid: frozenset[str] = frozenset()


def make_scenario(
    adventure: Adventure,
    choose: Sequence[str] | None = None,
    scene: str | None = None,
    numbers: Sequence[tuple[str, int]] = (),
    avoid: Sequence[str] = (),
) -> Scenario:
    """Build a scenario from the ids that an author typed. Raises `UsageError`, listing the valid ids."""
    try:
        character = None if choose is None else chosen_slots(adventure, choose)
    except PlayError as fault:
        raise UsageError(f"--choose: {fault}") from None
    if scene is not None:
        require(scene, list(adventure.scenes), "--scene", "scene")
    if numbers:
        names = [number.id for number in adventure.numbers if settable(number)]
        for name, _ in numbers:
            require(name, names, "--set", "number that can be set, called")
    if avoid:
        ids = [*adventure.endings, *dict.fromkeys(action.id for action in every_action(adventure))]
        for name in avoid:
            require(name, ids, "--avoid", "ending or action")
    changes = tuple((Read(adventure.slots[name]), number) for name, number in numbers)
    return Scenario(adventure, character, scene, changes, frozenset(avoid))


def require(name: str, known: Sequence[str], flag: str, kind: str) -> None:
    """Raise `UsageError` unless the name given to a flag is one of those `known`."""
    if name in known:
        return
    shown = abridged([quoted(id) if " " in id else id for id in known], _MOST_LISTED)
    choices = f"Choose among {listed(shown)}." if known else "This adventure has none."
    raise UsageError(f"{flag}: there is no {kind} {quoted(name)}.{did_you_mean(name, known)} {choices}")


class AvoidFilter:
    """Applies `--avoid`: an action is avoided if it is named, or if its own path can lead to an ending that is."""

    def __init__(self, scenario: Scenario) -> None:
        self._names = scenario.avoid
        self._endings = {name for name in scenario.avoid if name in scenario.adventure.endings}
        self._avoided: dict[int, bool] = {}

    def avoids(self, action: Action) -> bool:
        avoided = self._avoided.get(id(action))
        if avoided is None:
            avoided = action.id in self._names or not self._endings.isdisjoint(destinations(action.path))
            self._avoided[id(action)] = avoided
        return avoided

    def filter(self, offers: list[Offer]) -> list[Offer]:
        """Drop the avoided offers, unless that would leave none."""
        if not self._names:
            return offers
        return [offer for offer in offers if not self.avoids(offer.action)] or offers


def unavoidable_endings(scenario: Scenario) -> Iterable[str]:
    """Return the endings to avoid that no action leads straight to, for which `--avoid` does nothing."""
    endings = [id for id in scenario.adventure.endings if id in scenario.avoid]
    if not endings:
        return []
    named = set().union(*(destinations(action.path) for action in every_action(scenario.adventure)))
    return [id for id in endings if id not in named]
