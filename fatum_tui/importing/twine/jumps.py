"""Turn each jump whose target is worked out into plain jumps, and keep the previous passage where it is read."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from functools import partial

from fatum_tui.importing.story import (
    Assign,
    Binary,
    Body,
    End,
    Expr,
    If,
    Jump,
    Omission,
    Option,
    Statement,
    Ternary,
    Var,
)
from fatum_tui.importing.twine.passages import PassageIndex
from fatum_tui.importing.twine.statements import (
    PREVIOUS_PASSAGE,
    ComputedJump,
    IncludingJump,
    always_leaves,
    before_any_click,
    rewrite,
)
from fatum_tui.importing.walk import (
    expression_of,
    statements_in,
    variables_in,
    with_bodies,
    with_expression,
    with_operands,
)


def defer_jumps(body: Body, pending: Var) -> Body:
    """Make a body run to its end before it jumps, as SugarCube does. Where that matters, `pending` holds the target."""
    body = tuple(_defer_inside(statement) for statement in body)
    includes = any(isinstance(each, IncludingJump) for each in before_any_click(body))
    if includes or not _acts_after_jump(body, has_jumped=False)[0]:
        return body
    source = next(each.source for each in before_any_click(body) if isinstance(each, Jump))
    last: Statement = ComputedJump("<<goto>>", source, value=pending)
    if always_leaves(body):
        return (*_note_targets(body, pending), last)
    last = If(Binary("!=", pending, ""), (last,), (), source)
    return (Assign(pending.name, "", source), *_note_targets(body, pending), last)


def _defer_inside(statement: Statement) -> Statement:
    if isinstance(statement, Option):
        own = Var(f"next passage {statement.source.line} {statement.source.column}")
        return replace(statement, body=defer_jumps(statement.body, own))
    return with_bodies(statement, lambda body: tuple(map(_defer_inside, body)))


def _acts_after_jump(body: Body, has_jumped: bool) -> tuple[bool, bool]:
    """Say whether an assignment or a jump can follow a jump, and whether a jump can have been made by the end."""
    for statement in body:
        if has_jumped and isinstance(statement, Assign | Jump):
            return True, True
        if isinstance(statement, If):
            results = [_acts_after_jump(each, has_jumped) for each in (statement.then, statement.otherwise)]
            if any(acts for acts, _ in results):
                return True, True
            has_jumped = any(jumped for _, jumped in results)
        has_jumped |= isinstance(statement, Jump)
    return False, has_jumped


def _note_targets(body: Body, pending: Var) -> Body:
    def note(statement: Statement) -> Statement:
        if isinstance(statement, Jump):
            target = statement.value if isinstance(statement, ComputedJump) else statement.target
            return Assign(pending.name, target, statement.source)
        return (
            with_bodies(statement, partial(_note_targets, pending=pending)) if isinstance(statement, If) else statement
        )

    return tuple(map(note, body))


class JumpGraph:
    """Which passages lead to which, found as a fixpoint together with the texts that each variable can hold."""

    def __init__(self, bodies: dict[str, Body], index: PassageIndex) -> None:
        self._bodies = bodies
        self._index = index
        self._texts: dict[str, dict[str, None]] = defaultdict(dict)
        self.predecessors: dict[str, dict[str, None]] = defaultdict(dict)
        found = [(name, each) for name, body in bodies.items() for each in statements_in(body)]
        self._has_undo = any(isinstance(each, ComputedJump) and each.is_undo for _, each in found)
        self._reads_previous = {name for name, each in found if PREVIOUS_PASSAGE.name in _variables_read(each)}
        flows = [(name, each) for name, each in found if isinstance(each, Assign | Jump)]
        while sum(self._follow(name, each) for name, each in flows):
            flows = [(name, each) for name, each in flows if _variables_read(each)]

    def _follow(self, name: str, statement: Assign | Jump) -> int:
        """Note where a statement leads or what it assigns, and give how much of that is new."""
        if isinstance(statement, IncludingJump) or (isinstance(statement, ComputedJump) and statement.is_undo):
            return 0
        texts = self._texts_of(
            name, statement.value if isinstance(statement, Assign | ComputedJump) else statement.target
        )
        self._index.count.add(statement.source, len(texts) // 10)
        if isinstance(statement, Assign):
            new = [text for text in texts if text not in self._texts[statement.name]]
            self._texts[statement.name].update(dict.fromkeys(new))
        else:
            targets = (self._index.find(text) for text in texts)
            new = [target for target in targets if target is not None and name not in self.predecessors[target]]
            for target in new:
                self.predecessors[target][name] = None
        return len(new)

    def _texts_of(self, name: str, value: Expr) -> list[str]:
        if isinstance(value, Ternary):
            return list(dict.fromkeys(self._texts_of(name, value.then) + self._texts_of(name, value.otherwise)))
        if value == PREVIOUS_PASSAGE:
            return [each for each in self.predecessors[name] if each in self._index.passages]
        return list(self._texts[value.name]) if isinstance(value, Var) else [value] if isinstance(value, str) else []

    def resolve(self, name: str) -> Body:
        """Give a passage's body with only plain jumps in it."""
        return rewrite(self._bodies[name], partial(self._resolve, name))

    def _previous(self, name: str) -> Var:
        """An undo restores what was the previous passage then, so with one each passage remembers its own."""
        return Var(f"passage before {name}") if self._has_undo else PREVIOUS_PASSAGE

    def _with_own_previous(self, name: str, value: Expr) -> Expr:
        if value == PREVIOUS_PASSAGE:
            return self._previous(name)
        return with_operands(value, partial(self._with_own_previous, name))

    def _resolve(self, name: str, statement: Statement) -> Body:
        if isinstance(statement, ComputedJump):
            losses = [Omission("the undoing of changes to variables", statement.target, statement.source)]
            return (
                *losses * (statement.is_undo and self._undo_matters(name)),
                *self._cases(name, statement.value, statement),
            )
        if isinstance(statement, Jump) and not isinstance(statement, IncludingJump):
            return self._jump(name, statement.target, statement)
        if name in self._reads_previous:
            return (with_expression(statement, partial(self._with_own_previous, name)),)
        return (statement,)

    def _jump(self, name: str, target: str, written: Jump) -> Body:
        is_undo = isinstance(written, ComputedJump) and written.is_undo
        is_noted = target in self._reads_previous and not is_undo and name in self._index.passages
        return (*[Assign(self._previous(target).name, name, written.source)] * is_noted, Jump(target, written.source))

    def _cases(self, name: str, value: Expr, written: ComputedJump) -> Body:
        if isinstance(value, Ternary):
            then, otherwise = (self._cases(name, each, written) for each in (value.then, value.otherwise))
            return (If(self._with_own_previous(name, value.when), then, otherwise, written.source),)
        targets = {text: found for text in self._texts_of(name, value) if (found := self._index.find(text)) is not None}
        if not targets:
            # Nothing leads back from a passage that is never reached.
            lost = Omission("a jump to a passage that cannot be worked out", written.target, written.source)
            return (End(name),) if value == PREVIOUS_PASSAGE else (lost, End(name))
        *tested, (_, last) = targets.items()
        read = self._with_own_previous(name, value)
        cases = (
            If(Binary("==", read, text), self._jump(name, each, written), (), written.source) for text, each in tested
        )
        return (*cases, *self._jump(name, last, written))

    def _undo_matters(self, name: str) -> bool:
        """Say whether going back to a passage differs from undoing the move from it."""
        if any(isinstance(each, Assign) and each.name[0] != "_" for each in before_any_click(self._bodies[name])):
            return True
        for statement in (each for before in self.predecessors[name] for each in statements_in(self._bodies[before])):
            if isinstance(statement, Assign) and statement.name in variables_in(statement.value):
                return True
            if isinstance(statement, Option):
                leads_here = any(
                    isinstance(each, Jump) and each.target == name for each in statements_in(statement.body)
                )
                if leads_here and any(isinstance(each, Assign) for each in statements_in(statement.body)):
                    return True
        return False


def _variables_read(statement: Statement) -> set[str]:
    value = statement.value if isinstance(statement, ComputedJump) else expression_of(statement)
    return set() if value is None else variables_in(value)
