"""Reads a line from a terminal with readline's editing and history, after a prompt that is already written."""

import os
import select
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, TextIO

from rich.cells import cell_len

if TYPE_CHECKING:
    from ctypes import c_int


def can_edit(source: TextIO, sink: TextIO) -> bool:
    """Tell whether readline can serve these streams. A Windows console has editing and history of its own."""
    if source is not sys.__stdin__ or sink is not sys.__stdout__ or os.environ.get("TERM", "dumb") in ("", "dumb"):
        return False
    return sys.platform != "win32" and source.isatty() and sink.isatty() and find_spec("readline") is not None


class LineEditor:
    """Hands the terminal to readline at the first key, so that a turn and its prompt can go in one write."""

    def __init__(self) -> None:
        self._editing = False

    def read(self, write_turn: Callable[[], str]) -> str:
        """Call `write_turn`, which gives the prompt that it wrote, and read a line as a file's `readline` does."""
        if sys.platform == "win32":
            raise NotImplementedError
        import termios

        terminal = sys.stdin.fileno()
        try:
            usual, by_key, unechoed = (termios.tcgetattr(terminal) for _ in range(3))
            for mode, flags in ((by_key, termios.ICANON), (unechoed, termios.ICANON | termios.ECHO)):
                mode[3] &= ~flags
                mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
            try:
                termios.tcsetattr(terminal, termios.TCSANOW, unechoed)
                prompt = write_turn()
                draws_prompt = not _start_readline()
                # With a time limit, since a Ctrl-C that comes just before the wait would not end it.
                while not select.select([terminal], [], [], 0.5)[0]:
                    pass
                # readline shows what is typed only if it finds the echo on.
                termios.tcsetattr(terminal, termios.TCSANOW, by_key)
                if draws_prompt:
                    os.write(sys.stdout.fileno(), b"\r")
                self._editing = True
                return input(prompt) + "\n"
            finally:
                self._editing = False
                termios.tcsetattr(terminal, termios.TCSANOW, usual)
        except (EOFError, termios.error):
            return ""

    def half_typed(self) -> str:
        """Give what puts the unfinished line and its cursor back, after a prompt that has been written again."""
        if sys.platform == "win32" or not self._editing:
            return ""
        import readline

        line, point = readline.get_line_buffer(), _variable("rl_point")
        after_cursor = line.encode(errors="replace")[point.value :].decode(errors="ignore") if point is not None else ""
        return line + "\b" * cell_len(after_cursor)


@cache
def _start_readline() -> bool:
    """Load readline, and return whether it can be told that the prompt is written. If not, it writes over it."""
    if sys.platform == "win32":
        return False
    import readline

    if "libedit" in (readline.__doc__ or ""):
        return False
    # Each would send an escape at every prompt, which some screen readers spell out.
    readline.parse_and_bind("set enable-meta-key off")
    readline.parse_and_bind("set enable-bracketed-paste off")
    already_prompted = _variable("rl_already_prompted")
    if already_prompted is not None:
        already_prompted.value = 1
    return already_prompted is not None


def _variable(name: str) -> "c_int | None":
    """Find one of readline's documented variables that Python's module leaves out."""
    try:
        import ctypes
        import readline

        return ctypes.c_int.in_dll(ctypes.CDLL(getattr(readline, "__file__", None)), name)
    except (ImportError, OSError, ValueError):
        return None
