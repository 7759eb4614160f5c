"""Build the story map: a graph of scenes and endings, whose edges are labelled in words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias, assert_never

from fatum_tui.analysis.core.graphs import distances
from fatum_tui.model.adventure import Adventure, Combat, Ending, Scene
from fatum_tui.model.paths import HERE, RETURN, Action, Branch, Path, TestWithPaths
from fatum_tui.text.labels import action_label, enemy_name
from fatum_tui.text.terms import TermFormatter, answer_note, clipped_list

# No id holds a space, so these cannot be taken for an author's.
ANY_SCENE = "any scene"
# A fork with more ends than this is drawn once, as a node. Written out at each use, shared paths would multiply.
_MAX_FORK_ENDS = 24


class MapFork(NamedTuple):
    """A test or, with no `test`, a branch.

    Each arm is a label and its target. `ends` counts the leaves below the fork.
    """

    test: str
    arms: tuple[tuple[str, EdgeTarget], ...]
    ends: int


EdgeTarget: TypeAlias = str | MapFork


class Edge(NamedTuple):
    """An action, a fight's result or a conditional ending that leads from a node to a target.

    `notes` are its conditions and costs, and the tests that do not change where it leads.
    """

    kind: Literal["action", "fight", "conditional ending"]
    label: str
    notes: tuple[str, ...]
    target: EdgeTarget
    conditional: bool = False

    def __str__(self) -> str:
        return f"{self.label} ({'; '.join(self.notes)})" if self.notes else self.label


class MapNode(NamedTuple):
    """A scene, an ending, a shared fork, or the stand-in for any scene.

    `marks` are notes to show beside it; an ending's first mark is its kind. `cut` says that its edges are left off
    this map.
    """

    id: str
    kind: Literal["scene", "fight", "shop", "ending", "failure", "junction", "anywhere"]
    title: str
    marks: tuple[str, ...]
    edges: tuple[Edge, ...]
    cut: bool = False
    is_start: bool = False


class StoryMap(NamedTuple):
    """The nodes of a map by id, in the order in which they are shown."""

    title: str
    start: str
    nodes: dict[str, MapNode]


def destinations(target: EdgeTarget) -> Iterator[str]:
    """Yield the id of each node that a target can lead to."""
    if isinstance(target, str):
        yield target
    else:
        for _, arm in target.arms:
            yield from destinations(arm)


def build_map(adventure: Adventure, screen_reader: bool = False) -> StoryMap:
    """Build the map of a whole adventure.

    The start comes first, and the other scenes and the endings in declared order.
    """
    builder = _MapBuilder(adventure, screen_reader)
    scenes = sorted(adventure.scenes.values(), key=lambda scene: scene.id != adventure.start)
    found = [*map(builder.scene, scenes), *builder.anywhere()]
    found += [*builder.junctions, *builder.returns(), *map(builder.ending, adventure.endings.values())]
    nodes = {node.id: node for node in found}
    reached = _distances(nodes, [adventure.start, ANY_SCENE])
    for id in nodes.keys() - reached.keys():
        nodes[id] = nodes[id]._replace(marks=(*nodes[id].marks, "no way here from the start"))
    return StoryMap(adventure.title, adventure.start, nodes)


def submap(story_map: StoryMap, start: str, depth: int | None) -> StoryMap:
    """Return the part of the map that lies at most `depth` choices on from `start`."""
    nodes = {}
    for id, distance in _distances(story_map.nodes, [start]).items():
        node = story_map.nodes[id]
        if depth is None or distance < depth:
            nodes[id] = node
        elif distance == depth:
            nodes[id] = node._replace(edges=(), cut=bool(node.edges))
    return StoryMap(story_map.title, start, nodes)


def ways_in(story_map: StoryMap, id: str) -> list[tuple[MapNode, Edge]]:
    """Return each edge of another node that can lead to this one, with the node that it leaves."""
    others = [node for node in story_map.nodes.values() if node.id != id]
    return [(node, edge) for node in others for edge in node.edges if id in destinations(edge.target)]


def _distances(nodes: dict[str, MapNode], starts: Iterable[str]) -> dict[str, int]:
    successors = {
        id: [end for edge in node.edges for end in destinations(edge.target) if end != HERE]
        for id, node in nodes.items()
    }
    return distances([id for id in starts if id in nodes], successors)


class _MapBuilder:
    """Turns scenes and endings into nodes, and collects the junctions that large forks become."""

    def __init__(self, adventure: Adventure, screen_reader: bool) -> None:
        self._adventure = adventure
        self._formatter = TermFormatter(adventure, screen_reader, by_name=screen_reader)
        self._followed: dict[int, tuple[EdgeTarget, tuple[str, ...]]] = {}
        self.junctions: list[MapNode] = []
        self._junction_count = 0
        # The conversations and calls that are being followed, with the junction of each that has led back to itself.
        self._unfinished: dict[int, str | None] = {}
        self._may_return = False

    def scene(self, scene: Scene) -> MapNode:
        adventure = self._adventure
        marks, edges = [], []
        if scene.id == adventure.start:
            marks.append("start")
            marks += [f"continues {prequel.id}" for prequel in adventure.prequels]
            if adventure.creation is not None:
                edges.append(self._edge("action", "Create the character", adventure.creation))
        # Answers are drawn under whatever opens their conversation.
        edges += [self._action(action) for action in scene.actions if action.trade is None and not action.answers_in]
        if scene.shop:
            marks.append(self._shop(scene))
        if scene.combat:
            marks.append(f"fight: {clipped_list(enemy_name(enemy) for enemy in scene.combat.enemies)}")
            edges += self._fight(scene.combat)
        kind: Literal["fight", "shop", "scene"] = "fight" if scene.combat else "shop" if scene.shop else "scene"
        title = self._formatter.text(scene.title)
        return MapNode(scene.id, kind, title, tuple(marks), tuple(edges), is_start=scene.id == adventure.start)

    def ending(self, ending: Ending) -> MapNode:
        marks = ["failure ending" if ending.failure else "ending"]
        if ending.when is not None:
            marks.append(f"standing: whenever {self._formatter.condition(ending.when)}")
        title = "" if ending.title == (ending.id,) else self._formatter.text(ending.title)
        return MapNode(ending.id, "failure" if ending.failure else "ending", title, tuple(marks), ())

    def anywhere(self) -> list[MapNode]:
        """Return a node for interrupts, conditional endings and uses that move the player, if there are any."""
        adventure = self._adventure
        uses = {action.id: action for action in (*adventure.scene_uses, *adventure.fight_uses) if not action.answers_in}
        edges = [edge for edge in map(self._action, uses.values()) if edge.target != HERE]
        for interrupt in adventure.flow.interrupts:
            label = f"Whenever {self._formatter.condition(interrupt.when)}"
            edge = self._edge("action", label, interrupt.path, f"interrupt {interrupt.id}")
            edges.append(edge._replace(conditional=True))
        edges += [
            Edge(
                "conditional ending",
                f"Whenever {self._formatter.condition(ending.when)}",
                (),
                ending.id,
                conditional=True,
            )
            for ending in adventure.conditional_endings
            if ending.when is not None
        ]
        return [MapNode(ANY_SCENE, "anywhere", "", (), tuple(edges))] if edges else []

    def returns(self) -> list[MapNode]:
        """Return the node that each `return` leads to, if there is one. Call it once all else is built."""
        return [MapNode(RETURN, "junction", "", ("where each return leads",), ())] if self._may_return else []

    def _shop(self, scene: Scene) -> str:
        trades = []
        for kind, verb in (("buy", "sells"), ("sell", "buys")):
            wares = [action.subject for action in scene.actions if action.kind == kind and action.subject is not None]
            if goods := clipped_list(map(self._formatter.number, wares)):
                trades.append(f"{verb} {goods}")
        return f"shop: {'; '.join(trades)}" if trades else "shop"

    def _fight(self, combat: Combat) -> list[Edge]:
        turns = [
            self._edge("fight", f"Turn of {enemy_name(enemy)}", enemy.turn) for enemy in combat.enemies if enemy.turn
        ]
        won = "" if combat.victory_when is None else f"also if {self._formatter.condition(combat.victory_when)}"
        return [
            *(turn for turn in turns if turn.target != HERE),
            self._edge("fight", "Victory", combat.victory, won),
            self._edge("fight", "Defeat", combat.defeat, f"if {self._formatter.condition(combat.defeat_when)}"),
        ]

    def _action(self, action: Action) -> Edge:
        held = action.subject if action.ability is None else action.ability
        conditions = [] if held is None else [f"has {self._formatter.number(held)}"]
        if action.when is not None:
            conditions.append(self._formatter.condition(action.when))
        notes = (
            f"if {' and '.join(conditions)}" if conditions else "",
            answer_note(action.answer) if action.answer else "",
            "once" if action.once is not None else "",
            "fallback" if action.fallback else "",
            f"costs {self._formatter.cost(action.cost)}" if action.cost else "",
        )
        edge = self._edge("action", self._formatter.text(action_label(self._adventure, action)), action.path, *notes)
        return edge._replace(conditional=bool(conditions or action.cost))

    def _edge(self, kind: Literal["action", "fight"], label: str, path: Path, *notes: str) -> Edge:
        target, tests = self._follow(path)
        return Edge(kind, label, (*filter(None, notes), *tests), target)

    def _follow(self, path: Path) -> tuple[EdgeTarget, tuple[str, ...]]:
        """Return a path's target, and the tests on it that lead to that one target whatever the dice."""
        while type(path.then) is Path:
            path = path.then
        then = path.then
        if path.conversation:
            return self._may_loop(path, "conversation", self._answers), ()
        if path.call:
            return self._may_loop(path, "call", self._there_and_back), ()
        if isinstance(then, str):
            self._may_return |= then == RETURN
            return then, ()
        assert not isinstance(then, Path)
        if id(then) not in self._followed:
            self._followed[id(then)] = self._fork(then)
        return self._followed[id(then)]

    def _answers(self, path: Path) -> list[Edge]:
        return [self._action(answer) for answer in self._adventure.flow.conversations[path.conversation - 1].answers]

    def _there_and_back(self, path: Path) -> list[Edge]:
        call = self._adventure.flow.calls[path.call - 1]
        return [Edge("action", "the way there", (), call.scene), self._edge("action", "its return", call.then)]

    def _may_loop(self, path: Path, kind: str, edges_of: Callable[[Path], list[Edge]]) -> EdgeTarget:
        """Return a conversation or a call as a fork, or as a junction if it is large or leads back to itself."""
        key = id(path)
        if key in self._followed:
            return self._followed[key][0]
        if key in self._unfinished:
            junction = self._unfinished[key] = self._unfinished[key] or self._new_junction()
            return junction
        self._unfinished[key] = None
        edges = edges_of(path)
        arms = tuple((str(edge), edge.target) for edge in edges)
        fork = MapFork(kind, arms, sum(1 if isinstance(target, str) else target.ends for _, target in arms))
        own_node = self._unfinished.pop(key) or (self._new_junction() if fork.ends > _MAX_FORK_ENDS else None)
        if own_node:
            self.junctions.append(MapNode(own_node, "junction", "", (kind,), tuple(edges)))
        self._followed[key] = own_node or fork, ()
        return own_node or fork

    def _new_junction(self) -> str:
        self._junction_count += 1
        return f"junction {self._junction_count}"

    def _fork(self, fork: TestWithPaths | Branch) -> tuple[EdgeTarget, tuple[str, ...]]:
        """Return a fork's target as `_follow` does, merging the arms that lead to the same target."""
        if isinstance(fork, TestWithPaths):
            name = fork.test.name or self._formatter.id(fork.test.id)
            kind = "hidden test" if fork.test.display == "hidden" else "test" if fork.test.outcomes else "roll"
            heading = f'{kind} "{name}"' if name else kind
            test = f"{heading}: {self._formatter.test(fork.test)}"
            outcomes = [self._formatter.id(outcome.id) for outcome in fork.test.outcomes]
            arms = list(zip(outcomes or ["then"], fork.paths, strict=True))
        elif isinstance(fork, Branch):
            test = ""
            arms = [(f"if {self._formatter.condition(when)}", path) for when, path in fork.arms]
            arms.append(("otherwise", fork.otherwise))
        else:
            assert_never(fork)
        labels: dict[tuple[EdgeTarget, tuple[str, ...]], list[str]] = {}
        for label, path in arms:
            labels.setdefault(self._follow(path), []).append(label)
        target = next(iter(labels))[0]
        if all(other == target for other, _ in labels) and (isinstance(target, str) or not test):
            inner = dict.fromkeys(rolled for _, tests in labels for rolled in tests)
            if test:
                return target, (test,)
            return target, (clipped_list(inner, " or "),) if inner else ()
        merged = tuple(
            (clipped_list([clipped_list(each, " or "), *tests], "; "), target)
            for (target, tests), each in labels.items()
        )
        whole = MapFork(test, merged, sum(1 if isinstance(target, str) else target.ends for _, target in merged))
        if whole.ends <= _MAX_FORK_ENDS:
            return whole, ()
        id = self._new_junction()
        edges = tuple(Edge("action", label, (), target, conditional=not test) for label, target in merged)
        self.junctions.append(MapNode(id, "junction", "", (test or "branch",), edges))
        return id, ()
