"""Draws the map of the journey as a line with branches, like a railway diagram.

    ● The harbour
    ┠┄┄ Wait for the ferry
    ┠── Take the cliff path
    ┃   ○ The cliff
    ┃ Follow the cord
    ◉ The causeway

A heavy line is this run's, a light one was taken before, and a dotted one never.
"""

from typing import NamedTuple

from fatum_tui.session import Session
from fatum_tui.session.journey.outline import JourneyMap, MapPlace, Way
from fatum_tui.text import journey as words
from fatum_tui.tui.drawing.lines import (
    Line,
    TextSegment,
    clipped,
    filled,
    flow_layout,
    joined,
    space,
    width_of,
    wrapped,
)

_RAIL_STYLES = {"this run": "trim", "before": "quiet", "never": "quiet"}
_LABEL_STYLES = {"this run": "", "before": "quiet", "never": "cool italic"}
_FORK_ORDER = {"never": 0, "before": 1, "this run": 2}
_ARMS = {"this run": "━━ ", "before": "── ", "never": "┄┄ "}
# By whether the line is heavy above, below and to the right. None below is the last fork of a place.
_FORKS = {
    (True, True, True): "┣",
    (True, True, False): "┠",
    (True, False, True): "┡",
    (True, None, True): "┗",
    (False, False, False): "├",
    (False, None, False): "╰",
}
# Deeper branches are not indented further once the text would have less room than this.
_LEAST_TEXT = 14


class DrawnMap(NamedTuple):
    """The map's lines. Those in `here` are the place where the run stands, with its own ways."""

    lines: list[Line]
    here: range


def map_pane(session: Session, width: int, height: int) -> list[Line]:
    """Draw the part of the map round the player, in at most `height` lines of `width` cells.

    The work depends on the height alone, so it can be called on every turn. Do not call it while dice tumble: it
    shows where they lead. A session that keeps no journey, such as a play-test, gives no lines.
    """
    journey_map = session.journey_map(most=max(height, 1))
    if journey_map is None or height < 1:
        return []
    lines, here = draw_map(journey_map, width, wrap=False)
    top = min(max(here.start - height * 2 // 3, here.stop - height), here.start, len(lines) - height)
    return lines[max(top, 0) :][:height]


def draw_map(journey_map: JourneyMap, width: int, wrap: bool = True) -> DrawnMap:
    """Draw a whole map. Without `wrap`, each place and way is clipped to one line."""
    drawing = _MapDrawing(journey_map, width, wrap)
    for root in journey_map.roots:
        if drawing.lines:
            drawing.lines.append(())
        drawing.add_chain(root, ())
    return DrawnMap(drawing.lines, drawing.here)


def legend(width: int) -> list[Line]:
    """Draw the key to the map's marks."""
    entries = (
        ("●━━", "trim", words.legend_this_run()),
        ("○──", "quiet", words.legend_before()),
        ("┄┄", "quiet", words.legend_not_taken()),
        ("✓", "quiet", words.legend_done()),
    )
    return flow_layout(
        ([TextSegment(mark, style), TextSegment(f" {text}", "quiet")] for mark, style, text in entries), width
    )


class _MapDrawing:
    def __init__(self, journey_map: JourneyMap, width: int, wrap: bool) -> None:
        self._places, self._width, self._wrap = journey_map.places, width, wrap
        self.lines: list[Line] = []
        self.here = range(0)
        self._order: dict[str | None, int] = {id: index for index, id in enumerate(self._places)}
        # Whether each place's subtree holds the player, whether it is this run's, and its size.
        self._weights: dict[str, tuple[bool, bool, int]] = {}
        for id, place in reversed(self._places.items()):
            below = [self._weights[way.child] for way in place.ways if way.child is not None]
            holds_player = place.here or any(weight[0] for weight in below)
            self._weights[id] = (holds_player, place.this_run, 1 + sum(weight[2] for weight in below))

    def add_chain(self, first: str, margin: Line) -> None:
        """Draw a place and the heaviest line on from it in one column, so that branches nest only a few deep."""
        id: str | None = first
        while id is not None:
            place = self._places[id]
            children = [(self._weights[way.child], way) for way in place.ways if way.child is not None]
            onward = max(children, key=lambda child: child[0])[1] if children and not place.here else None
            self._add_place(place, onward, margin)
            id = onward.child if onward else None

    def _add_place(self, place: MapPlace, onward: Way | None, margin: Line) -> None:
        done = [way for way in place.ways if way.taken != "never" and not way.destination]
        forks = [way for way in place.ways if way is not onward and (way.taken == "never" or way.destination)]
        # What was never taken comes first, so that a long branch does not part it from its place.
        forks.sort(key=lambda way: (way.child is not None, _FORK_ORDER[way.taken], self._order.get(way.child, 0)))
        below = [*forks, onward] if onward else forks
        start, rail = len(self.lines), _rail(below)
        self._add([*margin, _mark(place), space(1)], [*margin, rail, space(1)], _title(place))
        if done:
            labels = ([TextSegment(way.label, "quiet" if way.taken == "this run" else "quiet italic")] for way in done)
            lead = [*margin, rail, TextSegment(" ✓ ", "quiet")]
            self._add(lead, [*margin, rail, space(3)], joined(labels, TextSegment(" · ", "quiet")))
        own_lines = len(self.lines) - start + len(forks)
        for index, way in enumerate(forks):
            self._add_fork(way, below[index + 1 :], margin)
        if onward:
            lead = [*margin, _rail([onward]), space(1)]
            self._add(lead, lead, [TextSegment(onward.label, _LABEL_STYLES[onward.taken])])
        if place.here:
            self.here = range(start, start + own_lines)

    def _add_fork(self, way: Way, below: list[Way], margin: Line) -> None:
        heavy_arm, heavy_below = way.taken == "this run", _is_heavy(below) if below else None
        heavy_above = heavy_arm or bool(heavy_below)
        fork = TextSegment(_FORKS[heavy_above, heavy_below, heavy_arm], "trim" if heavy_above else "quiet")
        label: Line = [TextSegment(way.label, _LABEL_STYLES[way.taken])]
        if way.destination and way.child is None:
            label = filled(words.way_to(), "quiet", way=label, place=[TextSegment(way.destination, "quiet")])
        inner = [*margin, _rail(below), space(3)]
        self._add([*margin, fork, TextSegment(_ARMS[way.taken], _RAIL_STYLES[way.taken])], inner, label)
        if way.child is not None:
            self.add_chain(way.child, inner if self._width - width_of(inner) >= _LEAST_TEXT + 4 else margin)

    def _add(self, lead: Line, later_lead: Line, text: Line) -> None:
        room = max(self._width - width_of(lead), 1)
        first, *rest = (wrapped(text, room) if self._wrap and width_of(text) > room else None) or [text]
        self.lines.append(clipped([*lead, *first], self._width))
        self.lines += [[*later_lead, *line] for line in rest]


def _is_heavy(ways: list[Way]) -> bool:
    return any(way.taken == "this run" for way in ways)


def _rail(below: list[Way]) -> TextSegment:
    """Draw the line that runs down to the ways still to come."""
    if not below:
        return space(1)
    return TextSegment("┃", "trim") if _is_heavy(below) else TextSegment("│", "quiet")


def _mark(place: MapPlace) -> TextSegment:
    if place.kind != "scene":
        return TextSegment("◆", "trim") if place.this_run else TextSegment("◇", "quiet")
    if place.here:
        return TextSegment("◉", "title")
    return TextSegment("●", "trim") if place.this_run else TextSegment("○", "quiet")


def _title(place: MapPlace) -> Line:
    line = [TextSegment(place.title, "title" if place.here else "bold" if place.this_run else "quiet bold")]
    if place.kind != "scene":
        bad = place.kind == "bad ending"
        line.append(TextSegment(f"  {words.ending_note(bad)}", "bad" if bad else "good"))
    if place.here:
        line.append(TextSegment(f"  ◂ {words.you_are_here()}", "accent"))
    return line
