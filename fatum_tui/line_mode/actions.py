"""Words the numbered list of actions, and reads the player's choice from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fatum_tui.engine.view import Choice, Opponent
from fatum_tui.line_mode.by_words import matching
from fatum_tui.line_mode.list_diff import ListedAction
from fatum_tui.line_mode.prompt import BadInput, named, whole_number
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import actions as words
from fatum_tui.text import forecast, prompts, scenes
from fatum_tui.text.joining import sentences
from fatum_tui.text.messages import sentence


@dataclass(frozen=True)
class Actions(ActionList):
    """The actions as they are spoken, with an entry to change the target. `notes` follow the labels and the odds."""

    notes: Mapping[Choice, str] = field(default_factory=dict)
    gives_odds: bool = True

    @property
    def count(self) -> int:
        """The highest number in the list."""
        return max(self.highest, self.target_number or 0)

    def target_line(self) -> str:
        """Name the target. Empty when only one enemy stands, since there can be no doubt."""
        living = [enemy for enemy in self.view.fight.enemies if not enemy.down] if self.view.fight else []
        return words.target(self.target.name) if self.target and len(living) > 1 else ""

    def rows(self) -> list[ListedAction]:
        """Give the list in a form that can be compared with another. What overloads is left to `overload_line`."""
        return self._rows(lambda choice: scenes.action(replace(choice, overloads=False)), forecast.spoken)

    def overload_line(self) -> str:
        """Give one warning for all the trades that would overload the player. Empty if none would."""
        numbers = [number for number, choice in self.numbered.items() if choice.overloads]
        return words.overload_warning(numbers) if numbers else ""

    def lines(self, wording: Callable[[Choice], str], odds: Callable[[Choice], str] = forecast.spoken) -> list[str]:
        return [words.numbered(row.number, row.whole) for row in self._rows(wording, odds)]

    def lines_of(self, choices: Sequence[Choice], odds: Callable[[Choice], str] = forecast.spoken) -> list[str]:
        """List only some of the actions, under their usual numbers."""
        ids = {choice.id for choice in choices}
        return [words.numbered(row.number, row.whole) for row in self._rows(scenes.action, odds) if row.id in ids]

    def _rows(self, wording: Callable[[Choice], str], odds: Callable[[Choice], str]) -> list[ListedAction]:
        rows = []
        for number, choice in self.numbered.items():
            label = self._with_other_target(choice, wording(choice))
            notes = [note for note in (odds(choice) if self.gives_odds else "", self.notes.get(choice)) if note]
            whole = sentences([sentence(label), *notes]) if notes else label
            rows.append(ListedAction(number, choice.id, choice.label, whole))
        if self.target_number is not None:
            rows.append(ListedAction(self.target_number, None, words.change_target(), words.change_target()))
        return sorted(rows, key=lambda row: row.number)

    def _with_other_target(self, choice: Choice, label: str) -> str:
        if choice.target in (None, self.aiming_at):
            return label
        name = next(enemy.name for enemy in self.targets if enemy.position == choice.target)
        return label if name in choice.label else words.against(label, name)

    def chosen(self, line: str) -> Choice | None:
        """Read "1", or "1 2" for action 1 against enemy 2. None is the entry that changes the target."""
        first, _, enemy = line.partition(" ")
        number = whole_number(first if self.has_several_targets else line)
        if self.target_number and (number == self.target_number or line.casefold() == words.change_target().casefold()):
            return None
        if number is not None and self.is_gone(number):
            raise BadInput(words.number_gone(number))
        if number is None or number not in self.numbered:
            raise BadInput(prompts.type_a_number(self.count))
        return self._aimed(self.numbered[number], enemy)

    def meant(self, line: str, among: Sequence[Choice] = ()) -> list[Choice]:
        """Find the actions that words such as "buy rope" or "strike little dog" could mean, first `among` some."""
        if whole_number(line.partition(" ")[0]) is not None:
            return []
        if found := matching(line, among) or matching(line, self.choices):
            return found
        label, enemy = line, ""
        while self.targets and " " in label:
            label, _, last = label.rpartition(" ")
            enemy = f"{last} {enemy}".strip()
            found = matching(label, [choice for choice in self.choices if choice.target is not None])
            if len(found) == 1:
                return [self._aimed(found[0], enemy)]
        return []

    def _aimed(self, choice: Choice, enemy: str) -> Choice:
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

    def odds_in_full(self, which: str) -> list[str]:
        """Give the chance of every outcome, for all the actions or for those that `which` numbers or names."""
        if not self.gives_odds:
            return [forecast.hidden_by_setting()]
        asked: Sequence[Choice | None] = self.choices
        if which:
            asked = [*self.meant(which)] or [self.chosen(which)]
        # An action may be asked about against an enemy who is not the target.
        aimed = {choice.id: choice for choice in asked if choice and (choice.forecast or choice.fatal)}
        if not aimed:
            return [forecast.none_for_action() if which else forecast.none_here()]
        listed = replace(self, choices=tuple(aimed.get(choice.id, choice) for choice in self.choices), notes={})
        return [self.target_line(), *listed.lines_of(list(aimed.values()), forecast.spoken_in_full)]
