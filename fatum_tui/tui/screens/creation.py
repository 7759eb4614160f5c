"""The form on which a character is created."""

from collections.abc import Callable
from functools import partial

from fatum_tui.engine.characters import LONGEST_NAME
from fatum_tui.engine.view import Form, FormAnswer, FormQuestion
from fatum_tui.text import grants, messages
from fatum_tui.text.visual import creation as labels
from fatum_tui.text.visual import navigation
from fatum_tui.tui.drawing.lines import (
    BLANK,
    Line,
    TextSegment,
    flow_layout,
    hanging,
    heading,
    indented,
    padded,
    width_of,
    wrapped,
)
from fatum_tui.tui.screens.base import BaseScreen
from fatum_tui.tui.widgets.bar import KeyHint
from fatum_tui.tui.widgets.field import TextField
from fatum_tui.tui.widgets.layout import PageLayout, PageOption, Section

_NAME = "name"
_FIELD_WIDTH = 42
_MOST_NAME_COLUMN = 24
_LEAST_BESIDE_NAMES = 44
_TALL = 36


class CreationForm:
    """The form's answers so far, and its keys. An option's key is its question's position and its answer's id."""

    def __init__(self, form: Form, screen: BaseScreen, create: Callable[[str, list[str]], None]) -> None:
        self.form = form
        self._screen = screen
        self._create = create
        self._name = TextField(placeholder=form.default_name, longest=LONGEST_NAME)
        self._chosen: list[list[str]] = [[] for _ in form.questions]

    @property
    def field(self) -> TextField | None:
        option = self._screen.page.selected
        return self._name if option and option.key == _NAME else None

    def takes_digits(self) -> bool:
        """Tell whether a digit picks an answer, as it does everywhere but in a name that has been begun."""
        return bool(self.form.questions) and not (self.field and self._name.text)

    def keys(self) -> list[KeyHint]:
        return [
            KeyHint("tab", lambda: self._go_to(self._place + 1), labels.next_question(), navigation.tab_key()),
            KeyHint("shift+tab", lambda: self._go_to(self._place - 1)),
            KeyHint("space", self._mark_selected, "" if self.field else labels.choose(), navigation.space_key()),
        ]

    def numbered(self) -> list[PageOption]:
        """List the options that the number keys reach: the answers to the highlighted question, or to the first."""
        place = max(self._place, 0)
        return [option for option in self._screen.page.page_layout.options if _question_of(option) == place]

    def draw(self, layout: PageLayout, story: Section) -> None:
        """Add the form after the story's text, with its button always in sight below."""
        width = layout.width
        label = [TextSegment(f"{labels.name_label()}  ", "heading")]
        line, caret = self._name.drawn(min(width - width_of(label), _FIELD_WIDTH))
        if story.lines:
            story.add([BLANK])
        story.add_option(_NAME, [[*label, *line]], self._leave_name).caret = width_of(label) + caret
        story.to_read = len(story.lines)
        for position, question in enumerate(self.form.questions):
            story.add_block([heading(question.name, width, [TextSegment(messages.asks(question), "quiet")])])
            story.add(wrapped(question.description, width, "quiet italic"))
            for number, answer in enumerate(question.answers, 1):
                lines = self._answer(position, number, answer, width, in_full=layout.height >= _TALL)
                story.add_option((position, answer.id), lines, partial(self._choose, position, answer.id), number)
        layout.section("create").button(labels.create(), self._finish, width)

    def _answer(self, position: int, number: int, answer: FormAnswer, width: int, in_full: bool) -> list[Line]:
        question, chosen = self.form.questions[position], answer.id in self._chosen[position]
        ticked, empty = ("(●)", "( )") if question.most == 1 else ("[✓]", "[ ]")
        digits = len(str(len(question.answers)))
        lead = [
            TextSegment(f"{number:>{digits}} ", "key"),
            TextSegment(f"{ticked} ", "accent") if chosen else TextSegment(f"{empty} ", "quiet"),
        ]
        room = width - width_of(lead)
        name = [TextSegment(answer.name, "accent bold" if chosen else "bold")]
        column = 2 + max(width_of([TextSegment(each.name)]) for asked in self.form.questions for each in asked.answers)
        if column <= _MOST_NAME_COLUMN and room - column >= _LEAST_BESIDE_NAMES:
            return hanging([*lead, *padded(name, column)], _about(answer, room - column, in_full))
        about = indented(_about(answer, room, in_full), width_of(lead))
        return [*hanging(lead, wrapped(name, room)), *about]

    @property
    def _place(self) -> int:
        """Where the highlight is: -1 on the name, a question's position, or one more on the button."""
        option = self._screen.page.selected
        if option is None or option.key == _NAME:
            return -1
        position = _question_of(option)
        return len(self._chosen) if position is None else position

    def _go_to(self, place: int) -> None:
        """Move the highlight to the name, a question or the button, numbered as in `_place`."""
        page, count = self._screen.page, len(self._chosen)
        # Wrap round from the button to the name, and back.
        place = (place + 1) % (count + 2) - 1
        if place in (-1, count):
            page.select(_NAME if place < 0 else labels.create())
            return
        answers = self.form.questions[place].answers
        # By way of the last answer, so that as much of the question as fits comes into view.
        page.select((place, answers[-1].id))
        page.select((place, next(iter(self._chosen[place]), answers[0].id)))

    def _leave_name(self) -> None:
        if not self._screen.by_mouse:
            self._go_to(0)

    def _mark_selected(self) -> None:
        option = self._screen.page.selected
        if option and isinstance(option.key, tuple):
            self._mark(*option.key)
        elif option and option.key == _NAME:
            self._screen.page.read_on(pages=1)
        elif option:
            option.choose()

    def _choose(self, position: int, id: str) -> None:
        """Mark an answer, and move on to the next question once this one is full."""
        self._mark(position, id)
        if len(self._chosen[position]) == self.form.questions[position].most and not self._screen.by_mouse:
            self._go_to(position + 1)

    def _mark(self, position: int, id: str) -> None:
        """Tick or untick an answer, within the question's limits."""
        question, chosen = self.form.questions[position], self._chosen[position]
        if id in chosen:
            if not _is_exactly_one(question):
                chosen.remove(id)
        elif question.most == 1:
            chosen[:] = [id]
        elif len(chosen) < question.most:
            chosen.append(id)
        else:
            self._screen.show_status(labels.too_many_answers(question.most))
        self._screen.redraw()

    def _finish(self) -> None:
        """Create the character, or go to the first question that lacks answers."""
        for position, question in enumerate(self.form.questions):
            if len(self._chosen[position]) < question.fewest:
                self._go_to(position)
                self._screen.show_status(labels.too_few_answers(question))
                return
        self._create(self._name.text, [id for chosen in self._chosen for id in chosen])


def _about(answer: FormAnswer, width: int, in_full: bool) -> list[Line]:
    """Draw an answer's description and what it gives. `in_full` describes its abilities too."""
    told = grants.worth_telling(answer.grants)
    given = [[TextSegment(grants.written(grant), "bad" if grant.verb == "lose" else "good")] for grant in told]
    lines = [*wrapped(answer.description, width, "quiet"), *flow_layout(given, width)]
    for grant in told:
        if in_full and grant.kind == "ability" and grant.description:
            lines += wrapped(labels.about_ability(grant.name, grant.description), width, "quiet italic")
    return lines


def _is_exactly_one(question: FormQuestion) -> bool:
    return question.fewest == question.most == 1


def _question_of(option: PageOption) -> int | None:
    return option.key[0] if isinstance(option.key, tuple) else None
