"""Decide which loops can be written out, once for each of their members."""

from __future__ import annotations

from collections.abc import Sequence

from fatum_tui.importing.story import Var
from fatum_tui.importing.twine.nodes import Inclusion, Loop, Nodes, Region, Selector, Setter, nodes_in
from fatum_tui.importing.twine.syntax import Apply, Syntax, terms_in
from fatum_tui.importing.twine.variables import is_constant_list

_MOST_ROUNDS = 100


def can_be_written_out(name: str, members: Syntax, body: Nodes) -> bool:
    """Say whether a body surely leaves its loop's variable and members alone, and has no part with a name to share."""
    deciding = {name, *(each.name for each in terms_in(members) if isinstance(each, Var))}
    return not any(
        isinstance(node, Inclusion | Selector | Region) or (isinstance(node, Setter | Loop) and node.name in deciding)
        for node in nodes_in(body)
    )


def rounds_of(members: Syntax) -> Sequence[Syntax] | None:
    """Give the value of a loop's variable in each round, if those are constants, and few enough."""
    match members:
        case Apply("range", bounds):
            first, end = map(_integer, bounds)
            return None if first is None or end is None or end - first > _MOST_ROUNDS else range(first, end)
        case Apply("list", listed) if is_constant_list(members) and len(listed) <= _MOST_ROUNDS:
            return listed
    return None


def _integer(term: Syntax) -> int | None:
    if isinstance(term, Apply) and term.operator in ("+", "-"):
        left, right = map(_integer, term.arguments)
        return None if left is None or right is None else left + right if term.operator == "+" else left - right
    return term if isinstance(term, int) else None
