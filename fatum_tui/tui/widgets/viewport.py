"""A section as a page shows it: the rows that it has, its highlight, and the line that says that it goes on."""

from typing import NamedTuple

from fatum_tui.text.grammar import counted
from fatum_tui.tui.drawing.lines import Line, TextSegment, left_right_clipped, padded, space, styled, width_of
from fatum_tui.tui.widgets.layout import PageLayout, PageOption, Section

# Cells on each side of the text, for the pointer and the scroll bar.
MARGIN = 2
POINTER = "►"


class SectionViewport(NamedTuple):
    """The rows in which a section is seen. One that is `hidden_rows` has a row under it that says so."""

    section: Section
    rows: int

    @property
    def hidden_rows(self) -> int:
        return len(self.section.lines) - self.rows

    @property
    def page_length(self) -> int:
        """A line is carried over, where there is room, for the eye to find its place by."""
        return self.rows - (self.rows > 3)

    def scroll_bar(self, top: int, row: int) -> TextSegment:
        thumb = max(self.rows * self.rows // len(self.section.lines), 1)
        start = round((self.rows - thumb) * top / self.hidden_rows)
        return TextSegment("┃", "quiet") if start <= row < start + thumb else TextSegment("│", "rule")

    def more(self, top: int, key: str, width: int) -> Line:
        below = sum(option.lines.start >= top + self.rows for option in self.section.options)
        count = f"{below} " if below and all(option.number for option in self.section.options) else ""
        said = [TextSegment(f"▾ {count}more", "accent"), *[TextSegment(f" {key}", "key")] * bool(key)]
        said = [TextSegment("▴ more above", "quiet")] if top == self.hidden_rows else said
        return [space(MARGIN + width - width_of(said)), *said]

    def read_on_prompt(self, top: int, width: int) -> Line:
        """It has the highlight, in place of the actions, while there is new text below."""
        left = counted(self.section.to_read - top - self.rows, "more line")
        line = left_right_clipped([TextSegment("Read on")], [TextSegment(f"▾ {left}   Enter")], width)
        return styled([TextSegment(f"{POINTER} "), *line, space(1)], "button-selected")


def viewports_of(layout: PageLayout, text_first: bool = False) -> list[SectionViewport]:
    return [
        SectionViewport(section, rows - (rows < len(section.lines) and layout.lacks_gap(section)))
        for section, rows in zip(layout.filled, layout.allocate_rows(text_first), strict=True)
    ]


def cursor_column(option: PageOption) -> int:
    if option.caret is not None:
        return MARGIN + option.caret
    return MARGIN + option.button.start + 1 if option.button else 0


def highlighted(line: Line, option: PageOption, first: bool, width: int) -> Line:
    """A line of the selected option, which is marked by a pointer as well as by colour."""
    if option.button:
        face = [TextSegment(f" {POINTER} ", "button-selected"), *styled([*line[2:-1], space(3)], "button-selected")]
        return [space(MARGIN), *padded([line[0], *face], width), space(1)]
    return styled([TextSegment(f"{POINTER} " if first else "  ", "accent"), *padded(line, width), space(1)], "selected")
