"""Find a Markdown file's front matter. The library uses this too, so nothing here parses."""

import re

from fatum_tui.loading.yaml.decode import decode

# Blank lines may come first, and so may the fence that a chat or a web page puts round the whole file.
OPENING = re.compile(r"\s*+(?:```++ ?(?:markdown|md)?\s++)?---[^\S\n]*+\n")
CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*+$", re.MULTILINE)
_PEEKED_BYTES = 4096


def has_front_matter(path: str) -> bool:
    """Say whether a file starts as an adventure's main file does, and a README or a transcript does not."""
    try:
        with open(path, "rb") as file:
            head = file.read(_PEEKED_BYTES)
    except OSError:
        return False
    # The cut may fall inside a character. Only the first dashes matter.
    decoded = decode(head if len(head) < _PEEKED_BYTES else head[: head.rfind(b"\n") // 4 * 4])
    return decoded is not None and OPENING.match(decoded.text.replace("\r", "\n")) is not None
