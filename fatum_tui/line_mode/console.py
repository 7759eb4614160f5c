"""The only place that reads and writes. A turn is gathered and sent in one write, so that speech is not cut short."""

import io
import os
import sys
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.cells import cell_len, chop_cells

from fatum_tui.model.sanitize import clean_line

PROMPT = "Choice: "
_MORE = "Enter for more: "
_FEWEST_COLUMNS = 20
_FEWEST_ROWS = 4
_SECONDS_BETWEEN_LOOKS = 0.1
_USUAL_SIZE = os.terminal_size((80, 24))
# They are invisible, but some scripts cannot be spelled without them.
_JOINERS = "\u200c\u200d"
_STAND_INS = dict(zip("‘’‚“”„«»–—−", '\'\'\'"""""---', strict=True))


class Quit(Exception):
    """The player has asked to go, or the input has ended."""


class Console:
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

    def say(self, *lines: str) -> None:
        """Add to the turn. Nothing is written until the next `ask` or `flush`."""
        self._lines += [part for line in lines for part in line.split("\n") if part.strip()]

    def ask(self, prompt: str = PROMPT) -> str:
        """Write the turn and read a line. An answer typed between pages skips the rest of them."""
        rows = self._take_rows()
        page = max(self._size().lines, _FEWEST_ROWS) - 1
        while self.paging and self.is_terminal and len(rows) > page:
            self._write(rows[:page], _MORE)
            if answer := self._read(_MORE):
                return answer
            del rows[:page]
        self._write(rows, prompt)
        return self._read(prompt)

    def flush(self, prompt: str = "") -> None:
        """Write the turn without waiting for an answer."""
        if self._lines:
            self._write(self._take_rows(), prompt)

    @contextmanager
    def _looking_out(self, prompt: str) -> Iterator[None]:
        # A thread, since not every system can wait on a console with a time limit. It runs only while this one waits.
        meanwhile, answered = self.meanwhile, threading.Event()
        if meanwhile is None:
            yield
            return

        def look_out() -> None:
            while not answered.wait(_SECONDS_BETWEEN_LOOKS):
                meanwhile()
                self.flush(prompt)

        thread = threading.Thread(target=look_out, daemon=True)
        thread.start()
        try:
            yield
        finally:
            answered.set()
            thread.join()

    def _read(self, prompt: str) -> str:
        try:
            with self._looking_out(prompt):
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
        encoding = self._sink.encoding or "utf-8"
        lines, self._lines = [_encodable(_printable(line), encoding) for line in self._lines], []
        if not self._sink.isatty():
            return lines
        # A row that fills the last column makes some terminals add a blank one, which is read aloud.
        width = max(self._size().columns, _FEWEST_COLUMNS) - 1
        return [row for line in lines for row in _wrapped(line, width)]

    def _size(self) -> os.terminal_size:
        try:
            size = os.get_terminal_size(self._sink.fileno())
        except (OSError, ValueError):
            return _USUAL_SIZE
        return size if size.columns and size.lines else _USUAL_SIZE


def _printable(line: str) -> str:
    if line.isprintable():
        return line
    spaced = (" " if letter.isspace() else letter for letter in line)
    return "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)


def _encodable(line: str, encoding: str) -> str:
    """Where the console lacks a character, use the nearest that it has: "cafe" is better heard than "caf?"."""
    if line.isascii():
        return line
    return "".join(letter if letter.encode(encoding, "ignore") else _stand_in(letter) for letter in line)


def _stand_in(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    return _STAND_INS.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"


def _wrapped(line: str, width: int) -> Iterator[str]:
    row = ""
    for word in line.split():
        for piece in chop_cells(word, width) if cell_len(word) > width else [word]:
            if row and cell_len(row) + 1 + cell_len(piece) > width:
                yield row
                row = ""
            row = f"{row} {piece}" if row else piece
    yield row
