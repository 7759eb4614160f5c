"""Confines every use of Textual's private names and undocumented hooks. Check this file when upgrading Textual."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from rich.segment import Segment
from textual import events
from textual._compositor import LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

_SHOW_CURSOR = "\x1b[?25h"
_HIDE_CURSOR = "\x1b[?25l"
# Has a terminal that reorders text take each row's direction from its first letter. Others ignore it.
_DETECT_DIRECTION = {True: "\x1b[?2501h", False: "\x1b[?2501l"}
_ERASE_SCREEN = "\x1b[2J"
_ASK_ATTRIBUTES = "\x1b[c"
_ATTRIBUTES = re.compile(r"\x1b\[\?([0-9;]*)c")
_ATTRIBUTES_BEGUN = re.compile(r"\x1b\[\?[0-9;]*\Z")


class DeviceAttributes(Message):
    """The terminal's list of what it can do."""

    def __init__(self, attributes: list[str]) -> None:
        super().__init__()
        self.attributes = attributes


class AttributesParser(XTermParser):
    """Takes the terminal's device attributes out of the input. Textual would take their digits for keys."""

    def __init__(self, post: Callable[[Message], object], debug: bool = False) -> None:
        super().__init__(debug)
        self._post = post
        self._held = ""

    def feed(self, data: str) -> Iterable[Message]:
        if not data:
            return super().feed(data)
        data = self._held + data
        for attributes in _ATTRIBUTES.findall(data):
            self._post(DeviceAttributes(attributes.split(";")))
        data = _ATTRIBUTES.sub("", data)
        begun = _ATTRIBUTES_BEGUN.search(data)
        self._held = begun[0] if begun else ""
        data = data.removesuffix(self._held)
        return super().feed(data) if data else ()


class TerminalApp(App[None]):
    """An app that can show the terminal's cursor, and sees each key before Textual dispatches it."""

    #: When the terminal sent the latest click. The click event's own time is only when it was noticed.
    clicked_at = 0.0
    _reads_attributes = False
    _cursor_wanted = False
    _cursor_shown = False
    _detects_direction = False

    @property
    def is_exiting(self) -> bool:
        return self.return_code is not None

    def _build_driver(self, *arguments: Any, **options: Any) -> Driver:
        """Draw on standard output. On Unix, Textual draws on standard error, which may have been sent to a log."""
        driver = super()._build_driver(*arguments, **options)
        if hasattr(driver, "_file"):
            driver._file = sys.__stdout__
        module = vars(sys.modules[type(driver).__module__])
        if "XTermParser" in module:
            module["XTermParser"] = partial(AttributesParser, self.post_message)
            self._reads_attributes = True
        return driver

    def ask_device_attributes(self) -> None:
        """Ask the terminal what it can do, without waiting. Any answer comes to `device_attributes_came`."""
        if self._reads_attributes and self._driver:
            self._driver.write(_ASK_ATTRIBUTES)

    def on_device_attributes(self, message: DeviceAttributes) -> None:
        self.device_attributes_came(message.attributes)

    def device_attributes_came(self, attributes: list[str]) -> None:
        """React to the terminal's answer."""

    def after_frame(self) -> str:
        """Give escapes to be sent as the last part of a frame."""
        return ""

    def _end_update(self) -> None:
        if self._driver and (escapes := self.after_frame()):
            self._driver.write(escapes)
        super()._end_update()

    def set_first_theme(self, name: str) -> None:
        """Set the theme before the app runs, without the second parse of the stylesheet that setting `theme` costs."""
        self.set_reactive(TerminalApp.theme, name)
        self.add_class(f"-theme-{name}", update=False)
        self.stylesheet.set_variables(self.get_css_variables())
        self._refresh_truecolor_filter(self.ansi_theme)

    def place_cursor(self, at: Offset | None) -> None:
        """Show the terminal's cursor at a cell, or hide it. Braille displays and magnifiers follow it."""
        self._cursor_wanted = at is not None
        if at is not None:
            self.cursor_position = at

    def post_display_hook(self) -> None:
        """Show or hide the cursor after a frame. Textual itself always hides it."""
        if self._cursor_wanted != self._cursor_shown and self._driver and self.is_running and not self.is_exiting:
            self._cursor_shown = self._cursor_wanted
            self._driver.write(_SHOW_CURSOR if self._cursor_shown else _HIDE_CURSOR)

    def detect_direction(self, wanted: bool) -> None:
        """Have the terminal set rows of right-to-left text from the right, or stop it."""
        if wanted != self._detects_direction and self._driver:
            self._detects_direction = wanted
            # A row keeps its direction until it is erased.
            self._driver.write(_DETECT_DIRECTION[wanted] + _ERASE_SCREEN)
            self.set_class(wanted, "-right-to-left")
            self.refresh()

    def exit(self, *arguments: Any, **options: Any) -> None:
        self.detect_direction(False)
        super().exit(*arguments, **options)

    def action_suspend_process(self) -> None:
        # Textual hides the cursor again on resuming.
        self._cursor_shown = False
        super().action_suspend_process()

    def intercept_key(self, event: events.Key) -> bool:
        """Handle a key, and return whether Textual should leave it alone."""
        return False

    async def on_event(self, event: events.Event) -> None:
        """Offer each key to `intercept_key` first.

        Textual would queue it on the screen that is on top now, though an earlier key may be about to change that.
        """
        if isinstance(event, events.Key) and not event.is_forwarded:
            if self.intercept_key(event):
                return
        elif isinstance(event, events.MouseUp):
            self.clicked_at = event.time
        await super().on_event(event)


def capture_screen(app: App[None]) -> list[list[Segment]]:
    """Render the whole terminal as rows of segments, for screenshots and tests."""
    with app._context():
        update = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
    if not isinstance(update, LayoutUpdate):
        raise RuntimeError("Textual did not render the whole screen.")
    return [[segment for strip in row for segment in strip] for row in update.strips]


def capture_widget(app: App[None], widget: Widget) -> list[Strip]:
    """Render one widget with its border, for screenshots and tests."""
    with app._context():
        return widget.render_lines(widget.region.reset_offset)
