"""How the ways through a piece of the engine hang together.

A tree is a leaf's number, or a kind and some trees. Under `ANY` the dice choose, so a lucky reader may have whichever
branch is wanted. Under `ALL` an unknown number chooses, so a proof must hold for every branch.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.abstract.intervals import Interval, SplitHint
from fatum_tui.engine.effects import StatusChange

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


Intervals: TypeAlias = Callable[[int], Interval]
# A slot, its range afterwards, and the least and most that it has risen by. One that only narrowed has risen by 0.
SlotChange: TypeAlias = tuple[int, int, int, int, int]


class SummaryCase(NamedTuple):
    result: int
    shifts: tuple[SlotChange, ...]
    marks: tuple[tuple[int, StatusChange], ...] = ()


class Summary:
    """`before` has the range of each slot that was touched.

    `feeds` has each slot that may change, with what would make its new number more certain.
    """

    def __init__(self, before: dict[int, Interval], feeds: dict[int, set[SplitHint]], rolls: bool) -> None:
        self.before, self.feeds, self.rolls = before, feeds, rolls
        self.leaves: list[SummaryCase] = []
        self.tree: Tree = 0
        self.turns: tuple[Fork, ...] = ()

    @cached_property
    def doubts(self) -> frozenset[SplitHint]:
        """What would settle the forks."""
        return frozenset().union(*[doubts for doubts, _ in self.turns])

    def deciding(self, aspect: Callable[[int], Hashable]) -> list[SplitHint]:
        """What would settle those forks that make a difference to some aspect of the leaves."""
        found: set[SplitHint] = set()
        for doubts, ways in self.turns:
            if len({frozenset(map(aspect, leaves)) for leaves in ways}) > 1:
                found |= doubts
        return sorted(found)

    def may_give(self, result: int) -> bool:
        return any(leaf.result == result for leaf in self.leaves)

    @cached_property
    def blurred(self) -> "Summary":
        """Leaves that differ only in their numbers are made one, with wider ranges."""
        groups: dict[Hashable, list[SummaryCase]] = {}
        for leaf in self.leaves:
            groups.setdefault((leaf.result, leaf.marks), []).append(leaf)
        if len(groups) == len(self.leaves):
            return self
        positions = {key: position for position, key in enumerate(groups)}
        feeds = {slot: doubts | self.doubts for slot, doubts in self.feeds.items()}
        blurred = Summary(self.before, feeds, self.rolls)
        blurred.tree = substitute(self.tree, [positions[leaf.result, leaf.marks] for leaf in self.leaves])
        blurred.leaves = [group[0]._replace(shifts=self._hull(group)) for group in groups.values()]
        blurred.doubts = self.doubts
        return blurred

    def _hull(self, leaves: Iterable[SummaryCase]) -> tuple[SlotChange, ...]:
        by_slot = [{shift[0]: shift for shift in leaf.shifts} for leaf in leaves]
        hull = []
        for slot in sorted(set().union(*by_slot)):
            unchanged = (slot, *self.before[slot], 0, 0)
            _, lows, highs, leasts, mosts = zip(*[shifts.get(slot, unchanged) for shifts in by_slot], strict=True)
            hull.append((slot, min(lows), max(highs), min(leasts), max(mosts)))
        return tuple(hull)
