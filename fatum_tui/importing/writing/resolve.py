"""Work out which options each question offers, and which calls are open there.

The format has no options in mid-flow, and calls only a scene. So a node is copied for each set of options and open
calls with which play can come to it. A call is written out as far as its first menu, and is a real call from there on.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from itertools import takewhile
from math import inf
from typing import NamedTuple

from fatum_tui.importing.expressions import all_of, any_of, is_constant, negated, substituted
from fatum_tui.importing.files import refuse
from fatum_tui.importing.story import Assign, Body, Expr, If, Jump, Omission, Option, Print, Show, Statement, Unary, Var
from fatum_tui.importing.walk import (
    statements_in,
    variables_in,
    variables_read,
    variables_written,
    with_expressions,
)
from fatum_tui.importing.work import WorkBudget, steps_in
from fatum_tui.importing.writing.flow import FlowBuilder, FlowNode, reachable
from fatum_tui.importing.writing.loops import cycles
from fatum_tui.importing.writing.numbers import VariableTable
from fatum_tui.importing.writing.simplify import is_empty

_MOST_COPIES = 10_000
_MOST_OPTIONS = 1000
_STEPS_FOR_A_COPY = 10
_MOST_STEPS_FOR_A_TRY = 300_000
_TOO_MANY_COPIES = (
    "this passes the limit of 10,000 copies of passages, made for the calls and the choices that are open in them. "
    "Call fewer passages from one another."
)


class _TooManyCopies(Exception):
    """The limit on copies was passed at this place."""


class _OpenCall(NamedTuple):
    """A call that is being written out: the node that made it."""

    caller: FlowNode

    @property
    def is_thread(self) -> bool:
        return self.caller.exit == "thread"


_Stack = tuple[_OpenCall, ...]


class _PendingOption(NamedTuple):
    """An option on offer, with the calls that were open at the time, and the copies of the variables that it keeps."""

    option: Option
    stack: _Stack
    restores: tuple[tuple[str, str], ...] = ()


_Pending = tuple[_PendingOption, ...]


def resolve(builder: FlowBuilder, table: VariableTable, start: str, work: WorkBudget) -> list[FlowNode]:
    """Give the roots of the new graph: the start, and then whatever has words and cannot be reached."""
    written_out: set[FlowNode] = set()
    given_up: set[FlowNode] = set()
    while True:
        work.spend(len(builder.nodes), builder.named[start].source)
        resolver = _Resolver(builder, table, written_out, given_up, work)
        try:
            roots = [resolver.explore(builder.named[start])]
            for node in builder.nodes:
                has_words = any(isinstance(each, Show | Print | Omission) for each in statements_in(tuple(node.steps)))
                if node not in resolver.met and (has_words or node.name):
                    roots.append(resolver.explore(node))
        except _TooManyCopies as error:
            if not (worst := resolver.deepest_calls() - given_up):
                refuse(error.args[0], _TOO_MANY_COPIES)
            given_up |= worst
            continue
        # The format refuses a call that can be made again before it returns, so such a one is written out in full.
        components = map(set, cycles(reachable(roots), lambda node: node.targets))
        calls = [node for each in components for node in each if node.exit == "call" and node.targets[0] in each]
        if not calls:
            return roots
        written_out.update(caller for call in calls for caller in resolver.callers[call])


class _Resolver:
    def __init__(
        self,
        builder: FlowBuilder,
        table: VariableTable,
        written_out: set[FlowNode],
        given_up: set[FlowNode],
        work: WorkBudget,
    ) -> None:
        self._given_up, self._work = given_up, work
        self._named, self._table, self._written_out = builder.named, table, written_out
        self._returning = _returning(builder)
        self._most_copies = len(builder.nodes) + _MOST_COPIES
        self._copies: dict[tuple[FlowNode, _Stack, _Pending], FlowNode] = {}
        self._menus: dict[_Pending, FlowNode] = {}
        self._snapshots: dict[tuple[str, int], str] = {}
        self._offered: dict[tuple[Body, int], str] = {}
        self._waiting: list[tuple[FlowNode, _Stack, _Pending]] = []
        # Writing out a call that recurses is only a try, and must leave enough to do without it.
        self._gives_up_at = work.spent + _MOST_STEPS_FOR_A_TRY if written_out - given_up else inf
        self._filled: set[FlowNode] = set()
        self.met: set[FlowNode] = set()
        #: For each real call, the story's calls that it stands for.
        self.callers: dict[FlowNode, list[FlowNode]] = {}

    def explore(self, node: FlowNode) -> FlowNode:
        root = self._copy(node, (), ())
        while self._waiting:
            key = self._waiting.pop()
            self._fill(self._copies[key], *key)
        return root

    def deepest_calls(self) -> set[FlowNode]:
        """Give the calls that copies multiply by: those that were written out, or else those open the deepest."""
        deepest = max((stack for _, stack, _ in self._copies), key=len)
        return (self._written_out - self._given_up) or {call.caller for call in deepest if not call.is_thread}

    def _copy(self, node: FlowNode, stack: _Stack, pending: _Pending) -> FlowNode:
        if node not in self._returning and not any(call.is_thread for call in stack):
            stack = ()
        key = node, stack, pending
        if key not in self._copies:
            if len(self._copies) > self._most_copies:
                raise _TooManyCopies(node.source)
            self.met.add(node)
            self._copies[key] = FlowNode(node.passage, node.source, "" if stack or pending else node.name)
            self._waiting.append(key)
        return self._copies[key]

    def _fill(self, copy: FlowNode, node: FlowNode, stack: _Stack, pending: _Pending) -> None:
        inherits = bool(pending)
        # Options on offer are gone through as the node is left, and again wherever a variable changes under them.
        rounds = 1 + sum(isinstance(step, Assign | If) for step in node.steps)
        offered = steps_in(tuple(entry.option for entry in pending))
        copied = _STEPS_FOR_A_COPY + steps_in(tuple(node.steps)) if node in self._filled else 0
        self._work.spend(copied + rounds * offered, node.source)
        self._filled.add(node)
        if self._work.spent > self._gives_up_at:
            raise _TooManyCopies(node.source)
        for step in node.steps:
            pending = self._step(step, copy.steps, stack, pending)
        if node.exit in ("goto", "jump"):
            copy.lead_to(self._copy(node.targets[0], stack, pending if node.exit == "goto" else ()))
        elif node.exit == "branch":
            copy.exit, copy.conditions = "branch", list(node.conditions)
            copy.targets = [self._copy(target, stack, pending) for target in node.targets]
        elif node.exit in ("call", "thread"):
            self._call(copy, node, stack, pending)
        elif node.exit == "end":
            copy.exit, copy.ending_title = "end", node.ending_title
        elif node.exit == "return" and node.targets:
            if not stack and node.targets[0] in self._returning:
                copy.steps.append(Omission("a return to another place, which returns in its turn,", "", node.source))
            copy.lead_to(self._copy(node.targets[0], stack[:-1], pending))
        elif stack and (node.exit == "return" or any(call.is_thread for call in stack)):
            depth = max(at for at, call in enumerate(stack) if call.is_thread or node.exit == "return")
            copy.lead_to(self._copy(stack[depth].caller.targets[1], stack[:depth], pending))
        elif node.exit == "return":
            copy.exit = "return"
        else:
            self._ask(copy, node, stack, pending, shares_menu=inherits)

    def _step(self, step: Statement, out: list[Statement], stack: _Stack, pending: _Pending) -> _Pending:
        """Add a step to `out` without its options, and give all the options that are on offer after it."""
        written = variables_written((step,))
        if pending and written:
            pending = self._snapshot(written, out, pending)
        if not any(isinstance(each, Option) for each in statements_in((step,))):
            out.append(step)
            return pending
        offered: list[Option] = []
        rest = self._take_options((step,), [], written, offered, out, len(pending))
        out += rest
        calls = tuple(call for call in stack if not call.is_thread)
        for option in offered:
            entry = _PendingOption(option, calls)
            if entry in pending or len(pending) >= _MOST_OPTIONS:
                out.append(Omission("a choice that a loop offers again and again", "", option.source))
            else:
                pending += (entry,)
        return pending

    def _take_options(
        self, body: Body, guards: list[Expr], written: set[str], offered: list[Option], before: list[Statement], at: int
    ) -> Body:
        """Move a body's options to `offered`, with their guards. If `written` affects one, it gets a flag."""
        rest: list[Statement] = []
        for step in body:
            if isinstance(step, If):
                then = self._take_options(step.then, [*guards, step.when], written, offered, before, at)
                otherwise = self._take_options(
                    step.otherwise, [*guards, negated(step.when)], written, offered, before, at
                )
                rest += [If(step.when, then, otherwise, step.source)] if then or otherwise else []
            elif not isinstance(step, Option):
                rest.append(step)
            else:
                option = replace(step, when=all_of([*guards, step.when]))
                if variables_in(option.when) & written:
                    if (step.body, at) not in self._offered:
                        self._offered[step.body, at] = self._table.add("offered", (0, 1))
                    flag = self._offered[step.body, at]
                    before.append(Assign(flag, False, step.source))
                    rest.append(Assign(flag, step.when is True or Unary("not", negated(step.when)), step.source))
                    option = replace(option, when=Var(flag))
                copies = {
                    name: self._snapshot_of(name, at + len(offered)) for name in variables_read(step.label) & written
                }
                rest += [Assign(copy, Var(name), step.source) for name, copy in sorted(copies.items())]
                offered.append(replace(option, label=_renamed(option.label, copies)))
        return tuple(rest)

    def _snapshot_of(self, name: str, position: int) -> str:
        if (name, position) not in self._snapshots:
            self._snapshots[name, position] = self._table.add(f"{name}-offered", self._table.extents[name])
        return self._snapshots[name, position]

    def _snapshot(self, written: set[str], out: list[Statement], pending: _Pending) -> _Pending:
        """Copy the variables that are about to change under options on offer, and have those read the copies."""
        copies: dict[str, str] = {}
        changed = []
        for position, (option, stack, restores) in enumerate(pending):
            for name in sorted((variables_read((option,)) | set(option.keeps)) & written - copies.keys()):
                copies[name] = self._snapshot_of(name, position)
                out.append(Assign(copies[name], Var(name), option.source))
            [renamed] = _renamed((option,), copies)
            assert isinstance(renamed, Option)
            restores += tuple((name, copies[name]) for name in option.keeps if name in written)
            keeps = tuple(name for name in option.keeps if name not in written)
            changed.append(_PendingOption(replace(renamed, keeps=keeps), stack, restores))
        return tuple(changed)

    def _call(self, copy: FlowNode, node: FlowNode, stack: _Stack, pending: _Pending) -> None:
        called, after = node.targets
        if node in self._given_up:
            copy.steps.append(Omission("the return from a call that recurses", called.name, after.source))
            copy.lead_to(self._copy(called, (), pending))
        elif _OpenCall(node) in stack:
            # A call that is the last thing before a return is as good as a jump.
            if node.exit == "thread" or not _only_returns(after):
                copy.steps.append(Omission("a call that recurses", called.name, after.source))
            copy.lead_to(self._copy(after if node.exit == "thread" else called, stack, pending))
        elif node in self._written_out:
            copy.lead_to(self._copy(called, (*stack, _OpenCall(node)), pending))
        elif node.exit == "call" and not pending and self._is_a_scene(called) and not any(c.is_thread for c in stack):
            copy.exit, copy.targets = "call", [self._copy(called, (), ()), self._copy(after, stack, ())]
            self.callers[copy] = [node]
        else:
            copy.lead_to(self._copy(called, (*stack, _OpenCall(node)), pending))

    def _is_a_scene(self, node: FlowNode) -> bool:
        """Say whether a node always stops at a menu of its own, from which play may return."""
        falls_back = any(isinstance(each, Option) and each.fallback for each in statements_in(tuple(node.steps)))
        return node.exit == "ask" and not node.targets and not falls_back and node in self._returning

    def _chosen(self, entry: _PendingOption) -> FlowNode:
        """Give the node that choosing an option leads to."""
        [jump] = entry.option.body
        assert isinstance(jump, Jump)
        target = self._copy(self._named[jump.target], entry.stack, ())
        if not entry.restores:
            return target
        steps: list[Statement] = [Assign(name, Var(copy), jump.source) for name, copy in entry.restores]
        return FlowNode(target.passage, jump.source, steps=steps, exit="goto", targets=[target])

    def _ask(self, copy: FlowNode, node: FlowNode, stack: _Stack, pending: _Pending, shares_menu: bool) -> None:
        shown = tuple(entry for entry in pending if not entry.option.fallback)
        nothing_shown = all_of(negated(entry.option.when) for entry in shown)
        arms = []
        if nothing_shown is not False:
            arms = [(entry.option.when, self._chosen(entry)) for entry in pending if entry.option.fallback]
            arms += [(True, self._copy(otherwise, stack, ())) for otherwise in node.targets]
        arms = arms[: next((at + 1 for at, (when, _) in enumerate(arms) if is_constant(when) and when), None)]
        levels = zip(*(entry.stack for entry in shown), strict=False)
        calls = tuple(level[0] for level in takewhile(self._can_be_real, levels))
        own = tuple(entry._replace(stack=entry.stack[len(calls) :]) for entry in shown)
        if not (arms or calls or shares_menu):
            self._offer(copy, own)
            return
        if own not in self._menus or not own:
            self._menus[own] = FlowNode(node.passage, own[0].option.source if own else node.source)
            self._offer(self._menus[own], own)
        menu = self._menus[own]
        if calls:
            after = self._copy(calls[-1].caller.targets[1], calls[:-1], ())
            menu = FlowNode(node.passage, node.source, exit="call", targets=[menu, after])
            self.callers[menu] = [call.caller for call in calls]
        if not arms:
            copy.lead_to(menu)
        elif arms[-1][0] is True:
            copy.exit, copy.targets = "branch", [menu, *(target for _, target in arms)]
            copy.conditions = [any_of(entry.option.when for entry in shown), *(when for when, _ in arms[:-1])]
        else:
            copy.exit, copy.targets = "branch", [*(target for _, target in arms), menu]
            copy.conditions = [all_of([nothing_shown, when]) for when, _ in arms]

    def _can_be_real(self, calls: _Stack) -> bool:
        """Say whether the options' calls at one depth are all the same, and need not be written out."""
        return len(set(calls)) == 1 and calls[0].caller not in self._written_out

    def _offer(self, menu: FlowNode, entries: _Pending) -> None:
        menu.exit, menu.options = "menu", [entry.option for entry in entries]
        menu.targets = [self._chosen(entry) for entry in entries]


def _only_returns(node: FlowNode) -> bool:
    while is_empty(node) and node.exit == "goto" and not node.targets[0].name:
        node = node.targets[0]
    return is_empty(node) and node.exit == "return" and not node.targets


def _renamed(body: Body, names: dict[str, str]) -> Body:
    variables = {name: Var(copy) for name, copy in names.items()}
    return with_expressions(body, lambda each: substituted(each, variables)) if names else body


def _returning(builder: FlowBuilder) -> set[FlowNode]:
    """Find the nodes from which some way leads to a return."""
    sources = defaultdict(list)
    for node in builder.nodes:
        jumps = [each.body[0] for each in statements_in(tuple(node.steps)) if isinstance(each, Option)]
        chosen = [builder.named[jump.target] for jump in jumps if isinstance(jump, Jump)]
        for target in (*(node.targets[1:] if node.exit == "call" else node.targets), *chosen):
            sources[target].append(node)
    waiting = [node for node in builder.nodes if node.exit == "return"]
    found = set(waiting)
    for node in waiting:
        new = set(sources[node]) - found
        found |= new
        waiting += new
    return found
