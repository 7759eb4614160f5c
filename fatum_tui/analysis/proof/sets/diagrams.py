"""Interval decision diagrams: sets of states, in which each node cuts one variable's range into cells.

A diagram is the number of its top node. They are reduced and ordered, so equal sets are equal numbers.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, compress
from operator import itemgetter, ne
from typing import TypeAlias

from fatum_tui.analysis.core.budget import Budget
from fatum_tui.analysis.proof.program.expressions import Interval

StateSet: TypeAlias = int
Combine: TypeAlias = Callable[[StateSet, StateSet], StateSet]
EMPTY, FULL = 0, 1
_BOTTOM = 2**30
_MOST_CACHED = 170_000
_CELLS_PER_STEP = 13
_CELLS_PER_CHARGE = 700


_Picker: TypeAlias = Callable[[tuple[StateSet, ...]], tuple[StateSet, ...]]


@lru_cache(maxsize=20_000)
def _overlay(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[tuple[int, ...], _Picker, _Picker]:
    """Return the cuts of two nodes together, and for each node a function that gives its child in every cell."""
    merged = tuple(sorted({*one, *other}))
    mine, theirs = (itemgetter(0, *[bisect_right(cuts, cut) for cut in merged]) for cuts in (one, other))
    return merged, mine, theirs


class Diagrams:
    """The nodes of all the diagrams of one proof.

    A node tests its `variable`: each of its `cuts` is the lowest value of the next of its `children`.
    `support` is the set of variables that it depends on. `order` gives the place of a state's variables, and the other
    variables come below those.
    """

    def __init__(self, order: Sequence[int], budget: Budget) -> None:
        self._levels, self._budget = {index: level for level, index in enumerate(order)}, budget
        self.variable, self.level, self.support = [_BOTTOM, _BOTTOM], [_BOTTOM, _BOTTOM], [0, 0]
        self.cuts: list[tuple[int, ...]] = [(), ()]
        self.children: list[tuple[StateSet, ...]] = [(), ()]
        # Nodes by their variable and cuts, and then by their children. They share their supports, to save memory.
        self._nodes: dict[tuple[int, tuple[int, ...]], dict[tuple[StateSet, ...], StateSet]] = defaultdict(dict)
        self._supports: dict[int, int] = {}
        self._complements = {EMPTY: FULL, FULL: EMPTY}
        self._sizes: dict[tuple[StateSet, ...], int] = {}
        self._quantified: dict[tuple[int, Combine], dict[StateSet, StateSet]] = {}
        self._closed: dict[tuple[int, bool], dict[StateSet, StateSet]] = {}
        self._caches: list[dict[int, StateSet]] = []
        self._cells = 0
        self.both, self.either = self._operation(EMPTY), self._operation(FULL)

    def level_of(self, variable: int) -> int:
        return self._levels.get(variable, variable)

    def node(self, variable: int, cuts: tuple[int, ...], children: tuple[StateSet, ...]) -> StateSet:
        """Return the diagram with this top node. The children must lie below the variable."""
        self._cells += 2 + len(children)
        if self._cells > _CELLS_PER_CHARGE:
            self._charge()
        if len(children) == 2:
            if children[0] == children[1]:
                return children[0]
        elif False in (changes := tuple(map(ne, children, children[1:]))) or not changes:
            if True not in changes:
                return children[0]
            cuts, children = tuple(compress(cuts, changes)), (children[0], *compress(children[1:], changes))
        alike = self._nodes[variable, cuts]
        found = alike.get(children)
        if found is None:
            found = alike[children] = len(self.variable)
            supports, support = self.support, 1 << variable
            for child in children:
                support |= supports[child]
            supports.append(self._supports.setdefault(support, support))
            self.variable.append(variable)
            self.level.append(self._levels.get(variable, variable))
            self.cuts.append(cuts)
            self.children.append(children)
        return found

    def at_least(self, variable: int, cut: int) -> StateSet:
        return self.node(variable, (cut,), (EMPTY, FULL))

    def _charge(self) -> None:
        cells, self._cells = self._cells, 0
        for cache in self._caches:
            if len(cache) > _MOST_CACHED:
                cache.clear()
        self._budget.spend(cells / _CELLS_PER_STEP)

    def _operation(self, absorbing: StateSet) -> Combine:
        """Return intersection, which `EMPTY` absorbs, or union, which `FULL` does. Most of a proof is spent here."""
        cache: dict[int, StateSet] = {}
        self._caches.append(cache)
        variable, level, cuts, children, node = self.variable, self.level, self.cuts, self.children, self.node

        def apply(one: StateSet, other: StateSet) -> StateSet:
            if one > other:
                one, other = other, one
            if one <= FULL:
                return absorbing if one == absorbing else other
            if one == other:
                return one
            key = one << 32 | other
            result = cache.get(key)
            if result is not None:
                return result
            lower = level[other] - level[one]
            if lower < 0:
                one, other = other, one
            own_cuts, own = cuts[one], children[one]
            if lower and len(own) == 2:
                parts: tuple[StateSet, ...] = apply(own[0], other), apply(own[1], other)
            elif lower:
                parts = tuple([apply(child, other) for child in own])
            elif own_cuts != cuts[other]:
                own_cuts, mine, theirs = _overlay(own_cuts, cuts[other])
                parts = tuple(map(apply, mine(own), theirs(children[other])))
            elif len(own) == 2:
                low, high = children[other]
                parts = apply(own[0], low), apply(own[1], high)
            else:
                parts = tuple(map(apply, own, children[other]))
            result = cache[key] = node(variable[one], own_cuts, parts)
            return result

        return apply

    def complement(self, diagram: StateSet) -> StateSet:
        result = self._complements.get(diagram)
        if result is None:
            parts = tuple(map(self.complement, self.children[diagram]))
            result = self._complements[diagram] = self.node(self.variable[diagram], self.cuts[diagram], parts)
            self._complements[result] = diagram
        return result

    def without(self, one: StateSet, other: StateSet) -> StateSet:
        return EMPTY if one in (EMPTY, other) else self.both(one, self.complement(other))

    def choose(self, condition: StateSet, then: StateSet, otherwise: StateSet) -> StateSet:
        if condition == FULL or then == otherwise:
            return then
        if condition == EMPTY:
            return otherwise
        if otherwise == FULL:
            return self.either(self.complement(condition), then)
        if then == FULL:
            return self.either(condition, otherwise)
        return self.either(self.both(condition, then), self.without(otherwise, condition))

    def quantify(self, diagram: StateSet, variables: int, combine: Combine) -> StateSet:
        """Remove variables: with `either`, keep the states for which some value will do, and with `both`, any."""
        variables &= self.support[diagram]
        if not variables:
            return diagram
        cache = self._quantified.setdefault((variables, combine), {})
        if diagram in cache:
            return cache[diagram]
        absorbing, others = FULL if combine is self.either else EMPTY, ~variables

        def visit(each: StateSet) -> StateSet:
            if not self.support[each] & variables:
                return each
            if not self.support[each] & others:
                return absorbing
            if each not in cache:
                self._cells += 2
                if variables >> self.variable[each] & 1:
                    result = FULL - absorbing
                    for child in self.children[each]:
                        if (result := combine(result, visit(child))) == absorbing:
                            break
                else:
                    result = self.node(self.variable[each], self.cuts[each], tuple(map(visit, self.children[each])))
                cache[each] = result
            return cache[each]

        return visit(diagram)

    def coarsened(self, diagram: StateSet, windows: Mapping[int, Interval], combine: Combine) -> StateSet:
        """Drop the cuts of some variables that lie outside their windows, and `combine` the cells that run together."""
        variables = sum(1 << variable for variable in windows)
        cache: dict[StateSet, StateSet] = {}

        def visit(each: StateSet) -> StateSet:
            if not self.support[each] & variables:
                return each
            if each not in cache:
                variable = self.variable[each]
                low, high = windows.get(variable, (self.cuts[each][0], self.cuts[each][-1]))
                cuts, parts = [], [visit(self.children[each][0])]
                for cut, child in zip(self.cuts[each], self.children[each][1:], strict=True):
                    if low <= cut <= high:
                        cuts.append(cut)
                        parts.append(visit(child))
                    else:
                        parts[-1] = combine(parts[-1], visit(child))
                cache[each] = self.node(variable, tuple(cuts), tuple(parts))
            return cache[each]

        return visit(diagram)

    def closed(self, diagram: StateSet, variable: int, upwards: bool) -> StateSet:
        """Add the states that differ from one in a set only by having more of a variable, or else less."""
        cache = self._closed.setdefault((variable, upwards), {})

        def visit(each: StateSet) -> StateSet:
            if not self.support[each] >> variable & 1:
                return each
            if each not in cache:
                if self.variable[each] == variable:
                    way = 1 if upwards else -1
                    parts = tuple(accumulate(self.children[each][::way], self.either))[::way]
                else:
                    parts = tuple(map(visit, self.children[each]))
                cache[each] = self.node(self.variable[each], self.cuts[each], parts)
            return cache[each]

        return visit(diagram)

    def given(self, diagram: StateSet, state: Sequence[int]) -> StateSet:
        """Return what is left of a diagram in one state: `FULL` or `EMPTY`, unless it depends on dice."""
        variable, size = self.variable, len(state)
        while variable[diagram] < size:
            diagram = self.children[diagram][bisect_right(self.cuts[diagram], state[variable[diagram]])]
        return diagram

    def tested(self, diagram: StateSet, state: Sequence[int]) -> int:
        """Return the set of variables that a diagram asks of one state."""
        found = 0
        while (slot := self.variable[diagram]) < len(state):
            found |= 1 << slot
            diagram = self.children[diagram][bisect_right(self.cuts[diagram], state[slot])]
        return found

    def cells(self, diagram: StateSet, bounds: Interval) -> Iterator[tuple[Interval, StateSet]]:
        """Yield each cell of the top node, within bounds on its variable, with its child."""
        lows = (bounds[0], *self.cuts[diagram])
        highs = (*(cut - 1 for cut in self.cuts[diagram]), bounds[1])
        for low, high, child in zip(lows, highs, self.children[diagram], strict=True):
            if max(low, bounds[0]) <= min(high, bounds[1]):
                yield (max(low, bounds[0]), min(high, bounds[1])), child

    def nodes_of(self, *diagrams: StateSet) -> set[StateSet]:
        found = fresh = set(diagrams)
        while fresh:
            fresh = {child for each in fresh for child in self.children[each]} - found
            found |= fresh
        self._cells += len(found)
        return found - {EMPTY, FULL}

    def size(self, *diagrams: StateSet) -> int:
        """Return the number of cuts that some diagrams have between them."""
        if diagrams not in self._sizes:
            self._sizes[diagrams] = sum([len(self.cuts[each]) for each in self.nodes_of(*diagrams)])
        return self._sizes[diagrams]

    def spans(self, *diagrams: StateSet) -> dict[int, Interval]:
        """Return the lowest and highest cut of each variable."""
        found: dict[int, Interval] = {}
        for each in sorted(self.nodes_of(*diagrams)):
            cuts = self.cuts[each]
            low, high = found.get(self.variable[each], (cuts[0], cuts[-1]))
            found[self.variable[each]] = min(low, cuts[0]), max(high, cuts[-1])
        return found
