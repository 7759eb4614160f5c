"""Read an adventure's title from the top of its main file, to name it until it has been loaded."""

from contextlib import suppress

import yaml

from fatum_tui.loading.locate import first_lines, main_file
from fatum_tui.model.sanitize import clean_line


def peek_title(path: str) -> str:
    """Give the title, or nothing if it is not in the first lines. The rest of the file is not checked."""
    with suppress(OSError, ValueError, OverflowError, yaml.YAMLError):
        follows_key = False
        for event in yaml.parse(first_lines(main_file(path) or path), yaml.BaseLoader):
            if follows_key:
                return clean_line(getattr(event, "value", ""))
            start = event.start_mark
            follows_key = getattr(event, "value", None) == "title" and start is not None and start.column == 0
    return ""
