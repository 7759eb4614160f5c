"""What the reports of `odds` and `simulate` call things."""

from collections.abc import Iterable

from fatum_tui.analysis.core.scenario import Scenario, unavoidable
from fatum_tui.analysis.simulation.random_play import RandomBot
from fatum_tui.engine.characters import choice_groups
from fatum_tui.model.adventure import Adventure
from fatum_tui.model.paths import Action
from fatum_tui.text.notation import listed
from fatum_tui.text.report import ReportWriter
from fatum_tui.text.terms import TermFormatter

_OPENINGS_TRIED = 50


class ReportNames:
    def __init__(self, adventure: Adventure, screen_reader: bool) -> None:
        self.adventure, self.screen_reader = adventure, screen_reader
        # Formulas read as they do in play, by the numbers' names.
        named = tuple(number._replace(id=self.number(number.slot)) for number in adventure.numbers)
        self.phrasing = TermFormatter(adventure._replace(numbers=named), screen_reader)

    def place(self, id: str) -> str:
        """A scene or an ending: its title, and its id unless that says the same."""
        title = self.phrasing.text((self.adventure.endings.get(id) or self.adventure.scenes[id]).title)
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
        """Its label, with the enemies that it is aimed at."""
        label = self.phrasing.text(action.label) or action.id
        if not enemies:
            return label
        return (
            label.replace("{foe}", listed(enemies, "or"))
            if "{foe}" in label
            else f"{label}, at {listed(enemies, 'or')}"
        )


def describe(setting: Scenario, page: ReportWriter, names: ReportNames, picks_character: bool = False) -> None:
    """Say who was reading. It comes after the answer, which a listener wants first."""
    adventure = setting.adventure
    if setting.character is not None:
        page.line(f"The character: {names.character(setting.character)}.")
    elif choice_groups(adventure) and not picks_character:
        page.line("The character: each as likely as any other. Fix one with --choose.")
    if setting.numbers:
        given = [f"{names.number(target.slot)} to {page.number(number)}" for target, number in setting.numbers]
        page.line(f"Set: {listed(given)}.")
    if setting.avoid:
        page.line(f"Shunned when there is a choice: {listed(sorted(setting.avoid))}.")


def begin_page(setting: Scenario, page: ReportWriter, names: ReportNames) -> None:
    title = setting.adventure.title
    page.heading(title if setting.scene is None else f"{title}: {names.place(setting.scene)}")
    for warning in warnings(setting):
        page.line(warning)


def warnings(setting: Scenario) -> list[str]:
    """What will not do as the author may think."""
    found = [f"Note: no action leads straight to {id}, so there is nothing to shun." for id in unavoidable(setting)]
    if not setting.numbers:
        return found
    reader = RandomBot(setting._replace(scene=None), 0)
    steps = [reader.open(run) for run in range(_OPENINGS_TRIED)]
    for target, wanted in dict(setting.numbers).items():
        number = setting.adventure.numbers[target.slot]
        if any(step.numbers[target.slot] != wanted for step in steps):
            too_high = number.kind == "resource" and wanted > 0
            mend = f" To raise its maximum, put --set {number.id}.max={wanted} first." if too_high else ""
            found.append(f"Note: {number.id} is held to its bounds, so it is not always what you set.{mend}")
    return found
