"""The base class of dialogs, and the dialog that shows a message or asks a question."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from fatum_tui.model.sanitize import clean
from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import spaced, wrapped
from fatum_tui.tui.screens.base import BaseScreen, add_menu
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import Callback, PageLayout


class Dialog(BaseScreen):
    """A box over the screen, closed by Escape, a click outside it, or any of `closing_keys`."""

    closing_keys = ""

    def __init__(self, title: str, wide: bool = False) -> None:
        super().__init__(classes="wide" if wide else "")
        self.page.border_title = Content(title)
        self.page.border_subtitle = Content(navigation.close_hint())
        self._status = ""

    def compose(self) -> ComposeResult:
        yield self.page

    def keys(self) -> list[KeyHint]:
        return [KeyHint(f"escape q {self.closing_keys}", self.close), *super().keys()]

    def show_status(self, message: str) -> None:
        if message != self._status:
            self._status = message
            self.page.border_subtitle = Content(message or navigation.close_hint())

    def outside_click(self) -> Callback:
        return self.close

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def then(self, callback: Callback | None) -> Callback:
        """Wrap a callback so that the dialog closes before it runs."""
        return partial(self._close_and, callback)

    def _close_and(self, callback: Callback | None) -> None:
        self.close()
        if callback:
            callback()


class QuestionDialog(Dialog):
    """A dialog of some text and numbered answers. An answer with no callback only closes it."""

    def __init__(
        self,
        title: str,
        text: str,
        answers: Sequence[tuple[str, Callback | None]] = (),
        wide: bool = False,
    ) -> None:
        super().__init__(title, wide)
        self._text = clean(text)
        self._answers = answers or [(navigation.close(), None)]

    def draw(self, layout: PageLayout) -> None:
        layout.section("text").add(spaced(wrapped(line, layout.width) for line in self._text.split("\n")))
        answers = [(label, "", self.then(callback)) for label, callback in self._answers]
        add_menu(layout.section("answers", share=layout.height // 2), layout.width, answers)
