"""Turns the visible lines of a section into a page's rows, with their margins, highlight and scroll bar."""

from typing import NamedTuple

from textual.geometry import Offset

from fatum_tui.tui.drawing.lines import Line, TextSegment, padded, space, styled
from fatum_tui.tui.widgets.layout import Callback, PageOption
from fatum_tui.tui.widgets.viewport import MARGIN, POINTER, SectionViewport


class PageRow(NamedTuple):
    """A row as it is painted, and what the mouse finds on it."""

    line: Line
    viewport: SectionViewport | None = None
    option: PageOption | None = None
    link: Callback | None = None
    scroll: Callback | None = None


def section_rows(
    viewport: SectionViewport, top: int, width: int, selected: PageOption | None, dim_options: bool
) -> tuple[list[PageRow], Offset | None]:
    """Draw a section's heading and its lines from `top`. Also give the cursor's place, if `selected` is among them."""
    section = viewport.section
    options = {line: option for option in section.options for line in option.lines}
    rows = [PageRow([space(MARGIN), *line], viewport) for line in section.head]
    cursor = None
    for index in range(top, top + viewport.rows):
        line, option = section.lines[index], options.get(index)
        if option and option is selected:
            is_first = index == max(option.lines.start, top)
            if is_first:
                cursor = Offset(_cursor_column(option), len(rows))
            line = _highlighted(line, option, is_first, width)
        else:
            if option and dim_options:
                line = styled(line, "quiet")
            if viewport.hidden_rows:
                line = [*padded(line, width), space(1)]
            line = [space(MARGIN), *line]
        if viewport.hidden_rows:
            line = [*line, viewport.scroll_bar(top, index - top)]
        rows.append(PageRow(line, viewport, option, section.links.get(index)))
    return rows, cursor


def _cursor_column(option: PageOption) -> int:
    if option.caret is not None:
        return MARGIN + option.caret
    return MARGIN + option.button.start + 1 if option.button else 0


def _highlighted(line: Line, option: PageOption, is_first: bool, width: int) -> Line:
    """Mark a line of the selected option, by a pointer as well as by colour."""
    if option.button:
        indent, _opening_bracket, *label, _closing_bracket = line
        face = styled([TextSegment(f" {POINTER} "), *label, space(3)], "button-selected")
        return [space(MARGIN), *padded([indent, *face], width), space(1)]
    pointer = TextSegment(f"{POINTER} " if is_first else "  ", "accent")
    return styled([pointer, *padded(line, width), space(1)], "selected")
