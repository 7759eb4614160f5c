"""Codecs for the result of an action: its text, dice, changes and round of combat."""

from typing import Any

from fatum_tui.engine import results
from fatum_tui.model.terms import MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES
from fatum_tui.storage.format.codecs import (
    BOOLEAN,
    COUNT,
    INTEGER,
    LINE,
    TEXT,
    Codec,
    Field,
    lazy,
    many,
    one_of,
    optional,
    record,
    tagged,
    within,
)

_DEEPEST_WORKING = 100


def _is_possible_roll(handful: results.Handful) -> bool:
    """Say whether the dice are within the limits, and show faces that they have."""
    faces = set(handful.faces) or range(1, handful.sides + 1)
    return (
        len(handful.dice) <= MOST_DICE
        and (handful.sides == len(handful.faces) if handful.faces else handful.sides <= MOST_SIDES)
        and all(1 <= len(die.rolls) <= 1 + MOST_EXPLOSIONS for die in handful.dice)
        and all(roll in faces for die in handful.dice for roll in die.rolls)
    )


def _is_well_formed(operation: results.Operation) -> bool:
    """Say whether the operation has the right number of terms, and is not nested too deeply."""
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
PROSE = many(
    record(
        results.Paragraph, spans=many(_SPAN), verse=Field(BOOLEAN, False), alt=Field(LINE, ""), picture=Field(LINE, "")
    )
)

_HANDFUL = record(
    results.Handful,
    check=_is_possible_roll,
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
    check=_is_well_formed,
    value=INTEGER,
    kind=one_of("sum", "minus", "times", "divide", "highest", "lowest", "look_up"),
    terms=many(lazy(lambda: _WORKING)),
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
    counted_name=Field(LINE, ""),
    shown_as=Field(LINE, ""),
    limited_to=Field(optional(INTEGER), None),
)
_START = record(
    results.Start, name=LINE, value=INTEGER, working=_WORKING, counted_name=Field(LINE, ""), shown_as=Field(LINE, "")
)
_WOUND = record(
    results.Wound,
    enemy=LINE,
    amount=INTEGER,
    downed=Field(BOOLEAN, False),
    working=Field(optional(_WORKING), None),
    down_label=Field(LINE, ""),
    health_label=Field(LINE, ""),
    limited_to=Field(optional(INTEGER), None),
)
_EVENTS = many(
    tagged(
        narration=(results.Narration, record(results.Narration, check=lambda narration: narration.text, text=PROSE)),
        roll=(results.Roll, _ROLL),
        change=(results.Change, _CHANGE),
        start=(results.Start, _START),
        wound=(results.Wound, _WOUND),
    )
)

_BLOW = record(results.Blow, by=one_of("you", "enemy", "statuses"), events=_EVENTS, enemy=Field(LINE, ""))
_MARK = record(
    results.EnemyMark,
    position=COUNT,
    enemy=LINE,
    amount=Field(INTEGER, 0),
    missed=Field(BOOLEAN, False),
    missed_label=Field(LINE, ""),
    health_label=Field(LINE, ""),
)
_SUMMARY = record(results.RoundSummary, harmed=many(LINE), downed=many(LINE), down_label=Field(LINE, ""))
_ROUND = record(
    results.Round,
    health=LINE,
    your_mark=INTEGER,
    counted_health=Field(LINE, ""),
    blows=Field(many(_BLOW), ()),
    marks=Field(many(_MARK), ()),
    summary=Field(optional(_SUMMARY), None),
)
RESULT = record(
    results.Result,
    action=Field(LINE, ""),
    round=Field(optional(_ROUND), None),
    events=Field(_EVENTS, ()),
    arrived=Field(BOOLEAN, False),
    fight_ended=Field(optional(one_of("victory", "defeat", "left")), None),
    target=Field(optional(COUNT), None),
    end_label=Field(LINE, ""),
    pages=Field(many(record(results.PageNews, id=LINE, title=LINE, appeared=Field(BOOLEAN, False))), ()),
)
