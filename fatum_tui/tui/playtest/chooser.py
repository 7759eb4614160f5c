"""The box in which every tool is given its answer: typed, or picked from a list that follows the typing."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from rich.cells import set_cell_size

from fatum_tui.model.errors import PlayError
from fatum_tui.tui.drawing.lines import Line, TextSegment, clipped, left_right_clipped, plain, wrapped
from fatum_tui.tui.screens.base import notice_lines
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout

_MOST_LISTED = 200


class Suggestion(NamedTuple):
    """`answer` is what the tool is given. It is shown too, unless there is a `label`."""

    answer: str
    aside: str = ""
    label: str = ""


def matching(suggestions: Sequence[Suggestion], typed: str) -> list[Suggestion]:
    """Those that hold what was typed, the closest first."""
    word = typed.casefold()

    def distance(suggestion: Suggestion) -> int:
        answer = suggestion.answer.casefold()
        return [answer == word, answer.startswith(word), word in answer, True].index(True)

    found = [each for each in suggestions if word in f"{each.answer} {each.aside}".casefold()]
    return sorted(found, key=distance) if word else found


class Chooser(Dialog):
    """If `use` refuses an answer, the box stays open and says why. Otherwise `afterwards` gets its result."""

    def __init__(
        self,
        title: str,
        hint: str,
        suggest: Callable[[str], Iterable[Suggestion]],
        use: Callable[[str], str],
        afterwards: Callable[[str], object],
    ) -> None:
        super().__init__(title)
        self._suggest, self._use, self._afterwards = suggest, use, afterwards
        self._field = TextField(placeholder=hint, longest=1000)
        self._refusal = ""

    @property
    def field(self) -> TextField:
        return self._field

    def after_typing(self) -> None:
        self._refusal = ""
        self.page.redraw(from_top=True, keep_selection=False)
        self.page.refresh(layout=True)

    def draw(self, layout: PageLayout) -> None:
        width, typed = layout.width, self._field.text.strip()
        layout.section("field").add([self._typing(width)])
        layout.section("refusal", share=5).add(notice_lines(self._refusal.splitlines(), width))
        listed = list(islice(self._suggest(typed), _MOST_LISTED + 1)) or [Suggestion(typed, label=typed or "Go on")]
        section = layout.section("suggestions")
        for answer, aside, label in listed[:_MOST_LISTED]:
            line = left_right_clipped(
                [TextSegment(label or answer)], clipped([TextSegment(aside, "quiet")], width // 2), width
            )
            section.add_option(answer, [line], partial(self._answer, answer))
        if len(listed) > _MOST_LISTED:
            section.add(wrapped("There are more. Type to narrow them down.", width, "quiet italic"))

    def _typing(self, width: int) -> Line:
        """The terminal's cursor is on the list, so the caret is drawn."""
        line, caret = self._field.drawn(width - 2)
        text, style = plain(line), line[0].style
        at = len(set_cell_size(text, caret))
        return [
            TextSegment("› ", "key"),
            TextSegment(text[:at], style),
            TextSegment(text[at], "button-selected"),
            TextSegment(text[at + 1 :], style),
        ]

    def _answer(self, answer: str) -> None:
        try:
            result = self._use(answer)
        except PlayError as fault:
            self._refusal = str(fault)[:1].upper() + str(fault)[1:]
            self.redraw()
            self.page.refresh(layout=True)
            return
        self.close()
        self._afterwards(result)
