"""Build nodes from PyYAML's events, in a loop that enforces the limits before any alias is expanded."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import islice
from operator import indexOf
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentStartEvent, MappingStartEvent, ScalarEvent, SequenceStartEvent

from fatum_tui.loading import limits
from fatum_tui.loading.hints.examples import example_word
from fatum_tui.loading.hints.keys_in_text import key_in_text, may_hold_key
from fatum_tui.loading.hints.syntax import explain_tag
from fatum_tui.loading.yaml.nodes import Blank, Mapping, Node, Scalar, Sequence
from fatum_tui.loading.yaml.normalize import to_nfc
from fatum_tui.loading.yaml.parsers import open_parser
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
    """An anchored node, with the size that each alias of it adds."""

    node: Node
    nodes: int
    levels: int
    characters: int


class Composer:
    """Builds one file's nodes.

    Its `errors` are kept apart from the reader's, as a file with a syntax error is patched and read again.
    With `json_nulls`, `null` is an empty value in a document that is all in braces, as JSON is.
    The text starts at `first_line` of its file.
    """

    def __init__(self, text: str, file: str, reader: NodeReader, json_nulls: bool, first_line: int = 1) -> None:
        self.first_line = first_line
        self.text = text
        self.file = file
        self.reader = reader
        self.json_nulls = json_nulls
        self.null_is_blank = False
        self.errors: list[tuple[Source, str]] = []
        self.anchors: dict[str, _Anchored] = {}
        # How many characters the aliases so far stand for.
        self.repeated = 0
        self.hashes = self._find_hashes_in_prose() if " #" in text else {}

    def _find_hashes_in_prose(self) -> dict[tuple[int, int], str]:
        """Find each comment that looks like more of the prose before it, by its line and column from 0."""
        found = {}
        line = at = 0
        for match in islice(_HASH_IN_PROSE.finditer(self.text), 100_000):
            line += self.text.count("\n", at, match.start())
            at = match.start()
            found[line, at - self.text.rfind("\n", 0, at) - 1] = match[0].strip()
        return found

    def compose(self) -> Node:
        """Build the file's one document. A large book's time and memory go in this loop, so it is kept inline."""
        file, hashes = self.file, self.hashes
        no_fast_path = "\t" in self.text
        next_event = open_parser(self.text).get_event
        # A book says the same few words over and over, so each is kept once. So is each line's number.
        intern = dict[str, str]().setdefault
        row, line = 0, self.first_line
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
                line = row + self.first_line
            if kind is ScalarEvent:
                left -= 1
                text = intern(event.value, event.value)
                if event.style or no_fast_path or not text or event.tag is not None or event.anchor is not None:
                    node = self._scalar(event, line, text)
                elif key is None and type(parent) is Mapping and text.isascii() and text not in parent.values:
                    key = text
                    parent.places += (line, mark.column + 1)
                    continue
                else:
                    node = Scalar(file, line, mark.column + 1, text)
                    if " - " in text:
                        self._note_key_in_text(node, event.end_mark.line)
                if hashes and not event.style and (lost := hashes.get((event.end_mark.line, event.end_mark.column))):
                    self.reader.cut_short[node] = lost
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                anchor = None if event.anchor is None else (event.anchor, mark.index + self.repeated)
                stack.append((parent, key, anchor, left, deepest))
                if parent is top and event.flow_style and self.json_nulls:
                    self.null_is_blank = no_fast_path = True
                if kind is SequenceStartEvent:
                    parent = Sequence(file, line, mark.column + 1, event.flow_style)
                elif event.flow_style or key is None or key == _REFUSED_KEY or isinstance(parent, Sequence):
                    parent = Mapping(file, line, mark.column + 1, event.flow_style)
                else:
                    # What an indented block lacks is best shown at the key above it, not at its own first key.
                    parent = Mapping(file, parent.places[-2], parent.places[-1])
                key, left, deepest = None, left - 1, len(stack)
                if deepest > limits.MOST_LEVELS:
                    self.reader.refuse(parent, limits.TOO_DEEP)
                if event.tag is not None:
                    self._error(parent.source, explain_tag(f"{event.tag} ..."))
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
        return Source(self.file, event.start_mark.line + self.first_line, event.start_mark.column + 1)

    def _error(self, place: Source, message: str) -> None:
        if len(self.errors) <= limits.MOST_PROBLEMS:
            self.errors.append((place, message))

    def _scalar(self, event: Any, line: int, text: str) -> Scalar:
        style, column = event.style or "", event.start_mark.column + 1
        if style == '"' or "\t" in text:
            # Escapes can spell what the file itself may not hold.
            text = to_nfc(clean(text))
        node = Scalar(self.file, line, column, text, style)
        if style in ("|", ">") and may_hold_key(text):
            self._note_key_in_text(node, event.end_mark.line - (event.end_mark.column == 0))
        elif not style and " - " in text:
            self._note_key_in_text(node, event.end_mark.line)
        if event.tag is not None:
            self._error(node.source, explain_tag(f"{event.tag} {text}"))
        # What is left of a tagged value would only earn a second, misleading error.
        if event.tag is not None or (not style and (not text or (self.null_is_blank and text == "null"))):
            node = Blank(self.file, line, column, "")
        if event.anchor is not None:
            self.anchors[event.anchor] = _Anchored(node, 1, 0, len(text))
        return node

    def _note_key_in_text(self, node: Scalar, last_row: int) -> None:
        if last_row >= node.line and (found := key_in_text(self._lines, node, last_row)):
            place, message = found
            self.reader.keys_in_text[place] = message

    def _alias(self, event: Any) -> _Anchored:
        if event.anchor in self.anchors:
            return self.anchors[event.anchor]
        place = self._place(event)
        hint = self.reader.suggest(event.anchor, self.anchors) or " If it is text, put it in quotes."
        self._error(place, f"no anchor {quoted('&' + event.anchor)} ends above this alias in the same file.{hint}")
        return _Anchored(Blank(*place, ""), 1, 0, 0)

    def _is_first_document(self, top: Sequence, node: Node) -> bool:
        if top.items and not node.blank:
            self._error(Source(self.file, top.line, 1), 'a file holds one YAML document. Remove this "---".')
        return not top.items and not node.blank

    def _key(self, mapping: Mapping, node: Node) -> str:
        if not isinstance(node, Scalar) or node.blank:
            self._error(
                node.source, "YAML reads this as a key, but a key is one word. If it is text, put it in quotes."
            )
        elif node.word in mapping.values:
            self._report_repeated_key(mapping, node)
        else:
            mapping.places += (node.line, node.column)
            return node.word
        return _REFUSED_KEY

    def _report_repeated_key(self, mapping: Mapping, key: Scalar) -> None:
        if len(self.errors) > limits.MOST_PROBLEMS:
            return
        at = 2 * indexOf(mapping.values, key.word)
        first = Source(self.file, *mapping.places[at : at + 2])
        hint = "Merge several at once: <<: [*one, *other]." if key.word == "<<" else "Remove or rename one of them."
        if key.word in _TAKE_SEVERAL:
            rest = self._lines[min(key.line - self.first_line, len(self._lines) - 1)][key.column - 1 : key.column + 200]
            second = re.split("[,}#]", rest.partition(":")[2])[0].strip()
            names = [example_word(mapping.values[key.word], ""), example_word(second, "")]
            hint = f'Write "{key.word}: [{", ".join(names)}]".' if all(names) else "Join the two under one key."
        self._error(key.source, f"the key {quoted(key.word)} is repeated: it is also at {first}. {hint}")

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _merge(self, mapping: Mapping) -> None:
        """Apply `<<`. Merged keys come first; the mapping's own values win, and then those of the earlier source."""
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
                self._error(source.source, '"<<" merges mappings. Give it the alias of one, or a list of them.')
        mapping.places = [number for place in (places | own).values() for number in place]
        mapping.values = values | mapping.values
