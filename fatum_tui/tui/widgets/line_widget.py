"""The base of the widgets that draw lines."""

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Protocol, cast

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.cache import LRUCache
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from fatum_tui.tui.base_app import BaseApp
from fatum_tui.tui.drawing.lines import Line, TextSegment
from fatum_tui.tui.widgets.layout import Callback

_LINES_KEPT = 256


class ClickHandler(Protocol):
    """A screen that decides whether a click on one of its widgets takes effect."""

    def click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None: ...


class _StripCache:
    """Renders the lines of a widget that has no top or bottom edge, and keeps them for when they move to another row.

    Textual keeps a line only while it stays in its row, and every turn scrolls the story and the map.
    """

    def __init__(self, widget: "LineWidget", any_row: Strip) -> None:
        gutter, self._width = widget.gutter, any_row.cell_length
        self._left = list(any_row.crop(0, gutter.left))
        self._right = list(any_row.crop(self._width - gutter.right))
        self._text_width = self._width - gutter.width
        self._style, self._named_style = widget.rich_style, widget.app.named_style
        self._filters, self._background = widget.get_line_filters(), widget.background_colors[1]
        self._strips: LRUCache[tuple[TextSegment, ...], Strip] = LRUCache(_LINES_KEPT)

    def strip(self, line: Line) -> Strip:
        key = tuple(line)
        strip = self._strips.get(key)
        if strip is None:
            segments = [Segment(text, self._style + self._named_style(names)) for text, names in line if text]
            segments = Segment.adjust_line_length(segments, self._text_width, self._style)
            for line_filter in self._filters:
                segments = line_filter.apply(segments, self._background)
            strip = self._strips[key] = Strip([*self._left, *segments, *self._right], self._width)
        return strip


class LineWidget(Widget):
    """A widget that draws the lines given by `line_at`, as segments and never as markup."""

    if TYPE_CHECKING:

        @property
        def app(self) -> BaseApp: ...  # type: ignore[override]

    _background = Style.null()
    _strips: _StripCache | None = None
    _strips_made_for: Hashable = None

    def line_at(self, y: int) -> Line:
        """Give the line for a row of the widget."""
        raise NotImplementedError

    def report_click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None:
        """Hand a click to the screen, with what it would do. A `repeatable` one may be half of a double click."""
        cast(ClickHandler, self.screen).click(event, callback, repeatable)

    def lines_on_screen(self) -> Iterator[tuple[Offset, Line]]:
        """Give each line with the cell of the screen at which it starts."""
        region = self.content_region
        return ((region.offset + Offset(0, y), self.line_at(y)) for y in range(region.height))

    def render_lines(self, crop: Region) -> list[Strip]:
        region, gutter = self.region, self.gutter
        self.app.note_repainted(crop.translate(region.offset))
        if gutter.height or region.width <= gutter.width:
            return self._rendered_by_textual(crop)
        made_for = (region.width, gutter, self.app.style_changes)
        if self._strips is None or made_for != self._strips_made_for:
            self._strips = _StripCache(self, self._rendered_by_textual(Region(0, 0, region.width, 1))[0])
            self._strips_made_for = made_for
        return [self._strips.strip(self.line_at(y)).crop(crop.x, crop.right) for y in crop.line_range]

    def _rendered_by_textual(self, crop: Region) -> list[Strip]:
        self._background = self.rich_style
        return super().render_lines(crop)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips = None

    def render_line(self, y: int) -> Strip:
        background, style = self._background, self.app.named_style
        return Strip([Segment(text, background + style(names)) for text, names in self.line_at(y) if text])
