"""Make the graph as small as it can be while it keeps the story's names and all of its words."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from fatum_tui.importing.expressions import all_of, is_constant, operands
from fatum_tui.importing.story import Assign, ParagraphBreak, Unary, Var
from fatum_tui.importing.walk import variables_in, variables_read
from fatum_tui.importing.writing.flow import FlowNode, reachable, ways_in


def is_empty(node: FlowNode) -> bool:
    return all(isinstance(step, ParagraphBreak) for step in node.steps)


def _only_leads_on(node: FlowNode) -> bool:
    return node.exit == "goto" and not node.name and is_empty(node)


def simplify(roots: list[FlowNode]) -> None:
    """Skip empty nodes, join each chain of nodes into one, and flatten branches within branches."""
    for node in reachable(roots):
        if node.exit == "branch":
            _drop_constant_arms(node)
    for node in reachable(roots):
        for at in range(len(node.targets)):
            passed = set()
            while _only_leads_on(target := node.targets[at]) and target not in passed:
                passed.add(target)
                node.targets[at] = target.targets[0]
                if node.exit == "goto":
                    node.steps += target.steps
    nodes = reachable(roots)
    ways = ways_in(nodes) + Counter(roots)
    absorbed = set()
    for node in nodes:
        while node not in absorbed and node.followed_at_once:
            last = node.targets[-1]
            if last.name or ways[last] > 1 or last is node:
                break
            if node.exit == "goto":
                node.steps += last.steps
                node.exit, node.targets, node.conditions = last.exit, last.targets, last.conditions
                node.options, node.ending_title = last.options, last.ending_title
            elif last.exit == "branch" and is_empty(last):
                node.targets, node.conditions = node.targets[:-1] + last.targets, node.conditions + last.conditions
            else:
                break
            absorbed.add(last)


def _drop_constant_arms(node: FlowNode) -> None:
    """Drop the arms that lead to nothing written and are never taken."""
    for at in reversed(range(len(node.conditions))):
        target = node.targets[at]
        if (
            is_constant(node.conditions[at])
            and not node.conditions[at]
            and target.exit == "menu"
            and not target.options
        ):
            del node.conditions[at], node.targets[at]
    if not node.conditions:
        node.exit = "goto"


def use_once(roots: list[FlowNode], flags: set[str]) -> None:
    """Put `once` in the place of each flag that only its own option reads."""
    nodes = reachable(roots)
    reads: Counter[str] = Counter()
    for node in nodes:
        reads.update(variables_read(tuple(node.steps)))
        for condition in (*node.conditions, *(option.when for option in node.options)):
            reads.update(variables_in(condition))
    spared = {flag for flag in flags if not reads[flag]}
    for node in nodes:
        for at, option in enumerate(node.options):
            conditions = operands("and", option.when)
            for condition in conditions:
                match condition:
                    case Unary("not", Var(name)) if name in flags and reads[name] == 1:
                        spared.add(name)
                        others = all_of(each for each in conditions if each is not condition)
                        node.options[at] = replace(option, when=others, once=True)
    for node in nodes:
        node.steps = [step for step in node.steps if not (isinstance(step, Assign) and step.name in spared)]
