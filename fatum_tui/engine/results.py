"""The result of an action, as far as the player may know. Saves keep these: never rename or remove a field."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True, slots=True, kw_only=True)
class Span:
    text: str
    italic: bool = False
    bold: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Paragraph:
    """`str()` gives its plain text. A newline in it is a line break that the author kept.

    `verse` keeps its indents too. With `alt` it is a drawing, which never wraps, and `str()` gives that description.
    With `picture`, a path from the book's folder, it has no spans, and `alt` describes that file.
    """

    spans: tuple[Span, ...]
    verse: bool = False
    alt: str = ""
    picture: str = ""

    def __str__(self) -> str:
        return self.alt or "".join(span.text for span in self.spans)


@dataclass(frozen=True, slots=True, kw_only=True)
class RolledDie:
    """One die: more than one roll if it exploded. It does not count if its handful's `reading` left it out."""

    rolls: tuple[int, ...]
    counts: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Amount:
    """A plain number in a formula. It has a name only if the player may know it."""

    value: int
    name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Handful:
    """Dice as they fell. `faces` is empty for dice numbered from 1 to `sides`, and `n` belongs to `reading`."""

    value: int
    dice: tuple[RolledDie, ...]
    sides: int
    faces: tuple[int, ...] = ()
    explodes: bool = False
    reading: Literal["sum", "keep_highest", "keep_lowest", "count_at_least", "count_at_most"] = "sum"
    n: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Operation:
    """Terms put together. `divide` has the dividend and the divisor, and `look_up` the key and the entry found."""

    value: int
    kind: Literal["sum", "minus", "times", "divide", "highest", "lowest", "look_up"]
    terms: tuple[Working, ...]


Working: TypeAlias = Amount | Handful | Operation


@dataclass(frozen=True, slots=True, kw_only=True)
class Narration:
    text: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Roll:
    """A test. Without `total` its dice are not shown; a plain roll has no `verdict`.

    `succeeded` and `succeeds` are None for a test with named outcomes.
    `aside` holds dice that were rolled for the test and are in neither the total nor the difficulty.
    """

    name: str = ""
    verdict: str = ""
    succeeded: bool | None = None
    total: Working | None = None
    difficulty: Working | None = None
    succeeds: Literal["at_least", "above", "at_most", "below"] | None = None
    aside: tuple[Handful, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """A real change to something visible, with the dice behind it if there were any.

    `paid` marks a cost, and `parted` the item that a sale or a drop gave up. `counted_name` is the plural that goes
    with the amount, unless that is `name`. `shown_as` has the words for a value as it is now, if there are any.
    `limited_to` is what the `working` counted for, if a bound kept it from counting in full.
    """

    name: str
    kind: Literal["value", "resource", "maximum", "item", "status", "ability", "trait"]
    amount: int
    now: int
    working: Working | None = None
    paid: bool = False
    parted: Literal["sold", "dropped"] | None = None
    counted_name: str = ""
    shown_as: str = ""
    limited_to: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Start:
    """A visible starting number that was rolled."""

    name: str
    value: int
    working: Working
    counted_name: str = ""
    shown_as: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Wound:
    """A change to an enemy's health: `amount` is negative for harm. `down_label` is the author's word for `downed`.

    `limited_to` is as in a `Change`.
    """

    enemy: str
    amount: int
    downed: bool = False
    working: Working | None = None
    down_label: str = ""
    limited_to: int | None = None
    health_label: str = ""


Event: TypeAlias = Narration | Roll | Change | Start | Wound


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    """A part of a round: the player's action, the turn of the `enemy` named, or the statuses' ticks."""

    by: Literal["you", "enemy", "statuses"]
    events: tuple[Event, ...]
    enemy: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class EnemyMark:
    """How the round left one enemy, whose position counts from 1. `amount` is negative for harm."""

    position: int
    enemy: str
    amount: int = 0
    missed: bool = False
    missed_label: str = ""
    health_label: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundSummary:
    """A round without numbers: which enemies were harmed and still stand, and which went down."""

    harmed: tuple[str, ...]
    downed: tuple[str, ...]
    down_label: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A round's report: `blows` and `marks`, or else a `summary`. `your_mark` is the change to the `health` named.

    `counted_health` is the plural that goes with the mark, unless that is `health`.
    """

    health: str
    your_mark: int
    blows: tuple[Blow, ...] = ()
    marks: tuple[EnemyMark, ...] = ()
    summary: RoundSummary | None = None
    counted_health: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class PageNews:
    """One of the book's pages has `appeared`, or else has gained a paragraph."""

    id: str
    title: str
    appeared: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """The last action: its label, the round's report if there is one, and then all else that happened, in order.

    `arrived` says that the player came into a scene, even the same one again. `fight_ended` is how a fight ended,
    and `end_label` the author's words for that.
    `target` is the position of the enemy that the action was aimed at, from 1.
    """

    action: str = ""
    round: Round | None = None
    events: tuple[Event, ...] = ()
    arrived: bool = False
    fight_ended: Literal["victory", "defeat", "left"] | None = None
    target: int | None = None
    end_label: str = ""
    pages: tuple[PageNews, ...] = ()


def handfuls(working: Working | None) -> list[Handful]:
    """All the dice in a working, in written order."""
    if isinstance(working, Operation):
        return [handful for term in working.terms for handful in handfuls(term)]
    return [working] if isinstance(working, Handful) else []


def summands(working: Working) -> tuple[Working, ...]:
    """The terms of a sum, or else the working alone."""
    return working.terms if isinstance(working, Operation) and working.kind == "sum" else (working,)
