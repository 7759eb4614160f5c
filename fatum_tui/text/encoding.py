"""The policy for the encoding of standard output and standard error.

Text for people is written in the stream's own encoding, with "?" for a character that it lacks. Bars and trees are
drawn in Unicode if that encoding is a UTF, and otherwise in ASCII. Text for other programs is always UTF-8.
"""

import io
import sys


def replace_unencodable_output() -> None:
    """Make printing never fail on a character. Call it once, at the start."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def can_draw_unicode() -> bool:
    """Say whether standard output can take block and box-drawing characters."""
    return "utf" in (sys.stdout.encoding or "utf-8").lower()


def print_utf8(text: str) -> None:
    """Print text that another program will read as UTF-8. Standard output stays UTF-8 afterwards."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text)
