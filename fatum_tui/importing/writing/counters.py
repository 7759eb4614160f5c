"""Write the counters of sequences and cycles as an author would: as the scene's visits, or with a plain `gain`."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from fatum_tui.importing.story import Assign, Binary, Body, If, Selection, Statement, Var
from fatum_tui.importing.walk import expression_of, statements_in, variables_in, with_bodies
from fatum_tui.importing.writing.flow import FlowNode


class PhraseCounters:
    """The counters that only choose the words of a phrase. `names` are those of all alternatives."""

    def __init__(self, nodes: list[FlowNode], names: set[str]) -> None:
        self._phrases: Counter[str] = Counter()
        self._steps: Counter[str] = Counter()
        reads = Counter(name for node in nodes for each in node.conditions for name in variables_in(each))
        for step in statements_in(tuple(each for node in nodes for each in (*node.steps, *node.options))):
            self._phrases[_chosen_by(step)] += 1
            self._steps[_advanced_by(step)] += 1
            if (expression := expression_of(step)) is not None:
                reads.update(variables_in(expression))
        # A step reads its counter twice: to compare it, and to add to it.
        self._names = {name for name in names if reads[name] == self._phrases[name] + 2 * self._steps[name]}

    def by_visits(self, steps: Body) -> Body:
        """Give a scene's steps without each counter that goes up once on every visit, and nowhere else."""
        counted = self._names & set(map(_chosen_by, steps)) & set(map(_advanced_by, steps))
        counted = {name for name in counted if self._phrases[name] == self._steps[name] == 1}
        return tuple(
            replace(step, by=0, by_visits=True) if isinstance(step, Selection) and _chosen_by(step) in counted else step
            for step in steps
            if _advanced_by(step) not in counted
        )

    def with_gains(self, steps: Body) -> Body:
        """Have each counter only go up. The book gives a sequence's a maximum, and a cycle wraps by itself."""
        return tuple(
            step.then[0]
            if isinstance(step, If) and _advanced_by(step) in self._names
            else with_bodies(step, self.with_gains)
            for step in steps
        )


def _chosen_by(step: Statement) -> str:
    return step.by.name if isinstance(step, Selection) and isinstance(step.by, Var) else ""


def _advanced_by(step: Statement) -> str:
    """Give the counter that a step moves on to the next entry, if it is such a step."""
    match step:
        case If(Binary("<", Var(name), int()), (Assign(same, Binary("+", Var(), 1)),)) if same == name:
            return name
    return ""
