"""Split a value that is printed into the nodes that show it, since the story formats read printed text as markup."""

from __future__ import annotations

import re
from collections.abc import Callable

from fatum_tui.importing.expressions import as_printed
from fatum_tui.importing.story import Show, Var
from fatum_tui.importing.twine.lists import ListVariable
from fatum_tui.importing.twine.nodes import Conditional, Markup, Nodes, Output, Spot
from fatum_tui.importing.twine.syntax import Apply, Syntax, Unsupported, apply
from fatum_tui.importing.twine.variables import StoryVariables

_MAX_MARKED_UP_TEXTS = 40


def printed_parts(
    value: Syntax, spot: Spot, variables: StoryVariables, parse: Callable[[str, Spot], Nodes]
) -> Nodes | None:
    """Give simpler nodes that print the same, or None for a value that is printed as it is."""
    match value:
        case str():
            return parse(value, spot)
        case int():
            return (Show(as_printed(value)),)
        case Apply("null"):
            return ()
        case Apply("?:", (when, then, otherwise)):
            return (Conditional(when, (Output(then, spot),), (Output(otherwise, spot),), spot),)
        case Apply("+" | "text", parts) if variables.kind(value) == "text":
            if any(isinstance(part, str) and _is_cut_markup(part) for part in parts):
                raise Unsupported("markup that is put together from text")
            return tuple(Output(part, spot) for part in parts)
        case Apply("list", members) if not any(isinstance(member, Apply) for member in members):
            return tuple(node for member in members for node in (Show(", "), Output(member, spot)))[1:]
        case Var(name) if variables.kind(value) == "list":
            return _printed_list(value, ListVariable(name, variables).members, spot)
        case Var(name) if name not in variables.assigned and name not in variables.records:
            # Where nothing sets it, it is most often prose that looks like a variable.
            return (Show("0" if variables.zero_is_unset and not name.startswith("_") else spot.text),)
        case Var():
            return _marked_up_texts(value, spot, variables, parse)
    return None


def _is_cut_markup(text: str) -> bool:
    return text.count("<") != text.count(">") or text.count("[") != text.count("]") or bool(re.search(r"\(\w+:", text))


def _printed_list(variable: Var, members: list[str | int], spot: Spot) -> Nodes:
    nodes: list[Markup] = [spot.omit("the order and the repeats of a printed list")]
    any_so_far: Syntax = False
    for member in members:
        held = apply("contains", variable, member)
        comma = Conditional(any_so_far, (Show(", "),), (), spot)
        nodes.append(Conditional(held, (comma, Output(member, spot)), (), spot))
        any_so_far = apply("or", any_so_far, held)
    return tuple(nodes)


def _marked_up_texts(
    variable: Var, spot: Spot, variables: StoryVariables, parse: Callable[[str, Spot], Nodes]
) -> Nodes | None:
    """Print a variable by cases, if some text that it can hold has markup in it."""
    texts = [each for each in variables.constants(variable) if isinstance(each, str) and each]
    if all(parse(text, spot) == (Show(text),) for text in texts):
        return None
    if len(texts) > _MAX_MARKED_UP_TEXTS:
        raise Unsupported(f"a variable that holds more than {_MAX_MARKED_UP_TEXTS} texts with markup")
    nodes: Nodes = ()
    for text in reversed(texts):
        nodes = (Conditional(apply("==", variable, text), parse(text, spot), nodes, spot),)
    return nodes
