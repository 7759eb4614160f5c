"""The nodes of a YAML document: text, lists and mappings, each with its source position."""

from __future__ import annotations

from fatum_tui.model.errors import Source

CURLY_OPENERS = "“‘„‚«”’"
_CURLY_CLOSERS = "”’“‘»"


class Node:
    """A piece of a document. Lines and columns count from 1, and `blank` marks a value that was left empty."""

    __slots__ = ("column", "file", "line")
    file: str
    line: int
    column: int
    blank = False

    @property
    def source(self) -> Source:
        return Source(self.file, self.line, self.column)


class Scalar(Node):
    """Cleaned text in NFC. `style` is empty for plain text, or else a quotation mark, `|` or `>`."""

    __slots__ = ("style", "text")

    def __init__(self, file: str, line: int, column: int, text: str, style: str = "") -> None:
        self.file = file
        self.line = line
        self.column = column
        self.text = text
        self.style = style

    @property
    def word(self) -> str:
        """Give the text as an id, a number or a keyword, without a word processor's curly quotes round it."""
        text = self.text.strip()
        if len(text) > 2 and text[0] in CURLY_OPENERS and text[-1] in _CURLY_CLOSERS and not self.style:
            return text[1:-1]
        return text


class Blank(Scalar):
    """An absent key or an empty declaration."""

    __slots__ = ()
    blank = True


class Sequence(Node):
    """A list. With `flow`, it is written in brackets."""

    __slots__ = ("flow", "items")

    def __init__(self, file: str, line: int, column: int, flow: bool = False) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.flow = flow
        self.items: list[Node] = []


class Mapping(Node):
    """A mapping, with `<<` worked in. `values` and `keys` are both indexed by the key's text, in written order.

    `places` has the line and the column of each key in turn. Most keys are never asked for, so they wait there.
    """

    __slots__ = ("_keys", "flow", "places", "values")

    def __init__(self, file: str, line: int, column: int, flow: bool = False) -> None:
        self.file = file
        self.line = line
        self.column = column
        self.flow = flow
        self.values: dict[str, Node] = {}
        self.places: list[int] = []
        self._keys: dict[str, Scalar] | None = None

    @property
    def keys(self) -> dict[str, Scalar]:
        if self._keys is None:
            self._keys = {key: Scalar(self.file, *place, key) for key, place in self.key_places().items()}
        return self._keys

    def key_places(self) -> dict[str, tuple[int, int]]:
        return dict(zip(self.values, zip(self.places[::2], self.places[1::2], strict=True), strict=True))


Fields = dict[str, Node]


def key_of(node: Node, key: str) -> Node:
    """Give the node of a mapping's key, or the mapping itself if it has no such key."""
    return node.keys.get(key, node) if isinstance(node, Mapping) else node


def items_of(node: Node | None) -> list[Node]:
    """Give the elements of a list. Where a list is expected, one element may stand alone."""
    if node is None or node.blank:
        return []
    if isinstance(node, Sequence):
        return [item for item in node.items if not item.blank]
    return [node]


def scalar_in(node: Node, word: str) -> Scalar | None:
    """Find the first place under a node where a word is written."""
    if isinstance(node, Scalar):
        return node if node.word == word else None
    inner = [*node.values.values(), *node.keys.values()] if isinstance(node, Mapping) else items_of(node)
    return next(filter(None, (scalar_in(child, word) for child in inner)), None)


ABSENT = Blank("", 1, 1, "")
