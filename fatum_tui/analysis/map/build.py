"""The map as data: places, and the ways between them, already in words."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from fatum_tui.model.adventure import Adventure, Combat, Ending, Scene
from fatum_tui.model.paths import HERE, Action, Branch, Path, TestWithPaths
from fatum_tui.text.terms import TermFormatter, listed

# No id holds a space, so these cannot be taken for an author's.
ANY_SCENE = "any scene"
# A fork with more ends than this is drawn once, as a place. Written out at each use, shared paths would multiply.
_MOST_ENDS = 24


class MapFork(NamedTuple):
    """A test, or with no `test` a branch. Each arm is what takes it, and where it leads."""

    test: str
    arms: tuple[tuple[str, EdgeTarget], ...]
    ends: int


EdgeTarget: TypeAlias = str | MapFork


class Edge(NamedTuple):
    """`notes` are its conditions and costs, and the tests that do not change where it leads."""

    kind: Literal["action", "fight", "standing"]
    label: str
    notes: tuple[str, ...]
    lead: EdgeTarget
    conditional: bool = False

    def __str__(self) -> str:
        return f"{self.label} ({'; '.join(self.notes)})" if self.notes else self.label


class MapNode(NamedTuple):
    """`marks` say what is special about it. `cut` says that its ways are left off this map."""

    id: str
    kind: Literal["scene", "fight", "shop", "ending", "failure", "junction", "anywhere"]
    title: str
    marks: tuple[str, ...]
    ways: tuple[Edge, ...]
    cut: bool = False


class StoryMap(NamedTuple):
    title: str
    start: str
    places: dict[str, MapNode]


def destinations(lead: EdgeTarget) -> Iterator[str]:
    if isinstance(lead, str):
        yield lead
    else:
        for _, arm in lead.arms:
            yield from destinations(arm)


def chart_of(adventure: Adventure, screen_reader: bool = False) -> StoryMap:
    """The start comes first, and the other scenes and the endings in declared order."""
    surveyor = _MapBuilder(adventure, screen_reader)
    scenes = sorted(adventure.scenes.values(), key=lambda scene: scene.id != adventure.start)
    found = [*map(surveyor.scene, scenes), *surveyor.anywhere()]
    found += [*surveyor.junctions, *map(surveyor.ending, adventure.endings.values())]
    places = {place.id: place for place in found}
    reached = _distances(places, [adventure.start, ANY_SCENE])
    for id in places.keys() - reached.keys():
        places[id] = places[id]._replace(marks=(*places[id].marks, "no way here from the start"))
    return StoryMap(adventure.title, adventure.start, places)


def part_of(chart: StoryMap, start: str, depth: int | None) -> StoryMap:
    """What lies at most `depth` choices on from `start`."""
    distances = _distances(chart.places, [start])
    places = {}
    for id, distance in distances.items():
        place = chart.places[id]
        if depth is None or distance < depth:
            places[id] = place
        elif distance == depth:
            places[id] = place._replace(ways=(), cut=bool(place.ways))
    return StoryMap(chart.title, start, places)


def _distances(places: dict[str, MapNode], starts: Iterable[str]) -> dict[str, int]:
    distances = {id: 0 for id in starts if id in places}
    waiting = deque(distances)
    while waiting:
        id = waiting.popleft()
        for way in places[id].ways:
            for destination in destinations(way.lead):
                if destination != HERE and destination not in distances:
                    distances[destination] = distances[id] + 1
                    waiting.append(destination)
    return distances


class _MapBuilder:
    def __init__(self, adventure: Adventure, screen_reader: bool) -> None:
        self._adventure = adventure
        self._say = TermFormatter(adventure, screen_reader)
        self._followed: dict[int, tuple[EdgeTarget, tuple[str, ...]]] = {}
        self.junctions: list[MapNode] = []

    def scene(self, scene: Scene) -> MapNode:
        adventure = self._adventure
        marks, ways = [], []
        if scene.id == adventure.start:
            marks.append("start")
            if adventure.creation is not None:
                ways.append(self._way("action", "Create the character", adventure.creation))
        ways += [self._action(action) for action in scene.actions if action.trade is None]
        if scene.shop:
            marks.append(self._shop(scene))
        if scene.combat:
            marks.append(f"fight: {listed(enemy.name for enemy in scene.combat.enemies)}")
            ways += self._fight(scene.combat)
        kind: Literal["fight", "shop", "scene"] = "fight" if scene.combat else "shop" if scene.shop else "scene"
        return MapNode(scene.id, kind, self._say.text(scene.title), tuple(marks), tuple(ways))

    def ending(self, ending: Ending) -> MapNode:
        marks = ["failure ending" if ending.failure else "ending"]
        if ending.when is not None:
            marks.append(f"standing: whenever {self._say.condition(ending.when)}")
        title = "" if ending.title == (ending.id,) else self._say.text(ending.title)
        return MapNode(ending.id, "failure" if ending.failure else "ending", title, tuple(marks), ())

    def anywhere(self) -> list[MapNode]:
        """Standing endings, and the uses of items and abilities that move the reader."""
        adventure = self._adventure
        uses = {action.id: action for action in (*adventure.scene_uses, *adventure.fight_uses)}
        ways = [way for way in map(self._action, uses.values()) if way.lead != HERE]
        ways += [
            Edge("standing", f"Whenever {self._say.condition(ending.when)}", (), ending.id, conditional=True)
            for ending in adventure.conditional_endings
            if ending.when is not None
        ]
        return [MapNode(ANY_SCENE, "anywhere", "", (), tuple(ways))] if ways else []

    def _shop(self, scene: Scene) -> str:
        trades = []
        for kind, verb in (("buy", "sells"), ("sell", "buys")):
            if wares := listed(action.id.partition(":")[2] for action in scene.actions if action.kind == kind):
                trades.append(f"{verb} {wares}")
        return f"shop: {'; '.join(trades)}" if trades else "shop"

    def _fight(self, combat: Combat) -> list[Edge]:
        turns = [self._way("fight", f"Turn of {enemy.name}", enemy.turn) for enemy in combat.enemies if enemy.turn]
        won = "" if combat.victory_when is None else f"also if {self._say.condition(combat.victory_when)}"
        return [
            *(turn for turn in turns if turn.lead != HERE),
            self._way("fight", "Victory", combat.victory, won),
            self._way("fight", "Defeat", combat.defeat, f"if {self._say.condition(combat.defeat_when)}"),
        ]

    def _action(self, action: Action) -> Edge:
        held = action.subject if action.ability is None else action.ability
        conditions = [] if held is None else [f"has {self._adventure.numbers[held].id}"]
        if action.when is not None:
            conditions.append(self._say.condition(action.when))
        notes = (
            f"if {' and '.join(conditions)}" if conditions else "",
            "once" if action.once is not None else "",
            f"costs {self._say.cost(action.cost)}" if action.cost else "",
        )
        way = self._way("action", self._say.text(action.label), action.path, *notes)
        return way._replace(conditional=bool(conditions or action.cost))

    def _way(self, kind: Literal["action", "fight"], label: str, path: Path, *notes: str) -> Edge:
        lead, tests = self._follow(path)
        return Edge(kind, label, (*filter(None, notes), *tests), lead)

    def _follow(self, path: Path) -> tuple[EdgeTarget, tuple[str, ...]]:
        """Where a path leads, and the test that it rolls first if that leads to one place whatever the dice."""
        then = path.then
        while type(then) is Path:
            then = then.then
        if isinstance(then, str):
            return then, ()
        assert isinstance(then, TestWithPaths | Branch)
        if id(then) not in self._followed:
            self._followed[id(then)] = self._fork(then)
        return self._followed[id(then)]

    def _fork(self, fork: TestWithPaths | Branch) -> tuple[EdgeTarget, tuple[str, ...]]:
        if isinstance(fork, TestWithPaths):
            name = fork.test.name or fork.test.id
            kind = "hidden test" if fork.test.display == "hidden" else "test" if fork.test.outcomes else "roll"
            heading = f'{kind} "{name}"' if name else kind
            test = f"{heading}: {self._say.test(fork.test)}"
            arms = list(zip([outcome.id for outcome in fork.test.outcomes] or ["then"], fork.paths, strict=True))
        else:
            test = ""
            arms = [(f"if {self._say.condition(when)}", path) for when, path in fork.arms]
            arms.append(("otherwise", fork.otherwise))
        labels: dict[tuple[EdgeTarget, tuple[str, ...]], list[str]] = {}
        for label, path in arms:
            labels.setdefault(self._follow(path), []).append(label)
        lead = next(iter(labels))[0]
        if all(other == lead for other, _ in labels) and (isinstance(lead, str) or not test):
            inner = dict.fromkeys(rolled for _, tests in labels for rolled in tests)
            return lead, (test,) if test else (listed(inner, " or "),) if inner else ()
        merged = tuple((listed([listed(each, " or "), *tests], "; "), lead) for (lead, tests), each in labels.items())
        whole = MapFork(test, merged, sum(1 if isinstance(lead, str) else lead.ends for _, lead in merged))
        if whole.ends <= _MOST_ENDS:
            return whole, ()
        id = f"junction {len(self.junctions) + 1}"
        ways = tuple(Edge("action", label, (), lead, conditional=not test) for label, lead in merged)
        self.junctions.append(MapNode(id, "junction", "", (test or "branch",), ways))
        return id, ()
