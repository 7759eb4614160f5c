"""The base of the widgets that draw lines."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol, cast

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from fatum_tui.tui.base_app import BaseApp
from fatum_tui.tui.drawing.lines import Line
from fatum_tui.tui.widgets.layout import Callback


class ClickHandler(Protocol):
    """A screen that decides whether a click on one of its widgets takes effect."""

    def click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None: ...


class LineWidget(Widget):
    """A widget that draws the lines given by `line_at`, as segments and never as markup."""

    if TYPE_CHECKING:

        @property
        def app(self) -> BaseApp: ...  # type: ignore[override]

    _background = Style.null()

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
        self.app.note_repainted(crop.translate(self.region.offset))
        self._background = self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        background, style = self._background, self.app.named_style
        return Strip([Segment(text, background + style(names)) for text, names in self.line_at(y) if text])
