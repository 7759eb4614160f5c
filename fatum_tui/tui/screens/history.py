"""The history of a run, in which a turn can be searched for and gone back to."""

from collections.abc import Callable
from functools import partial

from fatum_tui.session import Session, Turn
from fatum_tui.session.history_search import HistorySearch, matching_letters
from fatum_tui.session.menus import going_back_confirmation
from fatum_tui.session.undo import can_go_back_to
from fatum_tui.text import undo as words
from fatum_tui.text.visual import story as story_labels
from fatum_tui.tui.drawing import results
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    hanging,
    heading,
    plain,
    prose,
    restyled_at,
    spaced,
    width_of,
    wrapped,
)
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout

_TURNS_AT_ONCE = 200
# Between two batches of old turns, keys are answered.
_TURNS_IN_A_BATCH, _PAUSE_SECONDS = 150, 0.005
_SEARCH, _EARLIER = "search", "earlier"
_MATCH_STYLE = "button-selected"
# The search's own rows, the hint that there is more, and a little of what follows the match.
_ROWS_BELOW_A_MATCH = 7


class HistoryDialog(Dialog):
    """The turns of the run, scrolled to the latest. The highlight rests on their headings, whose keys are numbers."""

    closing_keys = "h"

    def __init__(self, session: Session, go_back_to: Callable[[int], None]) -> None:
        super().__init__(story_labels.history_title(), wide=True)
        self._session, self._go_back_to = session, go_back_to
        self._most = _TURNS_AT_ONCE
        self._turns = session.whole_history(self._most + 1)
        self._typed = TextField(placeholder=words.search_placeholder())
        self._search: HistorySearch | None = None
        self._still_reading = False
        self._drawn: dict[tuple[int, int], list[Line]] = {}
        self._marked: dict[tuple[int, int], list[Line]] = {}
        self._in_focus = session.turn
        self.page.selected_key = session.turn

    def draw(self, layout: PageLayout) -> None:
        section, width = layout.section("history", share=layout.height), layout.width
        if len(self._turns) > self._most:
            section.add_option(_EARLIER, [[TextSegment(words.earlier_turns(), "accent")]], self._show_earlier)
        for turn in self._turns[-self._most :]:
            if section.lines:
                section.add([BLANK])
            aside = words.go_back_to_here() if can_go_back_to(self._session, turn) else ""
            aside = words.you_are_here() if turn.number == self._session.turn else aside
            title = heading(words.turn_title(turn.number), width, [TextSegment(aside, "quiet")] if aside else BLANK)
            option = section.add_option(turn.number, [title], partial(self._choose_turn, turn))
            lines = self._lines_of(turn, width)
            added = section.add(lines)
            if turn.number == self._in_focus:
                section.focus = range(option.lines.start, added.stop)
                first_match = next((at for at, line in zip(added, lines, strict=True) if _has_match(line)), None)
                if first_match is not None and self.field:
                    # While the player types, the words matter more than the heading of a long turn.
                    start = first_match - max(layout.height - _ROWS_BELOW_A_MATCH, 0)
                    section.focus = range(max(option.lines.start, start), added.stop)
        progress = words.searching_earlier_turns() if self._still_reading else words.turns_found(len(self._turns))
        head = [[TextSegment(progress, "quiet")]] if self._typed.text.strip() else []
        label = [TextSegment(f"{words.search_label()}  ", "heading")]
        line, caret = self._typed.drawn(width - width_of(label))
        field = layout.section("search", head=head).add_option(_SEARCH, [[*label, *line]], self._leave_search)
        field.caret = width_of(label) + caret

    def _lines_of(self, turn: Turn, width: int) -> list[Line]:
        """Draw a turn, with the words that are searched for marked."""
        key = (turn.number, width)
        if key not in self._drawn:
            self._drawn[key] = _turn_lines(turn, width)
        if key not in self._marked:
            self._marked[key] = [_with_matches(line, self._typed.text) for line in self._drawn[key]]
        return self._marked[key]

    def keys(self) -> list[KeyHint]:
        return [
            KeyHint("slash", partial(self.page.select, _SEARCH)),
            KeyHint("up k", partial(self._step, -1)),
            KeyHint("down j", partial(self._step, 1)),
            *super().keys(),
        ]

    @property
    def field(self) -> TextField | None:
        return self._typed if self.page.selected_key == _SEARCH else None

    def after_typing(self) -> None:
        if self._search is None:
            kept = self._session.history()
            self._search = HistorySearch(kept, self._session.turns_before(kept))
            self._still_reading = len(kept) <= self._session.turn
            if self._still_reading:
                self.call_after_refresh(self._read_earlier, self._search)
        self._marked.clear()
        self._show_found(self._search)

    def _read_earlier(self, search: HistorySearch) -> None:
        """Read a batch of the turns that the save no longer keeps, and after the last show what they add."""
        self._still_reading = search.read_earlier(_TURNS_IN_A_BATCH)
        if self._still_reading:
            self.set_timer(_PAUSE_SECONDS, partial(self._read_earlier, search))
        else:
            self._show_found(search, keep_place=self.field is None)

    def _show_found(self, search: HistorySearch, keep_place: bool = False) -> None:
        self._turns = search.find(self._typed.text)
        if not keep_place:
            self._in_focus = self._turns[-1].number if self._turns else 0
        self.page.refocus("history")
        self.page.refresh(layout=True)

    def _step(self, by: int) -> None:
        self.page.step(by)
        if isinstance(self.page.selected_key, int):
            self._focus(self.page.selected_key)

    def _focus(self, number: int) -> None:
        """Highlight a turn, and bring as much of it into view as fits."""
        self._in_focus = number
        self.page.prefer(number)
        self.page.refocus("history")

    def _leave_search(self) -> None:
        if self._turns and not self.by_mouse:
            self._focus(self._turns[-1].number)

    def _show_earlier(self) -> None:
        latest_unseen = self._turns[-self._most - 1].number
        self._most += _TURNS_AT_ONCE
        if self._search is None:
            self._turns = self._session.whole_history(self._most + 1)
        self._focus(latest_unseen)

    def _choose_turn(self, turn: Turn) -> None:
        if can_go_back_to(self._session, turn):
            go_back = self.then(partial(self._go_back_to, turn.number))
            self.app.confirm(*going_back_confirmation(self._session, turn.number), go_back)
        else:
            self.close()


def _with_matches(line: Line, typed: str) -> Line:
    letters = matching_letters(plain(line), typed) if typed else None
    return restyled_at(line, letters, _MATCH_STYLE) if letters else line


def _has_match(line: Line) -> bool:
    return any(segment.style.endswith(_MATCH_STYLE) for segment in line)


def _turn_lines(turn: Turn, width: int) -> list[Line]:
    """Draw one turn of the history: the action, its result, and the scene or ending that it led to."""
    result = turn.result
    blocks = []
    if turn.label:
        blocks.append(hanging([TextSegment("› ", "heading")], wrapped(turn.label, width - 2, "heading")))
    if result.round:
        blocks.append(results.round_lines(result.round, width))
    blocks.append(results.result_lines(result, width))
    if turn.text or result.arrived:
        blocks += [wrapped(turn.title, width, "title"), prose(turn.text, width)]
    if turn.ending:
        blocks += [wrapped(turn.ending.title, width, "title"), prose(turn.ending.text, width)]
    return spaced(blocks)
