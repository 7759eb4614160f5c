"""The syntax tree of an ink story, whose nodes are compared by identity."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from fatum_tui.importing.story import Glue, Omission, ParagraphBreak, Remark
from fatum_tui.model.errors import Source


@dataclass(eq=False)
class InkName:
    """A variable, a constant, an item of a list, or a place whose visits are read."""

    path: tuple[str, ...]


@dataclass(eq=False)
class InkString:
    content: list[InkContent]


@dataclass(eq=False)
class InkItems:
    """A list written out, as `(a, b)`."""

    names: list[InkName]


@dataclass(eq=False)
class InkTarget:
    """A place as a value, as `-> knot`."""

    path: tuple[str, ...]


@dataclass(eq=False)
class InkCall:
    name: str
    arguments: list[InkExpression]


@dataclass(eq=False)
class InkOperation:
    """An operator, in one spelling, with one operand or two."""

    operator: str
    operands: list[InkExpression]


InkExpression: TypeAlias = int | float | InkName | InkString | InkItems | InkTarget | InkCall | InkOperation


@dataclass(eq=False)
class InkNode:
    """Something with logic in it. `original` is its text, as far as the end of its first line."""

    source: Source
    original: str


@dataclass(eq=False)
class InkPrint(InkNode):
    """An expression in braces, or without `shown`, a call on a line of logic."""

    value: InkExpression
    shown: bool = True


@dataclass(eq=False)
class InkAssignment(InkNode):
    name: str
    value: InkExpression
    declares: bool = False


@dataclass(eq=False)
class InkReturn(InkNode):
    value: InkExpression | None


@dataclass(eq=False)
class InkConditional(InkNode):
    """Branches, each with its condition or None for `else`. With a `subject`, each is a value to match that."""

    subject: InkExpression | None
    branches: list[tuple[InkExpression | None, list[InkContent]]]


@dataclass(eq=False)
class InkSequence(InkNode):
    kinds: frozenset[str]
    entries: list[list[InkContent]]


@dataclass(eq=False)
class InkDivert(InkNode):
    """`onwards` is the end of a tunnel, `->->`, whose `path` may be empty."""

    kind: Literal["divert", "tunnel", "thread", "onwards"]
    path: tuple[str, ...]
    arguments: list[InkExpression]


@dataclass(eq=False)
class InkGather(InkNode):
    depth: int
    label: str


@dataclass(eq=False)
class InkChoice(InkNode):
    """`start` is in the label and in the text, `inside` only in the label, and `rest` only in the text."""

    depth: int
    label: str
    once: bool
    conditions: list[InkExpression]
    start: list[InkContent]
    inside: list[InkContent]
    rest: list[InkContent]
    fallback: bool


InkContent: TypeAlias = str | ParagraphBreak | Glue | Remark | Omission | InkNode


@dataclass(eq=False)
class InkFlow:
    """A knot, a stitch, a function, or the story's top level. A parameter is a name, and whether it is a `ref`."""

    name: str
    source: Source
    parent: InkFlow | None = None
    parameters: list[tuple[str, bool]] = field(default_factory=list)
    is_function: bool = False
    content: list[InkContent] = field(default_factory=list)
    children: dict[str, InkFlow] = field(default_factory=dict)


@dataclass(eq=False)
class InkStory:
    """A declaration comes with the flow that it stands in. A list is in `variables` too, with its first value."""

    top: InkFlow
    variables: dict[str, tuple[InkFlow, InkAssignment]] = field(default_factory=dict)
    constants: dict[str, tuple[InkFlow, InkAssignment]] = field(default_factory=dict)
    lists: dict[str, dict[str, int]] = field(default_factory=dict)
    externals: set[str] = field(default_factory=set)
    lines: int = 0
    characters: int = 0


class InkUnsupported(Exception):
    """Something cannot be carried over. The message is a noun phrase that says what."""
