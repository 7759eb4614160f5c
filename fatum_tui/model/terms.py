"""The abstract syntax of the rules: formulas, conditions, text and effects.

A slot is an index into `Adventure.numbers`, and into a state's numbers.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, final, get_args

from fatum_tui.model.plurals import PluralRule

BILLION = 1_000_000_000
MOST_DICE = 100
MOST_SIDES = 1000
MOST_EXPLOSIONS = 20
FATE_FACES = (-1, 0, 1)

ROUND_SLOT = 0
HEALTH, HEALTH_MAX, TARGETED = "health", "health.max", "targeted"


@final
class Read(NamedTuple):
    """A stored number; `round` is the one in `ROUND_SLOT`."""

    slot: int


@final
class Named(NamedTuple):
    """An entry of `formulas`, or (with its slot) a value that has a `formula`."""

    id: str
    formula: Formula
    slot: int | None = None


@final
class TestVariable(NamedTuple):
    """`total`, `difficulty`, `margin` or a part of the test under way."""

    name: str


@final
class Foe(NamedTuple):
    """What follows `foe.`: `HEALTH`, `HEALTH_MAX`, `TARGETED` or a stat."""

    key: str


@final
class EnemiesLeft(NamedTuple):
    pass


@final
class Visits(NamedTuple):
    """How many times the player has left a scene. A state's `counter` stops where the rules see no more difference."""

    scene: str
    counter: Read


class DiceAggregate(NamedTuple):
    """How a handful of dice becomes one number."""

    kind: Literal["sum", "keep_highest", "keep_lowest", "count_at_least", "count_at_most"]
    n: int = 0


SUM = DiceAggregate("sum")


@final
class Dice(NamedTuple):
    """A roll of like dice. With `faces` the dice show those, and `sides` is how many there are."""

    dice: Formula
    sides: Formula
    faces: tuple[int, ...] | None = None
    explode: int = 0
    aggregate: DiceAggregate = SUM


@final
class AggregateOfPart(NamedTuple):
    """`of`: another aggregate of the dice that a part rolled."""

    part: str
    aggregate: DiceAggregate


@final
class Sum(NamedTuple):
    terms: tuple[Formula, ...]


@final
class Minus(NamedTuple):
    term: Formula


@final
class Times(NamedTuple):
    terms: tuple[Formula, ...]


@final
class Divide(NamedTuple):
    term: Formula
    by: int


@final
class Highest(NamedTuple):
    terms: tuple[Formula, ...]


@final
class Lowest(NamedTuple):
    terms: tuple[Formula, ...]


@final
class FormulaIf(NamedTuple):
    when: Condition
    then: Formula
    otherwise: Formula


@final
class LookUp(NamedTuple):
    """The entry with the largest key that is not above `key`, or else the lowest.

    `table` is sorted by rising key, and never empty.
    """

    key: Formula
    table: tuple[tuple[int, Formula], ...]


Formula: TypeAlias = (
    int
    | Read
    | Named
    | TestVariable
    | Foe
    | EnemiesLeft
    | Visits
    | Dice
    | AggregateOfPart
    | Sum
    | Minus
    | Times
    | Divide
    | Highest
    | Lowest
    | FormulaIf
    | LookUp
)

Comparison: TypeAlias = Literal["at_least", "at_most", "above", "below", "equals"]


@final
class Compare(NamedTuple):
    """A comparison of two formulas. `has: X` is X at least 1, and `lacks: X` is X at most 0."""

    left: Formula
    how: Comparison
    right: Formula


@final
class Visited(NamedTuple):
    scene: str
    slot: int


@final
class At(NamedTuple):
    scenes: tuple[str, ...]


@final
class AllOf(NamedTuple):
    conditions: tuple[Condition, ...]


@final
class AnyOf(NamedTuple):
    conditions: tuple[Condition, ...]


@final
class Not(NamedTuple):
    condition: Condition


Condition: TypeAlias = Compare | Visited | At | AllOf | AnyOf | Not


@final
class Fill(NamedTuple):
    """`{X}`: a number filled into text."""

    formula: Formula


@final
class NamePlaceholder(NamedTuple):
    who: Literal["character", "class", "foe"]


@final
class JoinMark(NamedTuple):
    """`{+}`: at an end of a paragraph, it makes one of that paragraph and its neighbour."""


@final
class Phrase(NamedTuple):
    """A declared phrase, as `name` fills it in. With `capital`, its first letter is made one."""

    name: str
    runs: Runs
    capital: bool = False


@final
class InlineIf(NamedTuple):
    """`{X? A|B}`, or a phrase with `if`."""

    when: Condition
    then: Runs
    otherwise: Runs


@final
class InlineLookUp(NamedTuple):
    """Words from a table, chosen as by `LookUp`."""

    key: Formula
    table: tuple[tuple[int, Runs], ...]


@final
class InlineSequence(NamedTuple):
    """The entry at the position `by`, or without one, at the count of visits to the player's scene."""

    by: Formula | None
    entries: tuple[Runs, ...]
    cycles: bool


@final
class InlinePlural(NamedTuple):
    amount: Formula
    rule: PluralRule
    forms: tuple[tuple[str, Runs], ...]


InlineChoice: TypeAlias = Phrase | InlineIf | InlineLookUp | InlineSequence | InlinePlural
Inline: TypeAlias = str | Fill | NamePlaceholder | JoinMark | InlineChoice


class TextRun(NamedTuple):
    """A stretch of a paragraph in one style. The runs inside a choice add their own style to it."""

    content: Inline
    italic: bool = False
    bold: bool = False


Runs: TypeAlias = tuple[TextRun, ...]


@final
class StyledParagraph(NamedTuple):
    runs: Runs


@final
class Verse(NamedTuple):
    """Lines that keep their breaks and indents. With `alt`, they are a drawing."""

    runs: Runs
    alt: Text = ()


@final
class Picture(NamedTuple):
    """`file` is as written, with forward slashes. It may be missing, or outside the book's folder."""

    file: str
    alt: Text


@final
class TextIf(NamedTuple):
    when: Condition
    then: Text
    otherwise: Text


# A paragraph with no markup and nothing to fill in is a bare string. A newline in one is a kept line break.
Text: TypeAlias = tuple[str | StyledParagraph | Verse | Picture | TextIf, ...]

Target: TypeAlias = Read | Foe
Verb: TypeAlias = Literal["gain", "lose", "set"]


@final
class NumberChange(NamedTuple):
    """One name under a verb. `remember` sets an event to 1, and `forget` to 0."""

    verb: Verb
    target: Target
    amount: Formula


@final
class Do(NamedTuple):
    """A declared list of effects."""

    id: str
    effects: Effects


@final
class EachFoe(NamedTuple):
    """Effects applied once for each living enemy, as `foe`."""

    effects: Effects


@final
class Say(NamedTuple):
    text: Text


@final
class EffectsIf(NamedTuple):
    when: Condition
    then: Effects
    otherwise: Effects


Effect: TypeAlias = NumberChange | Do | EachFoe | Say | EffectsIf
Effects: TypeAlias = tuple[Effect, ...]

Term: TypeAlias = Formula | Condition | Effect
# The class of every term but a plain integer.
TERM_KINDS: frozenset[type] = frozenset(get_args(Term)) - {int}


def _compare_by_kind(kind: type) -> None:
    """As bare tuples, `Highest(x)` would equal `Lowest(x)`, and `EnemiesLeft()` would be false."""
    methods = {
        "__eq__": lambda self, other: type(other) is kind and tuple.__eq__(self, other),
        "__ne__": lambda self, other: type(other) is not kind or tuple.__ne__(self, other),
        "__bool__": lambda self: True,
    }
    for name, method in methods.items():
        setattr(kind, name, method)


for _kind in TERM_KINDS:
    _compare_by_kind(_kind)
