"""Draws the library: runs to continue, and then adventures to begin."""

from functools import partial
from itertools import groupby

from fatum_tui.engine.results import Handful
from fatum_tui.model.sanitize import clean_line
from fatum_tui.session import Library, LibraryEntry
from fatum_tui.text import file_browser
from fatum_tui.text import library as words
from fatum_tui.text import menus as menu_words
from fatum_tui.text.visual.dice import Tile
from fatum_tui.tui.drawing import endings
from fatum_tui.tui.drawing.big_font import big_text
from fatum_tui.tui.drawing.dice import drawn, side_by_side
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    centred,
    clipped,
    heading,
    indented,
    space,
    width_of,
    wrapped,
)
from fatum_tui.tui.screens.base import FullScreen, notice_lines, numbered_lines
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.layout import PageLayout

_PAUSE_SECONDS = 0.02
_STEPS_BETWEEN_REDRAWS = 5
# In a lower window the list needs every row.
_LEAST_ROWS_FOR_EMBLEM = 14


class LibraryScreen(FullScreen):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._listing = library.listing()
        self._entries = self._listing.entries
        self._notices = library.take_notices()

    def on_mount(self) -> None:
        if self._listing.unloaded:
            self.call_after_refresh(self._fill_in)

    def _fill_in(self, steps: int = 1) -> None:
        """Load a few more adventures, and leave a pause for keys before the next few."""
        if self.is_active:
            self._listing.fill_in()
            # Laying out a long list costs as much as loading several adventures.
            if steps % _STEPS_BETWEEN_REDRAWS == 0 or not self._listing.unloaded:
                self.redraw()
        if self._listing.unloaded:
            self.set_timer(_PAUSE_SECONDS, partial(self._fill_in, steps + 1))

    def headline(self) -> tuple[Line, Line]:
        unloaded = len(self._listing.unloaded)
        place = words.left_to_read(unloaded) if unloaded else menu_words.library()
        return [TextSegment("Fatum", "bold")], [TextSegment(place, "quiet")]

    def help_title(self) -> str:
        return menu_words.library()

    def keys(self) -> list[KeyHint]:
        return [
            KeyHint("a", self._explain_adding, words.add_adventures()),
            KeyHint("o", self._pick_file, file_browser.key_label()),
            KeyHint("v", self._show_saves, menu_words.saves()),
            KeyHint("s", self.app.show_settings, menu_words.settings()),
            KeyHint("q", self.app.leave, menu_words.quit()),
            *super().keys(),
        ]

    def draw(self, layout: PageLayout) -> None:
        for large, described in ((True, True), (True, False), (False, False)):
            if large and len(self._entries) > layout.height:
                continue  # it cannot fit
            layout.sections.clear()
            self._draw(layout, large, described)
            if layout.rows_wanted <= layout.height:
                return

    def _draw(self, layout: PageLayout, large: bool, described: bool) -> None:
        """Draw one layout. Unless each entry is `described`, only the selected one's description is shown."""
        width, count = layout.width, len(self._entries)
        layout.centred = True
        top = layout.section("top", share=layout.height // 3)
        emblem = _emblem(large=large)
        if layout.height >= _LEAST_ROWS_FOR_EMBLEM and width_of(emblem[0]) <= width:
            top.add(centred(emblem, width))
        if large:
            top.add(centred(wrapped(words.tagline(), width, "quiet italic"), width))
        top.add_block(notice_lines(self._notices, width))

        listing = layout.section("listing", share=layout.height // 2)
        indent = len(str(count)) + 2
        for group, entries in groupby(enumerate(self._entries, 1), key=lambda each: _group_heading(each[1])):
            listing.add_block([heading(group, width)])
            for number, entry in entries:
                tally = endings.tally(entry.endings_found, entry.endings)
                lines = numbered_lines(number, count, [TextSegment(entry.title, "bold")], tally, width)
                lines += indented(wrapped(entry.progress, width - indent, "accent"), indent)
                lines += indented(notice_lines([entry.problem] if entry.problem else [], width - indent), indent)
                about = indented(wrapped(" ".join(entry.description.split()), width - indent, "quiet"), indent)
                if described:
                    listing.add([BLANK])
                    lines += about
                option = listing.add_option(
                    (entry.path, entry.slot, entry.progress), lines, partial(self._open, entry), number
                )
                option.detail = [] if described else about
        listing.keep_room_for_details(most=4)
        if not self._entries:
            listing.add(centred([clipped([TextSegment(words.no_adventures_yet())], width)], width))

    def _open(self, entry: LibraryEntry) -> None:
        self.app.open_adventure(entry)

    def _pick_file(self) -> None:
        from fatum_tui.tui.screens.file_picker import FilePicker

        self.app.open(FilePicker(lambda path: self._open(LibraryEntry(path, title=""))))

    def _show_saves(self) -> None:
        if (option := self.page.selected) and option.number:
            self.app.show_saves(self._entries[option.number - 1].path, on_delete=self._list_again)

    def _list_again(self) -> None:
        self._listing = self._library.listing()
        self._entries = self._listing.entries
        self._fill_in()
        self.redraw()

    def _explain_adding(self) -> None:
        folder = clean_line(str(self._library.adventures_folder))
        self.app.show_message(words.add_adventures(), words.how_to_add(folder))


def _emblem(large: bool) -> list[Line]:
    """Draw the name between two dice."""
    d6 = Handful(value=0, dice=(), sides=6)
    name: list[Line] = [[TextSegment(f"   {row}   ", "trim")] for row in big_text("Fatum")]
    padding: list[Line] = [[space(width_of(name[0]))]] if large else []
    return side_by_side([drawn(Tile(d6, 5), large), padding + name + padding, drawn(Tile(d6, 2, "theirs"), large)])


def _group_heading(entry: LibraryEntry) -> str:
    return words.group_heading(entry.origin, entry.in_progress)
