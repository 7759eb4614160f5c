"""Keeps one question open at a time, and routes each typed line to a command or to that question."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fatum_tui.line_mode.console import Console
from fatum_tui.model.errors import FatumError
from fatum_tui.text import commands as command_words
from fatum_tui.text import keyboards, prompts
from fatum_tui.text.commands import CommandWords
from fatum_tui.text.joining import sentences
from fatum_tui.text.notices import error_sentence
from fatum_tui.text.scenes import numbered

PromptOption: TypeAlias = tuple[str, Callable[[], None]]

_LONGEST_NUMBER = 19


class BadInput(FatumError):
    """The line cannot be acted on. The message is one sentence that says what can."""


@dataclass(frozen=True)
class Prompt:
    """A question, and what takes its answer.

    `lines` are said again on an empty line, unless that is an answer too. Free text gives way to fewer commands.
    `described` gives all that can be said of each numbered answer, for `describe`.
    A question that `takes_any_line` gives way to no command, since its answer may be any word.
    """

    lines: Callable[[], Sequence[str]]
    answer: Callable[[str], None]
    takes_empty: bool = False
    takes_text: bool = False
    described: Sequence[str] = ()
    takes_any_line: bool = False


class Command(NamedTuple):
    """A word that can be typed at any question, which it leaves open.

    `run` is given the rest of the line, unless it was called by a phrase, which stands alone.
    `job` follows the name in `help`; without one it is not listed.
    Where free text is asked for, only a lone word in lower case calls it: "Look" and "Q" may be names.
    An author's tool is exempt from that, and has a list of its own.
    One that `gives_way` is never taken from free text, and is tried with further words only if the question
    refuses them: "save the child" may be an action. One that `begins_labels` gives way only with further words:
    the Spanish for "quit" also begins "Salir a la calle".
    `fallback` is offered any line that the question refuses, and says whether it has dealt with it.
    """

    name: str
    short: str
    job: str
    run: Callable[[str], None]
    aliases: tuple[str, ...] = ()
    is_tool: bool = False
    gives_way: bool = False
    begins_labels: bool = False
    fallback: Callable[[str], bool] | None = None

    @property
    def words(self) -> tuple[str, ...]:
        return (self.name, self.short, *self.aliases)

    @classmethod
    def of(cls, words: CommandWords, run: Callable[[str], None]) -> "Command":
        return cls(words.name, words.short, words.job, run, words.aliases)


def yes_or_no(line: str) -> bool | None:
    """Read a yes or a no. None if the line is neither."""
    if line.casefold() in command_words.yes_words():
        return True
    return False if line.casefold() in command_words.no_words() else None


def whole_number(word: str) -> int | None:
    """Read a number typed in the digits of any script, or on the unshifted top row of an AZERTY keyboard."""
    digits = [keyboards.digit(character) for character in word.removesuffix(".")]
    if None in digits or not 0 < len(digits) <= _LONGEST_NUMBER:
        return None
    return int("".join(filter(None, digits)))


def named(typed: str, names: Iterable[str]) -> list[str]:
    """Find the names with every word typed: as whole words if any have, else as beginnings, else anywhere."""
    wanted = re.findall(r"\w+", typed.casefold())
    if len(wanted) > 1 and wanted[0] in command_words.article_words():
        del wanted[0]
    words = {name: re.findall(r"\w+", name.casefold()) for name in names}
    if not wanted:
        return []
    for fits in (str.__eq__, str.startswith, str.__contains__):
        found = [name for name in words if all(any(fits(word, part) for word in words[name]) for part in wanted)]
        if found:
            return found
    return []


def position(line: str, count: int) -> int:
    """Read which of `count` numbered things a line names, counting from 0."""
    number = whole_number(line)
    if number is None or not 1 <= number <= count:
        raise BadInput(prompts.type_a_number(count))
    return number - 1


def menu(options: Sequence[PromptOption], heading: str = "", enter_is_first: bool = False) -> Prompt:
    """Make a numbered menu. Enter is enough where there is only one option, or with `enter_is_first`."""

    def answer(line: str) -> None:
        options[position(line, len(options)) if line else 0][1]()

    lines = [heading, *numbered(label for label, _ in options)]
    return Prompt(lambda: lines, answer, takes_empty=enter_is_first or len(options) == 1)


class Prompter:
    """Holds the open question and the commands, and handles each line that the player types."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.say = console.say
        self.commands: list[Command] = []
        self.question = Prompt(list, lambda line: None)
        # The latest yes-or-no question, and the one that it interrupted.
        self._confirming = self._interrupted = self.question

    def ask(self, question: Prompt, lines: Sequence[str] | None = None) -> None:
        """Ask a question, in shorter `lines` if some are given."""
        self.question = question
        self.say(*(question.lines() if lines is None else lines))

    def repeat(self) -> None:
        self.say(*self.question.lines())

    def confirm(self, asking: str, then: Callable[[], None]) -> None:
        """Ask for a yes or a no, and then reopen the question before."""
        before = self._interrupted if self.question is self._confirming else self.question

        def answer(line: str) -> None:
            agreed = yes_or_no(line)
            if agreed is None:
                raise BadInput(prompts.type_yes_or_no())
            self.question = before
            if agreed:
                then()
            else:
                self.say(prompts.nothing_changed())

        self._confirming, self._interrupted = (
            Prompt(lambda: [sentences([asking, prompts.type_yes_or_no()])], answer),
            before,
        )
        self.ask(self._confirming)

    def handle_line(self, line: str, asked: Prompt | None = None) -> None:
        """Run a command or take an answer. `asked` is the question that the line was typed at, if it has changed."""
        question = asked or self.question
        try:
            command = None if question.takes_any_line else self._command(line)
            if command and (command.gives_way or command.begins_labels) and line.lower() not in command.words:
                try:
                    question.answer(line)
                except BadInput:
                    command.run(line.partition(" ")[2])
            elif command:
                command.run("" if line.lower() in command.words else line.partition(" ")[2])
            elif line or question.takes_empty:
                self._answer(question, line)
            else:
                self.repeat()
        except FatumError as refusal:
            self.console.ring()
            self.say(error_sentence(refusal))

    def _answer(self, question: Prompt, line: str) -> None:
        try:
            question.answer(line)
        except BadInput:
            if not any(command.fallback(line) for command in self.commands if command.fallback):
                raise

    def _command(self, line: str) -> Command | None:
        word = line.partition(" ")[0].lower()
        # A phrase comes first, since its first word may be another command.
        for wanted in (line.lower(), word) if word else ():
            if command := next((each for each in self.commands if wanted in each.words), None):
                may_be_a_name = self.question.takes_text and (line != word or command.gives_way) and not command.is_tool
                return None if may_be_a_name else command
        return None


def listing(commands: Iterable[Command]) -> list[str]:
    """Give a line of help for each command that has any."""
    return [command_words.help_line(each.name, each.short, each.job) for each in commands if each.job]
