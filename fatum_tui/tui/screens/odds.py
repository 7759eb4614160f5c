"""The dialog with the chance of every outcome of each roll on offer."""

from collections.abc import Hashable

from rich.cells import cell_len

from fatum_tui.session.targeting import ActionList
from fatum_tui.text import forecast as words
from fatum_tui.tui.drawing.forecast import outcome_lines
from fatum_tui.tui.drawing.lines import BLANK, TextSegment, indented, wrapped
from fatum_tui.tui.screens.base import numbered_lines
from fatum_tui.tui.screens.choices import target_segments
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout


class OddsDialog(Dialog):
    """Shows the odds of the listed actions, scrolled to the one that is `highlighted`."""

    closing_keys = "o O enter"

    def __init__(self, actions: ActionList, highlighted: Hashable) -> None:
        super().__init__(words.title(), wide=True)
        self._actions, self._highlighted = actions, highlighted

    def draw(self, layout: PageLayout) -> None:
        section, actions = layout.section("odds"), self._actions
        indent = len(str(actions.highest)) + 2
        width = layout.width - indent
        forecasts = [choice.forecast for choice in actions.choices if choice.forecast]
        name_cells = max((cell_len(outcome.name) for each in forecasts for outcome in each.outcomes), default=0)
        for number, choice in actions.with_odds():
            label = [TextSegment(choice.label, "bold"), *target_segments(actions.view, choice)]
            lines = numbered_lines(number, actions.highest, label, BLANK, layout.width)
            if choice.forecast:
                lines += indented(outcome_lines(choice.forecast, width, name_cells), indent)
            if choice.fatal:
                lines += indented(wrapped(words.fatal_sentence(), width, "bad bold"), indent)
            section.add_block(lines)
            if choice.id == self._highlighted:
                section.focus = range(len(section.lines) - len(lines), len(section.lines))
