"""Write the story map as text: a tree, or sentences for a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fatum_tui.analysis.map.build import EdgeTarget, MapNode, StoryMap, ways_in
from fatum_tui.model.paths import HERE
from fatum_tui.text.grammar import counted
from fatum_tui.text.messages import sentence
from fatum_tui.text.terms import id_in_words

_CUT = "Its ways on are beyond the depth asked for."


class Strokes(NamedTuple):
    """The characters that draw a tree."""

    fork: str
    last: str
    down: str
    arrow: str


LINES = Strokes("├─ ", "└─ ", "│  ", "→")
ASCII = Strokes("|- ", "`- ", "|  ", "->")


class OutlineLine(NamedTuple):
    """One line of the tree.

    A line too long for the terminal goes on after `hanging` instead of `margin`.
    """

    text: str
    margin: str = ""
    hanging: str = ""


def tree(story_map: StoryMap, strokes: Strokes = LINES) -> Iterator[OutlineLine]:
    """Yield the lines of the map drawn as a tree."""
    yield OutlineLine(_headline(story_map))
    for node in story_map.nodes.values():
        yield OutlineLine("")
        heading = "  ".join(
            filter(None, (node.id, "" if node.title == node.id else node.title, *(f"[{mark}]" for mark in node.marks)))
        )
        yield OutlineLine(heading, hanging=strokes.down if node.edges else "   ")
        if node.cut:
            yield OutlineLine(_CUT, strokes.last, "   ")
        yield from _branches([(str(edge), edge.target) for edge in node.edges], "", strokes)


def _branches(arms: Sequence[tuple[str, EdgeTarget]], margin: str, strokes: Strokes) -> Iterator[OutlineLine]:
    for position, (label, target) in enumerate(arms, 1):
        connector, below = (strokes.last, "   ") if position == len(arms) else (strokes.fork, strokes.down)
        if isinstance(target, str):
            yield OutlineLine(f"{label} {strokes.arrow} {target}", margin + connector, f"{margin}{below}  ")
        else:
            yield OutlineLine(
                f"{label} [{target.test}]" if target.test else label, margin + connector, margin + below + strokes.down
            )
            yield from _branches(target.arms, margin + below, strokes)


def tree_of_ways_in(whole: StoryMap, id: str, strokes: Strokes = LINES) -> Iterator[OutlineLine]:
    """Yield the lines that say what leads to a scene."""
    ways = ways_in(whole, id)
    yield OutlineLine("")
    yield OutlineLine(f"What leads to {id}:" if ways else f"No other scene leads to {id}.")
    yield from _branches([(f"{node.id}: {edge}", id) for node, edge in ways], "", strokes)


def spoken_names(story_map: StoryMap) -> dict[str, str]:
    """Name each node by its title, with its id in words only where the title is missing or shared."""
    titles = Counter(node.title for node in story_map.nodes.values())
    names = {}
    for id, node in story_map.nodes.items():
        words = id_in_words(id)
        if node.title in ("", id):
            names[id] = words
        else:
            names[id] = node.title if titles[node.title] == 1 else f"{node.title} ({words})"
    return names


def sentences_of_ways_in(whole: StoryMap, id: str) -> Iterator[str]:
    """Yield the sentences that say what leads to a scene."""
    ways, names = ways_in(whole, id), spoken_names(whole)
    yield ""
    yield _sentence(f"{counted(len(ways), 'way')} to {names[id]}" if ways else f"No other scene leads to {names[id]}")
    for position, (node, edge) in enumerate(ways, 1):
        parts = (f"From {names[node.id]}: {edge.label}", *edge.notes)
        yield f"{position}. {' '.join(map(_sentence, parts))}"


def sentences(story_map: StoryMap, whole: StoryMap | None = None) -> Iterator[str]:
    """Yield the lines of a map, or of a part of the `whole` one, as sentences for a screen reader."""
    names = spoken_names(whole or story_map)
    yield _headline(story_map)
    for node in story_map.nodes.values():
        yield ""
        count = _CUT if node.cut else counted(len(node.edges), "way") if node.edges else ""
        # The name says already that it is an ending.
        marks = node.marks[1:] if node.kind == "ending" else node.marks
        yield " ".join(_sentence(part) for part in (_heading(node, names[node.id]), *marks, count) if part)
        for position, edge in enumerate(node.edges, 1):
            parts = (edge.label, *edge.notes, _spoken_target(edge.target, names))
            yield f"{position}. {' '.join(_sentence(part) for part in parts if part)}"


def _heading(node: MapNode, name: str) -> str:
    if node.kind in ("junction", "anywhere"):
        return name if node.kind == "junction" else f"From {name}"
    return f"{'Ending' if node.kind in ('ending', 'failure') else 'Scene'}: {name}"


def _spoken_target(target: EdgeTarget, names: dict[str, str], inner: bool = False) -> str:
    if isinstance(target, str):
        return "stays here" if target == HERE else f"leads to {names[target]}"
    opening = _sentence(target.test or counted(len(target.arms), "case"))
    arms = [
        _sentence(f"{'on ' if target.test else ''}{label}: {_spoken_target(arm, names, inner=True)}")
        for label, arm in target.arms
    ]
    # Speech has no indentation to show where a fork inside a fork ends.
    closing = [f"End of that {'test' if target.test else 'branch'}."] if inner else []
    return " ".join([opening, *arms, *closing])


def _sentence(words: str) -> str:
    return sentence(words[0].upper() + words[1:])


def _headline(story_map: StoryMap) -> str:
    kinds = Counter(node.kind for node in story_map.nodes.values())
    counts = {
        "scene": kinds["scene"] + kinds["fight"] + kinds["shop"],
        "fight": kinds["fight"],
        "shop": kinds["shop"],
        "ending": kinds["ending"] + kinds["failure"],
    }
    return f"{story_map.title}: {', '.join(counted(count, noun) for noun, count in counts.items() if count)}."
