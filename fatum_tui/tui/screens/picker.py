"""A dialog that takes an answer: typed, or picked from a list that is filtered by what is typed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from rich.cells import set_cell_size

from fatum_tui.model.errors import FatumError
from fatum_tui.text.notices import error_sentence
from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import Line, TextSegment, clipped, left_right_clipped, plain, wrapped
from fatum_tui.tui.screens.base import notice_lines
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout

_MAX_LISTED = 200


class Suggestion(NamedTuple):
    """A row of the list. The `answer` is passed on, and is also what is shown unless there is a `label`."""

    answer: str
    detail: str = ""
    label: str = ""


def matching(suggestions: Sequence[Suggestion], typed: str) -> list[Suggestion]:
    """Return the suggestions that contain what was typed, the closest first."""
    word = typed.casefold()

    def distance(suggestion: Suggestion) -> int:
        answer = suggestion.answer.casefold()
        if answer == word:
            return 0
        if answer.startswith(word):
            return 1
        return 2 if word in answer else 3

    found = [each for each in suggestions if word in f"{each.answer} {each.detail}".casefold()]
    return sorted(found, key=distance) if word else found


class PickerDialog(Dialog):
    """Passes an answer to `use`, and its result to `on_done`. If `use` refuses, it stays open and says why."""

    def __init__(
        self,
        title: str,
        hint: str,
        suggest: Callable[[str], Iterable[Suggestion]],
        use: Callable[[str], str],
        on_done: Callable[[str], object],
    ) -> None:
        super().__init__(title)
        self._suggest, self._use, self._on_done = suggest, use, on_done
        self._field = TextField(placeholder=hint, longest=1000)
        self._error = ""

    @property
    def field(self) -> TextField:
        return self._field

    def after_typing(self) -> None:
        self._error = ""
        self.page.redraw(from_top=True, keep_selection=False)
        self.page.refresh(layout=True)

    def draw(self, layout: PageLayout) -> None:
        width, typed = layout.width, self._field.text.strip()
        layout.section("field").add([field_line(self._field, width)])
        layout.section("error", share=5).add(notice_lines(self._error.splitlines(), width))
        listed = list(islice(self._suggest(typed), _MAX_LISTED + 1)) or [
            Suggestion(typed, label=typed or navigation.go_on())
        ]
        section = layout.section("suggestions")
        for answer, detail, label in listed[:_MAX_LISTED]:
            line = left_right_clipped(
                [TextSegment(label or answer)], clipped([TextSegment(detail, "quiet")], width // 2), width
            )
            section.add_option(answer, [line], partial(self._answer, answer))
        if len(listed) > _MAX_LISTED:
            section.add(wrapped(navigation.more_suggestions(), width, "quiet italic"))

    def _answer(self, answer: str) -> None:
        try:
            result = self._use(answer)
        except FatumError as error:
            self._error = error_sentence(error)
            self.redraw()
            self.page.refresh(layout=True)
            return
        self.close()
        self._on_done(result)


def field_line(field: TextField, width: int) -> Line:
    """Draw a text field with a caret, since the terminal's cursor is on the list."""
    line, caret = field.drawn(width - 2)
    text, style = plain(line), line[0].style
    at = len(set_cell_size(text, caret))
    return [
        TextSegment("› ", "key"),
        TextSegment(text[:at], style),
        TextSegment(text[at], "button-selected"),
        TextSegment(text[at + 1 :], style),
    ]
