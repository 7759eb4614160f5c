"""The map as text: a tree for the eye, or sentences for the ear."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fatum_tui.analysis.map.build import EdgeTarget, MapNode, StoryMap
from fatum_tui.model.paths import HERE
from fatum_tui.text.messages import counted, sentence

_CUT = "Its ways on are beyond the depth asked for."


class Strokes(NamedTuple):
    fork: str
    last: str
    down: str
    arrow: str


LINES = Strokes("├─ ", "└─ ", "│  ", "→")
ASCII = Strokes("|- ", "`- ", "|  ", "->")


class OutlineLine(NamedTuple):
    """A line too long for the terminal goes on after `hanging` instead of `margin`."""

    text: str
    margin: str = ""
    hanging: str = ""


def tree(chart: StoryMap, strokes: Strokes = LINES) -> Iterator[OutlineLine]:
    yield OutlineLine(_headline(chart))
    for place in chart.places.values():
        yield OutlineLine("")
        heading = "  ".join(filter(None, (place.id, place.title, *(f"[{mark}]" for mark in place.marks))))
        yield OutlineLine(heading, hanging=strokes.down if place.ways else "   ")
        if place.cut:
            yield OutlineLine(_CUT, strokes.last, "   ")
        yield from _twigs([(str(way), way.lead) for way in place.ways], "", strokes)


def _twigs(arms: Sequence[tuple[str, EdgeTarget]], margin: str, strokes: Strokes) -> Iterator[OutlineLine]:
    for position, (label, lead) in enumerate(arms, 1):
        twig, below = (strokes.last, "   ") if position == len(arms) else (strokes.fork, strokes.down)
        if isinstance(lead, str):
            yield OutlineLine(f"{label} {strokes.arrow} {lead}", margin + twig, f"{margin}{below}  ")
        else:
            yield OutlineLine(
                f"{label} [{lead.test}]" if lead.test else label, margin + twig, margin + below + strokes.down
            )
            yield from _twigs(lead.arms, margin + below, strokes)


def sentences(chart: StoryMap) -> Iterator[str]:
    yield _headline(chart)
    for place in chart.places.values():
        yield ""
        count = _CUT if place.cut else counted(len(place.ways), "way") if place.ways else ""
        marks = [mark for mark in place.marks if mark != "ending"]
        yield " ".join(_sentence(part) for part in (_name(place), *marks, count) if part)
        for position, way in enumerate(place.ways, 1):
            parts = (way.label, *way.notes, _told(way.lead))
            yield f"{position}. {' '.join(_sentence(part) for part in parts if part)}"


def _name(place: MapNode) -> str:
    if place.kind in ("junction", "anywhere"):
        return place.id if place.kind == "junction" else f"From {place.id}"
    name = f"{'Ending' if place.kind in ('ending', 'failure') else 'Scene'} {place.id}"
    return f"{name}: {place.title}" if place.title else name


def _told(lead: EdgeTarget, inner: bool = False) -> str:
    if isinstance(lead, str):
        return "stays here" if lead == HERE else f"leads to {lead}"
    opening = _sentence(lead.test or counted(len(lead.arms), "case"))
    arms = [_sentence(f"{'on ' if lead.test else ''}{label}: {_told(arm, inner=True)}") for label, arm in lead.arms]
    # Speech has no indentation to show where a fork inside a fork ends.
    closing = [f"End of that {'test' if lead.test else 'branch'}."] if inner else []
    return " ".join([opening, *arms, *closing])


def _sentence(words: str) -> str:
    return sentence(words[0].upper() + words[1:])


def _headline(chart: StoryMap) -> str:
    kinds = Counter(place.kind for place in chart.places.values())
    counts = {
        "scene": kinds["scene"] + kinds["fight"] + kinds["shop"],
        "fight": kinds["fight"],
        "shop": kinds["shop"],
        "ending": kinds["ending"] + kinds["failure"],
    }
    return f"{chart.title}: {', '.join(counted(count, noun) for noun, count in counts.items() if count)}."
