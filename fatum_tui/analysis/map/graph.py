"""The map as boxes and arrows, which Mermaid and Graphviz then only spell."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Literal, NamedTuple

from fatum_tui.analysis.map.build import Edge, EdgeTarget, MapNode, StoryMap
from fatum_tui.model.paths import HERE

_BOX_WIDTH = 34
_ARROW_WIDTH = 26
_MOST_STAYS = 6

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
    """`name` is made up, so that no id is ever read as a keyword. `kind` is a key of `COLOURS`."""

    name: str
    kind: str
    heading: str
    lines: list[str]


class Arrow(NamedTuple):
    tail: str
    head: str
    lines: list[str]
    style: Literal["solid", "dashed", "bold"]


class Diagram:
    def __init__(self, chart: StoryMap) -> None:
        self.boxes: list[DiagramBox] = []
        self.arrows: list[Arrow] = []
        self._names = {id: f"n{position}" for position, id in enumerate(chart.places)}
        for place in chart.places.values():
            self._add_place(place, place.kind == "scene" and "start" in place.marks)

    def _add_place(self, place: MapNode, is_start: bool) -> None:
        name = self._names[place.id]
        stays = [f"↺ {way}" for way in place.ways if way.lead == HERE]
        if place.kind == "fight":
            # A fight's own moves would bury the story.
            stays = []
        if len(stays) > _MOST_STAYS:
            stays[_MOST_STAYS - 1 :] = [f"and {len(stays) - _MOST_STAYS + 1} more"]
        lines = [place.title, *(f"[{mark}]" for mark in place.marks), *stays, "(leads on)" if place.cut else ""]
        self.boxes.append(DiagramBox(name, "start" if is_start else place.kind, place.id, _wrapped(lines, _BOX_WIDTH)))
        for way in place.ways:
            if way.lead != HERE:
                self._add_arrow(name, name, [way.label, *(f"({note})" for note in way.notes)], way.lead, _style(way))

    def _add_arrow(
        self, home: str, tail: str, lines: list[str], lead: EdgeTarget, style: Literal["solid", "dashed", "bold"]
    ) -> None:
        if isinstance(lead, str):
            head = home if lead == HERE else self._names[lead]
            self.arrows.append(Arrow(tail, head, _wrapped(lines, _ARROW_WIDTH), style))
            return
        name = f"f{len(self.boxes)}"
        self.boxes.append(
            DiagramBox(name, "test" if lead.test else "branch", "", _wrapped([lead.test or "if"], _ARROW_WIDTH))
        )
        self.arrows.append(Arrow(tail, name, _wrapped(lines, _ARROW_WIDTH), style))
        for label, arm in lead.arms:
            self._add_arrow(home, name, [label], arm, "solid" if lead.test else "dashed")


def _style(way: Edge) -> Literal["solid", "dashed", "bold"]:
    return "bold" if way.kind == "fight" else "dashed" if way.conditional else "solid"


def _wrapped(lines: Iterable[str], width: int) -> list[str]:
    return [
        part
        for line in lines
        if line
        for part in ([line] if len(line) <= width else wrap(line, width, break_on_hyphens=False))
    ]
