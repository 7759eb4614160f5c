"""How the ways through a piece of the engine hang together.

A tree is a leaf's number, or a kind and some trees. Under `ANY` the dice choose, so a lucky reader may have whichever
branch is wanted. Under `ALL` an unknown number chooses, so a proof must hold for every branch.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from fatum_tui.analysis.proof.unknowns import SplitHint

Tree: TypeAlias = int | tuple[bool, frozenset["Tree"]]
Fork: TypeAlias = tuple[frozenset[SplitHint], frozenset[frozenset[int]]]
ANY, ALL = True, False


def joined(kind: bool, branches: Iterable[Tree]) -> Tree:
    flat: set[Tree] = set()
    for branch in branches:
        if isinstance(branch, int) or branch[0] != kind:
            flat.add(branch)
        else:
            flat |= branch[1]
    return flat.pop() if len(flat) == 1 else (kind, frozenset(flat))


def substitute(tree: Tree, leaves: Sequence[Tree]) -> Tree:
    if isinstance(tree, int):
        return leaves[tree]
    return joined(tree[0], [substitute(branch, leaves) for branch in tree[1]])


def holds(tree: Tree, leaf_holds: Callable[[int], bool]) -> bool:
    if isinstance(tree, int):
        return leaf_holds(tree)
    kind, branches = tree
    for branch in branches:
        if holds(branch, leaf_holds) == kind:
            return kind
    return not kind


def leaves_of(tree: Tree) -> frozenset[int]:
    return frozenset([tree]) if isinstance(tree, int) else frozenset().union(*map(leaves_of, tree[1]))


class AndOrTreeBuilder:
    """Replays take every way through the forks that they meet, one after another, and the ways become a tree.

    `turns` has what would settle each fork, with the leaves that lie down each of its ways.
    """

    def __init__(self) -> None:
        self._forks: list[tuple[Tree, int, frozenset[SplitHint], list[Tree]]] = []
        self._depth = 0
        self.turns: set[Fork] = set()
        # The product of the widths of the forks met so far on this way.
        self.ways = 1

    def fork(self, shape: Tree, ways: int, doubts: frozenset[SplitHint] = frozenset()) -> int:
        """`shape` has the leaves `range(ways)`."""
        if ways == 1:
            return 0
        if self._depth == len(self._forks):
            self._forks.append((shape, ways, doubts, []))
        self._depth += 1
        self.ways *= ways
        return len(self._forks[self._depth - 1][3])

    def end(self, leaf: int) -> Tree | None:
        """The whole tree, or None if there is another way to take."""
        tree: Tree = leaf
        self._depth, self.ways = 0, 1
        while self._forks:
            shape, ways, doubts, taken = self._forks[-1]
            taken.append(tree)
            if len(taken) < ways:
                return None
            if doubts:
                self.turns.add((doubts, frozenset(map(leaves_of, taken))))
            tree = substitute(shape, taken)
            self._forks.pop()
        return tree
