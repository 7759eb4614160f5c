"""The part of the app that takes on the open book's colour and shows its pictures."""

import os
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from rich.style import Style
from textual.geometry import Offset, Region

from fatum_tui.model.adventure import Adventure
from fatum_tui.tui.drawing.lines import Line
from fatum_tui.tui.textual_internals import TerminalApp

if TYPE_CHECKING:
    from fatum_tui.tui.pictures.gallery import Gallery
    from fatum_tui.tui.pictures.overlay import PixelOverlay, PixelProtocol

_SIXEL_ATTRIBUTE = "4"


@runtime_checkable
class _ShowsLines(Protocol):
    def lines_on_screen(self) -> Iterator[tuple[Offset, Line]]: ...


@lru_cache(maxsize=4096)
def half_block_style(names: str) -> Style:
    """Give the style of a picture's cell, which starts with its upper and lower colours. Any other name is ignored."""
    upper, lower, *_ = names.split()
    return Style(color=upper, bgcolor=lower)


class BookApp(TerminalApp):
    """An app that is dressed for one adventure at a time. `gallery` is None while pictures give way to their `alt`."""

    gallery: "Gallery | None" = None
    _colour = ""
    _asked_for_pixels = False
    _overlay: "PixelOverlay | None" = None
    _repainted: tuple[Region, ...] = ()

    def use_book(self, adventure: Adventure | None) -> None:
        """Take on an adventure's colour and pictures, or with None, drop them."""
        self.gallery = None
        if adventure and adventure.pictures and not self.no_color and os.environ.get("FATUM_PICTURES") != "text":
            from fatum_tui.tui.pictures.gallery import Gallery

            self.gallery = Gallery(adventure, self._ask_for_pixels)
        # Of only 16 colours, the nearest might not be readable.
        has_few_colours = self.console.color_system == "standard" and os.isatty(1)
        before, self._colour = self._colour, adventure.colour if adventure and not has_few_colours else ""
        if self._colour != before and self.is_running:
            self.refresh_css(animate=False)
        elif self._colour != before:
            self.stylesheet.set_variables(self.get_css_variables())

    def get_css_variables(self) -> dict[str, str]:
        if not self._colour:
            return super().get_css_variables()
        from fatum_tui.tui.tint import tinted_variables

        return super().get_css_variables() | tinted_variables(self.theme, self._colour)

    def _ask_for_pixels(self) -> None:
        """Find out, once a picture is first drawn, whether the terminal can do better than half blocks."""
        from fatum_tui.tui.pictures import terminal

        if self._asked_for_pixels or self.is_headless:
            return
        self._asked_for_pixels = True
        if terminal.may_use_pixels() and terminal.has_kitty_graphics():
            self._use_pixels("kitty")
        elif terminal.may_use_pixels():
            self.ask_device_attributes()

    def device_attributes_came(self, attributes: list[str]) -> None:
        if _SIXEL_ATTRIBUTE in attributes[1:]:
            self._use_pixels("sixel")

    def _use_pixels(self, protocol: "PixelProtocol") -> None:
        from fatum_tui.tui.pictures.overlay import PixelOverlay

        self._overlay = PixelOverlay(protocol)
        self.screen.refresh()

    def note_repainted(self, region: Region) -> None:
        """Note that text is being painted over a region of the screen."""
        if self._overlay:
            self._repainted += (region,)

    def after_frame(self) -> str:
        if self._overlay is None:
            return ""
        from fatum_tui.tui.pictures.overlay import placements
        from fatum_tui.tui.pictures.terminal import cell_size

        repainted, self._repainted = list(self._repainted), ()
        cell = cell_size()
        widgets = [each for each in self.screen.displayed_children if isinstance(each, _ShowsLines)]
        lines = (line for widget in widgets for line in widget.lines_on_screen()) if self.gallery and cell else ()
        return self._overlay.update(placements(lines), repainted, cell or (0, 0))
