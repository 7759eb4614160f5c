"""What is remembered of play, as the reader saw it. Saves and records keep these."""

from dataclasses import dataclass
from typing import Any

from fatum_tui.engine import results
from fatum_tui.engine.results import Paragraph, Result
from fatum_tui.engine.view import EndingView, SheetEntry, View
from fatum_tui.model.terms import MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES
from fatum_tui.storage.format.codecs import (
    BOOLEAN,
    COUNT,
    INTEGER,
    LINE,
    TEXT,
    Codec,
    Field,
    later,
    many,
    one_of,
    optional,
    record,
    tagged,
    within,
)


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


_DEEPEST_WORKING = 100


def _could_fall(handful: results.Handful) -> bool:
    faces = set(handful.faces) or range(1, handful.sides + 1)
    return (
        len(handful.dice) <= MOST_DICE
        and (handful.sides == len(handful.faces) if handful.faces else handful.sides <= MOST_SIDES)
        and all(1 <= len(die.rolls) <= 1 + MOST_EXPLOSIONS for die in handful.dice)
        and all(roll in faces for die in handful.dice for roll in die.rolls)
    )


def _is_whole(operation: results.Operation) -> bool:
    needed = {"minus": 1, "divide": 2, "look_up": 2}.get(operation.kind)
    if needed not in (None, len(operation.terms)) or (operation.kind != "sum" and not operation.terms):
        return False
    level = [operation]
    for _ in range(_DEEPEST_WORKING):
        level = [term for outer in level for term in outer.terms if isinstance(term, results.Operation)]
        if not level:
            return True
    return False


_SPAN = record(results.Span, text=TEXT, italic=Field(BOOLEAN, False), bold=Field(BOOLEAN, False))
_PROSE = many(record(results.Paragraph, spans=many(_SPAN)))

_HANDFUL = record(
    results.Handful,
    check=_could_fall,
    value=INTEGER,
    dice=many(record(results.RolledDie, rolls=many(INTEGER), counts=Field(BOOLEAN, True))),
    sides=within(1, 2**31),
    faces=Field(many(INTEGER), ()),
    explodes=Field(BOOLEAN, False),
    reading=Field(one_of("sum", "keep_highest", "keep_lowest", "count_at_least", "count_at_most"), "sum"),
    n=Field(INTEGER, 0),
)
_OPERATION = record(
    results.Operation,
    check=_is_whole,
    value=INTEGER,
    kind=one_of("sum", "minus", "times", "divide", "highest", "lowest", "look_up"),
    terms=many(later(lambda: _WORKING)),
)
_WORKING: Codec[Any] = tagged(
    amount=(results.Amount, record(results.Amount, value=INTEGER, name=Field(LINE, ""))),
    dice=(results.Handful, _HANDFUL),
    operation=(results.Operation, _OPERATION),
)

_ROLL = record(
    results.Roll,
    name=Field(LINE, ""),
    verdict=Field(LINE, ""),
    succeeded=Field(optional(BOOLEAN), None),
    total=Field(optional(_WORKING), None),
    difficulty=Field(optional(_WORKING), None),
    succeeds=Field(optional(one_of("at_least", "above", "at_most", "below")), None),
    aside=Field(many(_HANDFUL), ()),
)
_CHANGE = record(
    results.Change,
    name=LINE,
    kind=one_of("value", "resource", "maximum", "item", "status", "ability", "trait"),
    amount=INTEGER,
    now=INTEGER,
    working=Field(optional(_WORKING), None),
    paid=Field(BOOLEAN, False),
    parted=Field(optional(one_of("sold", "dropped")), None),
)
_WOUND = record(
    results.Wound, enemy=LINE, amount=INTEGER, downed=Field(BOOLEAN, False), working=Field(optional(_WORKING), None)
)
_EVENTS = many(
    tagged(
        narration=(results.Narration, record(results.Narration, check=lambda told: told.text, text=_PROSE)),
        roll=(results.Roll, _ROLL),
        change=(results.Change, _CHANGE),
        start=(results.Start, record(results.Start, name=LINE, value=INTEGER, working=_WORKING)),
        wound=(results.Wound, _WOUND),
    )
)

_BLOW = record(results.Blow, by=one_of("you", "enemy", "statuses"), events=_EVENTS, enemy=Field(LINE, ""))
_MARK = record(results.EnemyMark, position=COUNT, enemy=LINE, amount=Field(INTEGER, 0), missed=Field(BOOLEAN, False))
_ROUND = record(
    results.Round,
    health=LINE,
    your_mark=INTEGER,
    blows=Field(many(_BLOW), ()),
    marks=Field(many(_MARK), ()),
    summary=Field(optional(record(results.RoundSummary, harmed=many(LINE), downed=many(LINE))), None),
)
RESULT = record(
    results.Result,
    action=Field(LINE, ""),
    round=Field(optional(_ROUND), None),
    events=Field(_EVENTS, ()),
    arrived=Field(BOOLEAN, False),
    fight_ended=Field(optional(one_of("victory", "defeat", "left")), None),
    target=Field(optional(COUNT), None),
)

_KEPT = many(
    record(
        SheetEntry,
        check=lambda entry: entry.maximum is None or entry.value is not None,
        section=one_of("traits", "values", "resources", "statuses", "abilities", "items", "run"),
        name=LINE,
        description=Field(TEXT, ""),
        value=Field(optional(INTEGER), None),
        maximum=Field(optional(INTEGER), None),
    )
)
_END = record(EndingView, id=LINE, title=LINE, text=_PROSE, failure=Field(BOOLEAN, False), kept=Field(_KEPT, ()))
TURN = record(
    Turn, number=COUNT, result=RESULT, title=Field(LINE, ""), text=Field(_PROSE, ()), ending=Field(optional(_END), None)
)
FOUND_ENDING = record(
    FoundEnding, id=LINE, title=LINE, failure=Field(BOOLEAN, False), character=Field(LINE, ""), kept=Field(_KEPT, ())
)
