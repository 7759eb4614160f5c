"""Carry a list of constants, such as an inventory, as one variable for each thing that it can hold."""

from __future__ import annotations

from functools import reduce

from fatum_tui.importing.story import Assign, Binary, Body, Expr, Var
from fatum_tui.importing.twine.syntax import Apply, Syntax, Unsupported
from fatum_tui.importing.twine.variables import StoryVariables
from fatum_tui.model.errors import Source

_MAX_MEMBERS = 90


class ListVariable:
    """A list whose order is lost. Each member's variable counts it if the story counts, and is otherwise a boolean."""

    def __init__(self, name: str, variables: StoryVariables) -> None:
        self._name = name
        self._is_counted = name in variables.counted
        self.members = variables.constants(Var(name))
        if len(self.members) > _MAX_MEMBERS:
            raise Unsupported(f"a list of more than {_MAX_MEMBERS} different things")

    def count(self, member: Syntax) -> Expr:
        if not isinstance(member, str | int):
            raise Unsupported("a search of a list for something that is not a constant")
        return Var(f"{self._name} {member}") if member in self.members else 0

    def holds(self, member: Syntax) -> Expr:
        count = self.count(member)
        return False if count == 0 else Binary(">", count, 0) if self._is_counted else count

    def length(self) -> Expr:
        counts = [self.count(member) for member in self.members] or [0]
        return reduce(lambda left, right: Binary("+", left, right), counts)

    def assign(self, value: Syntax, source: Source) -> Body:
        """Give the assignments that make the list equal to a new one, or to itself with more or less in it."""
        match value:
            case Var(self._name):
                return ()
            case Apply("list", members):
                given = _members(members)
                return tuple(self._set(each, sum(each == one for one, _ in given), source) for each in self.members)
            case Apply("+", (start, Apply("list", (*members,)))) | Apply("with", (start, *members)):
                return (*self.assign(start, source), *(self._add(*each, source) for each in _members(tuple(members))))
            case Apply("-", (start, Apply("list", (*members,)))) | Apply("without", (start, *members)):
                gone = [each for each, _ in _members(tuple(members)) if each in self.members]
                return (*self.assign(start, source), *(self._set(each, 0, source) for each in gone))
        raise Unsupported("a list that is made in this way")

    def _set(self, member: str | int, count: int, source: Source) -> Assign:
        return Assign(f"{self._name} {member}", count if self._is_counted else count > 0, source)

    def _add(self, member: str | int, is_unique: bool, source: Source) -> Assign:
        if is_unique or not self._is_counted:
            return self._set(member, 1, source)
        return Assign(f"{self._name} {member}", Binary("+", self.count(member), 1), source)


def _members(terms: tuple[Syntax, ...], is_unique: bool = False) -> list[tuple[str | int, bool]]:
    """Give the members that are written out, each with whether the list holds it once at most."""
    members: list[tuple[str | int, bool]] = []
    for term in terms:
        if isinstance(term, Apply) and term.operator == "unique":
            members += _members(term.arguments, is_unique=True)
        elif isinstance(term, str | int):
            members.append((term, is_unique))
        else:
            raise Unsupported("a list of things that are not constants")
    return members
