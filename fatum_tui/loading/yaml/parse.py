"""Nodes from PyYAML's event stream. A loop, not recursion, so that the limits hold before anything grows."""

from __future__ import annotations

import os
import re
import stat
from functools import cached_property
from itertools import islice
from operator import indexOf
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentStartEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

from fatum_tui.loading import limits
from fatum_tui.loading.hints.examples import written
from fatum_tui.loading.hints.syntax import explain, explain_tag
from fatum_tui.loading.yaml.nodes import Blank, Mapping, Node, Scalar, Sequence
from fatum_tui.loading.yaml.normalize import Undecodable, composed, decode, normalize
from fatum_tui.loading.yaml.values import NodeReader
from fatum_tui.model.errors import Source
from fatum_tui.model.sanitize import clean
from fatum_tui.text.grammar import quoted

# No text can be this, since text is cleaned of control characters.
_REFUSED_KEY = "\0"
_TAKE_SEVERAL = ("has", "lacks", "visited", "gain", "lose", "set", "remember", "forget", "at_least", "at_most")
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
# One space, "#" and then no space: "Room #3" rather than "a door.  # a comment".
_HASH_IN_PROSE = re.compile(r" #(?<=\S #)[^\s#][^\n]*")


class _Anchored(NamedTuple):
    node: Node
    nodes: int
    levels: int
    characters: int


def _parser(text: str) -> Any:
    return yaml.CBaseLoader(text) if yaml.__with_libyaml__ else yaml.BaseLoader(text)


class Composer:
    """Builds one file's nodes. `faults` is kept apart from the reader, as the file may be mended and read again."""

    def __init__(self, text: str, file: str, reader: NodeReader, null_is_blank: bool) -> None:
        self.text = text
        self.file = file
        self.reader = reader
        self.null_is_blank = null_is_blank
        self.faults: list[tuple[Source, str]] = []
        self.anchors: dict[str, _Anchored] = {}
        # How many characters the aliases so far stand for.
        self.repeated = 0
        self.hashes = self._hashes()

    def _hashes(self) -> dict[tuple[int, int], str]:
        found = {}
        line = at = 0
        for match in islice(_HASH_IN_PROSE.finditer(self.text), 100_000):
            line += self.text.count("\n", at, match.start())
            at = match.start()
            found[line, at - self.text.rfind("\n", 0, at) - 1] = match[0].strip()
        return found

    def compose(self) -> Node:
        """The file's one document. This loop is where a large book's time and memory go, hence its length."""
        file, hashes = self.file, self.hashes
        careful = self.null_is_blank or "\t" in self.text
        next_event = _parser(self.text).get_event
        # A book says the same few words over and over, so each is kept once. So is each line's number.
        one_copy = dict[str, str]().setdefault
        row, line = 0, 1
        top = Sequence(file, 1, 1)
        parent: Sequence | Mapping = top
        # The key that waits for its value.
        key: str | None = None
        stack: list[tuple[Sequence | Mapping, str | None, tuple[str, int] | None, int, int]] = []
        left = self.reader.nodes_left
        deepest = 0
        node: Node
        while (event := next_event()) is not None:
            kind, mark = type(event), event.start_mark
            if mark.line != row:
                row = mark.line
                line = row + 1
            if kind is ScalarEvent:
                left -= 1
                text = one_copy(event.value, event.value)
                if event.style or careful or not text or event.tag is not None or event.anchor is not None:
                    node = self._scalar(event, line, text)
                elif key is None and type(parent) is Mapping and text.isascii() and text not in parent.values:
                    key = text
                    parent.places += (line, mark.column + 1)
                    continue
                else:
                    node = Scalar(file, line, mark.column + 1, text)
                if hashes and not event.style and (lost := hashes.get((event.end_mark.line, event.end_mark.column))):
                    self.reader.cut_short[node] = lost
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                anchor = None if event.anchor is None else (event.anchor, mark.index + self.repeated)
                stack.append((parent, key, anchor, left, deepest))
                if kind is SequenceStartEvent:
                    parent = Sequence(file, line, mark.column + 1)
                elif event.flow_style or key is None or key == _REFUSED_KEY or isinstance(parent, Sequence):
                    parent = Mapping(file, line, mark.column + 1, event.flow_style)
                else:
                    # What an indented block lacks is best shown at the key above it, not at its own first key.
                    parent = Mapping(file, parent.places[-2], parent.places[-1])
                key, left, deepest = None, left - 1, len(stack)
                if deepest > limits.MOST_LEVELS:
                    self.reader.refuse(parent, limits.TOO_DEEP)
                if event.tag is not None:
                    self._fault(parent.source, explain_tag(f"{event.tag} ..."))
                continue
            elif kind in _ENDS:
                node = parent
                if type(node) is Mapping and "<<" in node.values:
                    self._merge(node)
                parent, key, anchor, left_before, deepest_before = stack.pop()
                if anchor is not None:
                    characters = event.end_mark.index + self.repeated - anchor[1]
                    self.anchors[anchor[0]] = _Anchored(node, left_before - left, deepest - len(stack), characters)
                if deepest_before > deepest:
                    deepest = deepest_before
            elif kind is AliasEvent:
                node, size, height, characters = self._alias(event)
                left -= size
                self.repeated += characters
                if self.repeated > self.reader.repeats_left and left >= 0:
                    self.reader.refuse(self._place(event), limits.TOO_MUCH_REPEATED)
                deepest = max(deepest, len(stack) + height)
                if deepest > limits.MOST_LEVELS:
                    self.reader.refuse(self._place(event), limits.TOO_DEEP)
            else:
                if kind is DocumentStartEvent:
                    top.line = line
                continue

            if left < 0:
                self.reader.refuse(self._place(event), limits.TOO_MANY_NODES)
            if isinstance(parent, Sequence):
                if parent is not top or self._is_first_document(top, node):
                    parent.items.append(node)
            elif key is None:
                key = self._key(parent, node)
            else:
                if key != _REFUSED_KEY:
                    parent.values[key] = node
                key = None
        self.reader.nodes_left = left
        self.reader.repeats_left -= self.repeated
        return top.items[0] if top.items else Blank(file, 1, 1, "")

    def _place(self, event: Any) -> Source:
        return Source(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _fault(self, place: Source, message: str) -> None:
        if len(self.faults) <= limits.MOST_PROBLEMS:
            self.faults.append((place, message))

    def _scalar(self, event: Any, line: int, text: str) -> Scalar:
        style, column = event.style or "", event.start_mark.column + 1
        if style == '"' or "\t" in text:
            # Escapes can spell what the file itself may not hold.
            text = composed(clean(text))
        node = Scalar(self.file, line, column, text, style)
        if event.tag is not None:
            self._fault(node.source, explain_tag(f"{event.tag} {text}"))
        # What is left of a tagged value would only earn a second, misleading error.
        if event.tag is not None or (not style and (not text or (self.null_is_blank and text == "null"))):
            node = Blank(self.file, line, column, "")
        if event.anchor is not None:
            self.anchors[event.anchor] = _Anchored(node, 1, 0, len(text))
        return node

    def _alias(self, event: Any) -> _Anchored:
        if event.anchor in self.anchors:
            return self.anchors[event.anchor]
        place = self._place(event)
        mend = self.reader.suggest(event.anchor, self.anchors) or " If it is text, put it in quotes."
        self._fault(place, f"no anchor {quoted('&' + event.anchor)} ends above this alias in the same file.{mend}")
        return _Anchored(Blank(*place, ""), 1, 0, 0)

    def _is_first_document(self, top: Sequence, node: Node) -> bool:
        if top.items and not node.blank:
            self._fault(Source(self.file, top.line, 1), 'a file holds one YAML document. Remove this "---".')
        return not top.items and not node.blank

    def _key(self, mapping: Mapping, node: Node) -> str:
        if not isinstance(node, Scalar) or node.blank:
            self._fault(
                node.source, "YAML reads this as a key, but a key is one word. If it is text, put it in quotes."
            )
        elif node.word in mapping.values:
            self._repeated(mapping, node)
        else:
            mapping.places += (node.line, node.column)
            return node.word
        return _REFUSED_KEY

    def _repeated(self, mapping: Mapping, key: Scalar) -> None:
        if len(self.faults) > limits.MOST_PROBLEMS:
            return
        at = 2 * indexOf(mapping.values, key.word)
        first = Source(self.file, *mapping.places[at : at + 2])
        mend = "Merge several at once: <<: [*one, *other]." if key.word == "<<" else "Remove or rename one of them."
        if key.word in _TAKE_SEVERAL:
            rest = self._lines[min(key.line, len(self._lines)) - 1][key.column - 1 : key.column + 200]
            second = re.split("[,}#]", rest.partition(":")[2])[0].strip()
            names = [written(mapping.values[key.word], ""), written(second, "")]
            mend = f'Write "{key.word}: [{", ".join(names)}]".' if all(names) else "Join the two under one key."
        self._fault(key.source, f"the key {quoted(key.word)} is repeated: it is also at {first}. {mend}")

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _merge(self, mapping: Mapping) -> None:
        """Merged keys come first; the mapping's own values win, and then those of the earlier source."""
        own = mapping.key_places()
        del own["<<"]
        merged = mapping.values.pop("<<")
        places: dict[str, tuple[int, int]] = {}
        values: dict[str, Node] = {}
        for source in merged.items if isinstance(merged, Sequence) else [merged]:
            if isinstance(source, Mapping):
                for name, place in source.key_places().items():
                    places.setdefault(name, place)
                    values.setdefault(name, source.values[name])
            elif not source.blank:
                self._fault(source.source, '"<<" merges mappings. Give it the alias of one, or a list of them.')
        mapping.places = [number for place in (places | own).values() for number in place]
        mapping.values = values | mapping.values


_MOST_MENDS = 50
_MOST_REREAD_CHARACTERS = 4_000_000


def shown_name(path: str | os.PathLike[str]) -> str:
    return clean(os.fspath(path)).replace("\n", " ")


def read_bytes(path: str | os.PathLike[str], reader: NodeReader, place: Source) -> bytes | None:
    try:
        found = os.stat(path)
        if not stat.S_ISREG(found.st_mode):
            reader.error(place, f'"{shown_name(path)}" is not an ordinary file. Name a YAML file.')
            return None
        if found.st_size > reader.bytes_left:
            reader.refuse(place, limits.TOO_LARGE)
        with open(path, "rb") as file:
            data = file.read(found.st_size)
    except (OSError, ValueError) as fault:
        reason = getattr(fault, "strerror", None) or "not a possible name"
        reader.error(place, f'"{shown_name(path)}" cannot be read: {reason.lower()}. Check its name and permissions.')
        return None
    reader.bytes_left -= len(data)
    return data


def parse_bytes(data: bytes, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    try:
        text = decode(data)
    except Undecodable as fault:
        message, line, column = fault.args
        reader.error(Source(name, line, column), message)
        return None
    return parse_document(text, name, reader, json_nulls=json_nulls)


def parse_document(text: str, name: str, reader: NodeReader, *, json_nulls: bool = False) -> Node | None:
    """The root of a text; None if it cannot be read, with the reason among the reader's problems.

    With `json_nulls`, `null` in a file that is written as JSON is an empty value rather than text.
    """
    import yaml

    text = normalize(text)
    is_json = re.match(r'\s*\{\s*"', text) is not None
    if "\\ud" in text or "\\uD" in text:
        text = re.sub(r"\\\\|\\u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w)", _join_surrogates, text) if is_json else text
    mends_left = min(_MOST_MENDS, _MOST_REREAD_CHARACTERS // (len(text) + 1))
    while True:
        composer = Composer(text, name, reader, json_nulls and is_json)
        try:
            root = composer.compose()
        except (yaml.YAMLError, ValueError, OverflowError) as fault:
            mended = _report(fault, text, name, reader)
            if mended is None or mended == text or not mends_left:
                return None
            text, mends_left = mended, mends_left - 1
        else:
            reader.texts[name] = text
            for place, message in composer.faults:
                reader.error(place, message)
            return root


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON spells an emoji as two escapes, which YAML refuses."""
    try:
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]
    except ValueError:
        return escape[0]


def _report(fault: Exception, text: str, name: str, reader: NodeReader) -> str | None:
    """Report a syntax error, and give the text with that line mended if reading can go on."""
    mark = getattr(fault, "problem_mark", None)
    if mark is None:
        reader.error(Source(name, 1, 1), "YAML cannot read a character or an escape in this file. Remove it.")
        return None
    begun = getattr(fault, "context_mark", None) or mark
    lines = text.split("\n")
    problem, context = (clean(getattr(fault, part, None) or "") for part in ("problem", "context"))
    trap = explain(lines, problem, (mark.line, mark.column), context, (begun.line, begun.column))
    reader.error(Source(name, trap.line + 1, trap.column + 1), trap.message)
    if trap.mended is None:
        return None
    lines[trap.line] = trap.mended
    return "\n".join(lines)
