"""The base classes of all screens, which handle the common keys and clicks, and helpers for numbered lists."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from fatum_tui.text import keyboards
from fatum_tui.text.visual import help as help_text
from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, hanging, left_right, optional, wrapped
from fatum_tui.tui.widgets.bar import Bar, KeyBar, KeyHint
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import Callback, PageLayout, PageOption, Section
from fatum_tui.tui.widgets.page import Page
from fatum_tui.tui.widgets.viewport import MARGIN

if TYPE_CHECKING:
    from fatum_tui.tui.screen_host import ScreenHost

#: A label, what stands at its right, and what choosing it does.
MenuEntry: TypeAlias = tuple[str, str, Callback]

_FAR = 10**9
_LEFT_BUTTON = 1
_SMALLEST = Size(40, 12)
# As in the stylesheet.
_PAGE_COLUMNS = 76


class BaseScreen(Screen[None]):
    """A screen with one main page.

    A subclass fills in `draw`, adds to `keys`, and calls `redraw` when something has changed.
    """

    if TYPE_CHECKING:

        @property
        def app(self) -> ScreenHost: ...  # type: ignore[override]

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.page = Page(self.draw, id="page", main=True)
        #: Whether the latest input was a click. A page must not then move from under the mouse.
        self.by_mouse = False
        self._digits = ""

    def draw(self, layout: PageLayout) -> None:
        """Put the screen's content in the main page's layout."""
        raise NotImplementedError

    def keys(self) -> list[KeyHint]:
        """List the key bindings. The first that names a key gets it."""
        page = self.page
        return [
            KeyHint("up k", partial(page.step, -1)),
            KeyHint("down j", partial(page.step, 1)),
            KeyHint("home", partial(page.step, -_FAR)),
            KeyHint("end", partial(page.step, _FAR)),
            KeyHint("space pagedown", partial(page.read_on, pages=1)),
            KeyHint("pageup b shift+space", partial(page.read_on, pages=-1)),
            KeyHint("shift+down", partial(page.read_on, 1)),
            KeyHint("shift+up", partial(page.read_on, -1)),
        ]

    @property
    def field(self) -> TextField | None:
        """What is being typed into, if anything."""
        return None

    @property
    def digits_choose(self) -> bool:
        """Whether a digit chooses an option even though there is a `field`."""
        return False

    def redraw(self) -> None:
        self.page.redraw()

    def settings_changed(self) -> None:
        self.redraw()

    def show_status(self, message: str) -> None:
        """Show a short message until the next key or click."""

    def as_meant(self, event: events.Key) -> events.Key:
        """Turn a key into the shortcut or digit that it is without Caps Lock, or on a US keyboard."""
        typed = event.character
        if not typed or not event.is_printable:
            return event
        meant = keyboards.shortcut(typed)
        is_typing = self.field is not None and not (typed.isdecimal() and self.digits_choose)
        if meant == typed or len(meant) != 1 or is_typing or self._binding(event.key):
            return event
        translated = events.Key("question_mark" if meant == "?" else meant, meant)
        translated.time = event.time
        return translated

    def _binding(self, key: str) -> KeyHint | None:
        return next((hint for hint in self.keys() if key in hint.keys.split()), None)

    def press(self, event: events.Key) -> bool:
        """Handle a key, and return whether it was used."""
        digits = self._digits
        self._digits, self.by_mouse = "", False
        self.show_status("")
        digit = event.character if event.character and event.character in "0123456789" else ""
        if self.field and not (digit and self.digits_choose) and self.field.press(event):
            self.after_typing()
        elif digit:
            self._type_number(digits + digit, event)
        elif digits and event.key in ("escape", "backspace"):
            pass  # The key only cancels a number half typed.
        elif digits and event.key == "enter" and int(digits) not in (numbers := self._by_number()):
            self.show_status(self.why_no_option(int(digits), max(numbers, default=0)))
        elif key := self._binding(event.key):
            key.do()
        elif event.key == "enter" and self.page.unread:
            # Held down, it must not run on through the text and into an action.
            self.app.repeat_filter.key_chose(event.key, event.time)
            self.page.read_on(pages=1)
        elif event.key == "enter" and (option := self.page.selected):
            if self.page.selected_in_sight:
                self._choose(option, event)
            else:
                self.page.select(option.key)
        else:
            return False
        self.after_input()
        return True

    def after_input(self) -> None:
        """React once a key or a click has been handled."""

    def after_typing(self) -> None:
        """React once the text of `field` may have changed."""
        self.redraw()
        if option := self.page.selected:
            self.page.select(option.key)

    def on_paste(self, event: events.Paste) -> None:
        if self.field:
            self.field.insert(event.text)
            self.after_typing()

    def _type_number(self, digits: str, event: events.Key) -> None:
        """Take a digit, and choose an option as soon as no further digit could make another number."""
        numbered = self._by_number()
        number = int(digits)
        # The numbers may have gaps, so any of ten might follow.
        may_go_on = digits[0] != "0" and any(str(each).startswith(digits) for each in numbered if each != number)
        if digits == "0" and numbered:
            self._digits = digits
        elif number not in numbered:
            self._digits = digits if may_go_on else ""
            if numbered:
                self.show_status(self.why_no_option(number, max(numbered)))
        elif not may_go_on:
            self._choose(numbered[number], event)
        else:
            self._digits = digits
            self.app.repeat_filter.key_began_number(event.key, event.time)
            self.page.select(numbered[number].key)
            self.show_status(navigation.number_may_go_on(number))

    def _by_number(self) -> dict[int, PageOption]:
        return {option.number: option for option in self.numbered() if option.number}

    def why_no_option(self, number: int, highest: int) -> str:
        """Say why a number that was typed chooses nothing."""
        return navigation.no_such_number(number, highest)

    def numbered(self) -> list[PageOption]:
        """List the options that the number keys reach."""
        return self.page.page_layout.options

    def _choose(self, option: PageOption, event: events.Key) -> None:
        self.app.repeat_filter.key_chose(event.key, event.time)
        self.page.select(option.key)
        option.choose()

    def click(self, event: events.Click, callback: Callback | None, repeatable: bool = False) -> None:
        """Run a click's callback, unless it is the second half of a double click. Every click comes here."""
        repeat_filter, where = self.app.repeat_filter, (event.screen_x, event.screen_y, self.app.clicked_at)
        if event.button != _LEFT_BUTTON or not self.is_active or repeat_filter.is_double_click(*where):
            return
        self._digits, self.by_mouse = "", True
        self.show_status("")
        if callback:
            if not repeatable:
                repeat_filter.click_chose(*where)
            callback()
            self.after_input()

    def on_click(self, event: events.Click) -> None:
        self.click(event, self.outside_click())

    def outside_click(self) -> Callback | None:
        """Give the callback for a click beside the page, if there is one."""
        return None

    def on_mouse_scroll_down(self) -> None:
        self.page.read_on(2)

    def on_mouse_scroll_up(self) -> None:
        self.page.read_on(-2)


class FullScreen(BaseScreen):
    """A screen that fills the terminal: the page between a header and a footer, with any panels beside it."""

    #: The keys that a narrow footer keeps, the most needed first.
    FOOTER_PRIORITY: tuple[str, ...] = ()
    #: Whether it shows a right-to-left book. Nothing then stands beside the text, as a terminal reorders whole rows.
    right_to_left = False

    def __init__(self) -> None:
        super().__init__()
        self._head, self._foot = Bar(id="head"), KeyBar(id="foot")
        self._message = ""

    def compose(self) -> ComposeResult:
        self._redraw_bars()
        yield from (self._head, *self.left_panels(), self.page, *self.panels(), self._foot)

    def left_panels(self) -> Iterable[Widget]:
        """Give the widgets that stand to the left of the page."""
        return ()

    def panels(self) -> Iterable[Widget]:
        """Give the widgets that stand to the right of the page."""
        return ()

    @property
    def columns(self) -> int:
        """The greatest width of the page and its panels. On a wider terminal the bars' text keeps within it."""
        return _PAGE_COLUMNS

    def headline(self) -> tuple[Line, Line]:
        """Give the left and right ends of the header."""
        return [TextSegment(navigation.product_name(), "bold")], BLANK

    def keys(self) -> list[KeyHint]:
        return [
            KeyHint("question_mark f1", self._show_help, help_text.title(), "?"),
            KeyHint("q", self.app.leave),
            *super().keys(),
        ]

    def help_title(self) -> str:
        """Name this screen in the help, if its keys are not those of play."""
        return ""

    def _show_help(self) -> None:
        """Open the help, with this screen's own keys first: a narrow footer drops some of them."""
        own = [(key.shown or key.keys.split()[0], key.label) for key in self.keys() if key.label]
        title = self.help_title()
        self.app.show_help(first=[(title, own)] if title else ())

    def redraw(self) -> None:
        super().redraw()
        self._redraw_bars()

    def show_status(self, message: str) -> None:
        if message != self._message:
            self._message = message
            self._redraw_bars()

    def _redraw_bars(self) -> None:
        left, right = self.headline()
        if self.app.size.width < _SMALLEST.width or self.app.size.height < _SMALLEST.height:
            warning = navigation.enlarge_window(_SMALLEST.width, _SMALLEST.height)
            left, right = [TextSegment(warning, "bad bold")], BLANK
        self._head.show(left, right)
        margin = max(self.app.size.width - self.columns, 0) // 2 + MARGIN
        for bar in (self._head, self._foot):
            if bar.styles.padding.left != margin:
                bar.styles.padding = (0, margin)
        self._foot.show_keys(self.keys(), self._message, self.FOOTER_PRIORITY)

    def after_input(self) -> None:
        self._redraw_bars()

    def on_screen_resume(self) -> None:
        self.app.detect_direction(self.right_to_left)
        self._redraw_bars()

    def on_resize(self) -> None:
        self._redraw_bars()


def numbered_lines(number: int, count: int, label: Line, aside: Line, width: int, leader: str = " ") -> list[Line]:
    """Draw an option: its number in a column wide enough for `count`, its label, and `aside` at the right."""
    lead = [TextSegment(f"{number:>{len(str(count))}}  ", "key")]
    return hanging(lead, left_right(label, aside, width - len(lead[0].text), leader))


def add_menu(section: Section, width: int, entries: Sequence[MenuEntry]) -> None:
    """Add a numbered list of options to a section."""
    for number, (label, aside, callback) in enumerate(entries, 1):
        lines = numbered_lines(number, len(entries), [TextSegment(label)], optional(aside, "quiet"), width)
        section.add_option(label, lines, callback, number)


def notice_lines(notices: Iterable[str], width: int) -> list[Line]:
    """Draw warnings about saves, settings or a fault of the adventure."""
    lines: list[Line] = []
    for notice in notices:
        lines += hanging([TextSegment("! ", "bad bold")], wrapped(notice, width - 2, "bad"))
    return lines
