"""Work out from the call graph which scenes can return and how deep calls nest, and refuse recursion."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from fatum_tui.loading import limits
from fatum_tui.loading.context import Context
from fatum_tui.model.paths import RETURN
from fatum_tui.text.grammar import quoted


class SceneExits(NamedTuple):
    """Where a scene leads without a call, or once one has returned; and the scene of each call, by its number."""

    destinations: set[str]
    calls: dict[int, str]


def returning_scenes(exits: Mapping[str, SceneExits]) -> set[str]:
    """The scenes from which some way leads to a `return`."""
    sources = defaultdict(list)
    for scene, (destinations, _) in exits.items():
        for destination in destinations:
            sources[destination].append(scene)
    return set(_closure(RETURN, sources.__getitem__)) - {RETURN}


def deepest_nesting(context: Context, exits: Mapping[str, SceneExits], returning: set[str], called: list[str]) -> int:
    """How many calls can be open at once. Elsewhere than in the `returning` scenes, none is."""
    inner: dict[str, dict[str, int]] = {}
    for scene in called:
        body = _closure(scene, lambda each: sorted(exits[each].destinations & returning))
        context.spend(len(body) // 10, context.declared["scenes"][scene].key)
        inner[scene] = {callee: number for each in body for number, callee in exits[each].calls.items()}
    depths: dict[str, int] = {}
    try:
        for scene in TopologicalSorter(inner).static_order():
            depths[scene] = 1 + max((depths[callee] for callee in inner[scene]), default=0)
            if depths[scene] > limits.MOST_LEVELS:
                context.refuse(context.declared["scenes"][scene].key, limits.TOO_DEEP)
    except CycleError as error:
        circle = error.args[1][::-1]
        context.error(
            context.calls[inner[circle[-2]][circle[-1]] - 1].fields["call"],
            f"{quoted(circle[0])} is called again before it returns: {' -> '.join(circle)}. "
            'Calls never recurse, so make one of these a "goto".',
        )
    return max(depths.values(), default=0)


def _closure(start: str, neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    found, seen = [start], {start}
    for each in found:
        for neighbour in neighbours(each):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found
