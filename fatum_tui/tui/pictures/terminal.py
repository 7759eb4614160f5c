"""Finds out what the terminal offers for real pixels."""

import os
import struct
import sys

_KITTY_TERMINALS = ("xterm-kitty", "xterm-ghostty")


def cell_size() -> tuple[int, int] | None:
    """Give a cell's width and height in pixels, if the terminal tells them."""
    if sys.platform == "win32" or sys.__stdout__ is None:
        return None
    import fcntl
    import termios

    try:
        rows, columns, width, height = struct.unpack("4H", fcntl.ioctl(sys.__stdout__, termios.TIOCGWINSZ, bytes(8)))
    except (OSError, ValueError):
        return None
    return (width // columns, height // rows) if 0 < columns <= width and 0 < rows <= height else None


def may_use_pixels() -> bool:
    """Tell whether real pixels are worth asking for. A multiplexer may claim what the terminal round it lacks."""
    is_multiplexed = "TMUX" in os.environ or os.environ.get("TERM", "").startswith(("screen", "tmux"))
    return not is_multiplexed and os.environ.get("FATUM_PICTURES") != "blocks" and cell_size() is not None


def has_kitty_graphics() -> bool:
    """Go by the terminal's name, since some others print the protocol's own query on the screen."""
    return os.environ.get("TERM") in _KITTY_TERMINALS
