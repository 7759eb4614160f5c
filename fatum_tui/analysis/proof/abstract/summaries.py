"""Summaries: the cases that a piece of the engine can come to on intervals, in an and-or tree.

A tree is a leaf, which is the index of a case, or a kind and some subtrees. Under `ANY` the dice choose, so a lucky
player may have whichever branch is wanted. Under `ALL` an unknown number chooses, so a proof must hold for every
branch.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from fatum_tui.analysis.proof.abstract.intervals import Interval, SplitHint
from fatum_tui.engine.effects import StatusChange

AndOrTree: TypeAlias = int | tuple[bool, frozenset["AndOrTree"]]
# The split hints of a fork, and the set of leaves down each of its branches.
HintedFork: TypeAlias = tuple[frozenset[SplitHint], frozenset[frozenset[int]]]
ANY, ALL = True, False


def combine(kind: bool, branches: Iterable[AndOrTree]) -> AndOrTree:
    """Return a tree of `kind` over some subtrees, flattening those of the same kind."""
    flat: set[AndOrTree] = set()
    for branch in branches:
        if isinstance(branch, int) or branch[0] != kind:
            flat.add(branch)
        else:
            flat |= branch[1]
    return flat.pop() if len(flat) == 1 else (kind, frozenset(flat))


def substitute(tree: AndOrTree, cases: Sequence[AndOrTree]) -> AndOrTree:
    """Replace each leaf of a tree by the subtree at its index in `cases`."""
    if isinstance(tree, int):
        return cases[tree]
    return combine(tree[0], [substitute(branch, cases) for branch in tree[1]])


def tree_holds(tree: AndOrTree, leaf_holds: Callable[[int], bool]) -> bool:
    """Evaluate a tree, with `ANY` as "or" and `ALL` as "and"."""
    if isinstance(tree, int):
        return leaf_holds(tree)
    kind, branches = tree
    for branch in branches:
        if tree_holds(branch, leaf_holds) == kind:
            # One true branch decides `ANY`, and one false branch decides `ALL`.
            return kind
    return not kind


def leaves_of(tree: AndOrTree) -> frozenset[int]:
    """Return the cases that a tree can come to."""
    return frozenset([tree]) if isinstance(tree, int) else frozenset().union(*map(leaves_of, tree[1]))


class AndOrTreeBuilder:
    """Steers successive replays down every branch of their forks, and builds the tree of their cases.

    `hinted_forks` has the split hints of each fork, with the leaves that lie down each of its branches.
    """

    def __init__(self) -> None:
        self._forks: list[tuple[AndOrTree, int, frozenset[SplitHint], list[AndOrTree]]] = []
        self._depth = 0
        self.hinted_forks: set[HintedFork] = set()
        # The product of the widths of the forks met so far in this replay.
        self.branches = 1

    def fork(self, template: AndOrTree, branches: int, hints: frozenset[SplitHint] = frozenset()) -> int:
        """Return the branch for this replay to take.

        `template` is the fork's tree, with the leaves `range(branches)`.
        """
        if branches == 1:
            return 0
        if self._depth == len(self._forks):
            self._forks.append((template, branches, hints, []))
        self._depth += 1
        self.branches *= branches
        return len(self._forks[self._depth - 1][3])

    def end(self, case: int) -> AndOrTree | None:
        """End a replay at a case. Return the whole tree, or None if there is another branch to take."""
        tree: AndOrTree = case
        self._depth, self.branches = 0, 1
        while self._forks:
            template, branches, hints, taken = self._forks[-1]
            taken.append(tree)
            if len(taken) < branches:
                return None
            if hints:
                self.hinted_forks.add((hints, frozenset(map(leaves_of, taken))))
            tree = substitute(template, taken)
            self._forks.pop()
        return tree


Intervals: TypeAlias = Callable[[int], Interval]
# A slot, its interval afterwards, and the bounds of its change. One that only narrowed has changed by 0.
SlotChange: TypeAlias = tuple[int, int, int, int, int]


class SummaryCase(NamedTuple):
    """One outcome of a summary: its result, and what happened to the numbers and the statuses."""

    result: int
    changes: tuple[SlotChange, ...]
    marks: tuple[tuple[int, StatusChange], ...] = ()


class StepSummary:
    """The abstract effect of a piece of the engine, for given input intervals.

    `before` has the input interval of each slot that was touched. `depends_on` has each slot that may change, with
    the split hints that would make its new value more certain. `rolls` says whether any dice were rolled.
    """

    def __init__(self, before: dict[int, Interval], depends_on: dict[int, set[SplitHint]], rolls: bool) -> None:
        self.before, self.depends_on, self.rolls = before, depends_on, rolls
        self.cases: list[SummaryCase] = []
        self.tree: AndOrTree = 0
        self.hinted_forks: tuple[HintedFork, ...] = ()

    @cached_property
    def hints(self) -> frozenset[SplitHint]:
        """The split hints of all the forks."""
        return frozenset().union(*[hints for hints, _ in self.hinted_forks])

    def deciding(self, aspect: Callable[[int], Hashable]) -> list[SplitHint]:
        """Return the split hints of the forks that make a difference to some aspect of the cases."""
        found: set[SplitHint] = set()
        for hints, branches in self.hinted_forks:
            if len({frozenset(map(aspect, cases)) for cases in branches}) > 1:
                found |= hints
        return sorted(found)

    def may_give(self, result: int) -> bool:
        """Return whether some case has this result."""
        return any(case.result == result for case in self.cases)

    @cached_property
    def joined(self) -> "StepSummary":
        """This summary with the cases that differ only in their numbers joined into one, with wider intervals."""
        groups: dict[Hashable, list[SummaryCase]] = {}
        for case in self.cases:
            groups.setdefault((case.result, case.marks), []).append(case)
        if len(groups) == len(self.cases):
            return self
        positions = {key: position for position, key in enumerate(groups)}
        depends_on = {slot: hints | self.hints for slot, hints in self.depends_on.items()}
        joined = StepSummary(self.before, depends_on, self.rolls)
        joined.tree = substitute(self.tree, [positions[case.result, case.marks] for case in self.cases])
        joined.cases = [group[0]._replace(changes=self._hull(group)) for group in groups.values()]
        joined.hints = self.hints
        return joined

    def _hull(self, cases: Iterable[SummaryCase]) -> tuple[SlotChange, ...]:
        """Return the smallest intervals that cover the changes of all these cases."""
        by_slot = [{change[0]: change for change in case.changes} for case in cases]
        hull = []
        for slot in sorted(set().union(*by_slot)):
            unchanged = (slot, *self.before[slot], 0, 0)
            _, lows, highs, leasts, mosts = zip(*[changes.get(slot, unchanged) for changes in by_slot], strict=True)
            hull.append((slot, min(lows), max(highs), min(leasts), max(mosts)))
        return tuple(hull)
