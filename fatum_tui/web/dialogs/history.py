"""The history: every turn of the run, to read, search and go back to."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from fatum_tui.session.history_search import HistorySearch, matching_letters
from fatum_tui.session.menus import going_back_confirmation
from fatum_tui.session.session import Session, Turn
from fatum_tui.session.undo import can_go_back_to
from fatum_tui.text import menus as menu_words
from fatum_tui.text import undo as words
from fatum_tui.web.drawing.creation import text_field
from fatum_tui.web.drawing.scene import past_turn
from fatum_tui.web.elements import Element, FormValues, button, element, first_value, flattened, form
from fatum_tui.web.window import BrowserWindow

_TURNS_AT_ONCE = 20
_LONGEST_SEARCH = 100


class HistoryList:
    """Shows the latest turns, or the latest of those that have the words searched for."""

    def __init__(self, window: BrowserWindow, session: Session, go_back_to: Callable[[int], None]) -> None:
        self._window, self._session, self._go_back_to = window, session, go_back_to
        self._typed, self._most = "", _TURNS_AT_ONCE
        self._found: list[Turn] = []

    def show(self, in_focus: int | None = None) -> None:
        """Open the dialog, at a turn or else at the latest."""
        turns = self._found if self._typed else self._session.whole_history(self._most + 1)
        earlier = None
        if len(turns) > self._most:
            show_earlier = partial(self._show_earlier, turns[-self._most - 1].number)
            earlier = button("button.tool", show_earlier, words.earlier_turns())
        if in_focus is None and turns:
            in_focus = turns[-1].number
        field = text_field(element("span.unseen", words.search_label()), "words", _LONGEST_SEARCH, value=self._typed)
        search = form("form.search", self._search, field, element("button.option", words.search_label()), role="search")
        drawn = [self._turn(turn, turn.number == in_focus) for turn in turns[-self._most :]]
        self._window.open_dialog(menu_words.history(), earlier, drawn, search, wide=True)

    def _search(self, values: FormValues) -> None:
        self._typed, self._most = first_value(values, "words").strip(), _TURNS_AT_ONCE
        if self._typed:
            self._found = HistorySearch(self._session.whole_history()).find(self._typed)
            self._window.show_status(words.turns_found(len(self._found)))
        self.show()

    def _show_earlier(self, latest_unseen: int) -> None:
        self._most += _TURNS_AT_ONCE
        self.show(latest_unseen)

    def _turn(self, turn: Turn, in_focus: bool) -> Element:
        heading_id = f"turn-{turn.number}"
        heading = element("h3", words.turn_title(turn.number), id=heading_id, tabindex=-1, data_focus=in_focus)
        aside = element("span", words.you_are_here()) if turn.number == self._session.turn else None
        if can_go_back_to(self._session, turn):
            ask = partial(self._ask_to_go_back, turn.number)
            aside = button("button.tool", ask, words.go_back_to_here(), aria_describedby=heading_id)
        shown = element("div", past_turn(turn))
        if self._typed:
            _mark_matches(shown, self._typed)
        return element("article.past", element("div.rubric", heading, aside), shown)

    def _ask_to_go_back(self, number: int) -> None:
        self._window.confirm(going_back_confirmation(self._session, number), partial(self._go_back_to, number))


def _mark_matches(node: Element, typed: str) -> None:
    for child in node.children:
        if isinstance(child, Element):
            _mark_matches(child, typed)
    node.children = flattened(_marked(child, typed) if isinstance(child, str) else child for child in node.children)


def _marked(text: str, typed: str) -> list[Element | str]:
    letters = matching_letters(text, typed)
    runs = groupby(range(len(text)), key=letters.__contains__)
    pieces = ((matches, "".join(text[index] for index in run)) for matches, run in runs)
    return [element("mark", piece) if matches else piece for matches, piece in pieces]
