"""Reads and writes the terminal. A turn is gathered and sent in one write, so that speech is not cut short."""

import io
import os
import re
import sys
import threading
from collections.abc import Callable
from typing import TextIO

from fatum_tui.line_mode.line_editor import LineEditor, can_edit
from fatum_tui.model.sanitize import clean_line
from fatum_tui.streams import write_error
from fatum_tui.text import prompts
from fatum_tui.text.prose import Prose
from fatum_tui.text.wrap import wrap

_FEWEST_COLUMNS = 20
_FEWEST_ROWS = 4
_SHORTEST_LAST_PAGE = 3
_POLL_SECONDS = 0.1
_USUAL_SIZE = os.terminal_size((80, 24))
# They are invisible, but some scripts cannot be spelled without them.
_JOINERS = "\u200c\u200d"
_BELL = "\a"
# What an arrow or a function key sends, where no line editor has taken it.
_KEY_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O[@-~])")


class Quit(Exception):
    """The player has asked to go, or the input has ended."""


class Console:
    """Gathers lines, wraps and pages them for a terminal, and reads the answer."""

    def __init__(self, source: TextIO | None = None, sink: TextIO | None = None) -> None:
        self._source = source or sys.stdin or io.StringIO()
        self._sink = sink or sys.stdout
        if isinstance(self._source, io.TextIOWrapper) and self._source.errors != "replace":
            self._source.reconfigure(errors="replace")
        self._editor = LineEditor() if can_edit(self._source, self._sink) else None
        self.paging = self.spacing = self.sounds = False
        #: The width of the braille display, or 0 for none.
        self.braille = 0
        #: Gives the braille prompt for a width, or nothing for the usual one.
        self.status: Callable[[int], str] | None = None
        #: Called now and then while a line is awaited. What it says is written at once, with the prompt again.
        self.meanwhile: Callable[[], None] | None = None
        self._lines: list[str] = []
        self._last_turn: list[str] = []
        self._unread: list[str] = []
        self._mid_line = self._rings = False

    @property
    def is_terminal(self) -> bool:
        return self._source.isatty() and self._sink.isatty()

    @property
    def is_scripted(self) -> bool:
        """The lines come from a pipe or a file, so a question that its writer did not expect would swallow one."""
        return not self._source.isatty()

    def say(self, *lines: str) -> None:
        """Add to the turn. Nothing is written until the next `ask` or `flush`."""
        for line in lines:
            parts = line.strip("\n").split("\n") if line.strip() else []
            self._lines += ["", *parts, ""] if parts and isinstance(line, Prose) else parts

    def say_again(self) -> None:
        """Add the last turn to this one."""
        self._lines += self._last_turn

    def ring(self) -> None:
        """Ring the terminal's bell with the turn, if the player has asked for sounds."""
        self._rings = self.sounds and self._sink.isatty()

    def ask(self, prompt: str | None = None) -> str:
        """Write the turn and read a line. An answer typed between pages skips the rest of them."""
        while True:
            answer = self._read(prompt)
            if answer or not self._unread:
                self._unread = []
                return answer

    def flush(self) -> None:
        """Write the turn without waiting for an answer."""
        if self._lines:
            self._write(self._take_rows(), "")

    def _write_page(self, prompt: str | None) -> str:
        """Write what is unread, or a screenful of it, and return the prompt that follows it."""
        rows = self._unread + self._take_rows()
        # A screen reader that watches the window, as Orca does, never speaks what has scrolled out of it.
        height = max(self._size().lines, _FEWEST_ROWS) - 1
        page = _page_length(rows, height) if self.paging and self.is_terminal else len(rows)
        self._unread = rows[page:]
        prompt = prompts.more_prompt() if self._unread else prompt or self._choice_prompt()
        self._write(rows[:page], prompt + (self._editor.half_typed() if self._editor else ""))
        return prompt

    def _choice_prompt(self) -> str:
        status = self.status(self._width()) if self.braille and self.status else ""
        return _printable(status) or prompts.choice_prompt()

    def _read(self, prompt: str | None) -> str:
        # A thread polls, since not every system can wait on a console with a time limit. It runs only during the wait.
        meanwhile, answered = self.meanwhile, threading.Event()

        def poll() -> None:
            while meanwhile and not answered.wait(_POLL_SECONDS):
                meanwhile()
                if self._lines:
                    self._write_page(prompt)

        thread = threading.Thread(target=poll, daemon=True)

        def write_turn() -> str:
            written = self._write_page(prompt)
            if write_error(self._sink):  # nobody would hear what the answer led to
                raise Quit
            if meanwhile:
                thread.start()
            return written

        try:
            if self._editor:
                line = self._editor.read(write_turn)
            else:
                write_turn()
                line = self._source.readline()
        except OSError:  # the terminal has gone
            line = ""
        finally:
            answered.set()
            if thread.is_alive():
                thread.join()
        if not line:
            raise Quit
        # A terminal echoes the Enter that ends the prompt's line. Elsewhere the next write has to end it.
        self._mid_line = not (self.is_terminal and line.endswith("\n"))
        return clean_line(line if self.is_scripted else _KEY_SEQUENCE.sub("", line))

    def _write(self, rows: list[str], prompt: str) -> None:
        text = ("\n" if self._mid_line else "") + "".join(f"{row}\n" for row in rows) + prompt
        self._mid_line = bool(prompt)
        self._sink.write(_BELL + text if self._rings else text)
        self._rings = False
        self._sink.flush()

    def _take_rows(self) -> list[str]:
        self._last_turn = self._lines or self._last_turn
        lines, self._lines = _parted([_printable(line) for line in self._lines], self.spacing), []
        if not self._sink.isatty() and not self.braille:
            return lines
        width = self._width()
        return [row for line in lines for row in wrap(_single_spaced(line), width) or [""]]

    def _width(self) -> int:
        # A row that fills the last column makes some terminals add a blank one, which is read aloud.
        window = max(self._size().columns, _FEWEST_COLUMNS) - 1
        return min(window, self.braille or window)

    def _size(self) -> os.terminal_size:
        try:
            size = os.get_terminal_size(self._sink.fileno())
        except (OSError, ValueError):
            return _USUAL_SIZE
        return size if size.columns and size.lines else _USUAL_SIZE


def _page_length(rows: list[str], height: int) -> int:
    """Count the rows of the next page. It ends early sooner than split the choices, or leave only a row or two."""
    if len(rows) <= height:
        return len(rows)
    could_begin_last_page = range(len(rows) - height, len(rows))
    first_choice = max((at for at in could_begin_last_page if rows[at].startswith("1. ")), default=height)
    return min(height, first_choice, len(rows) - _SHORTEST_LAST_PAGE)


def _parted(lines: list[str], spacing: bool) -> list[str]:
    """Drop the blank lines, or with `spacing` keep one wherever any stand between two others."""
    kept: list[str] = []
    for line in lines:
        if line.strip() or (spacing and kept and kept[-1]):
            kept.append(line if line.strip() else "")
    return kept if not kept or kept[-1] else kept[:-1]


def _single_spaced(line: str) -> str:
    """Close up runs of spaces, except the indent of a line of verse."""
    return " " * (len(line) - len(line.lstrip(" "))) + " ".join(line.split())


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    spaced = (" " if letter.isspace() else letter for letter in line)
    return "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
