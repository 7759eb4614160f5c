"""How large a Twine story may be."""

from __future__ import annotations

from fatum_tui.importing.files import refuse
from fatum_tui.model.errors import Source

MAX_PASSAGES = 10_000
MAX_PASSAGE_LENGTH = 200_000
#: Of hooks, macros, tags and inclusions within one another.
MAX_DEPTH = 50
#: The levels of that depth which a string counts for when it is parsed as markup, as a link's label is.
LEVELS_IN_A_STRING = 5
#: Of the terms of one expression within one another. A chain such as `a + b + c` counts one for each operator.
MAX_EXPRESSION_DEPTH = 100
#: Marks, macros and terms, with a mark of Markdown counted as ten, and
#: with each inclusion and widget counted wherever it is used.
MAX_PIECES = 1_000_000
#: In one passage. Each costs a search to the passage's end.
MAX_UNCLOSED = 50


def check_depth(depth: int, source: Source) -> None:
    if depth > MAX_DEPTH:
        refuse(source, f"this is nested more than {MAX_DEPTH} deep. Close what is open, or split the passage.")


def check_unclosed(count: int, source: Source) -> None:
    if count > MAX_UNCLOSED:
        refuse(source, f"more than {MAX_UNCLOSED} macros in this passage are never closed. Close them.")


class PieceCount:
    """Counts the work of reading one story, and refuses it past the limit."""

    def __init__(self) -> None:
        self._count = 0

    def add(self, source: Source, pieces: int = 1) -> None:
        self._count += pieces
        if self._count > MAX_PIECES:
            refuse(
                source,
                f"the story has more than {MAX_PIECES:,} pieces of text and code, counting each included passage "
                "wherever it is used. Split it into several stories.",
            )
