"""Remove what the format refuses: paths that circle with no choice between, and very long chains of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from math import inf

from fatum_tui.importing.expressions import MIRRORED, OPPOSITES, Extent, extent, hull, negated, truth
from fatum_tui.importing.story import Assign, Binary, Body, Expr, If, Omission, Option, Show, Unary, Var
from fatum_tui.importing.walk import variables_in, variables_read
from fatum_tui.importing.work import WorkBudget, steps_in
from fatum_tui.importing.writing.flow import FlowNode, reachable

_MOST_UNROLLED = 400
_LONGEST_CHAIN = 70
_Facts = dict[str, Extent]


class _Endless(Exception):
    """A loop cannot be shown to end within the limits."""


def cycles(nodes: Iterable[FlowNode], onward: Callable[[FlowNode], list[FlowNode]]) -> Iterator[list[FlowNode]]:
    """Give each strongly connected component that has a cycle, by Tarjan's algorithm."""
    order: dict[FlowNode, float] = {}
    low: dict[FlowNode, float] = {}
    open_nodes: list[FlowNode] = []
    for root in nodes:
        path = [] if root in order else [(root, iter(onward(root)), len(open_nodes))]
        while path:
            node, targets, position = path[-1]
            if node not in order:
                order[node] = low[node] = len(order)
                open_nodes.append(node)
            target = next(targets, None)
            if target is not None and target not in order:
                path.append((target, iter(onward(target)), len(open_nodes)))
            elif target is not None:
                low[node] = min(low[node], low[target])
            else:
                path.pop()
                if low[node] == order[node]:
                    component, open_nodes[position:] = open_nodes[position:], []
                    low.update(dict.fromkeys(component, inf))
                    if len(component) > 1 or node in onward(node):
                        yield component
                if path:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])


def unroll_loops(roots: list[FlowNode], extents: Mapping[str, Extent], work: WorkBudget) -> None:
    """Write out each loop that surely ends. In any other, have the player ask to go on."""
    for component in list(cycles(reachable(roots), lambda node: node.followed_at_once)):
        members = set(component)
        unroller = _Unroller(members, extents, work)
        nodes = reachable(roots)
        work.spend(len(nodes), component[0].source)
        outside = [node for node in nodes if node not in members and not members.isdisjoint(node.targets)]
        try:
            entries = [unroller.entries(node) for node in outside]
            new_roots = [unroller.copy(root, {}) if root in members else root for root in roots]
        except _Endless:
            _break_cycles(component)
            continue
        roots[:] = new_roots
        for node, targets in zip(outside, entries, strict=True):
            node.targets = targets
        # Each name goes to one copy, and what no copy leads to is kept for the author.
        for node in component:
            if node in unroller.first_copies:
                unroller.first_copies[node].name = node.name
        kept = set(reachable(roots))
        roots += dict.fromkeys(each for node in component for each in node.targets if each not in members | kept)


class _Unroller:
    """Copies the nodes of a loop for each thing that is known of the variables that decide it."""

    def __init__(self, members: set[FlowNode], extents: Mapping[str, Extent], work: WorkBudget) -> None:
        self._members, self._work = members, work
        deciding = {name for node in members for condition in node.conditions for name in variables_in(condition)}
        assignments = [step for node in members for step in node.steps if isinstance(step, Assign)]
        deciding |= variables_read(tuple(each for each in assignments if each.name in deciding))
        self._extents = {name: extents[name] for name in deciding}
        self._copies: dict[tuple[FlowNode, frozenset[tuple[str, Extent]]], FlowNode] = {}
        self._open: set[FlowNode] = set()
        self.first_copies: dict[FlowNode, FlowNode] = {}

    def entries(self, node: FlowNode) -> list[FlowNode]:
        """Give an outside node's targets, with copies in the place of the loop's own nodes."""
        facts = self._after(tuple(node.steps), {}) if node.followed_at_once else {}
        return [self.copy(target, facts) if target in self._members else target for target in node.targets]

    def copy(self, node: FlowNode, facts: _Facts) -> FlowNode:
        if node not in self._members:
            return node
        facts = {name: bounds for name, bounds in facts.items() if bounds != self._extents[name]}
        key = node, frozenset(facts.items())
        if key in self._copies:
            if self._copies[key] in self._open:
                raise _Endless
            return self._copies[key]
        if len(self._copies) > _MOST_UNROLLED + len(self._members) or len(self._open) > 4 * _LONGEST_CHAIN:
            raise _Endless
        self._work.spend(len(self._extents) + steps_in(tuple(node.steps)), node.source)
        copy = self._copies[key] = replace(node, name="", steps=list(node.steps), conditions=[], targets=[])
        self.first_copies.setdefault(node, copy)
        self._open.add(copy)
        facts = self._after(tuple(node.steps), facts)
        for condition, target in zip([*node.conditions, True], node.targets, strict=True):
            holds = truth(condition, self._extents | facts)
            if holds is not False:
                copy.targets.append(self.copy(target, self._assuming(condition, facts)))
                if holds:
                    break
                copy.conditions.append(condition)
            facts = self._assuming(negated(condition), facts)
        copy.exit = "branch" if copy.conditions else "goto"
        self._open.remove(copy)
        return copy

    def _after(self, steps: Body, facts: _Facts) -> _Facts:
        for step in steps:
            known = self._extents | facts
            if isinstance(step, Assign) and step.name in known:
                facts = facts | {step.name: extent(step.value, known)}
            elif isinstance(step, If):
                holds = truth(step.when, known)
                then = self._after(step.then, self._assuming(step.when, facts))
                otherwise = self._after(step.otherwise, self._assuming(negated(step.when), facts))
                if holds is None:
                    facts = {name: hull(then[name], otherwise[name]) for name in then.keys() & otherwise.keys()}
                else:
                    facts = then if holds else otherwise
        return facts

    def _assuming(self, condition: Expr, facts: _Facts) -> _Facts:
        """Narrow the facts by a condition that holds."""
        match condition:
            case Binary("and", left, right):
                return self._assuming(right, self._assuming(left, facts))
            case Unary("not", Binary("or", left, right)):
                return self._assuming(negated(right), self._assuming(negated(left), facts))
            case Unary("not", Binary("and", left, right)):
                return self._assuming(Binary("or", negated(left), negated(right)), facts)
            case Binary("or", left, right):
                possible = [side for side in (left, right) if truth(side, self._extents | facts) is not False]
                return self._assuming(possible[0], facts) if len(possible) == 1 else facts
            case Var():
                return self._assuming(Binary("!=", condition, 0), facts)
            case Unary("not", Var() as variable):
                return self._assuming(Binary("==", variable, 0), facts)
            case Binary(symbol, left, right) if symbol in OPPOSITES:
                return self._narrowed(MIRRORED[symbol], right, left, self._narrowed(symbol, left, right, facts))
        return facts

    def _narrowed(self, symbol: str, left: Expr, right: Expr, facts: _Facts) -> _Facts:
        known = self._extents | facts
        if not isinstance(left, Var) or left.name not in known:
            return facts
        (least, most), (low, high) = known[left.name], extent(right, known)
        if symbol == "!=":
            least, most = least + (low == high == least), most - (low == high == most)
        if symbol in ("==", ">", ">="):
            least = max(least, low + (symbol == ">"))
        if symbol in ("==", "<", "<="):
            most = min(most, high - (symbol == "<"))
        return facts | {left.name: (least, most)} if least <= most else facts


def _pause(before: FlowNode, target: FlowNode, what: str) -> FlowNode:
    """Make a node at which the player asks to go on."""
    option = Option((Show("…"),), (), before.source)
    omission = Omission(what, "", before.source)
    return FlowNode(before.passage, before.source, steps=[omission], exit="menu", targets=[target], options=[option])


def _break_cycles(component: list[FlowNode]) -> None:
    """Put a pause in each edge that leads back, in depth-first order."""
    order = {node: position for position, node in enumerate(component)}
    for node in component:
        node.targets = [
            _pause(node, target, "a loop with no choice in it") if order.get(target, inf) <= order[node] else target
            for target in node.targets
        ]


def shorten_chains(roots: list[FlowNode]) -> None:
    """Put a pause wherever more paths follow one another than the loader's limit on nesting allows."""
    lengths: dict[FlowNode, int] = {}
    waiting = reachable(roots)
    while waiting:
        node = waiting[-1]
        if unknown := [target for target in node.followed_at_once if target not in lengths]:
            waiting += unknown
            continue
        for at, target in enumerate(node.followed_at_once):
            if lengths[target] >= _LONGEST_CHAIN:
                node.targets[at] = _pause(node, target, "a very long way with no choice in it")
                lengths[node.targets[at]] = 0
        longest = max((lengths[target] for target in node.followed_at_once), default=0)
        lengths[waiting.pop()] = longest + (2 if node.exit == "branch" else 1)
