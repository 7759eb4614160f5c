"""The base of the widgets that draw lines."""

from typing import TYPE_CHECKING

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from fatum_tui.tui.drawing.lines import Line

if TYPE_CHECKING:
    from fatum_tui.tui.base_app import BaseApp
    from fatum_tui.tui.screens.base import BaseScreen


class LineWidget(Widget):
    """A subclass gives each of its lines in `line_at`. They become segments directly, so nothing is ever markup."""

    if TYPE_CHECKING:

        @property
        def app(self) -> BaseApp: ...  # type: ignore[override]

        @property
        def screen(self) -> BaseScreen: ...  # type: ignore[override]

    _background = Style.null()

    def line_at(self, y: int) -> Line:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        self._background = self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        background, style = self._background, self.app.named_style
        return Strip([Segment(text, background + style(names)) for text, names in self.line_at(y) if text])
