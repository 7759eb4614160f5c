"""Quote the words of a suggested command, so that it can be pasted into this system's shell."""

import re
import shlex
import sys


def shell_word(word: str) -> str:
    """Quote a word if it needs that."""
    return _windows_word(word) if sys.platform == "win32" else shlex.quote(word)


def _windows_word(word: str) -> str:
    """Quote for both cmd and PowerShell. No quoting keeps both from expanding %NAME% and $name."""
    if re.fullmatch(r"[\w+:./\\-]+", word):
        return word
    # A quote is doubled, and so are the backslashes before any quote, the closing one included.
    escaped = re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word)
    return f'"{escaped}"'
