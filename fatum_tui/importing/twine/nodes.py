"""What a passage's markup is parsed to, whichever story format it is in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fatum_tui.importing.story import LineBreak, Omission, ParagraphBreak, Remark, Show, Var
from fatum_tui.importing.twine.syntax import Apply, Syntax, member
from fatum_tui.model.errors import Source


class Spot(NamedTuple):
    """A place in a file, and what is written there."""

    source: Source
    text: str

    def omit(self, what: str) -> Omission:
        return Omission(what, self.text, self.source)


@dataclass(frozen=True, slots=True)
class Emphasis:
    body: Nodes
    italic: bool = False
    bold: bool = False


@dataclass(frozen=True, slots=True)
class Output:
    """Prints a value."""

    value: Syntax
    spot: Spot


@dataclass(frozen=True, slots=True)
class Setter:
    name: str
    value: Syntax
    spot: Spot


@dataclass(frozen=True, slots=True)
class Conditional:
    when: Syntax
    then: Nodes
    otherwise: Nodes
    spot: Spot


@dataclass(frozen=True, slots=True)
class Loop:
    """Runs `body` with a variable as each member of a list or a range. If those are not known, `unread` stands for it.

    With `keeps_variable`, that can still be read afterwards.
    """

    name: str
    members: Syntax
    body: Nodes
    unread: Nodes
    spot: Spot
    keeps_variable: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    """Words that run `body` when they are clicked. Unless that leaves the passage, its other links stay on offer."""

    label: Nodes
    body: Nodes
    spot: Spot
    repeats: bool = False


@dataclass(frozen=True, slots=True)
class Click:
    """Makes a link of a region, or of some words, that stand elsewhere in the passage."""

    region: str
    link: Link


@dataclass(frozen=True, slots=True)
class Selector:
    """A cycling link, a menu or a box to tick. It sets a variable to one of some values, each with its label."""

    name: str
    entries: tuple[tuple[Syntax, Syntax], ...]
    spot: Spot


@dataclass(frozen=True, slots=True)
class Goto:
    target: Syntax
    spot: Spot


@dataclass(frozen=True, slots=True)
class GoBack:
    """Undoes the last move."""

    spot: Spot


@dataclass(frozen=True, slots=True)
class Restart:
    pass


@dataclass(frozen=True, slots=True)
class Inclusion:
    """Runs a passage in this place. With `arguments`, `target` names a widget, and `contents` is what its tags hold."""

    target: Syntax
    spot: Spot
    arguments: tuple[Syntax, ...] | None = None
    contents: Nodes = ()


@dataclass(frozen=True, slots=True)
class Region:
    """A named hook, or an element with an id."""

    name: str
    body: Nodes
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Adds to a region, or replaces what it holds."""

    region: str
    body: Nodes
    replaces: bool
    spot: Spot


@dataclass(frozen=True, slots=True)
class Unhide:
    region: str
    spot: Spot


@dataclass(frozen=True, slots=True)
class Delay:
    """Runs after a pause."""

    body: Nodes
    spot: Spot


@dataclass(frozen=True, slots=True)
class Silent:
    """Runs with nothing shown."""

    body: Nodes


@dataclass(frozen=True, slots=True)
class Styling:
    """A colour, font, layout or animation, which changes no words and no rules."""

    what: str
    spot: Spot


@dataclass(frozen=True, slots=True)
class PictureTag:
    address: str
    description: str
    spot: Spot


Markup: TypeAlias = (
    Show
    | LineBreak
    | ParagraphBreak
    | Omission
    | Remark
    | Emphasis
    | Output
    | Setter
    | Conditional
    | Loop
    | Link
    | Click
    | Selector
    | Goto
    | GoBack
    | Restart
    | Inclusion
    | Region
    | Rewrite
    | Unhide
    | Delay
    | Silent
    | Styling
    | PictureTag
)
Nodes: TypeAlias = tuple[Markup, ...]

RULE: Nodes = (ParagraphBreak(), Show("* * *"), ParagraphBreak())


def nodes_in(nodes: Nodes) -> Iterator[Markup]:
    """Give every node at any depth, in written order."""
    waiting = list(reversed(nodes))
    while waiting:
        yield (node := waiting.pop())
        match node:
            case Conditional():
                waiting += reversed(node.then + node.otherwise)
            case Link():
                waiting += reversed(node.label + node.body)
            case Inclusion():
                waiting += reversed(node.contents)
            case Click():
                waiting.append(node.link)
            case Emphasis() | Region() | Rewrite() | Delay() | Silent() | Loop():
                waiting += reversed(node.body)


def plain_words(nodes: Nodes) -> str:
    return " ".join("".join(each.text if isinstance(each, Show) else " " for each in nodes_in(nodes)).split())


def setters(target: Syntax, value: Syntax, spot: Spot) -> Nodes:
    """Give the nodes for an assignment. A record is assigned field by field."""
    if not isinstance(target, Var):
        return (spot.omit("a change to part of a data structure"),)
    if isinstance(value, Apply) and value.operator == "record":
        fields = zip(value.arguments[::2], value.arguments[1::2], strict=False)
        return tuple(node for key, each in fields for node in setters(member(target, key), each, spot))
    return (Setter(target.name, value, spot),)


def split_link(inside: str) -> tuple[str, str]:
    """Give the label and the target of a link, from what stands between its double brackets."""
    if "->" in inside:
        label, _, target = inside.rpartition("->")
    elif "<-" in inside:
        target, _, label = inside.partition("<-")
    elif "|" in inside:
        label, _, target = inside.rpartition("|")
    else:
        label = target = inside
    return label, target


def is_address(target: str) -> bool:
    return bool(re.match(r"\s*(https?://|mailto:)", target, re.IGNORECASE))


def web_link(label: Nodes, address: str) -> Nodes:
    """Give a link to the web as its words, and then its address in brackets."""
    return label if label == (Show(address),) else (*label, Show(f" ({address.strip()})"))
