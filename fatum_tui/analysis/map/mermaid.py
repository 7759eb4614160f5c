"""Write the story map as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from fatum_tui.analysis.map.build import StoryMap
from fatum_tui.analysis.map.graph import COLOURS, Diagram

_SHAPES = {
    "start": ("(", ")"),
    "scene": ("(", ")"),
    "fight": ("[[", "]]"),
    "shop": ("[/", "/]"),
    "ending": ("([", "])"),
    "failure": ("([", "])"),
    "test": ("{{", "}}"),
    "branch": ("{", "}"),
    "junction": ("[", "]"),
    "anywhere": (">", "]"),
}
_ARROWS = {"solid": "-->", "dashed": "-.->", "bold": "==>"}

# Labels are read as Mermaid, as Markdown and as HTML, so a sign stays as it is only where all three ignore it.
_MEANINGFUL = re.compile(
    r"""
    (?! (?<=[^\W_])[_-](?=[^\W_]) | (?<=\D)[.:)](?=\s|$) | (?<=\s)[+-](?=\s) ) (?: [^\w ,'?!(] | _ )
    | (?<=direction)\s
    """,
    re.VERBOSE | re.IGNORECASE,
)


def mermaid(story_map: StoryMap) -> Iterator[str]:
    diagram = Diagram(story_map)
    yield "flowchart TD"
    # The labels are wrapped already, and Mermaid's own narrow width would break each line again.
    yield '  %%{init: {"flowchart": {"wrappingWidth": 400}}}%%'
    names: dict[str, list[str]] = {}
    for box in diagram.boxes:
        opening, closing = _SHAPES[box.kind]
        lines = [f"<b>{_escaped(box.heading)}</b>"] if box.heading else []
        yield f'  {box.name}{opening}"{"<br>".join([*lines, *map(_escaped, box.lines)])}"{closing}'
        names.setdefault(box.kind, []).append(box.name)
    for arrow in diagram.arrows:
        label = f'|"{"<br>".join(map(_escaped, arrow.lines))}"|' if arrow.lines else ""
        yield f"  {arrow.tail} {_ARROWS[arrow.style]}{label} {arrow.head}"
    for kind, boxes in names.items():
        fill, border = COLOURS[kind]
        yield f"  classDef {kind}Box fill:{fill},stroke:{border},color:#111111"
        yield f"  class {','.join(boxes)} {kind}Box"


def _escaped(text: str) -> str:
    return _MEANINGFUL.sub(lambda found: f"#{ord(found[0])};", text)
