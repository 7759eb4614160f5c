"""Remembers the player's target in a fight, and lists each action once for that target, under its number."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Self

from fatum_tui.engine.stay import CHANGE_TARGET
from fatum_tui.engine.view import Choice, Opponent, View


@dataclass(frozen=True)
class ActionList:
    """The actions of a view, in the order in which every front end numbers them.

    `targets` are the enemies that something can be aimed at, and `target` is one of them if there are any.
    Each of `choices` is aimed at `target` if it can be, and otherwise at the first enemy that it can.
    `numbers` has the number of each id, with those of actions that have gone.
    """

    view: View
    targets: tuple[Opponent, ...]
    target: Opponent | None
    choices: tuple[Choice, ...]
    numbers: Mapping[str, int]

    @classmethod
    def of(cls, view: View, aiming_at: int | None = None, closed_up: bool = False) -> Self:
        """List a view's actions for the enemy at that position, or for the first if it is no target.

        An action keeps its number while the player stays, unless the list is `closed_up`, as scripts expect.
        """
        aimed_at = {choice.target for choice in view.actions}
        enemies = view.fight.enemies if view.fight else ()
        targets = tuple(enemy for enemy in enemies if enemy.position in aimed_at)
        target = next((enemy for enemy in targets if enemy.position == aiming_at), targets[0] if targets else None)
        position = target.position if target else None
        choices = []
        for _, same_action in groupby(view.actions, key=lambda choice: choice.id):
            first, *others = same_action
            choices.append(next((choice for choice in others if choice.target == position), first))
        listed = [choice.id for choice in choices] + ([CHANGE_TARGET] if len(targets) > 1 else [])
        ids = listed if closed_up else dict.fromkeys([*view.numbering, *listed])
        numbers = {id: number for number, id in enumerate(ids, 1)}
        return cls(view, targets, target, tuple(sorted(choices, key=lambda choice: numbers[choice.id])), numbers)

    @cached_property
    def numbered(self) -> dict[int, Choice]:
        return {self.numbers[choice.id]: choice for choice in self.choices}

    @property
    def highest(self) -> int:
        """The highest number of an action on offer."""
        return max(self.numbered, default=0)

    @property
    def target_number(self) -> int | None:
        """The number that changes the target in the line mode, if there is a choice."""
        return self.numbers[CHANGE_TARGET] if self.has_several_targets else None

    def is_gone(self, number: int) -> bool:
        """Tell whether a number has been used here, and stands for no action now."""
        return 1 <= number <= len(self.numbers) and number not in self.numbered

    def with_odds(self) -> list[tuple[int, Choice]]:
        """List the numbered actions that have a forecast or are fatal."""
        return [(number, choice) for number, choice in self.numbered.items() if choice.forecast or choice.fatal]

    @property
    def aiming_at(self) -> int | None:
        return self.target.position if self.target else None

    @property
    def has_several_targets(self) -> bool:
        return len(self.targets) > 1

    def next_target(self, step: int = 1) -> Opponent:
        """Return the target `step` places on from the present one, going round."""
        assert self.target is not None
        return self.targets[(self.targets.index(self.target) + step) % len(self.targets)]

    def by_target(self, choice: Choice) -> dict[int | None, Choice]:
        """Return the same action against each enemy that it can be aimed at, by position."""
        return {each.target: each for each in self.view.actions if each.id == choice.id}


class TargetMemory:
    """Keeps the position of the enemy that the player is aiming at, from turn to turn of one fight."""

    def __init__(self) -> None:
        self.position: int | None = None

    def follow(self, view: View) -> None:
        """Keep to the enemy that the last move was aimed at, and forget the target on arriving somewhere."""
        self.position = None if view.result.arrived else view.result.target or self.position

    def restore(self, view: View) -> None:
        """Take the target from the view alone, after resuming or going back."""
        self.position = None
        self.follow(view)

    def aim(self, view: View, position: int) -> bool:
        """Aim at that enemy if it is a target. Return whether it is."""
        is_target = any(choice.target == position for choice in view.actions)
        if is_target:
            self.position = position
        return is_target

    def settle(self, view: View) -> None:
        """Move to the first target if the remembered enemy is no longer one."""
        self.position = ActionList.of(view, self.position).aiming_at
