"""Keep track of the named parts of a passage, which its macros may show, replace or make into links."""

from __future__ import annotations

from collections import defaultdict

from fatum_tui.importing.story import Assign, Binary, Body, Expr, Remark, Show, Var
from fatum_tui.importing.twine.nodes import (
    Click,
    Inclusion,
    Link,
    Nodes,
    Output,
    Region,
    Rewrite,
    Selector,
    Unhide,
    nodes_in,
)
from fatum_tui.importing.twine.passages import PassageIndex


class PassageRegions:
    """The regions of a passage and of those that it includes.

    Words that are replaced stay in the player's history. Links that are replaced must go, so a region that has any
    gets a variable, which says which of its versions is there now.
    """

    def __init__(self, nodes: Nodes, index: PassageIndex) -> None:
        self._regions: dict[str, list[Region]] = defaultdict(list)
        self._replacements: dict[str, list[Rewrite]] = defaultdict(list)
        self._unhidden: set[str] = set()
        waiting, seen = [nodes], set()
        while waiting:
            for node in nodes_in(waiting.pop()):
                match node:
                    case Region(name):
                        self._regions[name].append(node)
                    case Rewrite(name, replaces=True):
                        self._replacements[name].append(node)
                    case Unhide(name):
                        self._unhidden.add(name)
                    case Inclusion(str(name), spot, arguments) if name not in seen:
                        seen.add(name)
                        waiting.append((index.nodes if arguments is None else index.widgets).get(name, ()))
                        index.count.add(spot.source, len(waiting[-1]))
        self._versioned = {
            name: Var(f"version of {name[1:]}")
            for name, replacements in self._replacements.items()
            if name in self._regions
            and any(map(_has_links, [each.body for each in self._regions[name]] + [each.body for each in replacements]))
        }
        #: What must run on each arrival.
        self.resets: Body = tuple(
            Assign(variable.name, 0, self._replacements[name][0].spot.source)
            for name, variable in self._versioned.items()
        )

    def has(self, name: str) -> bool:
        return name in self._regions

    def words_of(self, name: str) -> Nodes:
        """Give what the first region of a name holds, unless that is only white space."""
        body = self._regions[name][0].body if self.has(name) else ()
        has_words = any(
            isinstance(each, Output) or (isinstance(each, Show) and each.text.strip()) for each in nodes_in(body)
        )
        return tuple(each for each in nodes_in(body) if isinstance(each, Show | Output)) if has_words else ()

    def hidden_contents(self, name: str) -> Nodes:
        return tuple(node for region in self._regions[name] if region.hidden for node in region.body)

    def note_hidden(self, region: Region) -> Body:
        """Keep the words of a hidden region as a comment, if nothing shows it."""
        words = "".join(each.text for each in nodes_in(region.body) if isinstance(each, Show)).strip()
        return (Remark(f"Hidden, and never shown: {words}"),) if words and region.name not in self._unhidden else ()

    def first(self, name: str) -> Expr:
        """Give the condition that a region still holds what it began with."""
        return Binary("==", self._versioned[name], 0) if name in self._versioned else True

    def replace(self, node: Rewrite) -> tuple[Body, Expr]:
        """Give the statements that put a new version in place, and the condition that it is still there."""
        if node.region not in self._versioned:
            return (), True
        variable, replacements = self._versioned[node.region], self._replacements[node.region]
        version = next((number for number, each in enumerate(replacements, 1) if each is node), len(replacements) + 1)
        return (Assign(variable.name, version, node.spot.source),), Binary("==", variable, version)


def _has_links(nodes: Nodes) -> bool:
    return any(isinstance(each, Link | Click | Selector | Inclusion) for each in nodes_in(nodes))
