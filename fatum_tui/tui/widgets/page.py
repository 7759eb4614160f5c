"""The one widget behind the story, the sheet, the library and every dialog.

It holds no other widgets, so a new scene costs no mounting and no layout: only its lines are drawn again.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, clipped, inked, padded, space, width_of
from fatum_tui.tui.widgets.inked import Inked
from fatum_tui.tui.widgets.leaf import Deed, Leaf, Option, Section

# Cells on each side of the text, for the pointer and the scroll bar.
MARGIN = 2
POINTER = "►"
_WHEEL_LINES = 2


class _Window(NamedTuple):
    """The rows in which a section is seen. One that is `cut` has a row under it that says so."""

    section: Section
    rows: int

    @property
    def cut(self) -> int:
        return len(self.section.lines) - self.rows


class _Row(NamedTuple):
    line: Line
    window: _Window | None = None
    option: Option | None = None
    link: Deed | None = None
    scroll: Deed | None = None


class Page(Inked):
    """Shows what `draw` puts on a leaf. The main page of the top screen also has the terminal's cursor."""

    def __init__(self, draw: Callable[[Leaf], None], id: str, main: bool = False) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._main = main
        self._leaf: Leaf | None = None
        self._drawn_for = Size(0, 0)
        self._windows: list[_Window] = []
        self._rows: list[_Row] | None = None
        self._painted: dict[int, Line] = {}
        self._stale = False
        self._cursor: Offset | None = None
        self._scrolled: dict[str, int] = {}
        self.selected_key: Hashable = None
        self._selected_index = 0
        self._follow = False
        self._mouse: Offset | None = None
        #: The key that is named under text that goes on.
        self.more_key = "Space"

    def redraw(self, from_top: bool = False, keep_selection: bool = True) -> None:
        self._leaf = None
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
        changed |= {self._cursor.y} if self._cursor is not None else set()
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def _top_margin(self, height: int) -> int:
        return 0 if height < 20 else 1 if height < 36 or self.styles.is_auto_height else min(height // 14, 4)

    def _drawn(self, size: Size) -> Leaf:
        leaf = Leaf(max(size.width - 2 * MARGIN, 8), size.height - self._top_margin(size.height))
        self._draw(leaf)
        return leaf

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(Size(width, viewport.height - 2)).rows_wanted + 2

    @property
    def leaf(self) -> Leaf:
        return self._lay_out()

    def _lay_out(self) -> Leaf:
        """Draw the leaf if it is stale or the page has been resized, and share out its rows."""
        # A key may come before the first layout.
        size = self.size or self.app.size
        if self._leaf is None or size != self._drawn_for:
            resized = size != self._drawn_for
            self._painted = {y: line for y, line in self._painted.items() if y < size.height}
            self._leaf, self._drawn_for, self._rows = self._drawn(size), size, None
            self._windows = self._share_out(self._leaf)
            keys = [option.key for option in self._leaf.options]
            if self.selected_key in keys:
                self._selected_index = keys.index(self.selected_key)
            elif keys:
                self._selected_index = min(self._selected_index, len(keys) - 1)
                self.selected_key = keys[self._selected_index]
            for window in self._windows:
                if window.section.focus and (resized or window.section.name not in self._scrolled):
                    self._reveal(window, window.section.focus)
            if self._follow:
                self._reveal_selected()
        return self._leaf

    def _share_out(self, leaf: Leaf) -> list[_Window]:
        windows = []
        for section, rows in zip(leaf.filled, leaf.share_out(leaf.height), strict=True):
            # The row that says "more" is the gap under the section, or failing that its own last row.
            borrows = rows < len(section.lines) and (not section.gap or section is leaf.filled[-1])
            windows.append(_Window(section, max(rows - borrows, 1)))
        return windows

    @property
    def selected(self) -> Option | None:
        options = self.leaf.options
        return options[self._selected_index] if options else None

    @property
    def selected_in_sight(self) -> bool:
        option = self.selected
        return option is not None and any(row.option is option for row in self._rows_in_view())

    def select(self, key: Hashable, reveal: bool = True) -> None:
        for index, option in enumerate(self.leaf.options):
            if option.key == key:
                self.selected_key, self._selected_index = key, index
                self._follow = reveal
                if reveal:
                    self._reveal_selected()
                self._repaint()

    def step(self, by: int) -> None:
        """Move the highlight. Past the first or the last option, the text scrolls instead."""
        options = self.leaf.options
        index = min(max(self._selected_index + by, 0), len(options) - 1)
        if options and index != self._selected_index:
            self.select(options[index].key)
        else:
            self.read_on(by)

    def _reveal_selected(self) -> None:
        option = self.selected
        for window in self._windows:
            if option and option in window.section.options:
                # Bring in the heading over an option too.
                place = window.section.options.index(option)
                after = window.section.options[place - 1].lines.stop if place else 0
                self._reveal(window, range(max(after, option.lines.start - 2), option.lines.stop))
                self._reveal(window, option.lines)

    def _reveal(self, window: _Window, lines: range) -> None:
        top = min(max(self._top(window), lines.stop - window.rows), lines.start)
        self._scrolled[window.section.name] = top

    def _top(self, window: _Window) -> int:
        return min(max(self._scrolled.get(window.section.name, 0), 0), window.cut)

    def read_on(self, lines: int = 0, pages: int = 0) -> bool:
        """Scroll the first section that has more below, or the last that has more above."""
        self._lay_out()
        windows = self._windows if lines + pages > 0 else self._windows[::-1]
        return any(self._scroll(window, lines + pages * max(window.rows - 1, 1)) for window in windows)

    def _scroll(self, window: _Window, by: int) -> bool:
        top = self._top(window)
        self._scrolled[window.section.name] = top + by
        self._scrolled[window.section.name] = moved = self._top(window)
        if moved != top and window.section.options:
            self._follow = False
            self._keep_selection_in(window, range(moved, moved + window.rows))
        self._repaint()
        return moved != top

    def _keep_selection_in(self, window: _Window, seen: range) -> None:
        """Enter should never play what has scrolled out of sight."""
        option = self.selected
        in_sight = [each for each in window.section.options if each.lines.start in seen]
        if option and in_sight and option in window.section.options and option not in in_sight:
            self.select(in_sight[0 if option.lines.start < seen.start else -1].key, reveal=False)

    def _turn(self, window: _Window) -> None:
        self._scroll(window, max(window.rows - 1, 1) if self._top(window) < window.cut else -window.cut)

    def _rows_in_view(self) -> list[_Row]:
        """Each row as it is now scrolled and lit. This also finds where the cursor belongs."""
        leaf = self.leaf
        if self._rows is None:
            self._cursor = None
            spare = max(leaf.height - leaf.rows_wanted, 0)
            above = self._drawn_for.height - leaf.height
            if self.styles.is_auto_height:
                above = min(above + spare, 1)
            self._rows = [_Row(BLANK)] * (above + (spare * 2 // 5 if leaf.centred else 0))
            if leaf.details and leaf.details.lines and (option := self.selected):
                leaf.details.lines = _fitted(list(option.detail), len(leaf.details.lines), leaf.width)
            for window in self._windows:
                self._add_rows(self._rows, window, leaf.width)
        return self._rows

    def _add_rows(self, rows: list[_Row], window: _Window, width: int) -> None:
        section, top, selected = window.section, self._top(window), self.selected
        options = {line: option for option in section.options for line in option.lines}
        thumb = max(window.rows * window.rows // len(section.lines), 1)
        thumb_top = round((window.rows - thumb) * top / window.cut) if window.cut else 0
        rows += [_Row([space(MARGIN), *line], window) for line in section.head]
        for index in range(top, top + window.rows):
            line, option = section.lines[index], options.get(index)
            if option and option is selected:
                if index == max(option.lines.start, top):
                    self._cursor = Offset(_cursor_column(option), len(rows))
                line = _lit(line, option, index == max(option.lines.start, top), width)
            else:
                line = [space(MARGIN), *padded(line, width), space(1)] if window.cut else [space(MARGIN), *line]
            if window.cut:
                line = [*line, Piece("┃", "quiet") if 0 <= index - top - thumb_top < thumb else Piece("│", "rule")]
            rows.append(_Row(line, window, option, section.links.get(index)))
        if window.cut:
            rows.append(_Row(self._more(window, width), window, scroll=partial(self._turn, window)))
        elif section.gap:
            rows.append(_Row(BLANK, window))

    def _more(self, window: _Window, width: int) -> Line:
        top = self._top(window)
        if top == window.cut:
            said = [Piece("▴ more above", "quiet")]
        else:
            first = next(each for each in self._windows if self._top(each) < each.cut)
            key = [Piece(f" {self.more_key}", "key")] if self.more_key and window is first else []
            said = [Piece("▾ more", "accent"), *key]
        return [space(MARGIN + width - width_of(said)), *said]

    def line_at(self, y: int) -> Line:
        self._painted[y] = self._line(y)
        return self._painted[y]

    def _line(self, y: int) -> Line:
        rows = self._rows if self._rows is not None else self._rows_in_view()
        return rows[y].line if y < len(rows) else BLANK

    def render_lines(self, crop: Region) -> list[Strip]:
        self._rows_in_view()
        if self._main and self.screen.is_active:
            self.app.place_cursor(None if self._cursor is None else self.content_region.offset + self._cursor)
        return super().render_lines(crop)

    def _row_under(self, event: events.MouseEvent) -> _Row:
        at, rows = event.get_content_offset(self), self._rows_in_view()
        if at is None or at.y >= len(rows):
            return _Row(BLANK)
        option = rows[at.y].option
        if option and option.button and at.x - MARGIN not in option.button:
            return _Row(BLANK, rows[at.y].window)
        return rows[at.y]

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None:
            return
        event.stop()
        row = self._row_under(event)
        if row.window and row.window.cut and at.x == self.size.width - 1 and not row.scroll:
            ys = [y for y, each in enumerate(self._rows_in_view()) if each.window is row.window]
            place = round(row.window.cut * (at.y - ys[0]) / max(len(ys) - 2, 1))
            row = _Row(BLANK, scroll=partial(self._scroll, row.window, place - self._top(row.window)))
        if row.scroll:
            self.screen.click(event, row.scroll, repeatable=True)
        else:
            self.screen.click(event, partial(self._choose, row.option) if row.option else row.link)

    def _choose(self, option: Option) -> None:
        self.select(option.key)
        option.choose()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # Only a mouse that really moves takes the highlight from the keyboard, and never from a field being typed in.
        moved, self._mouse = event.screen_offset != self._mouse, event.screen_offset
        option, selected = self._row_under(event).option, self.selected
        if moved and option and selected and option is not selected and selected.caret is None:
            self.select(option.key, reveal=False)

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._wheel(event, _WHEEL_LINES)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._wheel(event, -_WHEEL_LINES)

    def _wheel(self, event: events.MouseEvent, by: int) -> None:
        event.stop()
        window = self._row_under(event).window
        if window and window.cut:
            self._scroll(window, by)
        else:
            self.read_on(by)


def _cursor_column(option: Option) -> int:
    if option.caret is not None:
        return MARGIN + option.caret
    return MARGIN + option.button.start + 1 if option.button else 0


def _lit(line: Line, option: Option, first: bool, width: int) -> Line:
    """A line of the selected option, which is marked by a pointer as well as by colour."""
    if option.button:
        face = [Piece(f" {POINTER} ", "button-selected"), *inked([*line[2:-1], space(3)], "button-selected")]
        return [space(MARGIN), *padded([line[0], *face], width), space(1)]
    return inked([Piece(f"{POINTER} " if first else "  ", "accent"), *padded(line, width), space(1)], "selected")


def _fitted(lines: list[Line], rows: int, width: int) -> list[Line]:
    if len(lines) > rows:
        lines[rows - 1] = clipped([*lines[rows - 1], Piece(" …", "quiet")], width)
    return [*lines, *[BLANK] * rows][:rows]
