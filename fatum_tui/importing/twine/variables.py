"""Work out what each variable of a story can hold, from all that is ever assigned to it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeAlias

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.nodes import Conditional, Goto, Loop, Markup, Output, Selector, Setter
from fatum_tui.importing.twine.syntax import Apply, Syntax, apply, is_call, terms_in

ValueKind: TypeAlias = Literal["list", "text", "number", "boolean", ""]

#: A variable that is given several kinds takes the first of them.
_KINDS: tuple[ValueKind, ...] = ("list", "text", "number", "boolean")
_KIND_OF_OPERATOR: dict[str, ValueKind] = {
    **dict.fromkeys(("list", "with", "without", "history", "trail"), "list"),
    **dict.fromkeys(("text", "passage", "folded"), "text"),
    **dict.fromkeys(("*", "/", "%", "min", "max", "negate", "floor", "ceil", "round", "trunc", "abs"), "number"),
    **dict.fromkeys(("random", "chance", "length", "count"), "number"),
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "and", "or", "not", "contains", "defined"), "boolean"),
}
#: Through how many variables, each copied from the next, a kind or a text is followed.
_COPIES = 8


class StoryVariables:
    """The variables of a story. With `zero_is_unset`, one that has not been set holds the number 0, as in Harlowe."""

    def __init__(self, nodes: Iterable[Markup], zero_is_unset: bool) -> None:
        self.zero_is_unset = zero_is_unset
        self.assigned: dict[str, list[Syntax]] = defaultdict(list)
        #: The lists that are searched or printed, and those whose members are counted.
        self.searched: set[str] = set()
        self.counted: set[str] = set()
        #: The texts that each variable is compared with, and how often it is read in any other way.
        self.compared_with: dict[str, list[str]] = defaultdict(list)
        self.other_reads: Counter[str] = Counter()
        for node in nodes:
            self._note(node)
        self.assigned = dict(self.assigned)
        self.records = {name[:dot] for name in self.assigned for dot, mark in enumerate(name) if mark == "."}
        self._kinds: dict[str, ValueKind] = {}
        self._constants: dict[str, list[str | int]] = {}
        for _ in range(_COPIES):
            for name, values in self.assigned.items():
                self._constants[name] = list(dict.fromkeys(each for value in values for each in self.constants(value)))
                self._kinds[name] = self._kind_of_variable(values)

    def _note(self, node: Markup) -> None:
        if isinstance(node, Selector):
            self.assigned[node.name] += (value for _, value in node.entries)
        if isinstance(node, Loop):
            self.assigned[node.name].append(apply("either", node.members))
        if isinstance(node, Setter):
            self.assigned[node.name].append(node.value)
        if isinstance(node, Output) and isinstance(node.value, Var):
            self.searched.add(node.value.name)
        if isinstance(node, Setter | Output | Conditional | Goto):
            read = node.when if isinstance(node, Conditional) else node.target if isinstance(node, Goto) else node.value
            for term in terms_in(read):
                match term:
                    case Var(name):
                        self.other_reads[name] += 1
                    case Apply("==" | "!=", (Var(name) | Apply("folded", (Var(name),)), str(text))):
                        self.compared_with[name].append(text)
                        self.other_reads[name] -= 1
                    case Apply("and" | "or", (left, str(text))):
                        for subject in (each for each in terms_in(left) if isinstance(each, Var)):
                            self.compared_with[subject.name].append(text)
                    case Apply("contains" | "count" | "length" as operator, (Var(name), *_)):
                        self.searched.add(name)
                        self.counted.update([name] * (operator != "contains"))

    def _kind_of_variable(self, values: list[Syntax]) -> ValueKind:
        kind = _first_kind(self.kind(value) for value in values if value != 0 or value is False)
        return kind or ("number" if 0 in values else "")

    def is_typed(self, name: str) -> bool:
        return any(is_call(value, "typed") for value in self.assigned.get(name, ()))

    def declare(self, name: str, kind: ValueKind) -> None:
        """Add a variable of the importer's own."""
        self.assigned.setdefault(name, [])
        self._kinds[name] = kind

    def kind(self, term: Syntax) -> ValueKind:
        """Give the kind of a term's value, or "" if nothing tells."""
        match term:
            case bool():
                return "boolean"
            case int() | Fraction():
                return "number"
            case str():
                return "text"
            case Var(name):
                return self._kinds.get(name, "")
            case Apply("+" | "-", operands):
                kind = _first_kind(map(self.kind, operands))
                return kind if kind in ("list", "text") else "number"
            case Apply("?:", (_, *operands)) | Apply("||" | "&&", (*operands,)):
                return _first_kind(map(self.kind, operands))
            case Apply("typed", (default, _)):
                return self.kind(default)
            case Apply("either" | "index", (Apply("history" | "trail"), *_)):
                return "text"
            case Apply("either" | "index", (members, *_)):
                listed = members.arguments if isinstance(members, Apply) else self.constants(members)
                return _first_kind(map(self.kind, listed))
        return _KIND_OF_OPERATOR.get(term.operator, "")

    def constants(self, term: Syntax) -> list[str | int]:
        """Give the constants that a term may come to or, if it is a list, may hold. Others may be possible too."""
        match term:
            case str() | int():
                return [term]
            case Var(name):
                return self._constants.get(name, [])
            case Apply("?:", (_, *operands)):
                pass
            case Apply("index" | "without" | "-" | "typed", (first, *_)):
                operands = [first]
            case Apply("list" | "unique" | "spread" | "either" | "with" | "+" | "||" | "&&", (*operands,)):
                pass
            case _:
                return []
        return list(dict.fromkeys(each for operand in operands for each in self.constants(operand)))

    def fixed_list(self, name: str) -> Apply | None:
        """Give the list of constants that a variable holds, if it is never given anything else."""
        first, *others = self.assigned.get(name) or [0]
        return first if isinstance(first, Apply) and is_constant_list(first) and set(others) <= {first} else None

    def unset_value(self, name: str) -> int | bool | str:
        """Give what stands in the book for a variable that has not been set."""
        kind = self._kinds.get(name)
        return False if kind == "boolean" else 0 if kind != "text" else "0" if self.zero_is_unset else ""


def is_constant_list(term: Apply) -> bool:
    return is_call(term, "list") and all(isinstance(each, str | int) for each in term.arguments)


def _first_kind(kinds: Iterable[ValueKind]) -> ValueKind:
    found = set(kinds)
    return next((kind for kind in _KINDS if kind in found), "")
