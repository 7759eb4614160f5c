"""Asks the questions of the creation form, one at a time."""

import re
from collections.abc import Callable

from fatum_tui.engine import view
from fatum_tui.engine.characters import LONGEST_NAME
from fatum_tui.line_mode.prompt import BadInput, Prompt, Prompter, whole_number
from fatum_tui.model.sanitize import clean_line
from fatum_tui.text import commands, prompts, review, scenes, sheet
from fatum_tui.text.settings import Verbosity


class CreationPrompts:
    """Collects a name and answers. Nothing reaches the run until `create` is given them all."""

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
        asking = prompts.type_your_name(self._form.default_name)
        self._prompter.ask(Prompt(lambda: [asking], self._take_name, takes_empty=True, takes_text=True))

    def _take_name(self, name: str) -> None:
        if name in commands.back_words():
            raise BadInput(prompts.no_earlier_question())
        if len(name) > LONGEST_NAME:
            raise BadInput(prompts.name_too_long(LONGEST_NAME))
        # A number is the habit of every other prompt, and no name. A script may rely on any but "1" being one.
        is_habit = name == "1" or (self._prompter.console.is_terminal and whole_number(name) is not None)
        self._name = "" if is_habit else clean_line(name)
        can_change = bool(self._name and self._form.questions)
        self._prompter.say(prompts.your_name(self._name or self._form.default_name, can_change))
        self._ask_next()

    def _ask_next(self) -> None:
        if len(self._chosen) == len(self._form.questions):
            chosen, self._chosen = self._chosen, self._chosen[:-1]
            self._create(self._name, [answer.id for answers in chosen for answer in answers])
            return
        asked = self._form.questions[len(self._chosen)]
        described = [
            sheet.described(each.name, scenes.about_answer(each) or review.no_description()) for each in asked.answers
        ]
        question = Prompt(
            lambda: _lines(asked, descriptions=True), lambda line: self._take(asked, line), described=described
        )
        self._prompter.ask(question, _lines(asked, descriptions=self._verbosity != "brief"))

    def _take(self, asked: view.FormQuestion, line: str) -> None:
        if line.casefold() not in commands.back_words():
            self._chosen.append(_answers(asked, line))
            self._prompter.say(prompts.you_chose([answer.name for answer in self._chosen[-1]]))
            self._ask_next()
        elif self._chosen:
            self._chosen.pop()
            self._ask_next()
        else:
            self.ask_name()


def _lines(asked: view.FormQuestion, descriptions: bool) -> list[str]:
    return [*scenes.question(asked, descriptions), prompts.how_to_answer(asked)]


def _answers(asked: view.FormQuestion, line: str) -> list[view.FormAnswer]:
    """Read a line of numbers as answers to a question."""
    numbers: set[int] = set()
    if line.casefold() not in ("0", *commands.none_words()):
        words = [word for word in re.split(r"[ ,;、，]+", line) if word not in ("", *commands.and_words())]
        numbers = {whole_number(word) or 0 for word in words}
    all_exist = all(1 <= number <= len(asked.answers) for number in numbers)
    if not all_exist or not asked.fewest <= len(numbers) <= asked.most:
        raise BadInput(prompts.wrong_answer(asked))
    return [asked.answers[number - 1] for number in sorted(numbers)]
