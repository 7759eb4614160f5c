"""Nodes from PyYAML's event stream. A loop, not recursion, so that the limits hold before anything grows."""

from __future__ import annotations

import re
from itertools import islice
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentStartEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

from fatum_tui.loading import limits
from fatum_tui.loading.decoding import composed
from fatum_tui.loading.nodes import Blank, Mapping, Node, Scalar, Sequence
from fatum_tui.loading.reader import Reader
from fatum_tui.loading.syntax import explain_tag
from fatum_tui.loading.wording import quoted
from fatum_tui.model.cleaning import clean
from fatum_tui.model.problems import Source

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

    def __init__(self, text: str, file: str, reader: Reader, null_is_blank: bool) -> None:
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
        """The file's one document. This loop is where a large book's time goes, hence its length."""
        file, hashes = self.file, self.hashes
        careful = self.null_is_blank or "\t" in self.text
        next_event = _parser(self.text).get_event
        top = Sequence(file, 1, 1)
        parent: Sequence | Mapping = top
        key: Scalar | None = None
        stack: list[tuple[Sequence | Mapping, Scalar | None, tuple[str, int] | None, int, int]] = []
        left = self.reader.nodes_left
        deepest = 0
        node: Node
        while (event := next_event()) is not None:
            kind = type(event)
            if kind is ScalarEvent:
                mark, text = event.start_mark, event.value
                if event.style or careful or not text:
                    node = self._scalar(event)
                else:
                    node = Scalar(file, mark.line + 1, mark.column + 1, text)
                if event.tag is not None or event.anchor is not None:
                    self._note_properties(event, node)
                if hashes and not event.style and (lost := hashes.get((event.end_mark.line, event.end_mark.column))):
                    self.reader.cut_short[node] = lost
                left -= 1
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                mark = event.start_mark
                anchor = None if event.anchor is None else (event.anchor, mark.index + self.repeated)
                stack.append((parent, key, anchor, left, deepest))
                key, left, deepest = None, left - 1, len(stack)
                if kind is MappingStartEvent:
                    parent = Mapping(file, mark.line + 1, mark.column + 1, event.flow_style)
                else:
                    parent = Sequence(file, mark.line + 1, mark.column + 1)
                if deepest > limits.MOST_LEVELS:
                    self.reader.refuse(parent, limits.TOO_DEEP)
                if event.tag is not None:
                    self._refuse_tag(event, parent)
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
                    top.line = event.start_mark.line + 1
                continue

            if left < 0:
                self.reader.refuse(self._place(event), limits.TOO_MANY_NODES)
            if isinstance(parent, Sequence):
                if parent is not top or self._is_first_document(top, node):
                    parent.items.append(node)
            elif key is None:
                key = node if type(node) is Scalar and node.text.isascii() else self._key(node)
            else:
                if key.text in parent.keys:
                    self._repeated(parent, key, node)
                elif not key.blank:
                    parent.keys[key.text] = key
                    parent.values[key.text] = node
                key = None
        self.reader.nodes_left = left
        self.reader.repeats_left -= self.repeated
        return top.items[0] if top.items else Blank(file, 1, 1, "")

    def _place(self, event: Any) -> Source:
        return Source(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _fault(self, place: Source, message: str) -> None:
        if len(self.faults) <= limits.MOST_PROBLEMS:
            self.faults.append((place, message))

    def _scalar(self, event: Any) -> Scalar:
        text, style, mark = event.value, event.style or "", event.start_mark
        if not style and (not text or (self.null_is_blank and text == "null")):
            return Blank(self.file, mark.line + 1, mark.column + 1, "")
        if style == '"' or "\t" in text:
            # Escapes can spell what the file itself may not hold.
            text = composed(clean(text))
        return Scalar(self.file, mark.line + 1, mark.column + 1, text, style)

    def _note_properties(self, event: Any, node: Node) -> None:
        if event.anchor is not None:
            self.anchors[event.anchor] = _Anchored(node, 1, 0, len(event.value))
        if event.tag is not None:
            self._refuse_tag(event, node)

    def _refuse_tag(self, event: Any, node: Node) -> None:
        self._fault(node.source, explain_tag(f"{event.tag} {node.text if isinstance(node, Scalar) else '...'}"))
        if isinstance(node, Scalar):
            # What is left of it would only earn a second, misleading error.
            node.__class__ = Blank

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

    def _key(self, node: Node) -> Scalar:
        if isinstance(node, Scalar) and not node.blank:
            return Scalar(node.file, node.line, node.column, node.word, node.style)
        self._fault(
            node.source, "YAML reads this as a key, but a key is a single word. If it is text, put it in quotes."
        )
        return Blank(node.file, node.line, node.column, "")

    def _repeated(self, mapping: Mapping, key: Scalar, value: Node) -> None:
        first = mapping.keys[key.text]
        if key.text == "<<":
            mend = "Merge several at once: <<: [*one, *other]."
        elif value.blank and mapping.flow:
            mend = "If it is part of a text with commas, put the text in quotes."
        else:
            mend = "Remove or rename one of them."
        self._fault(key.source, f"the key {quoted(key.text)} is repeated: it is also at {first.source}. {mend}")

    def _merge(self, mapping: Mapping) -> None:
        """Merged keys come first; the mapping's own values win, and then those of the earlier source."""
        if mapping.keys["<<"].style:
            return
        del mapping.keys["<<"]
        merged = mapping.values.pop("<<")
        keys: dict[str, Scalar] = {}
        values: dict[str, Node] = {}
        for source in merged.items if isinstance(merged, Sequence) else [merged]:
            if isinstance(source, Mapping):
                for name, value in source.values.items():
                    keys.setdefault(name, source.keys[name])
                    values.setdefault(name, value)
            elif not source.blank:
                self._fault(source.source, '"<<" merges mappings. Give it the alias of one, or a list of them.')
        mapping.keys = keys | mapping.keys
        mapping.values = values | mapping.values
