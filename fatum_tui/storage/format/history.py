"""The history of play as the player saw it: the past turns in a save, and the endings found in a record."""

from dataclasses import dataclass

from fatum_tui.engine.results import Paragraph, Result
from fatum_tui.engine.view import EndingView, SheetEntry, View
from fatum_tui.storage.format.codecs import (
    BOOLEAN,
    COUNT,
    INTEGER,
    LINE,
    NUMBER_PAIRS,
    TEXT,
    Field,
    many,
    one_of,
    optional,
    record,
)
from fatum_tui.storage.format.results import PROSE, RESULT


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """A past screen: an action's `result`, and the scene or the `ending` that it led to.

    `number` is 0 for the run's opening. `text` is empty if the player stayed in the scene and it did not change.
    """

    number: int
    result: Result
    title: str = ""
    text: tuple[Paragraph, ...] = ()
    ending: EndingView | None = None

    @property
    def label(self) -> str:
        """The action as it was shown: empty for the opening and for creating the character."""
        return self.result.action


def turn_of(number: int, view: View, before: View | None) -> Turn:
    """Make the turn that shows `view`, leaving out text that the view `before` it already showed."""
    repeats = before is not None and not view.result.arrived and view.text == before.text
    return Turn(
        number=number, result=view.result, title=view.title, text=() if repeats else view.text, ending=view.ending
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundEnding:
    """An ending in the player's record, with the `character` who last reached it and what they `kept`.

    `no_undo` says that some run with no going back has reached it.
    `numbers` has all that was kept by id, hidden or not, for a sequel. The first release did not store it.
    """

    id: str
    title: str
    failure: bool = False
    character: str = ""
    kept: tuple[SheetEntry, ...] = ()
    no_undo: bool = False
    numbers: tuple[tuple[str, int], ...] | None = None


_SHEET_ENTRIES = many(
    record(
        SheetEntry,
        check=lambda entry: entry.maximum is None or entry.value is not None,
        section=one_of("traits", "values", "resources", "statuses", "abilities", "items", "run"),
        name=LINE,
        description=Field(TEXT, ""),
        value=Field(optional(INTEGER), None),
        maximum=Field(optional(INTEGER), None),
        currency=Field(BOOLEAN, False),
        counted_name=Field(LINE, ""),
        shown_as=Field(LINE, ""),
    )
)
_ENDING = record(
    EndingView, id=LINE, title=LINE, text=PROSE, failure=Field(BOOLEAN, False), kept=Field(_SHEET_ENTRIES, ())
)
TURN = record(
    Turn,
    number=COUNT,
    result=RESULT,
    title=Field(LINE, ""),
    text=Field(PROSE, ()),
    ending=Field(optional(_ENDING), None),
)
FOUND_ENDING = record(
    FoundEnding,
    id=LINE,
    title=LINE,
    failure=Field(BOOLEAN, False),
    character=Field(LINE, ""),
    kept=Field(_SHEET_ENTRIES, ()),
    no_undo=Field(BOOLEAN, False),
    numbers=Field(optional(NUMBER_PAIRS), None),
)
