"""The base of the app: its themes, its named styles, and the routing of keys to the top screen."""

import asyncio
import os
import signal
import sys
from pathlib import Path
from typing import Any, ClassVar, Protocol, runtime_checkable

from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.timer import Timer

from fatum_tui.tui.book_app import BookApp, half_block_style
from fatum_tui.tui.key_repeat import REPEAT_GAP, RepeatFilter
from fatum_tui.tui.themes import THEMES

_STYLES = """
    bold italic strike quiet accent cool good bad title key heading face field selected button button-selected
    die-yours die-theirs die-spent edge-yours edge-theirs edge-spent rule trim meter meter-low meter-foe meter-empty
"""
_TEXTUALS_KEYS = ("ctrl+c", "ctrl+q", "ctrl+z")
_SECONDS_TO_STOP = 5


@runtime_checkable
class _TakesKeys(Protocol):
    def as_meant(self, event: events.Key) -> events.Key: ...

    def press(self, event: events.Key) -> bool: ...


class BaseApp(BookApp):
    """An app with the product's stylesheet, which filters out held keys."""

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
        self._signals_caught: list[int] = []
        self._named_styles: dict[str, Style] = {}
        #: Counts the times that the named styles have changed, for whatever keeps text drawn in them.
        self.style_changes = 0
        self._unsure: tuple[events.Key, Timer] | None = None
        for each in THEMES:
            self.register_theme(each)
        self.set_first_theme(self._allowed(theme))

    def on_load(self) -> None:
        """Have a signal to stop go through `exit`, which puts the terminal back as it was."""
        if sys.platform == "win32" or self.is_headless:
            return
        loop = asyncio.get_running_loop()

        def stop(number: int, _frame: object) -> None:
            # If the app is busy, or the terminal has gone, the alarm ends the process all the same.
            signal.alarm(_SECONDS_TO_STOP)
            loop.call_soon_threadsafe(lambda: self.exit(return_code=128 + number))

        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, stop)
                self._signals_caught.append(number)

    def on_unmount(self) -> None:
        for number in self._signals_caught:
            signal.signal(number, signal.SIG_DFL)

    def _allowed(self, theme: str) -> str:
        return "terminal" if self.no_color else theme

    def use_theme(self, theme: str) -> None:
        self.theme = self._allowed(theme)

    def named_style(self, names: str) -> Style:
        """Combine the stylesheet's styles with these names, the later over the earlier."""
        if names not in self._named_styles:
            if names.startswith("#"):
                return half_block_style(names)
            styles = (self.get_component_styles(name).partial_rich_style for name in names.split())
            self._named_styles[names] = sum(styles, Style.null())
        return self._named_styles[names]

    def refresh_css(self, animate: bool = True) -> None:
        super().refresh_css(animate)
        self._named_styles.clear()
        self.style_changes += 1
        for screen in self.screen_stack:
            for widget in screen.children:
                widget.refresh()

    def notify(self, message: str, **options: Any) -> None:
        """Show a notification as plain text, never as markup."""
        super().notify(message, **{**options, "markup": False})

    def intercept_key(self, event: events.Key) -> bool:
        """Drop a key that is being held, hold back one that may be, and give any other to the top screen."""
        if isinstance(self.screen, _TakesKeys):
            event = self.screen.as_meant(event)
        verdict = self.repeat_filter.judge_key(event.key, event.time)
        self._settle_unsure(pressed=verdict != "held")
        if verdict == "unsure":
            timer = self.set_timer(REPEAT_GAP, lambda: self.call_later(self._no_repeat_came, event))
            self._unsure = (event, timer)
        return verdict != "pressed" or self._press(event)

    def _no_repeat_came(self, event: events.Key) -> None:
        if self._unsure and self._unsure[0] is event:
            self._settle_unsure(pressed=True)

    def _settle_unsure(self, pressed: bool) -> None:
        """Play or drop the key that was held back, if there is one."""
        if self._unsure is None:
            return
        event, timer = self._unsure
        self._unsure = None
        timer.stop()
        if pressed:
            self._press(event)

    def _press(self, event: events.Key) -> bool:
        """Give a key to the top screen, and return whether it was used."""
        if self.is_exiting or event.key in _TEXTUALS_KEYS:
            return False
        return isinstance(self.screen, _TakesKeys) and self.focused is None and self.screen.press(event)
