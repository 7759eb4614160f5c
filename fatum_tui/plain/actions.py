"""The numbered actions of a view. An aimed action is listed once, for the target that the player keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from fatum_tui.engine.view import Choice, Opponent, View
from fatum_tui.narration import scenes
from fatum_tui.narration.notation import listed
from fatum_tui.narration.phrases import sentence
from fatum_tui.plain.dialogue import BadInput, position, whole_number

_CHANGE_TARGET = "Change target"


@dataclass(frozen=True)
class Actions:
    """`targets` are the enemies that something can be aimed at, and `target` is one of them if there are any.

    `notes` follow the labels.
    """

    view: View
    targets: tuple[Opponent, ...]
    target: Opponent | None
    choices: tuple[Choice, ...]
    notes: Mapping[Choice, str] = field(default_factory=dict)

    @classmethod
    def of(cls, view: View, aiming_at: int | None = None) -> "Actions":
        aimed_at = {choice.target for choice in view.actions}
        targets = tuple(enemy for enemy in view.fight.enemies if enemy.position in aimed_at) if view.fight else ()
        target = next((enemy for enemy in targets if enemy.position == aiming_at), targets[0] if targets else None)
        choices = []
        for _, same in groupby(view.actions, key=lambda choice: choice.id):
            first, *others = same
            choices.append(next((choice for choice in others if target and choice.target == target.position), first))
        return cls(view, targets, target, tuple(choices))

    @property
    def aiming_at(self) -> int | None:
        return self.target.position if self.target else None

    @property
    def has_several_targets(self) -> bool:
        return len(self.targets) > 1

    def target_line(self) -> str:
        """Empty when only one enemy stands, since there can be no doubt."""
        standing = [enemy for enemy in self.view.fight.enemies if not enemy.down] if self.view.fight else []
        return sentence(f"Target: {self.target.name}") if self.target and len(standing) > 1 else ""

    def lines(self, wording: Callable[[Choice], str]) -> list[str]:
        labels = [self._with_other_target(choice, wording(choice)) for choice in self.choices]
        for place, choice in enumerate(self.choices):
            if note := self.notes.get(choice):
                labels[place] = f"{sentence(labels[place])} {note}"
        return scenes.numbered([*labels, _CHANGE_TARGET] if self.has_several_targets else labels)

    def _with_other_target(self, choice: Choice, label: str) -> str:
        if choice.target in (None, self.aiming_at):
            return label
        name = next(enemy.name for enemy in self.targets if enemy.position == choice.target)
        return label if name in choice.label else f"{label}, against {name}"

    def chosen(self, line: str) -> Choice | None:
        """Read "1", or "1 2" for action 1 against enemy 2. None is the last entry, which changes the target."""
        number, _, enemy = line.partition(" ")
        count = len(self.choices) + self.has_several_targets
        place = position(number if self.has_several_targets else line, count)
        if place == len(self.choices):
            return None
        choice = self.choices[place]
        if not enemy or choice.target is None:
            return choice
        aimed = {each.target: each for each in self.view.actions if each.id == choice.id}
        return aimed[self.enemy(enemy, [each for each in self.targets if each.position in aimed]).position]

    def enemy(self, word: str, among: list[Opponent] | None = None) -> Opponent:
        """The target with that number, or with that in its name."""
        targets = among or list(self.targets)
        number = whole_number(word)
        for enemy in targets:
            if enemy.position == number or (number is None and word and word.casefold() in enemy.name.casefold()):
                return enemy
        raise BadInput(f"The target can be {listed([f'{each.position} for {each.name}' for each in targets], 'or')}.")
