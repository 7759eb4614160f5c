"""Builds the map that the front ends show, from what has been discovered and from this run's route."""

from collections import deque
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.model.adventure import Adventure
from fatum_tui.session.journey.route import Leg, Route
from fatum_tui.storage.format.journey import Discoveries
from fatum_tui.text import history
from fatum_tui.text import journey as words
from fatum_tui.text.default_labels import DefaultLabels

#: "before" is in an earlier run, or in turns that were taken back.
WhenTaken: TypeAlias = Literal["this run", "before", "never"]


class Way(NamedTuple):
    """An action that was offered in a place, once for each other place that it has led to.

    `destination` is that place's title. It is empty if the action was never taken, or has only stayed in its place.
    `child` is the place's id, if the map reaches it by this way: that makes the map a tree.
    """

    label: str
    taken: WhenTaken
    destination: str = ""
    child: str | None = None


class MapPlace(NamedTuple):
    """A scene or an ending that the player has seen. It is `here` if the run stands in it."""

    title: str
    kind: Literal["scene", "ending", "bad ending"]
    this_run: bool
    here: bool
    ways: tuple[Way, ...]


class JourneyMap(NamedTuple):
    """The `places` by id: this run's in order of arrival, and then the others. Each comes after its parent.

    `roots` are those without a parent. `left_out` counts the known places that were too far away to be included.
    """

    places: dict[str, MapPlace]
    roots: tuple[str, ...]
    left_out: int


class JourneyMapBuilder:
    """Builds one map. With `most`, it has only that many places round `here`, and the work is in proportion."""

    def __init__(self, adventure: Adventure, found: Discoveries, route: Route, here: str | None) -> None:
        self._adventure, self._found, self._route, self._here = adventure, found, route, here
        self._default_labels = DefaultLabels(adventure)
        # The leg by which the map reaches each place, or None for a root.
        self._reached: dict[str, Leg | None] = {}

    def build(self, most: int | None) -> JourneyMap:
        titles, arrivals = self._found.titles, self._route.arrivals
        limit = len(titles) if most is None else most
        whole = limit >= len(titles)
        self._climb(limit if whole else (limit + 1) // 2)
        self._spread(list(self._reached), limit)
        if whole:
            # After an edit, a place may have lost every way to it.
            for place in titles:
                if place not in self._reached and self._is_shown(place):
                    self._reached[place] = None
                    self._spread([place], limit)
        elif len(self._reached) < limit:
            self._climb(limit - len(self._reached), again=True)
            self._spread(list(self._reached), limit)
        last = float("inf")
        ordered = sorted(self._reached, key=lambda place: arrivals.get(place, last))
        return JourneyMap(
            {place: self._place(place) for place in ordered},
            tuple(place for place in ordered if self._reached[place] is None),
            0 if whole else len(titles) - len(ordered),
        )

    def _climb(self, count: int, again: bool = False) -> None:
        """Add up to `count` places, going back along the route from here, or `again` from the root."""
        place = self._here or self._adventure.start
        if again:
            place = next((each for each, leg in self._reached.items() if leg is None), place)
            count += 1
        if place not in self._found.titles:
            return
        for _ in range(count - 1):
            leg = self._route.first_leg_to(place)
            if leg is None or leg.origin is None:
                break
            self._reached[place], place = leg, leg.origin
        self._reached[place] = None

    def _spread(self, sources: list[str], limit: int) -> None:
        """Add the places that the sources have led to, breadth first."""
        queue = deque(sources)
        while queue:
            origin = queue.popleft()
            for action in self._found.labels.get(origin, ()):
                for destination in self._found.leads.get((origin, action), ()):
                    if len(self._reached) >= limit:
                        return
                    leg, first = Leg(origin, action, destination), self._route.first_leg_to(destination)
                    if destination not in self._reached and self._is_shown(destination) and first in (None, leg):
                        self._reached[destination] = leg
                        queue.append(destination)

    def _is_shown(self, place: str) -> bool:
        """Leave out a place that an edit has removed, unless this run has been there."""
        return place in self._adventure.scenes or place in self._adventure.endings or place in self._route.arrivals

    def _title(self, place: str) -> str:
        title = self._found.titles.get(place)
        if title is None:
            return words.title_not_kept()
        return title or (words.untitled_ending() if place in self._adventure.endings else history.untitled_scene())

    def _place(self, place: str) -> MapPlace:
        ending = self._adventure.endings.get(place)
        return MapPlace(
            self._title(place),
            "scene" if ending is None else "bad ending" if ending.failure else "ending",
            place in self._route.arrivals,
            place == self._here,
            tuple(self._ways(place)),
        )

    def _ways(self, place: str) -> list[Way]:
        scene = self._adventure.scenes.get(place)
        declared = {action.id for action in scene.actions} if scene else set()
        ways = []
        for action, shown in self._found.labels.get(place, {}).items():
            label = self._default_labels.label(shown) or (words.label_not_kept() if action else words.onward())
            legs = [Leg(place, action, destination) for destination in self._found.leads.get((place, action), ())]
            away = [leg for leg in legs if leg.destination != place and self._is_shown(leg.destination)]
            for leg in away:
                child = leg.destination if self._reached.get(leg.destination) == leg else None
                ways.append(Way(label, self._when(leg), self._title(leg.destination), child))
            stayed = Leg(place, action, place)
            if stayed in legs and not away:
                ways.append(Way(label, self._when(stayed)))
            elif not away and action in declared:
                ways.append(Way(label, "never"))
        return ways

    def _when(self, leg: Leg) -> WhenTaken:
        return "this run" if leg in self._route else "before"
