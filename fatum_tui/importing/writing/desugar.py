"""Rewrite counts of visits, alternatives and random numbers into assignments, so that text and conditions are pure."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from fatum_tui.importing.expressions import binary, is_constant
from fatum_tui.importing.story import (
    Alternatives,
    Anchor,
    Assign,
    Binary,
    Body,
    Expr,
    If,
    LineBreak,
    Omission,
    Option,
    ParagraphBreak,
    Print,
    Random,
    Remark,
    Selection,
    Show,
    Statement,
    Story,
    TimesEntered,
    Var,
)
from fatum_tui.importing.walk import (
    expression_of,
    expressions_in,
    statements_in,
    variables_read,
    variables_written,
    with_bodies,
    with_expression,
    with_operands,
)
from fatum_tui.importing.writing.flow import leaves
from fatum_tui.importing.writing.names import UniqueNames, first_words
from fatum_tui.model.errors import Source

_WORDS = (Show, Print, LineBreak, If, Selection)
_LONGEST_CHAIN = 15


def desugar(story: Story) -> tuple[Story, dict[str, int], set[str]]:
    """Give the story without those three, the variables that start at random, and the counters of alternatives.

    A variable that starts at random comes with its number of values.
    """
    rewriter = _Desugarer(story)
    passages = tuple(replace(each, body=rewriter.passage(each.name, each.source, each.body)) for each in story.passages)
    return replace(story, passages=passages), rewriter.random_starts, rewriter.counts


class _Desugarer:
    def __init__(self, story: Story) -> None:
        everything = tuple(statement for passage in story.passages for statement in passage.body)
        declared = {variable.name for variable in story.variables}
        self._names = UniqueNames(declared | variables_read(everything) | variables_written(everything))
        expressions = (expression_of(statement) for statement in statements_in(everything))
        inner = (each for expression in expressions if expression is not None for each in expressions_in(expression))
        counted = dict.fromkeys(each.passage for each in inner if isinstance(each, TimesEntered))
        self._visits = {passage: self._names.new(f"{passage}-visits") for passage in counted}
        self._counters: dict[str, tuple[str, str]] = {}
        self._passage, self._source = "", Source("", 1, 1)
        self.random_starts: dict[str, int] = {}
        self.counts: set[str] = set()

    def passage(self, name: str, source: Source, body: Body) -> Body:
        self._passage, self._source = name, source
        return (*self._count_visit(name), *self._flattened(self._body(body)))

    def _flattened(self, body: Body) -> Body:
        """Turn each long chain of "else if" into conditions side by side, since the format limits their nesting."""
        out: list[Statement] = []
        for statement in body:
            arms: list[If] = []
            rest: Body = (statement,)
            while len(solid := [each for each in rest if each != ParagraphBreak()]) == 1 and isinstance(solid[0], If):
                arms.append(solid[0])
                rest = solid[0].otherwise
            if len(arms) <= _LONGEST_CHAIN or leaves((statement,)):
                out.append(with_bodies(statement, self._flattened))
                continue
            case, source = self._names.new(f"{self._passage}-case"), arms[0].source
            out.append(Assign(case, 0, source))
            # Backwards, so that the first condition that holds has the last word.
            numbered = list(enumerate(arms, 1))
            out += (If(arm.when, (Assign(case, number, source),), (), source) for number, arm in reversed(numbered))
            for number, arm in (*((number, arm.then) for number, arm in numbered), (0, rest)):
                out.append(If(Binary("==", Var(case), number), self._flattened(arm), (), source))
        return tuple(out)

    def _count_visit(self, name: str) -> Body:
        counter = self._visits.get(name)
        return (Assign(counter, Binary("+", Var(counter), 1), self._source),) if counter else ()

    def _body(self, body: Body) -> Body:
        out: list[Statement] = []
        for statement in body:
            source = getattr(statement, "source", None) or self._source
            if isinstance(statement, Assign):
                statement = replace(statement, value=self._rolled(statement.value, out, source))
            else:
                statement = with_expression(statement, partial(self._pure, out=out, source=source))
            statement = with_bodies(statement, self._body)
            if isinstance(statement, Alternatives):
                out += self._alternatives(statement)
            elif isinstance(statement, Option):
                out.append(replace(statement, label=self._label(statement.label, out)))
            else:
                out += (statement, *self._count_visit(statement.name)) if isinstance(statement, Anchor) else [statement]
        return tuple(out)

    def _stored(self, value: Expr, purpose: str, out: list[Statement], source: Source) -> Expr:
        if is_constant(value):
            return value
        name = self._names.new(f"{self._passage}-{purpose}")
        at = len(out)
        # A plain roll goes before the sentence that shows it, which then needs no cut.
        if isinstance(value, Random) and is_constant(value.low) and is_constant(value.high):
            while at and not (isinstance(out[at - 1], ParagraphBreak) or leaves((out[at - 1],))):
                at -= 1
        out.insert(at, Assign(name, value, source))
        return Var(name)

    def _pure(self, expression: Expr, out: list[Statement], source: Source) -> Expr:
        """Give an expression that rolls nothing, after assignments that do its rolling."""
        if isinstance(expression, TimesEntered):
            return Var(self._visits[expression.passage])
        expression = with_operands(expression, lambda operand: self._pure(operand, out, source))
        return self._stored(expression, "roll", out, source) if isinstance(expression, Random) else expression

    def _rolled(self, value: Expr, out: list[Statement], source: Source) -> Expr:
        """Do the same for an assigned value, whose sums and products may roll."""
        if isinstance(value, Random):
            return with_operands(value, lambda operand: self._pure(operand, out, source))
        if isinstance(value, Binary) and value.operator in ("+", "-", "*"):
            return with_operands(value, lambda operand: self._rolled(operand, out, source))
        return self._pure(value, out, source)

    def _label(self, label: Body, out: list[Statement]) -> Body:
        """Give a label's words, and move all else in it to `out`."""
        if variables_written(label):
            return self._captured(label, out)
        out += (each for each in statements_in(label) if isinstance(each, Omission | Remark))
        return _only_words(label)

    def _captured(self, label: Body, out: list[Statement]) -> Body:
        """Move a label's effects to `out`, and store there each value that its words depend on."""
        words: list[Statement] = []
        for statement in label:
            if isinstance(statement, If):
                when = self._stored(statement.when, "label", out, statement.source)
                then: list[Statement] = []
                otherwise: list[Statement] = []
                sides = self._captured(statement.then, then), self._captured(statement.otherwise, otherwise)
                if then or otherwise:
                    out.append(If(when, tuple(then), tuple(otherwise), statement.source))
                words.append(If(when, *sides, statement.source))
            elif isinstance(statement, _WORDS):
                words.append(with_expression(statement, lambda each: self._stored(each, "label", out, self._source)))
            elif isinstance(statement, Assign | Omission | Remark):
                out.append(statement)
        return tuple(words)

    def _alternatives(self, alternatives: Alternatives) -> Body:
        entries, source, length = alternatives.entries, alternatives.source, len(alternatives.entries)
        if length < 2:
            return entries[0] if entries else ()
        hint = next(filter(None, map(first_words, entries)), alternatives.order)
        name = f"{self._passage}-{max(hint.split('-'), key=len)}"
        count, first = self._counters.get(alternatives.name) or (
            self._names.new(f"{name}-count"),
            self._names.new(f"{name}-first"),
        )
        if alternatives.name:
            self._counters[alternatives.name] = count, first
        self.counts.add(count)
        position: Expr = Var(count)
        again: Body = () if alternatives.order == "sequence" else (Assign(count, 0, source),)
        if alternatives.order == "shuffle":
            self.random_starts[first] = length
            position = Binary("+", position, Var(first))
            again += (Assign(first, Random(0, length - 1), source),)
        step = If(
            Binary("<", Var(count), length - 1), (Assign(count, Binary("+", Var(count), 1), source),), again, source
        )
        are_lines = all(entry[:1] == entry[-1:] == (ParagraphBreak(),) for entry in entries if entry)
        inner = tuple(entry[1:-1] for entry in entries) if are_lines else entries
        if all(isinstance(each, _WORDS) for entry in inner for each in statements_in(entry)):
            selection = Selection("sequence" if alternatives.order == "sequence" else "cycle", position, inner, name)
            return (ParagraphBreak(), selection, ParagraphBreak(), step) if are_lines else (selection, step)
        # An entry that leaves would skip a step that came after it.
        early = [(step,) if leaves(entry) else () for entry in entries]
        bodies = [(*before, *entry) for before, entry in zip(early, entries, strict=True)]
        if any(early):
            bodies = [body if before else (*body, step) for before, body in zip(early, bodies, strict=True)]
        chain = bodies[-1]
        for index in reversed(range(length - 1)):
            when = binary("==", position, index)
            if alternatives.order == "shuffle":
                when = Binary("or", when, Binary("==", position, index + length))
            chain = (If(when, bodies[index], chain, source),)
        return chain if any(early) else (*chain, step)


def _only_words(body: Body) -> Body:
    return tuple(with_bodies(statement, _only_words) for statement in body if isinstance(statement, _WORDS))
