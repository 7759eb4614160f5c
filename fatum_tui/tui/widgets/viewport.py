"""The visible part of a section, with its scroll bar and the hint that it goes on."""

from typing import NamedTuple

from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import Line, TextSegment, left_right_clipped, space, styled, width_of
from fatum_tui.tui.widgets.layout import PageLayout, Section

# Cells on each side of the text, for the pointer and the scroll bar.
MARGIN = 2
POINTER = "►"


class SectionViewport(NamedTuple):
    """The rows in which a section is seen. One with `hidden_rows` scrolls, and has a hint under it."""

    section: Section
    rows: int

    @property
    def hidden_rows(self) -> int:
        return len(self.section.lines) - self.rows

    @property
    def page_length(self) -> int:
        """The rows that a page key scrolls. Where there is room one line stays, for the eye to find its place by."""
        return self.rows - 1 if self.rows > 3 else self.rows

    def scroll_bar(self, top: int, row: int) -> TextSegment:
        """Draw the scroll bar's cell for one row."""
        thumb = max(self.rows * self.rows // len(self.section.lines), 1)
        start = round((self.rows - thumb) * top / self.hidden_rows)
        return TextSegment("┃", "quiet") if start <= row < start + thumb else TextSegment("│", "rule")

    def more_hint(self, top: int, key: str, width: int) -> Line:
        """Draw the row that says that the section goes on, with the `key` that scrolls it, if any."""
        if top == self.hidden_rows:
            hint = [TextSegment(navigation.more_above(), "quiet")]
        else:
            options = self.section.options
            below = sum(1 for option in options if option.lines.start >= top + self.rows)
            can_count = below > 0 and all(option.number for option in options)
            hint = [
                TextSegment(navigation.more_options_below(below) if can_count else navigation.more_below(), "accent")
            ]
            if key:
                hint.append(TextSegment(f" {key}", "key"))
        return [space(MARGIN + width - width_of(hint)), *hint]

    def read_on_prompt(self, top: int, width: int) -> Line:
        """Draw the row that has the highlight, in place of the actions, while there is new text below."""
        unread = navigation.unread_lines(self.section.to_read - top - self.rows)
        line = left_right_clipped([TextSegment(navigation.read_on())], [TextSegment(unread)], width)
        return styled([TextSegment(f"{POINTER} "), *line, space(1)], "button-selected")


def viewports_of(layout: PageLayout, text_first: bool = False) -> list[SectionViewport]:
    """Give each filled section its rows, less the one for its hint if it scrolls."""
    viewports = []
    for section, rows in zip(layout.filled, layout.allocate_rows(text_first), strict=True):
        hint_rows = layout.hint_rows(section) if rows < len(section.lines) else 0
        viewports.append(SectionViewport(section, rows - hint_rows))
    return viewports
