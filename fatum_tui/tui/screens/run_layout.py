"""Lays out the play screen: the main page, the top line and the panels beside it."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from time import monotonic

from textual.widget import Widget

from fatum_tui.engine.results import Roll
from fatum_tui.engine.view import Choice, View
from fatum_tui.session import Session, menus
from fatum_tui.session.targeting import ActionList
from fatum_tui.text import opening
from fatum_tui.text.direction import is_mostly_right_to_left
from fatum_tui.text.visual.fights import shown_round
from fatum_tui.tui.drawing import endings, sheet
from fatum_tui.tui.drawing.backlog import Backlog
from fatum_tui.tui.drawing.dice_animation import DiceAnimation, frame
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, heading, prose, wrapped
from fatum_tui.tui.drawing.opening import rolling
from fatum_tui.tui.screens import overview
from fatum_tui.tui.screens.base import add_menu, notice_lines
from fatum_tui.tui.screens.choices import draw_choices
from fatum_tui.tui.screens.crowding import choose_what_scrolls, make_room_for_dice
from fatum_tui.tui.screens.run_commands import RunCommands
from fatum_tui.tui.screens.scene import ROOMY, SceneContent, text_folds
from fatum_tui.tui.widgets.layout import PageLayout, Section
from fatum_tui.tui.widgets.page import Page

# As in the stylesheet.
_SHEET_COLUMNS = 34
# A fight's actions and table need the width more than the sheet does, in a terminal narrower than this.
_SHEET_BESIDE_A_FIGHT_FROM = 100
_LEAST_ROWS_FOR_SHEET = 16
_NARROWEST_OVERVIEW, _WIDEST_OVERVIEW = 38, 84
_LEAST_FOR_DRAWN_DICE = 14
# The gap under the earlier turns, and a margin under the actions.
_ROWS_ROUND_BACKLOG = 2
_LEAST_BACKLOG = 3
_SECONDS_TO_WRITE_A_FRAME = 0.002


class RunLayout(RunCommands):
    """The part of the play screen that draws."""

    #: The narrowest terminal that has the sheet beside the story.
    SHEET_BESIDE_FROM = 78

    def __init__(self, session: Session, fresh: bool = False) -> None:
        super().__init__(session, fresh)
        self.sheet = Page(self._draw_sheet, id="sheet")
        self.sheet.more_key = "i"
        self.overview = Page(self._draw_overview, id="overview")
        self.overview.more_key = ""
        self._overview_columns = -1
        self._backlog = Backlog(session)
        self._backlog_rows = 0
        self.right_to_left = is_mostly_right_to_left(session.adventure.title)

    def view_changed(self, before: View | None) -> None:
        if before is None or self.view is None or before.sheet != self.view.sheet:
            self.sheet.redraw()
        self._backlog.expire(replaced=before is None)
        if self._overview_columns > 0:
            self.page.call_after_refresh(self._redraw_overview_after_the_story)

    async def _redraw_overview_after_the_story(self) -> None:
        # The player is waiting for the story. Textual writes it from another thread, which drawing would hold up.
        await asyncio.sleep(_SECONDS_TO_WRITE_A_FRAME)
        self.overview.redraw()

    def left_panels(self) -> Iterable[Widget]:
        return [self.overview]

    def panels(self) -> Iterable[Widget]:
        return [self.sheet]

    def notes(self, choice: Choice) -> Sequence[Line]:
        """Return the lines to put under an action."""
        return ()

    def on_resize(self) -> None:
        self._place_panels()

    def redraw(self) -> None:
        self._place_panels()
        super().redraw()

    @property
    def _sheet_fits(self) -> bool:
        width, height = self.app.size
        if self.right_to_left:
            return False
        if self.view and self.view.fight and width < _SHEET_BESIDE_A_FIGHT_FROM:
            return False
        return width >= self.SHEET_BESIDE_FROM and height >= _LEAST_ROWS_FOR_SHEET

    def _place_panels(self) -> None:
        if self.view is not None and not self.right_to_left:
            self.right_to_left = is_mostly_right_to_left("".join(map(str, self.view.text)))
            self.app.detect_direction(self.right_to_left)
        playing = self.view is not None and self.view.form is None and self.view.ending is None
        beside = playing and self._sheet_fits and not self.app.settings.sheet_folded
        if beside != self.sheet.display:
            self.sheet.display = beside
        spare = self.app.size.width - super().columns - (_SHEET_COLUMNS if beside else 0)
        has_overview = playing and self.session.journey is not None and spare >= _NARROWEST_OVERVIEW
        columns = min(spare, _WIDEST_OVERVIEW) if has_overview and not self.right_to_left else 0
        if columns != self._overview_columns:
            self._overview_columns = self.overview.styles.width = columns
            self.overview.display = columns > 0
            self.overview.redraw()

    def _toggle_sheet(self) -> None:
        if self._sheet_fits and self.view and not self.view.ending:
            self.app.change_settings(sheet_folded=not self.app.settings.sheet_folded)
        else:
            self.show_sheet()

    @property
    def columns(self) -> int:
        return super().columns + (_SHEET_COLUMNS if self.sheet.display else 0) + max(self._overview_columns, 0)

    def headline(self) -> tuple[Line, Line]:
        title, view = [TextSegment(self.session.adventure.title, "bold")], self.view
        if view is None or view.form or self.sheet.display:
            return title, BLANK
        if view.ending:
            return title, [TextSegment(view.ending.title, "quiet")]
        return sheet.top_line(title, view, min(self.app.size.width, self.columns) - 4)

    def draw(self, layout: PageLayout) -> None:
        """Draw at the fullest detail that fits. A scene that has to be scrolled in any case keeps its dice."""
        if self.view is None:
            self._draw_opening(layout)
            return
        above, height, top_margin = list(layout.sections), layout.height, layout.top_margin
        in_fight, fallback = self.view.fight is not None, None
        for scene in self._ways_to_draw(self.view):
            layout.sections, layout.height, layout.top_margin = list(above), height, top_margin
            self._draw(layout, scene)
            if scene.detail_level != "with dice drawn":
                layout.drop_gaps()
            if scene.detail_level == "terse":
                layout.take_top_margin()
            if layout.rows_wanted <= layout.height:
                self._use_spare_rows(layout, scene, above)
                return
            if scene.detail_level == "with dice drawn" and not in_fight and height >= _LEAST_FOR_DRAWN_DICE:
                fallback = layout.sections
        if fallback:
            layout.sections, layout.height, layout.top_margin = fallback, height, top_margin
        if self.dice_rolling:
            make_room_for_dice(layout)
        elif self._creation is None:
            choose_what_scrolls(layout, [each for each in layout.sections[len(above) :] if each.lines], in_fight)

    def _ways_to_draw(self, view: View) -> Iterator[SceneContent]:
        """Yield the scene at each level of detail that could make a difference, the fullest first."""
        scene = SceneContent(
            view, self.dice_rolling, self._text_open, self._text_is_new, self._old_text, self.sheet.display
        )
        yield scene
        if view.fight or any(isinstance(event, Roll) for event in view.result.events):
            yield scene._replace(detail_level="in full")
        if not view.form:
            yield scene._replace(detail_level="terse")

    def _draw(self, layout: PageLayout, scene: SceneContent) -> None:
        view, story = scene.view, layout.section("story", share=4)
        story.add(notice_lines(self._notices, layout.width))
        scene.draw_story(layout, story, self._toggle_text)
        if view.ending and self._summary:
            story.add_block(endings.summary(self._summary, layout.width))
            story.to_read = len(story.lines)
        if not self._cards_in_sight:
            scene.draw_table(layout, self.target, self._aim_at)
        scene.draw_report(layout)
        if self._animation is not None:
            self._draw_dice(layout, self._animation)
        elif self._creation is not None:
            self._creation.draw(layout, story)
        elif view.actions:
            draw_choices(layout, ActionList.of(view, self.target), self.play, self.notes, self.app.settings.forecast)
        else:
            self.draw_ways_on(layout, view)

    def _draw_opening(self, layout: PageLayout) -> None:
        """Draw a new run's prose over its first dice."""
        if self._animation is None:
            return
        view, story = self.session.view, layout.section("story")
        if opening.opening_gains(view.result) and view.result.arrived:
            story.add_block(wrapped(view.title, layout.width, "title"))
            story.add_block(prose(view.text, layout.width))
        self._draw_dice(layout, self._animation)
        make_room_for_dice(layout)
        layout.centred = not story.lines

    def _use_spare_rows(self, layout: PageLayout, scene: SceneContent, above: list[Section]) -> None:
        """Add what has been read already: earlier turns on a tall page, or else the text of a scene that stays."""
        view, spare = scene.view, layout.height - layout.rows_wanted
        if layout.height >= ROOMY and not (view.form or view.ending):
            self._draw_backlog(layout, spare - _ROWS_ROUND_BACKLOG, at=len(above))
        elif text_folds(view) and not view.fight and spare > 1:
            layout.sections = list(above)
            self._draw(layout, scene._replace(rows_for_old_text=spare))
            layout.drop_gaps()

    def _draw_backlog(self, layout: PageLayout, rows: int, at: int) -> None:
        if self.dice_rolling:
            # The story stays where it was, and the session's next turn is not read yet.
            rows = min(rows, self._backlog_rows)
        else:
            self._backlog.catch_up()
            self._backlog_rows = rows
        if rows >= _LEAST_BACKLOG:
            earlier = Section("earlier")
            earlier.add(self._backlog.last_lines(rows, layout.width), link=self.show_history)
            layout.sections.insert(at, earlier)

    def _draw_dice(self, layout: PageLayout, animation: DiceAnimation) -> None:
        progress = (monotonic() - self._animation_start) / self.ANIMATION_SECONDS
        rows = 8 if layout.height >= 20 else 6
        seed, gains = int(self._animation_start * 1000), opening.opening_gains(self.session.view.result)
        section = layout.section("dice", share=rows, head=[animation.title(layout.width)])
        section.add(
            rolling(gains, progress, layout.width, seed) or frame(animation, progress, layout.width, rows, seed)
        )

    def draw_ways_on(self, layout: PageLayout, view: View) -> None:
        """Draw the ways on from an ending, or from a scene in which the adventure offers nothing."""
        width = layout.width
        if view.ending is None:
            layout.section("fault", share=6).add(notice_lines([self.session.stuck_message], width))
        items = menus.ways_on(self.session, self.app.library is not None, screen_reader=False)
        ways = [(label, detail, partial(self.choose_command, command)) for command, label, detail in items]
        head = [heading("", width, self._tally)] if view.ending else []
        add_menu(layout.section("ways", share=len(ways), head=head), width, ways)

    @property
    def _cards_in_sight(self) -> bool:
        """Whether the fighters are drawn in the overview, so that the page needs no table of them."""
        view = self.view
        if view is None or view.fight is None or self._overview_columns <= 0:
            return False
        return overview.cards_fit(view.fight, self._overview_columns, self.app.size.height)

    def _draw_overview(self, layout: PageLayout) -> None:
        if self.view and self.view.fight and self._cards_in_sight:
            overview.draw_cards(layout, self.view.fight, shown_round(self.view), self.target, self._aim_at)
        elif not self.dice_rolling:
            # The session is ahead of the view while they roll, and its map would show where they lead.
            overview.draw_map(layout, self.session, self.show_map)

    def _aim_at(self, position: int) -> None:
        super()._aim_at(position)
        self.overview.redraw()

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
