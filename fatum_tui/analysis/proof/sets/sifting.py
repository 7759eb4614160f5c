"""Sifting: find an order of the variables in which some diagrams are small."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate, compress, count
from operator import ne
from typing import TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.expressions import members
from fatum_tui.analysis.proof.sets.diagrams import EMPTY, FULL, Diagrams, StateSet
from fatum_tui.analysis.proof.sets.space import StateSpace

# A node's cuts and children.
_Shape: TypeAlias = tuple[tuple[int, ...], tuple[StateSet, ...]]
# A variable is moved no further one way once the diagrams have grown by this factor.
_MOST_GROWTH = 1.3


def _reduced(cuts: Iterable[int], children: tuple[StateSet, ...]) -> _Shape:
    changes = tuple(map(ne, children, children[1:]))
    return tuple(compress(cuts, changes)), (children[0], *compress(children[1:], changes))


def _exchanged(below: list[_Shape]) -> tuple[list[int], Iterable[tuple[StateSet, ...]]]:
    """Given how each child of a node tests one variable, return its cuts in all, and the children in each cell."""
    cuts = sorted({cut for own, _ in below for cut in own})
    rows = [[parts[0], *[parts[bisect_right(own, cut)] for cut in cuts]] for own, parts in below]
    return cuts, zip(*rows, strict=True)


def converter(old: Diagrams, new: Diagrams) -> Callable[[StateSet], StateSet]:
    """Return a function that gives the same set in another order of the variables."""

    @cache
    def split(each: StateSet, variable: int) -> _Shape:
        if not old.support[each] >> variable & 1:
            return (), (each,)
        if old.variable[each] == variable:
            return old.cuts[each], old.children[each]
        cuts, columns = _exchanged([split(child, variable) for child in old.children[each]])
        return tuple(cuts), tuple([old.node(old.variable[each], old.cuts[each], column) for column in columns])

    @cache
    def top(support: int) -> int:
        return min(members(support), key=new.level_of)

    @cache
    def convert(each: StateSet) -> StateSet:
        if each <= FULL:
            return each
        cuts, children = split(each, variable := top(old.support[each]))
        return new.node(variable, cuts, tuple(map(convert, children)))

    return convert


def better_order(space: StateSpace, sets: Iterable[StateSet]) -> list[int] | None:
    """Return an order in which a sample of some sets is much smaller, if one is found. The first matter most."""
    diagrams, tuning, sample = space.diagrams, space.tuning, list[StateSet]()
    for each in sets:
        if diagrams.size(*sample) > tuning.sifting_sample:
            break
        if diagrams.size(each) <= 2 * tuning.sifting_sample:
            sample.append(each)
    sifter = _Sifter(diagrams, sample, space.budget)
    with space.budget.allowing(tuning.sifting_steps):
        sifter.sift()
    if sifter.size >= tuning.sifting_gain * diagrams.size(*sample):
        return None
    # A variable that is not in the sample stays after its neighbour.
    levels = {variable: level for level, variable in enumerate(sifter.order)}
    places = accumulate(space.order, lambda last, variable: levels.get(variable, last), initial=-1)
    return sorted(space.order, key=dict(zip([-1, *space.order], places, strict=True)).__getitem__)


class _Sifter:
    """A copy of some diagrams, with their variables in `order`, and `size` cuts in all."""

    def __init__(self, diagrams: Diagrams, roots: Iterable[StateSet], budget: Budget) -> None:
        self._budget, self._references = budget, Counter(roots)
        self._variable = {each: diagrams.variable[each] for each in diagrams.nodes_of(*self._references)}
        self._shape = {each: (diagrams.cuts[each], diagrams.children[each]) for each in self._variable}
        self._nodes: dict[int, dict[_Shape, StateSet]] = defaultdict(dict)
        for each in sorted(self._shape):
            self._nodes[self._variable[each]][self._shape[each]] = each
            self._references.update(self._shape[each][1])
        self._variable |= {EMPTY: -1, FULL: -1}
        self._numbers = count(len(diagrams.variable))
        self.order = sorted(self._nodes, key=diagrams.level_of)
        self.size = sum(len(cuts) for cuts, _ in self._shape.values())

    def sift(self) -> None:
        """Move each variable to its best level, those with most cuts first."""
        for variable in sorted(self.order, key=lambda each: -sum(len(cuts) for cuts, _ in self._nodes[each])):
            start = self.order.index(variable)
            best = self.size, start
            for levels in (range(start + 1, len(self.order)), range(start - 1, -1, -1)):
                for level in levels:
                    self._move(variable, level)
                    best = min(best, (self.size, level), key=lambda each: each[0])
                    if self.size > _MOST_GROWTH * best[0]:
                        break
            self._move(variable, best[1])

    def _move(self, variable: int, level: int) -> None:
        start = self.order.index(variable)
        for upper in range(start, level) or range(start - 1, level - 1, -1):
            self._swap(upper)

    def _swap(self, level: int) -> None:
        """Exchange the variable at a level with the next."""
        upper, lower = self.order[level : level + 2]
        self.order[level : level + 2] = lower, upper
        variable, shapes, uppers = self._variable, self._shape, self._nodes[upper]
        moved = [each for (_, children), each in uppers.items() if lower in map(variable.__getitem__, children)]
        cells = len(uppers) / 4
        for each in moved:
            del uppers[shapes[each]]
        for each in moved:
            cuts, children = shapes[each]
            below = [shapes[child] if variable[child] == lower else ((), (child,)) for child in children]
            lower_cuts, columns = _exchanged(below)
            parts = tuple([self._node(upper, cuts, column) for column in columns])
            self._add(each, lower, _reduced(lower_cuts, parts))
            self._drop((cuts, children))
            cells += 8 + len(children) * len(parts)
        self._budget.spend(0.2 + cells / 14)

    def _node(self, variable: int, cuts: tuple[int, ...], children: tuple[StateSet, ...]) -> StateSet:
        shape = (cuts, children) if len(cuts) == 1 and children[0] != children[1] else _reduced(cuts, children)
        if not shape[0]:
            return children[0]
        return self._nodes[variable].get(shape) or self._add(next(self._numbers), variable, shape)

    def _add(self, node: StateSet, variable: int, shape: _Shape) -> StateSet:
        self._variable[node], self._shape[node], self._nodes[variable][shape] = variable, shape, node
        self.size += len(shape[0])
        references = self._references
        for child in shape[1]:
            references[child] = references.get(child, 0) + 1
        return node

    def _drop(self, shape: _Shape) -> None:
        self.size -= len(shape[0])
        for child in shape[1]:
            self._references[child] -= 1
            if child > FULL and not self._references[child]:
                del self._references[child], self._nodes[self._variable.pop(child)][self._shape[child]]
                self._drop(self._shape.pop(child))
