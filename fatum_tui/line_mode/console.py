"""Reads and writes the terminal. A turn is gathered and sent in one write, so that speech is not cut short."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from fatum_tui.model.sanitize import clean_line
from fatum_tui.streams import write_error
from fatum_tui.text import prompts
from fatum_tui.text.wrap import wrap

_FEWEST_COLUMNS = 20
_FEWEST_ROWS = 4
_POLL_SECONDS = 0.1
_USUAL_SIZE = os.terminal_size((80, 24))
# They are invisible, but some scripts cannot be spelled without them.
_JOINERS = "\u200c\u200d"


class Quit(Exception):
    """The player has asked to go, or the input has ended."""


class Console:
    """Gathers lines, wraps and pages them for a terminal, and reads the answer."""

    def __init__(self, source: TextIO | None = None, sink: TextIO | None = None) -> None:
        self._source = source or sys.stdin or io.StringIO()
        self._sink = sink or sys.stdout
        if isinstance(self._source, io.TextIOWrapper) and self._source.errors != "replace":
            self._source.reconfigure(errors="replace")
        self.paging = False
        #: Called now and then while a line is awaited. What it says is written at once, with the prompt again.
        self.meanwhile: Callable[[], None] | None = None
        self._lines: list[str] = []
        self._mid_line = False

    @property
    def is_terminal(self) -> bool:
        return self._source.isatty() and self._sink.isatty()

    @property
    def is_scripted(self) -> bool:
        """The lines come from a pipe or a file, so a question that its writer did not expect would swallow one."""
        return not self._source.isatty()

    def say(self, *lines: str) -> None:
        """Add to the turn. Nothing is written until the next `ask` or `flush`."""
        self._lines += [part for line in lines for part in line.split("\n") if part.strip()]

    def ask(self, prompt: str | None = None) -> str:
        """Write the turn and read a line. An answer typed between pages skips the rest of them."""
        prompt, more = prompt or prompts.choice_prompt(), prompts.more_prompt()
        rows = self._take_rows()
        page = max(self._size().lines, _FEWEST_ROWS) - 1
        while self.paging and self.is_terminal and len(rows) > page:
            self._write(rows[:page], more)
            if answer := self._read(more):
                return answer
            del rows[:page]
        self._write(rows, prompt)
        return self._read(prompt)

    def flush(self, prompt: str = "") -> None:
        """Write the turn without waiting for an answer."""
        if self._lines:
            self._write(self._take_rows(), prompt)

    @contextmanager
    def _polling(self, prompt: str) -> Iterator[None]:
        """Call `meanwhile` at intervals while the body waits for a line."""
        # A thread, since not every system can wait on a console with a time limit. It runs only while this one waits.
        meanwhile, answered = self.meanwhile, threading.Event()
        if meanwhile is None:
            yield
            return

        def poll() -> None:
            while not answered.wait(_POLL_SECONDS):
                meanwhile()
                self.flush(prompt)

        thread = threading.Thread(target=poll, daemon=True)
        thread.start()
        try:
            yield
        finally:
            answered.set()
            thread.join()

    def _read(self, prompt: str) -> str:
        if write_error(self._sink):  # nobody would hear what the answer led to
            raise Quit
        try:
            with self._polling(prompt):
                line = self._source.readline()
        except OSError:  # the terminal has gone
            line = ""
        if not line:
            raise Quit
        # A terminal echoes the Enter that ends the prompt's line. Elsewhere the next write has to end it.
        self._mid_line = not (self.is_terminal and line.endswith("\n"))
        return clean_line(line)

    def _write(self, rows: list[str], prompt: str) -> None:
        text = ("\n" if self._mid_line else "") + "".join(f"{row}\n" for row in rows) + prompt
        self._mid_line = bool(prompt)
        self._sink.write(text)
        self._sink.flush()

    def _take_rows(self) -> list[str]:
        lines, self._lines = [_printable(line) for line in self._lines], []
        if not self._sink.isatty():
            return lines
        # A row that fills the last column makes some terminals add a blank one, which is read aloud.
        width = max(self._size().columns, _FEWEST_COLUMNS) - 1
        return [row for line in lines for row in wrap(_single_spaced(line), width)]

    def _size(self) -> os.terminal_size:
        try:
            size = os.get_terminal_size(self._sink.fileno())
        except (OSError, ValueError):
            return _USUAL_SIZE
        return size if size.columns and size.lines else _USUAL_SIZE


def _single_spaced(line: str) -> str:
    """Close up runs of spaces, except the indent of a line of verse."""
    return " " * (len(line) - len(line.lstrip(" "))) + " ".join(line.split())


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    spaced = (" " if letter.isspace() else letter for letter in line)
    return "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
