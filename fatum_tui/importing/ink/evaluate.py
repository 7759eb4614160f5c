"""Lower ink's expressions and assignments, with each call of a function written out in its place."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice

from fatum_tui.importing.expressions import binary, ternary
from fatum_tui.importing.ink import lists
from fatum_tui.importing.ink.inlining import as_expression, stored_text, trimmed, without_returns
from fatum_tui.importing.ink.lists import ListValue
from fatum_tui.importing.ink.operators import built_in, composed, holds, operate, scalar
from fatum_tui.importing.ink.places import InkPlace, InkPlaces, nodes_in
from fatum_tui.importing.ink.syntax import (
    InkAssignment,
    InkCall,
    InkContent,
    InkExpression,
    InkFlow,
    InkItems,
    InkName,
    InkNode,
    InkOperation,
    InkReturn,
    InkStory,
    InkString,
    InkTarget,
    InkUnsupported,
)
from fatum_tui.importing.ink.variables import ARROW, ComposedText, InkValue, InkVariables
from fatum_tui.importing.story import Assign, Binary, Body, Expr, Omission, Random, Statement, Var
from fatum_tui.importing.walk import expressions_in, size_of, variables_in, variables_read, variables_written
from fatum_tui.importing.work import WorkBudget, steps_in
from fatum_tui.text.grammar import quoted

_DEEPEST_CALLS = 30
_MOST_CALLS = 150
_LARGEST_CALL = 3000
_LARGEST_EXPRESSION = 60
_COUNTS = ("TURNS", "CHOICE_COUNT")


class _TooManyCalls(Exception):
    """Writing a call out does not end within the limits."""


@dataclass
class InkFrame:
    """The flow that is being lowered. For a function, `calls` led to it. A copy of a knot has a `suffix` to its names.

    `bound` has what parameters stand for. A name there is a variable's.
    """

    flow: InkFlow
    calls: tuple[InkCall, ...] = ()
    bound: dict[str, InkValue | InkName] = field(default_factory=dict)
    returns_a_value: bool = False
    suffix: str = ""
    #: The locals of a function that are bound to a constant, in place of being assigned it, so that recursion can end.
    steady: set[str] = field(default_factory=set)


class InkEvaluator(ABC):
    """Gives each expression's value, and adds to `out` whatever must run before it is read."""

    def __init__(self, story: InkStory, places: InkPlaces, variables: InkVariables, work: WorkBudget) -> None:
        self.work = work
        self.story, self.places, self.variables, self.facts = story, places, variables, variables.facts
        self.frame = InkFrame(story.top)
        self.node = InkNode(story.top.source, "")
        self.out: list[Statement] = []
        self._calls_left = 0

    @abstractmethod
    def lower(self, content: list[InkContent]) -> Body:
        """Lower some content by itself."""

    @abstractmethod
    def plain(self, content: list[InkContent]) -> Body:
        """Lower the content of a string."""

    @contextmanager
    def apart(self) -> Iterator[list[Statement]]:
        """Gather statements in a list of their own."""
        outer, node, self.out = self.out, self.node, []
        try:
            yield self.out
        finally:
            self.out, self.node = outer, node

    def omit(self, what: str) -> None:
        self.out.append(Omission(what, self.node.original, self.node.source))

    def own(self, key: Hashable, purpose: str) -> str:
        """Name a variable of the reader's own, which is not shared with any other call of this function."""
        return self.variables.name_for((key, self.frame.calls), f"{self.places.of[self.frame.flow].name}-{purpose}")

    def counter(self, place: InkPlace) -> str:
        return self.variables.name_for((place, "visits"), place.name)

    def stamp(self, place: InkPlace) -> str:
        """Name the variable that is 1 more than the turn of the last visit to a place, or 0."""
        return self.variables.name_for((place, "turn"), f"{place.name}-turn")

    def tally(self, function: str) -> str:
        """Name the variable behind one of `_COUNTS`."""
        return self.variables.name_for(function, function.lower())

    def visit(self, place: InkPlace) -> list[Statement]:
        """Count a visit to a place, as far as the story reads it."""
        source, steps = self.node.source, list[Statement]()
        if place in self.facts.counted:
            steps.append(Assign(self.counter(place), Binary("+", Var(self.counter(place)), 1), source))
        if place in self.facts.timed:
            steps.append(Assign(self.stamp(place), Binary("+", Var(self.tally("TURNS")), 1), source))
        return steps

    def local(self, frame: InkFrame, name: str) -> str:
        return self.variables.name_for((frame.flow, name, frame.calls), f"{self.places.of[frame.flow].name}-{name}")

    def variable(self, name: str) -> str | None:
        """Find the variable that a name stands for here, through any `ref`."""
        frame = self.frame
        if isinstance(alias := frame.bound.get(name), InkName):
            return alias.path[0]
        if name not in self.places.locals[frame.flow]:
            return name if name in self.story.variables else None
        return self.local(frame, name)

    def value(self, expression: InkExpression) -> InkValue:
        """Give an expression's value. A part that cannot be carried over is reported, and reads as 0."""
        try:
            value = self._value(expression)
            return self.stored(expression, "part", value) if _is_large(value) else value
        except InkUnsupported as error:
            self.omit(str(error))
            return self.variables.constant("unknown", "not-carried-over", 0)

    def condition(self, expression: InkExpression) -> Expr:
        try:
            return holds(self.value(expression))
        except InkUnsupported as error:
            self.omit(str(error))
            return self.variables.constant("unknown", "not-carried-over", 0)

    def values(self, expressions: list[InkExpression]) -> list[InkValue]:
        """Give several values. One that a later expression would change is stored first."""
        found = [(self.value(expression), len(self.out)) for expression in expressions]
        for at, (value, end) in reversed(list(enumerate(found))):
            if end < len(self.out) and _reads(value) & variables_written(tuple(self.out[end:])):
                with self.apart() as steps:
                    found[at] = self.stored((expressions[at], at, self.node), "before", value), end
                self.out[end:end] = steps
        return [value for value, _ in found]

    def stored(self, key: Hashable, purpose: str, value: InkValue) -> InkValue:
        name = self.own(key, purpose)
        self.assign(name, value)
        return self.variables.read(name)

    def assign(self, name: str, value: InkValue) -> None:
        if isinstance(value, ComposedText):
            self.out += stored_text(name, value.body, self.node.source)
        else:
            source = self.node.source
            steps = self.variables.assign(name, value if isinstance(value, ListValue) else scalar(value), source)
            self.work.spend(steps_in(tuple(steps)), source)
            self.out += steps

    def _value(self, expression: InkExpression) -> InkValue:
        match expression:
            case float():
                raise InkUnsupported("a number with a fraction")
            case InkName(path):
                return self._named(path)
            case InkString(content):
                return composed(self.plain(content))
            case InkTarget(path):
                return ARROW + self.place(path).name
            case InkItems([name]):
                return self._named(name.path)
            case InkItems(names):
                items = [self.variables.item(name.path) for name in names]
                if None in items:
                    raise InkUnsupported("an item that is in no list")
                return lists.list_of((item, True) for item in items if item)
            case InkOperation(operator, operands):
                values = self.values(operands)
                if any(isinstance(value, ListValue) for value in values):
                    values = [self.rolled(value, (expression, at)) for at, value in enumerate(values)]
                return operate(operator, values, self.variables, self.node.source)
            case InkCall():
                return self._call(expression)
        return expression

    def rolled(self, value: InkValue, key: Hashable) -> InkValue:
        """Store a value that rolls dice, so that it can be read several times."""
        return self.stored(key, "roll", value) if _rolls(value) else value

    def place(self, path: tuple[str, ...]) -> InkPlace:
        if place := self.places.find(path, self.frame.flow):
            return place
        raise InkUnsupported(f"the name {quoted('.'.join(path))}, which is not in the story,")

    def is_a_value(self, name: str) -> bool:
        return name in self.frame.bound or name in self.story.constants or self.variable(name) is not None

    def _named(self, path: tuple[str, ...]) -> InkValue:
        if len(path) == 1 and self.is_a_value(path[0]):
            bound = self.frame.bound.get(path[0], InkName(path))
            return self.variables.read(self.variable(path[0]) or path[0]) if isinstance(bound, InkName) else bound
        if item := self.variables.item(path):
            return self.variables.only(item)
        return self._visits(self.place(path))

    def _visits(self, place: InkPlace) -> Expr:
        self.facts.counted.add(place)
        return Var(self.counter(place))

    def _turns_since(self, place: InkPlace) -> Expr:
        self.facts.timed.add(place)
        self.facts.built_ins.add("TURNS")
        stamp = Var(self.stamp(place))
        return ternary(stamp, Binary("-", Binary("+", Var(self.tally("TURNS")), 1), stamp), -1)

    def _call(self, call: InkCall) -> InkValue:
        name, function = call.name, self.story.top.children.get(call.name)
        if name in self.story.externals:
            self.omit(f"the external function {name}")
            if function is None:
                self.values(call.arguments)
                return self.variables.constant("unknown", "not-carried-over", 0)
        if function is not None:
            return self._call_within_limits(call, function)
        if self.is_a_value(name) and name not in self.story.lists:
            raise InkUnsupported("a call of a function that a variable names")
        arguments = self.values(call.arguments)
        if name != "RANDOM":
            arguments = [self.rolled(value, (call, at)) for at, value in enumerate(arguments)]
        if name in _COUNTS:
            self.facts.built_ins.add(name)
            return Var(self.tally(name))
        match name, arguments:
            case (("READ_COUNT" | "TURNS_SINCE"), [target]):
                read = self._visits if name == "READ_COUNT" else self._turns_since
                result: Expr | None = None
                for text in self.variables.places_in(target):
                    value = read(self.places.by_name[text.removeprefix(ARROW)])
                    result = value if result is None else ternary(binary("==", scalar(target), text), value, result)
                return 0 if result is None else result
            case "LIST_RANDOM", [ListValue() as listed]:
                last = binary("max", binary("-", lists.count(listed), 1), 0)
                return lists.at_position(listed, scalar(self.stored(call, "roll", Random(0, last))))
        return built_in(name, arguments, self.variables)

    def _call_within_limits(self, call: InkCall, function: InkFlow) -> InkValue:
        if len(call.arguments) != len(function.parameters):
            raise InkUnsupported("a call with the wrong number of arguments")
        if self.frame.calls:
            self._calls_left -= 1
            if self._calls_left < 0 or len(self.frame.calls) > _DEEPEST_CALLS:
                raise _TooManyCalls
            return self._inline(call, function)
        self._calls_left = _MOST_CALLS
        if call not in self.facts.endless:
            with suppress(_TooManyCalls):
                with self.apart() as steps:
                    value = self._inline(call, function)
                if size_of(tuple(steps)) <= _LARGEST_CALL:
                    self.out += steps
                    return value
        self.facts.endless.add(call)
        what = f"the function {function.name}, which recurses or is too large,"
        nodes = list(nodes_in(function.content))
        has_words = any(isinstance(node, str) and node.strip() for node in nodes)
        if not (call.arguments and has_words) or any(isinstance(node, InkReturn) and node.value for node in nodes):
            raise InkUnsupported(what)
        # Such a function mostly puts a number or a list into words, so that is printed in its place.
        self.omit(what)
        return self.value(call.arguments[0])

    def _inline(self, call: InkCall, function: InkFlow) -> InkValue:
        frame = InkFrame(function, (*self.frame.calls, call))
        arguments = self.values(call.arguments)
        unsteady = self._unsteady_names(function)
        frame.steady = self.places.locals[function] - unsteady - {name for name, ref in function.parameters if ref}
        for (name, is_ref), argument, value in zip(function.parameters, call.arguments, arguments, strict=True):
            if is_ref:
                variable = self.variable(argument.path[0]) if isinstance(argument, InkName) else None
                if variable is None:
                    raise InkUnsupported('a "ref" to something that is not a variable')
                frame.bound[name] = InkName((variable,))
            elif name not in unsteady and (_is_simple(value) or self._changes_nothing(function)) and not _rolls(value):
                frame.bound[name] = value
            else:
                self.assign(self.local(frame, name), value)
        self.out += self.visit(self.places.of[function])
        outer, self.frame = self.frame, frame
        try:
            result, done = self.own("result", "result"), self.own("returned", "returned")
            body = trimmed(without_returns(self.lower(function.content), done, self.node.source))
        finally:
            self.frame = outer
        if frame.returns_a_value and result not in self.facts.origins:
            body, value = as_expression(body, result)
            self.out += body
            return value
        self.out += body
        return self.variables.read(result) if frame.returns_a_value else None

    def _unsteady_names(self, function: InkFlow) -> set[str]:
        """Give the names that a function assigns under a condition, or passes as a `ref`."""
        assignments = (node for node in nodes_in(function.content) if isinstance(node, InkAssignment))
        changed = {node.name for node in assignments if node not in function.content}
        for call in self.places.calls_in(function):
            callee = self.story.top.children.get(call.name)
            for (_, is_ref), argument in zip(callee.parameters if callee else (), call.arguments, strict=False):
                changed |= {argument.path[0]} if is_ref and isinstance(argument, InkName) else set()
        return changed

    def _changes_nothing(self, function: InkFlow) -> bool:
        """Say whether a function is so plain that its arguments can be written into it."""
        calls_another = any(call.name in self.story.top.children for call in self.places.calls_in(function))
        assignments = [node for node in nodes_in(function.content) if isinstance(node, InkAssignment)]
        # One last assignment comes after all that the function reads.
        logic = [node for node in function.content if isinstance(node, InkNode)]
        return not calls_another and assignments in ([], logic[-1:])


def _reads(value: InkValue) -> set[str]:
    if isinstance(value, ListValue):
        return {name for when in value.members.values() for name in variables_in(when)}
    if isinstance(value, ComposedText):
        return variables_read(value.body)
    return set() if value is None else variables_in(value)


def _is_large(value: InkValue) -> bool:
    """Say whether a value should be stored. Operators on lists repeat their operands, which soon adds up."""
    if isinstance(value, ComposedText | None):
        return False
    expressions = list(value.members.values()) if isinstance(value, ListValue) else [value]
    terms = (term for expression in expressions for term in expressions_in(expression))
    return next(islice(terms, _LARGEST_EXPRESSION + 5 * len(expressions), None), None) is not None


def _rolls(value: InkValue) -> bool:
    if isinstance(value, ListValue | ComposedText | None):
        return False
    return any(isinstance(each, Random) for each in expressions_in(value))


def _is_simple(value: InkValue) -> bool:
    return not isinstance(value, ComposedText) and not _reads(value)
