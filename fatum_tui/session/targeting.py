"""Which of a fight's actions a front end lists, when the player has picked a target."""

from collections.abc import Iterable
from itertools import groupby

from fatum_tui.engine.view import Choice


def each_once(actions: Iterable[Choice], target: int | None) -> list[Choice]:
    """Each action is aimed at `target` if it can be, and otherwise at the first enemy that it can."""
    choices = []
    for _, same in groupby(actions, key=lambda choice: choice.id):
        first, *others = same
        choices.append(next((choice for choice in others if choice.target == target), first))
    return choices
