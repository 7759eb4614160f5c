"""The dialog in which the player types the answer to an action's question."""

from collections.abc import Callable

from fatum_tui.engine.view import Choice
from fatum_tui.model.answers import LONGEST_ANSWER
from fatum_tui.text.answers import how_to_answer
from fatum_tui.tui.drawing.lines import BLANK, wrapped
from fatum_tui.tui.screens.dialogs import Dialog
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout


class AnswerDialog(Dialog):
    """Passes a line to `on_answer`. An empty one only closes it."""

    def __init__(self, choice: Choice, on_answer: Callable[[str], None]) -> None:
        super().__init__(choice.label)
        self._question, self._on_answer = choice.ask, on_answer
        self._field = TextField(longest=LONGEST_ANSWER)

    @property
    def field(self) -> TextField:
        return self._field

    def draw(self, layout: PageLayout) -> None:
        layout.section("question").add([*wrapped(self._question, layout.width), BLANK])
        line, caret = self._field.drawn(layout.width - 2)
        section = layout.section("answer")
        section.add_option("answer", [line], self._submit).caret = caret
        section.add(wrapped(how_to_answer(), layout.width, "quiet"))

    def _submit(self) -> None:
        if self.by_mouse:
            return
        self.close()
        if answer := self._field.text.strip():
            self._on_answer(answer)
