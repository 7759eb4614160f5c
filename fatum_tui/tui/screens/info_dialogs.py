"""Dialogs that are only read: the whole sheet, the history and the help."""

from collections.abc import Sequence

from fatum_tui.engine.view import Sheet, SheetEntry
from fatum_tui.session import Turn
from fatum_tui.tui.drawing import results, sheet
from fatum_tui.tui.drawing.lines import TextSegment, hanging, heading, prose, spaced, wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout

HelpTopics = Sequence[tuple[str, Sequence[tuple[str, str]]]]

HELP: HelpTopics = (
    (
        "Playing",
        (
            ("1 2 3 …", "Play that action. Past nine, two digits"),
            ("↑ ↓  Enter", "Move the highlight, and play it or read on"),
            ("Space  b", "Read on, and back. So do PgDn and PgUp"),
            ("← →  Tab", "Pick a target. It takes no turn"),
            ("r", "Read a fight's scene text again"),
            ("Esc", "Skip the dice, close a box, open the menu"),
        ),
    ),
    (
        "Looking",
        (
            ("c", "Show or fold the character sheet"),
            ("i", "Read the sheet's descriptions"),
            ("h", "The history of this run"),
            ("m", "Menu: bookmark, settings, start over"),
            ("q", "Quit. Every action is already saved"),
        ),
    ),
    ("Mouse", (("Click", "An action, an enemy, the sheet or a key"), ("Wheel", "Scroll what is under it"))),
)


class SheetDialog(Dialog):
    closing_keys = "c i enter"

    def __init__(self, shown: Sheet, at: SheetEntry | None = None) -> None:
        super().__init__("Character sheet", wide=True)
        self._sheet, self._at = shown, at

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("sheet")
        section.add(sheet.name_lines(self._sheet, layout.width, described=True))
        for entry, lines in sheet.rows(self._sheet, layout.width, "airy", described=True):
            added = section.add(lines)
            if entry is not None and entry == self._at:
                section.focus = range(added.start - 1, added.start + layout.height)


class HistoryDialog(Dialog):
    closing_keys = "h enter"

    def __init__(self, turns: Sequence[Turn]) -> None:
        super().__init__("History", wide=True)
        self._turns = turns

    def draw(self, layout: PageLayout) -> None:
        section, width = layout.section("history"), layout.width
        if self._turns and self._turns[0].number:
            section.add(wrapped("Earlier turns are no longer kept.", width, "quiet italic"))
        for turn in self._turns:
            result, ending = turn.result, turn.ending
            blocks = [
                hanging([TextSegment("› ", "heading")], wrapped(turn.label, width - 2, "heading"))
                if turn.label
                else [],
                results.round_lines(result.round, width) if result.round else [],
                results.result_lines(result, width),
                wrapped(turn.title, width, "title") if turn.text or result.arrived else [],
                prose(turn.text, width),
                wrapped(ending.title, width, "title") if ending else [],
                prose(ending.text, width) if ending else [],
            ]
            section.add_block(spaced(blocks))
        section.focus = range(len(section.lines) - 1, len(section.lines))


class HelpDialog(Dialog):
    closing_keys = "question_mark f1 enter"

    def __init__(self, topics: HelpTopics) -> None:
        super().__init__("Help", wide=True)
        self._topics = topics

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("help")
        column = max(len(keys) for _, entries in self._topics for keys, _ in entries) + 2
        for topic, entries in self._topics:
            section.add_block([heading(topic, layout.width)])
            for keys, meaning in entries:
                section.add(hanging([TextSegment(keys.ljust(column), "key")], wrapped(meaning, layout.width - column)))
