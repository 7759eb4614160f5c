"""The dialogs that list a book's pages and show one."""

from collections.abc import Sequence
from functools import partial

from fatum_tui.engine.view import PageView, View
from fatum_tui.text import pages as words
from fatum_tui.tui.drawing.lines import prose
from fatum_tui.tui.screens.base import add_menu
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.layout import PageLayout


def pages_dialog(view: View) -> Dialog:
    """Open on the only page, or else on their list, with the highlight on one that the last move added to."""
    if len(view.pages) == 1:
        return BookPageDialog(view.pages[0])
    dialog = PageListDialog(view.pages)
    dialog.page.selected_key = next((news.title for news in view.result.pages), None)
    return dialog


class BookPageDialog(Dialog):
    """One page, to be read."""

    closing_keys = "a f3 enter"

    def __init__(self, shown: PageView) -> None:
        super().__init__(shown.title, wide=True)
        self._text = shown.text

    def draw(self, layout: PageLayout) -> None:
        layout.section("text").add(prose(self._text, layout.width))


class PageListDialog(Dialog):
    """The pages by title. Choosing one shows it in place of the list."""

    closing_keys = "a f3"

    def __init__(self, pages: Sequence[PageView]) -> None:
        super().__init__(words.title())
        self._pages = pages

    def draw(self, layout: PageLayout) -> None:
        entries = [(each.title, "", self.then(partial(self._show, each))) for each in self._pages]
        add_menu(layout.section("pages"), layout.width, entries)

    def _show(self, shown: PageView) -> None:
        self.app.open(BookPageDialog(shown))
