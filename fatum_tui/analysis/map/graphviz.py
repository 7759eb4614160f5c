"""Write the story map in Graphviz's DOT language."""

from collections.abc import Iterable, Iterator

from fatum_tui.analysis.map.build import StoryMap
from fatum_tui.analysis.map.graph import COLOURS, Diagram

_SHAPES = {
    "start": "penwidth=2.5",
    "scene": "",
    "fight": "style=filled, peripheries=2",
    "shop": "shape=tab, style=filled",
    "ending": "peripheries=2",
    "failure": "peripheries=2",
    "test": "shape=octagon, style=filled, fontsize=10, margin=0",
    "branch": "shape=diamond, style=filled, fontsize=10, margin=0, width=0.5, height=0.4",
    "junction": "style=filled",
    "anywhere": 'style="filled,dashed"',
}
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\\": "\\\\", "]": "&#93;", "\ufffe": "", "\uffff": ""}
)


def graphviz(story_map: StoryMap) -> Iterator[str]:
    diagram = Diagram(story_map)
    yield "digraph story {"
    yield f'  graph [label={_label(story_map.title, [])}, labelloc=t, fontname="Helvetica", fontsize=20];'
    yield '  node [shape=box, style="filled,rounded", fontname="Helvetica", fontsize=12, margin="0.15,0.08"];'
    yield '  edge [fontname="Helvetica", fontsize=10, color="#475569"];'
    for box in diagram.boxes:
        fill, border = COLOURS[box.kind]
        attributes = ", ".join(filter(None, (f'fillcolor="{fill}", color="{border}"', _SHAPES[box.kind])))
        yield f"  {box.name} [label={_label(box.heading, box.lines)}, {attributes}];"
    for arrow in diagram.arrows:
        yield f"  {arrow.tail} -> {arrow.head} [label={_label('', arrow.lines)}, style={arrow.style}];"
    yield "}"


def _label(heading: str, lines: Iterable[str]) -> str:
    parts = [line.translate(_ESCAPES) for line in lines]
    if heading.translate(_ESCAPES).strip():
        parts.insert(0, f"<b>{heading.translate(_ESCAPES)}</b>")
    return f"<{'<br/>'.join(parts)}>" if parts else '""'
