"""What lies under every screen: the theme and its inks, the terminal's cursor, and the way in for keys."""

import os
from pathlib import Path
from typing import Any, ClassVar, Protocol, runtime_checkable

from rich.style import Style
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.timer import Timer

from fatum_tui.tui.key_repeat import REPEAT_GAP, RepeatFilter
from fatum_tui.tui.themes import THEMES

_STYLES = """
    bold italic strike quiet accent cool good bad title key heading face field selected button button-selected
    die-yours die-theirs die-spent edge-yours edge-theirs edge-spent rule trim meter meter-low meter-foe meter-empty
"""
_SHOW_CURSOR, _HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"


@runtime_checkable
class _TakesKeys(Protocol):
    def press(self, event: events.Key) -> bool: ...


class BaseApp(App[None]):
    CSS_PATH = Path(__file__).with_name("fatum.tcss")
    COMPONENT_CLASSES: ClassVar[set[str]] = set(_STYLES.split())
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(self, theme: str) -> None:
        if os.environ.get("NO_COLOR") == "":
            # An empty one means nothing by the convention, but Textual would obey it.
            del os.environ["NO_COLOR"]
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.repeat_filter = RepeatFilter()
        self.clicked_at = 0.0
        self._named_styles: dict[str, Style] = {}
        self._unsure: tuple[events.Key, Timer] | None = None
        self._cursor_wanted = self._cursor_shown = False
        for each in THEMES:
            self.register_theme(each)
        # Set quietly, to spare a second reading of the stylesheet as the program starts.
        self.set_reactive(BaseApp.theme, self._allowed(theme))
        self.add_class(f"-theme-{self.theme}", update=False)
        self.stylesheet.set_variables(self.get_css_variables())
        self._refresh_truecolor_filter(self.ansi_theme)

    def _allowed(self, theme: str) -> str:
        return "terminal" if self.no_color else theme

    def use_theme(self, theme: str) -> None:
        self.theme = self._allowed(theme)

    def named_style(self, names: str) -> Style:
        """The stylesheet's inks laid one over another."""
        if names not in self._named_styles:
            styles = (self.get_component_styles(name).partial_rich_style for name in names.split())
            self._named_styles[names] = sum(styles, Style.null())
        return self._named_styles[names]

    def refresh_css(self, animate: bool = True) -> None:
        super().refresh_css(animate)
        self._named_styles.clear()
        for screen in self.screen_stack:
            for widget in screen.children:
                widget.refresh()

    def notify(self, message: str, **options: Any) -> None:
        super().notify(message, **{**options, "markup": False})

    def place_cursor(self, at: Offset | None) -> None:
        """Braille displays and magnifiers follow the terminal's own cursor, which Textual hides."""
        self._cursor_wanted = at is not None
        if at is not None:
            self.cursor_position = at

    def post_display_hook(self) -> None:
        if self._cursor_wanted != self._cursor_shown and self._driver and self.is_running and not self._exit:
            self._cursor_shown = self._cursor_wanted
            self._driver.write(_SHOW_CURSOR if self._cursor_shown else _HIDE_CURSOR)

    def action_suspend_process(self) -> None:
        self._cursor_shown = False
        super().action_suspend_process()

    async def on_event(self, event: events.Event) -> None:
        # Keys go straight to the screen, not through its queue, so each meets the screen that the last one left.
        if isinstance(event, events.Key) and not event.is_forwarded:
            verdict = self.repeat_filter.judge_key(event.key, event.time)
            self._settle_unsure(pressed=verdict != "held")
            if verdict == "unsure":
                self._unsure = (event, self.set_timer(REPEAT_GAP, lambda: self.call_later(self._waited_for, event)))
            if verdict != "pressed" or self._press(event):
                return
        elif isinstance(event, events.MouseUp):
            # A click's own time is only when it was noticed.
            self.clicked_at = event.time
        await super().on_event(event)

    def _waited_for(self, event: events.Key) -> None:
        if self._unsure and self._unsure[0] is event:
            self._settle_unsure(pressed=True)

    def _settle_unsure(self, pressed: bool) -> None:
        if self._unsure:
            (event, timer), self._unsure = self._unsure, None
            timer.stop()
            if pressed:
                self._press(event)

    def _press(self, event: events.Key) -> bool:
        if self._exit or event.key in ("ctrl+c", "ctrl+q", "ctrl+z"):
            return False
        return isinstance(self.screen, _TakesKeys) and self.focused is None and self.screen.press(event)
