"""Driving the screen-reader front end, in this process or in a terminal."""

import io
import sys
from textwrap import dedent

from fatum_tui.line_mode import app
from fatum_tui.line_mode.actions import Actions
from fatum_tui.line_mode.console import Console
from fatum_tui.session import Library
from tests.support import HEADER

FATUM = [sys.executable, "-m", "fatum_tui"]


class Ear(io.StringIO):
    """Standard output, with each write kept apart."""

    def __init__(self):
        super().__init__()
        self.writes = []

    def write(self, text):
        self.writes.append(text)
        return len(text)


class Window(Ear):
    """Standard output, as a terminal of the usual size."""

    def isatty(self):
        return True

    def fileno(self):
        raise io.UnsupportedOperation


class Keyboard(io.StringIO):
    """Standard input. A line may be an exception to raise, or a function to call first that gives the line."""

    def __init__(self, lines):
        super().__init__()
        self._lines = iter(lines)

    def readline(self):
        line = next(self._lines, None)
        line = line() if callable(line) else line
        if isinstance(line, BaseException):
            raise line
        return "" if line is None else f"{line}\n"


class Person(Keyboard):
    """The same lines, typed at a terminal and not piped."""

    def isatty(self):
        return True


def turns_of(ear):
    return [write.removesuffix("Choice: ").strip() for write in ear.writes]


def hear(path, *lines, seed=1):
    """What is said on opening (the library, without `path`), after each line, and at the end of input."""
    library, ear = Library(), Ear()
    status = app.run(library, path and library.open(path, seed=seed), Console(Keyboard(lines), ear))
    assert status == 0
    return turns_of(ear)


def write_adventure(folder, sections):
    path = folder / "sample.yaml"
    path.write_text(HEADER + dedent(sections), encoding="utf-8")
    return path


def keys_for(view, move, scripted=True):
    """The lines that make a move, in a pipe or else at a terminal."""
    if move.kind == "create":
        picks = [
            [str(number) for number, answer in enumerate(question.answers, 1) if answer.id in move.choose]
            for question in view.form.questions
        ]
        return [move.name, *(" ".join(numbers) or "0" for numbers in picks)]
    actions = Actions.of(view, closed_up=scripted)
    number = actions.numbers[move.action]
    chosen = f"{number} {move.target}" if move.target and actions.has_several_targets else str(number)
    return [chosen, move.answer] if move.answer else [chosen]


def answer(child, line, prompt="Choice: "):
    child.sendline(line)
    child.expect_exact(prompt)
    return child.before.replace("\r\n", "\n")
