"""Strip control characters from untrusted text, so that it can never drive a terminal."""

import re

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_SPACES = "\t\x0b\x0c\x85\u2028\u2029"


def clean(text: str) -> str:
    """Drop control characters and bidirectional overrides. Newlines stay, and other breaks become spaces."""
    if text.isprintable():
        return text
    return _UNSAFE.sub(lambda found: " " if found[0] in _SPACES else "", text)


def clean_line(text: str) -> str:
    """Clean text that must fit on one line, such as a name."""
    return " ".join(clean(text).split())
