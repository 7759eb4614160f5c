"""Find a key or a list's item that is indented so far that it has become part of the text above it."""

from __future__ import annotations

import re

from fatum_tui.loading import keys
from fatum_tui.loading.hints.indentation import indentation_of, move_advice
from fatum_tui.loading.yaml.nodes import Scalar
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

_TABLES = (keys.ADVENTURE, *keys.ENTRIES.values(), keys.ACTION, keys.USE, keys.EFFECT, keys.TEXT_IF)
_KEY = "(?:{}):(?= |$)".format("|".join(sorted({key for table in _TABLES for key in table})))
_MAY_HOLD_KEY = re.compile(_KEY, re.MULTILINE)
_KEY_LINE = re.compile(rf" *+((?:- \{{?)?{_KEY})")
_DASH_LINE = re.compile(r" *+(- \S{1,20})")
_OWNER = re.compile(r"( *+)(?:- ++)*+")


def may_hold_key(text: str) -> bool:
    return ":" in text and _MAY_HOLD_KEY.search(text) is not None


def key_in_text(lines: list[str], node: Scalar, last_row: int) -> tuple[Source, str] | None:
    """Give a place and a warning for a text's first line that looks like a key or an item. Rows count from 0."""
    owner = _OWNER.match(lines[node.line - 1])
    assert owner is not None
    is_item = owner.end() == node.column - 1
    if not node.style and not (is_item and owner.end() > owner.end(1)):
        return None
    for row in range(node.line, min(last_row + 1, len(lines))):
        if found := (_KEY_LINE if node.style else _DASH_LINE).match(lines[row]):
            indent = indentation_of(lines[row])
            column = owner.end(1) if found[1].startswith("-") else owner.end()
            if indent > column:
                message = (
                    f"{quoted(found[1])} is shown to the player, as part of the text above it. "
                    f"If it is not prose, this line {move_advice(indent, column)}"
                )
                return Source(node.file, row + 1, indent + 1), message
    return None
