"""Draws what only the author sees: briefly in a panel beside the story, and in full in a dialog."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from fatum_tui.analysis.unavailable import UnavailableAction
from fatum_tui.authoring.action_odds import ActionOdds
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.variables import Variable
from fatum_tui.model.errors import Problem, Source
from fatum_tui.text.report import percent
from fatum_tui.text.terms import clipped_list
from fatum_tui.tui.drawing.lines import (
    Line,
    TextSegment,
    clipped,
    heading,
    indented,
    left_right,
    meter,
    spaced,
    wrapped,
)
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import Callback, PageLayout

_HEADINGS = {
    "enemy": "Enemies",
    "value": "Values",
    "resource": "Resources",
    "item": "Items",
    "event": "Events",
    "status": "Statuses",
    "ability": "Abilities",
    "class": "Classes",
    "trait": "Traits",
}
_METER_WIDTH = 20


class PanelContent(NamedTuple):
    """What the panel shows of one step. It stays on screen while the next step's dice roll."""

    numbers: Sequence[Variable]
    unavailable: Sequence[UnavailableAction]
    changes: Mapping[str, int]


EMPTY_PANEL = PanelContent((), (), {})


def panel_content(playtest: Playtest) -> PanelContent:
    return PanelContent(playtest.numbers(), playtest.unavailable_actions(), playtest.changes())


def draw_panel(
    layout: PageLayout, content: PanelContent, set_number: Callable[[str], object], show_all: Callback
) -> None:
    """Draw the side panel, leaving out what is not held: a large adventure has dozens of such numbers."""
    width, share = layout.width, max(layout.height // 4, 3)
    numbers = [number for number in content.numbers if not number.not_held or number.id in content.changes]
    groups = {
        "Enemies": [number for number in numbers if number.kind == "enemy"],
        "Hidden": [number for number in numbers if number.kind != "enemy" and number.hidden],
        "On the sheet": [number for number in numbers if number.kind != "enemy" and not number.hidden],
    }
    section = layout.section("absent", share=share * 3 // 2, head=[heading("Absent", width, [TextSegment("y", "key")])])
    for action in content.unavailable:
        if not action.not_held:
            section.add(_unavailable_lines(action, width), link=show_all)
    for title, group in groups.items():
        section = layout.section(title, share=share, head=[heading(title, width)])
        for number in group:
            link = partial(set_number, number.id) if number.settable else None
            section.add(_variable_lines(number, content.changes.get(number.id, 0), width), link=link)
    if not layout.filled:
        layout.section("nothing").add(wrapped("Nothing to show here. Press y for more.", width, "quiet italic"))


def _unavailable_lines(action: UnavailableAction, width: int) -> list[Line]:
    return [clipped([TextSegment(action.label)], width), *indented(wrapped(action.reason, width - 2, "quiet"), 2)]


def _variable_lines(number: Variable, change: int, width: int) -> list[Line]:
    old_value = [TextSegment(f"{number.value - change} → ", "accent")] if change else []
    if number.not_held:
        name_style, value_style = "quiet", "quiet"
    else:
        name_style, value_style = "accent" if change else "", "bold"
    value = TextSegment(number.describe_value(compact=True), value_style)
    return left_right([TextSegment(number.id, name_style)], [*old_value, value], width)


def odds_note(odds: ActionOdds, forced: str | None) -> Line:
    """Return the line of odds that goes under an action."""
    # A line may break between outcomes, but not between one and its chance.
    brief = clipped_list(part.replace(" ", "\xa0") for part in odds.outcome_percents()) or odds.brief()
    note = [TextSegment(f"hidden test: {brief}" if odds.hidden else brief, "quiet")]
    return [*note, TextSegment(f"  forced:\xa0{forced}", "accent bold")] if forced in odds.outcomes else note


def problem_lines(problem: Problem, width: int) -> list[Line]:
    style = "bad" if problem.severity == "error" else "accent"
    return wrapped([TextSegment(f"{problem.source} ", f"{style} bold"), TextSegment(problem.message, style)], width)


class DetailsDialog(Dialog):
    """Shows the errors, absent actions, odds and numbers in full."""

    closing_keys = "y enter"

    def __init__(self, playtest: Playtest, set_number: Callable[[str], object]) -> None:
        super().__init__("Behind the scene", wide=True)
        self._playtest, self._set_number = playtest, set_number

    def draw(self, layout: PageLayout) -> None:
        playtest, width, section = self._playtest, layout.width, layout.section("details")

        def part(title: str, blocks: Iterable[Sequence[Line]]) -> None:
            if lines := spaced(blocks):
                section.add_block([heading(title, width), *lines])

        section.add(wrapped(playtest.where(), width, "quiet"))
        part("Errors", (problem_lines(problem, width) for problem in playtest.errors))
        part("Why the walkthrough fails", (problem_lines(problem, width) for problem in playtest.failure))
        if playtest.counterexample:
            part("A finding of check", [wrapped(playtest.counterexample.message, width)])
        part("Warnings", (problem_lines(problem, width) for problem in playtest.adventure.warnings))
        part("Absent actions", (self._unavailable_lines(action, width) for action in playtest.unavailable_actions()))
        part("Odds", self._odds(width))
        changes, order = playtest.changes(), list(_HEADINGS)
        numbers = sorted(playtest.numbers(), key=lambda number: order.index(number.kind))
        for kind, group in groupby(numbers, key=lambda number: number.kind):
            section.add_block([heading(_HEADINGS[kind], width)])
            for number in group:
                named = number._replace(id=f"{number.id} (hidden)") if number.hidden and kind != "event" else number
                link = self.then(partial(self._set_number, number.id)) if number.settable else None
                section.add(_variable_lines(named, changes.get(number.id, 0), width), link=link)

    def _unavailable_lines(self, action: UnavailableAction, width: int) -> list[Line]:
        reason = indented(wrapped(action.reason, width - 2), 2)
        return [*left_right([TextSegment(action.label, "bold")], _source_line(action.source), width), *reason]

    def _odds(self, width: int) -> Iterable[list[Line]]:
        view = self._playtest.view
        for choice in view.actions:
            target = f" → {view.fight.enemies[choice.target - 1].name}" if view.fight and choice.target else ""
            for odds in self._playtest.odds(choice):
                roll = [TextSegment(f"hidden: {odds.roll}" if odds.hidden else odds.roll, "quiet")]
                lines = left_right([TextSegment(choice.label + target, "bold")], roll, width)
                column = min(max(map(len, odds.outcomes), default=0), width // 4) + 2
                for id, chance in zip(odds.outcomes, odds.chances, strict=False):
                    bar = meter(chance.numerator, chance.denominator, min(_METER_WIDTH, width // 4), "meter-foe")
                    exact = f"  {chance}" if 1 < chance.denominator < 10**12 else ""
                    amounts = [TextSegment(f" {percent(chance):>6}", "bold"), TextSegment(exact, "quiet")]
                    lines.append(clipped([TextSegment(f"  {id:<{column}}"), *bar, *amounts], width))
                yield lines if odds.chances else [*lines, [TextSegment(f"  {odds.brief()}", "quiet")]]


def _source_line(source: Source) -> Line:
    return [TextSegment(f"{source.file}:{source.line}", "quiet")]
