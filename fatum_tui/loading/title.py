"""Read an adventure's title from the top of its main file, to name it until it has been loaded."""

from contextlib import suppress

import yaml

from fatum_tui.loading.includes import main_file
from fatum_tui.loading.yaml.decode import decode
from fatum_tui.model.sanitize import clean_line

_MOST_BYTES = 4096


def peek_title(path: str) -> str:
    """Give the title, or nothing if it is not in the first lines. The rest of the file is not checked."""
    with suppress(OSError, ValueError, OverflowError, yaml.YAMLError):
        with open(main_file(path) or path, "rb") as file:
            head = file.read(_MOST_BYTES)
        decoded = decode(head if len(head) < _MOST_BYTES else head.rpartition(b"\n")[0])
        follows_key = False
        for event in yaml.parse(decoded.text if decoded else "", yaml.BaseLoader):
            if follows_key:
                return clean_line(getattr(event, "value", ""))
            start = event.start_mark
            follows_key = getattr(event, "value", None) == "title" and start is not None and start.column == 0
    return ""
