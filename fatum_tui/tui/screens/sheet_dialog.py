"""The whole character sheet, with the items and abilities that can be used now."""

from collections.abc import Sequence
from typing import NamedTuple

from fatum_tui.engine.view import Choice, Sheet, SheetEntry
from fatum_tui.text import messages
from fatum_tui.text.visual import navigation
from fatum_tui.text.visual import sheet as labels
from fatum_tui.tui.drawing import sheet
from fatum_tui.tui.drawing.lines import TextSegment, heading, indented, optional
from fatum_tui.tui.screens.base import numbered_lines
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import Callback, PageLayout


class OfferedUse(NamedTuple):
    """A use that is playable now, under the number that it has in the scene."""

    number: int
    choice: Choice
    play: Callback


class SheetDialog(Dialog):
    """The sheet with its descriptions, scrolled to the entry `at`.

    The highlight starts on that entry's use, or else on "Close", so that Enter spends nothing unasked.
    """

    def __init__(self, shown: Sheet, at: SheetEntry | None = None, uses: Sequence[OfferedUse] = ()) -> None:
        super().__init__(labels.title(), wide=True)
        self._sheet, self._at, self._uses = shown, at, uses
        self.closing_keys = "c i" if uses else "c i enter"
        wanted = (use.choice.id for use in uses if at and use.choice.subject == at.name)
        self.page.selected_key = next(wanted, navigation.close())

    def draw(self, layout: PageLayout) -> None:
        section = layout.section("sheet", share=layout.height // 2)
        section.add(sheet.name_lines(self._sheet, layout.width, described=True))
        for entry, lines in sheet.rows(self._sheet, layout.width, "airy", described=True):
            added = section.add(lines)
            if entry is not None and entry == self._at:
                section.focus = range(added.start - 1, added.start + layout.height)
        if self._uses:
            self._draw_uses(layout)

    def _draw_uses(self, layout: PageLayout) -> None:
        width, highest = layout.width, max(use.number for use in self._uses)
        section = layout.section("uses", share=layout.height // 2, head=[heading(labels.usable_now(), width)])
        for number, choice, play in self._uses:
            terms = optional(" · ".join(messages.terms(choice)), "quiet")
            lines = numbered_lines(number, highest, [TextSegment(choice.label)], terms, width)
            section.add_option(choice.id, lines, self.then(play), number)
        close = indented([[TextSegment(navigation.close())]], len(str(highest)) + 2)
        section.add_option(navigation.close(), close, self.close)
