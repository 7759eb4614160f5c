"""What a page shows: sections of lines, some of which can be chosen, and how they share the page's height."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

from fatum_tui.tui.drawing.lines import BLANK, Line, Piece, clipped, space, width_of

Deed: TypeAlias = Callable[[], object]


@dataclass(slots=True)
class Option:
    """Lines that the highlight can rest on. It stays with the `key` when the page is drawn again.

    A `button` is lit only between those columns. `caret` is the column of the cursor in a line that is typed into.
    """

    key: Hashable
    choose: Deed
    lines: range
    number: int | None = None
    detail: Sequence[Line] = ()
    button: range | None = None
    caret: int | None = None


@dataclass(slots=True)
class Section:
    """Lines that scroll together under a fixed `head`, with a blank line after them if `gap`.

    On a crowded page each section is first given its `share` of rows. `focus` is the lines to bring into view.
    """

    name: str
    share: int = 3
    gap: bool = True
    head: Sequence[Line] = ()
    lines: list[Line] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    links: dict[int, Deed] = field(default_factory=dict)
    focus: range | None = None

    def add(self, lines: Iterable[Line], link: Deed | None = None) -> range:
        """Plain lines, or lines that a click follows but the highlight passes over."""
        start = len(self.lines)
        self.lines += lines
        added = range(start, len(self.lines))
        if link:
            self.links.update(dict.fromkeys(added, link))
        return added

    def part(self, lines: Sequence[Line], link: Deed | None = None) -> None:
        """Add lines, parted from any before them by a blank one."""
        self.add([BLANK] if lines and self.lines else [])
        self.add(lines, link)

    def offer(self, key: Hashable, lines: Sequence[Line], choose: Deed, number: int | None = None) -> Option:
        self.options.append(Option(key, choose, self.add(lines or [BLANK]), number))
        return self.options[-1]

    def button(self, label: str, choose: Deed, width: int) -> Option:
        """An option in the middle of a line."""
        face = [Piece("[  "), *clipped([Piece(label)], width - 6), Piece("  ]")]
        left = (width - width_of(face)) // 2
        option = self.offer(label, [[space(left), *(Piece(piece.text, "button") for piece in face)]], choose)
        option.button = range(left, left + width_of(face))
        return option


@dataclass(slots=True)
class Leaf:
    """A page's content, drawn for `width` and `height`. The section `details` shows the selected option's detail."""

    width: int
    height: int
    centred: bool = False
    sections: list[Section] = field(default_factory=list)
    details: Section | None = None

    def section(self, name: str, share: int = 3, gap: bool = True, head: Sequence[Line] = ()) -> Section:
        self.sections.append(Section(name, share, gap, head))
        return self.sections[-1]

    def add_details(self, most: int) -> None:
        """Keep room for the longest detail, so that nothing moves with the highlight."""
        rows = min(max((len(option.detail) for option in self.options), default=0), most)
        self.details = self.section("details", share=rows, gap=False)
        self.details.add([BLANK] * rows)

    def close_up(self) -> None:
        """If the page is crowded, give up the gaps over headings, from the top down."""
        for section, following in pairwise(self.filled):
            if following.head and self.rows_wanted > self.height:
                section.gap = False

    @property
    def options(self) -> list[Option]:
        return [option for section in self.sections for option in section.options]

    @property
    def filled(self) -> list[Section]:
        return [section for section in self.sections if section.lines]

    @property
    def rows_wanted(self) -> int:
        return sum(len(section.lines) for section in self.filled) + self._rows_fixed

    @property
    def _rows_fixed(self) -> int:
        filled = self.filled
        return sum(len(section.head) for section in filled) + sum(section.gap for section in filled[:-1])

    def share_out(self, height: int) -> list[int]:
        """How many rows each filled section gets: its share, a row at a time in turn, and then from the top down."""
        filled = self.filled
        rows = [1] * len(filled)
        spare = height - self._rows_fixed - len(filled)
        for turn in range(2, height):
            for index, section in enumerate(filled):
                if spare > 0 and turn <= min(section.share, len(section.lines)):
                    rows[index] += 1
                    spare -= 1
        for index, section in enumerate(filled):
            more = max(min(len(section.lines) - rows[index], spare), 0)
            rows[index] += more
            spare -= more
        return rows
