"""Traversal of the model: the children of a node, and the paths that a path leads on to.

A node is any tuple in the model: a term, a path, an action, or a plain tuple of them. Children are found from a node's
fields, so a new kind of term is walked without a change here.
"""

from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias, assert_never

from fatum_tui.model import terms
from fatum_tui.model.adventure import Adventure, CreationOption, Scene
from fatum_tui.model.errors import Source
from fatum_tui.model.paths import Action, Branch, Path, Test, TestWithPaths

ModelNode: TypeAlias = tuple[object, ...]

_NOT_RULES = frozenset([terms.StyledParagraph, terms.Verse, terms.Picture, terms.TextIf, Source])


def children(node: ModelNode) -> list[ModelNode]:
    """The nodes in a node's fields, in order. Text is left out, since it decides nothing."""
    return [field for field in node if isinstance(field, tuple) and type(field) not in _NOT_RULES]


def descendants(root: object) -> list[ModelNode]:
    """`root` and every node under it, breadth first. A node that is shared is listed once."""
    found: list[ModelNode] = [root] if isinstance(root, tuple) else []
    seen = {id(root)}
    for node in found:
        for child in children(node):
            if id(child) not in seen:
                seen.add(id(child))
                found.append(child)
    return found


def next_paths(path: Path) -> tuple[Path, ...]:
    """The paths that may be followed straight after this one."""
    then = path.then
    if isinstance(then, str):
        return ()
    if type(then) is TestWithPaths:
        return then.paths
    if type(then) is Branch:
        return (*(arm for _, arm in then.arms), then.otherwise)
    if type(then) is Path:
        return (then,)
    assert_never(then)


def paths_within(path: Path, past_tests: bool = True) -> Iterator[Path]:
    """A path and all those that it can go on to, breadth first and each once."""
    seen, waiting = {id(path)}, [path]
    for each in waiting:
        yield each
        if past_tests or type(each.then) is not TestWithPaths:
            for following in next_paths(each):
                if id(following) not in seen:
                    seen.add(id(following))
                    waiting.append(following)


def destinations(path: Path) -> set[str]:
    """The scenes and endings in which a path can end, `HERE` if it can stay, and `RETURN` if it can return."""
    return {each.then for each in paths_within(path) if isinstance(each.then, str)}


def tests_on(path: Path) -> list[Test]:
    """Each test that a path might roll first, whatever the numbers."""
    thens = (each.then for each in paths_within(path, past_tests=False))
    return list({id(then): then.test for then in thens if type(then) is TestWithPaths}.values())


def enemy_turns(scene: Scene) -> list[Path]:
    return [enemy.turn for enemy in scene.combat.enemies if enemy.turn] if scene.combat else []


def scene_paths(scene: Scene) -> list[Path]:
    """The paths of a scene's own actions and of its fight, and those that a return or an interrupt may follow there."""
    aftermath = [scene.combat.victory, scene.combat.defeat] if scene.combat else []
    return [*(action.path for action in scene.actions), *enemy_turns(scene), *aftermath, *scene.indirect_paths]


def scene_actions(adventure: Adventure, scene: Scene) -> tuple[Action, ...]:
    """Every action that could be offered in a scene: its own, the uses of items and abilities, and the drops."""
    return (*scene.actions, *(adventure.fight_uses if scene.combat else adventure.scene_uses), *adventure.drops)


def every_action(adventure: Adventure) -> Iterator[Action]:
    in_scenes = (action for scene in adventure.scenes.values() for action in scene.actions)
    return chain(in_scenes, adventure.scene_uses, adventure.fight_uses, adventure.drops)


def creation_options(adventure: Adventure) -> tuple[CreationOption, ...]:
    """The classes and then the traits, in the order in which their effects apply."""
    return (*adventure.classes, *(option for group in adventure.traits for option in group.options))
