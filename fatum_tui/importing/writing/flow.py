"""The control-flow graph that the writer works on, and how a story's bodies become one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from fatum_tui.importing.expressions import all_of
from fatum_tui.importing.story import (
    Anchor,
    Ask,
    Assign,
    Body,
    CallPassage,
    End,
    Expr,
    If,
    Jump,
    Omission,
    Option,
    Return,
    Statement,
    Story,
    StoryPassage,
    Unary,
    Var,
)
from fatum_tui.importing.walk import size_of, statements_in
from fatum_tui.importing.writing.names import UniqueNames, first_words
from fatum_tui.model.errors import Source
from fatum_tui.text.grammar import quoted

if TYPE_CHECKING:
    from fatum_tui.importing.writing.numbers import VariableTable

#: The format counts up to a few terms for each of ours, and allows 10,000.
MOST_TERMS_IN_A_NODE = 2500


@dataclass(eq=False)
class FlowNode:
    """Steps that run straight through, and then an exit. `name` is the story's own for this place, if it has one.

    | `exit` | `targets` |
    |---|---|
    | goto, jump | the next node. A jump drops the options on offer |
    | branch | one for each of `conditions`, and a last for when none holds |
    | ask | what follows if nothing is on offer, if anything does |
    | menu | one for each of `options`. With none, it is a dead end |
    | call, thread | the called node, and where play goes on afterwards |
    | return | where play goes on, if not after the call |
    | end | none |

    Only `resolve` meets a jump, an ask, a thread or a return with a target.
    """

    passage: StoryPassage
    source: Source
    name: str = ""
    steps: list[Statement] = field(default_factory=list)
    exit: Literal["goto", "jump", "branch", "ask", "menu", "call", "thread", "return", "end"] = "ask"
    targets: list[FlowNode] = field(default_factory=list)
    conditions: list[Expr] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    ending_title: str = ""

    def lead_to(self, target: FlowNode) -> None:
        self.exit, self.targets, self.conditions, self.options = "goto", [target], [], []

    @property
    def followed_at_once(self) -> list[FlowNode]:
        """The targets that play goes on to with no choice between."""
        return self.targets if self.exit in ("goto", "branch") else []


def reachable(roots: Iterable[FlowNode]) -> list[FlowNode]:
    """Give the nodes that these lead to, themselves included, depth first."""
    found: dict[FlowNode, None] = {}
    waiting = list(roots)[::-1]
    while waiting:
        node = waiting.pop()
        if node not in found:
            found[node] = None
            waiting += reversed(node.targets)
    return list(found)


def ways_in(nodes: Iterable[FlowNode]) -> Counter[FlowNode]:
    return Counter(target for node in nodes for target in node.targets)


def leaves(body: Body) -> bool:
    """Say whether play may do anything in a body but run through it. An option's own body is not looked at."""
    for statement in body:
        if isinstance(statement, Jump | Anchor | CallPassage | Return | End | Ask):
            return True
        if isinstance(statement, If) and (leaves(statement.then) or leaves(statement.otherwise)):
            return True
    return False


class FlowBuilder:
    """Cuts a story's bodies into nodes. An option stays among the steps, with a jump to its node for a body.

    `flags` are the variables that remember the options that can be chosen only once.
    """

    def __init__(self, story: Story, table: VariableTable) -> None:
        self._table = table
        self._passage = story.passages[0]
        self._after_ask: FlowNode | None = None
        self.nodes: list[FlowNode] = []
        self.named: dict[str, FlowNode] = {}
        self.flags: set[str] = set()
        entries = [FlowNode(passage, passage.source, passage.name) for passage in story.passages]
        for passage, entry in zip(story.passages, entries, strict=True):
            self.named.setdefault(passage.name, entry)
            for anchor in statements_in(passage.body):
                if isinstance(anchor, Anchor):
                    name = "" if anchor.generated else anchor.name
                    self.named.setdefault(anchor.name, FlowNode(passage, passage.source, name))
        self._labels = UniqueNames(self.named)
        for self._passage, entry in zip(story.passages, entries, strict=True):
            self._after_ask = None
            self.nodes.append(entry)
            self._fill(entry, self._passage.body)

    def _new(self, source: Source, node: FlowNode | None = None) -> FlowNode:
        self.nodes.append(node or FlowNode(self._passage, source))
        self.nodes[-1].source = source
        return self.nodes[-1]

    def _fill(self, node: FlowNode, body: Body) -> FlowNode:
        """Add a body to a node, and give the node in which it ends."""
        for statement in body:
            is_too_large = isinstance(statement, If) and size_of((statement,)) > MOST_TERMS_IN_A_NODE
            if is_too_large or leaves((statement,)):
                node = self._leave(node, statement)
            else:
                node.steps.append(self._step(statement))
        return node

    def _step(self, statement: Statement) -> Statement:
        if isinstance(statement, If):
            then, otherwise = (tuple(map(self._step, side)) for side in (statement.then, statement.otherwise))
            return replace(statement, then=then, otherwise=otherwise)
        if not isinstance(statement, Option):
            return statement
        source, when, start = statement.source, statement.when, self._new(statement.source)
        if statement.once:
            flag = self._table.add(f"{self._passage.name}-chose-{first_words(statement.label) or 'nothing'}", (0, 1))
            self.flags.add(flag)
            when = all_of([Unary("not", Var(flag)), when])
            start.steps.append(Assign(flag, True, source))
        after, self._after_ask = self._after_ask or FlowNode(self._passage, source), None
        self._fill(start, statement.body).lead_to(after)
        self._after_ask = after
        label = self._labels.new("option")
        self.named[label] = start
        return replace(statement, when=when, once=False, body=(Jump(label, source),))

    def _leave(self, node: FlowNode, statement: Statement) -> FlowNode:
        """Give a node its exit, and give the node for what is written next."""
        source = getattr(statement, "source", None) or node.source
        if isinstance(statement, If):
            node.exit, node.conditions, node.targets = "branch", [statement.when], []
            ends = []
            for side in (statement.then, statement.otherwise):
                node.targets.append(self._new(source))
                ends.append(self._fill(node.targets[-1], side))
            after = self._new(source)
            for end in ends:
                end.lead_to(after)
            return after
        if isinstance(statement, Anchor):
            node.lead_to(self._new(source, self.named[statement.name]))
            return node.targets[0]
        if isinstance(statement, Ask):
            after, self._after_ask = self._after_ask or FlowNode(self._passage, source), None
            if statement.otherwise is not None:
                node.targets = [self._new(source)]
                self._fill(node.targets[0], statement.otherwise).lead_to(after)
            return self._new(source, after)
        after = self._new(source)
        if isinstance(statement, End):
            node.exit, node.ending_title = "end", statement.title
        elif isinstance(statement, Return):
            node.exit, node.source = "return", source
            node.targets = [self.named[statement.target]] if statement.target else []
        elif isinstance(statement, Jump | CallPassage) and statement.target not in self.named:
            node.steps.append(Omission(f"a way to {quoted(statement.target)}, which is not in the story", "", source))
            if isinstance(statement, CallPassage):
                node.lead_to(after)
        elif isinstance(statement, Jump):
            node.exit, node.targets = "goto" if statement.keeps_options else "jump", [self.named[statement.target]]
        elif isinstance(statement, CallPassage):
            node.exit, node.targets = "thread" if statement.until_ask else "call", [self.named[statement.target], after]
        return after
