"""Breadth-first search and strongly connected components, on graphs whose nodes are integers."""

from collections import deque
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from typing import Protocol, TypeAlias, TypeVar

Edges: TypeAlias = Sequence[Sequence[int]]
_Vertex = TypeVar("_Vertex", bound=Hashable)


class Adjacency(Protocol[_Vertex]):
    """The successors of each node: a list for integer nodes, or a mapping."""

    def __getitem__(self, node: _Vertex, /) -> Iterable[_Vertex]: ...


def reversed_edges(edges: Edges) -> list[list[int]]:
    reverse: list[list[int]] = [[] for _ in edges]
    for tail, heads in enumerate(edges):
        for head in heads:
            reverse[head].append(tail)
    return reverse


def distances(
    starts: Iterable[_Vertex], edges: Adjacency[_Vertex], within: Callable[[_Vertex], bool] | None = None
) -> dict[_Vertex, int]:
    """Return the distance to every node that can be reached from `starts`, nearest first (breadth-first search)."""
    found = dict.fromkeys(starts, 0)
    queue = deque(found)
    while queue:
        node = queue.popleft()
        further = found[node] + 1
        for other in edges[node]:
            if other not in found and (within is None or within(other)):
                found[other] = further
                queue.append(other)
    return found


def components(nodes: Iterable[int], edges: Adjacency[int], within: Container[int]) -> Iterator[list[int]]:
    """Yield the strongly connected components, each after all those that it leads to (Tarjan's algorithm)."""
    order: dict[int, int] = {}
    lowest: dict[int, int] = {}
    unfinished: list[int] = []
    for root in nodes:
        if root in order:
            continue
        order[root] = lowest[root] = len(order)
        path = [(root, iter(edges[root]), len(unfinished))]
        unfinished.append(root)
        while path:
            node, heads, height = path[-1]
            for head in heads:
                if head not in order and head in within:
                    order[head] = lowest[head] = len(order)
                    path.append((head, iter(edges[head]), len(unfinished)))
                    unfinished.append(head)
                    break
                if head in lowest:
                    lowest[node] = min(lowest[node], order[head])
            else:
                path.pop()
                if lowest[node] < order[node]:
                    parent = path[-1][0]
                    lowest[parent] = min(lowest[parent], lowest[node])
                    continue
                component = unfinished[height:]
                del unfinished[height:]
                for member in component:
                    del lowest[member]
                yield component


def closed_components(nodes: Sequence[int], edges: Edges) -> Iterator[list[int]]:
    """Yield the bottom strongly connected components of `nodes`: those from which no edge leads to another."""
    within = set(nodes)
    for component in components(nodes, edges, within):
        members = set(component)
        if all(head in members or head not in within for node in component for head in edges[node]):
            yield component
