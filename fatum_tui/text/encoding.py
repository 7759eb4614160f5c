"""The policy for the encoding of the standard streams.

A file or a pipe is UTF-8 on every system, unless `PYTHONIOENCODING` says otherwise. A terminal keeps its own encoding,
and gets the nearest ASCII for a character that it lacks. Bars and trees are drawn in Unicode if the encoding is a UTF,
and otherwise in ASCII. Exports and diagrams are always UTF-8.
"""

import codecs
import io
import os
import sys
import unicodedata

_NEAREST_ASCII = "fatum-nearest-ascii"
_PLAIN_PUNCTUATION = str.maketrans("‘’‚“”„«»–—−", '\'\'\'"""""---')


def set_stream_encodings() -> None:
    """Apply the policy, so that printing never fails on a character. Call it once, at the start."""
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if _takes_utf8(stream) else None, errors=_NEAREST_ASCII)
    # PowerShell and Notepad may start a script of moves with a byte-order mark.
    if isinstance(sys.stdin, io.TextIOWrapper) and _takes_utf8(sys.stdin) and sys.stdin.encoding != "utf-8-sig":
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def _takes_utf8(stream: io.TextIOWrapper) -> bool:
    return not stream.isatty() and not os.environ.get("PYTHONIOENCODING")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Replace one character that cannot be encoded: "cafe" is better heard than "caf?"."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    plain = unicodedata.normalize("NFKD", letter.translate(_PLAIN_PUNCTUATION)).encode("ascii", "ignore").decode()
    return plain or ("" if unicodedata.combining(letter) else "?"), error.start + 1


def can_draw_unicode() -> bool:
    """Say whether standard output can take block and box-drawing characters."""
    return "utf" in (sys.stdout.encoding or "utf-8").lower()


def print_utf8(text: str, end: str = "\n") -> None:
    """Print text that another program will read as UTF-8. Standard output stays UTF-8 afterwards."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(text, end=end)
