"""The library: runs to continue, and then adventures to begin."""

from functools import partial
from itertools import groupby

from fatum_tui.engine.results import Handful
from fatum_tui.model.sanitize import clean_line
from fatum_tui.session import Library, LibraryEntry
from fatum_tui.tui.drawing import endings
from fatum_tui.tui.drawing.big_font import big_text
from fatum_tui.tui.drawing.dice import Tile, drawn, side_by_side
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

_SHELVES = {"bundled": "Adventures", "folder": "Your adventures", "path": "Played before"}


class LibraryScreen(FullScreen):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._entries = library.entries()
        self._notices = library.take_notices()

    def headline(self) -> tuple[Line, Line]:
        return [TextSegment("Fatum", "bold")], [TextSegment("Library", "quiet")]

    def keys(self) -> list[KeyHint]:
        return [
            KeyHint("a", self._explain_adding, "Add adventures"),
            KeyHint("s", self.app.show_settings, "Settings"),
            KeyHint("q", self.app.leave, "Quit"),
            *super().keys(),
        ]

    def draw(self, layout: PageLayout) -> None:
        for grand, described in ((True, True), (True, False), (False, False)):
            layout.sections.clear()
            self._draw(layout, grand, described)
            if layout.rows_wanted <= layout.height:
                return

    def _draw(self, layout: PageLayout, grand: bool, described: bool) -> None:
        """Unless each entry is `described` under its title, only the selected one's description is shown."""
        width, count = layout.width, len(self._entries)
        layout.centred = True
        top = layout.section("top", share=layout.height // 3)
        top.add(centred(_emblem(large=grand), width))
        if grand:
            top.add(centred(wrapped("Adventures for one reader and a handful of dice", width, "quiet italic"), width))
        top.add_block(notice_lines(self._notices, width))

        shelves = layout.section("shelves", share=layout.height // 2)
        indent = len(str(count)) + 2
        for shelf, entries in groupby(enumerate(self._entries, 1), key=lambda each: _shelf(each[1])):
            shelves.add_block([heading(shelf, width)])
            for number, entry in entries:
                tally = endings.tally(entry.endings_found, entry.endings)
                lines = numbered_lines(number, count, [TextSegment(entry.title, "bold")], tally, width)
                lines += indented(wrapped(entry.standing, width - indent, "accent"), indent)
                lines += indented(notice_lines([entry.problem] if entry.problem else [], width - indent), indent)
                about = indented(wrapped(" ".join(entry.description.split()), width - indent, "quiet"), indent)
                if described:
                    shelves.add([BLANK])
                    lines += about
                option = shelves.add_option((entry.path, entry.slot), lines, partial(self._open, entry), number)
                option.detail = [] if described else about
        shelves.keep_room_for_details(most=4)
        if not self._entries:
            shelves.add(centred([clipped([TextSegment("There are no adventures here yet.")], width)], width))

    def _open(self, entry: LibraryEntry) -> None:
        self.app.open_adventure(entry)

    def _explain_adding(self) -> None:
        self.app.show_message(
            "Add adventures",
            f"Put an adventure's file or folder in:\n{clean_line(str(self._library.adventures_folder))}\n"
            "Or play it once from anywhere with fatum play PATH, and it will be listed here.\n"
            "To write your own, start with fatum new FOLDER.",
        )


def _emblem(large: bool) -> list[Line]:
    """The name, between two dice."""
    d6 = Handful(value=0, dice=(), sides=6)
    name: list[Line] = [[TextSegment(f"   {row}   ", "trim")] for row in big_text("Fatum")]
    air: list[Line] = [[space(width_of(name[0]))]] * large
    return side_by_side([drawn(Tile(d6, 5), large), air + name + air, drawn(Tile(d6, 2, "theirs"), large)])


def _shelf(entry: LibraryEntry) -> str:
    return "Continue" if entry.in_progress else _SHELVES[entry.origin]
