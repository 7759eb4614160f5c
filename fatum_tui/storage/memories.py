"""What is remembered of play, as the reader saw it. Saves and records keep these."""

from dataclasses import dataclass

from fatum_tui.engine.results import Paragraph, Result
from fatum_tui.engine.view import EndingView, SheetEntry, View


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """A past screen: an action's `result`, and the scene or the `ending` that it led to.

    `number` is 0 for the run's opening. `text` is empty if the reader stayed and it did not change.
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
    repeats = before is not None and not view.result.arrived and view.text == before.text
    return Turn(
        number=number, result=view.result, title=view.title, text=() if repeats else view.text, ending=view.ending
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundEnding:
    """An ending in the player's record, with the `character` who last reached it and what they `kept`."""

    id: str
    title: str
    failure: bool = False
    character: str = ""
    kept: tuple[SheetEntry, ...] = ()
