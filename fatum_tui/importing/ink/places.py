"""The places in an ink story that can be diverted to and counted, and how a name finds one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from fatum_tui.importing.ink.syntax import (
    InkAssignment,
    InkCall,
    InkChoice,
    InkConditional,
    InkContent,
    InkFlow,
    InkGather,
    InkNode,
    InkOperation,
    InkSequence,
    InkStory,
    InkString,
)


class InkPlace(NamedTuple):
    """A knot or a stitch, or a label inside one. `name` is its full path."""

    name: str
    flow: InkFlow
    label: str = ""


def nodes_in(content: list[InkContent]) -> Iterator[InkContent]:
    """Give some content, and all that is in its conditionals and sequences."""
    for node in content:
        yield node
        if isinstance(node, InkConditional):
            for _, branch in node.branches:
                yield from nodes_in(branch)
        elif isinstance(node, InkSequence):
            for entry in node.entries:
                yield from nodes_in(entry)


def flows_round(flow: InkFlow | None) -> list[InkFlow]:
    """Give a flow and those that hold it, from the inside out, without the top level."""
    return [] if flow is None or flow.parent is None else [flow, *flows_round(flow.parent)]


class InkPlaces:
    def __init__(self, story: InkStory) -> None:
        self._top = top = story.top
        self.flows = [top, *(flow for knot in top.children.values() for flow in (knot, *knot.children.values()))]
        self.of = {flow: InkPlace(".".join(each.name for each in flows_round(flow)[::-1]), flow) for flow in self.flows}
        self._calls: dict[InkFlow, list[InkCall]] = {}
        self._labels: dict[InkFlow, dict[str, InkPlace]] = {flow: {} for flow in self.flows}
        #: The parameters and the temporary variables of each flow.
        self.locals = {flow: {name for name, _ in flow.parameters} for flow in self.flows}
        for flow in self.flows:
            for node in nodes_in(flow.content):
                if isinstance(node, InkChoice | InkGather) and node.label:
                    name = f"{self.of[flow].name}.{node.label}".removeprefix(".")
                    self._labels[flow].setdefault(node.label, InkPlace(name, flow, node.label))
                elif isinstance(node, InkAssignment) and node.declares:
                    self.locals[flow].add(node.name)
        labels = (place for labels in self._labels.values() for place in labels.values())
        self.by_name = {place.name: place for place in (*labels, *self.of.values())}
        beginning = "beginning"
        while beginning in self.by_name:
            beginning += "_"
        self.of[top] = InkPlace(beginning, top)

    def label(self, flow: InkFlow, label: str) -> InkPlace:
        return self._labels[flow][label]

    def find(self, path: tuple[str, ...], start: InkFlow) -> InkPlace | None:
        """Find a path's first name from the inside out, and each later one inside the last."""
        found = None
        for flow in (*flows_round(start), self._top):
            is_itself = flow.name == path[0] and path[0] not in self._labels[flow]
            if found := self.of[flow] if is_itself else self._inside(flow, path[0]):
                break
        for name in path[1:]:
            found = self._inside(found.flow, name) if found and not found.label else None
        return found

    def _inside(self, flow: InkFlow, name: str) -> InkPlace | None:
        if name in self._labels[flow]:
            return self._labels[flow][name]
        if name in flow.children:
            return self.of[flow.children[name]]
        stitches = flow.children.values() if flow is not self._top else ()
        return next((self._labels[stitch][name] for stitch in stitches if name in self._labels[stitch]), None)

    def calls_in(self, flow: InkFlow) -> list[InkCall]:
        if flow not in self._calls:
            self._calls[flow] = list(_calls_in(flow.content))
        return self._calls[flow]


def _calls_in(node: object) -> Iterator[InkCall]:
    if isinstance(node, InkCall):
        yield node
    if isinstance(node, InkNode | InkCall | InkOperation | InkString):
        node = list(vars(node).values())
    if isinstance(node, list | tuple):
        for each in node:
            yield from _calls_in(each)
