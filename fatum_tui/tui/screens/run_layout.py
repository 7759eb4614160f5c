"""Lays out the play screen: the main page, the top line and the panels beside it."""

from collections.abc import Iterable, Sequence
from functools import partial
from time import monotonic
from typing import get_args

from textual.widget import Widget

from fatum_tui.engine.results import Roll
from fatum_tui.engine.view import Choice, View
from fatum_tui.session import Session, menus
from fatum_tui.tui.drawing import endings, sheet
from fatum_tui.tui.drawing.dice_animation import DiceAnimation, frame
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, heading
from fatum_tui.tui.screens.base import add_menu, notice_lines
from fatum_tui.tui.screens.choices import draw_choices
from fatum_tui.tui.screens.run_commands import RunCommands
from fatum_tui.tui.screens.scene import DetailLevel, SceneContent
from fatum_tui.tui.widgets.layout import PageLayout
from fatum_tui.tui.widgets.page import Page

# As in the stylesheet.
_SHEET_COLUMNS = 34


class RunLayout(RunCommands):
    """The part of the play screen that draws."""

    #: The narrowest terminal that has the sheet beside the story.
    SHEET_BESIDE_FROM = 78

    def __init__(self, session: Session, fresh: bool = False) -> None:
        super().__init__(session, fresh)
        self.sheet = Page(self._draw_sheet, id="sheet")
        self.sheet.more_key = "i"

    def view_changed(self, before: View | None) -> None:
        if before is None or self.view is None or before.sheet != self.view.sheet:
            self.sheet.redraw()

    def panels(self) -> Iterable[Widget]:
        return [self.sheet]

    def notes(self, choice: Choice) -> Sequence[Line]:
        """Return the lines to put under an action."""
        return ()

    def on_resize(self) -> None:
        self._place_sheet()

    def redraw(self) -> None:
        self._place_sheet()
        super().redraw()

    @property
    def _sheet_fits(self) -> bool:
        return self.app.size.width >= self.SHEET_BESIDE_FROM

    def _place_sheet(self) -> None:
        playing = self.view is not None and self.view.form is None and self.view.ending is None
        beside = playing and self._sheet_fits and not self.app.settings.sheet_folded
        if beside != self.sheet.display:
            self.sheet.display = beside

    def _toggle_sheet(self) -> None:
        if self._sheet_fits and self.view and not self.view.ending:
            self.app.change_settings(sheet_folded=not self.app.settings.sheet_folded)
        else:
            self.show_sheet()

    @property
    def columns(self) -> int:
        return super().columns + (_SHEET_COLUMNS if self.sheet.display else 0)

    def headline(self) -> tuple[Line, Line]:
        title, view = [TextSegment(self.session.adventure.title, "bold")], self.view
        if view is None or view.form or self.sheet.display:
            return title, BLANK
        if view.ending:
            return title, [TextSegment(view.ending.title, "quiet")]
        return sheet.top_line(title, view, min(self.app.size.width, self.columns) - 4)

    def draw(self, layout: PageLayout) -> None:
        """Draw at the fullest detail that fits. A scene that has to be scrolled in any case keeps its dice."""
        start, view = len(layout.sections), self.view
        detail_levels: Sequence[DetailLevel] = ["with dice drawn"]
        if view and view.fight:
            detail_levels = get_args(DetailLevel)
        elif view and any(isinstance(event, Roll) for event in view.result.events):
            detail_levels = ["with dice drawn", "in full", "with dice drawn"]
        for detail_level in detail_levels:
            del layout.sections[start:]
            self._draw(layout, detail_level)
            if detail_level != "with dice drawn":
                layout.drop_gaps()
            if layout.rows_wanted <= layout.height:
                return

    def _draw(self, layout: PageLayout, detail_level: DetailLevel) -> None:
        view = self.view
        story = layout.section("story", share=4)
        if view is not None:
            story.add(notice_lines(self._notices, layout.width))
            scene = SceneContent(view, self.dice_rolling, self._text_open, self._text_is_new, detail_level)
            scene.draw_story(layout, story, self._toggle_text)
            if view.ending and self._summary:
                story.add_block(endings.summary(self._summary, layout.width))
                story.to_read = len(story.lines)
            scene.draw_fight(layout, self.target, self._aim_at)
        if self._animation is not None:
            self._draw_dice(layout, self._animation)
        elif self._creation is not None:
            self._creation.draw(layout, story)
        elif view is not None and view.actions:
            draw_choices(layout, view, self.choices, self.play, self.notes)
        elif view is not None:
            self.draw_ways_on(layout, view)

    def _draw_dice(self, layout: PageLayout, animation: DiceAnimation) -> None:
        progress = (monotonic() - self._animation_start) / self.ANIMATION_SECONDS
        rows = 8 if layout.height >= 20 else 6
        section = layout.section("dice", share=rows, head=[heading(animation.name, layout.width)])
        section.add(frame(animation, progress, layout.width, rows, seed=int(self._animation_start * 1000)))
        layout.centred = self.view is None

    def draw_ways_on(self, layout: PageLayout, view: View) -> None:
        """Draw the ways on from an ending, or from a scene in which the adventure offers nothing."""
        width = layout.width
        if view.ending is None:
            layout.section("fault", share=6).add(notice_lines([self.session.stuck_message], width))
        items = menus.ways_on(self.session, self.app.library is not None, screen_reader=False)
        ways = [(label, detail, partial(self.choose_command, command)) for command, label, detail in items]
        head = [heading("", width, self._tally)] if view.ending else []
        add_menu(layout.section("ways", share=len(ways), head=head), width, ways)

    def _draw_sheet(self, layout: PageLayout) -> None:
        if self.view is None:
            return
        shown, width = self.view.sheet, layout.width
        for fit in ("airy", "close", "tight"):
            layout.sections.clear()
            section = layout.section("sheet")
            section.add(sheet.name_lines(shown, width), link=self.show_sheet)
            for entry, lines in sheet.rows(shown, width, fit):
                section.add(lines, link=partial(self.show_sheet, entry))
            if layout.rows_wanted <= layout.height:
                return
