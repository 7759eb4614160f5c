"""Lay the story map out as boxes and arrows, for the Mermaid and Graphviz writers."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Literal, NamedTuple

from fatum_tui.analysis.map.build import Edge, EdgeTarget, MapNode, StoryMap
from fatum_tui.model.paths import HERE

_BOX_WIDTH = 34
_ARROW_WIDTH = 26
_MAX_SELF_LOOPS = 6

# A fill and a border for each kind of box. Shapes and words tell the kinds apart too.
COLOURS = {
    "start": ("#dbeafe", "#1d4ed8"),
    "scene": ("#f8fafc", "#64748b"),
    "fight": ("#ffedd5", "#c2410c"),
    "shop": ("#fef9c3", "#a16207"),
    "ending": ("#dcfce7", "#15803d"),
    "failure": ("#fee2e2", "#b91c1c"),
    "test": ("#ede9fe", "#6d28d9"),
    "branch": ("#ffffff", "#64748b"),
    "junction": ("#ffffff", "#64748b"),
    "anywhere": ("#ffffff", "#64748b"),
}


class DiagramBox(NamedTuple):
    """A box of the diagram.

    `name` is made up, so that no id is ever read as a keyword. `kind` is a key of `COLOURS`.
    """

    name: str
    kind: str
    heading: str
    lines: list[str]


class Arrow(NamedTuple):
    """A labelled arrow from the box named `tail` to the one named `head`."""

    tail: str
    head: str
    lines: list[str]
    style: Literal["solid", "dashed", "bold"]


class Diagram:
    """A box for each node and fork of a map, and an arrow for each edge and arm."""

    def __init__(self, story_map: StoryMap) -> None:
        self.boxes: list[DiagramBox] = []
        self.arrows: list[Arrow] = []
        self._names = {id: f"n{position}" for position, id in enumerate(story_map.nodes)}
        for node in story_map.nodes.values():
            self._add_node(node)

    def _add_node(self, node: MapNode) -> None:
        name = self._names[node.id]
        self_loops = [f"↺ {edge}" for edge in node.edges if edge.target == HERE]
        if node.kind == "fight":
            # A fight's own moves would bury the story.
            self_loops = []
        if len(self_loops) > _MAX_SELF_LOOPS:
            self_loops[_MAX_SELF_LOOPS - 1 :] = [f"and {len(self_loops) - _MAX_SELF_LOOPS + 1} more"]
        lines = [node.title, *(f"[{mark}]" for mark in node.marks), *self_loops, "(leads on)" if node.cut else ""]
        kind = "start" if node.is_start and node.kind == "scene" else node.kind
        self.boxes.append(DiagramBox(name, kind, node.id, _wrapped(lines, _BOX_WIDTH)))
        for edge in node.edges:
            if edge.target != HERE:
                self._add_arrow(
                    name, name, [edge.label, *(f"({note})" for note in edge.notes)], edge.target, _style(edge)
                )

    def _add_arrow(
        self, home: str, tail: str, lines: list[str], target: EdgeTarget, style: Literal["solid", "dashed", "bold"]
    ) -> None:
        """Add an arrow from `tail`, and the forks behind it. An arm that stays in the scene returns to `home`."""
        if isinstance(target, str):
            head = home if target == HERE else self._names[target]
            self.arrows.append(Arrow(tail, head, _wrapped(lines, _ARROW_WIDTH), style))
            return
        name = f"f{len(self.boxes)}"
        self.boxes.append(
            DiagramBox(name, "test" if target.test else "branch", "", _wrapped([target.test or "if"], _ARROW_WIDTH))
        )
        self.arrows.append(Arrow(tail, name, _wrapped(lines, _ARROW_WIDTH), style))
        for label, arm in target.arms:
            self._add_arrow(home, name, [label], arm, "solid" if target.test else "dashed")


def _style(edge: Edge) -> Literal["solid", "dashed", "bold"]:
    return "bold" if edge.kind == "fight" else "dashed" if edge.conditional else "solid"


def _wrapped(lines: Iterable[str], width: int) -> list[str]:
    return [
        part
        for line in lines
        if line
        for part in ([line] if len(line) <= width else wrap(line, width, break_on_hyphens=False))
    ]
