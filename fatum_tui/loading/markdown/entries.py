"""Gather the keys, paragraphs and actions of a scene, an ending, a path, a page or an action into its mapping."""

from __future__ import annotations

from fatum_tui.loading import keys
from fatum_tui.loading.markdown.source import MarkdownFile
from fatum_tui.loading.yaml.nodes import Mapping, Node, Scalar, Sequence, items_of
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

_TEXT_AFTER_ACTIONS = (
    "this text comes after the scene's actions, which the player sees last. Move it above them. "
    'If it is what the last action says, remove the blank line before it. If it starts a scene, give it a "# Title".'
)


def put(file: MarkdownFile, mapping: Mapping, key: str, value: Node, place: tuple[int, int] | None = None) -> None:
    """Add a key to a mapping, or report that it is there already. Its place is by default its value's."""
    line, column = place or (value.line, value.column)
    if key not in mapping.values:
        mapping.values[key] = value
        mapping.places += (line, column)
        return
    at = 2 * list(mapping.values).index(key)
    first = Source(file.name, *mapping.places[at : at + 2])
    file.reader.error(
        Source(file.name, line, column), f"{quoted(key)} is given twice: it is also at {first}. Keep one of them."
    )


class Entry:
    """What stands under one heading or in one bullet, with the keys that it may have.

    In a path, whatever follows the actions belongs to `then`, where the talk gathers again.
    """

    def __init__(self, file: MarkdownFile, place: Source, allowed: keys.KeyTable) -> None:
        self.file = file
        self.allowed = allowed
        # As with braces, no hint should speak of indentation.
        self.node = Mapping(*place, flow=True)
        self.has_bullets = False
        self._paragraphs: list[Node] = []
        self._actions: list[Node] = []
        self._then: Entry | None = None
        self._rule: Source | None = None
        # The condition that an `else` would belong to, and the one of its keys that waits for a paragraph.
        self._condition: Mapping | None = None
        self._waiting: tuple[str, Source] | None = None

    def _gathering(self, place: Source) -> Entry:
        if not self.has_bullets or "goto" not in self.allowed:
            return self
        self._then = self._then or Entry(self.file, place, keys.PATH)
        return self._then

    def add_keys(self, mapping: Mapping) -> None:
        entry = self if not self.has_bullets or "then" in mapping.values else self._gathering(mapping.source)
        places = mapping.places
        for at, (key, value) in enumerate(mapping.values.items()):
            place = places[2 * at], places[2 * at + 1]
            if key == "actions" and key in entry.allowed:
                entry._actions += items_of(value)
            else:
                put(self.file, entry.node, key, entry._alone(key, place, value) if value.blank else value, place)

    def _alone(self, key: str, place: tuple[int, int], blank: Node) -> Node:
        """Read a key that has no colon: a switch such as `once` is true, and any other lacks its value."""
        line, column = place
        if key not in self.allowed or ":" in self.file.lines[line - 1][column - 1 : column + len(key) + 1]:
            return blank
        if self.allowed[key].holds == "boolean":
            return Scalar(self.file.name, line, column, "true")
        self.file.reader.error(Source(self.file.name, *place), f'"{key}" needs a value. Write "{key}: ...".')
        return blank

    def add_condition(self, span: Mapping) -> None:
        """Start an `if`, an `else if` or an `else`, whose words are the next paragraph."""
        if (entry := self._gathering(span.source)) is not self:
            entry.add_condition(span)
            return
        self._report_waiting()
        first, *others = span.values
        if first == "if" and "then" in others:
            self.add_paragraph(span)
            return
        if others or (first == "else") != span.values[first].blank:
            fix = "Write `if: CONDITION`, `else if: CONDITION` or `else`, and put the words after it."
            self.file.reader.error(span, f"this code span holds one condition and nothing more. {fix}")
            return
        if first != "if":
            if self._condition is None:
                fix = "Put it straight after a paragraph that starts with `if: ...`."
                self.file.reader.error(span, f'this "{first}" follows no condition. {fix}')
                return
            self._waiting = ("else", span.source)
        if first != "else":
            condition = Mapping(*span.source, flow=True)
            put(self.file, condition, "if", span.values[first])
            self.add_paragraph(condition)
            self._condition, self._waiting = condition, ("then", span.source)

    def add_paragraph(self, node: Node) -> None:
        if self.has_bullets:
            if (entry := self._gathering(node.source)) is self:
                self.file.reader.error(node, self.file.reader.foreign_message(node) or _TEXT_AFTER_ACTIONS)
                # The rest is most likely the same mistake.
                self.has_bullets = False
            else:
                entry.add_paragraph(node)
                return
        if self._waiting is not None and self._condition is not None:
            key, self._waiting = self._waiting[0], None
            put(self.file, self._condition, key, node)
            if key == "else":
                self._condition = None
            return
        if self._rule is not None and self._paragraphs:
            self._paragraphs.append(Scalar(*self._rule, "* * *", "|"))
        self._paragraphs.append(node)
        self._condition = self._rule = None

    def add_rule(self, place: Source) -> None:
        """Note a thematic break, which is shown only between two paragraphs."""
        self._rule = place

    def add_action(self, node: Node) -> None:
        self._report_waiting(' To offer an action only sometimes, give it "when".')
        if self._then is not None:
            self._then.add_action(node)
        else:
            self._actions.append(node)
            self.has_bullets = True

    def _report_waiting(self, more: str = "") -> None:
        if self._waiting is not None:
            place = self._waiting[1]
            self.file.reader.error(place, f"this condition has no words. Write them after it.{more}")
            self.add_paragraph(Scalar(*place, ""))

    def finish(self) -> Mapping:
        self._report_waiting()
        if len(self._paragraphs) == 1:
            put(self.file, self.node, "text", self._paragraphs[0])
        elif self._paragraphs:
            put(self.file, self.node, "text", _sequence(self._paragraphs))
        if self._actions:
            put(self.file, self.node, "actions", _sequence(self._actions))
        if self._then is not None:
            put(self.file, self.node, "then", self._then.finish())
        return self.node

    def lead_to(self, destination: Scalar) -> None:
        """Give an action the destination of its link. After a conversation or a call, that is where `then` leads."""
        entry = self
        while entry.has_bullets:
            entry = entry._gathering(destination.source)
        put(self.file, entry.node, "then" if "call" in entry.node.values else "goto", destination)


def _sequence(items: list[Node]) -> Sequence:
    first = items[0]
    sequence = Sequence(first.file, first.line, first.column)
    sequence.items = items
    return sequence
