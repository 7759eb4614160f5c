"""Turn a story's expressions into those of the intermediate form, or say why that cannot be done."""

from __future__ import annotations

import operator as python_operator
from fractions import Fraction
from functools import reduce
from math import lcm
from typing import cast

from fatum_tui.importing.expressions import as_printed
from fatum_tui.importing.story import Binary, Expr, Operator, Random, Ternary, TimesEntered, Unary, Var
from fatum_tui.importing.twine.lists import ListVariable
from fatum_tui.importing.twine.passages import PassageIndex
from fatum_tui.importing.twine.statements import IS_SET, PREVIOUS_PASSAGE, TURNS, conjunction, disjunction, negation
from fatum_tui.importing.twine.syntax import PREVIOUS, Apply, Syntax, Unsupported, apply, is_call, terms_in
from fatum_tui.importing.twine.typed_answers import distinct_answers
from fatum_tui.importing.twine.variables import StoryVariables
from fatum_tui.model.answers import essence

_COMPARISONS = {
    "==": python_operator.eq,
    "!=": python_operator.ne,
    "<": python_operator.lt,
    "<=": python_operator.le,
    ">": python_operator.gt,
    ">=": python_operator.ge,
}
_MAX_CHOICES = 90


class ValueTranslator:
    """Translates the expressions of one passage. Its methods raise `Unsupported`."""

    def __init__(self, passage: str, index: PassageIndex, variables: StoryVariables) -> None:
        self._passage = passage
        self._index = index
        self._variables = variables
        #: The lists that are known at this point of the passage, such as a widget's arguments.
        self.known_lists: dict[str, Apply] = {}
        #: The value that the variable of each open loop has in this round.
        self.in_this_round: dict[str, Syntax] = {}
        #: What the last expressions lost, although they could be translated.
        self.losses: list[str] = []

    def simplify(self, term: Syntax) -> Syntax:
        """Fill in what is known of a term before the story is played."""
        if isinstance(term, Var) and term.name in self.in_this_round:
            return self.in_this_round[term.name]
        if isinstance(term, Var):
            return self.known_lists.get(term.name) or self._variables.fixed_list(term.name) or term
        if not isinstance(term, Apply):
            return term
        if term.operator == "defined":
            return any(each.name in self.in_this_round for each in term.arguments if isinstance(each, Var)) or term
        arguments = [self.simplify(each) for each in term.arguments]
        match term.operator, arguments:
            case "passage", []:
                return self._passage
            case "folded", [Var(name)] if self._variables.is_typed(name):
                return Var(name)
            case "negate", [int(value)]:
                return -value
            case "+", [str(left), str() | int() as right] if len(left) < 10_000:
                return left + as_printed(right)
            case "length", [Apply("list", members)] if not any(is_call(each, "spread", "unique") for each in members):
                return len(members)
            case "index", [Apply("list", members), int(position)]:
                return members[position] if -len(members) <= position < len(members) else apply("null")
            case "either", [Apply("list", (Apply("spread" | "list") as inner,))]:
                return apply("either", inner if inner.operator == "list" else inner.arguments[0])
        return apply(term.operator, *arguments)

    def condition(self, term: Syntax) -> Expr:
        match term:
            case Apply("and" | "or" | "&&" | "||" as operator, (left, right)):
                if self._variables.zero_is_unset:
                    left, right = (
                        self._complete(left, right, is_after=False),
                        self._complete(right, left, is_after=True),
                    )
                join = conjunction if operator in ("and", "&&") else disjunction
                return join(self.condition(left), self.condition(right))
            case Apply("not", (operand,)):
                return negation(self.condition(operand))
            case Var(name) if name in self._variables.records or self._variables.kind(term) == "list":
                return self._is_set(name)
            case Var() if self._variables.zero_is_unset and self._variables.kind(term) == "text":
                return Binary("==", term, "true")
        value = self.value(term)
        return bool(value) if isinstance(value, int | str) else value

    def _complete(self, term: Syntax, other: Syntax, is_after: bool) -> Syntax:
        """Write out a comparison that Harlowe lets an author shorten, as in `$a is 1 or 2` and `$a and $b > 3`."""
        if not isinstance(other, Apply):
            return term
        is_bare = not is_after and not any(is_call(each, "contains", *_COMPARISONS) for each in terms_in(term))
        if is_bare and isinstance(term, Apply) and term.operator in ("and", "or"):
            return apply(term.operator, *(self._complete(each, other, is_after) for each in term.arguments))
        if self._variables.kind(term) not in ("number", "text"):
            return term
        match other.operator, other.arguments:
            case "and" | "or", (left, right):
                nearest = self._complete(term, right if is_after else left, is_after)
                return nearest if nearest is not term else self._complete(term, left if is_after else right, is_after)
            case "not", (Apply("contains") as inner,):
                return apply("not", self._complete(term, inner, is_after))
            case "contains", (members, _):
                return apply("contains", members, term)
            case operator, (left, right) if operator in _COMPARISONS:
                return apply(operator, left, term) if is_after else apply(operator, term, right)
        return term

    def value_for(self, name: str, term: Syntax) -> Expr:
        """Translate a value that a variable is given or compared with, as the kind that the variable holds."""
        kind, unset = self._variables.kind(Var(name)), self._variables.unset_value(name)
        if isinstance(term, str) and self._variables.is_typed(name):
            answers = distinct_answers(self._variables.compared_with[name])
            return next((each for each in answers if essence(each) == essence(term)), term)
        if is_call(term, "null") or (term == 0 and not (kind == "text" and term is False and unset == "0")):
            return unset
        return as_printed(term) if kind == "text" and isinstance(term, int) else self.value(term)

    def value(self, term: Syntax) -> Expr:
        kind = self._variables.kind(term)
        if (
            kind == "list"
            or is_call(term, "record")
            or (isinstance(term, Var) and term.name in self._variables.records)
        ):
            raise Unsupported("a list or a data structure as a whole")
        if isinstance(term, int | str | Var):
            return term
        if isinstance(term, Fraction) or is_call(term, "+", "-", "*", "/", "negate", "chance"):
            if kind == "text":
                raise Unsupported("arithmetic on text")
            numerator, denominator = self._ratio(term)
            if denominator > 1:
                self.losses.append("a fraction, which is rounded")
            return _round("round", numerator, denominator)
        return self._operation(term)

    def _operation(self, term: Apply) -> Expr:
        match term.operator, term.arguments:
            case "||", (Var(name) as left, right) if right == self._variables.unset_value(name):
                return left
            case "||", (Var() as left, right) if self._variables.kind(term) != "boolean":
                return Ternary(self.condition(left), left, self.value(right))
            case "and" | "or" | "&&" | "||" | "not", _:
                return self.condition(term)
            case operator, (left, right) if operator in _COMPARISONS:
                return self._comparison(operator, left, right)
            case "?:", (when, then, otherwise):
                return Ternary(self.condition(when), self.value(then), self.value(otherwise))
            case "%" | "min" | "max" as operator, operands if len(operands) < _MAX_CHOICES:
                return reduce(
                    lambda left, right: Binary(cast("Operator", operator), left, right), map(self.value, operands)
                )
            case "floor", (Apply("*", (Apply("chance"), span) | (span, Apply("chance"))),):
                return Random(0, _sum(self.value(span), "-", 1))
            case "ceil", (Apply("*", (Apply("chance"), span) | (span, Apply("chance"))),):
                return Random(1, self.value(span))
            case "floor", (Apply("+", (Apply("*") as scaled, int(least))),):
                return _sum(self.value(apply("floor", scaled)), "+", least)
            case "floor" | "ceil" | "round" | "trunc" as operator, (operand,):
                return _round(operator, *self._ratio(operand))
            case "abs", (operand,) if not _is_random(operand):
                return Binary("max", value := self.value(operand), Unary("-", value))
            case "random", (low, high):
                return Random(self.value(low), self.value(high))
            case "defined", (Var(name),):
                return self._is_set(name)
            case "defined", (operand,):
                return not is_call(self.simplify(operand), "null")
            case "typed", (default, _):
                self.losses.append("text that the player types")
                return self.value(default)
            case "text", (operand,) if self._variables.kind(operand) == "text":
                return self.value(operand)
            case "text" | "folded", _:
                raise Unsupported("arithmetic on text")
            case "null", ():
                return 0
            case "unknown", (what,):
                raise Unsupported(what)
            case "name" | "typeof", _:
                raise Unsupported("JavaScript")
        return self._of_list(term)

    def _of_list(self, term: Apply) -> Expr:
        if term == PREVIOUS:
            return PREVIOUS_PASSAGE
        match term.operator, term.arguments:
            case "either" | "index", (Apply("list", (_, *_)), *_):
                *tests, (_, last) = self.choices(term)
                value = self.value(last)
                for when, each in reversed(tests):
                    value = Ternary(when, self.value(each), value)
                return value
            case "contains" | "count" as operator, (Apply("history" | "trail" as which), str(name)):
                found = self._index.find(name)
                count: Expr = TimesEntered(found) if found is not None else 0
                least = int(which == "history" and found == self._passage)
                if operator == "count":
                    return _sum(count, "-", least)
                return found is not None and Binary(">", count, least)
            case "length", (Apply("history" | "trail" as which),):
                return _sum(TURNS, "-", int(which == "history"))
            case "contains", (Apply("list", members), sought) if len(members) < _MAX_CHOICES and not _is_random(sought):
                return reduce(disjunction, [self._comparison("==", sought, each) for each in members] or [False])
            case "contains" | "count" | "length" as operator, (Var(name) as owner, *sought_for):
                if self._variables.kind(owner) == "text":
                    raise Unsupported("a search or a count within text")
                members_of = ListVariable(name, self._variables)
                if operator == "length":
                    return members_of.length()
                return (members_of.count if operator == "count" else members_of.holds)(sought_for[0])
        raise Unsupported(f"the macro {term.operator}" if term.operator[0] == "(" else "this use of a list")

    def choices(self, term: Apply) -> list[tuple[Expr, Syntax]]:
        """Give the members from which `either` or `index` takes one, each with the test that picks it in its turn."""
        members = cast("Apply", term.arguments[0]).arguments
        if len(members) > _MAX_CHOICES:
            raise Unsupported(f"a choice among more than {_MAX_CHOICES} things")
        if term.operator == "either" or term.arguments[1] == apply("-", apply("random", 1, len(members)), 1):
            return [(Binary("==", Random(1, len(members) - done), 1), each) for done, each in enumerate(members)]
        if term.arguments[1] == apply("random", 0, len(members) - 1):
            return self.choices(apply("either", term.arguments[0]))
        if _is_random(term.arguments[1]):
            raise Unsupported("this use of a list")
        position, offset = self.value(term.arguments[1]), 0
        if isinstance(position, Binary) and (position.operator, position.right) == ("-", 1):
            position, offset = position.left, 1
        return [(Binary("==", position, number), each) for number, each in enumerate(members, offset)]

    def _is_set(self, name: str) -> Expr:
        if name in self._variables.records:
            name = next(each for each in self._variables.assigned if each.startswith(name + "."))
        return Var(name + IS_SET) if name in self._variables.assigned else False

    def _comparison(self, operator: str, left: Syntax, right: Syntax) -> Expr:
        variables, compare = self._variables, _COMPARISONS[operator]
        if isinstance(left, int | str) and isinstance(right, Var) and operator in ("==", "!="):
            left, right = right, left
        if isinstance(left, Var) and isinstance(right, int | str) and variables.kind(left) != "list":
            return self._comparison_with_constant(operator, left, right)
        if "text" in (kinds := {variables.kind(left), variables.kind(right)}):
            if operator not in ("==", "!=") or kinds - {"text", ""}:
                raise Unsupported("arithmetic on text")
            first, second = self.value(left), self.value(right)
        else:
            (first, under_first), (second, under_second) = self._ratio(left), self._ratio(right)
            common = lcm(under_first, under_second)
            first, second = _times(first, common // under_first), _times(second, common // under_second)
        if isinstance(first, int | str) and isinstance(second, int | str):
            return bool(compare(first, second))
        return Binary(cast("Operator", operator), first, second)

    def _comparison_with_constant(self, operator: str, variable: Var, constant: int | str) -> Expr:
        """Compare as the story format does, also while the variable has not been set."""
        variables, compare = self._variables, _COMPARISONS[operator]
        kind, is_equality = variables.kind(variable), operator in ("==", "!=")
        if not is_equality and "text" in (kind, variables.kind(constant)):
            raise Unsupported("arithmetic on text")
        unset = variables.unset_value(variable.name)
        is_number = variables.kind(constant) == "number"
        while_unset = bool(compare(0, constant)) if variables.zero_is_unset and is_number else operator == "!="
        if not kind:
            return while_unset
        test: Expr
        if kind == "boolean" and variables.zero_is_unset and is_number and is_equality:
            test, at_first = operator == "!=", operator == "!="
        elif kind != "text" and isinstance(constant, str):
            if not variables.zero_is_unset and constant.strip("-").isdigit():
                raise Unsupported("a comparison of a number with text")
            return operator == "!="
        else:
            other = self.value_for(variable.name, constant)
            test, at_first = (
                Binary(cast("Operator", operator), variable, other),
                bool(compare(unset, cast("int", other))),
            )
            if kind == "boolean" and isinstance(other, bool) and is_equality:
                test = variable if other == (operator == "==") else negation(variable)
        if at_first == while_unset:
            return test
        is_set = self._is_set(variable.name)
        return disjunction(negation(is_set), test) if while_unset else conjunction(is_set, test)

    def _ratio(self, term: Syntax) -> tuple[Expr, int]:
        """Give a number as an integer over a constant, so that a fraction is exact until it is rounded."""
        match term:
            case Fraction():
                return term.numerator, term.denominator
            case Apply("chance"):
                # The middle of each hundredth, which compares with any two decimal places as a real number would.
                return _sum(_times(Random(0, 99), 2), "+", 1), 200
            case Apply("negate", (operand,)):
                numerator, denominator = self._ratio(operand)
                return -numerator if isinstance(numerator, int) else Unary("-", numerator), denominator
            case Apply("+" | "-" | "*" | "/" as operator, (left, right)):
                if {self._variables.kind(left), self._variables.kind(right)} & {"text", "list"}:
                    raise Unsupported("arithmetic on text or on a list")
                (first, under_first), (second, under_second) = self._ratio(left), self._ratio(right)
                if max(under_first, under_second) > 10**6:
                    raise Unsupported("a fraction that is too fine")
                if operator == "*":
                    return _times(first, second), under_first * under_second
                if operator == "/":
                    if not isinstance(second, int) or second <= 0:
                        raise Unsupported("a division by something other than a positive constant")
                    match first:
                        case Binary("*", int(factor), rest) | Binary("*", rest, int(factor)) if factor % second == 0:
                            first, second = _times(rest, factor // second), 1
                    return _times(first, under_second), under_first * second
                common = lcm(under_first, under_second)
                return _sum(
                    _times(first, common // under_first), operator, _times(second, common // under_second)
                ), common
        return self.value(term), 1


def _is_random(term: Syntax) -> bool:
    return isinstance(term, Apply) and (
        term.operator in ("random", "either", "chance") or any(map(_is_random, term.arguments))
    )


def _sum(left: Expr, operator: str, right: Expr) -> Expr:
    if isinstance(left, int) and isinstance(right, int):
        return left + right if operator == "+" else left - right
    return left if right == 0 else Binary(cast("Operator", operator), left, right)


def _times(left: Expr, right: Expr) -> Expr:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    return left if right == 1 else Binary("*", left, right)


def _round(how: str, numerator: Expr, denominator: int) -> Expr:
    if denominator == 1:
        return numerator
    if how == "trunc":
        return Binary("/", numerator, denominator)
    numerator = _sum(numerator, "+", {"floor": 0, "ceil": denominator - 1, "round": denominator // 2}[how])
    return numerator // denominator if isinstance(numerator, int) else Binary("//", numerator, denominator)
