"""Words the numbered list of actions, and reads the player's choice from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fatum_tui.engine.view import Choice, Opponent
from fatum_tui.line_mode.list_diff import ListedAction
from fatum_tui.line_mode.prompt import BadInput, named, position, whole_number
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import actions as words
from fatum_tui.text import scenes
from fatum_tui.text.messages import sentence


@dataclass(frozen=True)
class Actions(ActionList):
    """The actions as they are spoken, with a last entry to change the target. `notes` follow the labels."""

    notes: Mapping[Choice, str] = field(default_factory=dict)

    @property
    def count(self) -> int:
        """How many entries have a number."""
        return len(self.choices) + 1 if self.has_several_targets else len(self.choices)

    def target_line(self) -> str:
        """Name the target. Empty when only one enemy stands, since there can be no doubt."""
        living = [enemy for enemy in self.view.fight.enemies if not enemy.down] if self.view.fight else []
        return words.target(self.target.name) if self.target and len(living) > 1 else ""

    def rows(self) -> list[ListedAction]:
        """Give the list in a form that can be compared with another. What overloads is left to `overload_line`."""
        names: list[tuple[str | None, str]] = [(choice.id, choice.label) for choice in self.choices]
        if self.has_several_targets:
            names.append((None, words.change_target()))
        wordings = self._labels(lambda choice: scenes.action(replace(choice, overloads=False)))
        return [ListedAction(id, label, wording) for (id, label), wording in zip(names, wordings, strict=True)]

    def overload_line(self) -> str:
        """Give one warning for all the trades that would overload the player. Empty if none would."""
        numbers = [number for number, choice in enumerate(self.choices, 1) if choice.overloads]
        return words.overload_warning(numbers) if numbers else ""

    def lines(self, wording: Callable[[Choice], str]) -> list[str]:
        return scenes.numbered(self._labels(wording))

    def _labels(self, wording: Callable[[Choice], str]) -> list[str]:
        labels = []
        for choice in self.choices:
            label, note = self._with_other_target(choice, wording(choice)), self.notes.get(choice)
            labels.append(f"{sentence(label)} {note}" if note else label)
        return [*labels, words.change_target()] if self.has_several_targets else labels

    def _with_other_target(self, choice: Choice, label: str) -> str:
        if choice.target in (None, self.aiming_at):
            return label
        name = next(enemy.name for enemy in self.targets if enemy.position == choice.target)
        return label if name in choice.label else words.against(label, name)

    def chosen(self, line: str) -> Choice | None:
        """Read "1", or "1 2" for action 1 against enemy 2. None is the last entry, which changes the target."""
        number, _, enemy = line.partition(" ")
        index = position(number if self.has_several_targets else line, self.count)
        if index == len(self.choices):
            return None
        choice = self.choices[index]
        if not enemy or choice.target is None:
            return choice
        by_target = self.by_target(choice)
        reachable = [each for each in self.targets if each.position in by_target]
        return by_target[self.enemy(enemy, reachable).position]

    def enemy(self, word: str, among: Sequence[Opponent] = ()) -> Opponent:
        """Find the target with that number or name. Where several have the name, prefer one not aimed at now."""
        targets = among or self.targets
        number = whole_number(word)
        names = named(word, [enemy.name for enemy in targets]) if number is None else []
        found = [enemy for enemy in targets if enemy.position == number or enemy.name in names]
        if not found:
            raise BadInput(words.possible_targets(targets))
        return next((enemy for enemy in found if enemy != self.target), found[0])
