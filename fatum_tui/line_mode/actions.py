"""The numbered actions of a view. An aimed action is listed once, for the target that the player keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from fatum_tui.engine.view import Choice, Opponent, View
from fatum_tui.line_mode.list_diff import ListedAction
from fatum_tui.line_mode.prompt import BadInput, named, position, whole_number
from fatum_tui.session.targeting import each_once
from fatum_tui.text import scenes
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import OVERLOADS, sentence

CHANGE_TARGET = "Change target"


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
        return cls(view, targets, target, tuple(each_once(view.actions, target.position if target else None)))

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

    def rows(self) -> list[ListedAction]:
        """The list, for comparing with another. What overloads is left to `overload_line`."""
        names = [(choice.id, choice.label) for choice in self.choices]
        every = [*names, (None, CHANGE_TARGET)] if self.has_several_targets else names
        wholes = self._labels(lambda choice: scenes.action(replace(choice, overloads=False)))
        return [ListedAction(id, label, whole) for (id, label), whole in zip(every, wholes, strict=True)]

    def overload_line(self) -> str:
        """One warning for all the trades that would overload the reader. Empty if none would."""
        numbers = [str(number) for number, choice in enumerate(self.choices, 1) if choice.overloads]
        return f"Choosing {listed(numbers, 'or')} {OVERLOADS}." if numbers else ""

    def lines(self, wording: Callable[[Choice], str]) -> list[str]:
        return scenes.numbered(self._labels(wording))

    def _labels(self, wording: Callable[[Choice], str]) -> list[str]:
        labels = [self._with_other_target(choice, wording(choice)) for choice in self.choices]
        for place, choice in enumerate(self.choices):
            if note := self.notes.get(choice):
                labels[place] = f"{sentence(labels[place])} {note}"
        return [*labels, CHANGE_TARGET] if self.has_several_targets else labels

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
        """The target with that number or name. Where several have the name, it is another than the present one."""
        targets = among or list(self.targets)
        number = whole_number(word)
        names = named(word, [enemy.name for enemy in targets]) if number is None else []
        found = [enemy for enemy in targets if enemy.position == number or enemy.name in names]
        if found:
            return min(found, key=lambda enemy: enemy == self.target)
        raise BadInput(f"The target can be {listed([f'{each.position} for {each.name}' for each in targets], 'or')}.")
