"""Describes a page's content as sections of lines and options, and divides the page's height among them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from fatum_tui.tui.drawing.lines import BLANK, Line, TextSegment, clipped, space, width_of

Callback: TypeAlias = Callable[[], object]

# The rows that a list keeps while there is text to read.
_LIST_ROWS_WHILE_READING = 3


@dataclass(slots=True)
class PageOption:
    """Lines that the highlight can rest on. It stays with the `key` when the page is drawn again.

    A `button` is highlighted only between those columns. `caret` is the cursor's column in a line that is typed into.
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
    The first `to_read` lines are new, and come before any choice. `detail_rows` are kept for an option's detail.
    One that is `pinned` keeps all its rows.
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
    detail_rows: int = 0
    pinned: bool = False

    @property
    def is_list(self) -> bool:
        """Whether it has options, and no new text that leads up to them."""
        return bool(self.options) and not self.to_read

    def add(self, lines: Iterable[Line], link: Callback | None = None) -> range:
        """Add lines that the highlight passes over, and give their positions. A click on them calls `link`."""
        start = len(self.lines)
        self.lines += lines
        added = range(start, len(self.lines))
        if link:
            self.links.update(dict.fromkeys(added, link))
        return added

    def add_block(self, lines: Sequence[Line], link: Callback | None = None) -> None:
        """Add lines, with a blank one between them and any earlier lines."""
        if lines and self.lines:
            self.add([BLANK])
        self.add(lines, link)

    def add_option(
        self, key: Hashable, lines: Sequence[Line], choose: Callback, number: int | None = None
    ) -> PageOption:
        """Add lines that can be chosen."""
        self.options.append(PageOption(key, choose, self.add(lines or [BLANK]), number))
        return self.options[-1]

    def button(self, label: str, choose: Callback, width: int) -> PageOption:
        """Add an option drawn as a centred button. Its label is its key."""
        face = [TextSegment("[  "), *clipped([TextSegment(label)], width - 6), TextSegment("  ]")]
        left = (width - width_of(face)) // 2
        option = self.add_option(
            label, [[space(left), *(TextSegment(segment.text, "button") for segment in face)]], choose
        )
        option.button = range(left, left + width_of(face))
        return option

    def extend(self, other: "Section") -> None:
        """Add another section's heading and content, after this one's gap."""
        self.add([BLANK] if self.gap and self.lines else [])
        self.add(other.head)
        start = self.add(other.lines).start
        for option in other.options:
            option.lines = range(option.lines.start + start, option.lines.stop + start)
        self.options += other.options
        self.links.update({line + start: link for line, link in other.links.items()})
        self.gap, self.detail_rows = other.gap, max(self.detail_rows, other.detail_rows)
        if other.to_read:
            self.to_read = start + other.to_read

    def keep_room_for_details(self, most: int) -> None:
        """Reserve rows for the longest detail, up to `most`."""
        self.detail_rows = min(max((len(option.detail) for option in self.options), default=0), most)

    def unfold(self, option: PageOption, width: int) -> None:
        """Insert an option's detail. All take as many rows, so that no other option slides under the mouse."""
        rows, at, detail = self.detail_rows, option.lines.stop, list(option.detail[: self.detail_rows])
        if len(option.detail) > rows:
            detail[-1] = clipped([*detail[-1], TextSegment(" …", "quiet")], width)
        self.lines[at:at] = detail + [BLANK] * (rows - len(detail))
        for later in self.options:
            if later.lines.start >= at:
                later.lines = range(later.lines.start + rows, later.lines.stop + rows)
        option.lines, self.detail_rows = range(option.lines.start, at + len(detail)), 0


@dataclass(slots=True)
class PageLayout:
    """A page's content, drawn for `width` and `height`, under `top_margin` blank rows."""

    width: int
    height: int
    top_margin: int = 0
    centred: bool = False
    sections: list[Section] = field(default_factory=list)

    def section(self, name: str, share: int = 3, gap: bool = True, head: Sequence[Line] = ()) -> Section:
        """Add an empty section at the bottom."""
        self.sections.append(Section(name, share, gap, head))
        return self.sections[-1]

    def merge(self, sections: Sequence[Section]) -> Section:
        """Join sections into the first, so that they scroll as one. Reading on then leads to the first option."""
        first, *others = sections
        for other in others:
            first.extend(other)
        self.sections = [section for section in self.sections if all(section is not other for other in others)]
        if first.options:
            first.to_read = first.options[0].lines.stop
        return first

    def take_top_margin(self) -> None:
        """Use the blank rows above, if the page is too full."""
        if self.rows_wanted > self.height:
            self.height, self.top_margin = self.height + self.top_margin, 0

    def drop_gaps(self) -> None:
        """Remove the gaps over headings, from the top down, while the page is too full."""
        for section, following in pairwise(self.filled):
            if following.head and self.rows_wanted > self.height:
                section.gap = False

    @property
    def options(self) -> list[PageOption]:
        return [option for section in self.sections for option in section.options]

    @property
    def filled(self) -> list[Section]:
        """The sections that have any lines."""
        return [section for section in self.sections if section.lines]

    @property
    def rows_wanted(self) -> int:
        """The height at which nothing would scroll."""
        return sum(len(section.lines) + section.detail_rows for section in self.filled) + self._rows_fixed

    @property
    def _rows_fixed(self) -> int:
        filled = self.filled
        headings = sum(len(section.head) for section in filled)
        gaps = sum(1 for section in filled[:-1] if section.gap)
        return headings + gaps

    def squeeze(self) -> None:
        """Make room for a row of every section, by dropping gaps, then headings, and then text."""
        for section in self.filled:
            if self._rows_needed > self.height:
                section.gap = False
        for section in self.filled:
            if self._rows_needed > self.height:
                section.head = ()
        for section in reversed(self.filled[:-1]):
            if self._rows_needed > self.height and not section.options:
                section.lines = []

    def _fewest_rows(self, section: Section) -> int:
        if section.pinned:
            return len(section.lines)
        return 1 + self.hint_rows(section) if len(section.lines) > 1 else 1

    def hint_rows(self, section: Section) -> int:
        """Count the rows that a scrolling section gives up to its "more" hint: none if that can use the gap below."""
        has_gap = section.gap and section is not self.filled[-1]
        return 0 if has_gap else 1

    @property
    def _rows_needed(self) -> int:
        return self._rows_fixed + sum(map(self._fewest_rows, self.filled))

    def allocate_rows(self, text_first: bool = False) -> list[int]:
        """Divide the height among the filled sections: each one's share, a row at a time in turn, and then the rest.

        With `text_first`, lists give up rows so that new text is seen whole.
        """
        filled = self.filled
        shares = [self._share_while_reading(section) if text_first else section.share for section in filled]
        rows = [self._fewest_rows(section) for section in filled]
        spare = self.height - self._rows_needed
        for turn in range(2, self.height + 1):
            for index, section in enumerate(filled):
                if spare > 0 and rows[index] < turn <= min(shares[index], len(section.lines)):
                    rows[index] += 1
                    spare -= 1
        order = range(len(filled))
        for index in reversed(order) if text_first else order:
            more = max(min(len(filled[index].lines) - rows[index], spare), 0)
            rows[index] += more
            spare -= more
        return rows

    def _share_while_reading(self, section: Section) -> int:
        if section.is_list:
            return _LIST_ROWS_WHILE_READING
        return max(section.share, section.to_read + self.hint_rows(section))
