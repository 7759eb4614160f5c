"""Decide what each node is written as: a scene, a path, an action's own lines, or an arm of a branch."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from fatum_tui.importing.story import Assign, Body, ParagraphBreak, Statement
from fatum_tui.importing.walk import size_of, statements_in, variables_written
from fatum_tui.importing.writing.counters import PhraseCounters
from fatum_tui.importing.writing.flow import MOST_TERMS_IN_A_NODE, FlowNode, reachable, ways_in
from fatum_tui.importing.writing.glue import glued_nodes
from fatum_tui.importing.writing.loops import shorten_chains
from fatum_tui.importing.writing.names import UniqueNames, first_words, spelt_as_id
from fatum_tui.importing.writing.segments import segments, text_can_come_last, text_reads
from fatum_tui.model.paths import HERE

_DEEPEST_LIST = 6
_MOST_SEGMENTS = 3


class BookLayout:
    """`ids` has each node with a heading, in the order in which they are written. The others stand where they are used.

    A headed menu is a scene. The steps of any other node are a path's text and effects.
    """

    def __init__(self, roots: list[FlowNode], written_order: list[str], counters: PhraseCounters) -> None:
        self._roots, self._counters = roots, counters
        self._split(reachable(roots))
        shorten_chains(roots)
        nodes = reachable(roots)
        inline = self._inline(nodes)
        ways = ways_in(nodes) + Counter(roots)
        #: For a list within a list, the node at which its ways meet again. That is written after it.
        self.gathers = {node: gather for node in nodes if (gather := _gather(node, inline, ways))}
        inline.update(self.gathers.values())
        rank = {passage: at for at, passage in enumerate(written_order)}
        headed = [node for node in nodes if node not in inline]
        headed.sort(key=lambda node: (rank[node.passage.name], node.name != node.passage.name, node.source.line))
        glued = glued_nodes(nodes)
        #: The passages that only show words and end the story. Their words are the ending's own.
        self.endings = {
            node
            for node in headed
            if node.exit == "end"
            and node.name == node.passage.name
            and node not in glued
            and not variables_written(tuple(node.steps))
        }
        #: Whether the start can call a scene.
        self.calls = any(node.exit == "call" for node in _at_once(roots[0]))
        self.names = UniqueNames([HERE])
        self.ids = dict.fromkeys(headed, "")
        for node in sorted(headed, key=lambda node: (node.name != node.passage.name, not node.name)):
            self.ids[node] = self.names.new(spelt_as_id(node.name or _generated_name(node)) or "passage")

    def _inline(self, nodes: list[FlowNode]) -> set[FlowNode]:
        ways = ways_in(nodes) + Counter(self._roots)
        depths: dict[FlowNode, int] = {}
        for node in nodes:
            for at, target in enumerate(node.targets):
                if target.name or ways[target] > 1:
                    continue
                if node.exit == "menu":
                    fits = target.exit != "menu" or (bool(target.options) and depths.get(node, 0) < _DEEPEST_LIST)
                else:
                    is_silent = all(
                        isinstance(each, Assign | ParagraphBreak) for each in statements_in(tuple(target.steps))
                    )
                    is_called = node.exit == "call" and at == 0
                    fits = is_silent and target.exit in ("goto", "return", "end", "call") and not is_called
                if fits:
                    depths[target] = depths.get(node, 0) + 1
        return set(depths)

    def _split(self, nodes: list[FlowNode]) -> None:
        """Cut each node that cannot be written as one scene or one path."""
        inline, glued = self._inline(nodes), glued_nodes(nodes)
        called = {node.targets[0] for node in nodes if node.exit == "call"}
        #: The scenes whose text must be said by their effects, since the numbers change under it.
        self.said: set[FlowNode] = set()
        ways = ways_in(nodes) + Counter(self._roots)
        for node in nodes:
            steps = tuple(node.steps)
            if node.exit == "menu" and node not in inline:
                own = self._counters.by_visits(steps)
                # A list within a list has no visits, and a call leaves its scene twice: going, and on the return.
                if own != steps and (not (node.name or ways[node] > 1) or _makes_a_call(node, inline)):
                    own = steps
                stays_true = not text_reads(own) & _written_in_conversations(node, inline)
                if text_can_come_last(own) and stays_true and len(_chunks(own)) == 1 and (node not in glued or not own):
                    node.steps = list(own)
                    continue
                if node in called:
                    self.said.add(node)
                    continue
            parts = segments(steps)
            if len(parts) > _MOST_SEGMENTS:
                parts[_MOST_SEGMENTS - 1 :] = [tuple(step for part in parts[_MOST_SEGMENTS - 1 :] for step in part)]
            parts = [chunk for part in parts for chunk in _chunks(part)]
            if node.exit == "menu" and (node not in inline or len(parts) > 1):
                parts.append(())
            for part in reversed(parts[1:]):
                node.lead_to(replace(node, name="", steps=list(part)))
                if node.targets[0].exit == "menu" and node.name:
                    node.targets[0].name = f"{node.name}-choices"
            node.steps = list(parts[0])


def _gather(menu: FlowNode, inline: set[FlowNode], ways: Counter[FlowNode]) -> FlowNode | None:
    """Find a path with no name to which only the answers of a conversation lead."""
    if menu.exit != "menu" or menu not in inline or any(option.question for option in menu.options):
        return None
    ends = Counter(each.targets[0] if each in inline and each.exit == "goto" else each for each in menu.targets)
    met = (node for node, count in ends.items() if 1 < count == ways[node] and not node.name and node.exit != "menu")
    return next(met, None)


def _makes_a_call(scene: FlowNode, inline: set[FlowNode]) -> bool:
    found, waiting = {scene}, [scene]
    for node in waiting:
        onward = {each for each in node.targets if each.exit != "menu" or each in inline} - found
        found |= onward
        waiting += onward
    return any(node.exit == "call" for node in found)


def _at_once(start: FlowNode) -> set[FlowNode]:
    """Give the nodes that play can come to from one with no choice between."""
    found, waiting = {start}, [start]
    for node in waiting:
        waiting += set(node.followed_at_once) - found
        found.update(node.followed_at_once)
    return found


def _chunks(steps: Body) -> list[Body]:
    """Cut steps so that no list of effects passes the loader's limit on terms."""
    chunks: list[list[Statement]] = [[]]
    terms = 0
    for step in steps:
        terms += (size := size_of((step,)))
        if terms > MOST_TERMS_IN_A_NODE and chunks[-1]:
            chunks.append([])
            terms = size
        chunks[-1].append(step)
    return list(map(tuple, chunks))


def _written_in_conversations(scene: FlowNode, inline: set[FlowNode]) -> set[str]:
    """Give the variables that can change while the player stays in a scene, whose text would change with them."""
    menus, written = [scene], set()
    for menu in menus:
        nested = [target for target in menu.targets if target in inline and target.exit == "menu"]
        menus += nested
        written |= variables_written(tuple(step for each in nested for step in each.steps))
    return written


def _generated_name(node: FlowNode) -> str:
    # Saves know a scene by its id, so that is made of nothing that an edit to the prose would change.
    if node.exit == "menu":
        return f"{node.passage.name}-choices"
    return f"{node.passage.name}-{first_words(tuple(node.steps)) or 'next'}"
