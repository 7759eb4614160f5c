"""The names by which authors' reports call scenes, numbers, characters and actions."""

from collections.abc import Iterable

from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Action
from fatum_tui.text.grammar import listed
from fatum_tui.text.labels import action_label
from fatum_tui.text.terms import TermFormatter, answer_note


class ReportNames:
    """Names the parts of one adventure, for the eye or for a screen reader."""

    def __init__(self, adventure: Adventure, screen_reader: bool) -> None:
        self.adventure, self.screen_reader = adventure, screen_reader
        # Formulas read as they do in play, by the numbers' names.
        named = tuple(number._replace(id=self.number(number.slot)) for number in adventure.numbers)
        self.formatter = TermFormatter(adventure._replace(numbers=named), screen_reader)

    def place(self, id: str) -> str:
        """Name a scene or an ending: its title, and its id unless that says the same."""
        title = self.formatter.text((self.adventure.endings.get(id) or self.adventure.scenes[id]).title)
        if title.casefold() in ("", id.replace("_", " ").casefold(), id.casefold()):
            return title or id
        return f"{title}, id {id}" if self.screen_reader else f"{title} ({id})"

    def number(self, slot: int) -> str:
        number = self.adventure.numbers[slot]
        if number.resource_slot is not None:
            return f"maximum {self.adventure.numbers[number.resource_slot].name}"
        return number.name

    def character(self, slots: Iterable[int]) -> str:
        return listed([self.number(slot) for slot in slots]) or "no traits"

    def action(self, action: Action, enemies: list[str]) -> str:
        """Name an action by its label, with the enemies that it is aimed at."""
        label = self.formatter.text(action_label(self.adventure, action)) or action.id
        if action.answer:
            label = f"{label} ({answer_note(action.answer)})"
        if not enemies:
            return label
        targets = listed(enemies, "or")
        return label.replace("{foe}", targets) if "{foe}" in label else f"{label}, at {targets}"
