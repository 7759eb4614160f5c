"""What only the author sees: briefly in a panel beside the story, and in full in a box."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from fatum_tui.analysis.unavailable import UnavailableAction
from fatum_tui.authoring.action_odds import ActionOdds, percent
from fatum_tui.authoring.playtest import Playtest
from fatum_tui.authoring.variables import Variable
from fatum_tui.model.errors import Problem, Source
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

_KINDS = {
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
_BAR = 20


class Findings(NamedTuple):
    """One moment's worth, which stays on screen while the next one's dice tumble. `changes` are since the last step."""

    numbers: Sequence[Variable] = ()
    absent: Sequence[UnavailableAction] = ()
    changes: dict[str, int] = {}  # noqa: RUF012


def findings_of(playtest: Playtest) -> Findings:
    return Findings(playtest.numbers(), playtest.absent(), playtest.changes())


def draw_panel(layout: PageLayout, findings: Findings, set_number: Callable[[str], object], show_all: Callback) -> None:
    """What is not held is left to the box: a large adventure has dozens of such."""
    width, share = layout.width, max(layout.height // 4, 3)
    numbers = [figure for figure in findings.numbers if not figure.idle or figure.id in findings.changes]
    groups = {
        "Enemies": [figure for figure in numbers if figure.kind == "enemy"],
        "Hidden": [figure for figure in numbers if figure.kind != "enemy" and figure.hidden],
        "On the sheet": [figure for figure in numbers if figure.kind != "enemy" and not figure.hidden],
    }
    own = [absence for absence in findings.absent if not absence.idle]
    section = layout.section("absent", share=share * 3 // 2, head=[heading("Absent", width, [TextSegment("y", "key")])])
    for absence in own:
        section.add(_absence(absence, width), link=show_all)
    for title, figures in groups.items():
        section = layout.section(title, share=share, head=[heading(title, width)])
        for figure in figures:
            link = partial(set_number, figure.id) if figure.settable else None
            section.add(_figure(figure, findings.changes.get(figure.id, 0), width), link=link)
    if not layout.filled:
        layout.section("nothing").add(wrapped("Nothing to show here. Press y for more.", width, "quiet italic"))


def _absence(absence: UnavailableAction, width: int) -> list[Line]:
    return [clipped([TextSegment(absence.label)], width), *indented(wrapped(absence.reason, width - 2, "quiet"), 2)]


def _figure(figure: Variable, change: int, width: int) -> list[Line]:
    mark = [TextSegment(f"{figure.value - change} → ", "accent")] if change else []
    name = [TextSegment(figure.id, "quiet" if figure.idle else "accent" if change else "")]
    return left_right(
        name, [*mark, TextSegment(figure.reads.replace(" of ", "/"), "quiet" if figure.idle else "bold")], width
    )


def odds_note(odds: ActionOdds, forced: str | None) -> Line:
    """The line under an action."""
    # A line may break between outcomes, but not between one and its chance.
    brief = odds.brief().replace(" ", "\xa0").replace(",\xa0", ", ") if odds.chances else odds.brief()
    note = [TextSegment("hidden test: " * odds.hidden + brief, "quiet")]
    return [*note, TextSegment(f"  forced:\xa0{forced}", "accent bold")] if forced in odds.outcomes else note


def problem_lines(problem: Problem, width: int) -> list[Line]:
    style = "bad" if problem.severity == "error" else "accent"
    return wrapped([TextSegment(f"{problem.source} ", f"{style} bold"), TextSegment(problem.message, style)], width)


class DetailsDialog(Dialog):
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
        if playtest.finding:
            part("A finding of check", [wrapped(playtest.finding.message, width)])
        part("Warnings", (problem_lines(problem, width) for problem in playtest.adventure.warnings))
        part("Absent actions", (self._absence(absence, width) for absence in playtest.absent()))
        part("Odds", self._odds(width))
        changes, order = playtest.changes(), list(_KINDS)
        numbers = sorted(playtest.numbers(), key=lambda figure: order.index(figure.kind))
        for kind, figures in groupby(numbers, key=lambda figure: figure.kind):
            section.add_block([heading(_KINDS[kind], width)])
            for figure in figures:
                named = figure._replace(id=f"{figure.id} (hidden)") if figure.hidden and kind != "event" else figure
                link = self.then(partial(self._set_number, figure.id)) if figure.settable else None
                section.add(_figure(named, changes.get(figure.id, 0), width), link=link)

    def _absence(self, absence: UnavailableAction, width: int) -> list[Line]:
        reason = indented(wrapped(absence.reason, width - 2), 2)
        return [*left_right([TextSegment(absence.label, "bold")], _written_at(absence.source), width), *reason]

    def _odds(self, width: int) -> Iterable[list[Line]]:
        view = self._playtest.view
        for choice in view.actions:
            aim = f" → {view.fight.enemies[choice.target - 1].name}" if view.fight and choice.target else ""
            for odds in self._playtest.odds(choice):
                roll = [TextSegment("hidden: " * odds.hidden + odds.roll, "quiet")]
                lines = left_right([TextSegment(choice.label + aim, "bold")], roll, width)
                column = min(max(map(len, odds.outcomes), default=0), width // 4) + 2
                for id, chance in zip(odds.outcomes, odds.chances, strict=False):
                    bar = meter(chance.numerator, chance.denominator, min(_BAR, width // 4), "meter-foe")
                    exact = f"  {chance}" if 1 < chance.denominator < 10**12 else ""
                    figures = [TextSegment(f" {percent(chance):>6}", "bold"), TextSegment(exact, "quiet")]
                    lines.append(clipped([TextSegment(f"  {id:<{column}}"), *bar, *figures], width))
                yield lines if odds.chances else [*lines, [TextSegment(f"  {odds.brief()}", "quiet")]]


def _written_at(source: Source) -> Line:
    return [TextSegment(f"{source.file}:{source.line}", "quiet")]
