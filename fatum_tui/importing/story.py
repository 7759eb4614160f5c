"""The intermediate form: a story as a small imperative program, whatever language it was written in.

A passage's body is a stream of statements, which run in order. Text is part of that stream, so a condition, an
assignment or an option may stand in the middle of a sentence. The writer works out the paragraphs, the scenes and the
ids. A reader gives names and text just as the story has them, and escapes nothing.

    You have $gold coins. (if: $gold > 0)[[[Pay->Ferry]]]

    StoryPassage("Jetty", source, (
        Show("You have "), Print(Var("gold"), source), Show(" coins. "),
        If(Binary(">", Var("gold"), 0), (Option((Show("Pay"),), (Jump("Ferry", source),), source),), (), source),
        Ask(),
    ))

What the reader cannot express becomes an `Omission`. The writer adds its own for what the format cannot hold: a jump to
no passage, a division by a variable, arithmetic on text, a call that recurses, a loop with no choice in it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from fatum_tui.model.errors import Problem, Source

#: `/` and `%` round towards zero, as in C. `//` rounds down. `and` and `or` give booleans.
Operator: TypeAlias = Literal[
    "+", "-", "*", "/", "//", "%", "min", "max", "==", "!=", "<", "<=", ">", ">=", "and", "or"
]


@dataclass(frozen=True, slots=True)
class Var:
    """A variable's value. One that is not in `Story.variables` starts as 0, false or "", as its assignments suggest."""

    name: str


@dataclass(frozen=True, slots=True)
class Unary:
    operator: Literal["-", "not"]
    operand: Expr


@dataclass(frozen=True, slots=True)
class Binary:
    operator: Operator
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Ternary:
    when: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True)
class Random:
    """An integer from `low` to `high`, both included. It may stand in any expression."""

    low: Expr
    high: Expr


@dataclass(frozen=True, slots=True)
class TimesEntered:
    """How often play has jumped to a passage, called it or started in it, the present time included."""

    passage: str


#: A boolean counts as 0 or 1. As a condition, all but 0, false and "" hold. A string can be assigned, printed, chosen
#: by a `Ternary` and compared with `==` and `!=`.
Expr: TypeAlias = int | bool | str | Var | Unary | Binary | Ternary | Random | TimesEntered


@dataclass(frozen=True, slots=True)
class Show:
    """Words, which go on from the last ones with no space added. Any run of white space is one space."""

    text: str
    italic: bool = False
    bold: bool = False


#: Stands in the text of a `Show` for the name that the player gives. No story's own text can hold it.
CHARACTER_NAME = "\x03"


@dataclass(frozen=True, slots=True, kw_only=True)
class Illustration(Show):
    """A picture, whose `text` describes it. `file` is a key of `Story.pictures`. Give it a paragraph of its own."""

    file: str


@dataclass(frozen=True, slots=True)
class Print:
    """A value as words: a number in digits, a boolean as "true" or "false", a string as it is."""

    value: Expr
    source: Source
    italic: bool = False
    bold: bool = False


@dataclass(frozen=True, slots=True)
class LineBreak:
    """A new line within a paragraph. At either end of one it is nothing."""


@dataclass(frozen=True, slots=True)
class ParagraphBreak:
    """The end of a paragraph. Several in a row are one. Only this, an `Ask` and an `End` end one: a jump does not."""


@dataclass(frozen=True, slots=True)
class Glue:
    """Cancels the paragraph breaks between the last words and the next."""


@dataclass(frozen=True, slots=True)
class Assign:
    name: str
    value: Expr
    source: Source


@dataclass(frozen=True, slots=True)
class If:
    when: Expr
    then: Body
    otherwise: Body
    source: Source


@dataclass(frozen=True, slots=True)
class Alternatives:
    """Runs the next of its entries each time that play passes.

    After the last, a `sequence` stays on it and a `cycle` starts again. A `shuffle` is a cycle that starts each round
    at a random entry. For entries that run out, end a sequence with an empty one. Those with one `name` share their
    count, so name any that you copy.
    """

    order: Literal["sequence", "cycle", "shuffle"]
    entries: tuple[Body, ...]
    source: Source
    name: str = ""


@dataclass(frozen=True, slots=True)
class Selection:
    """Words chosen by a number, as by the format's phrase of that `form`. A `look_up` has a key for each entry.

    The writer makes these, of alternatives and of printed strings. `name` is the phrase's. With `by_visits`, the number
    is how often the player has left the scene, and `by` is not read.
    """

    form: Literal["sequence", "cycle", "look_up"]
    by: Expr
    entries: tuple[Body, ...]
    name: str
    keys: tuple[int, ...] = ()
    by_visits: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    """Puts a choice on offer, if `when` holds now. Play goes on to the next `Ask`; a `Jump` before it drops the offer.

    It may stand inside an `If`. `label` holds only `Show`, `Print`, `If`, `Alternatives` and `Omission`. If `body` runs
    to its end, play goes on after the `Ask`. With `once`, it can be chosen once in a run.

    A `fallback` is never shown: if no other option is on offer, the first of them is taken at once. The variables in
    `keeps` go back, when it is chosen, to what they were when it was offered.

    Options in a row with one `question` are one choice, which asks for a typed line. The one with that `answer` is
    taken, or else the last, which has none. Their bodies show no words before they meet again.
    """

    label: Body
    body: Body
    source: Source
    when: Expr = True
    once: bool = False
    fallback: bool = False
    keeps: tuple[str, ...] = ()
    question: str = ""
    answer: str = ""


@dataclass(frozen=True, slots=True)
class Ask:
    """Has the player choose among the options that this body has offered since its last `Ask`.

    With none on offer, `otherwise` runs at once. Without that, the player is at a dead end, which `fatum check` finds.
    So end a passage that has no links at all with `End`.
    """

    otherwise: Body | None = None


@dataclass(frozen=True, slots=True)
class Anchor:
    """A place inside a body that can be jumped to. Anchors and passages share one set of names.

    One that is `generated` has no name in the story, and gets a heading only if it needs one.
    """

    name: str
    generated: bool = False
    source: Source | None = None


@dataclass(frozen=True, slots=True)
class Jump:
    """Goes on at a passage or an anchor, in the same turn."""

    target: str
    source: Source
    keeps_options: bool = False


@dataclass(frozen=True, slots=True)
class CallPassage:
    """Plays a passage or an anchor until a `Return`, and then goes on from here.

    Options stay on offer, but the call is open again if one from inside it is chosen. So to include a passage that has
    links, copy its body. With `until_ask`, the call ends at its first `Ask` instead, which asks nothing.
    """

    target: str
    source: Source
    until_ask: bool = False


@dataclass(frozen=True, slots=True)
class Return:
    """Goes back to the latest call. With none open, it is a dead end. With a `target`, play goes on there instead."""

    source: Source
    target: str = ""


@dataclass(frozen=True, slots=True)
class End:
    """Ends the story. The ending takes its id from the passage. Its title is by default the passage's name."""

    title: str = ""


@dataclass(frozen=True, slots=True)
class Omission:
    """Something that is not carried over. It is reported, and left as a comment here. Play goes on.

    `what` is a noun phrase that says what kind of thing it is, such as "JavaScript" or "the macro (dropdown:)".
    `original` is its source.
    """

    what: str
    original: str
    source: Source


@dataclass(frozen=True, slots=True)
class Remark:
    """A comment for the author that loses nothing, such as the story's own. It does not make an import incomplete."""

    text: str


Statement: TypeAlias = (
    Show
    | Print
    | LineBreak
    | ParagraphBreak
    | Glue
    | Assign
    | If
    | Alternatives
    | Selection
    | Option
    | Ask
    | Anchor
    | Jump
    | CallPassage
    | Return
    | End
    | Omission
    | Remark
)
Body: TypeAlias = tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class StoryPassage:
    """A named body, whose name becomes an id. Running off its end is a dead end. The player sees only `title`.

    A page can be opened at any time. Nothing jumps to it, and its body only shows words and then has an `End`.
    """

    name: str
    source: Source
    body: Body
    title: str = ""
    is_page: bool = False


@dataclass(frozen=True, slots=True)
class StoryVariable:
    """A variable and its first value. One that nothing assigns is written as a named constant."""

    name: str
    start: int | bool | str = 0


@dataclass(frozen=True, slots=True)
class Story:
    """A whole story. `notes` stand in no passage, as a story's style sheet does, and go at the top of the book.

    Saves go by `id`, so it should outlast edits to the source. By default it is made from the title.

    With `name_question`, a run opens on those words and asks for the character's name. `pictures` has the bytes of each
    picture by its path in the book. `warnings` are listed with the omissions, but leave an import complete.
    """

    title: str
    start: str
    passages: tuple[StoryPassage, ...]
    variables: tuple[StoryVariable, ...] = ()
    notes: tuple[Omission | Remark, ...] = ()
    id: str = ""
    author: str = ""
    language: str = ""
    name_question: str | None = None
    default_name: str = ""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()
