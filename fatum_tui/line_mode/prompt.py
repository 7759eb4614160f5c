"""One question stands at a time. A line is either a command, which leaves it standing, or the answer to it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fatum_tui.line_mode.console import Console
from fatum_tui.model.errors import FatumError
from fatum_tui.text.scenes import numbered

PromptOption: TypeAlias = tuple[str, Callable[[], None]]

YES, NO = ("yes", "y"), ("no", "n")
_LONGEST_NUMBER = 19


class BadInput(FatumError):
    """The line cannot be acted on. The message is one sentence that says what can."""


@dataclass(frozen=True)
class Prompt:
    """`lines` are said again on an empty line, unless that is an answer too. Free text gives way to fewer commands."""

    lines: Callable[[], Sequence[str]]
    answer: Callable[[str], None]
    takes_empty: bool = False
    takes_text: bool = False


class Command(NamedTuple):
    """`run` is given the rest of the line. `job` follows the name in `help`; without one it is not listed.

    Where free text is asked for, only a lone word in lower case calls it: "Look" and "Q" may be names.
    An author's tool is exempt from that, and has a list of its own.
    """

    name: str
    short: str
    job: str
    run: Callable[[str], None]
    aliases: tuple[str, ...] = ()
    is_tool: bool = False


def whole_number(word: str) -> int | None:
    word = word.removesuffix(".")
    return int(word) if word.isdecimal() and len(word) <= _LONGEST_NUMBER else None


def named(typed: str, names: Iterable[str]) -> list[str]:
    """The names with every word typed, in any order: as whole words if any have, else as beginnings, else anywhere."""
    wanted = re.findall(r"\w+", typed.casefold())
    if len(wanted) > 1 and wanted[0] == "the":
        del wanted[0]
    words = {name: re.findall(r"\w+", name.casefold()) for name in names}
    for fits in (str.__eq__, str.startswith, str.__contains__) if wanted else ():
        if found := [name for name in words if all(any(fits(word, w) for word in words[name]) for w in wanted)]:
            return found
    return []


def span(count: int) -> str:
    return "1" if count == 1 else "1 or 2" if count == 2 else f"a number from 1 to {count}"


def position(line: str, count: int) -> int:
    """Which of `count` numbered things a line names, from 0."""
    number = whole_number(line)
    if number is None or not 1 <= number <= count:
        raise BadInput(f"Type {span(count)}, or help.")
    return number - 1


def menu(options: Sequence[PromptOption], heading: str = "") -> Prompt:
    """Enter is enough where there is only one option."""

    def answer(line: str) -> None:
        options[position(line, len(options)) if line else 0][1]()

    lines = [heading, *numbered(label for label, _ in options)]
    return Prompt(lambda: lines, answer, takes_empty=len(options) == 1)


class Prompter:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.say = console.say
        self.commands: list[Command] = []
        self.question = Prompt(list, lambda line: None)
        # The latest yes-or-no question, and the one that it interrupted.
        self._confirming = self._interrupted = self.question

    def ask(self, question: Prompt, lines: Sequence[str] | None = None) -> None:
        """Ask it, in shorter `lines` if some are given."""
        self.question = question
        self.say(*(question.lines() if lines is None else lines))

    def repeat(self) -> None:
        self.say(*self.question.lines())

    def confirm(self, asking: str, then: Callable[[], None]) -> None:
        """On no, the question before this one stands again."""
        before = self._interrupted if self.question is self._confirming else self.question

        def answer(line: str) -> None:
            if line.casefold() not in YES + NO:
                raise BadInput("Type yes or no.")
            self.question = before
            if line.casefold() in YES:
                then()
            else:
                self.say("Nothing has changed.")

        self._confirming, self._interrupted = Prompt(lambda: [f"{asking} Type yes or no."], answer), before
        self.ask(self._confirming)

    def handle_line(self, line: str, asked: Prompt | None = None) -> None:
        """`asked` is the question that the line answers, if another has been posed since it was typed."""
        question = asked or self.question
        try:
            if command := self._command(line):
                command.run(line.partition(" ")[2])
            elif line or question.takes_empty:
                question.answer(line)
            else:
                self.repeat()
        except FatumError as refusal:
            self.say(as_sentence(refusal))

    def _command(self, line: str) -> Command | None:
        word = line.partition(" ")[0].casefold()
        for command in self.commands if word else ():
            if word in (command.name, command.short, *command.aliases):
                may_be_a_name = self.question.takes_text and line != word and not command.is_tool
                return None if may_be_a_name else command
        return None


def as_sentence(fault: FatumError) -> str:
    """Messages are written to follow "fatum: ", but a file's name at the start must stay as it is."""
    message = str(fault)
    return message[:1].upper() + message[1:] if message.partition(" ")[0].isalpha() else message


def listing(commands: Iterable[Command]) -> list[str]:
    return [
        f"{command.name}{f', or {command.short}' if command.short else ''}: {command.job}."
        for command in commands
        if command.job
    ]
