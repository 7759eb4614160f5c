"""What a page shows: sections of lines, some of which can be chosen, and how they share the page's height."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, clipped, space, width_of

Callback: TypeAlias = Callable[[], object]

# The rows that a list keeps while there is text to read.
_GLIMPSE = 3


@dataclass(slots=True)
class PageOption:
    """Lines that the highlight can rest on. It stays with the `key` when the page is drawn again.

    A `button` is lit only between those columns. `caret` is the column of the cursor in a line that is typed into.
    `detail` unfolds under it when the highlight comes.
    """

    key: Hashable
    choose: Callback
    lines: range
    number: int | None = None
    detail: Sequence[Line] = ()
    button: range | None = None
    caret: int | None = None


@dataclass(slots=True)
class Section:
    """Lines that scroll together under a fixed `head`, with a blank line after them if `gap`.

    On a crowded page each section is first given its `share` of rows. `focus` is the lines to bring into view.
    The first `to_read` lines are new, and come before any choice. `unfolds` rows are kept for an option's detail.
    """

    name: str
    share: int = 3
    gap: bool = True
    head: Sequence[Line] = ()
    lines: list[Line] = field(default_factory=list)
    options: list[PageOption] = field(default_factory=list)
    links: dict[int, Callback] = field(default_factory=dict)
    focus: range | None = None
    to_read: int = 0
    unfolds: int = 0

    @property
    def is_list(self) -> bool:
        """It has options, and no text that leads up to them."""
        return bool(self.options) and not self.to_read

    def add(self, lines: Iterable[Line], link: Callback | None = None) -> range:
        """Plain lines, or lines that a click follows but the highlight passes over."""
        start = len(self.lines)
        self.lines += lines
        added = range(start, len(self.lines))
        if link:
            self.links.update(dict.fromkeys(added, link))
        return added

    def add_block(self, lines: Sequence[Line], link: Callback | None = None) -> None:
        """Add lines, parted from any before them by a blank one."""
        self.add([BLANK] if lines and self.lines else [])
        self.add(lines, link)

    def add_option(
        self, key: Hashable, lines: Sequence[Line], choose: Callback, number: int | None = None
    ) -> PageOption:
        self.options.append(PageOption(key, choose, self.add(lines or [BLANK]), number))
        return self.options[-1]

    def button(self, label: str, choose: Callback, width: int) -> PageOption:
        """An option in the middle of a line."""
        face = [TextSegment("[  "), *clipped([TextSegment(label)], width - 6), TextSegment("  ]")]
        left = (width - width_of(face)) // 2
        option = self.add_option(
            label, [[space(left), *(TextSegment(segment.text, "button") for segment in face)]], choose
        )
        option.button = range(left, left + width_of(face))
        return option

    def keep_room_for_details(self, most: int) -> None:
        self.unfolds = min(max((len(option.detail) for option in self.options), default=0), most)

    def unfold(self, option: PageOption, width: int) -> None:
        """Every detail takes as many rows, so that no other option slides under the mouse."""
        rows, at, detail = self.unfolds, option.lines.stop, list(option.detail[: self.unfolds])
        if len(option.detail) > rows:
            detail[-1] = clipped([*detail[-1], TextSegment(" …", "quiet")], width)
        self.lines[at:at] = detail + [BLANK] * (rows - len(detail))
        for later in self.options:
            if later.lines.start >= at:
                later.lines = range(later.lines.start + rows, later.lines.stop + rows)
        option.lines, self.unfolds = range(option.lines.start, at + len(detail)), 0


@dataclass(slots=True)
class PageLayout:
    """A page's content, drawn for `width` and `height`."""

    width: int
    height: int
    centred: bool = False
    sections: list[Section] = field(default_factory=list)

    def section(self, name: str, share: int = 3, gap: bool = True, head: Sequence[Line] = ()) -> Section:
        self.sections.append(Section(name, share, gap, head))
        return self.sections[-1]

    def drop_gaps(self) -> None:
        """If the page is crowded, give up the gaps over headings, from the top down."""
        for section, following in pairwise(self.filled):
            if following.head and self.rows_wanted > self.height:
                section.gap = False

    @property
    def options(self) -> list[PageOption]:
        return [option for section in self.sections for option in section.options]

    @property
    def filled(self) -> list[Section]:
        return [section for section in self.sections if section.lines]

    @property
    def rows_wanted(self) -> int:
        return sum(len(section.lines) + section.unfolds for section in self.filled) + self._rows_fixed

    @property
    def _rows_fixed(self) -> int:
        filled = self.filled
        return sum(len(section.head) for section in filled) + sum(section.gap for section in filled[:-1])

    def squeeze(self) -> None:
        """On a page too small for a row of everything, give up gaps, then headings, and last of all the options."""
        for section in self.filled:
            section.gap = section.gap and self._rows_needed <= self.height
        for section in self.filled:
            section.head = section.head if self._rows_needed <= self.height else ()
        for section in reversed(self.filled[:-1]):
            if self._rows_needed > self.height and not section.options:
                section.lines = []

    def _fewest_rows(self, section: Section) -> int:
        return 1 + (len(section.lines) > 1 and self.lacks_gap(section))

    def lacks_gap(self, section: Section) -> bool:
        """The row that says "more" is the gap under a section, or failing that its own last row."""
        return not section.gap or section is self.filled[-1]

    @property
    def _rows_needed(self) -> int:
        return self._rows_fixed + sum(map(self._fewest_rows, self.filled))

    def allocate_rows(self, text_first: bool = False) -> list[int]:
        """How many rows each filled section gets: its share, a row at a time in turn, and then what is left over."""
        filled = self.filled
        shares = [section.share for section in filled]
        if text_first:
            shares = [
                _GLIMPSE if section.is_list else max(section.share, section.to_read + self.lacks_gap(section))
                for section in filled
            ]
        rows, spare = list(map(self._fewest_rows, filled)), self.height - self._rows_needed
        for turn in range(2, self.height + 1):
            for index, section in enumerate(filled):
                if spare > 0 and rows[index] < turn <= min(shares[index], len(section.lines)):
                    rows[index] += 1
                    spare -= 1
        for index, section in list(enumerate(filled))[:: -1 if text_first else 1]:
            more = max(min(len(section.lines) - rows[index], spare), 0)
            rows[index] += more
            spare -= more
        return rows
