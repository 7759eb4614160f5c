"""The scrolling widget that shows the story, the sheet, the library and every dialog.

It holds no other widgets, so a new scene costs no mounting and no layout: only its lines are drawn again.
"""

from collections.abc import Callable, Hashable
from functools import partial

from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import BLANK, Line, pictures_from
from fatum_tui.tui.widgets.layout import PageLayout, PageOption
from fatum_tui.tui.widgets.line_widget import LineWidget
from fatum_tui.tui.widgets.rows import PageRow, section_rows
from fatum_tui.tui.widgets.viewport import MARGIN, SectionViewport, viewports_of

_WHEEL_LINES = 2


class Page(LineWidget):
    """Shows what `draw` puts in a layout. The main page of the top screen also has the terminal's cursor.

    New text that does not fit takes rows from the options, and holds the highlight until its end has been seen.
    """

    def __init__(self, draw: Callable[[PageLayout], None], id: str, main: bool = False) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._main = main
        self._page_layout: PageLayout | None = None
        self._drawn_for = Size(0, 0)
        self._viewports: list[SectionViewport] = []
        self._rows: list[PageRow] | None = None
        self._painted: dict[int, Line] = {}
        self._stale = False
        self._cursor: Offset | None = None
        self._scrolled: dict[str, int] = {}
        self.selected_key: Hashable = None
        self._selected_index = 0
        self._follow = self._highlight_is_old = False
        self._unfolded: Hashable = None
        self._reading = self._text_first = False
        self._read: set[str] = set()
        self._mouse: Offset | None = None
        #: The key that is named under text that goes on.
        self.more_key = navigation.space_key()

    def redraw(self, from_top: bool = False, keep_selection: bool = True) -> None:
        """Call `draw` again before the next paint."""
        self._page_layout = None
        if from_top:
            self._scrolled.clear()
        if not keep_selection:
            self.selected_key, self._selected_index, self._follow = None, 0, False
        self._repaint()

    def refocus(self, *sections: str) -> None:
        """Draw again, with those sections back at their focus or their top."""
        for section in sections:
            self._scrolled.pop(section, None)
        self.redraw()

    def begin_reading(self) -> None:
        """Treat the lines that the sections have `to_read` as new."""
        self._reading, self._read, self._highlight_is_old = True, set(), True
        self.redraw()

    def prefer(self, key: Hashable) -> None:
        """Put the highlight on this option when the page is next drawn, if it is there."""
        self.selected_key, self._follow = key, key is not None
        self.redraw()

    def _repaint(self) -> None:
        self._rows, self._stale = None, True
        self.check_idle()

    def on_idle(self) -> None:
        """Paint only the rows that differ: painting is most of what a turn costs."""
        if not self._stale or not self.size:
            return
        self._stale = False
        self._rows_in_view()
        changed = {y for y, line in self._painted.items() if line != self._line(y)}
        if self._cursor is not None:
            changed.add(self._cursor.y)
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def _top_margin(self, height: int) -> int:
        if height < 20:
            return 0
        if height < 36 or self.styles.is_auto_height:
            return 1
        return min(height // 14, 4)

    def _drawn(self, size: Size) -> PageLayout:
        top_margin = self._top_margin(size.height)
        layout = PageLayout(max(size.width - 2 * MARGIN, 8), size.height - top_margin, top_margin)
        with pictures_from(self.app.gallery, layout.height):
            self._draw(layout)
        return layout

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(Size(width, viewport.height - 2)).rows_wanted + 2

    @property
    def page_layout(self) -> PageLayout:
        return self._lay_out()

    def _lay_out(self) -> PageLayout:
        """Draw the layout if it is stale or the page has been resized, and allocate its rows."""
        # A key may come before the first layout.
        size = self.size or self.app.size
        if self._page_layout is None or size != self._drawn_for:
            resized = size != self._drawn_for
            self._painted = {y: line for y, line in self._painted.items() if y < size.height}
            self._page_layout, self._drawn_for, self._rows = self._drawn(size), size, None
            keys = [option.key for option in self._page_layout.options]
            if self.selected_key in keys:
                self._selected_index = keys.index(self.selected_key)
            elif keys:
                self._selected_index = min(self._selected_index, len(keys) - 1)
                self.selected_key = keys[self._selected_index]
            self._unfold(self._page_layout)
            self._allocate_rows(self._page_layout)
            for viewport in self._viewports:
                if viewport.section.focus and (resized or viewport.section.name not in self._scrolled):
                    self._reveal(viewport, viewport.section.focus)
            if self._follow and not self._would_skip_text(self._page_layout):
                self._reveal_selected()
        return self._page_layout

    def _would_skip_text(self, layout: PageLayout) -> bool:
        """Tell whether following a highlight that is left from the turn before would scroll new text away."""
        return self._highlight_is_old and any(section.to_read and section.options for section in layout.sections)

    def _unfold(self, layout: PageLayout) -> None:
        """Show the selected option's detail, or if it has none, the one that was open."""
        for section in layout.sections:
            if section.detail_rows:
                detailed = {option.key: option for option in section.options if option.detail}
                self._unfolded = next(key for key in (self.selected_key, self._unfolded, *detailed) if key in detailed)
                section.unfold(detailed[self._unfolded], layout.width)

    def _allocate_rows(self, layout: PageLayout) -> None:
        layout.squeeze()
        self._viewports = viewports_of(layout)
        self._text_first = self._reading and any(
            viewport.rows < viewport.section.to_read for viewport in self._viewports
        )
        if self._text_first:
            self._viewports = viewports_of(layout, text_first=True)

    @property
    def unread(self) -> SectionViewport | None:
        """The first viewport with new text below it."""
        self._lay_out()
        if not self._reading:
            return None
        for viewport in self._viewports:
            section = viewport.section
            if section.name not in self._read and self._top(viewport) + viewport.rows < section.to_read:
                return viewport
        return None

    def _stop_reading(self) -> None:
        """Give the options their rows back. The text keeps its last line in sight."""
        before, self._reading = self._viewports, False
        if self._text_first:
            self._allocate_rows(self.page_layout)
            for was, viewport in zip(before, self._viewports, strict=True):
                if viewport.section.to_read:
                    self._scrolled[viewport.section.name] = self._top(was) + was.rows - viewport.rows
        self._repaint()

    @property
    def selected(self) -> PageOption | None:
        options = self.page_layout.options
        return options[self._selected_index] if options else None

    @property
    def selected_in_sight(self) -> bool:
        option = self.selected
        return option is not None and any(row.option is option for row in self._rows_in_view())

    def select(self, key: Hashable, reveal: bool = True) -> None:
        """Move the highlight to an option, and scroll to it if `reveal`."""
        for index, option in enumerate(self.page_layout.options):
            if option.key == key:
                self.selected_key, self._selected_index, self._follow = key, index, reveal
                self._highlight_is_old = False
                if reveal and self._text_first and (self.unread or any(each.hidden_rows for each in self._lists)):
                    self._stop_reading()
                if option.detail and key != self._unfolded:
                    self._page_layout = None
                elif reveal:
                    self._reveal_selected()
                self._repaint()

    @property
    def _lists(self) -> list[SectionViewport]:
        return [viewport for viewport in self._viewports if viewport.section.options]

    def step(self, by: int) -> None:
        """Move the highlight. Past the first or the last option, the text scrolls instead."""
        options = self.page_layout.options
        if self.unread and abs(by) == 1:
            self.read_on(pages=by)
            return
        index = min(max(self._selected_index + by, 0), len(options) - 1)
        if options and index != self._selected_index:
            self.select(options[index].key)
        else:
            self.read_on(by)

    def _reveal_selected(self) -> None:
        option = self.selected
        for viewport in self._lists:
            if option and option in viewport.section.options:
                # Bring in the heading over an option too.
                place = viewport.section.options.index(option)
                after = viewport.section.options[place - 1].lines.stop if place else 0
                self._reveal(viewport, range(max(after, option.lines.start - 2), option.lines.stop))
                self._reveal(viewport, option.lines)

    def _reveal(self, viewport: SectionViewport, lines: range) -> None:
        top = min(max(self._top(viewport), lines.stop - viewport.rows), lines.start)
        self._scrolled[viewport.section.name] = top

    def _top(self, viewport: SectionViewport) -> int:
        return min(max(self._scrolled.get(viewport.section.name, 0), 0), viewport.hidden_rows)

    def read_on(self, lines: int = 0, pages: int = 0) -> bool:
        """Scroll the first section that has more below, or the last that has more above."""
        self._lay_out()
        viewports = self._viewports[::-1]
        if lines + pages > 0:
            viewports = sorted(self._viewports, key=lambda viewport: viewport is not self.unread)
        return any(self._scroll(viewport, lines + pages * viewport.page_length) for viewport in viewports)

    def _scroll(self, viewport: SectionViewport, by: int) -> bool:
        """Scroll one section, and return whether anything moved."""
        top, name = self._top(viewport), viewport.section.name
        if self._text_first and viewport.section.is_list and viewport.hidden_rows and by > 0:
            self._stop_reading()
            return True
        was_unread = viewport is self.unread
        self._scrolled[name] = top + by
        self._scrolled[name] = moved = self._top(viewport)
        if self._reading and top + viewport.rows < viewport.section.to_read <= moved + viewport.rows:
            self._read.add(name)
            usual = next(each for each in viewports_of(self.page_layout) if each.section is viewport.section)
            if not self.unread and usual.rows >= moved - top:
                self._stop_reading()
        if moved != top and viewport.section.options:
            self._follow = False
            # Reading on must not change which action Enter will play.
            if not was_unread:
                self._keep_selection_in(viewport, range(moved, moved + viewport.rows))
        self._repaint()
        return moved != top

    def _keep_selection_in(self, viewport: SectionViewport, seen: range) -> None:
        """Move the highlight to a visible option, so that Enter never plays one out of sight."""
        option = self.selected
        in_sight = [each for each in viewport.section.options if each.lines.start in seen]
        if option and in_sight and option in viewport.section.options and option not in in_sight:
            self.select(in_sight[0 if option.lines.start < seen.start else -1].key, reveal=False)

    def _turn(self, viewport: SectionViewport) -> None:
        """Scroll a section down a page, or from its end back to its top."""
        self._scroll(viewport, viewport.page_length if self._has_more(viewport) else -viewport.hidden_rows)

    def _has_more(self, viewport: SectionViewport) -> bool:
        return self._top(viewport) < viewport.hidden_rows

    def _rows_in_view(self) -> list[PageRow]:
        """Build the rows as they are now scrolled and highlighted, and find where the cursor belongs."""
        layout = self.page_layout
        if self._rows is None:
            self._cursor = None
            spare = max(layout.height - layout.rows_wanted, 0)
            above = self._drawn_for.height - layout.height
            if self.styles.is_auto_height:
                above = min(above + spare, 1)
            if layout.centred:
                above += spare * 2 // 5
            self._rows = [PageRow(BLANK)] * above
            for viewport in self._viewports:
                self._add_rows(self._rows, viewport, layout.width)
        return self._rows

    def _add_rows(self, rows: list[PageRow], viewport: SectionViewport, width: int) -> None:
        """Add a section's rows, and under them its hint or its gap."""
        top, unread = self._top(viewport), self.unread
        selected = None if unread else self.selected
        added, cursor = section_rows(viewport, top, width, selected, dim_options=unread is not None)
        if cursor is not None:
            self._cursor = cursor + Offset(0, len(rows))
        rows += added
        turn = partial(self._turn, viewport)
        if viewport is unread:
            self._cursor = Offset(0, len(rows))
            rows.append(PageRow(viewport.read_on_prompt(top, width), viewport, scroll=turn))
        elif viewport.hidden_rows:
            next_to_scroll = unread or next(filter(self._has_more, self._viewports), None)
            key = self.more_key if viewport is next_to_scroll else ""
            rows.append(PageRow(viewport.more_hint(top, key, width), viewport, scroll=turn))
        elif viewport.section.gap:
            rows.append(PageRow(BLANK, viewport))

    def line_at(self, y: int) -> Line:
        self._painted[y] = self._line(y)
        return self._painted[y]

    def _line(self, y: int) -> Line:
        rows = self._rows if self._rows is not None else self._rows_in_view()
        return rows[y].line if y < len(rows) else BLANK

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual may send only some rows of `crop` to the terminal, so those that differ are marked first.
        self.on_idle()
        self._rows_in_view()
        if self._main and self.screen.is_active:
            self.app.place_cursor(None if self._cursor is None else self.content_region.offset + self._cursor)
        return super().render_lines(crop)

    def _row_under(self, event: events.MouseEvent) -> PageRow:
        at, rows = event.get_content_offset(self), self._rows_in_view()
        if at is None or at.y >= len(rows):
            return PageRow(BLANK)
        option = rows[at.y].option
        if option and option.button and at.x - MARGIN not in option.button:
            return PageRow(BLANK, rows[at.y].viewport)
        return rows[at.y]

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None:
            return
        event.stop()
        row = self._row_under(event)
        if row.viewport and row.viewport.hidden_rows and at.x == self.size.width - 1 and not row.scroll:
            # On the scroll bar: jump to the same fraction of the section.
            ys = [y for y, each in enumerate(self._rows_in_view()) if each.viewport is row.viewport]
            place = round(row.viewport.hidden_rows * (at.y - ys[0]) / max(len(ys) - 2, 1))
            row = PageRow(BLANK, scroll=partial(self._scroll, row.viewport, place - self._top(row.viewport)))
        if row.scroll:
            self.report_click(event, row.scroll, repeatable=True)
        else:
            self.report_click(event, partial(self._choose, row.option) if row.option else row.link)

    def _choose(self, option: PageOption) -> None:
        self.select(option.key)
        option.choose()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # Only a mouse that really moves takes the highlight from the keyboard, and never from a field being typed in.
        moved, self._mouse = event.screen_offset != self._mouse, event.screen_offset
        option, selected = self._row_under(event).option, self.selected
        if moved and option and selected and option is not selected and selected.caret is None and not self.unread:
            self.select(option.key, reveal=False)

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, _WHEEL_LINES)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, -_WHEEL_LINES)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        event.stop()
        viewport = self._row_under(event).viewport
        if viewport and viewport.hidden_rows:
            self._scroll(viewport, by)
        else:
            self.read_on(by)
