"""The creation form, one question at a time."""

import re
from collections.abc import Callable

from fatum_tui.engine import view
from fatum_tui.engine.characters import LONGEST_NAME
from fatum_tui.line_mode.prompt import BadInput, Prompt, Prompter, span, whole_number
from fatum_tui.model.sanitize import clean_line
from fatum_tui.text import messages, scenes
from fatum_tui.text.grammar import listed
from fatum_tui.text.messages import Verbosity, sentence

_NOTHING = ("0", "none")


class CreationPrompts:
    """Nothing reaches the run until the last answer, when `create` is given the name and the ids chosen."""

    def __init__(
        self, prompter: Prompter, form: view.Form, verbosity: Verbosity, create: Callable[[str, list[str]], None]
    ) -> None:
        self._prompter = prompter
        self._form = form
        self._verbosity = verbosity
        self._create = create
        self._name = ""
        self._chosen: list[list[view.FormAnswer]] = []

    def ask_name(self) -> None:
        asking = sentence(f"Type your name, or press Enter for {self._form.default_name}")
        self._prompter.ask(Prompt(lambda: [asking], self._take_name, takes_empty=True, takes_text=True))

    def _take_name(self, name: str) -> None:
        if name == "back":
            raise BadInput("This is the first question: type your name, or press Enter.")
        if len(name) > LONGEST_NAME:
            raise BadInput(f"Type a name of {LONGEST_NAME} characters at most.")
        # "1" is the habit of every other prompt, and no name.
        self._name = "" if name == "1" else clean_line(name)
        said = sentence(f"Your name is {self._name or self._form.default_name}")
        self._prompter.say(f"{said} Type back to change it." if self._name and self._form.questions else said)
        self._ask_next()

    def _ask_next(self) -> None:
        if len(self._chosen) == len(self._form.questions):
            chosen, self._chosen = self._chosen, self._chosen[:-1]
            self._create(self._name, [answer.id for answers in chosen for answer in answers])
            return
        asked = self._form.questions[len(self._chosen)]
        question = Prompt(lambda: _lines(asked, descriptions=True), lambda line: self._take(asked, line))
        self._prompter.ask(question, _lines(asked, descriptions=self._verbosity != "brief"))

    def _take(self, asked: view.FormQuestion, line: str) -> None:
        if line.casefold() != "back":
            self._chosen.append(_answers(asked, line))
            self._prompter.say(sentence(f"You chose {listed([answer.name for answer in self._chosen[-1]]) or 'none'}"))
            self._ask_next()
        elif self._chosen:
            self._chosen.pop()
            self._ask_next()
        else:
            self.ask_name()


def _lines(asked: view.FormQuestion, descriptions: bool) -> list[str]:
    how = ["Type the numbers on one line"] if asked.most > 1 else []
    if asked.fewest == 0:
        how.append("or 0 for none" if how else "Type 0 for none")
    return [*scenes.question(asked, descriptions), sentence(", ".join(how))]


def _answers(asked: view.FormQuestion, line: str) -> list[view.FormAnswer]:
    count = len(asked.answers)
    words = (
        [] if line.casefold() in _NOTHING else [word for word in re.split(r"[ ,;]+", line) if word not in ("", "and")]
    )
    numbers = {whole_number(word) or 0 for word in words}
    if all(1 <= number <= count for number in numbers) and asked.fewest <= len(numbers) <= asked.most:
        return [asked.answers[number - 1] for number in sorted(numbers)]
    wanted = f"Type {span(count)}" if asked.most == 1 else f"{messages.asks(asked)} of the numbers from 1 to {count}"
    raise BadInput(f"{wanted}, {'or 0 for none, ' if asked.fewest == 0 else ''}or back for the question before.")
